"""A weapon that must be reloaded between shots."""

from fracas.engine.scene import Scene, Tie
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.gear import Weapon
from fracas.games.uesrpg.traits.book import RELOAD
from fracas.games.uesrpg.traits.stances import UNLOADED


def reload_time(fighter: Fighter, weapon: Weapon) -> int:
    """In AP, from empty."""
    if not weapon.has("reload"):
        return 0
    listed = weapon.qualities["reload"]
    return max((1 if listed is None else listed) + fighter.change_to(RELOAD), weapon.least_reload)


def still_to_load(fighter: Fighter, weapon: Weapon) -> int:
    """In AP. If the condition was only declared, every weapon is empty."""
    if not fighter.has(UNLOADED):
        return 0
    ties = [tie for tie in fighter.combatant.ties_of(UNLOADED) if tie.weapon]
    return sum(tie.amount for tie in ties if tie.weapon == weapon.name) if ties else reload_time(fighter, weapon)


def leaving(scene: Scene, name: str, weapon: Weapon, to_load: int) -> Scene:
    others = [tie for tie in scene[name].ties_of(UNLOADED) if tie.weapon not in ("", weapon.name)]
    scene = scene.losing(name, UNLOADED)
    for tie in [*others, Tie(UNLOADED, None, weapon.name, to_load)] if to_load else others:
        scene = scene.tying(name, tie, beside=True)
    return scene
