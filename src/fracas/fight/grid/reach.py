"""The grid, as one combatant sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import product

from fracas.fight.grid import moving
from fracas.fight.grid.geometry import Space, on_the_map
from fracas.fight.transaction import Transaction
from fracas.reading.squares import written

_LONGEST_REACH = 12
"""In squares."""


@dataclass(frozen=True)
class Reach:
    """All of it is empty for one who is off the grid."""

    squares: tuple[str, ...] = ()
    """Those that it threatens."""
    distances: Mapping[str, int] = field(default_factory=dict)
    unit: str = ""
    flanks: tuple[str, ...] = ()
    threatened_by: tuple[str, ...] = ()


def reach_of(transaction: Transaction, name: str) -> Reach:
    grid, member = transaction.grid, transaction.state.members[name]
    if member.square is None:
        return Reach()
    space, asking = grid.space(member), transaction.attempt(name, []).quietly()
    columns, rows = (range(start - _LONGEST_REACH, start + space.across + _LONGEST_REACH) for start in member.square)
    away = {square: grid.distance(space, Space(*square, 1)) for square in product(columns, rows) if on_the_map(square)}
    threatened = {distance for distance in set(away.values()) if grid.grid_rules.threatens(asking, distance)}
    foes = [each for each in grid.others(member) if moving.threatens(transaction, member, each) and not each.down]
    return Reach(
        tuple(written(square) for square, distance in away.items() if distance in threatened),
        {each.name: grid.between(member, each) for each in grid.others(member)},
        grid.grid_rules.unit,
        tuple(each.name for each in foes if moving.bearing(transaction, member, each).flanked),
        tuple(each.name for each in moving.threatening(transaction, member)),
    )
