"""The nine sizes, and how damage dice grow with them."""

from enum import IntEnum
from itertools import pairwise

from fracas.dice import Dice


class Size(IntEnum):
    FINE = -4
    DIMINUTIVE = -3
    TINY = -2
    SMALL = -1
    MEDIUM = 0
    LARGE = 1
    HUGE = 2
    GARGANTUAN = 3
    COLOSSAL = 4

    def __str__(self) -> str:
        return self.name.title()

    @property
    def modifier(self) -> int:
        """To attack rolls and AC."""
        return (8, 4, 2, 1, 0, -1, -2, -4, -8)[self - Size.FINE]

    @property
    def special_modifier(self) -> int:
        """To grapple checks."""
        return 4 * self

    @property
    def reach(self) -> int:
        """Of a tall creature, in feet."""
        return (0, 0, 0, 5, 5, 10, 15, 20, 30)[self - Size.FINE]


SIZES = {size.name.lower(): size for size in Size}

_SIXES = ("0", "1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "3d6", "4d6", "6d6", "8d6", "12d6", "16d6")
_EIGHTS = ("1d10", "2d8", "3d8", "4d8", "6d8", "8d8", "12d8", "16d8")
_STEPS = [*pairwise(_SIXES), *pairwise(_EIGHTS)]
_LARGER = dict(_STEPS) | {"2d4": "2d6", "1d12": "3d6", "2d10": "4d8"}
_SMALLER = {larger: smaller for smaller, larger in _STEPS} | {
    "1d10": "1d8",
    "1d12": "1d10",
    "2d4": "1d6",
    "2d6": "1d10",
    "2d8": "2d6",
    "2d10": "2d8",
}


def resized(dice: Dice, steps: int) -> Dice:
    """Dice for a weapon so many sizes larger, or smaller. Dice that are on no chart stay as they are."""
    if not dice:
        return dice  # A net or a touch deals nothing at any size.
    chart = _LARGER if steps > 0 else _SMALLER
    written = str(dice)
    for _ in range(abs(steps)):
        written = chart.get(written, written)
    return Dice.parse(written)
