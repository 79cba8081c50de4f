"""The time that a maneuver takes, and what it may declare about that."""

from enum import auto
from typing import Any

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver
from fracas.engine.settings import Setting
from fracas.engine.traits.flags import Flag
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.records import record

ONE_ATTACK = "one attack"
THE_ROUND = "the round"
NO_TIME = "no time"
HALF_A_MOVE = "half a move"


class Behaves(Flag):
    GUARDS = auto()
    """It may be declared before its owner's turn, unless it attacks a target too."""
    GIVES_UP_BLOWS = auto()
    """With no target, it takes as many attacks as its option `blows` says."""
    STAGGERS_MISSILES = auto()
    """With its option `staggered`, it takes an attack for each of its `missiles`."""
    HOLDS_A_SHOT = auto()
    """It takes no time to aim, and rolls initiative with its option `contested`."""
    REMOVES_AN_ARROW = auto()
    """A fight fills in its options `ammo` and `wound`, and then forgets the arrow."""
    LIMITED_BY_MOVEMENT = auto()
    """On foot, it begins no farther off than half as much again as the actor's movement."""
    AT_SPECIAL_AMMUNITIONS_RATE = auto()
    FROM_BEHIND = auto()
    """A grid does not say which side of the target it strikes."""
    CASTS = auto()
    """Declared, it adds its casting time to initiative and no weapon's speed, and any hit beforehand spoils it."""


@record
class OnInitiative:
    """What it adds to the roll, if it is declared beforehand."""

    amount: int
    with_the_weapon: bool = True


@record
class TakesTheRoundWith:
    option: str


@record
class AtTheRateOf:
    """Unless a weapon is named."""

    weapon: str


def option_of(maneuver: Maneuver[Sheet], name: str) -> Setting[Any] | None:
    """A pack's own options are known only by name, and a table's copy of a maneuver may lack one."""
    return next((each for each in maneuver.options if each.name == name), None)


def chosen(attempt: Attempt[Sheet], maneuver: Maneuver[Sheet], name: str) -> int:
    """The value of a number or a flag, or 0."""
    setting = option_of(maneuver, name)
    value = attempt.options[setting] if setting else None
    return value if isinstance(value, int) else 0


def said(attempt: Attempt[Sheet], name: str) -> Any:
    """The value that was given to the attempt's option of this name, or None."""
    setting = option_of(attempt.maneuvers[attempt.maneuver], name) if attempt.maneuver in attempt.maneuvers else None
    return attempt.options[setting] if setting and setting in attempt.options else None
