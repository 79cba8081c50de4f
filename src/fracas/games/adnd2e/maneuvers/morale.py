"""A morale check that the GM calls for."""

from collections.abc import Iterator

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import Setting, one_of, whole
from fracas.engine.table import Table
from fracas.games.adnd2e.combat import morale
from fracas.games.adnd2e.combat.actions import NO_TIME
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.conditions import (
    FLEEING,
)

RATING: Setting[int | None] = Setting("rating", whole("N", 2, 20), None, "Its morale, if not the sheet's.")
LOST: Setting[str | None] = Setting(
    "lost", one_of(*morale.LOSSES), None, "The share of its group that is down. If not given, that of its hit points."
)
_OF_REGULARS = 12


def _rating(attempt: Attempt[Sheet]) -> int | None:
    return attempt.options[RATING] or attempt.actor.sheet.specials.morale


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if _rating(attempt) is None:
        yield Objection(f"{attempt.actor.name}'s sheet has no morale; give a rating, such as 12 for regular troops.")


def _plan(attempt: Attempt[Sheet]) -> Plan:
    lost = attempt.options[LOST] or morale.hit_points_lost(attempt.actor)
    modifiers = (Modifier(morale.LOSSES[lost], f"a {lost} lost"), attempt.one_off)
    check = morale.morale_check(Fighter.actor_of(attempt), _rating(attempt) or _OF_REGULARS, modifiers)

    def play(table: Table, scene: Scene) -> Scene:
        if morale.holds(table, check):
            return scene.losing(check.owner, FLEEING).noting(SUCCESS)
        return inflict(table, scene, check.owner, FLEEING, Dice())

    return play


MORALE = Maneuver[Sheet](
    id="morale",
    name="Morale check",
    action=NO_TIME,
    summary="See whether a monster or a hireling stays in the fight.",
    rules=(
        "It holds on 2d10 of its morale or less. Otherwise it flees, and makes no attack until the GM ends that or "
        "it passes a later check. Whether it retreats in order, runs or surrenders is the GM's to say.",
        "It has -2 with a quarter of its group or its hit points lost, and -4 with half; +1 if it is lawful and -1 if "
        "chaotic; and from -2 to +3 by its Hit Dice. Give any other modifier as the roll's.",
        "A fight offers the check as a turn begins: after surprise, with a quarter and with half of a side down, and "
        "at each later loss. It then also counts surprise, odds of three to one, and having slain no foe.",
    ),
    options=(RATING, LOST),
    rulings=(),
    objections=_objections,
    plan=_plan,
    targets=range(2),
)
