"""A move with an attack in the middle of it. A turn's record keeps how far it has gone, and whom it has passed."""

from fracas.engine.attempt import Attempt
from fracas.engine.game.grid_rules import Clock
from fracas.engine.maneuver import Maneuver
from fracas.games.dnd35.combat.actions import STANDARD, slowed_by
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.lineup import line_up
from fracas.games.dnd35.combat.routines import single_attack
from fracas.games.dnd35.combat.slot import ONE_ATTACK
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.flags import Behaves, Can

_WENT, _SLIPPED_PAST, _MAY_GO_ON = "went ", "slipped past ", "may go on"


def record_of_a_move(actor: Fighter, distance: int) -> tuple[str, ...]:
    return (f"{_WENT}{distance}",) if Can.MOVE_ON_AFTER_AN_ATTACK in actor.traits.grants else ()


def record_of_an_action(attempt: Attempt[Sheet], maneuver: Maneuver[Sheet], clock: Clock) -> tuple[str, ...]:
    if not _gone(clock) or clock.round == 0 or (action := maneuver.action_for(attempt)) not in (STANDARD, ONE_ATTACK):
        return ()
    attempt = attempt.quietly()
    actor, swing = Fighter.actor_of(attempt), None
    if action == ONE_ATTACK or Behaves.AS_AN_ITERATIVE_ATTACK in maneuver.behaviour:
        swing = line_up(attempt, single_attack(actor, attempt.options))[0].swing if attempt.targets else None
    if slowed_by(actor) or not actor.granted(Can.MOVE_ON_AFTER_AN_ATTACK, weapon=swing):
        return ()
    if swing and actor.granted(Can.SLIP_PAST_ITS_TARGET, weapon=swing):
        return _MAY_GO_ON, f"{_SLIPPED_PAST}{attempt.targets[0].name}"
    return (_MAY_GO_ON,)


def distance_left(actor: Fighter, clock: Clock) -> int:
    return max(actor.speed - _gone(clock), 0) if clock.own_turn and _MAY_GO_ON in clock.used else 0


def slipped_past(clock: Clock) -> tuple[str, ...]:
    return _recorded(_SLIPPED_PAST, clock)


def _gone(clock: Clock) -> int:
    return sum(map(int, _recorded(_WENT, clock)))


def _recorded(prefix: str, clock: Clock) -> tuple[str, ...]:
    return tuple(each.removeprefix(prefix) for each in clock.used if each.startswith(prefix))
