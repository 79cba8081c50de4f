"""The book of this game's traits, and the figures that they may change."""

from fracas.engine.traits.book import TraitBook
from fracas.games.adnd2e.abilities import ABILITIES
from fracas.games.adnd2e.skills import SKILLS
from fracas.games.adnd2e.weapons import SAVES

ATTACK, DAMAGE = "attack", "damage"
AC = "ac"
"""A bonus makes it better, and so lower."""
CHECKS = (*(name.lower() for name in ABILITIES.values()), *SKILLS)

BOOK = TraitBook([ATTACK, DAMAGE, AC, *CHECKS, *SAVES])
