"""What every maneuver owes to the action that it takes."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import Scene
from fracas.engine.table import Table
from fracas.games.dnd35.combat.damage import strain
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.conditions import FLURRYING
from fracas.games.dnd35.sheets.sheet import Sheet

STANDARD = "standard action"
FULL_ROUND = "full-round action"


def as_an_action(maneuver: Maneuver[Sheet], *, while_pinned: bool = False) -> Maneuver[Sheet]:
    def objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
        yield from _able(Fighter.actor_of(attempt), maneuver.action, while_pinned)
        yield from maneuver.objections(attempt)

    def plan(attempt: Attempt[Sheet]) -> Plan:
        actor = Fighter.actor_of(attempt)
        # A full-round action is a turn of its own, by which time the last flurry's penalty has ended.
        ended = [FLURRYING] if maneuver.action == FULL_ROUND else []
        rested = replace(attempt.actor, conditions=attempt.actor.conditions.difference(ended))
        inner = maneuver.plan(replace(attempt, actor=rested))

        def play(table: Table, scene: Scene) -> Scene:
            scene = inner.play(table, scene.losing(actor.name, *ended))
            spent = scene[actor.name].has("disabled")
            return strain(table, scene, actor) if spent else scene

        return Plan(play, inner.preview)

    return replace(maneuver, objections=objections, plan=plan)


def _able(actor: Fighter, action: str, while_pinned: bool) -> Iterator[Objection]:
    if actor.stopped_by:
        yield Objection(f"{actor.name} is {actor.stopped_by}, and cannot take a {action}.")
    if actor.sheet.abilities["dex"] is None:
        yield Objection(f"{actor.name} has no Dexterity, and so cannot move.", gms_call=bool(actor.sheet.attack))
    if actor.has("pinned") and not while_pinned:
        yield Objection(f"{actor.name} is pinned, and can only try to escape.")
    for condition in ("staggered", "disabled"):
        if action == FULL_ROUND and actor.has(condition):
            yield Objection(f"This takes a {action}; {actor.name} is {condition}, and has only a standard one.")
