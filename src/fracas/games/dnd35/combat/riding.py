"""Fighting from the saddle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Objection, Plan
from fracas.engine.modifiers import Modifier
from fracas.engine.preview import Check
from fracas.engine.scene import Scene
from fracas.engine.settings import Settings
from fracas.engine.table import Table
from fracas.games.dnd35.combat.checks import against_dc, check, passes
from fracas.games.dnd35.combat.damage import damage_of_kind, hurt
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.slot import SLOT
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.combat.wielding import hands_in_use
from fracas.games.dnd35.options import PACE
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.conditions import MOUNTED
from fracas.games.dnd35.traits.flags import Can

_SHOOTING = {"double": -4, "run": -8}


def from_the_saddle(rider: Fighter, swing: Swing, chosen: Settings) -> Swing:
    if not swing.ranged or not rider.has(MOUNTED):
        return swing
    penalty = _SHOOTING.get(chosen[PACE], 0)
    if skill := rider.traits.why(Can.SHOOT_FROM_THE_SADDLE):
        return swing.adding(Modifier(penalty // 2, f"moving mount, with {skill}"))
    return swing.adding(Modifier(penalty, "moving mount"))


def pace_objections(rider: Fighter, swings: Sequence[Swing], chosen: Settings) -> Iterator[Objection]:
    if chosen[PACE] != "step" and not rider.has(MOUNTED):
        yield Objection(f"A pace is a mount's, and {rider.name} is on foot (mounted=true).", situational=True)
    elif chosen[PACE] != "step" and sum(not swing.ranged for swing in swings) > 1:
        yield Objection("A rider whose mount moves more than 5 ft. makes only one melee attack.", situational=True)


def in_control(attempt: Attempt[Sheet], swings: Sequence[Swing], plan: Plan) -> Plan:
    """A rider first controls a mount that is not trained for war, and guides it by the knees to strike with both hands.

    The checks are made once for a whole action, and so not for a stand-in.
    """
    rider = Fighter.actor_of(attempt)
    if not rider.has(MOUNTED) or attempt.options[SLOT]:
        return plan
    needed = [] if rider.mount.trained else [ride(rider, "control the mount", 20)]
    if hands_in_use(list(swings)) > 1:
        needed.append(ride(rider, "guide with the knees", 5))
    checks = tuple(each for each in needed if each.needs != 1)

    def play(table: Table, scene: Scene) -> Scene:
        if all(passes(table, each, each.label) for each in checks):
            return plan(table, scene)
        table.tell(f"{rider.name} is busy with the reins, and does nothing else.")
        return scene

    return play


def soft_fall(rider: Fighter, *modifiers: Modifier) -> Check:
    return ride(rider, "fall softly", 15, *modifiers)


def thrown(table: Table, scene: Scene, rider: Fighter, *modifiers: Modifier, event: str | None = None) -> Scene:
    """Its mount has fallen. `event` is noted if it lands unhurt."""
    scene = scene.losing(rider.name, MOUNTED)
    if passes(table, soft_fall(rider, *modifiers)):
        return scene.noting(event) if event else scene
    damage = damage_of_kind(rider.name, rider, Dice.of(1, 6), frozenset(), label="falling damage")
    return hurt(table, scene, rider, damage)[0]


def ride(rider: Fighter, purpose: str, dc: int, *modifiers: Modifier) -> Check:
    return against_dc(replace(check(rider, "ride", modifiers), label=f"Ride check to {purpose}"), dc)
