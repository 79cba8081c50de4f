"""Proficiencies: their names, their ranks, and what each does for its owner."""

from functools import lru_cache

from fracas.engine.traits.trait import Bonus, Grant
from fracas.games.adnd2e import catalogue
from fracas.games.adnd2e.skills import SKILLS
from fracas.games.adnd2e.traits.book import BOOK, MAIN_HAND, MOVING_SHOT, OFF_HAND
from fracas.games.adnd2e.traits.flags import Knack
from fracas.reading.names import key

SPECIALIST, MASTER, HIGH_MASTER, GRAND_MASTER = 2, 3, 4, 5
RANKS = {SPECIALIST: "specialist", MASTER: "master", HIGH_MASTER: "high master", GRAND_MASTER: "grand master"}


NONWEAPON = (*SKILLS, "fencing")
STYLES = ("ambidexterity", "mounted archery", "pummeling", "two-weapon style")
"""They take a weapon slot, and are no weapon."""

PROFICIENCIES = (
    BOOK.talent("airborne riding", Knack.RIDES_ALOFT),
    BOOK.talent("ambidexterity", Bonus(OFF_HAND, +2), Knack.AMBIDEXTROUS),
    BOOK.talent("anatomy", Bonus("healing", +2)),
    BOOK.talent("jousting", Grant(Knack.JOUSTS, when=lambda view: view.weapon.weapon.has("lance"))),
    BOOK.talent("mounted archery", Bonus(MOVING_SHOT, +2)),
    BOOK.talent("riding", Knack.RIDES),
    BOOK.talent("two-weapon style", Bonus((MAIN_HAND, OFF_HAND), +2)),
)
"""The rest only have a check, or are asked for by the pack of a maneuver."""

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


@lru_cache(maxsize=1024)
def proficiency_key(name: str) -> str:
    """One spelling for every name of a proficiency."""
    weapon = catalogue.weapon(name)
    return key(weapon.name if weapon else _OTHER_NAMES.get(key(name), name))
