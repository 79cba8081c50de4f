"""Overrun: going through a foe, on foot or mounted."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import ClosesTo
from fracas.engine.maneuver import Maneuver, Objection, Plan, nothing, replanned
from fracas.engine.modifiers import Modifier, stacked
from fracas.engine.preview import Check
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import FLAG, Setting
from fracas.engine.table import Table, offer
from fracas.games.dnd35 import options, rulings
from fracas.games.dnd35.combat import clash, riding
from fracas.games.dnd35.combat.actions import STANDARD
from fracas.games.dnd35.combat.aiming import aim
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.lineup import MELEE
from fracas.games.dnd35.combat.opportunity import opportunity, provoking
from fracas.games.dnd35.combat.opposed import wins
from fracas.games.dnd35.combat.position import Position
from fracas.games.dnd35.combat.strike import land
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.combat.usable import target_objections
from fracas.games.dnd35.maneuvers.bull_rush import BLOCKED, driven_back
from fracas.games.dnd35.sheet.sheet import Sheet, ability_modifier
from fracas.games.dnd35.traits import figures
from fracas.games.dnd35.traits.conditions import MOUNTED, PRONE
from fracas.games.dnd35.traits.flags import Behaves, Can
from fracas.games.dnd35.weapons import Kind, Weapon

STEP_ASIDE = Setting("step_aside", FLAG, False, "The target lets the actor by.")


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    yield from clash.footing_objections(actor, "overrun")
    for target in Fighter.targets_of(attempt):
        size = actor.mount.size if actor.has(MOUNTED) else actor.size
        yield from clash.toppling_objections("An overrun", size, actor, target)
        yield from target_objections(actor, target)
        if (distance := clash.position_of(attempt).distance or 0) and distance > actor.speed:
            problem = f"An overrun is part of one move, of {actor.speed} ft.; {target.name} is {distance} ft. away."
            yield Objection(problem, situational=True)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    going = provoking(
        attempt, [opportunity(attempt, attempt.targets[0].name, moving=True)], _go_through, on_the_move=True
    )
    return riding.in_control(attempt, [], going)


def _tramples(actor: Fighter) -> bool:
    return bool(actor.granted(Can.TRAMPLE))


def _go_through(attempt: Attempt[Sheet]) -> Plan:
    actor, target = clash.sides(attempt)
    unavoidable = actor.granted(Can.OVERRUN_UNAVOIDABLY) or target.stopped_by is not None
    if unavoidable and attempt.options[STEP_ASIDE]:
        attempt.fine_print.note(f"{target.name} cannot step aside.")
    stable = clash.targets_stability(attempt, dwarves=False)
    own = _weight_behind(actor, "strength", plus=(*actor.bonuses(figures.OVERRUN), attempt.one_off))
    checks = own, clash.sized_check(target, "strength", "dexterity", plus=(stable,))
    fallen = attempt.as_in(attempt.scene.gaining(target.name, PRONE))
    hoof = replanned(fallen, _hoof) if _tramples(actor) and actor.mount.hoof_damage else nothing
    in_return = _in_return(attempt)

    def play(table: Table, scene: Scene) -> Scene:
        if not unavoidable and offer(table, target.name, "step aside", default=attempt.options[STEP_ASIDE]):
            table.tell(f"{actor.name} goes by, and still has its standard action.")
            return scene.noting(SUCCESS).noting("foe.stepped-aside")
        if not wins(table, scene, *checks, attempt.fine_print):
            return driven_back(table, in_return(table, scene), attempt)
        scene = hoof(table, clash.floored(table, scene, target.name).noting(SUCCESS))
        table.tell(f"{actor.name} moves on.")
        return scene

    if attempt.options[STEP_ASIDE] and not unavoidable:
        return play
    return play


def _weight_behind(actor: Fighter, *abilities: str, plus: tuple[Modifier, ...] = ()) -> Check:
    if not actor.has(MOUNTED):
        return clash.sized_check(actor, *abilities, plus=plus)
    mount = actor.mount
    own = (
        Modifier(ability_modifier(mount.strength), "Strength"),
        Modifier(mount.size.special_modifier, f"size ({mount.size})"),
    )
    return Check(actor.name, f"Strength check of its {mount.name}", stacked([*own, *plus]))


def _in_return(attempt: Attempt[Sheet]) -> Plan:
    """Size counts, and nothing else."""
    actor, target = clash.sides(attempt)
    theirs, ours = clash.sized_check(target, "strength"), _weight_behind(actor, "strength", "dexterity")
    checks = replace(theirs, label=f"{theirs.label}, in return"), replace(ours, label=f"{ours.label}, to stay up")
    wanted = attempt.options[options.COUNTER]

    def play(table: Table, scene: Scene) -> Scene:
        tries = offer(table, target.name, f"try to floor {actor.name}", default=wanted)
        if not tries or not wins(table, scene, *checks, attempt.fine_print):
            return scene
        table.tell(f"{actor.name}{' and its mount go down' if actor.has(MOUNTED) else ' falls prone'}.")
        scene = scene.gaining(actor.name, PRONE)
        return riding.thrown(table, scene, actor) if actor.has(MOUNTED) else scene

    return nothing if target.stopped_by else play


def _hoof(attempt: Attempt[Sheet]) -> Plan:
    rider, target = clash.sides(attempt)
    mount = rider.mount
    hoof = Weapon(f"{mount.name}'s hoof", Dice(mount.hoof_damage.groups), Kind.BODY, traits=frozenset({"bludgeoning"}))
    aimed = aim(rider, Swing(hoof), target, Position())
    damage = replace(aimed.damage, modifiers=stacked([Modifier(mount.hoof_damage.flat, "Strength")]), extra_dice=Dice())
    strike = replace(
        aimed, modifiers=(Modifier(mount.hoof_bonus, mount.name),), damage=damage, remarks=("on the fallen",)
    )
    return lambda table, scene: land(table, scene, replace(strike, sets_off_traits=False))[0]


OVERRUN = Maneuver[Sheet](
    id="overrun",
    name="Overrun",
    action=STANDARD,
    summary="Go through a foe's square in the course of a move, and knock it down.",
    rules=(
        "It is tried once a round, on a target at most one size larger, and provokes from that target.",
        "The target may step aside, and then the action is not spent.",
        "If it blocks, the actor's Strength is rolled against the better of its Strength and Dexterity, with +4 for "
        "each size above Medium or -4 for each below. More than two legs gives the target +4.",
        "A win leaves the target prone, and the actor moves on. After a loss the actor goes back 5 ft., and the target "
        "may try to floor it, with size the only modifier.",
        "Improved Overrun gives +4, and the target cannot step aside. It still provokes.",
        "A rider uses its mount's Strength and size. With Trample the target cannot step aside, and the mount makes "
        "one hoof attack on it if it falls.",
    ),
    options=(
        STEP_ASIDE,
        options.COUNTER,
        BLOCKED,
        options.STABLE,
        options.IN_THE_SADDLE,
        options.OPPORTUNITY,
        options.DISTANCE,
    ),
    rulings=(rulings.OPPOSED_TIES,),
    objections=_objections,
    plan=_plan,
    behaviour=(
        Behaves.ON_THE_MOVE,
        ClosesTo(lambda _: MELEE),
    ),
)
