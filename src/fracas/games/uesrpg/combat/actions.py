"""What every maneuver owes to its action points, and taking a special action as a Special Advantage."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.options import ADVANTAGE, OPPOSE, STYLE
from fracas.games.uesrpg.rulings import SPECIAL_ADVANTAGE
from fracas.games.uesrpg.sheets.sheet import Sheet
from fracas.reading import names

FREE, MOVE = "free action", "movement"
SPECIAL = ("primary special action", "secondary special action")
ACTIONS = ("primary action", "secondary action", *SPECIAL, "reaction", FREE, MOVE)


def as_an_action(maneuver: Maneuver[Sheet]) -> Maneuver[Sheet]:
    def cost(attempt: Attempt[Sheet]) -> int:
        """With no test to win, a Special Advantage is simply free."""
        taken_as = attempt.options[ADVANTAGE]
        if taken_as == "auto" and OPPOSE in maneuver.options:
            return int(attempt.fine_print.ruling(SPECIAL_ADVANTAGE) == "either")
        return int(taken_as == "none" and maneuver.action not in (FREE, MOVE))

    def objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
        actor = Fighter.actor_of(attempt)
        if actor.stopped_by:
            yield Objection(f"{actor.name} is {actor.stopped_by}, and cannot act.", situational=True)
        elif actor.ap < cost(attempt):
            yield Objection(f"{maneuver.name} takes 1 AP; {actor.name} has none.", situational=True)
        listed = actor.special_advantages(attempt.options[STYLE])
        if attempt.options[ADVANTAGE] != "none" and not names.find(maneuver.id, listed):
            has = f"it has {names.listed(listed)}" if listed else "it has none"
            yield Objection(f"{maneuver.name} is not one of {actor.name}'s Special Advantages; {has}.")
        yield from maneuver.objections(attempt)

    def plan(attempt: Attempt[Sheet]) -> Plan:
        inner, paid = maneuver.plan(attempt), min(cost(attempt), attempt.actor.left("ap"))
        return Plan(
            lambda table, scene: inner.play(table, scene.spending(attempt.actor.name, "ap", paid)), inner.preview
        )

    special = maneuver.action in SPECIAL
    return replace(
        maneuver,
        objections=objections,
        plan=plan,
        options=tuple(dict.fromkeys((*maneuver.options, *[ADVANTAGE] * special))),
        rulings=tuple(dict.fromkeys((*maneuver.rulings, *[SPECIAL_ADVANTAGE] * special))),
    )
