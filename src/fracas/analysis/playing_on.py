"""The worth of an opening: the chance of winning when the usual tactics follow it."""

from typing import NamedTuple

from fracas.analysis.runs import Script, Tally
from fracas.analysis.simulation import Sampling, interval
from fracas.analysis.solver import Solver
from fracas.analysis.standpoint import Standpoint
from fracas.analysis.tactician import Opening
from fracas.analysis.tactics import Briefing
from fracas.analysis.track import UnsolvableError
from fracas.analysis.ways import Way
from fracas.fight.state import State


class Worth(NamedTuple):
    chance: float
    interval: tuple[float, float] | None = None
    """None where it is solved."""


class PlayingOn:
    """Two alone have a duel. Where runs are needed, every opening gets the same dice, so that luck favours none."""

    def __init__(self, standpoint: Standpoint, sampling: Sampling) -> None:
        self._standpoint, self._sampling, self._state = standpoint, sampling, standpoint.bout()
        self._is_a_duel = _is_a_duel(self._state)
        self.briefing = Briefing(self._state, out_at_zero=self._is_a_duel)
        self._solver = Solver(self._state, self.briefing.tactics)
        self._solved: dict[Way | None, float | None] = {}

    def solved(self, way: Way | None) -> float | None:
        """With no way, the tactics open too."""
        if way not in self._solved:
            try:
                wins = self._solver.solve(self._opening(way) if way else None).wins if self._is_a_duel else {}
            except UnsolvableError:
                wins = {}
            self._solved[way] = wins.get(self._standpoint.name)
        return self._solved[way]

    def worth(self, way: Way) -> Worth:
        if self.solved(None) is not None and (chance := self.solved(way)) is not None:
            return Worth(chance)
        tally = sum(self._sampling.batches(Script.of(self._state, self.briefing.tactics), self._opening(way)), Tally())
        wins = tally.wins[self._standpoint.side]
        return Worth(wins / tally.runs, interval(wins, tally.runs))

    def _opening(self, way: Way) -> Opening:
        return Opening(way, self._standpoint.name, self._standpoint.target.name)


def _is_a_duel(state: State) -> bool:
    return len(state.members) == len({each.turn for each in state.members.values()}) == 2 and not any(
        each.combatant.has("disabled") for each in state.members.values()
    )
