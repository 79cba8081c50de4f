"""The later rounds of a crush's pin."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import FLAG, Setting
from fracas.engine.table import Table, offer
from fracas.games.dnd35 import rulings
from fracas.games.dnd35.combat.actions import FREE
from fracas.games.dnd35.combat.aiming import unaimed
from fracas.games.dnd35.combat.damage import hurt
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.grapple import grapple_check, parted, unpinned
from fracas.games.dnd35.combat.later_attacks import later_attack
from fracas.games.dnd35.combat.opposed import wins
from fracas.games.dnd35.combat.slot import ONE_ATTACK, SLOT
from fracas.games.dnd35.combat.swing import written_damage
from fracas.games.dnd35.maneuvers.crush import DAMAGE_RULINGS, KEPT_CRUSHING, PIN, crushing_weight, pinning, sizes_apart
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.sizes import Size
from fracas.games.dnd35.traits.conditions import CRUSHING, DEAD, PINNED

CRUSHED = Setting("crushed_already", FLAG, False, "The damage is dealt already. A fight deals it as the turn starts.")
STEP_OFF = Setting("step_off", FLAG, False, "Move off the target, which ends the pin and spares it the damage.")


def _crushing_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    if not attempt.targets and not actor.has(CRUSHING):
        yield Objection(f"{actor.name} has nobody pinned by a crush.", situational=actor.size > Size.TINY)
    if attempt.options[SLOT]:
        yield Objection("Roll keep-crushing by itself; the turn's other attacks follow it, with earlier_attacks.")
    for target in Fighter.targets_of(attempt):
        if not target.has(PINNED):
            yield Objection(f"{target.name} must be pinned by a crush already (target_is=pinned).")
        elif any(tie.foe for tie in target.combatant.ties_of(PINNED)) and not actor.has_against(CRUSHING, target):
            yield Objection(f"It is not {actor.name}'s crush that pins {target.name}.", situational=True)
        if sizes_apart(actor, target) < 3 or target.sheet.swarm is not None:
            yield Objection(
                f"A crush pins only a single creature three sizes smaller; {actor.name} is {actor.size}, and "
                f"{target.name} is {target.size if target.sheet.swarm is None else 'a swarm'}."
            )


def _keep_crushing(attempt: Attempt[Sheet]) -> Plan:
    actor, [target] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    weight = unaimed(actor, crushing_weight(actor), target)
    checks = grapple_check(actor, *later_attack(actor, attempt.options), attempt.one_off), grapple_check(target)
    damage = written_damage(weight.dice, weight.modifiers)
    if not attempt.options[STEP_OFF] and not attempt.options[CRUSHED]:
        attempt.fine_print.note(f"{target.name} takes {damage} with no attack roll.")

    def play(table: Table, scene: Scene) -> Scene:
        if offer(table, actor.name, f"step off {target.name}", default=attempt.options[STEP_OFF]):
            table.tell(f"{actor.name} steps off, and {target.name} is free.")
            return parted(scene, actor.name, target.name).noting(SUCCESS)
        scene = pinning(scene, actor, target)
        scene = scene if attempt.options[CRUSHED] else hurt(table, scene, target, weight)[0]
        if scene[target.name].has(DEAD):
            return scene.noting(SUCCESS)
        if not offer(table, actor.name, "keep up the pin", default=attempt.options[PIN]):
            return unpinned(scene, actor.name, target.name).noting(SUCCESS)
        if wins(table, scene, *checks, attempt.fine_print):
            table.tell(f"{target.name} stays pinned.")
            return scene.noting(SUCCESS)
        table.tell(f"{target.name} is no longer pinned, though the two still grapple.")
        return unpinned(scene, actor.name, target.name)

    return play


KEEP_CRUSHING = Maneuver[Sheet](
    id="keep-crushing",
    name="Keep crushing",
    action=ONE_ATTACK,
    summary="A later round of a crush: damage with no attack roll, then a check to keep the pin.",
    rules=(
        "A target that a crush has pinned takes the crush's damage again at the start of the crusher's turn, "
        "unless the crusher steps off.",
        "The pin then lasts another round if the crusher wins an opposed grapple check. Like any other, it takes "
        "the place of one attack. A helpless target does not resist. To step off takes no action.",
    ),
    options=(STEP_OFF, PIN, CRUSHED),
    rulings=(*DAMAGE_RULINGS, rulings.OPPOSED_TIES),
    objections=_crushing_objections,
    plan=_keep_crushing,
    takes=lambda attempt: FREE if attempt.options[STEP_OFF] else ONE_ATTACK,
    behaviour=(KEPT_CRUSHING,),
)
