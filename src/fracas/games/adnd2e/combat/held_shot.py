"""Two who each hold a shot: who looses first."""

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.game.bindings import AttackOrder, PlannedStep
from fracas.engine.modifiers import Modifier, total
from fracas.engine.scene import Scene
from fracas.engine.settings import NO_SETTINGS
from fracas.engine.table import Roll, Table, offer
from fracas.games.adnd2e.abilities import missile_adjustment
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.memory import remember
from fracas.games.adnd2e.combat.situation import Situation, situation_objections, situation_of
from fracas.games.adnd2e.combat.strike import Strike, strike_back
from fracas.games.adnd2e.combat.wielding import use_of
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.conditions import AIMING
from fracas.games.adnd2e.traits.proficiencies import SPECIALIST
from fracas.games.adnd2e.weapons import Weapon

LOOSED_IN_ANSWER = "loosed a held shot in answer"


def drawn_weapon(archer: Fighter) -> Weapon | None:
    """None if it holds no shot."""
    if not archer.has(AIMING):
        return None
    launchers = [weapon for weapon in archer.sheet.weapons if weapon.has("launcher")]
    return next((weapon for weapon in launchers if archer.has_with(AIMING, weapon)), None)


def initiative(archer: Fighter, weapon: Weapon) -> Roll:
    modifiers = (
        Modifier(-12 if archer.rank(weapon) >= SPECIALIST else -6, "held shot"),
        Modifier(-max(missile_adjustment(archer.score("dex")), 0), "Dexterity"),
    )
    return Roll(archer.name, "initiative", Dice.of(1, 10), tuple(each for each in modifiers if each.value))


def standoff(attempt: Attempt[Sheet], weapon: Weapon, target: int) -> PlannedStep[bool] | None:
    """Its result is whether the actor's shot flies. None unless the target holds a shot that can answer."""
    actor, rival = Fighter.actor_of(attempt), Fighter.targets_of(attempt)[target]
    if not (actor.has(AIMING) and weapon.has("launcher") and (bow := drawn_weapon(rival))) or rival.stopped_by:
        return None
    seen = situation_of(attempt, target)
    situation = Situation(seen.distance)
    use = use_of(rival, bow, NO_SETTINGS, seen.distance)
    if seen.facing == "rear" or any(situation_objections(rival, use, situation)):
        return None
    answer = Strike(rival, use, actor, situation, AttackOrder(label=f"held shot with {bow}"))
    ours, theirs = initiative(actor, weapon), initiative(rival, bow)

    def play(table: Table, scene: Scene) -> tuple[Scene, bool]:
        if not (scene[actor.name].has(AIMING) and scene[rival.name].has(AIMING)):
            return scene, True
        if not offer(table, rival.name, f"loose its own held shot at {actor.name}", default=True):
            return scene, True
        level = table.roll(ours, int) + total(ours.modifiers) - total(theirs.modifiers)
        lead = table.roll(theirs, lambda face: (face > level) - (face < level))
        table.tell({1: f"{actor.name} is first.", 0: "They loose together.", -1: f"{rival.name} is first."}[lead])
        if lead > 0:
            return scene, True
        scene = remember(scene if lead else scene.losing(actor.name, AIMING), rival.name, LOOSED_IN_ANSWER)
        scene, landed = strike_back(table, scene, answer)
        return scene, not (lead and landed.hit)

    return play
