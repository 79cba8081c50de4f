"""Resistance, immunity and vulnerability, as a list of special qualities states them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fracas.games.dnd35.traits.perils import ImmuneTo
from fracas.games.dnd35.weapons import ENERGY

_HEADING = re.compile(r"(immun|resist|vulnerab)\w* (?:to )?")
_OPPOSITES = {"fire": "cold", "cold": "fire"}
_ENERGIES_OF = {"angel": ("acid", "cold"), "archon": ("electricity",)}
_IMMUNITIES = {each.noun: each.noun for each in ImmuneTo} | {
    "poisons": "poison",
    "diseases": "disease",
    "charms": "charm",
    "stun": "stunning",
    "paralyzation": "paralysis",
    "mind affecting": "mind-affecting",
    "mind-influencing": "mind-affecting",
    "transformation": "polymorph",
    "gaze": "sight",
    "wounding": "bleeding",
    "exhaustion": "fatigue",
    "fortitude": "fortitude effects",
}
_AROUND_AN_IMMUNITY = re.compile(r"^(?:all |magic(?:al)? )+|(?: spells| effects| attacks)+$")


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


def read_resistances(qualities: Sequence[str], subtypes: Sequence[str]) -> tuple[dict[str, Resistance], list[str]]:
    """For each energy and each named immunity; and what else the qualities say.

    A block's commas cut one list into several qualities: `resistance to acid 10`, `cold 10`, `and fire 10`.
    """
    found = {energy: Resistance(energy) for energy in ENERGY}
    for subtype in set(map(str.lower, subtypes)) & set(_OPPOSITES):
        found[subtype] = found[subtype]._replace(immune=True)
        found[_OPPOSITES[subtype]] = found[_OPPOSITES[subtype]]._replace(vulnerable=True)
    for energy in (each for subtype in subtypes for each in _ENERGIES_OF.get(subtype.lower(), ())):
        found[energy] = found[energy]._replace(immune=True)
    others, kind = [], None
    for quality in qualities:
        text = re.sub(r"^(\w+) (resistance|immunity|vulnerability)\b", r"\2 to \1", quality.lower())
        if heading := _HEADING.match(text):
            kind, text = heading[1], text[heading.end() :]
        items = [item.split() for item in re.split(r"\band\b|,", text) if item.strip()]
        unread = [" ".join(item) for item in items if not _read_into(found, kind, item)]
        if len(unread) == len(items):
            others.append(quality)
        elif unread:
            others.append(f"{heading[0] if heading else ''}{' and '.join(unread)}")
    return found, others


def _read_into(found: dict[str, Resistance], kind: str | None, words: Sequence[str]) -> bool:
    if kind == "immun" and (named := _IMMUNITIES.get(_AROUND_AN_IMMUNITY.sub("", " ".join(words)))):
        found[named] = Resistance(named, immune=True)
        return True
    return _with(found, kind, *words[:2]) and len(words) <= 2


def _with(found: dict[str, Resistance], kind: str | None, energy: str, figure: str = "") -> bool:
    if energy not in ENERGY:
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
