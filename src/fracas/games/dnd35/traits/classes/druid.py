"""The druid's features. Wild shape is a change of sheet."""

from fracas.engine.traits.trait import Bonus
from fracas.games.dnd35.traits.book import feature
from fracas.games.dnd35.traits.perils import Against, ImmuneTo

feature("venom immunity", ImmuneTo.POISON, levels={"druid": 9}, printed=True)
feature(
    "resist nature's lure",
    Bonus(Against.SPELLS, +4, when=lambda now: now.target.sheet.type == "fey"),
    levels={"druid": 4},
    printed=True,
)
