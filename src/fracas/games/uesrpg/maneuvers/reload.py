"""Reloading."""

from collections.abc import Iterator

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Provokes
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.table import Table
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat.actions import FREE, SECONDARY
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.reloading import leaving, still_to_load
from fracas.games.uesrpg.gear import Weapon
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.flags import Acts
from fracas.games.uesrpg.traits.stances import HALTED


def weapon_to_load(attempt: Attempt[Sheet]) -> Weapon:
    actor = Fighter.actor_of(attempt)
    empty = [] if attempt.options[options.WEAPON] else [each for each in actor.weapons if still_to_load(actor, each)]
    return empty[0] if empty else actor.chosen_weapon(attempt.options)


def _ap_needed(attempt: Attempt[Sheet]) -> int:
    weapon = weapon_to_load(attempt)
    needed = still_to_load(Fighter.actor_of(attempt), weapon)
    return max(needed - 1, min(weapon.least_reload, needed)) if attempt.options[options.POWER_DRAW] else needed


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if not still_to_load(Fighter.actor_of(attempt), weapon_to_load(attempt)):
        yield Objection(f"{attempt.actor.name} has nothing to reload.", situational=True)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    actor, weapon, needed = Fighter.actor_of(attempt), weapon_to_load(attempt), _ap_needed(attempt)
    name, paid = actor.name, min(needed, max(actor.ap, 1))

    def play(table: Table, scene: Scene) -> Scene:
        # The first AP is the action's own.
        scene = scene.spending(name, "ap", max(paid - 1, 0)).spending(
            name, "stamina", attempt.options[options.POWER_DRAW]
        )
        left = needed - paid
        table.tell(f"{name} needs {left} AP more to reload the {weapon}." if left else f"{name} reloads the {weapon}.")
        if weapon.has("complex"):
            scene = inflict(table, scene, name, HALTED, Dice(flat=1), "turns")
        return leaving(scene, name, weapon, left).noting(SUCCESS)

    return play


RELOAD = Maneuver(
    id="reload",
    name="Reload",
    action=SECONDARY,
    summary="Make a bow, a crossbow or a sling ready to shoot again.",
    rules=(
        "It takes as many AP as the weapon's Reload. The actor spends what it has, and may finish in a later round.",
        "On a grid it provokes, unless it is free. One who reloads a Complex weapon cannot move in that turn.",
    ),
    options=(options.WEAPON, options.POWER_DRAW),
    rulings=(),
    objections=_objections,
    plan=_plan,
    targets=range(2),
    takes=lambda attempt: SECONDARY if _ap_needed(attempt) else FREE,
    behaviour=(Acts.RELOADS, Provokes(when=_ap_needed)),
)
