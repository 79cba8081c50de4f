"""Proficiencies: their names, their ranks, and what each does for its owner."""

from fracas.games.adnd2e import catalogue
from fracas.games.adnd2e.skills import SKILLS
from fracas.reading.names import key

SPECIALIST, MASTER, HIGH_MASTER, GRAND_MASTER = 2, 3, 4, 5
RANKS = {SPECIALIST: "specialist", MASTER: "master", HIGH_MASTER: "high master", GRAND_MASTER: "grand master"}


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
