"""Small deeds that drop one's guard: standing up, picking up a weapon, and anything else that provokes."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does, Onlookers, Provokes
from fracas.engine.maneuver import MOST_TARGETS, Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import Setting
from fracas.engine.table import Table
from fracas.games.dnd35 import options, rulings
from fracas.games.dnd35.combat.actions import FREE, MOVE
from fracas.games.dnd35.combat.opportunity import opportunity, provoking
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.conditions import DISARMED, PRONE, WEAPON_TAKEN


def _opening(
    id: str,
    name: str,
    action: str,
    summary: str,
    rule: str,
    objections: Callable[[Attempt[Sheet]], Iterable[Objection]],
    ends: str | None = None,
    behaviour: tuple[object, ...] = (),
    more_options: tuple[Setting[Any], ...] = (),
) -> Maneuver[Sheet]:
    def plan(attempt: Attempt[Sheet]) -> Plan:
        def deed(table: Table, scene: Scene) -> Scene:
            if ends:
                table.tell(f"{attempt.actor.name} is no longer {ends}.")
            return scene.losing(attempt.actor.name, *filter(None, [ends])).noting(SUCCESS)

        return provoking(attempt, [opportunity(attempt, foe.name) for foe in attempt.targets], lambda _: deed)

    rules = (rule, "Name the foes who threaten the actor as its targets. Their attacks come first.")
    takes, targets = (options.OPPORTUNITY, options.DISTANCE, *more_options), range(MOST_TARGETS + 1)
    behaviour += (Provokes(Onlookers.NAMED),)
    return Maneuver[Sheet](
        id, name, action, summary, rules, takes, rulings.OF_STAND_INS, objections, plan, targets, behaviour=behaviour
    )


def _must_be_prone(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if not attempt.actor.has(PRONE):
        yield Objection(f"{attempt.actor.name} is not prone.", situational=True)


def _must_have_dropped_it(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = attempt.actor
    if not actor.has(DISARMED):
        yield Objection(f"{actor.name} has dropped nothing.", situational=True)
    if tie := actor.tie_of(WEAPON_TAKEN):
        yield Objection(f"{actor.name}'s {tie.weapon} is in {tie.foe}'s hand.", situational=True)


STAND = _opening(
    "stand",
    "Stand up",
    MOVE,
    "Get up from prone, which provokes.",
    "The actor is still prone while it is struck at, so it has -4 AC and cannot be tripped again.",
    _must_be_prone,
    ends=PRONE,
)
PICK_UP = _opening(
    "pick-up",
    "Pick up a weapon",
    MOVE,
    "Take up a fallen weapon, which provokes.",
    "It ends disarmed, unless a foe holds the weapon.",
    _must_have_dropped_it,
    ends=DISARMED,
    behaviour=(Does.PICK_UP_A_WEAPON,),
)
PROVOKE = _opening(
    "provoke",
    "Provoke",
    FREE,
    "Give any other opening, such as leaving a threatened square.",
    "A creature has one attack of opportunity a round. Combat Reflexes adds its Dexterity bonus, and allows them "
    "while it is flat-footed. A trip, disarm, grapple or sunder may stand in for one.",
    lambda _: (),
    more_options=(options.MOVING,),
)
