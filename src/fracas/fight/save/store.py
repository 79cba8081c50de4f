"""A fight's history and its save, and the one way in which anything is added to them."""

import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fracas.api.answer import rulings_used
from fracas.api.roll import account_entry
from fracas.engine.rolling.called_out import IsCaller
from fracas.engine.rolling.rolling_table import RollingTable
from fracas.engine.rolling.sources import Source
from fracas.errors import Fault
from fracas.fight.actions.kept_dice import KeptDice
from fracas.fight.actions.maneuvers import ActionResult, title_of
from fracas.fight.actions.pending import UnansweredError
from fracas.fight.entry import Entry, stored
from fracas.fight.grid.moving import RefusedError
from fracas.fight.save.codec import Codec, Data
from fracas.fight.save.file import MOVED_ON, MovedOnError, Save
from fracas.fight.save.history import History, changes
from fracas.fight.state import State
from fracas.fight.status import Standing, changed, gained, involved, standings
from fracas.fight.transaction import Transaction


@dataclass(frozen=True)
class Command:
    kind: str
    title: Callable[[State], str]
    run: Callable[[Transaction], Sequence[ActionResult] | None]
    kept: Mapping[str, Any] | None = None
    """What an amendment needs to know of it."""
    amends: int = 0
    """How many records it takes the place of."""
    is_caller: IsCaller = lambda _: False
    """Whose rolls a call such as "19 to hit" is for."""


class FightStore:
    def __init__(self, path: Path | None, title: str | None = None) -> None:
        self.save = Save(path) if path else None
        self.title = title
        self.history = History()
        self._codec = Codec()
        self._torn_at: int | None = None
        self._state: State | None = None
        self._glance: tuple[State, tuple[Standing, ...]] | None = None
        """These two are kept until the next record, since all who follow a fight ask for them again and again."""

    def catch_up(self) -> None:
        if self.save:
            self._take_in(self.save.read_on())
            self.title = self.save.title
            if self.save.torn:
                self._torn_at = self.history.version

    @property
    def warnings(self) -> tuple[str, ...]:
        """They outlast the action that replaces a torn record, or else whoever takes it would never be told."""
        recently = self._torn_at is not None and self.history.version <= self._torn_at + 1
        return ("An action was cut off as it was saved, and is left out.",) if recently else ()

    @property
    def mark(self) -> int:
        """It tells this fight from another at the same version, and from itself after a recovery."""
        return zlib.crc32(json.dumps(self.history.state(), sort_keys=True).encode())

    def state(self, without_the_last: int = 0) -> State:
        if without_the_last:
            return self._codec.read(self.history.state(without_the_last))
        self._state = self._state or self._codec.read(self.history.state())
        return self._state.copy()

    def at_a_glance(self) -> tuple[State, tuple[Standing, ...]]:
        """All who ask share them, so neither may be changed."""
        if self._glance is None:
            state = self.state()
            self._glance = state, standings(state)
        return self._glance

    def begin(self, state: State, command: Command, source: Source) -> Entry:
        if self.save:
            self.save.check_it_is_new()  # Before anyone is asked for dice.
        entry, record = self._played(state, command, source)
        if self.save:
            self.save.create(self.title, record)
            self.catch_up()
        else:
            self._take_in([record])
        return entry

    def play(self, command: Command, source: Source) -> Entry:
        """Raises `MovedOnError` if another has written in the meantime."""
        before = self.state(command.amends)
        try:
            entry, record = self._played(before, command, source)
        except RefusedError as no:
            return Entry(
                kind=command.kind, round=before.round, title=command.title(before), verdict="no", reasons=no.reasons
            )
        self.add(record)
        return entry

    def add(self, record: Data) -> None:
        if self.save:
            self.save.append(record)
            self.catch_up()
        else:
            self._take_in([record])

    def check_it_is_at(self, version: int | None) -> None:
        if version is not None and version != self.history.version:
            raise MovedOnError(Fault(MOVED_ON))

    def _take_in(self, records: Sequence[Data]) -> None:
        if records:
            self._state = self._glance = None
            self.history.add(records)

    def _played(self, before: State, command: Command, source: Source) -> tuple[Entry, Data]:
        dice = KeptDice(self.history.done[-1] if command.amends else {}, command.is_caller, source)
        table, title = RollingTable(dice), command.title(before)
        transaction = Transaction(before.copy(), table, table.dealt, table.lowered)
        try:
            results = command.run(transaction) or ()
            transaction.settle()
        except UnansweredError as waiting:
            waiting.account = tuple(map(account_entry, table.account))
            raise
        kept_dice = dice.stored(cut_short=dice.chose or _someone_has_fallen(before, transaction.state))
        for note in dice.notes:
            transaction.fine_print.note(note)
        if len(before.sides_standing) > 1 >= len(left := transaction.state.sides_standing):
            transaction.tell(f"Only the side '{left[0]}' is still standing." if left else "Nobody is still standing.")
        entry = _entry(command, title, transaction, table, before)
        if results and command.kept:
            entry = _with_its_results(entry, results, before, command.kept["actor"])
        entry = self._less_old_news(entry, command.amends)
        entry = replace(entry, involved=involved(before, transaction.state, (*entry.actors, *entry.targets)))
        record = {
            "kind": command.kind,
            "changes": changes(self.history.state(), self._codec.written(transaction.state)),
            "entry": stored(entry),
            "order": command.kept,
            "amends": command.amends,
            **(kept_dice if command.kept else {}),
        }
        return entry, {name: value for name, value in record.items() if value or name == "changes"}

    def _less_old_news(self, entry: Entry, amends: int) -> Entry:
        """What is assumed, or not applied, is said once in a fight."""
        earlier = [each["entry"] for each in self.history.done[: len(self.history.done) - amends]]
        assumed = {line for each in earlier for line in each.get("assumptions", ())}
        named = {name: items for each in earlier for name, items in each.get("not_applied", {}).items()}
        return replace(
            entry,
            assumptions=tuple(line for line in entry.assumptions if line not in assumed),
            not_applied={name: items for name, items in entry.not_applied.items() if named.get(name) != list(items)},
        )


def _someone_has_fallen(before: State, after: State) -> bool:
    return any(each.down and not before.members.get(name, each).down for name, each in after.members.items())


def _entry(command: Command, title: str, transaction: Transaction, table: RollingTable, before: State) -> Entry:
    return Entry(
        kind=command.kind,
        round=transaction.state.round,
        title=title,
        reasons=tuple(transaction.overruled),
        overruled=bool(transaction.overruled),
        amended=bool(command.amends),
        options=(command.kept or {}).get("options", {}),
        account=tuple(map(account_entry, table.account)),
        afterwards=changed(before, transaction.state),
        gained=gained(before, transaction.state),
        notes=tuple(transaction.fine_print.notes),
        assumptions=tuple(transaction.fine_print.assumptions),
        rulings=rulings_used(transaction.fine_print),
    )


def _with_its_results(entry: Entry, results: Sequence[ActionResult], before: State, asked_of: str) -> Entry:
    """The title for a band names those on whom it did act, who may be fewer than were named."""
    answers = [result.checked.answer() for result in results]

    def gathered(key: str, *own: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*own, *(line for answer in answers for line in answer[key])]))

    actors = tuple(result.checked.attempt.actor.name for result in results)
    targets = tuple(dict.fromkeys(each.name for result in results for each in result.checked.attempt.targets))
    victims = dict.fromkeys(name for result in results for name in result.damage_to)
    damage_to = {name: total for name in victims if (total := sum(result.damage_to.get(name, 0) for result in results))}
    return replace(
        entry,
        title=answers[0]["title"]
        if len(answers) == 1
        else title_of(results[0].checked.maneuver.name, asked_of, targets),
        verdict="gm" if any(answer["verdict"] == "gm" for answer in answers) else "yes",
        reasons=gathered("reasons", *entry.reasons),
        maneuver=answers[0]["maneuver"],
        actors=actors,
        targets=targets,
        secret=any(before.members[name].hidden for name in actors + targets),
        happened=tuple(dict.fromkeys(event for result in results for event in result.happened)),
        damage=damage_to.get(results[0].checked.roles.get("target", ""), 0),
        damage_to=damage_to,
        notes=gathered("notes", *entry.notes),
        assumptions=gathered("assumptions", *entry.assumptions),
        rulings={**entry.rulings, **{name: value for answer in answers for name, value in answer["rulings"].items()}},
        not_applied={name: items for answer in answers for name, items in answer["not_applied"].items()},
    )
