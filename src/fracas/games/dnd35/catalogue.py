"""The SRD's weapons, armor, mounts, classes and creature types, from the tables in `data/`."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from fracas.dice import Dice
from fracas.games.dnd35.sizes import SIZES, Size
from fracas.games.dnd35.weapons import UNARMED, Weapon, singular
from fracas.reading.formats.tables import Row, read_table, several, spellings
from fracas.reading.names import key
from fracas.records import record


@record
class Armor:
    name: str
    weight: str
    bonus: int
    max_dex: int | None
    check_penalty: int


@record
class Progression:
    """What each level of a class gives, or each Hit Die of a creature type."""

    hit_die: int
    bab: Fraction
    good_saves: frozenset[str] = frozenset()
    proficiencies: frozenset[str] = frozenset()


@record
class Race:
    name: str
    size: Size
    speed: int
    familiar: frozenset[str]
    """The exotic weapons that are martial ones to it."""
    proficiencies: frozenset[str]


@record
class Mount:
    name: str
    size: Size
    strength: int
    speed: int
    trained: bool
    """For war."""
    hoof_bonus: int = 0
    hoof_damage: Dice = Dice()


def rows(table: str) -> list[Row]:
    return read_table(Path(__file__).parent / "data" / f"{table}.csv")


def _weapon(row: Row) -> Weapon:
    weapon = Weapon(
        row["name"],
        Dice.parse(row["damage"] or "0"),
        handling=row["handling"],
        training=row["training"],
        threat=int(row["threat"] or 20),
        multiplier=int(row["multiplier"] or 2),
        increment=int(row["increment"]) if row["increment"] else None,
        traits=several(row["damage_type"]),
        qualities=several(row["qualities"]),
        build=row["build"],
    )
    if not row["other_end"]:
        return weapon
    other_end = replace(
        weapon,
        dice=Dice.parse(row["other_end"]),
        handling="light",
        multiplier=4 if weapon.has("other-end-x4") else weapon.multiplier,
        qualities=weapon.qualities | {"other-end"},
    )
    return replace(weapon, other_end=other_end)


def _armor(row: Row) -> Armor:
    max_dex = int(row["max_dex"]) if row["max_dex"] else None
    return Armor(row["name"], row["weight"], int(row["bonus"]), max_dex, int(row["check_penalty"]))


def _mount(row: Row) -> Mount:
    figures = SIZES[row["size"]], int(row["strength"]), int(row["speed"]), bool(row["trained"])
    return Mount(row["name"], *figures, int(row["hoof_bonus"] or 0), Dice.parse(row["hoof_damage"] or "0"))


def _race(row: Row) -> Race:
    weapons = several(row["familiar"]), several(row["proficiencies"])
    return Race(row["name"], SIZES[row["size"]], int(row["speed"]), *weapons)


def _progression(row: Row) -> Progression:
    saves, proficiencies = (several(row.get(column, "")) for column in ("good_saves", "proficiencies"))
    return Progression(int(row["hit_die"]), Fraction(row["bab"]), saves, proficiencies)


_WEAPONS = {name: weapon for row in rows("weapons") for weapon in [_weapon(row)] for name in spellings(row)}
_WEAPONS |= dict.fromkeys(map(key, ("unarmed", "unarmed strike", "unarmed attack", "fist")), UNARMED)
_ARMOR = {name: _armor(row) for row in rows("armor") for name in spellings(row)}

_MOUNTS = {name: _mount(row) for row in rows("mounts") for name in spellings(row)}

MOUNT_NAMES = sorted({mount.name for mount in _MOUNTS.values()})
WEAPON_NAMES = sorted({weapon.name for weapon in _WEAPONS.values()} | {"unarmed"})
ARMOR_NAMES = sorted({armor.name for armor in _ARMOR.values()})
BASE_CLASSES = {row["name"]: _progression(row) for row in rows("classes")}
CLASSES = BASE_CLASSES | {row["name"]: _progression(row) for row in rows("prestige-classes")}
CLASSES_IN_SHORT = {
    "bbn": "barbarian",
    "brb": "barbarian",
    "brd": "bard",
    "clr": "cleric",
    "drd": "druid",
    "ftr": "fighter",
    "mnk": "monk",
    "pal": "paladin",
    "rgr": "ranger",
    "rog": "rogue",
    "sor": "sorcerer",
    "wiz": "wizard",
    "adp": "adept",
    "ari": "aristocrat",
    "com": "commoner",
    "exp": "expert",
    "war": "warrior",
    "asn": "assassin",
    "blk": "blackguard",
}
RACES = {row["name"]: _race(row) for row in rows("races")}
ARMOR_TRAINING = {row["name"]: several(row["armor"]) for row in rows("armor_training")}
TYPES = {row["name"]: _progression(row) for row in rows("types")}


def weapon(name: str) -> Weapon | None:
    """The Medium weapon of that name."""
    return _WEAPONS.get(key(name)) or _WEAPONS.get(key(singular(name.lower())))


def armor(name: str) -> Armor | None:
    return _ARMOR.get(key(name)) or _ARMOR.get(key(name).removesuffix("armor"))


def mount(name: str) -> Mount | None:
    return _MOUNTS.get(key(name))


def weapon_key(name: str) -> str:
    """One spelling for every name of a weapon, natural ones too."""
    known = weapon(name)
    return key(known.name if known else singular(name.strip().lower()))
