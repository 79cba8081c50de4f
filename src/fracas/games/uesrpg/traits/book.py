"""The book of this game's traits, and the figures that they may change."""

from fracas.engine.traits.book import TraitBook
from fracas.games.uesrpg.skills import TESTS

ATTACK, DAMAGE = "attack", "damage"
DEFENSE = "ac"
"""An evade, a parry, a block or a counter. Packs know it by the name that it has in every game."""
COUNTER_ATTACK = "counter-attack"
"""As for any defense, the weapon that a bonus sees is the foe's."""
ATTACKS_AGAINST = "attacks against"
"""It is added to a foe's attack."""
OPPOSING = "opposing"
"""A test against a foe's special action."""
DUELING_DEGREES = "dueling degrees"
"""Of Combat Style and Evade, in melee with one opponent."""
INITIATIVE, ACTION_POINTS, WOUND_THRESHOLD = "initiative", "action points", "wound threshold"
SPELLS = "spells"
"""No bonus goes to it. It tells when a caster's talents are worth a mention."""

BY_SIGHT, TRAINING, MATERIAL, QUALITIES, EXERTION = "sight", "training", "material", "qualities", "exertion"
"""The keys of modifiers."""

BOOK = TraitBook(
    [
        *(ATTACK, DAMAGE, DEFENSE, *TESTS),
        *(COUNTER_ATTACK, ATTACKS_AGAINST, OPPOSING, DUELING_DEGREES, INITIATIVE, ACTION_POINTS, WOUND_THRESHOLD),
    ]
)
