"""Chances as a person reads them: percentages, and a bar chart."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import ceil

_ROWS = 10
_LONGEST_BAR = 30
_TAIL = Fraction(1, 100)


def percent(chance: Fraction) -> str:
    """Never rounded to a certainty that it is not."""
    text = f"{float(chance) * 100:.2f}".rstrip("0").rstrip(".")
    if text == "0" and chance > 0:
        return "<0.01%"
    return ">99.99%" if text == "100" and chance < 1 else f"{text}%"


def chart(distribution: Mapping[int, Fraction]) -> Iterator[str]:
    rows = _rows(distribution)
    tallest = max(chance for _, chance in rows)
    block = "\u2588" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    width = max(len(label) for label, _ in rows)
    at_least = Fraction(1)
    yield f"  {'':{width}}  {'chance':>7}  {'or more':>7}"
    for label, chance in rows:
        bar = block * round(chance / tallest * _LONGEST_BAR)
        yield f"  {label:>{width}}  {percent(chance):>7}  {percent(at_least):>7}  {bar}".rstrip()
        at_least -= chance


def _rows(distribution: Mapping[int, Fraction]) -> list[tuple[str, Fraction]]:
    """No damage has a row of its own. The rest go in equal bands, and the unlikeliest highs in one last row."""
    amounts = [amount for amount in distribution if amount]
    last, beyond = max(amounts, default=0), Fraction(0)
    for amount in reversed(amounts if len(amounts) > _ROWS else []):
        last, beyond = amount, beyond + distribution[amount]
        if beyond > _TAIL * (1 - distribution.get(0, 0)):
            break
    first = min(amounts, default=0)
    step = ceil((last - first + 1) / _ROWS) if len(amounts) > _ROWS else 1
    bands: dict[int, list[int]] = defaultdict(list)
    for amount in distribution:
        bands[min((amount - first) // step, (last - first) // step + 1) if amount else -1].append(amount)
    return [
        (
            str(band[0]) if len(band) == 1 else f"{band[0]}-{band[-1]}",
            sum(map(distribution.__getitem__, band), Fraction(0)),
        )
        for band in bands.values()
    ]
