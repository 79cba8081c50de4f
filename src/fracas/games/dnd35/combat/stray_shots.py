"""Shooting into a grapple, where a missile is as likely to find one grappler as another."""

from fracas.dice import Dice
from fracas.engine.table import Roll, Table
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.traits.conditions import GRAPPLING
from fracas.games.dnd35.traits.flags import Can

_UNNAMED = "another grappler"


def others_in_the_line_of_fire(shooter: Fighter, swing: Swing, target: Fighter) -> list[str]:
    if not swing.ranged or not target.has(GRAPPLING) or shooter.has_against(GRAPPLING, target):
        return []
    if shooter.granted(Can.PICK_OUT_ITS_MARK, target, swing):
        return []
    others = [tie.foe for tie in target.combatant.ties_of(GRAPPLING) if tie.foe] or [_UNNAMED]
    shooter.fine_print.note(f"{target.name} is in a grapple, so only 1 shot in {len(others) + 1} goes its way.")
    return [name for name in others if name != shooter.name]


def who_is_shot_at(table: Table, shooter: str, target: str, others: list[str]) -> str:
    everyone = [target, *others]
    roll = Roll(shooter, "which grappler is shot at", Dice.of(1, len(everyone)), needs=1, under=True)
    return table.roll(roll, lambda face: everyone[face - 1])
