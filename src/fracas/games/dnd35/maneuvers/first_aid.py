"""First aid for the dying."""

from collections.abc import Iterator

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Provokes
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.table import Table
from fracas.games.dnd35.combat.actions import STANDARD
from fracas.games.dnd35.combat.checks import against_dc, check, passes
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.conditions import STABLE
from fracas.games.dnd35.traits.over_time import DYING


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    for patient in attempt.targets:
        if not patient.has(DYING) or patient.has(STABLE):
            yield Objection(f"{patient.name} is not losing hit points.", situational=True)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    heal = against_dc(check(Fighter.actor_of(attempt), "heal", (attempt.one_off,)), 15)

    def play(table: Table, scene: Scene) -> Scene:
        if not passes(table, heal):
            return scene
        return inflict(table, scene, attempt.targets[0].name, STABLE, Dice()).noting(SUCCESS)

    return play


FIRST_AID = Maneuver[Sheet](
    id="first-aid",
    name="First aid",
    action=STANDARD,
    summary="Stop a dying creature's bleeding.",
    rules=("A DC 15 Heal check makes it stable. Left alone it has a 10% chance each round, or loses a hit point.",),
    options=(),
    rulings=(),
    objections=_objections,
    plan=_plan,
    behaviour=(Provokes(),),
)
