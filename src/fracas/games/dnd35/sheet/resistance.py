"""Resistance, immunity and vulnerability to energy, as a list of special qualities states them."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fracas.games.dnd35.weapons import ENERGY

_HEADING = re.compile(r"(immun|resist|vulnerab)\w* (?:to )?")
_OPPOSITES = {"fire": "cold", "cold": "fire"}


class Resistance(NamedTuple):
    energy: str
    amount: int = 0
    immune: bool = False
    vulnerable: bool = False

    def leaves(self, damage: int) -> int:
        return 0 if self.immune else max((damage * 3 // 2 if self.vulnerable else damage) - self.amount, 0)

    def __str__(self) -> str:
        """Nothing at all for a creature that takes this energy as anyone does."""
        if self.immune:
            return f"immune to {self.energy}"
        parts = [f"vulnerable to {self.energy}"] if self.vulnerable else []
        if self.amount:
            parts.append(f"{self.energy} resistance {self.amount}")
        return ", ".join(parts)


def read_resistances(qualities: Sequence[str], subtypes: Iterable[str]) -> tuple[dict[str, Resistance], list[str]]:
    """For each energy; and what else the qualities say, such as the poison of `immunity to fire and poison`.

    A block's commas cut one list into several qualities: `resistance to acid 10`, `cold 10`, `and fire 10`.
    """
    found = {energy: Resistance(energy) for energy in ENERGY}
    for subtype in set(map(str.lower, subtypes)) & set(_OPPOSITES):
        found[subtype] = found[subtype]._replace(immune=True)
        found[_OPPOSITES[subtype]] = found[_OPPOSITES[subtype]]._replace(vulnerable=True)
    others, kind = [], None
    for quality in qualities:
        text = re.sub(r"^(\w+) (resistance|immunity|vulnerability)\b", r"\2 to \1", quality.lower())
        if heading := _HEADING.match(text):
            kind, text = heading[1], text[heading.end() :]
        items = [item.split() for item in re.split(r"\band\b|,", text) if item.strip()]
        unread = [" ".join(item) for item in items if not (_with(found, kind, *item[:2]) and len(item) <= 2)]
        if len(unread) == len(items):
            others.append(quality)
        elif unread:
            others.append(f"{heading[0] if heading else ''}{' and '.join(unread)}")
    return found, others


def _with(found: dict[str, Resistance], kind: str | None, energy: str, figure: str = "") -> bool:
    if energy not in found:
        return False
    if kind == "resist" and re.fullmatch("[0-9]{1,3}", figure):
        found[energy] = found[energy]._replace(amount=int(figure))
    elif kind == "immun" and not figure:
        found[energy] = found[energy]._replace(immune=True)
    elif kind == "vulnerab" and not figure:
        found[energy] = found[energy]._replace(vulnerable=True)
    else:
        return False
    return True
