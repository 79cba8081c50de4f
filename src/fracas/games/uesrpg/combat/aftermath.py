"""What follows from any action, whichever rule brought it about."""

from itertools import permutations

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.scene import Scene, Tie
from fracas.engine.table import Table
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.conditions import HOLDING, from_fatigue
from fracas.games.uesrpg.sheets.sheet import Sheet


def aftermath(table: Table, scene: Scene, attempt: Attempt[Sheet]) -> Scene:
    """`attempt` has everyone as they were."""
    everyone = [Fighter.actor_of(attempt), *Fighter.targets_of(attempt)]
    for fighter in everyone:
        scene = _worn_down(table, scene, fighter.name)
    for fighter, foe in permutations(everyone, 2):
        scene = _remembering_the_cause(scene, fighter, foe)
        scene = _hold_broken(table, scene, fighter, foe) if fighter.holds(foe) else scene
    for fighter in everyone:
        if scene[fighter.name].has(HOLDING) and _is_down(scene, fighter):
            table.tell(f"{fighter.name} lets go, and whoever it held is no longer restrained.")
            scene = scene.losing(fighter.name, HOLDING)
    return scene


def settled(table: Table, attempt: Attempt[Sheet]) -> Scene:
    """For the actor alone, after anything else that a fight has done to it or to its foes."""
    actor, present = Fighter.actor_of(attempt), {each.name: each for each in Fighter.targets_of(attempt)}
    scene = _worn_down(table, attempt.scene, actor.name)
    for tie in (tie for condition in (HOLDING, "restrained") for tie in attempt.actor.ties_of(condition) if tie.foe):
        if tie.foe not in present:
            scene = scene.untying(actor.name, tie.condition, str(tie.foe))
        elif tie.condition == HOLDING:
            scene = _hold_broken(table, scene, actor, present[tie.foe])
    return scene


def _worn_down(table: Table, scene: Scene, name: str) -> Scene:
    for condition in from_fatigue(scene[name].left("stamina")) - scene[name].conditions:
        scene = inflict(table, scene, name, condition, Dice())
    if scene[name].has("unconscious"):
        scene = scene.gaining(name, "prone")
    return scene.spending(name, "ap", scene[name].left("ap")) if scene[name].has("stunned") else scene


def _remembering_the_cause(scene: Scene, victim: Fighter, foe: Fighter) -> Scene:
    """Only whoever caused a condition may oppose the Resist that ends it."""
    for condition in ("restrained", "blinded"):
        if scene[victim.name].has(condition) and not victim.has(condition):
            scene = scene.tying(victim.name, Tie(condition, foe.name))
    return scene


def _hold_broken(table: Table, scene: Scene, holder: Fighter, victim: Fighter) -> Scene:
    if not scene[victim.name].has("restrained"):
        return scene.untying(holder.name, HOLDING, victim.name)
    if not (scene[victim.name].has("dead") or _is_down(scene, holder)):
        return scene
    table.tell(f"{holder.name} lets go of {victim.name}.")
    return scene.untying(holder.name, HOLDING, victim.name).untying(victim.name, "restrained", holder.name)


def _is_down(scene: Scene, fighter: Fighter) -> bool:
    return scene[fighter.name].has("unconscious", "dead")
