"""The attack of opportunity."""

from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.game.bindings import AttackOrder, PlannedStep
from fracas.engine.scene import Scene
from fracas.engine.settings import Settings
from fracas.engine.table import Table, offer
from fracas.engine.traits.flags import Is
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat.exchange import Exchange
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.wielding import uncounted_by, usual_use
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.flags import Edge, Hindrance


def opportunity(attempt: Attempt[Sheet], *, mod: int = 0) -> PlannedStep[None]:
    """The target's reaction, and one of its two attacks in the round. The actor may defend against it."""
    actor, foe = Fighter.actor_of(attempt), Fighter.targets_of(attempt)[0]
    use = replace(usual_use(foe), opening=True, on_an_approach=attempt.options[options.APPROACHING])
    in_reach = use.weapon.reaches(attempt.options[options.DISTANCE])
    able = foe.has_an_attack(uncounted=uncounted_by(foe, use)) and Hindrance.CANNOT_TAKE_OPENINGS not in foe.traits
    if foe.why_no_reaction() or not (in_reach and able) or Is.UNSEEN in actor.traits:
        return lambda _, scene: (scene, None)
    if excuse := _why_it_is_safe(actor, foe):
        attempt.fine_print.note(f"{foe.name} has no opening: {excuse}.")
        return lambda _, scene: (scene, None)
    turned = replace(attempt.turned(attempt.scene, foe.name, actor.name, _turned(attempt.options)), mod=mod)
    exchange = Exchange(turned, use, AttackOrder(label=f"attack of opportunity with {use.weapon}"))
    taken = attempt.options[options.OPPORTUNITY]

    def play(table: Table, scene: Scene) -> tuple[Scene, None]:
        if offer(table, foe.name, f"take an attack of opportunity on {actor.name}", default=taken):
            scene, _ = exchange.play(table, scene.spending(foe.name, "ap", 1))
        return scene, None

    return play


def _why_it_is_safe(actor: Fighter, foe: Fighter) -> str | None:
    if trait := actor.granted(Edge.PROVOKES_NOTHING, foe):
        return f"{actor.name} does not provoke ({trait})"
    guard = foe.threatened_by(Edge.SHIELDS_ITS_ALLIES, besides=actor.name)
    return guard and f"{guard} shields its allies"


def _turned(chosen: Settings) -> Settings:
    """The options for an attack in which the target is the one who acts."""
    shared = chosen.only(options.OF_BOTH_SIDES)
    return shared.having(options.TAKE, chosen[options.TARGET_TAKES]).having(options.TARGET_TAKES, chosen[options.TAKE])
