"""Ability scores, and what Strength and Dexterity add."""

import re
from bisect import bisect_left
from typing import NamedTuple

from fracas.reading import values

ABILITIES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
HIGHEST_SCORE = 25

# Each is by score, from 1.
_STRENGTH_TO_HIT = (-5, -3, -3, -2, -2, -1, -1, *[0] * 9, 1, 1, 3, 3, 4, 4, 5, 6, 7)
_STRENGTH_TO_DAMAGE = (-4, -2, -1, -1, -1, *[0] * 10, 1, 1, 2, 7, 8, 9, 10, 11, 12, 14)
_MISSILE_ADJUSTMENT = (-6, -4, -3, -2, -1, *[0] * 10, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5)
_DEFENSIVE_ADJUSTMENT = (5, 5, 4, 3, 2, 1, *[0] * 8, -1, -2, -3, -4, -4, -4, -5, -5, -5, -6, -6)
_HIT_POINTS_A_DIE = (-3, -2, -2, -1, -1, -1, *[0] * 8, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7)
_MOST_FOR_NON_WARRIORS = 2

_PERCENTILES = (50, 75, 90, 99, 100)
_EXCEPTIONAL = ((1, 3), (2, 3), (2, 4), (2, 5), (3, 6))


class Strength(NamedTuple):
    score: int
    percentile: int = 0

    @classmethod
    def parse(cls, text: str) -> "Strength":
        """`17`, `18/76`, `18(76)`; and `18/00`, which is the highest."""
        match = re.fullmatch(r"([0-9]+) *[/(] *([0-9]{1,3})%? *\)?", text.strip())
        if not match:
            return cls(read_score(text))
        percentile = 100 if match[2] == "00" else int(match[2])
        if match[1] != "18" or not 1 <= percentile <= 100:
            raise ValueError(f"'{text}' is no Strength; exceptional Strength runs from 18/01 to 18/00")
        return cls(18, percentile)

    @property
    def bonuses(self) -> tuple[int, int]:
        """To hit, and to damage."""
        if self.percentile:
            return _EXCEPTIONAL[bisect_left(_PERCENTILES, self.percentile)]
        return _STRENGTH_TO_HIT[self.score - 1], _STRENGTH_TO_DAMAGE[self.score - 1]

    def __str__(self) -> str:
        return f"18/{self.percentile % 100:02}" if self.percentile else str(self.score)


def read_score(text: str) -> int:
    return values.whole(str(values.score(text, HIGHEST_SCORE)), 1, HIGHEST_SCORE)


def missile_adjustment(dexterity: int) -> int:
    """The reaction adjustment is the same."""
    return _MISSILE_ADJUSTMENT[dexterity - 1]


def defensive_adjustment(dexterity: int) -> int:
    """Added to AC, so lower is better."""
    return _DEFENSIVE_ADJUSTMENT[dexterity - 1]


def hit_point_adjustment(constitution: int, *, warrior: bool) -> int:
    """For each Hit Die."""
    adjustment = _HIT_POINTS_A_DIE[constitution - 1]
    return adjustment if warrior else min(adjustment, _MOST_FOR_NON_WARRIORS)


def hardiness(constitution: int) -> int:
    """The bonus to saves of a dwarf, a gnome or a halfling: 1 for each 3 1/2 points."""
    return min(constitution * 2 // 7, 5)
