"""The table that gives a rule every possible answer, and so finds its exact odds.

A rule is run once for each path of answers. At a question that no earlier run has reached, the run takes the
first answer and leaves the others for later runs. Damage does not fork a path: it is carried along as a
distribution (`ledger.py`), and the path forks only where the victim's health differs. Damage to an
ability is carried in the same way, and forks it only where the score reaches 0.

Rules never see those amounts, so a rule asks the same questions whatever the ledger holds. In a routine, the
questions are remembered as a tree, and the rule is run again only for answers that it has not been given before.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Sized
from fractions import Fraction
from functools import cache
from math import gcd, lcm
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
    parting,
    taken,
    unpack,
    worst,
)
from fracas.engine.scene import Combatant, Harm, Scene, Sheet
from fracas.engine.scores import Vigour
from fracas.engine.table import A, B, Blow, Choice, Item, Lowering, Roll, T, Table, Wound
from fracas.engine.traits.flags import Is
from fracas.errors import Fault, InputError

MOST_WORK = 30_000_000
"""In multiplications of one weight by another. Everything else that takes time is counted in those."""
_RUN, _STEP, _ANSWER, _WEIGHT = 1000, 100, 50, 6

_CERTAIN = (1, 1)

Question = TypeVarTuple("Question")

_Branch = tuple[T, Share, Ledger]
"""An answer to a question. It is laid out as an `Ending` is, and is cheaper to make."""

_ByMarks = dict[frozenset[str], tuple[Share, Distribution]]


class TooMuchWorkError(InputError):
    pass


class _LinkNeededError(Exception):
    """A rule has come back to one who had fallen, after its damage was parted from that of the others."""


class _Node:
    """Where a rule stands after some answers: at a question, at its end, or where it has not been run yet."""

    __slots__ = ("answers", "branches", "is_known", "onward", "result")

    def __init__(self, answers: tuple[Any, ...] = ()) -> None:
        self.answers, self.is_known = answers, False
        self.branches: Callable[[Ledger], Iterable[_Branch[Any]]] | None = None
        self.result: Any = None
        self.onward: dict[Hashable, _Node] = {}

    def paths(self, share: Share, ledger: Ledger) -> list["_Path"]:
        assert self.branches is not None
        (ways, out_of), found = share, []
        for answer, (part, whole), after in self.branches(ledger):
            if (node := self.onward.get(answer)) is None:
                node = self.onward[answer] = _Node((*self.answers, answer))
            found.append((node, (ways * part, out_of * whole), after))
        return found


_Path = tuple[_Node, Share, Ledger]


def endings(rule: Callable[[Table], T], most_work: int = MOST_WORK) -> Sequence[Ending[T]]:
    """Every way that a rule can end when everyone makes the default choice. The chances sum to 1.

    Each track's amounts are exact beside the result, but those of two who have fallen may not be linked.
    """
    try:
        return Search(most_work, parts_the_fallen=True).endings(rule)
    except _LinkNeededError:
        return Search(most_work).endings(rule)


def chance_of(rule: Callable[[Table], bool]) -> Fraction:
    return Fraction(*sum_of([ending.share for ending in Search().explore(rule) if ending.result] or [(0, 1)]))


class Search:
    """What all the runs for one set of odds share."""

    plays_on = False

    def __init__(self, most_work: int = MOST_WORK, *, parts_the_fallen: bool = False) -> None:
        self._work_left, self._parts_the_fallen = most_work, parts_the_fallen
        self._parted: set[str] = set()
        self._readings: dict[Hashable, list[Any]] = {}
        self._outcomes: dict[Hashable, list[Any]] = {}
        self._healths: dict[object, Callable[[int], frozenset[str]]] = {}
        self._vigours: dict[object, Callable[[int], Vigour]] = {}
        self._blows: dict[Hashable, _ByMarks] = {}
        self._sums: dict[tuple[Distribution, Distribution], Distribution] = {}
        self._losses: dict[Hashable, dict[bool, tuple[Share, Distribution]]] = {}

    def endings(self, rule: Callable[[Table], T]) -> Sequence[Ending[T]]:
        return self.merged(self.explore(rule))

    def explore(
        self,
        rule: Callable[[Table], T],
        share: Share = _CERTAIN,
        ledger: Ledger = frozenset(),
        tree: _Node | None = None,
    ) -> list[Ending[T]]:
        """`tree` is what is known of this rule from exploring it with other ledgers."""
        found = []
        waiting: list[_Path] = [(tree or _Node(), share, ledger)]
        while waiting:
            node, share, ledger = path = waiting.pop()
            if not node.is_known:
                self.spend(_RUN + _ANSWER * len(node.answers))
                found.append(_Run(self, path, waiting).to_the_end(rule))
            elif node.branches:
                self.spend(_STEP)
                waiting += node.paths(share, ledger)
            else:
                found.append(Ending(node.result, share, ledger))
        return found

    def health(self, victim: Combatant[Sheet], vigour: Vigour, more: Harm) -> frozenset[str]:
        return victim.health_with(victim.harm.plus(more), vigour)

    def health_by_packed_harm(self, victim: Combatant[Sheet]) -> Callable[[int], frozenset[str]]:
        if victim not in self._healths:
            vigour = victim.vigour
            self._healths[victim] = cache(lambda packed: self.health(victim, vigour, unpack(packed)))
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
            sides = dice.sides
            self.spend(len(sides) * sum(sides) * (1 + len(sides) // 20))
            sums, weights = dice.distribution, dict[T, int]()
            for number, weight in sums.weights.items():
                reading = read(number)
                weights[reading] = weights.get(reading, 0) + weight
            known = [(reading, (weight, sums.total)) for reading, weight in weights.items()]
            if not isinstance(read, FunctionType):
                self._readings[dice, read] = known
        return known

    def weighed(self, rule: Callable[[Table], T]) -> tuple[dict[T, int], int]:
        """For a rule that only rolls dice: the ways that it can give each result, and out of how many."""
        rolled = self.explore(rule)
        common = lcm(*[out_of for _, (_, out_of), _ in rolled])
        weights: dict[T, int] = defaultdict(int)
        for result, (ways, out_of), _ in rolled:
            weights[result] += ways * (common // out_of)
        return weights, common

    def blows(self, blow: Callable[[Table], Blow]) -> _ByMarks:
        """A blow's packed harm, for each set of marks. Equal blows are explored once."""
        if (known := self._blows.get(blow)) is None:
            rolled, common = self.weighed(blow)
            weights: dict[frozenset[str], dict[int, int]] = defaultdict(dict)
            for (harm, marks), ways in rolled.items():
                weights[marks][pack(harm)] = ways
            known = self._blows[blow] = {
                marks: ((sum(each.values()), common), Distribution(each)) for marks, each in weights.items()
            }
        return known

    def merged(self, endings: Sequence[Ending[T]]) -> Sequence[Ending[T]]:
        self.spend(sum([_ANSWER * len(ledger) + _WEIGHT * harm.bulk for _, _, ledger in endings for _, harm in ledger]))
        return merged(endings) if len(endings) > 1 else endings

    def merged_scenes(self, endings: Sequence[Ending[T]]) -> Sequence[Ending[T]]:
        """Nothing more befalls those who are down, as a rule, so each one's damage can be summed up by itself."""
        if self._parts_the_fallen and any(len(ending.ledger) > 1 for ending in endings):
            endings, parted = parting(endings, _fallen_in)
            self._parted |= parted
        return self.merged(endings)

    def forks(self, victim: Combatant[Sheet], groups: Sized) -> None:
        """To fork on what has been summed up by itself would get the others' damage wrong."""
        if len(groups) > 1 and victim.name in self._parted and Is.DOWN in victim.traits:
            raise _LinkNeededError

    def by_health(
        self, victim: Combatant[Sheet], harms: Distribution
    ) -> dict[frozenset[str], tuple[Share, Distribution]]:
        self.spend(_WEIGHT * harms.bulk)
        health = self.health_by_packed_harm(victim)
        # One whom the worst of it leaves as it is, is left so by the rest.
        if (as_it_is := health(0)) == health(pack(worst(harms))):
            return {as_it_is: (_CERTAIN, harms)}
        return harms.split(health)

    def by_score(
        self, victim: Combatant[Sheet], so_far: Distribution, lowering: Lowering
    ) -> dict[bool, tuple[Share, Distribution]]:
        """All that it has now lost of an ability, by whether that is the whole score."""
        key = so_far, lowering.roll.dice, lowering.score
        if (known := self._losses.get(key)) is None:
            totals = self.added(so_far, self.lost_to(victim, lowering))
            known = self._losses[key] = totals.split(lambda amount: amount >= lowering.score)
        return known

    def vigour_by_loss(self, victim: Combatant[Sheet], ability: str) -> Callable[[int], Vigour]:
        if (victim, ability) not in self._vigours:
            self._vigours[victim, ability] = cache(lambda amount: victim.lowering({ability: amount}).vigour)
        return self._vigours[victim, ability]

    def outcomes(self, rule: Callable[[Table], T]) -> list[tuple[T, Share]]:
        if (known := self._outcomes.get(rule)) is None:
            weights, common = self.weighed(rule)
            known = self._outcomes[rule] = [(result, _reduced((ways, common))) for result, ways in weights.items()]
        return known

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
    """One playing of a rule. It repeats a path's answers, and then takes the first answer to each new question."""

    def __init__(self, search: Search, path: _Path, waiting: list[_Path]) -> None:
        self._node, self._share, self._ledger = path
        self._search = search
        self._waiting = waiting
        self._asked = 0
        self.plays_on = search.plays_on

    def to_the_end(self, rule: Callable[[Table], T]) -> Ending[T]:
        result = rule(self)
        self._node.is_known, self._node.result = True, result
        return Ending(result, self._share, self._ledger)

    def roll(self, roll: Roll, read: Callable[[int], T]) -> T:
        return self._answer(_readings, roll, read)

    def outcome(self, rule: Callable[[Table], T]) -> T:
        return self._answer(_outcomes, rule)

    def opposed(
        self, first: Callable[[Table], A], second: Callable[[Table, A], B], decide: Callable[[Table, A, B], T]
    ) -> T:
        return self._answer(_comparisons, self, first, second, decide)

    def aside(self, roll: Roll) -> int:
        return self._search.aside(self, roll)

    def choose(self, choice: Choice) -> str:
        return choice.default

    def tell(self, line: str) -> None:
        pass

    def wound(self, victim: Combatant[Sheet], blow: Callable[[Table], Blow]) -> Wound:
        return self._answer(_wounds, victim, blow)

    def lower(self, victim: Combatant[Sheet], lowering: Lowering) -> bool:
        return self._answer(_lowerings, victim, lowering)

    def health_once_lowered(self, victim: Combatant[Sheet]) -> frozenset[str] | None:
        return self._answer(_healths_once_lowered, victim)

    def until_decided(self, rule: Callable[[Table], T | None]) -> T:
        return cast(T, self._answer(_decisions, rule))

    def in_turn(self, rule: Callable[[Table, T, Item], T], state: T, items: Sequence[Item]) -> T:
        return self._answer(_states, rule, state, items)

    def _answer(self, branches: Callable[[Search, *Question, Ledger], Iterable[_Branch[T]]], *question: *Question) -> T:
        """The path's next answer. Its branches are worked out only at a new question."""
        node = self._node
        if self._asked == len(node.answers):
            search = self._search
            node.is_known, node.branches = True, lambda ledger: branches(search, *question, ledger)
            (self._node, self._share, self._ledger), *others = node.paths(self._share, self._ledger)
            self._waiting += others
        answer: T = self._node.answers[self._asked]
        self._asked += 1
        return answer


def _readings(search: Search, roll: Roll, read: Callable[[int], T], ledger: Ledger) -> list[_Branch[T]]:
    return [(reading, share, ledger) for reading, share in search.readings(roll.dice, read)]


def _outcomes(search: Search, rule: Callable[[Table], T], ledger: Ledger) -> list[_Branch[T]]:
    return [(result, share, ledger) for result, share in search.outcomes(rule)]


def _comparisons(
    search: Search,
    table: Table,
    first: Callable[[Table], A],
    second: Callable[[Table, A], B],
    decide: Callable[[Table, A, B], T],
    ledger: Ledger,
) -> list[Ending[T]]:
    ours, of_ours = search.weighed(first)
    theirs, of_theirs = search.weighed(lambda table: second(table, next(iter(ours))))
    search.spend(_STEP * len(ours) * len(theirs))
    weights: dict[T, int] = defaultdict(int)
    for own, ways in ours.items():
        for other, other_ways in theirs.items():
            weights[decide(table, own, other)] += ways * other_ways
    return [Ending(result, (ways, of_ours * of_theirs), ledger) for result, ways in weights.items()]


def _wounds(
    search: Search, victim: Combatant[Sheet], blow: Callable[[Table], Blow], ledger: Ledger
) -> Iterator[Ending[Wound]]:
    for marks, ((ways, out_of), harm) in search.blows(blow).items():
        by_health = search.by_health(victim, search.added(taken(ledger, victim.name), harm))
        search.forks(victim, by_health)
        for health, ((part, whole), these) in by_health.items():
            yield Ending(Wound(marks, health), (ways * part, out_of * whole), entering(ledger, victim.name, these))


def _lowerings(search: Search, victim: Combatant[Sheet], lowering: Lowering, ledger: Ledger) -> Iterator[Ending[bool]]:
    track = victim.name, lowering.ability
    by_score = search.by_score(victim, taken(ledger, track), lowering)
    search.forks(victim, by_score)
    for at_zero, (share, these) in by_score.items():
        yield Ending(at_zero, share, entering(ledger, track, UNHARMED if at_zero else these))


def _healths_once_lowered(
    search: Search, victim: Combatant[Sheet], ledger: Ledger
) -> list[Ending[frozenset[str] | None]]:
    if not (abilities := abilities_lowered(ledger, victim.name)):
        return [Ending(None, _CERTAIN, ledger)]
    cases = [Ending(victim, _CERTAIN, ledger)]
    for ability in abilities:
        cases = [each for case in cases for each in _by_vigour(search, case, ability)]
    found: list[Ending[frozenset[str] | None]] = [
        Ending(health, (ways * part, out_of * whole), entering(after, victim.name, these))
        for lowered, (ways, out_of), after in cases
        for health, ((part, whole), these) in search.by_health(lowered, taken(after, victim.name)).items()
    ]
    if len({each.result for each in found}) == 1:
        return [Ending(found[0].result, _CERTAIN, ledger)]
    search.forks(victim, found)
    return found


def _by_vigour(search: Search, case: Ending[Combatant[Sheet]], ability: str) -> Iterator[Ending[Combatant[Sheet]]]:
    """The amounts lost of an ability, in groups that do the same to the victim. The least stands for each group."""
    victim, (ways, out_of), ledger = case
    track, vigour = (victim.name, ability), search.vigour_by_loss(victim, ability)
    losses = taken(ledger, track)
    if vigour(0) == vigour(max(losses.weights)):
        yield case
        return
    for (part, whole), these in losses.split(vigour).values():
        lowered = victim.lowering({ability: min(these.weights)})
        yield Ending(lowered, (ways * part, out_of * whole), entering(ledger, track, these))


def _decisions(search: Search, rule: Callable[[Table], Hashable], ledger: Ledger) -> list[Ending[Hashable]]:
    attempts = search.merged(search.explore(rule, ledger=ledger))
    decided, of_all = sum_of([attempt.share for attempt in attempts if attempt.result is not None])
    return [
        Ending(result, _reduced((ways * of_all, out_of * decided)), ledger)
        for result, (ways, out_of), ledger in attempts
        if result is not None
    ]


def _states(
    search: Search, rule: Callable[[Table, T, Item], T], state: T, items: Sequence[Item], ledger: Ledger
) -> Sequence[Ending[T]]:
    def onward(before: Ending[T], item: Item, trees: Mapping[T, _Node] | None) -> Sequence[Ending[T]]:
        state, share, ledger = before
        tree = None if trees is None else trees[state]
        return search.merged(search.explore(lambda table: rule(table, state, item), _reduced(share), ledger, tree))

    states: Sequence[Ending[T]] = [Ending(state, _CERTAIN, ledger)]
    for item in items:
        trees: dict[T, _Node] | None = defaultdict(_Node) if len(states) > 1 else None
        states = search.merged_scenes([after for before in states for after in onward(before, item, trees)])
    return states


def _fallen_in(state: object) -> frozenset[str]:
    combatants = state.combatants if isinstance(state, Scene) else ()
    return frozenset(each.name for each in combatants if Is.DOWN in each.traits)


def _reduced(share: Share) -> Share:
    common = gcd(*share)
    return share[0] // common, share[1] // common
