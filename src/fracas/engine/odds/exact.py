"""The table that gives a rule every possible answer, and so finds its exact odds.

A rule is run once for each path of answers. At a question that no earlier run has reached, the run takes the
first answer and leaves the others for later runs. Damage does not fork a path: it is carried along as a
distribution (`ledger.py`), and the path forks only where the victim's health differs. Damage to an
ability is carried in the same way, and forks it only where the score reaches 0.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from math import gcd
from types import FunctionType
from typing import Any, TypeVarTuple, cast

from fracas.dice import Dice, Distribution, Share, sum_of
from fracas.engine.odds.ledger import (
    UNHARMED,
    Ending,
    Ledger,
    abilities_lowered,
    entering,
    merged,
    pack,
    taken,
    unpack,
    worst,
)
from fracas.engine.scene import Combatant, Harm, Sheet
from fracas.engine.table import Blow, Choice, Item, Lowering, Roll, T, Table, Wound
from fracas.errors import Fault, InputError

MOST_WORK = 30_000_000
"""In multiplications of one weight by another. Everything else that takes time is counted in those."""
_RUN, _ANSWER, _WEIGHT = 1000, 50, 6

_CERTAIN = (1, 1)

Question = TypeVarTuple("Question")

_Path = Ending[tuple[Hashable, ...]]
"""Its result is the answers so far."""
_ByMarks = dict[frozenset[str], tuple[Share, Distribution]]


class TooMuchWorkError(InputError):
    pass


def endings(rule: Callable[[Table], T]) -> Sequence[Ending[T]]:
    """Every way that a rule can end when everyone makes the default choice. The chances sum to 1."""
    search = Search()
    return search.merged(search.explore(rule))


def chance_of(rule: Callable[[Table], bool]) -> Fraction:
    return Fraction(*sum_of([ending.share for ending in Search().explore(rule) if ending.result] or [(0, 1)]))


class Search:
    """What all the runs for one set of odds share."""

    plays_on = False

    def __init__(self, most_work: int = MOST_WORK) -> None:
        self._work_left = most_work
        self._readings: dict[Hashable, list[Any]] = {}
        self._healths: dict[object, Callable[[int], frozenset[str]]] = {}
        self._blows: dict[Hashable, _ByMarks] = {}
        self._sums: dict[tuple[Distribution, Distribution], Distribution] = {}

    def explore(
        self, rule: Callable[[Table], T], share: Share = _CERTAIN, ledger: Ledger = frozenset()
    ) -> list[Ending[T]]:
        found = []
        waiting: list[_Path] = [Ending((), share, ledger)]
        while waiting:
            self.spend(_RUN + _ANSWER * len(waiting[-1].result))
            run = _Run(self, waiting.pop(), waiting)
            result = rule(run)
            found.append(Ending(result, run.share, run.ledger))
        return found

    def health(self, victim: Combatant[Sheet], more: Harm) -> frozenset[str]:
        return victim.health_with(victim.harm.plus(more))

    def health_by_packed_harm(self, victim: Combatant[Sheet]) -> Callable[[int], frozenset[str]]:
        if victim not in self._healths:
            self._healths[victim] = cache(lambda packed: self.health(victim, unpack(packed)))
        return self._healths[victim]

    def aside(self, table: Table, roll: Roll) -> int:
        return len(roll.dice.sides) + roll.dice.flat

    def lost_to(self, victim: Combatant[Sheet], lowering: Lowering) -> Distribution:
        dice = lowering.roll.dice
        self.spend(len(dice.sides) * sum(dice.sides))
        return dice.distribution.map(lambda amount: max(amount, 0))

    def readings(self, dice: Dice, read: Callable[[int], T]) -> list[tuple[T, Share]]:
        """A `read` that is a value, such as a bound method, will be met again. A closure is new on every run."""
        if (known := self._readings.get((dice, read))) is None:
            self.spend(len(dice.sides) * sum(dice.sides) * (1 + len(dice.sides) // 20))
            sums, weights = dice.distribution, dict[T, int]()
            for number, weight in sums.weights.items():
                reading = read(number)
                weights[reading] = weights.get(reading, 0) + weight
            known = [(reading, (weight, sums.total)) for reading, weight in weights.items()]
            if not isinstance(read, FunctionType):
                self._readings[dice, read] = known
        return known

    def blows(self, blow: Callable[[Table], Blow]) -> _ByMarks:
        """A blow's packed harm, for each set of marks. Equal blows are explored once."""
        if (known := self._blows.get(blow)) is None:
            rolled = self.explore(blow)
            _, common = sum_of([ending.share for ending in rolled])
            weights: dict[frozenset[str], dict[int, int]] = defaultdict(lambda: defaultdict(int))
            for (harm, marks), (ways, out_of), _ in rolled:
                weights[marks][pack(harm)] += ways * (common // out_of)
            known = self._blows[blow] = {
                marks: ((sum(each.values()), common), Distribution(dict(each))) for marks, each in weights.items()
            }
        return known

    def merged(self, endings: Sequence[Ending[T]]) -> Sequence[Ending[T]]:
        for _, _, ledger in endings:
            self.spend(sum([_ANSWER * len(ledger) + _WEIGHT * harm.bulk for _, harm in ledger]))
        return merged(endings)

    def added(self, so_far: Distribution, harm: Distribution) -> Distribution:
        if so_far is UNHARMED:
            return harm
        if (so_far, harm) not in self._sums:
            self.spend(so_far.bulk * harm.bulk)
            self._sums[so_far, harm] = so_far + harm
        return self._sums[so_far, harm]

    def spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise TooMuchWorkError(Fault("there are too many dice here for exact odds; it can still be rolled"))


class _Run(Table):
    def __init__(self, search: Search, path: _Path, waiting: list[_Path]) -> None:
        self._answers, self.share, self.ledger = path
        self._search = search
        self._waiting = waiting
        self._asked = 0
        self.plays_on = search.plays_on

    def roll(self, roll: Roll, read: Callable[[int], T]) -> T:
        return self._answer(self._readings, roll, read)

    def aside(self, roll: Roll) -> int:
        return self._search.aside(self, roll)

    def choose(self, choice: Choice) -> str:
        return choice.default

    def tell(self, line: str) -> None:
        pass

    def wound(self, victim: Combatant[Sheet], blow: Callable[[Table], Blow]) -> Wound:
        return self._answer(self._wounds, victim, blow)

    def lower(self, victim: Combatant[Sheet], lowering: Lowering) -> bool:
        return self._answer(self._lowerings, victim, lowering)

    def health_once_lowered(self, victim: Combatant[Sheet]) -> frozenset[str] | None:
        return self._answer(self._healths_once_lowered, victim)

    def until_decided(self, rule: Callable[[Table], T | None]) -> T:
        return cast(T, self._answer(self._decisions, rule))

    def in_turn(self, rule: Callable[[Table, T, Item], T], state: T, items: Sequence[Item]) -> T:
        return self._answer(self._states, rule, state, items)

    def _answer(self, branches: Callable[[*Question], Iterable[Ending[T]]], *question: *Question) -> T:
        """The path's next answer. Its branches are worked out only at a new question."""
        if self._asked == len(self._answers):
            answers, (ways, out_of) = self._answers, self.share
            first, *others = [
                Ending((*answers, answer), (ways * part, out_of * whole), ledger)
                for answer, (part, whole), ledger in branches(*question)
            ]
            self._answers, self.share, self.ledger = first
            self._waiting += others
        self._asked += 1
        return cast(T, self._answers[self._asked - 1])

    def _readings(self, roll: Roll, read: Callable[[int], T]) -> list[Ending[T]]:
        return [Ending(reading, share, self.ledger) for reading, share in self._search.readings(roll.dice, read)]

    def _wounds(self, victim: Combatant[Sheet], blow: Callable[[Table], Blow]) -> Iterator[Ending[Wound]]:
        search = self._search
        for marks, ((ways, out_of), harm) in search.blows(blow).items():
            totals = search.added(taken(self.ledger, victim.name), harm)
            search.spend(_WEIGHT * totals.bulk)
            # One who is unhurt by the worst of it is unhurt by the rest.
            by_health = (
                totals.split(search.health_by_packed_harm(victim))
                if search.health(victim, worst(totals))
                else {frozenset[str](): (_CERTAIN, totals)}
            )
            for health, ((part, whole), these) in by_health.items():
                yield Ending(
                    Wound(marks, health), (ways * part, out_of * whole), entering(self.ledger, victim.name, these)
                )

    def _lowerings(self, victim: Combatant[Sheet], lowering: Lowering) -> Iterator[Ending[bool]]:
        track = victim.name, lowering.ability
        totals = self._search.added(taken(self.ledger, track), self._search.lost_to(victim, lowering))
        for at_zero, (share, these) in totals.split(lambda amount: amount >= lowering.score).items():
            yield Ending(at_zero, share, entering(self.ledger, track, UNHARMED if at_zero else these))

    def _healths_once_lowered(self, victim: Combatant[Sheet]) -> Iterator[Ending[frozenset[str] | None]]:
        if not (abilities := abilities_lowered(self.ledger, victim.name)):
            yield Ending(None, _CERTAIN, self.ledger)
            return
        cases = [Ending(victim, _CERTAIN, self.ledger)]
        for ability in abilities:
            cases = [each for case in cases for each in _by_vigour(case, ability)]
        for lowered, (ways, out_of), ledger in cases:
            harms = taken(ledger, victim.name)
            self._search.spend(_WEIGHT * harms.bulk)
            for health, ((part, whole), these) in harms.split(self._search.health_by_packed_harm(lowered)).items():
                yield Ending(health, (ways * part, out_of * whole), entering(ledger, victim.name, these))

    def _decisions(self, rule: Callable[[Table], Hashable]) -> list[Ending[Hashable]]:
        attempts = self._search.merged(self._search.explore(rule, ledger=self.ledger))
        decided, of_all = sum_of([attempt.share for attempt in attempts if attempt.result is not None])
        return [
            Ending(result, _reduced((ways * of_all, out_of * decided)), ledger)
            for result, (ways, out_of), ledger in attempts
            if result is not None
        ]

    def _states(self, rule: Callable[[Table, T, Item], T], state: T, items: Sequence[Item]) -> Sequence[Ending[T]]:
        def onward(before: Ending[T], item: Item) -> list[Ending[T]]:
            state, share, ledger = before
            return self._search.explore(lambda table: rule(table, state, item), _reduced(share), ledger)

        merge = self._search.merged
        states: Sequence[Ending[T]] = [Ending(state, _CERTAIN, self.ledger)]
        for item in items:
            states = merge([after for before in states for after in merge(onward(before, item))])
        return states


def _by_vigour(case: Ending[Combatant[Sheet]], ability: str) -> Iterator[Ending[Combatant[Sheet]]]:
    """The amounts lost of an ability, in groups that do the same to the victim. The least stands for each group."""
    victim, (ways, out_of), ledger = case
    track = victim.name, ability
    groups = taken(ledger, track).split(lambda amount: victim.lowering({ability: amount}).vigour)
    for (part, whole), these in groups.values():
        lowered = victim.lowering({ability: min(these.weights)})
        yield Ending(lowered, (ways * part, out_of * whole), entering(ledger, track, these))


def _reduced(share: Share) -> Share:
    common = gcd(*share)
    return share[0] // common, share[1] // common
