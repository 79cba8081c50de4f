"""Going through a maneuver's steps: at a table, or ahead of time to see what will be rolled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast

from fracas.engine.attempt import Attempt
from fracas.engine.dialect import AbsentError, AttackOrder, Dialect, Part, Stage
from fracas.engine.maneuver import Preview
from fracas.engine.modifiers import Modifiers
from fracas.engine.settings import Setting, Settings
from fracas.engine.table import Table
from fracas.packs.fields import Value
from fracas.packs.moment import Moment, Progress

T = TypeVar("T")


@dataclass
class Outlook:
    """What a look ahead finds, supposing that the actor passes every check, or that it fails them."""

    hopeful: bool
    preview: Preview = field(default_factory=Preview)
    orders: list[AttackOrder] = field(default_factory=list)
    only_orders: bool = False


@dataclass(frozen=True, eq=False)
class Step:
    play: Callable[[Table, "Performance", Progress], Progress]
    foresee: Callable[[Outlook, "Performance", Progress], Progress] = lambda _outlook, _performance, progress: progress
    when: Value[bool] = lambda _: True
    most_runs: int = 1
    """How many steps it can come to, with all those within it."""


class Performance:
    """One attempt at a maneuver. The odds play its steps many times over, so each is worked out only once."""

    def __init__(
        self, dialect: Dialect, maneuver: str, attempt: Attempt[Any], presets: Settings, wields: Value[str | None]
    ) -> None:
        self.attempt = attempt
        self._dialect = dialect
        self._maneuver = maneuver
        self._preset = replace(attempt, options=attempt.options.over(presets))
        self._check_modifiers: Modifiers = ()
        self._known: dict[object, object] = {}
        in_hand = dialect.stage(self._preset, None)
        wielded = wields(Moment(in_hand.view, attempt.fine_print, maneuver, attempt.options))
        self._weapon = wielded or dialect.weapon_throughout(self._preset)

    def add_to_checks(self, modifiers: Modifiers) -> None:
        self._check_modifiers = modifiers
        self._known.clear()

    def once(self, key: object, work_out: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = work_out()
        return cast(T, self._known[key])

    def stage(self, progress: Progress) -> Stage:
        def now() -> Stage:
            attempt = replace(
                self._preset.as_in(progress.scene), options=progress.with_its_choices(self._preset.options)
            )
            return self._dialect.stage(attempt, self._weapon)

        return self.once((progress.scene.combatants, progress.chosen), now)

    def is_settled(self, option: Setting[Any], progress: Progress) -> bool:
        return option in progress.with_its_choices(self._preset.options)

    def moment(self, progress: Progress) -> Moment:
        view, options = self.stage(progress).view, progress.with_its_choices(self.attempt.options)
        return Moment(view, self.attempt.fine_print, self._maneuver, options, progress, self._check_modifiers)

    def part(self, build: Callable[[Stage, Moment], Part[T]], progress: Progress) -> Part[T]:
        return self.once((build, progress), lambda: build(self.stage(progress), self.moment(progress)))

    def name_of(self, who: str) -> str:
        if who == "target" and not self.attempt.targets:
            raise AbsentError
        return self.attempt.actor.name if who == "actor" else self.attempt.targets[0].name

    def play(self, table: Table, steps: Sequence[Step], progress: Progress) -> Progress:
        return table.in_turn(self._play_one, progress, steps) if steps else progress

    def _play_one(self, table: Table, progress: Progress, step: Step) -> Progress:
        if not self._is_taken(step, progress):
            return progress
        try:
            return step.play(table, self, progress)
        except AbsentError:
            return progress

    def foresee(self, outlook: Outlook, steps: Sequence[Step], progress: Progress) -> Progress:
        for step in steps:
            try:
                progress = step.foresee(outlook, self, progress) if self._is_taken(step, progress) else progress
            except AbsentError:
                continue
        return progress

    def _is_taken(self, step: Step, progress: Progress) -> bool:
        return not progress.stopped and self.once((step.when, progress), lambda: step.when(self.moment(progress)))
