"""What the library's `to_json` methods give. A result whose JSON is just its fields is its own type."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from fracas import Advice, Card, Forecast, ManeuverInfo, Permission, Standing, Status, Sweep

__all__ = ["Advice", "Card", "Forecast", "ManeuverInfo", "Permission", "Standing", "Status", "Sweep"]

Exact = Annotated[str, Field(pattern="^-?[0-9]+(/[0-9]+)?$", description="An exact fraction, such as 7/20.")]
Verdict = Literal["yes", "no", "gm"]


class Modifier(TypedDict):
    """A bonus or a penalty."""

    value: int
    source: str
    applied: bool
    reason: NotRequired[str]
    """Why it is not applied."""


class Attack(TypedDict):
    """An attack roll, before it is made."""

    attacker: str
    target: str
    weapon: str
    bonus: int
    modifiers: list[Modifier]
    defense: str
    against: int
    defense_modifiers: list[Modifier]
    needs: int
    chance: Exact
    damage: str
    damage_modifiers: list[Modifier]
    remarks: list[str]
    under: bool
    """It is rolled against the sum of its modifiers."""
    thac0: NotRequired[int]


class Check(TypedDict):
    """A roll other than an attack, before it is made."""

    owner: str
    label: str
    bonus: int
    modifiers: list[Modifier]
    needs: int | None
    under: bool
    remarks: list[str]


class Damage(TypedDict):
    mean: Exact
    distribution: dict[str, Exact]
    """The chance of each amount."""


class Throw(TypedDict):
    """One roll of the dice."""

    owner: str
    label: str
    dice: str
    faces: list[int]
    modifiers: list[Modifier]
    total: int
    against: str | None
    needs: int | None
    result: str | None
    under: bool
    remark: str | None
    typed: bool
    called: str | None
    purpose: str


class _Judged(TypedDict):
    verdict: Verdict
    reasons: list[str]


class _WithFinePrint(_Judged):
    overruled: bool
    assumptions: list[str]
    notes: list[str]
    rulings: dict[str, str]
    not_applied: dict[str, list[str]]


class _Answer(_WithFinePrint):
    maneuver: str
    roles: dict[str, str]
    """The name behind each role: actor, target, target2."""
    packs: list[str]


class Odds(_Answer):
    attacks: list[Attack]
    reactions: list[Attack]
    checks: list[Check]
    chance: dict[str, Exact]
    """By event, such as success or target.pinned."""
    damage: Damage
    """To the first target."""
    damage_to: dict[str, Damage]
    ability_damage: dict[str, dict[str, Damage]]


class Afterwards(TypedDict):
    """How a creature stands after a roll."""

    name: str
    hp: int | None
    nonlethal: int
    conditions: list[str]
    durations: dict[str, str]
    resources: dict[str, int]
    ability_damage: dict[str, int]


class _Played(TypedDict):
    account: list[Throw | str]
    rolls: list[Throw]
    happened: list[str]
    damage: int
    """To the first target."""
    damage_to: dict[str, int]


class Outcome(_Answer, _Played):
    ability_damage: dict[str, dict[str, int]]
    after: dict[str, Afterwards]
    seed: int | None


class Involved(TypedDict):
    """One who took part in an action or was touched by it, as it was then."""

    name: str
    side: str
    hidden: bool
    lethal: int
    nonlethal: int
    fell: bool


class Entry(_WithFinePrint, _Played):
    """One whole action in a fight."""

    kind: str
    round: int
    title: str
    amended: bool
    undone: bool
    maneuver: str | None
    actors: list[str]
    targets: list[str]
    options: dict[str, str]
    secret: bool
    involved: list[Involved]
    afterwards: list[str]
    gained: dict[str, list[str]]


class Question(TypedDict):
    """A roll, which has dice, or a choice, which has answers."""

    owner: str
    label: str
    text: str
    dice: str | None
    answers: list[str]
    default: str | None


class Pending(TypedDict):
    """An action that waits for an answer. Send it back whole, and show it to no player: it foretells the dice."""

    question: Question
    account: list[Throw | str]
    command: dict[str, Any]
    version: int
    mark: int
    seed: int
    answers: list[str]
    choices_only: bool
    dice: str | None
    rolled_by: list[str]


class OwnRoll(TypedDict):
    label: str
    bonus: int
    modifiers: list[Modifier]
    under: bool
    damage: str | None
    thac0: int | None


class SeatPreview(_Judged):
    title: str
    rolls: list[OwnRoll]
    provokes: bool
    chance: Exact | None
    mean_damage: Exact | None
    inflicts: dict[str, Exact]


class SeatReply(_Judged):
    account: list[str]
    question: Question | None
    waiting: bool
