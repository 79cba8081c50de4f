"""The book of this game's traits, and the figures that they may change."""

from fracas.engine.traits.book import TraitBook
from fracas.games.adnd2e.abilities import ABILITIES
from fracas.games.adnd2e.skills import SKILLS
from fracas.games.adnd2e.weapons import SAVES

ATTACK, DAMAGE = "attack", "damage"
AC = "ac"
"""A bonus makes it better, and so lower."""
CHECKS = (*(name.lower() for name in ABILITIES.values()), *SKILLS)

TO_BE_HIT = "to be hit"
"""It is added to the attack roll of whoever attacks its owner."""
GUARD = "guard"
"""AC against melee from the front, for one who is able to act."""
MAIN_HAND, OFF_HAND = "main hand", "off hand"
"""They lessen the penalties for fighting with two weapons."""
MOVING_SHOT = "shot from a moving mount"
AGAINST = {kind: f"save against {kind}" for kind in ("poison", "fire", "electricity")}
"""Each is added to a save of any of the five kinds, if that is what threatens."""
SLEEP_AND_CHARM = "resistance to sleep and charm"
"""A chance in a hundred, besides any save."""
WOUNDS = "wounds"
"""No bonus goes to it. It is what a defense bears on, if that is the GM's to apply."""

BOOK = TraitBook(
    [
        ATTACK,
        DAMAGE,
        AC,
        *CHECKS,
        *SAVES,
        TO_BE_HIT,
        GUARD,
        MAIN_HAND,
        OFF_HAND,
        MOVING_SHOT,
        *AGAINST.values(),
        SLEEP_AND_CHARM,
    ]
)
