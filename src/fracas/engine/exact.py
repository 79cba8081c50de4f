"""The table that gives a rule every possible answer, and so finds its exact odds.

A rule is run once for each path of answers. At a question that no earlier run has reached, the run takes the
first answer and leaves the others for later runs. Damage does not fork a path: it is carried along as a
distribution (`ledger.py`), and the path forks only where the victim's health differs.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, cast

from fracas.dice import Distribution
from fracas.engine.ledger import Ending, Ledger, entering, merged, pack, taken, unpack
from fracas.engine.scene import Combatant, Sheet
from fracas.engine.table import Blow, Choice, Item, Roll, T, Table, Wound
from fracas.errors import Fault, InputError

MOST_WORK = 40_000_000
"""In multiplications of one weight by another. One run of a rule counts as `_RUN` of them."""
_RUN = 1000

_CERTAIN = Fraction(1)

_BlowsByMarks = dict[frozenset[str], tuple[Fraction, Distribution]]


def endings(rule: Callable[[Table], T]) -> Sequence[Ending[T]]:
    """Every way that a rule can end when everyone makes the default choice. The chances sum to 1."""
    return merged(_Search().explore(rule))


def chance_of(rule: Callable[[Table], bool]) -> Fraction:
    return sum((ending.chance for ending in endings(rule) if ending.result), Fraction(0))


class _Path(NamedTuple):
    answers: tuple[Hashable, ...]
    chance: Fraction
    ledger: Ledger


@dataclass
class _Search:
    """What all the runs for one set of odds share."""

    work: int = 0
    _blows: dict[Hashable, _BlowsByMarks] = field(default_factory=dict)

    def explore(
        self, rule: Callable[[Table], T], chance: Fraction = _CERTAIN, ledger: Ledger = frozenset()
    ) -> list[Ending[T]]:
        found = []
        waiting = [_Path((), chance, ledger)]
        while waiting:
            self.spend(_RUN)
            run = _Run(self, waiting.pop(), waiting)
            result = rule(run)
            found.append(Ending(result, run.path.chance, run.path.ledger))
        return found

    def blows(self, blow: Callable[[Table], Blow]) -> _BlowsByMarks:
        """A blow's packed harm, for each set of marks. Equal blows are explored once."""
        if blow not in self._blows:
            by_marks = defaultdict(list)
            for ending in self.explore(blow):
                harm, marks = ending.result
                by_marks[marks].append((ending.chance, Distribution.certain(pack(harm))))
            self._blows[blow] = {
                marks: (sum((chance for chance, _ in parts), Fraction(0)), Distribution.mixture(parts))
                for marks, parts in by_marks.items()
            }
        return self._blows[blow]

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MOST_WORK:
            raise InputError(Fault("there are too many dice here for exact odds; it can still be rolled"))


class _Run(Table):
    def __init__(self, search: _Search, path: _Path, waiting: list[_Path]) -> None:
        self.path = path
        self._search = search
        self._waiting = waiting
        self._asked = 0

    def roll(self, roll: Roll, read: Callable[[int], T]) -> T:
        return self._answer(self._readings(roll, read))

    def aside(self, roll: Roll) -> int:
        return len(roll.dice.sides) + roll.dice.flat

    def choose(self, choice: Choice) -> str:
        return choice.default

    def tell(self, line: str) -> None:
        pass

    def wound(self, victim: Combatant[Sheet], blow: Callable[[Table], Blow]) -> Wound:
        return self._answer(self._wounds(victim, blow))

    def until_decided(self, rule: Callable[[Table], T | None]) -> T:
        return self._answer(self._decisions(rule))

    def in_turn(self, rule: Callable[[Table, T, Item], T], state: T, items: Sequence[Item]) -> T:
        return self._answer(self._states(rule, state, items))

    def _answer(self, branches: Iterator[Ending[T]]) -> T:
        """The path's next answer. `branches` is lazy, so it is worked out only at a new question."""
        answers, chance, _ = self.path
        if self._asked == len(answers):
            self.path, *others = (
                _Path((*answers, branch.result), chance * branch.chance, branch.ledger) for branch in branches
            )
            self._waiting.extend(others)
        self._asked += 1
        return cast(T, self.path.answers[self._asked - 1])

    def _readings(self, roll: Roll, read: Callable[[int], T]) -> Iterator[Ending[T]]:
        sums = roll.dice.distribution
        weights: dict[T, int] = defaultdict(int)
        for number, weight in sums.weights.items():
            weights[read(number)] += weight
        for reading, weight in weights.items():
            yield Ending(reading, Fraction(weight, sums.total), self.path.ledger)

    def _wounds(self, victim: Combatant[Sheet], blow: Callable[[Table], Blow]) -> Iterator[Ending[Wound]]:
        def health(packed: int) -> frozenset[str]:
            return victim.sheet.health(unpack(earlier + packed))

        earlier = pack(victim.harm)
        ledger = self.path.ledger
        so_far = taken(ledger, victim.name)
        for marks, (chance, harm) in self._search.blows(blow).items():
            self._search.spend(len(so_far) * len(harm))
            for state, (share, totals) in (so_far + harm).split(health).items():
                yield Ending(Wound(marks, state), chance * share, entering(ledger, victim.name, totals))

    def _decisions(self, rule: Callable[[Table], T | None]) -> Iterator[Ending[T]]:
        attempts = merged(self._search.explore(rule, ledger=self.path.ledger))
        decided = sum(attempt.chance for attempt in attempts if attempt.result is not None)
        for attempt in attempts:
            if attempt.result is not None:
                yield Ending(attempt.result, attempt.chance / decided, attempt.ledger)

    def _states(self, rule: Callable[[Table, T, Item], T], state: T, items: Sequence[Item]) -> Iterator[Ending[T]]:
        def onward(before: Ending[T], item: Item) -> list[Ending[T]]:
            return self._search.explore(lambda table: rule(table, before.result, item), before.chance, before.ledger)

        states: Sequence[Ending[T]] = [Ending(state, _CERTAIN, self.path.ledger)]
        for item in items:
            states = merged([after for before in states for after in merged(onward(before, item))])
        yield from states
