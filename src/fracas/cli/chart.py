"""A bar chart in the terminal."""

import sys
from collections.abc import Iterator, Mapping
from fractions import Fraction

from fracas.display.chances import bands, percent

_LONGEST_BAR = 30


def chart(distribution: Mapping[int, Fraction]) -> Iterator[str]:
    rows = bands(distribution)
    tallest = max(chance for _, chance in rows)
    block = "\u2588" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    width = max(len(label) for label, _ in rows)
    at_least = Fraction(1)
    yield f"  {'':{width}}  {'chance':>7}  {'or more':>7}"
    for label, chance in rows:
        bar = block * round(chance / tallest * _LONGEST_BAR)
        yield f"  {label:>{width}}  {percent(chance):>7}  {percent(at_least):>7}  {bar}".rstrip()
        at_least -= chance
