"""The features of prestige classes that are always on. Sneak attack is in `sheet/lineage.py`."""

from fracas.engine.traits.trait import Bonus
from fracas.games.dnd35.traits.book import feature
from fracas.games.dnd35.traits.classes.paladin import charisma_bonus
from fracas.games.dnd35.traits.figures import (
    ALL_SAVES,
)
from fracas.games.dnd35.traits.perils import Against

feature("dark blessing", Bonus(ALL_SAVES, charisma_bonus), levels={"blackguard": 1}, printed=True)
feature(
    "an assassin's save against poison",
    Bonus(Against.POISON, lambda now: now.actor.sheet.level("assassin") // 2),
    levels={"assassin": 2},
)
