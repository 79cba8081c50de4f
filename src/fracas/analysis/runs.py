"""Playing a fight out to its end, a batch of runs at a time. A batch is plain data, so any process can take it."""

import json
import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import NamedTuple

from fracas.analysis import bout
from fracas.analysis.tactician import Opening, Tactician
from fracas.analysis.tactics import Tactics
from fracas.engine.rolling import RollingTable
from fracas.engine.scene import Harm, Sheet
from fracas.engine.table import Choice, Roll, T, Table
from fracas.fight import order
from fracas.fight.codec import Codec
from fracas.fight.sitting import Sitting
from fracas.fight.state import State

MOST_ROUNDS = 200


class Script(NamedTuple):
    """All that the runs of one simulation share."""

    state: str
    tactics: Tactics

    @classmethod
    def of(cls, state: State, tactics: Tactics) -> "Script":
        return cls(json.dumps(Codec().written(state)), tactics)


@dataclass
class Tally:
    runs: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """Of those that were won."""
    down: Counter[str] = field(default_factory=Counter)
    dead: Counter[str] = field(default_factory=Counter)

    def count(self, end: State, rounds: int) -> None:
        self.runs += 1
        if len(standing := end.sides_standing) == 1:
            self.wins[standing[0]] += 1
            self.lengths[rounds] += 1
        for name, member in end.members.items():
            self.down[name] += member.down
            self.dead[name] += member.combatant.has("dead")

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(ours + theirs for ours, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))


def play(script: Script, opening: Opening | None, seed: int, runs: range) -> Tally:
    """Each run has dice of its own, so it comes out the same whoever plays it, and after whatever else."""
    start, tactician = _cast(script, threading.get_ident())
    tally = Tally()
    for run in runs:
        table = QuietTable(Random(f"{seed}/{run}").random, script.tactics.out_at_zero)
        sitting = Sitting(start.copy(), table, table.dealt)
        _play_out(sitting, tactician, opening)
        tally.count(sitting.state, sitting.state.round - start.round + 1)
    return tally


@lru_cache(maxsize=2)
def _cast(script: Script, _thread: int) -> tuple[State, Tactician]:
    state = Codec().read(json.loads(script.state))
    return state, Tactician(state, script.tactics)


def _play_out(sitting: Sitting, tactician: Tactician, opening: Opening | None) -> None:
    state, last_round = sitting.state, sitting.state.round + MOST_ROUNDS
    if state.turn is None:
        bout.begin(sitting)
    if opening:
        tactician.open_with(sitting, opening)
    while state.round < last_round:
        for member in state.acting:
            while tactician.act(sitting, member.name):
                pass
        if len(state.sides_standing) < 2:
            return
        order.next_turn(sitting, {})


class QuietTable(RollingTable):
    """It asks nobody, and keeps no account."""

    remembers = False
    during = Table.during

    def __init__(self, random: Callable[[], float], out_at_zero: bool) -> None:
        self._random, self._out_at_zero = random, out_at_zero
        self.dealt = {}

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

    def health(self, sheet: Sheet, harm: Harm) -> frozenset[str]:
        return bout.health_in_a_duel(sheet, harm) if self._out_at_zero else sheet.health(harm)
