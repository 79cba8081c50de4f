"""Where the marks of a line chart go."""

from collections.abc import Sequence
from itertools import groupby
from math import floor, log10
from typing import NamedTuple

WIDTH, HEIGHT = 400, 220
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 388, 10, 196
_MOST_LABELS, _MOST_RULES = 11, 5

Point = tuple[float, float]


class LineChart(NamedTuple):
    lines: Sequence[Sequence[Sequence[Point]]]
    """For each series, its unbroken stretches."""
    across: Sequence[tuple[float, int]]
    """The place and the value of each label."""
    up: Sequence[tuple[float, float]]
    left: int = _LEFT
    right: int = _RIGHT
    width: int = WIDTH
    height: int = HEIGHT


def line_chart(values: Sequence[int], *series: Sequence[float | None]) -> LineChart:
    highest = max((each for line in series for each in line if each), default=1)
    unit = 10.0 ** floor(log10(highest / _MOST_RULES))
    step = next(unit * each for each in (1, 2, 5, 10) if unit * each * _MOST_RULES >= highest)
    rules = [step * number for number in range(_MOST_RULES + 1) if step * (number - 1) < highest]
    xs = [_LEFT + (_RIGHT - _LEFT) * (number + 0.5) / len(values) for number in range(len(values))]

    def y(figure: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * figure / rules[-1]

    def stretches(line: Sequence[float | None]) -> list[list[Point]]:
        runs = groupby(zip(xs, line, strict=True), key=lambda point: point[1] is not None)
        return [[(x, y(figure or 0)) for x, figure in run] for drawn, run in runs if drawn]

    labelled = list(zip(xs, values, strict=True))[:: (len(values) - 1) // _MOST_LABELS + 1]
    return LineChart(list(map(stretches, series)), labelled, [(y(rule), rule) for rule in rules])
