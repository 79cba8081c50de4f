"""What is best to do?"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import asdict, dataclass
from itertools import count
from typing import Any, TypeVar

from fracas.analysis import bout, standpoint
from fracas.analysis.goals import DAMAGE, WIN, Goal, goal_named
from fracas.analysis.playing_on import PlayingOn, Worth
from fracas.analysis.repertory import Repertory, Score
from fracas.analysis.simulation import Sampling
from fracas.analysis.standpoint import Standpoint
from fracas.analysis.ways import Prospects, Way, has_dropped
from fracas.api.answer import Verdict
from fracas.api.packs import PacksGiven, Source
from fracas.api.repertoire import attacks, check_each_suits_some
from fracas.api.request import Given, Request, Who
from fracas.errors import Fault, InputError
from fracas.fight.commands import as_typed
from fracas.fight.fight import Fight, state_of
from fracas.reading import names

T = TypeVar("T")
Progress = Callable[[int, int], object]

_WORTH_TUNING = 4
"""How many of the best openings of a solved duel have their options tried."""


@dataclass(frozen=True, kw_only=True)
class Suggestion:
    maneuver: str
    name: str
    options: Mapping[str, str]
    verdict: Verdict
    reasons: tuple[str, ...]
    """What the GM must agree to."""
    score: float
    """The goal's measure: mean damage, or a chance."""
    interval: tuple[float, float] | None
    """Of 95% confidence, for a score that was simulated."""
    success: float
    damage: float
    inflicts: Mapping[str, float]
    """The chance of each condition that the target may gain."""
    damage_taken: float
    """The mean, to the actor, within this action."""
    actor_drops: float
    risks: Mapping[str, float]
    """The chance of each condition that the actor may gain, other than those that it wants."""
    spends: Mapping[str, float]
    """The mean of each resource, such as stamina."""
    rules: str
    """The game's id."""
    assumptions: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Advice:
    actor: str
    target: str
    goal: str
    measure: str
    """What a score is, in words."""
    suggestions: tuple[Suggestion, ...]
    """Each way that was weighed, the best first."""
    passed_over: Mapping[str, str]
    """By maneuver, why no way to do it was weighed."""
    runs: int | None
    """For each score that was simulated."""
    seed: int | None
    tactics: tuple[str, ...]
    left_out: tuple[str, ...]
    notes: tuple[str, ...]
    assumptions: tuple[str, ...]
    not_applied: Mapping[str, tuple[str, ...]]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def advise(
    actor: Who,
    target: Who,
    /,
    *,
    goal: str = DAMAGE,
    fight: Fight | Source | None = None,
    rulings: Given | None = None,
    packs: PacksGiven = None,
    runs: int = 400,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    options: Given | None = None,
    **more_options: object,
) -> Advice:
    """Rank what the actor may do. The goal is `damage`, `drop`, `alive`, `win` or a condition.

    With a `fight`, the two are combatants in it. Options are circumstances, or choices that are not to be varied.
    `runs`, `seed` and `executor` are for `win`, and `progress` is then told how many steps are done, of how many.
    """
    given, sampling = {**(options or {}), **more_options}, Sampling.of(runs, seed, executor)
    if fight is None:
        request = Request.of((actor, target), given, rulings, packs)
        where = standpoint.between(request)
    elif isinstance(actor, str) and isinstance(target, str):
        state = state_of(fight)
        where = standpoint.within(state, actor, target, as_typed(rulings))
        both = [state.members[name].creature for name in (where.name, where.target.name)]
        request = Request.of(both, given, {**state.rulings, **as_typed(rulings)}, state.packs)
    else:
        raise InputError(Fault("in a fight, the actor and the target are names of combatants"))
    check_each_suits_some(request)
    request.faults.raise_any()
    routines = attacks(where.actor, rulings=request.rulings_typed, packs=request.packs).routines
    fixed = as_typed(request.options if fight is None else given)
    repertory = Repertory(where.hear, where.actor.weapons, routines, fixed, where.rulebook.game.lore.weighed_only_with)
    aim = goal_named(goal, where.rulebook)
    if aim.is_met(where.target):
        raise InputError(
            Fault(f"{where.target.name} is {names.listed(sorted(where.target.state))} already", field="goal")
        )
    return _Adviser(where, repertory, aim, sampling).advice(progress or (lambda _done, _of: None))


class _Adviser:
    def __init__(self, where: Standpoint, repertory: Repertory, goal: Goal, sampling: Sampling) -> None:
        self._where, self._repertory, self._goal, self._sampling = where, repertory, goal, sampling
        self._maneuvers = {
            id: each for id, each in where.rulebook.maneuvers.items() if id != "effect" and 1 in each.targets
        }
        self._playing_on = PlayingOn(where, sampling) if goal.name == WIN else None

    def advice(self, progress: Progress) -> Advice:
        where, allowed, playing_on = self._where, self._repertory.allowed, self._playing_on
        plain = [ways for each in self._maneuvers.values() if (ways := self._repertory.plain_ways(each))]
        notes = (*where.notes, *self._repertory.unusable_options())
        worths = self._openings(playing_on, plain, progress) if playing_on else self._scores(plain)
        suggestions = sorted((_suggestion(way, allowed[way], worth) for way, worth in worths.items()), key=_rank)
        answers = {way: allowed[way].hearing.answer() for way in worths}
        useful = [answers[way] for way, worth in worths.items() if worth.chance]
        sampled = any(worth.interval for worth in worths.values())
        weighed = {way.maneuver for way in worths}
        unweighed = {id: self._repertory.passed_over.get(id, "") for id in self._maneuvers if id not in weighed}
        commonest = Counter(self._repertory.passed_over.values()).most_common(1)
        return Advice(
            actor=where.name,
            target=where.target.name,
            goal=self._goal.name,
            measure=self._goal.measure.format(target=where.target.name, side=where.side),
            suggestions=tuple(suggestions),
            passed_over={id: why or "It would gain nothing." for id, why in unweighed.items()},
            runs=self._sampling.runs if sampled else None,
            seed=self._sampling.seed if sampled else None,
            tactics=playing_on.briefing.sentences if playing_on else (),
            left_out=bout.LEFT_OUT if playing_on else (),
            notes=notes + tuple(reason for reason, _ in commonest if not plain),
            assumptions=tuple(dict.fromkeys(line for answer in useful for line in answer["assumptions"])),
            not_applied={name: items for answer in answers.values() for name, items in answer["not_applied"].items()},
        )

    def _scores(self, plain: Sequence[Sequence[Way]]) -> dict[Way, Worth]:
        for ways in plain:
            self._improve(max(ways, key=self._score), self._score)
        return {way: Worth(self._score(way)) for way in self._repertory.allowed}

    def _openings(self, playing_on: PlayingOn, plain: Sequence[Sequence[Way]], progress: Progress) -> dict[Way, Worth]:
        """Runs are dear, so only one way to do each maneuver gets them."""
        allowed, solvable = self._repertory.allowed, playing_on.solved(None) is not None
        plain = [ways for ways in plain if not allowed[ways[0]].gains_nothing]
        done = count(1)

        def score(way: Way) -> float:
            return (playing_on.solved(way) or 0.0) if solvable else self._score(way)

        def counted(items: Iterable[T]) -> Iterator[T]:
            for item in items:
                yield item
                progress(next(done), 3 * len(plain))

        progress(0, 3 * len(plain))
        leaders = sorted((max(ways, key=score) for ways in counted(plain)), key=score, reverse=True)
        for rank, way in counted(enumerate(leaders)):
            if rank < _WORTH_TUNING or not solvable:
                self._improve(way, score)
        worths: dict[Way, Worth] = {}
        for leader in counted(leaders):
            ways = [way for way in allowed if way.maneuver == leader.maneuver]
            exact = [way for way in ways if solvable and playing_on.solved(way) is not None]
            worths |= {way: playing_on.worth(way) for way in exact or [max(ways, key=self._score)]}
        return worths

    def _improve(self, way: Way, score: Score) -> None:
        self._repertory.improve(way, self._maneuvers[way.maneuver], score)

    def _score(self, way: Way) -> float:
        return float(self._goal.score(self._repertory.allowed[way]))


def _suggestion(way: Way, prospects: Prospects, worth: Worth) -> Suggestion:
    hearing, actor, target = prospects.hearing, prospects.actor, prospects.target
    boons = hearing.request.rulebook.game.lore.boons
    return Suggestion(
        maneuver=way.maneuver,
        name=hearing.maneuver.name,
        options=dict(way.options),
        verdict=hearing.verdict,
        reasons=hearing.reasons,
        score=worth.chance,
        interval=worth.interval,
        success=float(prospects.success),
        damage=float(prospects.damage_to(target)),
        inflicts=prospects.gained_by(target),
        damage_taken=float(prospects.damage_to(actor)),
        actor_drops=float(prospects.chance_that(actor, has_dropped)),
        risks={name: chance for name, chance in prospects.gained_by(actor).items() if name not in boons},
        spends=prospects.spent_by(actor),
        rules=hearing.request.rulebook.game.id,
        assumptions=hearing.answer()["assumptions"],
    )


def _rank(suggestion: Suggestion) -> tuple[float, ...]:
    """Of two that serve the goal alike, the safer comes first, and then the more damaging."""
    return -round(suggestion.score, 12), suggestion.damage_taken, -suggestion.damage, len(suggestion.options)
