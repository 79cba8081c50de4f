"""A combatant as a game's rules see it. To ask for a figure that was assumed is to say so in the answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar, cast

from fracas.engine.attempt import Attempt, FinePrint, House, no_house
from fracas.engine.game.bindings import AbsentError
from fracas.engine.maneuver import S
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import Combatant, Scene
from fracas.engine.settings import NO_SETTINGS, Settings

F = TypeVar("F")
W = TypeVar("W")


@dataclass(frozen=True, eq=False)
class BaseFighter(Generic[S]):
    combatant: Combatant[S]
    fine_print: FinePrint
    house: House = no_house

    @classmethod
    def actor_of(cls, attempt: Attempt[S]) -> Self:
        return cls(attempt.actor, attempt.fine_print, attempt.house)

    @classmethod
    def targets_of(cls, attempt: Attempt[S]) -> list[Self]:
        return [cls(target, attempt.fine_print, attempt.house) for target in attempt.targets]

    @classmethod
    def at_rest(cls, sheet: S) -> Self:
        """As a stat block has it: under no condition, and no house rule."""
        return cls(Combatant(sheet.name, sheet, frozenset(), frozenset(), sheet.harm), FinePrint())

    def as_in(self, scene: Scene) -> Self:
        """As it now stands."""
        return replace(self, combatant=cast(Combatant[S], scene[self.name]))

    @property
    def name(self) -> str:
        return self.combatant.name

    @property
    def sheet(self) -> S:
        return self.combatant.sheet

    def has(self, *any_condition: str) -> bool:
        return self.combatant.has(*any_condition)

    def has_with(self, condition: str, weapon: object, foe: Self | None = None) -> bool:
        """Whether it has the condition with this weapon, and against this foe. A declared one is taken as given."""
        tie = self.combatant.tie_of(condition)
        return self.has(condition) and (not tie or (tie.weapon == str(weapon) and (not foe or tie.foe == foe.name)))

    def has_against(self, condition: str, foe: Self) -> bool:
        if not self.has(condition):
            return False
        ties = self.combatant.ties_of(condition)
        return not ties or any(tie.foe in (foe.name, None) for tie in ties)

    def amount(self, condition: str, foe: Self | None = None) -> int:
        """How much of a condition it has, such as the points of a bonus."""
        return sum(tie.amount for tie in self.combatant.ties_of(condition) if not foe or tie.foe in (foe.name, None))

    def relies_on(self, figure: str) -> None:
        if figure in self.sheet.assumed:
            self.fine_print.assume(f"{self.name}'s {self.sheet.assumed[figure]}")

    def from_packs(self, to: str, foe: Self | None = None, weapon: object = None) -> Sequence[Modifier]:
        """What house rules add to one of its numbers, and what spells and the GM have put on it."""
        put_on = sorted(tie for tie in self.combatant.ties if tie.to == to)
        return [*self.house(to, View(self, foe, weapon)), *(Modifier(tie.amount, tie.condition) for tie in put_on)]


@dataclass(frozen=True)
class View(Generic[F, W]):
    """What the facts that a game offers to packs are read from."""

    actor: F
    _target: F | None = None
    _weapon: W | None = None
    options: Settings = NO_SETTINGS

    @property
    def target(self) -> F:
        if self._target is None:
            raise AbsentError
        return self._target

    @property
    def any_target(self) -> F | None:
        return self._target

    @property
    def weapon(self) -> W:
        if self._weapon is None:
            raise AbsentError
        return self._weapon
