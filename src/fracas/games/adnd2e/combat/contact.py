"""What a blade or a dart does of itself, on contact."""

from fracas.engine.afflictions import inflict
from fracas.engine.scene import Scene
from fracas.engine.table import Table
from fracas.engine.traits.flags import Is
from fracas.games.adnd2e.combat.checks import passes, saving_throw
from fracas.games.adnd2e.combat.damage import hurt, typed_damage
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.poison import poison
from fracas.games.adnd2e.weapons import WeaponEffect

EFFECT_DELIVERED = "effect.delivered"


def take_effect(table: Table, scene: Scene, attacker: Fighter, target: Fighter, effect: WeaponEffect) -> Scene:
    """A save, where there is one, spares the target all of it."""
    if effect.against:
        target.relies_on("kind")
    if effect.against and target.sheet.kind not in effect.against:
        table.tell(f"The {effect.name} does nothing to {target.name}.")
        return scene
    if Is.DEAD in scene[target.name].traits:
        return scene
    stated = effect.damage or effect.condition or effect.poison
    table.tell(f"The {effect.name} reaches {target.name}" + ("." if stated else "; what it does is for the GM to say."))
    scene = scene.noting(EFFECT_DELIVERED)
    if effect.poison:
        scene = poison(table, scene, target, effect.poison)
    if effect.save and passes(table, saving_throw(target, effect.save, against=effect.damage_type)):
        return scene
    if effect.damage:
        damage = typed_damage(attacker.name, target, effect.damage, effect.damage_type, effect.name)
        scene, _ = hurt(table, scene, target, damage)
    return inflict(table, scene, target.name, effect.condition, effect.rounds) if effect.condition else scene
