"""Choosing the foe whom the Dodge feat is for."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS
from fracas.games.dnd35.combat.actions import FREE
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.dodge import dodging
from fracas.games.dnd35.traits.flags import Can


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if Can.DODGE_A_FOE not in attempt.actor.traits:
        yield Objection(f"Dodging one foe needs the Dodge feat, which {attempt.actor.name} lacks.")


def _plan(attempt: Attempt[Sheet]) -> Plan:
    return lambda table, scene: dodging(table, scene, attempt.actor.name, attempt.targets[0].name).noting(SUCCESS)


DODGE = Maneuver[Sheet](
    id="dodge",
    name="Dodge",
    action=FREE,
    summary="Choose the foe against whom the Dodge feat gives +1 AC.",
    rules=(
        "The choice stays until another is made, or that foe is down.",
        "One who has made no choice dodges the first foe whom it attacks, or who attacks it.",
        "The bonus is lost with the Dexterity bonus.",
    ),
    options=(),
    rulings=(),
    objections=_objections,
    plan=_plan,
)
