"""What adds to a round's initiative: the weapon's speed, and an action that was declared before the roll."""

from fracas.engine.attempt import Attempt
from fracas.engine.modifiers import Modifier, Modifiers
from fracas.engine.scene import Duration, Scene
from fracas.games.adnd2e import options
from fracas.games.adnd2e.combat import held_shot
from fracas.games.adnd2e.combat.actions import Behaves, OnInitiative
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.wielding import chosen_weapon, use_of
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.sizes import Size
from fracas.games.adnd2e.traits.conditions import CASTING

_NATURAL_SPEED = {Size.TINY: 0, Size.SMALL: 3, Size.MEDIUM: 3, Size.LARGE: 6, Size.HUGE: 9, Size.GARGANTUAN: 12}
_A_WHOLE_ROUND, _AFTER_ALL_ELSE = 10, 30


def modifiers(attempt: Attempt[Sheet]) -> Modifiers:
    """The attempt is what was declared, or else a plain attack."""
    actor, maneuver = Fighter.actor_of(attempt), attempt.maneuvers.get(attempt.maneuver)
    if maneuver is None:
        return (_speed(attempt),)
    if Behaves.CASTS in maneuver.behaviour:
        time = attempt.options[options.CASTING_TIME]
        return (
            Modifier(time, "casting time") if time < _A_WHOLE_ROUND else Modifier(_AFTER_ALL_ELSE, "a whole round"),
        )
    if Behaves.HOLDS_A_SHOT in maneuver.behaviour and (bow := held_shot.drawn_weapon(actor)):
        return held_shot.initiative(actor, bow).modifiers
    own = maneuver.declares(OnInitiative) or OnInitiative(int(attempt.options[options.CALLED]))
    delay = [Modifier(own.amount, maneuver.name.lower())] if own.amount else []
    return (_speed(attempt), *delay) if own.with_the_weapon else tuple(delay)


def _speed(attempt: Attempt[Sheet]) -> Modifier:
    actor = Fighter.actor_of(attempt)
    weapon = chosen_weapon(actor, attempt.options)
    if weapon.has("natural", "fist"):
        return Modifier(_NATURAL_SPEED[actor.size], f"a {actor.size} creature's speed")
    return Modifier(use_of(actor, weapon, attempt.options, None).speed, f"the {weapon}'s speed")


def committed(attempt: Attempt[Sheet]) -> Scene:
    """One who has declared a spell is casting it from the start of the round."""
    name, maneuver = attempt.actor.name, attempt.maneuvers.get(attempt.maneuver)
    if maneuver and Behaves.CASTS in maneuver.behaviour:
        return attempt.scene.gaining_for(name, Duration(CASTING, 1, "whole rounds"))
    return attempt.scene.losing(name, CASTING)
