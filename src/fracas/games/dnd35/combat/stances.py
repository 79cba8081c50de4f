"""What a combatant takes on as it acts, and keeps until its next turn, such as fighting defensively."""

from fracas.engine.scene import Duration, Scene
from fracas.engine.settings import Settings
from fracas.games.dnd35.options import DEFENSIVELY, IN_THE_SADDLE
from fracas.games.dnd35.traits.conditions import DEFENSIVE, MOUNTED
from fracas.games.dnd35.traits.flags import Has


def until_its_next_turn(scene: Scene, name: str, condition: str) -> Scene:
    return scene.gaining_for(name, Duration(condition, 1))


def after_its_attack_roll(scene: Scene, name: str) -> Scene:
    return scene.losing(name, *scene[name].book.conditions_that(Has.ONE_ATTACK_ROLL))


def adopted(scene: Scene, name: str, chosen: Settings) -> Scene:
    if IN_THE_SADDLE in chosen:
        scene = scene.gaining(name, MOUNTED) if chosen[IN_THE_SADDLE] else scene.losing(name, MOUNTED)
    if chosen[DEFENSIVELY]:
        scene = until_its_next_turn(scene, name, DEFENSIVE)
    return scene
