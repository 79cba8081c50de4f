"""A creature's levels and Hit Dice together, and what is left of them after an energy drain."""

from collections.abc import Mapping
from typing import NamedTuple

from fracas.games.adnd2e import catalogue
from fracas.games.adnd2e.classes import CLASSES, WARRIOR, HitDice, average_hp
from fracas.games.adnd2e.weapons import SAVES


class Levels(NamedTuple):
    classes: Mapping[str, int]
    hit_dice: HitDice | None

    @property
    def in_all(self) -> int:
        return sum(self.classes.values()) + (int(self.hit_dice.dice) if self.hit_dice else 0)

    @property
    def as_a_warrior(self) -> int:
        return max((level for name, level in self.classes.items() if CLASSES[name] is WARRIOR), default=0)

    @property
    def thac0(self) -> int:
        """A multi-class character uses its best."""
        known = [CLASSES[name].thac0(level) for name, level in self.classes.items()]
        return min([*known, *([self.hit_dice.thac0] if self.hit_dice else [])], default=20)

    @property
    def saves(self) -> dict[str, int]:
        """The best of each class's. A monster saves as a warrior of its Hit Dice."""
        tables = [catalogue.saves(CLASSES[name].name, level) for name, level in self.classes.items()]
        if self.hit_dice or not tables:
            tables.append(catalogue.saves("warrior", self.hit_dice.level if self.hit_dice else 0))
        return {kind: min(table[kind] for table in tables) for kind in SAVES}

    def average_hp(self, constitution: int) -> int:
        if self.hit_dice:
            return self.hit_dice.average_hp
        return average_hp(self.classes, constitution) if self.classes else 0

    def less(self, lost: int) -> "Levels":
        """Each is lost from the highest class, and then from the Hit Dice."""
        classes, dice = dict(self.classes), self.hit_dice
        for _ in range(min(lost, self.in_all)):
            if classes:
                classes[max(classes, key=classes.__getitem__)] -= 1
                classes = {name: level for name, level in classes.items() if level}
            elif dice:
                dice = dice._replace(dice=dice.dice - 1)
        return Levels(classes, dice)
