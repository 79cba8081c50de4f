"""The books' weapons, missiles, armor and saving throws, from the tables in `data/`."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from fracas.dice import Dice
from fracas.games.adnd2e.sizes import SIZES
from fracas.games.adnd2e.weapons import SAVES, Load, Ranges, Weapon, WeaponDice
from fracas.reading.formats.tables import Row, read_table, several, spellings
from fracas.reading.names import key


class Armor(NamedTuple):
    name: str
    ac: int
    qualities: frozenset[str] = frozenset()
    wrestling: int = 0
    """What it adds to its wearer's attack rolls in wrestling."""


class Brawl(NamedTuple):
    """One row of the table of punching and wrestling."""

    punch: str
    damage: int
    knockout: int
    wrestling: str
    result: str
    """`hold`; `frees`, for a move that breaks one; or nothing."""


@cache
def _rows(table: str) -> list[Row]:
    return read_table(Path(__file__).parent / "data" / f"{table}.csv")


def _dice(usual: str, large: str) -> WeaponDice:
    return WeaponDice(Dice.parse(usual or "0"), Dice.parse(large or "0"))


def _ranges(row: Row) -> Ranges:
    return Ranges(*(3 * int(row.get(band) or 0) for band in Ranges._fields))


def _weapon(row: Row) -> Weapon:
    return Weapon(
        row["name"],
        _dice(row["damage"], row["large"]),
        SIZES[row["size"]],
        several(row["damage_type"]),
        int(row["speed"]),
        _dice(row["two_handed"], row["two_handed_large"]) if row["two_handed"] else None,
        _ranges(row) if row["long"] else None,
        row["rate"] or None,
        row["material"] or "metal",
        several(row["qualities"]),
    )


_WEAPONS = {name: weapon for row in _rows("weapons") for weapon in [_weapon(row)] for name in spellings(row)}
_ARMOR = {
    name: Armor(row["name"], int(row["ac"]), several(row["qualities"]), int(row["wrestling"]))
    for row in _rows("armor")
    for name in spellings(row)
}
_LOADS = {(row["launcher"], row["ammo"]): row for row in _rows("missiles")}
_SAVES = _rows("saves")

FIST = _WEAPONS["fist"]
WEAPON_NAMES = sorted({weapon.name for weapon in _WEAPONS.values()})
ARMOR_NAMES = sorted({armor.name for armor in _ARMOR.values()})
AMMUNITION = tuple(dict.fromkeys(kind for _, kind in _LOADS))
QUALITIES = sorted(
    {quality for weapon in _WEAPONS.values() for quality in weapon.qualities}
    | {"artifact", "hardened", "natural", "related", "strength-bow"}
)


@lru_cache(maxsize=1024)
def split_material(name: str) -> tuple[str, str | None]:
    """`silver dagger` is a dagger of silver."""
    match = re.fullmatch(r"(?:(silver)(?:ed|[ -]tipped)?|cold[ -](?:wrought )?iron) (.+)", name, re.IGNORECASE)
    return (match[2], "silver" if match[1] else "cold iron") if match else (name, None)


def weapon(name: str) -> Weapon | None:
    name, _ = split_material(name)
    return _WEAPONS.get(key(name)) or _WEAPONS.get(key(name).removesuffix("s"))


def armor(name: str) -> Armor | None:
    return _ARMOR.get(key(name)) or _ARMOR.get(key(name).removesuffix("armor"))


@cache
def loads(launcher: str) -> Mapping[str, Load]:
    """By kind of ammunition, the usual one first."""
    rows = {kind: row for (name, kind), row in _LOADS.items() if name == launcher}
    return {kind: Load(_dice(row["damage"], row["large"]), _ranges(row)) for kind, row in rows.items()}


def saves(group: str, level: int) -> dict[str, int]:
    row = [row for row in _SAVES if row["group"] == group and int(row["level"]) <= level][-1]
    return {kind: int(row[kind]) for kind in SAVES}


@cache
def brawl(modified_roll: int) -> Brawl:
    row = next(row for row in _rows("brawling") if int(row["roll"]) == min(max(modified_roll, 0), 20))
    return Brawl(row["punch"], int(row["damage"]), int(row["knockout"]), row["wrestling"], row["result"])
