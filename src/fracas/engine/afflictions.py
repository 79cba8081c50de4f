"""What any game's rules do to a combatant's state, with the sentence that tells of it."""

from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.scene import Duration, Scene
from fracas.engine.table import Roll, Table
from fracas.reading import names


def inflict(table: Table, scene: Scene, name: str, condition: str, lasts: Dice, unit: str = "rounds") -> Scene:
    """With no dice, it lasts until something ends it. A condition that it has already is never shortened."""
    victim = scene[name]
    if victim.has("dead"):
        return scene
    if not lasts:
        table.tell(f"{name} is now {condition}.")
        return scene.gaining_for_good(name, condition)
    left = max(table.aside(Roll(name, f"{unit} {condition}", lasts)) if lasts.groups else lasts.flat, 1)
    so_far = victim.duration_of(condition)
    if condition in victim.conditions and (so_far is None or (so_far.unit == unit and so_far.left > left)):
        table.tell(f"{name} is {condition} already.")
        return scene
    table.tell(f"{name} is now {condition}, for {names.counted(left, unit.removesuffix('s'))}.")
    return scene.gaining_for(name, Duration(condition, left, unit))


def with_health(table: Table, scene: Scene, name: str, health: frozenset[str], told_as: str | None = None) -> Scene:
    before = scene[name]
    if health == before.health:
        return scene
    if health and not before.has("dead"):
        table.tell(f"{name} {told_as or 'is ' + ' and '.join(sorted(health, reverse=True))}.")
    return scene.updating(replace(before, health=health))
