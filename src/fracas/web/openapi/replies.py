"""The replies that only the server gives."""

from typing import Any

from typing_extensions import TypedDict

from fracas import Fault, ManeuverInfo, Mismatch, Status
from fracas.web.openapi.results import Entry, Exact, Pending, Verdict


class Errors(TypedDict):
    errors: list[Fault]


class Maneuvers(TypedDict):
    maneuvers: list[ManeuverInfo]


class Reading(TypedDict):
    """What was read from one sentence about a monster's ability."""

    ability: str
    sentence: str
    figures: str


class Creature(TypedDict):
    file: str
    sheet: dict[str, Any]
    """As `fracas schema GAME` describes it."""
    unread: list[str]
    mismatches: list[Mismatch]
    assumptions: list[str]
    warnings: list[str]
    not_applied: list[str]
    readings: list[Reading]


class Creatures(TypedDict):
    creatures: list[Creature]


class Fights(TypedDict):
    fights: list[str]


class Begun(TypedDict):
    name: str
    status: Status


class Log(TypedDict):
    entries: list[Entry]


class Choice(TypedDict):
    """A maneuver that a combatant might try."""

    id: str
    name: str
    verdict: Verdict
    reasons: list[str]
    chance: dict[str, Exact] | None
    mean_damage: Exact | None
    options: dict[str, str]
    actor: str


class Choices(TypedDict):
    maneuvers: list[Choice]


class Done(TypedDict):
    """An action that has run to its end, or that the rules have refused."""

    entry: Entry
    message: str
    status: Status


class Waiting(TypedDict):
    pending: Pending
