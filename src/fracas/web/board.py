"""The part of the grid that is drawn."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fracas.display.fights import tokens_for
from fracas.reading.squares import COLUMNS, ROWS, read_square

_MARGIN = 2
_FITS_ASIDE = 14
_LEAST, _MOST = (10, 7), (60, 60)


class Figure(NamedTuple):
    name: str
    square: str
    across: int
    colour: int
    """0 is the players'."""
    acting: bool
    down: bool


class Board(NamedTuple):
    columns: range
    rows: range
    figures: Sequence[Figure]
    """The fallen first, so that the others are drawn over them."""
    tokens: Mapping[str, str]
    beyond: Sequence[Figure]
    """Those who are too far off to be drawn."""

    @property
    def large(self) -> bool:
        return max(len(self.columns), len(self.rows)) > _FITS_ASIDE


def board_of(figures: Sequence[Figure]) -> Board | None:
    if not figures:
        return None
    focus = read_square(next((each for each in figures if each.acting), figures[0]).square)
    columns, rows = (_span(figures, axis, focus[axis]) for axis in (0, 1))
    drawn = [each for each in figures if (at := read_square(each.square))[0] in columns and at[1] in rows]
    return Board(
        columns,
        rows,
        sorted(drawn, key=lambda each: (not each.down, -each.across)),
        _tokens(sorted(each.name for each in figures)),
        [each for each in figures if each not in drawn],
    )


def _tokens(names: Sequence[str]) -> dict[str, str]:
    """A drawn token has room for the G12 that a terminal's has not."""
    long = {name: name[0] + number for name in names if len(number := name.split()[-1]) == 2 and number.isdecimal()}
    uses = Counter(long.values())
    return {**tokens_for(names), **{name: token for name, token in long.items() if uses[token] == 1}}


def _span(figures: Sequence[Figure], axis: int, focus: int) -> range:
    near = [
        (start, each.across)
        for each in figures
        if abs((start := read_square(each.square)[axis]) - focus) < _MOST[axis] / 2
    ]
    first, end = min(start for start, _ in near) - _MARGIN, max(start + across for start, across in near) + _MARGIN
    first = max(first - max(_LEAST[axis] - (end - first), 0) // 2, 0)
    return range(first, min(max(end, first + _LEAST[axis]), (COLUMNS, ROWS)[axis]))
