"""Weapons, armor and shields, and the materials that they are made of."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from fracas.dice import Dice
from fracas.reading import names
from fracas.reading.formats.tables import Row, read_table, several, spellings

LOCATIONS = ("body", "head", "right arm", "left arm", "right leg", "left leg")
WEIGHTS = ("none", "light", "medium", "heavy", "super-heavy")
COVERAGES = ("bare", "partial", "full")

QUALITIES = (
    *("concussive", "crushing", "dueling", "entangling", "exploit weakness", "hooked", "natural", "shield splitter"),
    *("slashing", "small", "snare", "splitting", "thrown", "unwieldy"),
)
"""Those that a rule here applies."""

DAMAGE_BY_MATERIAL = (
    dict.fromkeys(("wood", "iron"), 0)
    | {"steel": 1, "adamantium": 3}
    | dict.fromkeys(("dwemer", "moonstone", "orichalcum"), 2)
    | dict.fromkeys(("ebony", "daedric"), 4)
)


class Piece(NamedTuple):
    """The armor on one location."""

    rating: int = 0
    coverage: str = "bare"
    weight: str = "none"


ARMOR = {
    f"{coverage} {material}": Piece(rating, coverage, weight)
    for material, ratings, weights in (
        ("leather", (1, 3), ("light", "medium")),
        ("iron", (3, 5), ("medium", "heavy")),
        ("steel", (4, 6), ("medium", "heavy")),
        ("dwemer", (5, 7), ("medium", "heavy")),
        ("ebony", (6, 8), ("heavy", "super-heavy")),
    )
    for coverage, rating, weight in zip(COVERAGES[1:], ratings, weights, strict=True)
}


class Shield(NamedTuple):
    block_rating: int
    weight: str
    kind: str = "shield"
    """Or `tower`, or `buckler`."""


SHIELDS = {
    "hide": Shield(6, "light"),
    "leather": Shield(7, "light"),
    "iron": Shield(9, "medium"),
    "steel": Shield(10, "medium"),
}


@dataclass(frozen=True, eq=False)
class Weapon:
    name: str
    model: str
    """What a combat style lists it as: a steel dagger is a dagger."""
    dice: Dice
    two_handed_dice: Dice | None = None
    hands: int = 1
    reach: int | None = None
    """In metres. None if it is not for melee."""
    nearest: int = 0
    ranges: tuple[int, ...] = ()
    qualities: Mapping[str, int | None] = field(default_factory=dict)
    """Each with the figure that is listed for it, as in Slashing (1)."""
    material_bonus: int = 0

    def has(self, *any_quality: str) -> bool:
        return any(quality in self.qualities for quality in any_quality)

    def reaches(self, distance: int | None) -> bool:
        """In melee. A distance that is not known is taken to be within reach."""
        return self.reach is not None and (distance is None or self.nearest <= distance <= self.reach)

    def __str__(self) -> str:
        return self.name


def read_qualities(written: Iterable[str]) -> dict[str, int | None]:
    found = {}
    for text in written:
        name, figure = (
            text.partition("(")[0].strip().lower().removesuffix(" weapon"),
            re.search(r"\(([0-9]{1,2})\)", text),
        )
        found[names.find(name, QUALITIES) or name] = int(figure[1]) if figure else None
    return found


def _weapon(row: Row) -> Weapon:
    return Weapon(
        row["name"],
        row["name"],
        Dice.parse(row["damage"]),
        Dice.parse(row["two_handed"]) if row["two_handed"] else None,
        int(row["hands"]),
        int(row["reach"]) if row["reach"] else None,
        int(row["nearest"] or 0),
        tuple(int(metres) for metres in row["range"].split("/") if metres),
        read_qualities(sorted(several(row["qualities"]))),
    )


_ROWS = read_table(Path(__file__).parent / "data" / "weapons.csv")
_WEAPONS = {name: weapon for row in _ROWS for weapon in [_weapon(row)] for name in spellings(row)}
WEAPON_NAMES = [row["name"] for row in _ROWS]
FISTS = _WEAPONS["fists"]


def weapon(name: str) -> Weapon | None:
    return _WEAPONS.get(names.key(name))


def split_material(name: str) -> tuple[str, str | None]:
    """`steel dagger` is a dagger, of steel."""
    first, _, rest = name.lower().partition(" ")
    return (rest, first) if rest and first in DAMAGE_BY_MATERIAL else (name.lower(), None)


def equipment_key(name: str) -> str:
    """One spelling for a kind of equipment, as a weapon has it and as a style lists it."""
    base, _ = split_material(name)
    known = weapon(base) or weapon(base.removesuffix("s"))
    return names.key(known.name if known else base.removesuffix("s"))
