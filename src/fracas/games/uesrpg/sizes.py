"""The seven sizes."""

from enum import IntEnum


class Size(IntEnum):
    PUNY = -3
    TINY = -2
    SMALL = -1
    STANDARD = 0
    LARGE = 1
    HUGE = 2
    ENORMOUS = 3

    def __str__(self) -> str:
        return self.name.title()

    def to_be_hit(self, by: "Size", ranged: bool) -> int:
        """A small target is harder only for a larger foe, and a huge one easier only for a smaller; or at range."""
        applies = ranged or (self < Size.STANDARD and by > self) or (self > Size.LARGE and by < self)
        return 10 * self if applies else 0


SIZES = {size.name.lower(): size for size in Size}
