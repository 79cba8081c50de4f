"""The six sizes, of creatures and of weapons."""

from enum import IntEnum

from fracas.reading import names


class Size(IntEnum):
    TINY = 1
    SMALL = 2
    MEDIUM = 3
    LARGE = 4
    HUGE = 5
    GARGANTUAN = 6

    def __str__(self) -> str:
        return self.name.title()


SIZES = {size.name.lower(): size for size in Size}


def read_size(text: str) -> str:
    """A size's name, from that or from its letter."""
    by_letter = {name[0]: name for name in SIZES}
    return by_letter.get(text.strip().lower()) or names.pick("size", text, SIZES)
