"""Trip, and the trip in return."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.maneuver import Maneuver, Objection, Plan, replanned
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.table import Table, offer
from fracas.games.dnd35 import options, rulings
from fracas.games.dnd35.combat import clash
from fracas.games.dnd35.combat.fighter import Fighter, disarmed
from fracas.games.dnd35.combat.opportunity import HARMED
from fracas.games.dnd35.combat.opposed import wins
from fracas.games.dnd35.combat.position import in_reach
from fracas.games.dnd35.combat.routines import single_attack
from fracas.games.dnd35.combat.slot import ONE_ATTACK, SLOT
from fracas.games.dnd35.combat.strike import land
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.combat.tripping import to_stay_up, untrippable
from fracas.games.dnd35.combat.volley import one_attack
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits import figures
from fracas.games.dnd35.traits.conditions import PRONE
from fracas.games.dnd35.traits.flags import Can


def _swing(attempt: Attempt[Sheet]) -> Swing:
    return clash.swing_in_hand(attempt, lambda weapon: weapon.has("trip"))


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    [named] = single_attack(actor, attempt.options)
    named_for_this = options.WEAPON in attempt.options and not attempt.options[SLOT]
    if named_for_this and named.weapon.manufactured and not named.weapon.has("trip"):
        yield Objection(f"The {named.weapon} is not a trip weapon; leave it out to trip unarmed.")
    if attempt.options[options.FREE_TRIP] and Can.TRIP_FOR_FREE not in actor.traits:
        yield Objection(f"A free trip needs the trip special attack, which {actor.name} lacks.")
    yield from clash.melee_objections(attempt, _swing(attempt))
    for target in Fighter.targets_of(attempt):
        yield from untrippable(actor, target)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    actor, target = clash.sides(attempt)
    if attempt.options[options.FREE_TRIP]:
        check = _toppling(attempt, None)
        return lambda table, scene: _noting_a_fall(check(table, scene), target)
    swing = _swing(attempt)
    safe = swing.weapon.has("trip") or Can.TRIP_SAFELY in actor.traits
    return clash.under_its_guard(attempt, swing, _touch_and_topple, safe=safe)


def _noting_a_fall(scene: Scene, target: Fighter) -> Scene:
    return scene.noting(SUCCESS) if scene[target.name].has(PRONE) else scene


def _touch_and_topple(attempt: Attempt[Sheet]) -> Plan:
    swing = _swing(attempt)
    touch = clash.touch_attack(attempt, swing, f"trip with {swing.weapon}" if swing.weapon.manufactured else "trip")
    toppling = _toppling(attempt, swing)

    def play(table: Table, scene: Scene) -> Scene:
        scene, landed = land(table, scene, touch)
        return toppling(table, scene.noting(SUCCESS)) if landed.hit else scene

    return play


def _toppling(attempt: Attempt[Sheet], swing: Swing | None) -> Plan:
    """With no swing it is a free trip."""
    actor, target = clash.sides(attempt)
    plus = tuple(actor.bonuses(figures.TRIP))
    if swing is None:
        plus += (attempt.one_off,)
    checks = clash.sized_check(actor, "strength", plus=plus), to_stay_up(target, attempt.options[options.STABLE])
    follow_up = _follow_up(attempt) if swing and not swing.ranged and Can.STRIKE_THE_TRIPPED in actor.traits else None
    in_return = _in_return(attempt, swing) if swing and not swing.ranged else None

    def play(table: Table, scene: Scene) -> Scene:
        if wins(table, scene, *checks, attempt.fine_print):
            scene = clash.floored(table, scene, target.name)
            return follow_up(table, scene) if follow_up else scene
        table.tell(f"{target.name} keeps its feet.")
        return in_return(table, scene) if in_return else scene

    return play


def _follow_up(attempt: Attempt[Sheet]) -> Plan:
    """Improved Trip gives back the attack that the trip took. It is unarmed if the weapon in hand cannot make it."""

    def plan(now: Attempt[Sheet]) -> Plan:
        actor = Fighter.actor_of(now)
        [swing] = single_attack(actor, now.options)
        if swing.ranged or not in_reach(actor, swing, clash.position_of(now).distance):
            swing = clash.unarmed_instead(actor, swing)
        attack = one_attack(now, replace(swing, remark="only if the trip works"))

        def play(table: Table, scene: Scene) -> Scene:
            scene, landed = attack(table, scene)
            return scene.noting(HARMED) if landed.damage else scene

        return play

    return replanned(attempt.as_in(attempt.scene.gaining(attempt.targets[0].name, PRONE)), plan)


def _in_return(attempt: Attempt[Sheet], swing: Swing) -> Plan | None:
    actor, target = clash.sides(attempt)
    if target.stopped_by or any(untrippable(target, actor)):
        return None
    theirs = clash.sized_check(target, "strength", plus=tuple(target.bonuses(figures.TRIP)))
    ours = to_stay_up(actor, None)
    checks = (
        replace(theirs, label=f"{theirs.label}, to trip in return"),
        replace(ours, label=f"{ours.label}, to stay up"),
    )
    wanted = attempt.options[options.COUNTER]

    def play(table: Table, scene: Scene) -> Scene:
        if not offer(table, target.name, f"trip {actor.name} in return", default=wanted):
            return scene
        if not wins(table, scene, *checks, attempt.fine_print):
            table.tell(f"{actor.name} keeps its feet.")
            return scene
        weapon = swing.weapon
        if weapon.manufactured and offer(
            table, actor.name, f"drop the {weapon}", default=attempt.options[options.DROP_WEAPON]
        ):
            return disarmed(scene, actor.name, weapon)
        return clash.floored(table, scene, actor.name)

    return play


TRIP = Maneuver[Sheet](
    id="trip",
    name="Trip",
    action=ONE_ATTACK,
    summary="Knock a foe prone, at the risk of the same in return.",
    rules=(
        "The target is at most one size larger, and on its feet. One who is standing up is still prone.",
        "It provokes from the target alone, unless it is done with a trip weapon or Improved Trip. That attack comes "
        "first, and its damage does not stop the trip. Improved Unarmed Strike makes no difference. A whip or bolas "
        "provokes as a missile does.",
        "Make a melee touch attack, and then a Strength check against the better of the target's Strength and "
        "Dexterity. Each side has +4 for each size above Medium, or -4 for each below. More than two legs, or a "
        "dwarf's stability, gives the target +4. A rider may roll Ride, and is unhorsed if it loses.",
        "After a lost check the target may trip in return, with the check alone. A trip weapon may be dropped to "
        "avoid the fall. There is no return against a thrown weapon, or a foe two sizes larger.",
        "Improved Trip gives +4 on the check, and a melee attack at the same bonus on the fallen foe.",
    ),
    options=(
        options.COUNTER,
        options.DROP_WEAPON,
        options.STABLE,
        options.FREE_TRIP,
        options.LETHAL,
        *options.IN_MELEE,
    ),
    rulings=(rulings.OPPOSED_TIES,),
    objections=_objections,
    plan=_plan,
    behaviour=(Does.ATTACK,),
)
