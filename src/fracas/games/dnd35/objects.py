"""Weapons and shields as objects: their hardness and hit points, and which can be lost."""

from typing import NamedTuple

from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.sheet.form import ArmorForm
from fracas.games.dnd35.sheet.item_name import read_item_name
from fracas.games.dnd35.sizes import Size
from fracas.games.dnd35.weapons import Weapon

_BY_BUILD = {
    "blade": (10, (2, 5, 10)),
    "metal": (10, (10, 20, 20)),
    "hafted": (5, (2, 5, 10)),
    "projectile": (5, (5,) * 3),
}
_SHIELDS = {
    "buckler": (10, 5),
    "light wooden shield": (5, 7),
    "heavy wooden shield": (5, 15),
    "light steel shield": (10, 10),
    "heavy steel shield": (10, 20),
    "tower shield": (5, 20),
}
_STRAPPED_ON = ("gauntlet", "spiked gauntlet", "armor spikes")
ADAMANTINE_HARDNESS = 20


class Item(NamedTuple):
    name: str
    hardness: int
    hp: int
    plus: int = 0
    """Only a weapon with as much can harm it."""


def can_be_dropped(weapon: Weapon) -> bool:
    return weapon.manufactured and weapon.name not in _STRAPPED_ON


def weapon_as_an_object(weapon: Weapon, size: Size) -> Item:
    hardness, by_handling = _BY_BUILD[weapon.build]
    hp, plus = _sized(by_handling[2 if weapon.two_handed else int(not weapon.light)], size), max(weapon.plus, 0)
    if "adamantine" in weapon.traits:
        hardness, hp = ADAMANTINE_HARDNESS, hp * 4 // 3
    return Item(
        weapon.name, hardness + plus if weapon.hardness is None else weapon.hardness, weapon.hp or hp + plus, plus
    )


def shield_as_an_object(shield: ArmorForm | None, size: Size) -> Item:
    """One of no known kind is taken for a heavy wooden one."""
    name = read_item_name(shield.name if shield else "", catalogue.armor)
    model = catalogue.armor(name.base)
    kind = model.name if model and model.name in _SHIELDS else "heavy wooden shield"
    (hardness, hp), plus = _SHIELDS[kind], max((shield and shield.plus) or name.plus, 0)
    return Item(kind, hardness + 2 * plus, _sized(hp, size) + 10 * plus)


def _sized(hp: int, size: Size) -> int:
    return hp << size if size >= 0 else max(hp >> -size, 1)
