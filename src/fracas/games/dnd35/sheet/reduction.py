"""Damage reduction, and what overcomes it."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from fracas.engine.traits.trait import GamePart
from fracas.games.dnd35.weapons import PHYSICAL
from fracas.reading import names
from fracas.records import record

if TYPE_CHECKING:
    from fracas.games.dnd35.sheet.sheet import Sheet
    from fracas.games.dnd35.traits.conditions import Moment

MATERIALS = ("adamantine", "cold iron", "silver")
ALIGNMENTS = ("chaotic", "evil", "good", "lawful")
A_WEAPON = "weapon"
"""The trait of any weapon's damage, whether its type is known or not."""
TRAITS = (*PHYSICAL, *MATERIALS, *ALIGNMENTS, "magic", "epic")


@record
class Reduction:
    amount: int
    weaknesses: tuple[tuple[str, ...], ...]
    """A weapon overcomes it with all the traits of any one of these."""

    @classmethod
    def parse(cls, text: str) -> "Reduction":
        match = re.fullmatch(r"([0-9]{1,3}) *(?:/ *(.+))?", text.strip().lower())
        if not match:
            raise ValueError(f"'{text}' is not damage reduction; write it like 5/- or 10/silver and magic")
        ways = [] if match[2] in (None, "-", "--", "none") else match[2].split(" or ")
        return cls(
            int(match[1]),
            tuple(tuple(names.pick("weakness", word, TRAITS) for word in way.split(" and ")) for way in ways),
        )

    def overcome_by(self, traits: frozenset[str]) -> bool:
        return any(traits.issuperset(weakness) for weakness in self.weaknesses)

    def __str__(self) -> str:
        return f"{self.amount}/{' or '.join(map(' and '.join, self.weaknesses)) or '-'}"


@record(eq=False)
class DamageReduction(GamePart):
    """The part of a trait that is always on and gives some, such as `2/-`."""

    written: Callable[["Sheet"], str]


@record(eq=False)
class Ward(GamePart):
    """Damage reduction that comes and goes with a condition."""

    written: Callable[["Moment"], str]

    @property
    def summary(self) -> str:
        return "damage reduction"
