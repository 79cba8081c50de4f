"""What every maneuver owes to its action points, and taking a special action as a Special Advantage."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import Scene
from fracas.engine.table import Table
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat import advantages
from fracas.games.uesrpg.combat.aftermath import aftermath
from fracas.games.uesrpg.combat.behaviours import is_slow_to_ready
from fracas.games.uesrpg.combat.disarming import with_the_weapon_moved
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.rulings import SPECIAL_ADVANTAGE
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.book import SPELLS
from fracas.games.uesrpg.traits.flags import Acts, Hindrance
from fracas.reading import names

PRIMARY = "primary action"
SECONDARY, FREE, MOVE, READY = "secondary action", "free action", "movement", "ready action"
SPECIAL = ("primary special action", "secondary special action")
ACTIONS = (PRIMARY, SECONDARY, *SPECIAL, "reaction", READY, FREE, MOVE)


def as_an_action(maneuver: Maneuver[Sheet]) -> Maneuver[Sheet]:
    if maneuver.action in SPECIAL:
        maneuver = replace(
            maneuver,
            options=tuple(dict.fromkeys((*maneuver.options, options.ADVANTAGE))),
            rulings=tuple(dict.fromkeys((*maneuver.rulings, SPECIAL_ADVANTAGE))),
        )
    return replace(
        maneuver,
        objections=partial(_objections, maneuver),
        plan=partial(_plan, maneuver),
        takes=partial(_action, maneuver),
    )


def _action(maneuver: Maneuver[Sheet], attempt: Attempt[Sheet]) -> str:
    if maneuver.action != READY:
        return maneuver.action_for(attempt)
    return SECONDARY if is_slow_to_ready(attempt) else FREE


def _cost(maneuver: Maneuver[Sheet], attempt: Attempt[Sheet]) -> int:
    """With no test to win, a Special Advantage is simply free."""
    taken_as = attempt.options[options.ADVANTAGE]
    if taken_as == "auto" and options.OPPOSE in maneuver.options:
        return int(attempt.fine_print.ruling(SPECIAL_ADVANTAGE) == "either")
    return int(taken_as == "none" and _action(maneuver, attempt) not in (FREE, MOVE))


def _objections(maneuver: Maneuver[Sheet], attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor, chosen = Fighter.actor_of(attempt), attempt.options
    if actor.stopped_by:
        yield Objection(f"{actor.name} is {actor.stopped_by}, and cannot act.", situational=True)
    elif actor.ap < _cost(maneuver, attempt):
        yield Objection(f"{maneuver.name} takes 1 AP; {actor.name} has none.", situational=True)
    exempt = Acts.WORKS_WHILE_RESTRAINED in maneuver.behaviour or Does.STAND_FOR_ANYTHING in maneuver.behaviour
    if not exempt and (bound := actor.traits.why(Hindrance.BOUND)):
        yield Objection(f"{actor.name} is {bound}, and can only resist.", situational=True)
    if actor.has_lost(weapon := actor.chosen_weapon(chosen)):
        yield Objection(f"{actor.name} no longer has its {weapon}.", situational=True)
    listed = actor.special_advantages(chosen[options.WON_IN_STYLE] or chosen[options.STYLE])
    if chosen[options.ADVANTAGE] != "none" and not names.find(maneuver.id, listed):
        has = f"it has {names.listed(listed)}" if listed else "it has none"
        yield Objection(f"{maneuver.name} is not one of {actor.name}'s Special Advantages; {has}.")
    yield from advantages.objections(attempt)
    yield from maneuver.objections(attempt)


def _plan(maneuver: Maneuver[Sheet], attempt: Attempt[Sheet]) -> Plan:
    inner, paid = maneuver.plan(attempt), min(_cost(maneuver, attempt), attempt.actor.left("ap"))
    if Does.STAND_FOR_ANYTHING in maneuver.behaviour:
        attempt.fine_print.figures_used[attempt.actor.name].add(SPELLS)
    # An attack takes the option too, but only to hand it on to a disarm, which moves the weapon itself.
    disarms = options.TARGET_WEAPON in maneuver.options and options.TAKE not in maneuver.options

    def play(table: Table, scene: Scene) -> Scene:
        before = attempt.as_in(scene)
        scene = inner(table, scene.spending(attempt.actor.name, "ap", paid))
        return aftermath(table, with_the_weapon_moved(scene, before) if disarms else scene, before)

    return play
