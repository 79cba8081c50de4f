"""A creature's own power, as an action by itself."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import ForAllies, Presets
from fracas.engine.maneuver import MOST_TARGETS, Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.scene import Sheet as AnySheet
from fracas.engine.settings import Settings
from fracas.engine.table import DAMAGE, Roll, Table
from fracas.games.uesrpg import options, rulings
from fracas.games.uesrpg.combat.actions import FREE, PRIMARY
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.parts import Power


def _its_first(sheet: AnySheet, _given: Settings) -> dict[str, str]:
    """One that the rules play comes before one that the GM does."""
    powers = [
        (not power.effect, trait.name) for trait in sheet.traits for power in trait.each(Power) if not power.rider
    ]
    return {options.POWER.name: min(powers, key=lambda each: each[0])[1]} if powers else {}


def _action(attempt: Attempt[Sheet]) -> str:
    power = Fighter.actor_of(attempt).chosen_power(attempt.options)
    return PRIMARY if power is None or power[1].ap else FREE


def _helps(attempt: Attempt[Sheet]) -> bool:
    power = Fighter.actor_of(attempt).chosen_power(attempt.options)
    return power is not None and power[1].for_allies


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    if (chosen := actor.chosen_power(attempt.options)) is None:
        if all(power.rider for _, power in actor.traits.parts(Power)):
            yield Objection(f"{actor.name} has no power that is an action by itself.")
    elif chosen[1].rider:
        yield Objection(f"{chosen[0].name} goes with an attack; name it there, with power=.", situational=True)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    actor = Fighter.actor_of(attempt)
    chosen = actor.chosen_power(attempt.options)
    if chosen is None or (effect := chosen[1].effect) is None:
        return lambda _, scene: scene.noting(SUCCESS)
    trait, power = chosen
    attempt.fine_print.note(f"{trait.name}: {power.text}")
    caught = [actor] if power.on_itself else Fighter.targets_of(attempt)
    if not caught:
        attempt.fine_print.note(f"No target is named, so {trait.name} touches nobody.")

    def play(table: Table, scene: Scene) -> Scene:
        damage = (
            table.roll(Roll(actor.name, f"{trait.name} damage", power.damage, purpose=DAMAGE), int)
            if power.damage
            else 0
        )

        def touch(table: Table, scene: Scene, place: int) -> Scene:
            with table.during(caught[place].name):
                return effect(table, scene, actor.view(trait, caught[place]).as_in(scene), damage)

        return table.in_turn(touch, scene, range(len(caught)))

    return play


USE_POWER = Maneuver(
    id="use-power",
    name="Use a power",
    action=PRIMARY,
    summary="Pay for one of the actor's own powers, and play it.",
    rules=(
        "A power costs what its description says, and is a free action if that names no AP. Its targets are those "
        "that are named: foes for a breath, allies for a command.",
        "Whether they are in range, whether the moment allows it, and any defense against an area are the GM's.",
        "One that goes with an attack is named with that attack. One that is not understood is only paid for.",
    ),
    options=(options.POWER,),
    rulings=rulings.IN_ANY_TEST,
    objections=_objections,
    plan=_plan,
    targets=range(MOST_TARGETS + 1),
    takes=_action,
    behaviour=(Presets(_its_first), ForAllies(_helps)),
)
