"""A bar chart in the terminal."""

import sys
from collections.abc import Iterator, Mapping
from fractions import Fraction

from fracas.display.chances import bands, percent

_LONGEST_BAR = 30


def bar(share: Fraction | float, *, faint: bool = False) -> str:
    blocks = "\u2588\u2591" if (sys.stdout.encoding or "").lower().startswith("utf") else "#-"
    return blocks[faint] * round(share * _LONGEST_BAR)


def chart(distribution: Mapping[int, Fraction]) -> Iterator[str]:
    rows = bands(distribution)
    tallest = max(chance for _, chance in rows)
    width = max(len(label) for label, _ in rows)
    at_least = Fraction(1)
    yield f"  {'':{width}}  {'chance':>7}  {'or more':>7}"
    for label, chance in rows:
        yield f"  {label:>{width}}  {percent(chance):>7}  {percent(at_least):>7}  {bar(chance / tallest)}".rstrip()
        at_least -= chance
