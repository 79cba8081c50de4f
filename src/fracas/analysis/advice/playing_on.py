"""The worth of an opening: the chance of winning when the usual tactics follow it."""

from typing import NamedTuple

from fracas.analysis.advice.context import AdviceContext
from fracas.analysis.candidate import Candidate
from fracas.analysis.duel.hit_point_levels import UnsolvableError
from fracas.analysis.duel.solver import Solver
from fracas.analysis.forecast import interval
from fracas.analysis.simulation.runs import SimulationSetup, Tally
from fracas.analysis.simulation.simulation import Sampling
from fracas.analysis.tactics.tactician import Opening
from fracas.analysis.tactics.tactics import TacticsPlanner
from fracas.fight.state import State


class Worth(NamedTuple):
    chance: float
    interval: tuple[float, float] | None = None
    """None where it is solved."""


class PlayingOn:
    """Two alone have a duel. Where runs are needed, every opening gets the same dice, so that luck favours none."""

    def __init__(self, context: AdviceContext, sampling: Sampling) -> None:
        self._context, self._sampling, self._state = context, sampling, context.setup()
        self._is_a_duel = _is_a_duel(self._state)
        self.planner = TacticsPlanner(self._state, out_at_zero=self._is_a_duel)
        self._solver = Solver(self._state, self.planner.tactics)
        self._solved: dict[Candidate | None, float | None] = {}

    def solved(self, candidate: Candidate | None) -> float | None:
        """With no way, the tactics open too."""
        if candidate not in self._solved:
            try:
                wins = (
                    self._solver.solve(self._opening(candidate) if candidate else None).wins if self._is_a_duel else {}
                )
            except UnsolvableError:
                wins = {}
            self._solved[candidate] = wins.get(self._context.name)
        return self._solved[candidate]

    def worth(self, candidate: Candidate) -> Worth:
        if self.solved(None) is not None and (chance := self.solved(candidate)) is not None:
            return Worth(chance)
        tally = sum(
            self._sampling.batches(SimulationSetup.of(self._state, self.planner.tactics), self._opening(candidate)),
            Tally(),
        )
        wins = tally.wins[self._context.side]
        return Worth(wins / tally.runs, interval(wins, tally.runs))

    def _opening(self, candidate: Candidate) -> Opening:
        return Opening(candidate, self._context.name, self._context.target.name)


def _is_a_duel(state: State) -> bool:
    return len(state.members) == len({each.turn for each in state.members.values()}) == 2 and not any(
        each.combatant.has("disabled") for each in state.members.values()
    )
