"""Proficiencies: their names, and the check of each nonweapon one that a rule here rolls."""

from typing import NamedTuple

from fracas.games.adnd2e import catalogue
from fracas.reading.names import key

SPECIALIST, MASTER, HIGH_MASTER, GRAND_MASTER = 2, 3, 4, 5
RANKS = {SPECIALIST: "specialist", MASTER: "master", HIGH_MASTER: "high master", GRAND_MASTER: "grand master"}


class Skill(NamedTuple):
    ability: str
    modifier: int
    invented: bool = False
    """No book that was checked gives its figures."""


SKILLS = {
    "anatomy": Skill("int", 0),
    "first aid": Skill("wis", 0, invented=True),
    "gaming": Skill("cha", 0),
    "healing": Skill("wis", -2),
    "jousting": Skill("dex", 2),
    "riding": Skill("wis", 3),
    "airborne riding": Skill("wis", -2),
    "sap": Skill("dex", 0, invented=True),
}
NONWEAPON = (*SKILLS, "fencing")
STYLES = ("ambidexterity", "mounted archery", "pummeling", "two-weapon style")
"""They take a weapon slot, and are no weapon."""

_OTHER_NAMES = {
    "landbasedriding": "riding",
    "ridingland": "riding",
    "ridinglandbased": "riding",
    "landriding": "riding",
    "horseriding": "riding",
    "ridinghorse": "riding",
    "ridingairborne": "airborne riding",
    "twoweaponfighting": "two-weapon style",
    "twoweaponstylespecialization": "two-weapon style",
}


def proficiency_key(name: str) -> str:
    """One spelling for every name of a proficiency."""
    weapon = catalogue.weapon(name)
    return key(weapon.name if weapon else _OTHER_NAMES.get(key(name), name))
