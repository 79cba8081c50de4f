"""Each way that a combatant has stood in a simulation, and what became of it from there.

Most steps of a fight concern one combatant: its turn starts, it takes damage, a round begins for it. Such a step is
played by the fight's own code, in a fight that holds nobody else, and is then remembered for that snapshot.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import cached_property
from typing import Any, NoReturn, cast

from fracas.analysis.simulation.memory import Memory, Rule
from fracas.analysis.simulation.quiet_table import BorrowingTable, QuietTable
from fracas.engine.attempt import Attempt
from fracas.engine.scene import Ailment, Deadline, Duration, Harm, Scene
from fracas.engine.settings import NO_SETTINGS, Settings
from fracas.engine.table import Table
from fracas.engine.traits.trait import On
from fracas.fight.state import NEVER, Member, State
from fracas.fight.transaction import Transaction

Step = Callable[[Transaction], object]

_NODES_IN_A_SNAPSHOT = 2


class OthersNeededError(Exception):
    """A rule has looked at someone who was left out."""


class Snapshot:
    """A member in a round. There is one for each value, so they are compared by identity, which is quick."""

    def __init__(self, member: Member, round: int, snapshots: "Snapshots") -> None:
        self.member, self.round, self._snapshots = member, round, snapshots
        self.combatant, self.side, self.turn = member.combatant, member.side, member.turn
        self.name, self.down, self.dead = member.name, member.down, member.dead
        self.is_waiting = member.done < round
        timed: list[Duration | Ailment] = [*self.combatant.durations, *self.combatant.ailments]
        self._due_in = {each.ends.turn for each in timed if each.ends and each.ends.round <= round}
        if self.turn in snapshots.turns_of_one:
            self._due_in.discard(self.turn)
        self._watches_its_foes = On.FOES_TURN_START in self.combatant.traits.triggers
        self._tied_to = {tie.foe for tie in self.combatant.ties if tie.foe}
        self.involves_others = bool(self._due_in or self._watches_its_foes or self._tied_to)
        self.steps: dict[Step, Rule[Snapshot]] = {}
        """Those of its own turn, and the passing of a round."""

    def has_a_part_in(self, turn: str | None, names: Collection[str]) -> bool:
        """Whether the start or the end of their turn cannot be played without it."""
        return self._watches_its_foes or turn in self._due_in or self.is_tied_up_with(names)

    def is_tied_up_with(self, names: Collection[str]) -> bool:
        return bool(self._tied_to) and (self.name in names or not self._tied_to.isdisjoint(names))

    @cached_property
    def unharmed(self) -> "Snapshot":
        return self._snapshots.of(self.member._replace(combatant=self.combatant._replace(harm=Harm())), self.round)


class Snapshots:
    def __init__(self, start: State, table: QuietTable, memory: Memory) -> None:
        self._like, self._table, self._memory = start.game.turns().like, table, memory
        self._alone = _Alone(start.copy(), table)
        self._known: dict[Hashable, Snapshot] = {}
        self.turns_of_one = {each.turn for each in start.members.values() if len(start.sharing(each.turn)) == 1}
        """What runs out in such a turn for its owner concerns nobody else."""

    def of(self, member: Member, round: int) -> Snapshot:
        """It is set in the first round that is like this one, so that what is learnt serves for every round."""
        like = self._like(round)
        if like != round or member.initiative or NEVER < member.begun < round or NEVER < member.done < round:
            member = _moved(member, round, like)
        if (known := self._known.get((member, like))) is None:
            known = self._known[member, like] = Snapshot(member, like, self)
            self._memory.size += _NODES_IN_A_SNAPSHOT
        return known

    def after(self, snapshot: Snapshot, step: Step, turn: str | None) -> Rule[Snapshot]:
        """What the step makes of it, in that turn. Its wounds are in the snapshot, so only dice can change that."""
        alone = self._alone

        def play(table: Table) -> Snapshot:
            alone.table = own = BorrowingTable(self._table, rolls_at=table)
            alone.dealt, alone.lowered = own.dealt, own.lowered
            alone.resume({snapshot.name: snapshot.member}, snapshot.round, turn)
            step(alone)
            return self.of(alone.state.members[snapshot.name], alone.state.round)

        return self._memory.remembering(play)


def _moved(member: Member, round: int, to: int) -> Member:
    """To another round. It forgets its turns in earlier ones, and its initiative."""

    def moved(ends: Deadline | None) -> Deadline | None:
        return ends and ends._replace(round=ends.round - round + to)

    combatant = member.combatant
    if combatant.durations or combatant.ailments:
        combatant = combatant._replace(
            durations=frozenset(each._replace(ends=moved(each.ends)) for each in combatant.durations),
            ailments=tuple(each._replace(ends=moved(each.ends)) for each in combatant.ailments),
        )
    return member._replace(
        combatant=combatant,
        initiative=None,
        begun=member.begun - round + to if member.begun >= round else NEVER,
        done=member.done - round + to if member.done >= round else NEVER,
        declared=tuple(each._replace(round=each.round - round + to) for each in member.declared),
    )


class _Alone(Transaction):
    """A fight with one member. Its rules find a stand-in for each of the others."""

    def __init__(self, state: State, table: QuietTable) -> None:
        super().__init__(state, table, table.dealt, table.lowered)
        stand_ins = [cast(Any, _StandIn(name)) for name in state.members]
        self._others = {name: tuple(each for each in stand_ins if each.name != name) for name in state.members}

    def attempt(self, name: str, targets: Sequence[str] | None = None, options: Settings = NO_SETTINGS) -> Attempt[Any]:
        if targets:
            raise OthersNeededError
        actor, others = self.state.members[name].combatant, self._others[name] if targets is None else ()
        return Attempt(actor, others, options, 0, self.fine_print, self.rulebook.maneuvers, given=options)

    def keep(self, scene: Scene) -> None:
        super().keep(Scene(scene.combatants[:1]))


class _StandIn:
    def __init__(self, name: str) -> None:
        self.name = name

    def __getattr__(self, _attribute: str) -> NoReturn:
        raise OthersNeededError
