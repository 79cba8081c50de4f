"""How much one file may hold. `docs/limits.md` states each."""

from fracas.errors import Fault, InputError

LARGEST_EXPORT = 20_000_000
MOST_CREATURES = 1000
MOST_EXPORTED_CREATURES = 5000
MOST_WEAPONS = 100
MOST_NATURAL_ATTACKS = 100
LONGEST_VALUE = 20_000
DEEPEST_EXPORT = 50
MOST_EXPORTED_VALUES = 2_000_000
MOST_PARAGRAPHS = 500_000
MOST_FAULTS = 100
"""Finding the nearest name for a fault is slow, and nobody reads so many."""


def over(most: int, what: str) -> str:
    return f"has more than the limit of {most:,} {what}"


def too_large(most: int, what: str, file: str, line: int | None = None) -> InputError:
    return InputError(Fault(f"{over(most, what)}; split it into smaller files", file, line))


def too_deep(deepest: int, file: str, line: int) -> InputError:
    return InputError(Fault(f"is nested more than {deepest} deep", file, line))


def check_creatures(count: int, file: str, most: int = MOST_CREATURES) -> None:
    if count > most:
        raise too_large(most, "creatures", file)


def too_many_faults(file: str) -> Fault:
    return Fault(f"has more faults than these {MOST_FAULTS}; mend them and try again", file)
