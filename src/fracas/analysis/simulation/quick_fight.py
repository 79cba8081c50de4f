"""One fight, played to its end again and again. The fight's own code is run only for what has not been met before."""

from collections.abc import Collection
from functools import partial
from operator import attrgetter
from random import Random

from fracas.analysis import setup
from fracas.analysis.simulation.actions import Actions
from fracas.analysis.simulation.memory import Memory
from fracas.analysis.simulation.quiet_table import QuietTable
from fracas.analysis.simulation.snapshots import OthersNeededError, Snapshots, Step
from fracas.analysis.tactics.tactician import Opening, Tactician
from fracas.analysis.tactics.tactics import Tactics
from fracas.fight.state import State
from fracas.fight.transaction import Transaction
from fracas.fight.turns import order

MOST_ROUNDS = 200

_is_down = attrgetter("down")


class QuickFight:
    """A step is taken for each combatant by itself, and remembered, unless someone's state involves the others."""

    def __init__(self, start: State, tactics: Tactics) -> None:
        self.start, self._turns, self._tactician = start, start.game.turns(), Tactician(start, tactics)
        self._dice, self.memory = Random(), Memory()
        self._table = table = QuietTable(self._dice.random, tactics.out_at_zero)
        self._whole = Transaction(start.copy(), table, table.dealt, table.lowered)
        self._snapshots = Snapshots(start, table, self.memory)
        self._actions = Actions(self._tactician, table, self._snapshots, self.memory, lambda: self._resumed().state)
        self._first = {name: self._snapshots.of(each, start.round) for name, each in self._whole.state.members.items()}
        self._first_initiative = {name: each.initiative for name, each in start.members.items()}
        self._always_together = False
        """A rule has looked at someone else with no warning, as an aura may."""

    def play(self, seed: str, opening: Opening | None) -> State:
        """The fight at its end. That is good until the next run."""
        self._table.dealt.clear()
        self._table.lowered.clear()
        self._dice.seed(seed)
        self._members, self._initiative = dict(self._first), self._first_initiative
        self._round, self._turn, self._rounds = self._turns.like(self.start.round), self.start.turn, 1
        self._take_stock()
        try:
            self._play_out(opening)
        except OthersNeededError:
            self._always_together = True
            return self.play(seed, opening)
        end = self._resumed().state
        end.round = self.start.round + self._rounds - 1
        return end

    def _play_out(self, opening: Opening | None) -> None:
        if self._turn is None:
            self._with_initiative(setup.begin)
        if opening:
            self._together(partial(self._tactician.open_with, opening=opening))
        if self._acting_ends_it():
            return
        self._step(order.end_the_turn, self._sharing[self._turn])
        while self._rounds <= MOST_ROUNDS:
            for turn, names in self._sharing.items():
                if self._ends_in(turn, names):
                    return
            if all(map(_is_down, self._members.values())):
                return
            self._next_round()

    def _ends_in(self, turn: str | None, names: list[str]) -> bool:
        """Play their turn, unless it is over for this round. Says whether that ends the fight."""
        for name in names:
            if self._members[name].is_waiting:
                break
        else:
            return False
        self._turn = turn
        self._step(_start_the_turn, names)
        for name in names:
            if (each := self._members[name]).is_waiting and not each.down:
                if self._acting_ends_it():
                    return True
                break
        self._step(order.end_the_turn, names)
        return False

    def _acting_ends_it(self) -> bool:
        for name in self._sharing[self._turn]:
            while self._act(name):
                pass
        return len({each.side for each in self._members.values() if not each.down}) < 2

    def _act(self, name: str) -> bool:
        if self._always_together:
            return self._together(partial(self._tactician.act, name=name))
        members = self._members
        if not (parts := self._actions.take(members[name], members)):
            return False
        for part in parts:
            self._involved |= members[part.name].involves_others
        if self._involved:
            names = [part.name for part in parts]
            if any(each.is_tied_up_with(names) for each in members.values()):
                self._together(Transaction.settle)
        return True

    def _next_round(self) -> None:
        if self._involved:
            self._together(order.start_the_next_round)
        else:
            self._step(order.start_the_next_round, self._members)
            self._round, self._turn, self._rounds = self._turns.like(self._round + 1), None, self._rounds + 1
        if self._turns.anew_each_round and not self.start.in_order:
            self._with_initiative(lambda transaction: order.roll_initiative(transaction, list(self._members), {}))

    def _with_initiative(self, step: Step) -> None:
        """Snapshots leave it out, or there would be one for each count."""

        def with_the_counts(transaction: Transaction) -> None:
            for name, initiative in self._initiative.items():
                transaction.state.change(name, initiative=initiative)
            step(transaction)
            self._initiative = {name: each.initiative for name, each in transaction.state.members.items()}

        self._together(with_the_counts)

    def _step(self, step: Step, names: Collection[str]) -> None:
        members = self._members
        if self._involved and (
            self._always_together or any(each.has_a_part_in(self._turn, names) for each in members.values())
        ):
            self._together(step)
            return
        for name in names:
            before = members[name]
            if (known := before.steps.get(step)) is None:
                known = before.steps[step] = self._snapshots.after(before, step, before.turn)
            members[name] = after = known(self._table)
            self._involved |= after.involves_others

    def _together(self, step: Step) -> bool:
        """Played on the whole fight, and not remembered."""
        result, state = step(self._resumed()), self._whole.state
        same = self._members if state.round == self._round else {}
        self._members = {
            name: same[name] if same and each is same[name].member else self._snapshots.of(each, state.round)
            for name, each in state.members.items()
        }
        self._rounds += state.round - self._round
        self._round, self._turn = self._turns.like(state.round), state.turn
        self._take_stock()
        return bool(result)

    def _resumed(self) -> Transaction:
        self._whole.resume({name: each.member for name, each in self._members.items()}, self._round, self._turn)
        return self._whole

    def _take_stock(self) -> None:
        self._involved = self._always_together
        """Whether anyone's state may involve the others."""
        self._sharing: dict[str | None, list[str]] = {}
        for name, each in self._members.items():
            self._sharing.setdefault(each.turn, []).append(name)
            self._involved |= each.involves_others


def _start_the_turn(transaction: Transaction) -> None:
    assert transaction.state.turn is not None
    order.start_the_turn(transaction, transaction.state.turn)
