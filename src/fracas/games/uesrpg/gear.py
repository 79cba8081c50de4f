"""Weapons and their qualities."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from fracas.dice import Dice
from fracas.games.uesrpg import materials
from fracas.games.uesrpg.damage_types import ELEMENTS, PHYSICAL
from fracas.reading import names
from fracas.reading.formats.tables import Row, read_table, spellings
from fracas.records import record

SLASHING, SPLITTING, CRUSHING = BIG_THREE = ("slashing", "splitting", "crushing")
QUALITIES = (
    *BIG_THREE,
    *("bone", "complex", "concussive", "damaged", "dueling", "entangling", "exploit weakness", "flail"),
    *("hand to hand", "hooked", "impaling", "magic", "mounted", "natural", "primitive", "proven", "reload"),
    *("shield splitter", "silvered", "sling", "small", "snare", "thrown", "unwieldy", "versatile", "wood"),
    *ELEMENTS,
)
"""Those that a rule here applies."""

_FINISHES = {"superior": "proven", "inferior": "primitive", "runed": "magic", "silvered": "silvered"}
"""The words before a weapon's material, each with the quality that it gives."""
_FIGURE = re.compile(r"\(([0-9]{1,2})(?:, ?min ([0-9]{1,2}))?\)")
_LONGEST_NAME = 3
"""In words, of a weapon or a material."""


@record(eq=False)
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
    least_reload: int = 0
    elemental: Dice | None = None
    """The part of its dice that is of its damage type, where the rest is physical."""
    stated: bool = False
    """Its sheet gives its dice, which then hold whatever always changes them."""

    @cached_property
    def kind(self) -> str:
        """What a talent knows it as: a Dremora longsword is a longsword."""
        known = resembling(self.model)
        return known.name if known else self.model

    @property
    def damage_type(self) -> str:
        return next((kind for kind in ELEMENTS if kind in self.qualities), PHYSICAL)

    @property
    def is_flimsy(self) -> bool:
        """It deals half damage."""
        made_for_wood = self.reach is None or self.kind in ("quarterstaff", "mace")
        return self.has("bone") or (self.has("wood") and not made_for_wood)

    def gaining(self, *qualities: str) -> "Weapon":
        return replace(self, qualities={**self.qualities, **{each: None for each in qualities if not self.has(each)}})

    def losing(self, *qualities: str) -> "Weapon":
        return replace(self, qualities={name: each for name, each in self.qualities.items() if name not in qualities})

    def has(self, *any_quality: str) -> bool:
        return not self.qualities.keys().isdisjoint(any_quality)

    def reaches(self, distance: int | None) -> bool:
        """In melee. A distance that is not known is taken to be within reach."""
        return self.reach is not None and (distance is None or self.nearest <= distance <= self.reach)

    def __str__(self) -> str:
        return self.name


def less(whole: Dice, part: Dice) -> Dice:
    groups = list(whole.groups)
    for group in part.groups:
        if group not in groups:
            raise ValueError(f"{part} is no part of {whole}")
        groups.remove(group)
    return Dice(tuple(groups), whole.flat - part.flat)


def read_qualities(written: Iterable[str]) -> dict[str, int | None]:
    found = {}
    for text in written:
        name, figure = text.partition("(")[0].strip().lower().removesuffix(" weapon"), _FIGURE.search(text)
        found[names.find(name, QUALITIES) or name] = int(figure[1]) if figure else None
    return found


def least_reload(written: Iterable[str]) -> int:
    """The 1 of `Reload (2, min 1)`."""
    return max((int(figure[2]) for figure in map(_FIGURE.search, written) if figure and figure[2]), default=0)


def _weapon(row: Row) -> Weapon:
    qualities = sorted(row["qualities"].split(";"))
    return Weapon(
        row["name"],
        row["name"],
        Dice.parse(row["damage"]),
        Dice.parse(row["two_handed"]) if row["two_handed"] else None,
        int(row["hands"]),
        int(row["reach"]) if row["reach"] else None,
        int(row["nearest"] or 0),
        tuple(int(metres) for metres in row["range"].split("/") if metres),
        read_qualities(qualities),
        least_reload=least_reload(qualities),
    )


_ROWS = read_table(Path(__file__).parent / "data" / "weapons.csv")
_WEAPONS = {name: weapon for row in _ROWS for weapon in [_weapon(row)] for name in spellings(row)}
WEAPON_NAMES = [row["name"] for row in _ROWS]
FISTS = _WEAPONS["fists"]


def weapon(name: str) -> Weapon | None:
    return _WEAPONS.get(names.key(name))


def resembling(name: str) -> Weapon | None:
    """The weapon that a name ends in."""
    words = name.split()[-_LONGEST_NAME:]
    return next(filter(None, (weapon(" ".join(words[start:])) for start in range(len(words)))), None)


def finishes_of(name: str) -> list[str]:
    """The qualities that words such as `superior` give."""
    return [_FINISHES[word] for word in name.lower().split()[:-1] if word in _FINISHES]


@lru_cache(maxsize=1024)
def split_material(name: str) -> tuple[str, str | None]:
    """`superior steel dagger` is a dagger, of steel."""
    words = name.lower().split(" ")
    words = [*(word for word in words[:-1] if word not in _FINISHES), words[-1]]
    for length in range(min(len(words) - 1, _LONGEST_NAME), 0, -1):
        if found := materials.material(" ".join(words[:length])):
            return " ".join(words[length:]), found.name
    return " ".join(words), None


def equipment_key(name: str) -> str:
    """One spelling for a kind of equipment, as a weapon has it and as a style lists it."""
    base, _ = split_material(name)
    known = weapon(base) or weapon(base.removesuffix("s"))
    return names.key(known.name if known else base.removesuffix("s"))
