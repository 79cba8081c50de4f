"""The book of this game's traits, and the figures that they may change."""

from fracas.engine.traits.book import TraitBook
from fracas.games.uesrpg.skills import TESTS

ATTACK, DAMAGE = "attack", "damage"
DEFENSE = "ac"
"""An evade, a parry, a block or a counter. Packs know it by the name that it has in every game."""
COUNTER_ATTACK = "counter-attack"
"""As for any defense, the weapon that a bonus sees is the foe's."""
PARRYING = "parry"
ATTACKS_AGAINST = "attacks against"
"""It is added to a foe's attack."""
OPPOSING = "opposing"
"""A test against a foe's special action."""
DUELING_DEGREES = "dueling degrees"
"""Of Combat Style and Evade, in melee with one opponent."""
INITIATIVE, ACTION_POINTS, WOUND_THRESHOLD = "initiative", "action points", "wound threshold"
FOES_WOUND_THRESHOLD, STRENGTH_BONUS = "foe's wound threshold", "strength bonus"
"""For the damage that it deals."""
FOES_EVADE, HOOKING = "foe's evade", "hooking"
"""What it adds to a foe's evade; and to a test against its hooked weapon."""
ARMOR_RATING, ARMOR_ON_ACROBATICS = "armor rating", "armor on acrobatics"
RELOAD, DASH = "reload", "dash"
"""In AP; and in Speeds beyond the first."""
FRENZY_STAMINA, FRENZY_COST = "frenzy stamina", "frenzy cost"
SPELLS = "spells"
"""No bonus goes to it. It tells when a caster's talents are worth a mention."""

GRAPPLE, FEAR, PANIC, HORROR = "grapple", "fear", "panic", "horror"
SHOCK_TEST, DEATH_TEST, AGAINST_MAGIC = "shock test", "test against death", "against magic"
MIND, IN_MELEE = "mind", "in melee"
"""What a test may count as, besides its skill. One that resists a kind of damage counts as that kind too."""

BY_SIGHT, TRAINING, MATERIAL, QUALITIES, EXERTION = "sight", "training", "material", "qualities", "exertion"
"""The keys of modifiers."""

BOOK = TraitBook(
    [
        *(ATTACK, DAMAGE, DEFENSE, *TESTS),
        *(COUNTER_ATTACK, ATTACKS_AGAINST, OPPOSING, DUELING_DEGREES, INITIATIVE, ACTION_POINTS, WOUND_THRESHOLD),
        *(FOES_WOUND_THRESHOLD, STRENGTH_BONUS, FOES_EVADE, HOOKING, ARMOR_RATING, ARMOR_ON_ACROBATICS),
        *(PARRYING, RELOAD, DASH, FRENZY_STAMINA, FRENZY_COST, GRAPPLE, FEAR),
    ]
)
