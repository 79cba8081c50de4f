"""What a game writes for each maneuver: what stands in its way, and what it does."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Generic, TypeVar

from fracas.engine.attempt import Attempt
from fracas.engine.modifiers import Modifiers, total
from fracas.engine.scene import SUCCESS, Scene, Sheet
from fracas.engine.settings import Setting
from fracas.engine.table import Table

S = TypeVar("S", bound=Sheet)

MOST_TARGETS = 12


@dataclass(frozen=True)
class Objection:
    """An unmet requirement, as a sentence that says what is needed and what the character has."""

    sentence: str
    gms_call: bool = False
    situational: bool = False
    """It is about the moment, and not about the character."""


@dataclass(frozen=True)
class Attack:
    """An attack roll, before it is made."""

    attacker: str
    target: str
    weapon: str
    modifiers: Modifiers
    defense: str
    """The name of what it must reach, such as `AC` or `touch AC`."""
    defense_modifiers: Modifiers
    needs: int
    """The least that hits on the die."""
    chance: Fraction
    """Of a hit, if the attack is made."""
    damage: str
    damage_modifiers: Modifiers
    remarks: tuple[str, ...]
    thac0: int | None = None
    """In a game whose AC goes down."""
    under: bool = False
    """It is rolled against the sum of its modifiers, and the defense is a roll too."""

    @property
    def bonus(self) -> int:
        return total(self.modifiers)

    @property
    def against(self) -> int:
        return total(self.defense_modifiers)


@dataclass(frozen=True)
class Check:
    """A roll other than an attack, before it is made."""

    owner: str
    label: str
    modifiers: Modifiers
    needs: int | None = None
    """The least that succeeds on the die, or the most if it is `under`. None where only a contest decides."""
    under: bool = False
    """Its modifiers make up a number to roll under."""
    remarks: tuple[str, ...] = ()

    @property
    def bonus(self) -> int:
        return total(self.modifiers)


@dataclass(frozen=True)
class Preview:
    attacks: tuple[Attack, ...] = ()
    reactions: tuple[Attack, ...] = ()
    """The attacks that others may make in answer."""
    checks: tuple[Check, ...] = ()

    def __add__(self, other: "Preview") -> "Preview":
        reactions = tuple(dict.fromkeys(self.reactions + other.reactions))
        return Preview(self.attacks + other.attacks, reactions, tuple(dict.fromkeys(self.checks + other.checks)))


@dataclass(frozen=True)
class Plan:
    """A maneuver with its numbers worked out. `preview` shows the same numbers that `play` rolls."""

    play: Callable[[Table, Scene], Scene]
    preview: Callable[[], Preview] = Preview

    def play_within(self, table: Table, scene: Scene) -> tuple[Scene, bool]:
        """As one part of another action, whose success it is not. Also says whether it was a success itself."""
        end = self.play(table, replace(scene, events=scene.events - {SUCCESS}))
        return replace(end, events=scene.events | (end.events - {SUCCESS})), SUCCESS in end.events


def afresh(attempt: Attempt[S], plan: Callable[[Attempt[S]], Plan]) -> Plan:
    """A plan that is worked out for everyone as they stand when it is played, such as after one of them has fallen."""
    known = {attempt.scene.combatants: plan(attempt)}

    def play(table: Table, scene: Scene) -> Scene:
        now = attempt.as_in(scene)
        who = (now.actor, *now.targets)
        if who not in known:
            known[who] = plan(now)
        return known[who].play(table, scene)

    return Plan(play, known[attempt.scene.combatants].preview)


def after(change: Callable[[Scene], Scene], attempt: Attempt[S], plan: Callable[[Attempt[S]], Plan]) -> Plan:
    """A plan that starts with a change that needs no roll, such as taking a stance."""
    inner = plan(attempt.as_in(change(attempt.scene)))
    return Plan(lambda table, scene: inner.play(table, change(scene)), inner.preview)


@dataclass(frozen=True)
class Maneuver(Generic[S]):
    id: str
    name: str
    action: str
    summary: str
    rules: tuple[str, ...]
    options: tuple[Setting[Any], ...]
    rulings: tuple[Setting[Any], ...]
    objections: Callable[[Attempt[S]], Iterable[Objection]]
    """Every unmet requirement. With no target named, those of the actor alone."""
    plan: Callable[[Attempt[S]], Plan]
    """Works despite any objection, since the GM may overrule it."""
    targets: range = range(1, 2)
    variants: tuple[Mapping[str, str], ...] = ()
    """The choices of options that are worth a line each on a character's card."""
    mentions: tuple[str, ...] = ()
    """The proficiencies, feats and weapons that its requirements name."""
    source: str | None = None
    """The text of the pack that defines it."""
    targets_are_independent: Callable[[Attempt[S]], bool] = lambda _: False
    """No target's roll bears on another, so the odds can take a crowd of them one at a time."""
    takes: Callable[[Attempt[S]], str] | None = None
    """The action that it takes this time, where that is not always `action`."""

    helps_an_ally: bool = False
    """Its second target is a friend. A fight asks for one, if none is named."""

    def action_for(self, attempt: Attempt[S]) -> str:
        return self.takes(attempt) if self.takes else self.action
