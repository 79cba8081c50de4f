"""Knocking a weapon out of a hand, whether as an attack or in answer to one."""

from collections.abc import Iterator

from fracas.dice import Dice
from fracas.engine.game.bindings import PlannedStep
from fracas.engine.modifiers import Modifiers
from fracas.engine.scene import Scene, Shove, Tie
from fracas.engine.table import Roll, Table
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.opposed import attack_against, hits_lower
from fracas.games.adnd2e.combat.wielding import Use
from fracas.games.adnd2e.traits.conditions import DISARMED

_TO_DISARM, _TO_HOLD_ON, _WITH_BOTH_HANDS = 0, 4, 4
_SQUARE = 5


def why_no_disarm(use: Use, holder: Fighter, held: Use) -> Iterator[str]:
    if held.weapon.has("natural", "fist", "shield") or holder.why_not_in_hand(held.weapon):
        yield f"{holder.name} holds no weapon."
    elif held.weapon.size >= use.weapon.size + 2:
        yield f"The {held.weapon} is two sizes larger than the {use.weapon}, and cannot be knocked away by it."


def disarm(actor: Fighter, use: Use, holder: Fighter, held: Use, modifiers: Modifiers = ()) -> PlannedStep[bool]:
    """One who cannot act does not roll."""
    own = attack_against(_TO_DISARM + _WITH_BOTH_HANDS * use.two_hands, actor, use, holder, "disarm", modifiers)
    ac = _TO_HOLD_ON + _WITH_BOTH_HANDS * held.two_hands
    other = None if holder.stopped_by else attack_against(ac, holder, held, actor, f"keeping the {held.weapon}")

    def play(table: Table, scene: Scene) -> tuple[Scene, bool]:
        if not hits_lower(table, own, other):
            table.tell(f"{holder.name} keeps the {held.weapon}.")
            return scene, False
        table.tell(f"{holder.name}'s {held.weapon} is knocked away, and lands up to 10 ft. off.")
        scene = scene.tying(holder.name, Tie(DISARMED, actor.name, str(held.weapon)), beside=True)
        return _scattered(table, scene, holder.name) if scene[holder.name].on_the_grid else scene, True

    return play


def _scattered(table: Table, scene: Scene, name: str) -> Scene:
    if not (squares := table.aside(Roll(name, "squares that the weapon flies", Dice.parse("1d3-1")))):
        return scene
    way = table.aside(Roll(name, "direction, clockwise from north", Dice.of(1, 8))) - 1
    return scene.shoving(Shove(name, _SQUARE * squares, way, weapon=True))
