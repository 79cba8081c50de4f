"""The later rounds of a crush's pin."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Check, Maneuver, Objection, Plan, Preview
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import FLAG, Setting
from fracas.engine.table import Table, offer
from fracas.games.dnd35 import rulings
from fracas.games.dnd35.combat.actions import STANDARD
from fracas.games.dnd35.combat.aiming import aim
from fracas.games.dnd35.combat.checks import check
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.grapple import grapple_check, wins
from fracas.games.dnd35.combat.position import Position
from fracas.games.dnd35.combat.strike import deal
from fracas.games.dnd35.combat.swing import written_damage
from fracas.games.dnd35.conditions import CRUSHING
from fracas.games.dnd35.maneuvers.crush import DAMAGE_RULINGS, PIN, crushing_weight, pinning, sizes_apart
from fracas.games.dnd35.sheets.sheet import Sheet
from fracas.games.dnd35.sizes import Size
from fracas.reading import names

STEP_OFF = Setting("step_off", FLAG, False, "Move off the target, which ends the pin and spares it the damage.")


def _released(scene: Scene, crusher: Fighter, victim: Fighter, *also: str) -> Scene:
    return scene.losing(crusher.name, CRUSHING, *also).losing(victim.name, "pinned", *also)


def _crushing_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    if not attempt.targets and not actor.has(CRUSHING):
        yield Objection(f"{actor.name} has nobody pinned by a crush.", situational=actor.size > Size.TINY)
    for target in Fighter.targets_of(attempt):
        if not target.has("pinned"):
            yield Objection(f"{target.name} must be pinned by a crush already (target_is=pinned).")
        if sizes_apart(actor, target) < 3 or target.sheet.swarm is not None:
            yield Objection(
                f"A crush pins only a single creature three sizes smaller; {actor.name} is {actor.size}, and "
                f"{target.name} is {target.size if target.sheet.swarm is None else 'a swarm'}."
            )


def _keep_crushing(attempt: Attempt[Sheet]) -> Plan:
    actor, [target] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    # Dead weight is not aimed: there is no attack roll, and so no sneak attack.
    unaimed = aim(actor, crushing_weight(actor), target, Position())
    weight = replace(unaimed, damage=replace(unaimed.damage, extra_dice=Dice()))
    checks = grapple_check(actor, attempt.one_off), grapple_check(target)
    damage = written_damage(weight.damage.dice, weight.damage.modifiers)
    if not attempt.options[STEP_OFF]:
        attempt.fine_print.note(f"{target.name} takes {damage} with no attack roll.")

    def play(table: Table, scene: Scene) -> Scene:
        if offer(table, actor.name, f"step off {target.name}", default=attempt.options[STEP_OFF]):
            table.tell(f"{actor.name} steps off, and {target.name} is free.")
            return _released(scene, actor, target, "grappling").noting(SUCCESS)
        scene, _ = deal(table, pinning(scene, actor, target), weight)
        if scene[target.name].has("dead"):
            return _released(scene, actor, target, "grappling").noting(SUCCESS)
        if not offer(table, actor.name, "keep up the pin", default=attempt.options[PIN]):
            return _released(scene, actor, target).noting(SUCCESS)
        if wins(table, scene, *checks, attempt.fine_print):
            table.tell(f"{target.name} stays pinned.")
            return scene.noting(SUCCESS)
        table.tell(f"{target.name} is no longer pinned, though the two still grapple.")
        return _released(scene, actor, target)

    contested = attempt.options[PIN] and not attempt.options[STEP_OFF]
    return Plan(play, lambda: Preview(checks=checks if contested else ()))


def _escape_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if not attempt.actor.has("pinned"):
        yield Objection(f"{attempt.actor.name} must be pinned (actor_is=pinned).", situational=True)


def _best_escape(actor: Fighter, one_off: Modifier) -> Check:
    checks = [grapple_check(actor, one_off)]
    if names.find("escape artist", actor.sheet.form.skills):
        checks.append(check(actor, "escape artist", (one_off,)))
    return max(checks, key=lambda each: each.bonus)


def _escape(attempt: Attempt[Sheet]) -> Plan:
    actor, [holder] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    checks = _best_escape(actor, attempt.one_off), grapple_check(holder)

    def play(table: Table, scene: Scene) -> Scene:
        scene = scene.gaining(actor.name, "grappling").gaining(holder.name, "grappling")
        if not wins(table, scene, *checks, attempt.fine_print):
            table.tell(f"{actor.name} stays pinned.")
            return scene
        table.tell(f"{actor.name} escapes the pin, though the two still grapple.")
        return _released(scene, holder, actor).noting(SUCCESS)

    return Plan(play, lambda: Preview(checks=checks))


KEEP_CRUSHING = Maneuver[Sheet](
    id="keep-crushing",
    name="Keep crushing",
    action=STANDARD,
    summary="A later round of a crush: damage with no attack roll, then a check to keep the pin.",
    rules=(
        "A target that a crush has pinned takes the crush's damage again at the start of the crusher's turn, "
        "unless the crusher steps off.",
        "The pin then lasts another round if the crusher wins an opposed grapple check. A helpless target "
        "does not resist.",
    ),
    options=(STEP_OFF, PIN),
    rulings=(*DAMAGE_RULINGS, rulings.OPPOSED_TIES),
    objections=_crushing_objections,
    plan=_keep_crushing,
)

ESCAPE_PIN = Maneuver[Sheet](
    id="escape-pin",
    name="Escape a pin",
    action=STANDARD,
    summary="Wriggle out from under the target, which stops a crush's damage.",
    rules=(
        "The pinned creature opposes its holder's grapple check with its own, or with Escape Artist if that is "
        "better. If it wins it is no longer pinned, but is still grappling.",
    ),
    options=(),
    rulings=(rulings.OPPOSED_TIES,),
    objections=_escape_objections,
    plan=_escape,
)
