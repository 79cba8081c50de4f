"""Dice notation: `2d6+3`, `1D6 + 2`, `d%`, and the ranges of older books, such as `2-8`."""

import re
from functools import lru_cache
from itertools import accumulate

from fracas.dice.distribution import Distribution
from fracas.records import record

MOST_DICE = 100
MOST_SIDES = 100

_LONGEST = 1000
_COMMON_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_GROUP = r"([0-9]{0,9}) *d *([0-9]{1,9}|%)"
_NOTATION = re.compile(rf"(?P<dice>{_GROUP}(?: *\+ *{_GROUP})*)(?: *(?P<sign>[+-]) *(?P<flat>[0-9]{{1,4}}))?")


@record(slots=True)
class Dice:
    """Groups of like dice, each a count and a number of sides, and a flat number to add."""

    groups: tuple[tuple[int, int], ...] = ()
    flat: int = 0

    @classmethod
    def of(cls, count: int, sides: int) -> "Dice":
        return cls(((count, sides),) if count else ())

    @classmethod
    def parse(cls, text: str) -> "Dice":
        if len(text) > _LONGEST:
            raise ValueError(f"'{text[:20]}...' is too long for dice; write them like 1d6 or 2d8+3")
        written = text.strip().lower().removeprefix("+").lstrip()
        if re.fullmatch("[0-9]{1,4}", written):
            return cls(flat=int(written))
        if span := re.fullmatch("([0-9]{1,3}) *- *([0-9]{1,3})", written):
            return cls._spanning(int(span[1]), int(span[2]))
        match = _NOTATION.fullmatch(written)
        if not match:
            raise ValueError(f"'{text}' is not dice; write them like 1d6 or 2d8+3")
        groups = tuple(
            (int(count or 1), 100 if sides == "%" else int(sides)) for count, sides in re.findall(_GROUP, match["dice"])
        )
        if not all(count and 1 <= sides <= MOST_SIDES for count, sides in groups):
            raise ValueError(f"'{text}' needs at least one die, of 1 to {MOST_SIDES} sides")
        if sum(count for count, _ in groups) > MOST_DICE:
            raise ValueError(f"'{text}' is more than {MOST_DICE} dice")
        return cls(groups, int(match["sign"] + match["flat"]) if match["flat"] else 0)

    @classmethod
    def _spanning(cls, low: int, high: int) -> "Dice":
        """Dice with nothing added if there are any, as 2d4 for 2-8; or else the fewest, as 1d4+1 for 2-5."""
        ways = [
            cls(((count, sides),), low - count)
            for sides in _COMMON_SIDES
            for count in [(high - low) // (sides - 1)]
            if 0 < count <= min(max(low, 1), MOST_DICE) and count * (sides - 1) == high - low
        ]
        if not ways:
            raise ValueError(f"no common dice roll {low}-{high}; write them like 1d6 or 2d8+3")
        return min(ways, key=lambda dice: (dice.flat != 0 or dice.sides[0] == 2, len(dice.sides)))

    @property
    def sides(self) -> tuple[int, ...]:
        """The sides of each die, in the order that they are thrown."""
        found: tuple[int, ...] = ()
        for count, sides in self.groups:
            found += (sides,) * count
        return found

    @property
    def distribution(self) -> Distribution:
        return _distribution(self)

    def __add__(self, other: "Dice") -> "Dice":
        return Dice(self.groups + other.groups, self.flat + other.flat)

    def __mul__(self, times: int) -> "Dice":
        """These dice thrown several times over, as on a critical hit."""
        return Dice(tuple((count * times, sides) for count, sides in self.groups), self.flat * times)

    def __bool__(self) -> bool:
        return bool(self.groups or self.flat)

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for count, sides in self.groups)
        if not dice:
            return str(self.flat)
        return f"{dice}{self.flat:+d}" if self.flat else dice


@lru_cache(maxsize=256)
def _distribution(dice: Dice) -> Distribution:
    ways = [1]
    for sides in dice.sides:
        # One more die makes each total from a window of the totals before it.
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [running[end + sides] - running[end] for end in range(len(ways) + sides - 1)]
    return Distribution(dict(enumerate(ways, start=len(dice.sides) + dice.flat)))


D20 = Dice.of(1, 20)
D100 = Dice.of(1, 100)
