"""A move with an attack in the middle of it. A turn's record keeps how far it has gone, and whom it has passed."""

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import ClosesTo, Does
from fracas.engine.game.grid_rules import Clock
from fracas.engine.maneuver import Maneuver
from fracas.games.dnd35.combat.actions import STANDARD, slowed_by
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.lineup import line_up
from fracas.games.dnd35.combat.routines import single_attack
from fracas.games.dnd35.combat.slot import ONE_ATTACK
from fracas.games.dnd35.combat.stances import adopted
from fracas.games.dnd35.options import DISTANCE
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.flags import Behaves, Can

_WENT, _SLIPPED_PAST, _MAY_GO_ON = "went ", "slipped past ", "may go on"
_AT_DOUBLE_SPEED = "at double speed"


def record_of_a_move(actor: Fighter, distance: int) -> tuple[str, ...]:
    splits = any(knack in actor.traits.grants for knack in (Can.MOVE_ON_AFTER_AN_ATTACK, Can.RIDE_BY))
    return (f"{_WENT}{distance}",) if splits else ()


def record_of_an_action(attempt: Attempt[Sheet], maneuver: Maneuver[Sheet], clock: Clock) -> tuple[str, ...]:
    if (closes := maneuver.declares(ClosesTo)) and Does.ATTACK in maneuver.behaviour:
        return _record_of_a_charge(attempt.quietly(), closes, clock)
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


def _record_of_a_charge(attempt: Attempt[Sheet], closes: ClosesTo, clock: Clock) -> tuple[str, ...]:
    """Where one action is all that the turn has, it covers one speed and not two."""
    attempt = attempt.as_in(adopted(attempt.scene, attempt.actor.name, attempt.options))
    actor, distance = Fighter.actor_of(attempt), attempt.options[DISTANCE][0]
    if distance is None or not attempt.targets or not actor.granted(Can.RIDE_BY):
        return ()
    pace = () if clock.round == 0 or slowed_by(actor) else (_AT_DOUBLE_SPEED,)
    went = max(distance - closes.distance(attempt), 0)
    return _MAY_GO_ON, f"{_WENT}{went}", f"{_SLIPPED_PAST}{attempt.targets[0].name}", *pace


def distance_left(actor: Fighter, clock: Clock) -> int:
    speeds = 2 if _AT_DOUBLE_SPEED in clock.used else 1
    return max(speeds * actor.speed - _gone(clock), 0) if clock.own_turn and _MAY_GO_ON in clock.used else 0


def slipped_past(clock: Clock) -> tuple[str, ...]:
    return _recorded(_SLIPPED_PAST, clock)


def _gone(clock: Clock) -> int:
    return sum(map(int, _recorded(_WENT, clock)))


def _recorded(prefix: str, clock: Clock) -> tuple[str, ...]:
    return tuple(each.removeprefix(prefix) for each in clock.used if each.startswith(prefix))
