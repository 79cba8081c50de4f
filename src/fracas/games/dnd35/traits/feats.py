"""A creature's feats, and which of them the rules here know."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from fracas.games.dnd35 import catalogue
from fracas.reading import names

_FOR_A_WEAPON = (
    "Exotic Weapon Proficiency",
    "Greater Weapon Focus",
    "Greater Weapon Specialization",
    "Improved Critical",
    "Improved Natural Attack",
    "Martial Weapon Proficiency",
    "Weapon Focus",
    "Weapon Specialization",
)
APPLIED = (
    *_FOR_A_WEAPON,
    "Blind-Fight",
    "Combat Expertise",
    "Combat Reflexes",
    "Great Fortitude",
    "Greater Two-Weapon Fighting",
    "Improved Bull Rush",
    "Improved Disarm",
    "Improved Feint",
    "Improved Grapple",
    "Improved Initiative",
    "Improved Overrun",
    "Improved Sunder",
    "Improved Trip",
    "Improved Two-Weapon Fighting",
    "Improved Unarmed Strike",
    "Iron Will",
    "Lightning Reflexes",
    "Mounted Archery",
    "Mounted Combat",
    "Multiattack",
    "Power Attack",
    "Quick Draw",
    "Rapid Reload",
    "Ride-By Attack",
    "Simple Weapon Proficiency",
    "Spirited Charge",
    "Stunning Fist",
    "Trample",
    "Two-Weapon Fighting",
    "Weapon Finesse",
)


class Feat(NamedTuple):
    written: str
    name: str
    weapons: frozenset[str]


class Feats:
    def __init__(self, written: Iterable[str]) -> None:
        self.listed = tuple(map(_feat, written))

    def has(self, name: str, weapon: str | None = None) -> bool:
        return any(
            names.key(feat.name) == names.key(name) and (weapon is None or _covering(weapon) in feat.weapons)
            for feat in self.listed
        )

    def not_applied(self, own_weapons: Iterable[str]) -> list[str]:
        weapons = {*map(_covering, (*own_weapons, *catalogue.WEAPON_NAMES)), "crush", "grapple", "touch"}
        return [reason for feat in self.listed if (reason := _why_not_applied(feat, weapons))]


def _feat(written: str) -> Feat:
    name, _, choice = written.replace(":", "(").partition("(")
    choice = choice.strip(" )")
    choices = [choice] if catalogue.weapon(choice) else re.split(r",| and ", choice)
    return Feat(written, name.strip(), frozenset(map(_covering, filter(None, choices))))


def _covering(weapon: str) -> str:
    """A feat for a bow covers the composite one too."""
    return catalogue.weapon_key(weapon).removeprefix("composite")


def _why_not_applied(feat: Feat, weapons: set[str]) -> str | None:
    if names.find(feat.name, _FOR_A_WEAPON) and not feat.weapons:
        return f"{feat.written} (name its weapon in brackets)"
    if names.find(feat.name, _FOR_A_WEAPON) and not feat.weapons <= weapons:
        return f"{feat.written} (no weapon has that name)"
    if names.find(feat.name, APPLIED):
        return None
    guess = names.nearest(feat.name, APPLIED, likeness=0.88)
    return f"{feat.written} (did you mean {guess}?)" if guess else feat.written
