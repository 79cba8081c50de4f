"""The weapon in hand: letting go of it, and having none drawn."""

from typing import cast

from fracas.engine.scene import Combatant, Scene
from fracas.engine.table import Table
from fracas.games.dnd35.combat.fighter import Fighter, disarmed
from fracas.games.dnd35.objects import can_be_dropped
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.conditions import SHEATHED
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.weapons import Weapon


def dropping_its_weapon(table: Table, scene: Scene, name: str) -> Scene:
    if not can_be_dropped(held := Fighter.alone(cast(Combatant[Sheet], scene[name])).usual_weapon):
        return scene
    table.tell(f"{name} drops its {held}.")
    return disarmed(scene, name, held)


def must_draw(fighter: Fighter, weapon: Weapon) -> bool:
    return fighter.has(SHEATHED) and can_be_dropped(weapon) and Can.DRAW_AT_ONCE not in fighter.traits
