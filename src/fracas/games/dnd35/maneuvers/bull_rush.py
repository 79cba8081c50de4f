"""Bull rush: pushing a foe straight back."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import ClosesTo, Onlookers, Provokes
from fracas.engine.maneuver import MOST_TARGETS, Maneuver, Objection, Plan, after
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import SUCCESS, Scene, Shove
from fracas.engine.settings import FLAG, Setting
from fracas.engine.table import Table, offer
from fracas.games.dnd35 import options, rulings
from fracas.games.dnd35.combat import clash
from fracas.games.dnd35.combat.actions import STANDARD
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.lineup import MELEE
from fracas.games.dnd35.combat.opportunity import opportunity, provoking
from fracas.games.dnd35.combat.opposed import fives_won_by
from fracas.games.dnd35.combat.usable import target_objections
from fracas.games.dnd35.maneuvers.charge import CLEAR_PATH, charge_action, charging, longest_charge, run_objections
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits import figures
from fracas.games.dnd35.traits.conditions import PRONE
from fracas.games.dnd35.traits.flags import Behaves, Can

AS_A_CHARGE = Setting("charging", FLAG, False, "Make it at the end of a charge: +2, and -2 AC.")
FOLLOW = Setting("follow", FLAG, True, "Move with the target, to push it further.")
BLOCKED = Setting("blocked", FLAG, False, "The square behind the actor is taken, so it falls if it is driven back.")


def driven_back(table: Table, scene: Scene, attempt: Attempt[Sheet]) -> Scene:
    name, falls = attempt.actor.name, attempt.options[BLOCKED] and not scene[attempt.actor.name].has(PRONE)
    table.tell(f"{name} is driven back 5 ft.{' That square is taken, so it falls prone.' * falls}")
    return scene.gaining(name, PRONE) if falls else scene


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    if attempt.options[AS_A_CHARGE]:
        yield from run_objections(attempt, MELEE)
    else:
        yield from clash.footing_objections(actor, "bull rush")
    for target in Fighter.targets_of(attempt)[:1]:
        yield from clash.toppling_objections("A bull rush", actor.size, actor, target)
        yield from target_objections(actor, target)
        distance = clash.position_of(attempt).distance or 0
        if distance > MELEE and not attempt.options[AS_A_CHARGE]:
            problem = f"{target.name} is {distance} ft. away; move up first, or charge (charging=true)."
            yield Objection(problem, situational=True)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    if attempt.options[AS_A_CHARGE]:
        return after(lambda scene: charging(scene, attempt.actor.name), attempt, _move_in)
    return _move_in(attempt)


def _move_in(attempt: Attempt[Sheet]) -> Plan:
    actor, (target, *bystanders) = Fighter.actor_of(attempt), attempt.targets
    openings = [] if Can.BULL_RUSH_SAFELY in actor.traits else [opportunity(attempt, target.name, moving=True)]
    openings += [opportunity(attempt, each.name, astray=target.name, moving=True) for each in bystanders]
    return provoking(attempt, openings, _push, on_the_move=True)


def _push(attempt: Attempt[Sheet]) -> Plan:
    actor, target = clash.sides(attempt)
    plus = *actor.bonuses(figures.BULL_RUSH), Modifier(2 * attempt.options[AS_A_CHARGE], "charge"), attempt.one_off
    own = clash.sized_check(actor, "strength", plus=plus)
    checks = own, clash.sized_check(target, "strength", plus=(clash.targets_stability(attempt),))
    run = max((clash.position_of(attempt).distance or 0) - MELEE, 0)
    movement_left = (longest_charge(actor) if attempt.options[AS_A_CHARGE] else actor.speed) - run

    def play(table: Table, scene: Scene) -> Scene:
        if not (fives := fives_won_by(table, *checks, attempt.fine_print, rulings.BEATING_TIES)):
            return driven_back(table, scene, attempt)
        farthest = max(min(5 * fives, movement_left // 5 * 5), 5)
        follows = farthest > 5 and offer(table, actor.name, f"follow {target.name}", default=attempt.options[FOLLOW])
        feet = farthest if follows else 5
        moved = [
            Shove(each.name, feet, (actor.name, target.name)) for each in ((target, actor) if follows else (target,))
        ]
        if scene.carries_out(moved[0]):
            table.tell(f"{actor.name} wins. To be pushed provokes from any other foe who threatens {target.name}.")
        else:
            table.tell(f"{target.name} is pushed back {feet} ft., which provokes from any other foe who threatens it.")
        return scene.shoving(*moved).noting(SUCCESS).noting(f"pushed.{feet:02}-ft")

    return play


BULL_RUSH = Maneuver[Sheet](
    id="bull-rush",
    name="Bull rush",
    action=STANDARD,
    summary="Push a foe straight back.",
    rules=(
        "The target is at most one size larger.",
        "It provokes from the target, and from any other foes who threaten; name those after it. Each of their "
        "attacks has a 25% chance to strike the target instead.",
        "Both make Strength checks, with +4 for each size above Medium or -4 for each below, and the actor's must be "
        "higher. A charge gives it +2. More than two legs, or a dwarf's stability, gives the target +4.",
        "A win pushes the target 5 ft. If the actor follows, it goes 5 more for each full 5 points of the margin, "
        "within the actor's speed. A loss drives the actor back 5 ft., and it falls if that square is taken.",
        "Improved Bull Rush gives +4, and does not provoke from the target.",
    ),
    options=(AS_A_CHARGE, FOLLOW, BLOCKED, options.STABLE, CLEAR_PATH, options.OPPORTUNITY, options.DISTANCE),
    rulings=(rulings.BEATING_TIES, rulings.OPPOSED_TIES),
    objections=_objections,
    plan=_plan,
    targets=range(1, MOST_TARGETS + 1),
    takes=lambda attempt: charge_action(attempt) if attempt.options[AS_A_CHARGE] else STANDARD,
    behaviour=(
        Behaves.ON_THE_MOVE,
        ClosesTo(lambda _: MELEE),
        Provokes(Onlookers.NAMED),
    ),
)
