"""The Dungeon Master's Guide's types of poison."""

from typing import NamedTuple

from fracas.dice import Dice

DEATH, PARALYSIS, DEBILITY = "death", "paralysis", "debility"


class Poison(NamedTuple):
    onset: Dice
    """In rounds, which are minutes."""
    failed: Dice | str
    """What it does after a failed save: so much damage, or worse."""
    passed: Dice


def _poison(onset: str, failed: str, passed: str) -> Poison:
    worse = failed in (DEATH, PARALYSIS, DEBILITY)
    return Poison(Dice.parse(onset), failed if worse else Dice.parse(failed), Dice.parse(passed))


HOURS_TO_ACT = frozenset("GHP")
"""Their onset is in hours."""

POISONS = {
    "A": _poison("1d21+9", "15", "0"),
    "B": _poison("2d6", "20", "1d3"),
    "C": _poison("1d4+1", "25", "2d4"),
    "D": _poison("1d2", "30", "2d6"),
    "E": _poison("0", DEATH, "20"),
    "F": _poison("0", DEATH, "0"),
    "G": _poison("2d6", "20", "10"),
    "H": _poison("1d4", "20", "10"),
    "I": _poison("2d6", "30", "15"),
    "J": _poison("1d4", DEATH, "20"),
    "K": _poison("2d4", "5", "0"),
    "L": _poison("2d4", "10", "0"),
    "M": _poison("1d4", "20", "5"),
    "N": _poison("1", DEATH, "25"),
    "O": _poison("2d12", PARALYSIS, "0"),
    "P": _poison("1d3", DEBILITY, "0"),
}
