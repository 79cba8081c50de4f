"""Chances as a person reads them."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from fracas.api.messages import percent as percent

_TAIL = Fraction(1, 100)
_LARGEST_PLAIN_DENOMINATOR = 400


def fraction(chance: Fraction) -> str:
    """Nothing, unless it can be taken in at a glance, as the chances of two d20s can."""
    return str(chance) if 1 < chance.denominator <= _LARGEST_PLAIN_DENOMINATOR else ""


def bands(distribution: Mapping[int, Fraction], most: int = 10) -> list[tuple[str, Fraction]]:
    """No damage has a band of its own. The rest go in equal bands, and the unlikeliest highs in a last one."""
    amounts = [amount for amount in distribution if amount]
    last, beyond = max(amounts, default=0), Fraction(0)
    for amount in reversed(amounts if len(amounts) > most else []):
        last, beyond = amount, beyond + distribution[amount]
        if beyond > _TAIL * (1 - distribution.get(0, 0)):
            break
    first = min(amounts, default=0)
    step = ceil((last - first + 1) / most) if len(amounts) > most else 1
    grouped: dict[int, list[int]] = defaultdict(list)
    for amount in distribution:
        grouped[min((amount - first) // step, (last - first) // step + 1) if amount else -1].append(amount)
    return [
        (
            str(band[0]) if len(band) == 1 else f"{band[0]}-{band[-1]}",
            sum(map(distribution.__getitem__, band), Fraction(0)),
        )
        for band in grouped.values()
    ]
