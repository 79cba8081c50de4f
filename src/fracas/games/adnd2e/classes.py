"""What a class or Hit Dice give: THAC0, hit points, and the penalty for a strange weapon."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from fracas.dice import Dice
from fracas.games.adnd2e.abilities import hit_point_adjustment


class Group(NamedTuple):
    name: str
    thac0: Callable[[int], int]
    non_proficient: int
    related: int
    hit_die: int
    last_die: int
    """The level after which it gains `later_hp` a level, and no more dice."""
    later_hp: int


WARRIOR = Group("warrior", lambda level: 21 - level, -2, -1, 10, 9, 3)
PRIEST = Group("priest", lambda level: 20 - 2 * ((level - 1) // 3), -3, -2, 8, 9, 2)
ROGUE = Group("rogue", lambda level: 20 - (level - 1) // 2, -3, -2, 6, 10, 2)
WIZARD = Group("wizard", lambda level: 20 - (level - 1) // 3, -5, -3, 4, 10, 1)
# A psionicist fights, and is taken to save, as a rogue does.
_PSIONICIST = ROGUE._replace(non_proficient=-4, last_die=9)

CLASSLESS_NON_PROFICIENT, CLASSLESS_RELATED = -4, -2

_SPECIALISTS = ("abjurer", "conjurer", "diviner", "enchanter", "illusionist", "invoker", "necromancer", "transmuter")
CLASSES = (
    dict.fromkeys(("fighter", "paladin", "ranger", "warrior"), WARRIOR)
    | dict.fromkeys(("cleric", "druid", "priest"), PRIEST)
    | dict.fromkeys(("thief", "bard", "rogue"), ROGUE)
    | dict.fromkeys(("mage", "magic-user", "wizard", *_SPECIALISTS), WIZARD)
    | {"psionicist": _PSIONICIST}
)


def average_hp(levels: Mapping[str, int], constitution: int) -> int:
    """A multi-class character has the mean of its classes'."""
    adjustment = hit_point_adjustment(constitution, warrior=any(CLASSES[name] is WARRIOR for name in levels))
    return sum(_average_in(CLASSES[name], level, adjustment) for name, level in levels.items()) // len(levels)


def _average_in(group: Group, level: int, adjustment: int) -> int:
    """A die yields at least 1, and the levels that bring none get nothing from Constitution."""
    dice, faces = min(level, group.last_die), range(1, group.hit_die + 1)
    rolled = dice * sum(max(face + adjustment, 1) for face in faces) // group.hit_die
    return rolled + (level - dice) * group.later_hp


class HitDice(NamedTuple):
    dice: Fraction
    bonus: int = 0
    sides: int = 8
    """Of each die that is thrown. Half a Hit Die is thrown as a d4, unless it is a d6."""

    @classmethod
    def parse(cls, text: str) -> "HitDice":
        """`4`, `4+1`, `1-1`, `1/2`; or with other dice than d8s, `1d6` or `9d10`."""
        written = text.replace(" ", "")
        match = re.fullmatch(r"1/[248]|([1-9][0-9]?)(?:d([2-9]|1[02]|20))?([+-][0-9]{1,2})?", written)
        if not match:
            raise ValueError(f"'{text}' is not Hit Dice; write them like 4, 4+1, 1-1, 1/2 or 1d6")
        dice, sides, bonus = Fraction(match[1] or written), int(match[2] or 8), int(match[3] or 0)
        if -bonus > dice:
            raise ValueError(f"'{text}' looks like a range of Hit Dice; pick one")
        if dice < 1:
            return cls(dice, 0, int(8 * dice))
        return cls(Fraction(1, 2) if dice == 1 and sides < 8 else dice, bonus, sides)

    @property
    def level(self) -> int:
        """What it fights and saves as. A bonus of 3 or more counts as another die."""
        if self.dice < 1 or (self.dice == 1 and self.bonus < 0):
            return 0
        return int(self.dice) + (self.bonus >= 3)

    @property
    def thac0(self) -> int:
        return max(21 - 2 * ceil(self.level / 2), 5) if self.level else 20

    @property
    def average_hp(self) -> int:
        return max(ceil(self.dice) * (self.sides + 1) // 2 + self.bonus, 1)

    @property
    def thrown(self) -> Dice:
        return Dice.of(ceil(self.dice), self.sides) + Dice(flat=self.bonus)
