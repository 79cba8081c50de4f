"""The squares that a cone, a line or a burst covers, and who stands in them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product, takewhile
from math import atan2, pi

from fracas.engine.areas import AIM, BURST, CONE, EMANATION, Area
from fracas.engine.maneuver import Objection
from fracas.errors import Fault, InputError
from fracas.fight.grid.geometry import COMPASS, Grid, Space, on_the_map
from fracas.fight.state import Member
from fracas.fight.transaction import Transaction
from fracas.reading import names
from fracas.reading.squares import Square, read_square, written

Corner = tuple[int, int]
"""Where grid lines cross, by the square to its south-east."""


@dataclass(frozen=True)
class Coverage:
    """What a maneuver's area covers, as it is aimed."""

    area: str
    aim: str
    squares: tuple[str, ...]
    targets: tuple[str, ...]


@dataclass(frozen=True)
class AimedArea:
    area: Area
    aim: str
    squares: frozenset[Square]
    targets: tuple[str, ...]
    """Those whom it picks, the nearest first; or else those whom the GM has named."""
    objection: Objection | None = None

    @property
    def coverage(self) -> Coverage:
        return Coverage(str(self.area), self.aim, tuple(map(written, sorted(self.squares))), self.targets)


def aimed_area(
    transaction: Transaction,
    name: str,
    area: Area | None,
    aim: str | None,
    named: Sequence[str],
    catches: Callable[[Member], bool],
) -> AimedArea | None:
    """It picks its targets if it has an aim, or else one target to aim at. Any other list is the GM's own."""
    state, actor = transaction.state, transaction.state.members[name]
    if aim and area is None:
        raise InputError(Fault("there is no area to aim", field=AIM.name))
    if aim and actor.square is None:
        raise InputError(Fault(f"{actor.name} is not on the grid; name the targets instead", field=AIM.name))
    if area is None or actor.square is None:
        return None
    area, is_the_gms = _in_its_unit(area, transaction.grid), bool(aim and named)
    if not aim and len(named) == 1 and state.members[named[0]].square:
        aim = named[0]
    if not (aim := aim or (actor.name if area.shape == EMANATION and not named else None)):
        return None
    others = [each for each in state.members.values() if each.square and catches(each)]
    squares = _squares(transaction, area, actor, aim, others)
    if is_the_gms:
        return AimedArea(area, aim, squares, tuple(named))
    nearest_first = sorted(others, key=lambda each: transaction.grid.between(actor, each))
    caught = tuple(each.name for each in _within(transaction.grid, squares, nearest_first))
    if caught:
        missed = [name for name in named if name not in caught and state.members[name] in others]
        outside = Objection(f"{missed[0]} is outside the {area}.", situational=True) if missed else None
        return AimedArea(area, aim, squares, (*caught, *missed), outside)
    return AimedArea(area, aim, squares, tuple(named), Objection(f"The {area} catches nobody.", situational=True))


def _in_its_unit(area: Area, grid: Grid) -> Area:
    if area.unit not in ("", unit := grid.grid_rules.unit):
        raise InputError(Fault(f"this game's grid is measured in {unit}, not {area.unit}", field="area"))
    return area._replace(unit=unit)


def _within(grid: Grid, squares: frozenset[Square], members: Iterable[Member]) -> list[Member]:
    return [each for each in members if not squares.isdisjoint(grid.space(each).squares)]


def _squares(
    transaction: Transaction, area: Area, actor: Member, aim: str, others: Sequence[Member]
) -> frozenset[Square]:
    grid, (goal, is_a_square) = transaction.grid, _goal(transaction, aim)
    start = grid.space(actor)
    if area.shape == BURST:
        # Of the corners of a combatant's space, it goes off at the one that does the actor's side most good.
        def worth(squares: frozenset[Square]) -> int:
            return sum(-1 if each.side == actor.side else 1 for each in _within(grid, squares, others))

        corners = [(goal.column, goal.row)] if is_a_square else _corners(goal)
        return max((frozenset(_burst(grid, corner, area.size)) for corner in corners), key=worth)
    if area.shape == EMANATION:
        covered = _around(grid, start, area.size)
    elif start.gaps(goal) == (0, 0):
        raise InputError(Fault(f"a {area.shape} needs a direction; aim it away from {actor.name}", field=AIM.name))
    else:
        covered = (_cone if area.shape == CONE else _line)(grid, start, goal, area.size)
    return frozenset(covered).difference(start.squares)


def _goal(transaction: Transaction, aim: str) -> tuple[Space, bool]:
    """And whether it is a bare square. A combatant's name comes first, since `K9` may be either."""
    members = transaction.state.members
    if not names.find(aim, members):
        try:
            return Space(*read_square(aim), 1), True
        except ValueError:
            pass
    member = members[transaction.state.the_one(aim)]
    if member.square is None:
        raise InputError(Fault(f"{member.name} is not on the grid", field=AIM.name))
    return transaction.grid.space(member), False


def _burst(grid: Grid, origin: Corner, radius: int) -> Iterator[Square]:
    """A square is in it if its far edge is."""
    most = radius // grid.grid_rules.square
    for across, down in product(range(-most, most), repeat=2):
        square = origin[0] + across, origin[1] + down
        if on_the_map(square) and grid.grid_rules.walked(max(across + 1, -across), max(down + 1, -down)) <= radius:
            yield square


def _around(grid: Grid, space: Space, radius: int) -> Iterator[Square]:
    most = radius // grid.grid_rules.square
    columns, rows = (range(start - most, start + space.across + most) for start in (space.column, space.row))
    near = filter(on_the_map, product(columns, rows))
    return (square for square in near if grid.grid_rules.walked(*map(abs, space.gaps(Space(*square, 1)))) <= radius)


def _cone(grid: Grid, start: Space, goal: Space, length: int) -> Iterator[Square]:
    """A quarter of a burst, towards one of the eight points of the compass, from the corner nearest to the goal."""
    (x0, y0), (x1, y1) = _middle(start), _middle(goal)
    origin = min(_corners(start), key=lambda corner: (2 * corner[0] - x1) ** 2 + (2 * corner[1] - y1) ** 2)

    def is_ahead(square: Square, east: int, south: int) -> bool:
        x, y = 2 * (square[0] - origin[0]) + 1, 2 * (square[1] - origin[1]) + 1
        return x * east + y * south >= abs(x * south - y * east)

    # Beside a big creature, the nearest point of the compass can pass the goal by.
    nearest = round(atan2(x1 - x0, y0 - y1) / (pi / 4))
    headings = [COMPASS[(nearest + turn) % len(COMPASS)] for turn in (0, 1, -1)]
    heading = next((each for each in headings if any(is_ahead(at, *each) for at in goal.squares)), headings[0])
    return (square for square in _burst(grid, origin, length) if is_ahead(square, *heading))


def _line(grid: Grid, start: Space, goal: Space, length: int) -> Iterator[Square]:
    """One square wide, from the actor's nearest square through the goal's."""
    across, down = start.gaps(goal)
    column, row = min(start.squares, key=lambda at: sum(abs(gap) for gap in Space(at[0], at[1], 1).gaps(goal)))
    steps = max(abs(across), abs(down))
    offsets = ((round(across * step / steps), round(down * step / steps)) for step in count(1))
    reached = takewhile(lambda offset: grid.grid_rules.walked(*map(abs, offset)) <= length, offsets)
    return filter(on_the_map, ((column + east, row + south) for east, south in reached))


def _corners(space: Space) -> list[Corner]:
    return Space(space.column, space.row, space.across + 1).squares


def _middle(space: Space) -> tuple[int, int]:
    """In half squares, so that it is a whole number."""
    return 2 * space.column + space.across, 2 * space.row + space.across
