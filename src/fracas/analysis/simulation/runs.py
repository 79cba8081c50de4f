"""Playing a fight out to its end, a batch of runs at a time. A batch is plain data, so any process can take it."""

import json
import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import NamedTuple

from fracas.analysis import setup
from fracas.analysis.tactics.tactician import Opening, Tactician
from fracas.analysis.tactics.tactics import Tactics
from fracas.engine.rolling.rolling_table import RollingTable
from fracas.engine.scene import Combatant, Harm, Sheet
from fracas.engine.table import Choice, Roll, T, Table
from fracas.fight.save.codec import Codec
from fracas.fight.state import State
from fracas.fight.transaction import Transaction
from fracas.fight.turns import order

MOST_ROUNDS = 200


class SimulationSetup(NamedTuple):
    """All that the runs of one simulation share."""

    state: str
    tactics: Tactics

    @classmethod
    def of(cls, state: State, tactics: Tactics) -> "SimulationSetup":
        return cls(json.dumps(Codec().written(state)), tactics)


@dataclass
class Tally:
    runs: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """Of those that were won."""
    down: Counter[str] = field(default_factory=Counter)
    dead: Counter[str] = field(default_factory=Counter)
    losses: Counter[str] = field(default_factory=Counter)
    """By side, the runs in which anyone died."""
    all_down: int = 0

    def count(self, start: State, end: State) -> None:
        self.runs += 1
        if len(standing := end.sides_standing) == 1:
            self.wins[standing[0]] += 1
            self.lengths[end.round - start.round + 1] += 1
        self.all_down += not standing
        died = (each for name, each in end.members.items() if each.dead and not start.members[name].dead)
        self.losses.update({each.side for each in died})
        for name, member in end.members.items():
            self.down[name] += member.down
            self.dead[name] += member.dead

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(ours + theirs for ours, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))


def play(simulation: SimulationSetup, opening: Opening | None, seed: int, runs: range) -> Tally:
    """Each run has dice of its own, so it comes out the same whoever plays it, and after whatever else."""
    start, tactician = _loaded(simulation, threading.get_ident())
    tally = Tally()
    for run in runs:
        table = QuietTable(Random(f"{seed}/{run}").random, simulation.tactics.out_at_zero)
        transaction = Transaction(start.copy(), table, table.dealt, table.lowered)
        _play_out(transaction, tactician, opening)
        tally.count(start, transaction.state)
    return tally


@lru_cache(maxsize=2)
def _loaded(simulation: SimulationSetup, _thread: int) -> tuple[State, Tactician]:
    state = Codec().read(json.loads(simulation.state))
    return state, Tactician(state, simulation.tactics)


def _play_out(transaction: Transaction, tactician: Tactician, opening: Opening | None) -> None:
    state, last_round = transaction.state, transaction.state.round + MOST_ROUNDS
    if state.turn is None:
        setup.begin(transaction)
    if opening:
        tactician.open_with(transaction, opening)
    while state.round < last_round:
        for member in state.acting:
            while tactician.act(transaction, member.name):
                pass
        if len(state.sides_standing) < 2:
            return
        order.next_turn(transaction, {})


class QuietTable(RollingTable):
    """It asks nobody, and keeps no account."""

    remembers = False
    during = Table.during

    def __init__(self, random: Callable[[], float], out_at_zero: bool) -> None:
        self._random, self._out_at_zero = random, out_at_zero
        self.dealt, self.lowered = {}, {}

    def roll(self, roll: Roll, read: Callable[[int], T]) -> T:
        random, rolled = self._random, roll.dice.flat
        for count, sides in roll.dice.groups:
            for _ in range(count):
                rolled += int(random() * sides) + 1
        return read(rolled)

    def choose(self, choice: Choice) -> str:
        return choice.default

    def tell(self, line: str) -> None:
        pass

    def health(self, victim: Combatant[Sheet], harm: Harm) -> frozenset[str]:
        return setup.health_in_a_duel(victim, harm) if self._out_at_zero else victim.health_with(harm)
