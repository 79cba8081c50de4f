"""Starting a grapple, or joining one."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Onlookers, Provokes
from fracas.engine.maneuver import MOST_TARGETS, Maneuver, Objection, Plan
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import FLAG, Setting
from fracas.engine.table import Table, offer
from fracas.games.dnd35 import options, rulings
from fracas.games.dnd35.combat import clash, grapple
from fracas.games.dnd35.combat.aiming import unaimed
from fracas.games.dnd35.combat.damage import ANY, UNMEASURED, Damage, hurt
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.later_attacks import later_attack
from fracas.games.dnd35.combat.opportunity import HARMED, opportunity, provoking
from fracas.games.dnd35.combat.opposed import wins
from fracas.games.dnd35.combat.slot import ONE_ATTACK
from fracas.games.dnd35.combat.strike import land
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.conditions import DEAD, GRAPPLING
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.traits.natural_attacks import constricting

KEEP_HOLD = Setting("keep_hold", FLAG, True, "Move into the target's space to keep the hold, and do not let go.")


def squeeze(attempt: Attempt[Sheet]) -> tuple[Damage, Modifier]:
    """The unarmed damage of a hold, and what it costs on the check. Only a monk's is lethal by nature."""
    actor, target = clash.sides(attempt)
    monk = Can.FIGHT_AS_A_MONK in actor.traits
    lethal = monk if attempt.options[options.LETHAL] is None else bool(attempt.options[options.LETHAL])
    damage = unaimed(actor, Swing(actor.sheet.unarmed.having({GRAPPLING: True})), target, lethal)
    return damage, Modifier(-4 * (lethal and not monk), "lethal damage")


def _swing(attempt: Attempt[Sheet]) -> Swing:
    return clash.swing_in_hand(attempt, lambda weapon: weapon.unarmed)


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    if actor.has(GRAPPLING):
        yield Objection(f"{actor.name} is grappling already.", situational=True)
    yield from clash.melee_objections(attempt, _swing(attempt))
    for target in Fighter.targets_of(attempt)[:1]:
        if reason := grapple.why_cannot_be_held(actor, target):
            yield Objection(f"{target.name} cannot be grappled: {reason}.")
        else:
            yield from clash.toppling_objections("A hold", actor.size, actor, target)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    actor, target = clash.sides(attempt)
    if target.has(GRAPPLING):
        attempt.fine_print.note(f"{target.name} is grappling already, so there is no opening and the grab cannot miss.")
        return _hold(attempt, counts=True)
    safe = Can.GRAPPLE_SAFELY in actor.traits
    return provoking(attempt, [] if safe else [opportunity(attempt, target.name, watched=True)], _grab)


def _grab(attempt: Attempt[Sheet]) -> Plan:
    touch, hold = clash.touch_attack(attempt, _swing(attempt), "grab"), _hold(attempt, counts=False)

    def play(table: Table, scene: Scene) -> Scene:
        scene, landed = land(table, scene, touch)
        return hold(table, scene.noting(SUCCESS)) if landed.hit else scene

    return play


def _hold(attempt: Attempt[Sheet], counts: bool) -> Plan:
    """Where there was no attack roll, the check `counts` as the success, and takes any one-off modifier."""
    actor, target = clash.sides(attempt)
    damage, penalty = squeeze(attempt)
    own = grapple.grapple_check(
        actor, penalty, *later_attack(actor, attempt.options), *([attempt.one_off] if counts else [])
    )
    checks, move_in = (own, grapple.grapple_check(target)), _move_in(attempt)
    measure = ANY if _swing(attempt).watched else UNMEASURED

    def play(table: Table, scene: Scene) -> Scene:
        if not wins(table, scene, *checks, attempt.fine_print):
            table.tell(f"{target.name} slips the hold.")
            return scene
        table.tell(f"{actor.name} has hold of {target.name}.")
        scene, dealt = hurt(table, scene.noting(SUCCESS), target, damage, measure)
        scene = constricting(table, scene.noting(HARMED) if dealt else scene, actor, target)
        keeps = not scene[target.name].has(DEAD) and offer(
            table, actor.name, "keep the hold", default=attempt.options[KEEP_HOLD]
        )
        return move_in(table, scene) if keeps else scene

    return play


def _move_in(attempt: Attempt[Sheet]) -> Plan:
    actor, target = clash.sides(attempt)
    openings = [opportunity(attempt, each.name) for each in attempt.targets[1:]]
    return provoking(attempt, openings, lambda _: lambda _, scene: grapple.seized(scene, actor, target))


GRAPPLE = Maneuver[Sheet](
    id="grapple",
    name="Grapple",
    action=ONE_ATTACK,
    summary="Grab a foe and hold it, or join a grapple.",
    rules=(
        "It provokes from the target alone, and any damage from that attack ends the attempt. Improved Grapple and "
        "improved grab do not provoke.",
        "Make a melee touch attack, and then an opposed grapple check: base attack bonus + Strength + 4 for each size "
        "above Medium, or -4 for each below. Improved Grapple gives +4. A target two sizes larger cannot be held.",
        "A win deals unarmed damage. That is nonlethal, or lethal at -4 on the check; a monk has either for nothing.",
        "To keep the hold the actor moves into the target's space, which provokes from any other foes who threaten; "
        "name those after the target.",
        "To join a grapple needs only the check. There is room for four grapplers on one foe: a smaller one counts "
        "for half, one a size larger for two, and any larger for four.",
        "Grapplers threaten nobody, and lose their Dexterity bonus against outsiders. They attack at -4, with a light "
        "or natural weapon. See grapple-damage, pin, escape-grapple and the rest for what follows.",
    ),
    options=(KEEP_HOLD, options.LETHAL, options.POWER_ATTACK, options.OPPORTUNITY, *options.STANCE, *options.POSITION),
    rulings=(rulings.OPPOSED_TIES,),
    objections=_objections,
    plan=_plan,
    targets=range(1, MOST_TARGETS + 1),
    behaviour=(Provokes(Onlookers.NAMED),),
)
