"""The tactician's actions, remembered for those who take part in them, whatever their hit points."""

from collections.abc import Callable, Hashable
from functools import partial

from fracas.analysis.simulation.memory import Memory, Rule
from fracas.analysis.simulation.quiet_table import QuietTable
from fracas.analysis.simulation.snapshots import Snapshot, Snapshots
from fracas.analysis.tactics.tactician import Tactician
from fracas.engine.scene import Combatant, Harm, Scene, Sheet
from fracas.engine.table import Table
from fracas.fight.state import State
from fracas.fight.transaction import Transaction

_NODES_IN_A_PLAN = 40


class Part:
    """What an action makes of one who takes part, but for the damage, which the table has counted."""

    def __init__(self, before: Snapshot, after: Combatant[Sheet], used: tuple[str, ...], turn: str | None) -> None:
        self.name, self.before, self.turn = before.name, before, turn
        self._after, self._used = after, used
        self.by_damage: dict[Hashable, Rule[Snapshot]] = {}

    def keep(self, harm: Harm, lowered: dict[str, int] | None, transaction: Transaction) -> None:
        transaction.state.change(self.name, used=self.before.member.used + self._used)
        if any(harm):
            transaction.dealt[self.name] = harm
        if lowered is not None:
            transaction.lowered[self.name] = dict(lowered)
        transaction.keep(Scene((self._after,)))
        # One who is tied is settled afterwards, beside its foe.
        if not any(tie.foe for tie in transaction.state.members[self.name].combatant.ties):
            transaction.settle()


class Actions:
    def __init__(
        self, tactician: Tactician, table: QuietTable, snapshots: Snapshots, memory: Memory, state: Callable[[], State]
    ) -> None:
        """`state` gives the whole fight as it now stands, which takes time."""
        self._tactician, self._table, self._snapshots, self._memory = tactician, table, snapshots, memory
        self._state = state
        self._can_act: dict[Snapshot, bool] = {}
        self._known: dict[tuple[Snapshot, ...], Rule[tuple[Part, ...]]] = {}
        self._parts: dict[Hashable, Part] = {}

    def take(self, actor: Snapshot, members: dict[str, Snapshot]) -> tuple[Part, ...]:
        """As `Tactician.act`. It changes `members`, and says who took part: nobody, if there was no action to take."""
        if (can_act := self._can_act.get(actor)) is None:
            can_act = self._can_act[actor] = self._tactician.can_act(self._state(), actor.name)
        if not can_act:
            return ()
        table, side = self._table, actor.side
        if not (foes := [each for each in members.values() if each.side != side and not each.down]):
            return ()
        unharmed = []
        for each in (actor, *self._tactician.aimed_at(table, actor.combatant, foes)):
            unharmed.append(each.unharmed)
            table.dealt[each.name] = each.combatant.harm
        if (action := self._known.get(cast := tuple(unharmed))) is None:
            action = self._known[cast] = self._planned(*cast)
        for part in (parts := action(table)):
            harm, lowered = table.dealt[part.name], table.lowered.pop(part.name, None)
            damage = harm if lowered is None else (harm, *lowered.items())
            if (kept := part.by_damage.get(damage)) is None:
                keep = partial(part.keep, harm, lowered)
                kept = part.by_damage[damage] = self._snapshots.after(part.before, keep, part.turn)
            members[part.name] = kept(table)
        table.dealt.clear()
        return parts

    def _planned(self, actor: Snapshot, *foes: Snapshot) -> Rule[tuple[Part, ...]]:
        self._memory.size += _NODES_IN_A_PLAN
        planned = self._tactician.planned(self._state(), actor.name, [each.member for each in foes])
        if planned is None:
            return lambda _: ()

        def play(table: Table) -> tuple[Part, ...]:
            end = planned.plan(table, planned.scene)
            return tuple(
                self._part(before, after, planned.used if before is actor else (), actor.turn)
                for before, after in zip((actor, *foes), end.combatants, strict=False)
            )

        return self._memory.remembering(play)

    def _part(self, before: Snapshot, after: Combatant[Sheet], used: tuple[str, ...], turn: str) -> Part:
        """Whose turn it is matters only to what is timed from it."""
        key = before, after, used, turn if after.durations or after.ailments else None
        if (known := self._parts.get(key)) is None:
            known = self._parts[key] = Part(*key)
        return known
