"""Carrying out pushes, knockback and flung weapons on the grid."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter

from fracas.engine.scene import Shove
from fracas.engine.table import Table
from fracas.fight.grid.geometry import COMPASS, Grid, on_the_map, stepped
from fracas.fight.state import State
from fracas.reading.squares import Square, written


def carry_out(shoves: Sequence[Shove], state: State, table: Table) -> None:
    if not shoves:
        return
    grid = Grid(state)
    # Every way is taken before anyone moves. Those who are to go the same way, and as far, stay together.
    parties: dict[tuple[Square, int, bool], list[str]] = defaultdict(list)
    for shove in shoves:
        if (way := _way(shove, state, grid)) and _place_of(state, shove.name, shove.weapon):
            parties[way, shove.distance, shove.weapon].append(shove.name)
    for (way, distance, weapon), party in parties.items():
        steps, stopped_by = min(
            (_slide(name, party, way, distance, weapon, state, grid) for name in party), key=itemgetter(0)
        )
        for name in party:
            column, row = start = _place_of(state, name, weapon) or (0, 0)
            path = [(column + way[0] * step, row + way[1] * step) for step in range(1, steps + 1)]
            end = path[-1] if path else start
            state.change(name, **{"weapon_at" if weapon else "square": end})
            if weapon:
                what = f"{name}'s weapon lands at {written(end)}"
            elif steps:
                what = f"{name} is moved {grid.length(start, path)} {grid.grid_rules.unit} to {written(end)}"
            else:
                what = f"{name} stays at {written(end)}"
            table.tell(f"{what}, stopped by {stopped_by}." if stopped_by else f"{what}.")


def _way(shove: Shove, state: State, grid: Grid) -> Square | None:
    if isinstance(shove.way, int):
        return COMPASS[shove.way]
    one, other = (state.members[name] for name in shove.way)
    way = grid.space(one).way_to(grid.space(other)) if one.square and other.square else (0, 0)
    return None if way == (0, 0) else way


def _place_of(state: State, name: str, weapon: bool) -> Square | None:
    return state.members[name].weapon_at if weapon else state.members[name].square


def _slide(
    name: str, party: Sequence[str], way: Square, distance: int, weapon: bool, state: State, grid: Grid
) -> tuple[int, str | None]:
    """How many squares it can go, and what stops it short. A weapon flies past creatures."""
    line = list(_straight_line(_place_of(state, name, weapon) or (0, 0), way, distance, grid))
    for steps, ahead in enumerate(line):
        if not on_the_map(ahead):
            return steps, "the edge of the map"
        blockers = [each.name for each in grid.in_the_way(state.members[name], ahead) if each.name not in party]
        if blockers and not weapon:
            return steps, blockers[0]
    return len(line), None


def _straight_line(start: Square, way: Square, distance: int, grid: Grid) -> Iterator[Square]:
    """Any distance at all is at least one square."""
    reach = max(distance, grid.grid_rules.square) if distance else 0
    path = [stepped(start, way)]
    while grid.length(start, path) <= reach:
        yield path[-1]
        path.append(stepped(path[-1], way))
