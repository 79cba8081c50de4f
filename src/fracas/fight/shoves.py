"""Carrying out pushes, knockback and flung weapons on the grid."""

from collections.abc import Iterator, Sequence

from fracas.engine.scene import Shove
from fracas.engine.table import Table
from fracas.fight.grid import COMPASS, Grid, on_the_map, stepped
from fracas.fight.state import State
from fracas.reading.squares import Square, written


def carry_out(shoves: Sequence[Shove], state: State, table: Table) -> None:
    if not shoves:
        return
    grid = Grid(state)
    # Every way is taken before anyone moves, and of two who go the same way the one in front goes first.
    placed = [(shove, way) for shove in shoves if (way := _way(shove, state, grid))]
    for shove, way in sorted(placed, key=lambda each: -_along(state.members[each[0].name].square, each[1])):
        member = state.members[shove.name]
        if start := member.weapon_at if shove.weapon else member.square:
            end, stopped_by = _slide(shove, start, way, state, grid)
            state.change(member.name, **{"weapon_at" if shove.weapon else "square": end})
            verb = "stays" if end == start else "lands" if shove.weapon else "is now"
            what = f"{member.name}'s weapon {verb}" if shove.weapon else f"{member.name} {verb}"
            table.tell(f"{what} at {written(end)}{f', stopped by {stopped_by}' if stopped_by else ''}.")


def _way(shove: Shove, state: State, grid: Grid) -> Square | None:
    if isinstance(shove.way, int):
        return COMPASS[shove.way]
    one, other = (state.members[name] for name in shove.way)
    way = grid.space(one).way_to(grid.space(other)) if one.square and other.square else (0, 0)
    return None if way == (0, 0) else way


def _along(square: Square | None, way: Square) -> int:
    return square[0] * way[0] + square[1] * way[1] if square else 0


def _slide(shove: Shove, start: Square, way: Square, state: State, grid: Grid) -> tuple[Square, str | None]:
    """Where it ends, and what stopped it short. A weapon flies past creatures."""
    at = start
    for ahead in _straight_line(start, way, shove.distance, grid):
        if not on_the_map(ahead):
            return at, "the edge of the map"
        if not shove.weapon and (blockers := grid.in_the_way(state.members[shove.name], ahead)):
            return at, blockers[0].name
        at = ahead
    return at, None


def _straight_line(start: Square, way: Square, distance: int, grid: Grid) -> Iterator[Square]:
    """Any distance at all is at least one square."""
    reach = max(distance, grid.footwork.square) if distance else 0
    path = [stepped(start, way)]
    while grid.length(start, path) <= reach:
        yield path[-1]
        path.append(stepped(path[-1], way))
