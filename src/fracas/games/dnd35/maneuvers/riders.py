"""What a rider does for its mount, and when the mount goes down."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import Setting, whole
from fracas.engine.table import Table
from fracas.games.dnd35 import options
from fracas.games.dnd35.combat import riding
from fracas.games.dnd35.combat.actions import REACTION
from fracas.games.dnd35.combat.checks import passes
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.stances import until_its_next_turn
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.conditions import GUARDED_MOUNT, MOUNTED
from fracas.games.dnd35.traits.flags import Can

ATTACK_ROLL = Setting("attack_roll", whole("N", -50, 200), 15, "The total of the attack that hit the mount.")


def _must_be_mounted(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if not attempt.actor.has(MOUNTED):
        yield Objection(f"{attempt.actor.name} must be mounted (mounted=true).", situational=True)


def _guard_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    rider = Fighter.actor_of(attempt)
    if Can.GUARD_ITS_MOUNT not in rider.traits:
        yield Objection(f"To guard a mount needs the Mounted Combat feat, which {rider.name} lacks.")
    if rider.has(GUARDED_MOUNT):
        yield Objection(f"{rider.name} has guarded its mount once in this round already.", situational=True)
    yield from _must_be_mounted(attempt)


def _guard(attempt: Attempt[Sheet]) -> Plan:
    rider, total = Fighter.actor_of(attempt), attempt.options[ATTACK_ROLL]
    if ATTACK_ROLL not in attempt.options:
        attempt.fine_print.assume(f"The attack on the mount is taken to total {total}.")
    ride = riding.ride(rider, "guard the mount", total + 1, attempt.one_off)

    def play(table: Table, scene: Scene) -> Scene:
        scene, saved = until_its_next_turn(scene, rider.name, GUARDED_MOUNT), passes(table, ride)
        table.tell("The attack misses after all." if saved else "The hit stands.")
        return scene.noting(SUCCESS) if saved else scene

    return play


def _fall(attempt: Attempt[Sheet]) -> Plan:
    rider = Fighter.actor_of(attempt)
    return lambda table, scene: riding.thrown(table, scene, rider, attempt.one_off, event=SUCCESS)


GUARD_MOUNT = Maneuver[Sheet](
    id="guard-mount",
    name="Guard the mount",
    action=REACTION,
    summary="Undo a hit on your mount with a Ride check.",
    rules=("With Mounted Combat, once a round, a Ride check that is higher than the attack roll turns the hit aside.",),
    options=(ATTACK_ROLL, options.IN_THE_SADDLE),
    rulings=(),
    objections=_guard_objections,
    plan=_guard,
    targets=range(2),
    mentions=("Mounted Combat",),
)

SOFT_FALL = Maneuver[Sheet](
    id="soft-fall",
    name="Soft fall",
    action=REACTION,
    summary="Come off a falling mount unhurt.",
    rules=("A rider whose mount falls takes 1d6, unless it makes a DC 15 Ride check.",),
    options=(options.IN_THE_SADDLE,),
    rulings=(),
    objections=_must_be_mounted,
    plan=_fall,
    targets=range(2),
)
