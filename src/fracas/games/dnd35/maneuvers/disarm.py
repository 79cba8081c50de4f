"""Disarm, and snatching what a foe wears."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.maneuver import Maneuver, Objection, Plan, replanned
from fracas.engine.modifiers import Modifier
from fracas.engine.preview import Check
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import FLAG, Setting, one_of
from fracas.engine.table import Table, offer
from fracas.games.dnd35 import options, rulings
from fracas.games.dnd35.combat import clash
from fracas.games.dnd35.combat.fighter import Fighter, disarmed
from fracas.games.dnd35.combat.position import Position
from fracas.games.dnd35.combat.slot import ONE_ATTACK
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.combat.taken_weapons import taken
from fracas.games.dnd35.objects import can_be_dropped
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits import figures
from fracas.games.dnd35.traits.conditions import PINNED, PINNING
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.weapons import Weapon

ITEM = Setting(
    "item",
    one_of("weapon", "held", "loose", "secured"),
    "weapon",
    "The weapon in the target's hand, anything else that it holds, or something that it wears.",
)
LOCKED_GAUNTLET = Setting("locked_gauntlet", FLAG, False, "The target's weapon is locked to its gauntlet: +10.")


def _swing(attempt: Attempt[Sheet]) -> Swing:
    pinning = attempt.actor.has(PINNING)
    return clash.swing_in_hand(attempt, lambda weapon: clash.is_for_melee(weapon) and not pinning)


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    yield from clash.melee_objections(attempt, _swing(attempt))
    if attempt.targets:
        yield from clash.bodiless_objections(*clash.sides(attempt))
    for target in Fighter.targets_of(attempt):
        item, weapon = attempt.options[ITEM], target.usual_weapon
        if item == "weapon" and not can_be_dropped(weapon):
            yield Objection(
                f"{target.name} holds no weapon that can be taken; it fights with its {weapon}.", situational=True
            )
        if item == "secured" and not target.has(PINNED):
            yield Objection(f"To take something well secured, {target.name} must be pinned.", situational=True)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    safe = Can.DISARM_SAFELY in Fighter.actor_of(attempt).traits
    return clash.under_its_guard(attempt, _swing(attempt), _opposed_rolls, safe=safe, watched=True)


def _opposed_rolls(attempt: Attempt[Sheet]) -> Plan:
    actor, target = clash.sides(attempt)
    item, swing, guard = attempt.options[ITEM], _swing(attempt), clash.guard_of(target)
    melee = item == "weapon" and clash.is_for_melee(target.usual_weapon)
    own = _to_disarm(
        actor,
        swing,
        target,
        clash.position_of(attempt),
        attempt.one_off,
        Modifier(4 * (item == "loose"), "loosely worn"),
    )
    resisting = (
        Modifier(-4 * (not melee), "not a melee weapon"),
        Modifier(4 * (item == "secured"), "well secured"),
        Modifier(10 * attempt.options[LOCKED_GAUNTLET], "locked gauntlet"),
    )
    checks = own, clash.opposed_attack(target, guard, actor, Position(), *resisting, by_handling=melee)
    in_return = replanned(attempt, _in_return) if melee and _risks_it(actor, swing, target) else None

    def play(table: Table, scene: Scene) -> Scene:
        scene, won = clash.outfights(table, scene, *checks, attempt.fine_print)
        if not won:
            table.tell(f"{target.name} keeps hold.")
            return in_return(table, scene) if in_return else scene
        if item == "weapon":
            return _loses(table, scene, target, target.usual_weapon, actor, swing).noting(SUCCESS)
        table.tell(f"{actor.name} {'has the item' if swing.weapon.unarmed else 'knocks the item to the ground'}.")
        return scene.noting("item.taken" if swing.weapon.unarmed else "item.dropped").noting(SUCCESS)

    return play


def _to_disarm(fighter: Fighter, swing: Swing, foe: Fighter, position: Position, *plus: Modifier) -> Check:
    return clash.opposed_attack(
        fighter, swing, foe, position, _made_for_it(swing), *fighter.bonuses(figures.DISARM), *plus
    )


def _made_for_it(swing: Swing) -> Modifier:
    weapon = swing.weapon
    return Modifier(4 if weapon.name == "sai" else 2 * weapon.has("disarms"), "a disarming weapon")


def _risks_it(actor: Fighter, swing: Swing, target: Fighter) -> bool:
    return can_be_dropped(swing.weapon) and Can.DISARM_SAFELY not in actor.traits and not target.stopped_by


def _in_return(attempt: Attempt[Sheet]) -> Plan:
    actor, target = clash.sides(attempt)
    swing, guard = _swing(attempt), clash.guard_of(target)
    theirs = _to_disarm(target, guard, actor, Position())
    ours = clash.opposed_attack(actor, swing, target, clash.position_of(attempt), _made_for_it(swing))
    checks = replace(theirs, label="roll to disarm in return"), replace(ours, label="roll to keep hold")
    wanted = attempt.options[options.COUNTER]

    def play(table: Table, scene: Scene) -> Scene:
        if not offer(table, target.name, f"disarm {actor.name} in return", default=wanted):
            return scene
        scene, won = clash.outfights(table, scene, *checks, attempt.fine_print)
        if won:
            return _loses(table, scene, actor, swing.weapon, target, guard)
        table.tell(f"{actor.name} keeps hold.")
        return scene

    return play


def _loses(table: Table, scene: Scene, loser: Fighter, weapon: Weapon, winner: Fighter, used: Swing) -> Scene:
    scene = disarmed(scene, loser.name, weapon)
    if not used.weapon.unarmed:
        table.tell(f"{loser.name}'s {weapon} falls at its feet.")
        return scene
    table.tell(f"{winner.name} has {loser.name}'s {weapon} in its hand.")
    if winner.size != loser.size:
        winner.fine_print.note(f"The {weapon} is made for another size than {winner.name}'s; that penalty is the GM's.")
    return taken(scene, winner, loser, weapon)


DISARM = Maneuver[Sheet](
    id="disarm",
    name="Disarm",
    action=ONE_ATTACK,
    summary="Knock a weapon from a foe's hand, or snatch something from it.",
    rules=(
        "It provokes from the target alone, and any damage from that attack ends the attempt. A weapon that is used "
        "from beyond the target's reach is safe.",
        "Both make attack rolls, and the attacker's must be higher. On each side a two-handed weapon is +4, a light "
        "weapon or a fist -4, and the larger creature has +4 for each size. A sai gives the attacker +4, and a flail, "
        "nunchaku, ranseur, spiked chain or whip +2.",
        "The target has -4 for anything but a melee weapon, and +10 with a locked gauntlet. A gauntlet or a natural "
        "weapon cannot be taken.",
        "The weapon falls at the target's feet; an unarmed attacker holds it. After a failure, a target with a melee "
        "weapon may try once in return.",
        "Something loosely worn gives the attacker +4. Something well secured needs a pin, and gives the target +4.",
        "Improved Disarm gives +4, does not provoke, and allows no try in return.",
    ),
    options=(ITEM, options.COUNTER, LOCKED_GAUNTLET, *options.IN_MELEE),
    rulings=(rulings.BEATING_TIES, rulings.OPPOSED_TIES),
    objections=_objections,
    plan=_plan,
    behaviour=(Does.ATTACK,),
)
