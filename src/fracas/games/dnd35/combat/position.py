"""Where a target stands, and what a weapon can reach from there."""

from dataclasses import dataclass

from fracas.engine.attempt import Attempt
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.options import CONCEALMENT, COVER, DISTANCE, FLANKING, HIGHER_GROUND
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.weapons import Weapon


@dataclass(frozen=True)
class Position:
    distance: int | None = None
    """In feet. None is within reach, or within the first range increment."""
    flanked: bool = False
    cover: str = "none"
    concealment: str = "none"
    below: bool = False


def positions_of(attempt: Attempt[Sheet]) -> list[Position]:
    """One for each target."""
    each = attempt.for_each_target
    columns = each(DISTANCE), each(FLANKING), each(COVER), each(CONCEALMENT), each(HIGHER_GROUND)
    return [Position(*row) for row in zip(*columns, strict=True)]


def position_in_answer(striker: Fighter, actor: Fighter) -> Position:
    """The actor's, as one who strikes back at it during its action finds it."""
    return Position(flanked=striker.name in actor.combatant.flanked_by)


def melee_reach(fighter: Fighter, weapon: Weapon) -> range:
    """The distances, in feet, at which it can strike."""
    natural = fighter.reach
    if not weapon.has("reach", "close-reach"):
        return range((natural if weapon.reach is None else weapon.reach) + 1)
    farthest = weapon.reach or max(natural * (3 if weapon.name == "whip" else 2), 5)
    return range(natural + 1 if weapon.has("reach") else 0, farthest + 1)


def reach_of(fighter: Fighter, swing: Swing) -> range | None:
    """None for a missile whose range is not known."""
    if not swing.ranged:
        return melee_reach(fighter, swing.weapon)
    increments = 10 if swing.weapon.has("projectile") else 1 if swing.weapon.name == "net" else 5
    return range(swing.weapon.increment * increments + 1) if swing.weapon.increment else None


def in_reach(fighter: Fighter, swing: Swing, distance: int | None) -> bool:
    if distance is None:
        return True
    reach = reach_of(fighter, swing)
    return reach is None or distance in reach


def written_reach(reach: range) -> str:
    if reach.start:
        return f"beyond {reach.start - 1} ft. and up to {reach[-1]} ft."
    return f"up to {reach[-1]} ft." if reach[-1] else "only within its own square"
