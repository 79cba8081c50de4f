"""Taking a combatant's actions for it. The simulator and the duel solver both play through here."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from fracas.analysis.tactics import Habit, Tactics
from fracas.analysis.ways import Prospects, Way
from fracas.api.answer import Hearing, judge
from fracas.api.creature import as_it_stands
from fracas.api.request import Request
from fracas.dice import Dice
from fracas.engine.footwork import Clock
from fracas.engine.maneuver import Plan
from fracas.engine.scene import Combatant, Harm, Scene, Sheet
from fracas.engine.settings import Settings
from fracas.engine.table import Roll
from fracas.fight.acting import out_of_time
from fracas.fight.sitting import Sitting
from fracas.fight.state import Member, State

_ACTED = "acted by its tactics"
_MOST_ACTIONS = 6
_REMEMBERED = 1024
_NO_HARM = Harm()


class Opening(NamedTuple):
    """A first action that is not left to the tactics."""

    way: Way
    actor: str
    target: str


class _Rehearsal(NamedTuple):
    plan: Plan
    scene: Scene
    used: tuple[str, ...]


class Tactician:
    """Rules never see hit points, so an action that was worked out once serves whenever all else is the same."""

    def __init__(self, state: State, tactics: Tactics) -> None:
        self._state, self._turns, self._focus = state, state.game.turns(), tactics.focus
        self._lore = state.game.lore
        self._maneuvers = state.rulebook.maneuvers
        by_band = dict(tactics.habits)
        self._habits = {name: by_band.get(member.band, Habit(())) for name, member in state.members.items()}
        self._open_to: Callable[..., tuple[Way, ...]] = lru_cache(_REMEMBERED)(self._ways_open_to)
        self._rehearsed: Callable[..., _Rehearsal | None] = lru_cache(_REMEMBERED)(self._rehearse)

    def act(self, sitting: Sitting, name: str) -> bool:
        """One action. Says whether there was any to take."""
        member = sitting.state.members[name]
        if member.down:
            return False
        actor, clock = _unharmed(member), self._clock(sitting.state, name)
        ways = self._open_to(actor, clock)
        foes = self._foes(sitting, member) if ways else ()
        return bool(foes) and _carry_out(sitting, self._rehearsed(ways, clock, actor, *foes))

    def open_with(self, sitting: Sitting, opening: Opening) -> None:
        actor, target = (_unharmed(sitting.state.members[name]) for name in (opening.actor, opening.target))
        _carry_out(sitting, self._rehearsed((opening.way,), self._clock(sitting.state, actor.name), actor, target))

    def _clock(self, state: State, name: str) -> Clock:
        clock = state.clock(name)
        return Clock(self._turns.like(clock.round), clock.turn, clock.own_turn, clock.has_had_its_turn, clock.used)

    def _foes(self, sitting: Sitting, member: Member) -> list[Combatant[Sheet]]:
        foes = [each for each in sitting.state.members.values() if each.side != member.side and not each.down]
        if len(foes) > 1:
            if self._focus:
                foes.sort(key=lambda each: (each.combatant.sheet.hp or 0) - sum(each.combatant.harm))
            else:
                first = sitting.table.roll(Roll(member.name, "choice of foe", Dice.of(1, len(foes))), int) - 1
                foes = foes[first:] + foes[:first]
            if tied_to := {tie.foe for tie in member.combatant.ties}:
                foes.sort(key=lambda each: each.name not in tied_to)
        return [_unharmed(each) for each in foes[: self._habits[member.name].foes]]

    def _ways_open_to(self, actor: Combatant[Sheet], clock: Clock) -> tuple[Way, ...]:
        """Those that nothing about the actor or the moment rules out, whoever the foe is."""
        habit, lore = self._habits[actor.name], self._lore
        if clock.used.count(_ACTED) >= (1 if habit.drilled else _MOST_ACTIONS):
            return ()
        ways = (
            habit.ways
            if habit.drilled
            else (*_opened(lore.remedies, actor), *habit.ways, *_opened(lore.clinches, actor))
        )
        return tuple(way for way in ways if way.maneuver in self._maneuvers and self._might(way, clock, actor))

    def _might(self, way: Way, clock: Clock, actor: Combatant[Sheet]) -> bool:
        request, maneuver = self._request(way, clock, [actor]), self._maneuvers[way.maneuver]
        attempt = request.attempt(maneuver.id, Settings.read("option", request.options, maneuver.options))
        return judge(maneuver, attempt, partial(out_of_time, self._turns, clock))[0] != "no"

    def _rehearse(
        self, ways: Sequence[Way], clock: Clock, actor: Combatant[Sheet], *foes: Combatant[Sheet]
    ) -> _Rehearsal | None:
        allowed = (each for way in ways if not (each := self._hear(way, clock, actor, foes)).refused)
        if (hearing := next(allowed, None)) is None:
            return None
        if actor.has(*self._lore.clinches) and Way(hearing.maneuver.id) not in _opened(self._lore.remedies, actor):
            hearing = max([hearing, *allowed], key=lambda each: Prospects(each).trade)
        used = self._turns.time_taken(hearing.attempt, hearing.maneuver, clock)
        return _Rehearsal(hearing.plan, hearing.attempt.scene, (*used, _ACTED))

    def _hear(self, way: Way, clock: Clock, actor: Combatant[Sheet], foes: Sequence[Combatant[Sheet]]) -> Hearing:
        most = self._maneuvers[way.maneuver].targets[-1] if way in self._habits[actor.name].ways else 1
        request = self._request(way, clock, [actor, *foes[:most]])
        return Hearing(request, way.maneuver, 0, False, partial(out_of_time, self._turns, clock))

    def _request(self, way: Way, clock: Clock, combatants: Sequence[Combatant[Sheet]]) -> Request:
        state = self._state
        creatures = [as_it_stands(state.members[each.name].model, each) for each in combatants]
        request = way.request(creatures, state.rulings, state.packs)
        request.supply(way.maneuver, self._turns.supplied(clock))
        return request


def _opened(by_condition: Mapping[str, Sequence[str]], actor: Combatant[Sheet]) -> list[Way]:
    return [Way(id) for condition, ids in by_condition.items() if actor.has(condition) for id in ids]


def _unharmed(member: Member) -> Combatant[Sheet]:
    combatant = member.combatant
    return combatant if combatant.harm == _NO_HARM else combatant._replace(harm=_NO_HARM)


def _carry_out(sitting: Sitting, rehearsal: _Rehearsal | None) -> bool:
    if rehearsal is None:
        return False
    plan, scene, used = rehearsal
    members, actor = sitting.state.members, scene.combatants[0].name
    sitting.state.change(actor, used=members[actor].used + used)
    # They were rehearsed unharmed, so the table counts on from the harm that they have.
    for combatant in scene.combatants:
        if (harm := members[combatant.name].combatant.harm) != _NO_HARM:
            sitting.dealt[combatant.name] = harm
    sitting.keep(end := plan(sitting.table, scene))
    if end.combatants != scene.combatants:
        sitting.settle()
    return True
