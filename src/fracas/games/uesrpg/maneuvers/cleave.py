"""One attack roll against several foes."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does, Presets
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.scene import Sheet as AnySheet
from fracas.engine.settings import Settings
from fracas.engine.table import Table
from fracas.games.uesrpg import options, rulings
from fracas.games.uesrpg.combat.actions import PRIMARY
from fracas.games.uesrpg.combat.exchange import Exchange
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.wielding import Use, attack_objections, own_use
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.parts import Cleaves, Power
from fracas.reading import names

_MOST_TARGETS = 9
_ORDER = AttackOrder(mode="melee")


def _its_power(sheet: AnySheet, _given: Settings) -> dict[str, str]:
    """With no talent for it, the first power that will do."""
    if any(trait.each(Cleaves) for trait in sheet.traits):
        return {}
    powers = [
        trait.name for trait in sheet.traits for power in trait.each(Power) if power.rider and power.rider.each(Cleaves)
    ]
    return {options.POWER.name: powers[0]} if powers else {}


def _most_struck(actor: Fighter, use: Use) -> int:
    return 1 + sum(
        part.more for trait, part in actor.traits.parts(Cleaves) if actor.view(trait, None, use).holds(part.when)
    )


def _use(attempt: Attempt[Sheet]) -> Use:
    """All out, if that is what it takes."""
    actor = Fighter.actor_of(attempt)
    use = own_use(actor, actor.chosen_weapon(attempt.options), attempt.options, _ORDER)
    all_out = replace(use, all_out=True)
    return (
        all_out if _most_struck(actor, use) < min(max(len(attempt.targets), 2), _most_struck(actor, all_out)) else use
    )


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor, use = Fighter.actor_of(attempt), _use(attempt)
    ways, most = actor.traits.parts(Cleaves), _most_struck(actor, use)
    if not ways:
        yield Objection(f"This needs Mighty Cleave, Cleaver of Men or a power like them, which {actor.name} lacks.")
    elif use.weapon.reach is None:
        yield Objection(f"This needs a melee weapon; {actor.name} holds the {use.weapon}.", situational=True)
    elif most == 1:
        yield Objection(f"{ways[0][0].name} needs {ways[0][1].needs}.", situational=True)
    elif len(attempt.targets) > most:
        yield Objection(f"{actor.name} strikes at most {names.counted(most, 'target')} at once.", situational=True)
    yield from attack_objections(attempt, use)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    use, exchanges = _use(attempt), []
    for place, target in enumerate(attempt.targets):
        exchanges.append(Exchange(replace(attempt, targets=(target,)), use, _ORDER, later=place > 0))

    def play(table: Table, scene: Scene) -> Scene:
        rolled = table.until_decided(lambda table: exchanges[0].attack.take(table, locate=not use.precision))

        def strike(table: Table, scene: Scene, place: int) -> Scene:
            with table.during(attempt.targets[place].name):
                scene, landed = exchanges[place].play(table, scene, rolled)
            return scene.noting(SUCCESS) if landed.hit else scene

        return table.in_turn(strike, scene, range(len(exchanges)))

    return play


CLEAVE = Maneuver(
    id="cleave",
    name="Cleave",
    action=PRIMARY,
    summary="Strike several foes with one attack roll.",
    rules=(
        "It needs Mighty Cleave, Cleaver of Men, or a power such as Cleave or Sweeping Strike. It is made All Out "
        "where that is needed, and counts as one attack.",
        "The roll is made as against the first target. Each defends by itself and has its own damage roll, and the "
        "attacker gains no Advantage. That the targets stand close enough together is the GM's to see.",
    ),
    options=(options.WEAPON, *options.IN_AN_ATTACK),
    rulings=rulings.RULINGS,
    objections=_objections,
    plan=_plan,
    targets=range(1, _MOST_TARGETS + 1),
    behaviour=(Does.ATTACK, Presets(_its_power)),
)
