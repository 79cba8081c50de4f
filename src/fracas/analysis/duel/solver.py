"""Carrying the chances of every pair of hit point totals through a duel's chain, a round at a time."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from fracas.analysis.duel.chain import Chain, Transition
from fracas.analysis.duel.hit_point_levels import Matrix, OtherKindError, UnsolvableError
from fracas.analysis.tactics.tactician import Opening, Tactician
from fracas.analysis.tactics.tactics import Tactics
from fracas.fight.state import State

MOST_ROUNDS = 5000
_NEGLIGIBLE = 1e-13
_MOST_MULTIPLICATIONS = 1e11
_FEWEST_ROUNDS_LEFT = 20
"""While a duel is more likely than not to go on, about so many pass before what is left is negligible."""


class Solution(NamedTuple):
    wins: dict[str, float]
    lengths: dict[int, float]


class Solver:
    def __init__(self, start: State, tactics: Tactics) -> None:
        self._start, self._tactician = start, Tactician(start, tactics)
        self._chains: dict[frozenset[str], Chain] = {}

    def solve(self, opening: Opening | None = None) -> Solution:
        """Each side is taken to suffer lethal damage, until a move shows that it is the other kind."""
        nonlethal = frozenset[str]()
        while True:
            try:
                if nonlethal not in self._chains:
                    self._chains[nonlethal] = Chain(self._start, self._tactician, nonlethal)
                self._chains[nonlethal].reset_limits()
                return _Flow(self._chains[nonlethal]).run(opening)
            except OtherKindError as other:
                if other.name in nonlethal:
                    raise
                nonlethal |= {other.name}


class _Flow:
    def __init__(self, chain: Chain) -> None:
        self._chain, self._names = chain, list(chain.tracks)
        self._wins, self._lengths = dict.fromkeys(self._names, 0.0), defaultdict[int, float](float)
        self._waiting = defaultdict[int, dict[int, Matrix]](dict)
        """By round and situation, the chance of each pair of levels."""
        self._work = self._work_before = 0
        self._repeats = 1
        """How often this round's work is likely to be done, so that a hopeless table is given up early."""

    def run(self, opening: Opening | None) -> Solution:
        tracks = self._chain.tracks.values()
        start = np.zeros([track.out for track in tracks])
        start[tuple(track.start for track in tracks)] = 1
        self._waiting[1][self._chain.start] = start
        for round in range(1, MOST_ROUNDS + 1):
            now = self._waiting[round]
            self._repeats = _FEWEST_ROUNDS_LEFT if sum(self._wins.values()) < 1 / 2 else 1
            self._work_before = self._work
            while now:
                situation = next(iter(now))
                chances, actor = now.pop(situation), self._chain.actor(situation)
                for move in self._chain.moves(situation, opening):
                    self._follow(move, chances, round, actor)
                opening = opening if actor is None else None
            del self._waiting[round]
            if sum(each.sum() for later in self._waiting.values() for each in later.values()) < _NEGLIGIBLE:
                break
        return Solution(self._wins, {round: chance for round, chance in self._lengths.items() if chance})

    def _follow(self, move: Transition, chances: Matrix, round: int, actor: str | None) -> None:
        (rows, columns), (first, second) = chances.shape, move.matrices
        after, round = chances * move.chance, round + move.rounds
        if first is not None:
            after = self._product(first.T, after)
        if second is not None:
            after = self._product(after, second)
        if after.shape != chances.shape:
            # Where both are out, the actor's foe fell first: an actor who is out deals no more.
            first_acts = actor == self._names[0]
            second_out = float(after[: None if first_acts else rows, columns:].sum())
            first_out = float(after[rows:, : columns if first_acts else None].sum())
            self._wins[self._names[0]] += second_out
            self._wins[self._names[1]] += first_out
            self._lengths[round] += first_out + second_out
            after = after[:rows, :columns]
        if move.to is not None:
            then = self._waiting[round]
            then[move.to] = then[move.to] + after if move.to in then else after

    def _product(self, left: Matrix, right: Matrix) -> Matrix:
        self._work += left.size * right.shape[1]
        if self._work_before + self._repeats * (self._work - self._work_before) > _MOST_MULTIPLICATIONS:
            raise UnsolvableError("the table of hit points is too large for so long a duel")
        return left @ right
