"""What an action costs beyond its AP: the power that goes with it, and stamina."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.maneuver import Maneuver, Objection
from fracas.engine.scene import Scene
from fracas.engine.table import Table
from fracas.engine.traits.options import used_up
from fracas.engine.traits.trait import Trait
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.wielding import own_use
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.flags import Acts, Edge, Hindrance
from fracas.games.uesrpg.traits.parts import Power


def stamina_at_stake(attempt: Attempt[Sheet], maneuver: Maneuver[Sheet]) -> int:
    actor, chosen = Fighter.actor_of(attempt), attempt.options
    talents = [trait.option for trait in actor.traits.granting(Hindrance.OPTION_COSTS_STAMINA)]
    power = actor.chosen_power(chosen)
    return (
        (Acts.USES_STAMINA in maneuver.behaviour)
        + sum(chosen[each] for each in (options.EXERTION, options.POWER_ATTACK, options.POWER_DRAW))
        + sum(chosen[each.setting] for each in talents if each)
        + (power[1].stamina if power else 0)
    )


def objections(attempt: Attempt[Sheet], maneuver: Maneuver[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    trait = actor.traits.why(Edge.NEVER_TIRES)
    if trait and stamina_at_stake(attempt, maneuver) > max(actor.combatant.left("stamina"), 0):
        yield Objection(f"{actor.name} is {trait}, and cannot spend stamina that it lacks.", situational=True)
    if power := actor.chosen_power(attempt.options):
        yield from used_up(actor.view(power[0]))
        if Does.ATTACK in maneuver.behaviour and power[1].suits:
            use = own_use(actor, actor.chosen_weapon(attempt.options), attempt.options)
            if not actor.view(power[0]).with_weapon(use).holds(power[1].suits):
                yield Objection(f"{power[0].name} needs {power[1].needs}.", situational=True)


def with_its_power(attempt: Attempt[Sheet]) -> Attempt[Sheet]:
    """The actor is lent what its power does to an attack."""
    power = Fighter.actor_of(attempt).chosen_power(attempt.options)
    rider = power and power[1].rider
    return attempt.lending(rider) if rider and (attempt.actor.name, rider) not in attempt.lent else attempt


def paid_for(table: Table, scene: Scene, actor: Fighter, trait: Trait, power: Power) -> Scene:
    table.tell(f"{actor.name} uses {trait.name}{f', for {power.stamina} SP' if power.stamina else ''}.")
    return actor.using_up(scene, trait.name).spending(actor.name, "stamina", power.stamina)
