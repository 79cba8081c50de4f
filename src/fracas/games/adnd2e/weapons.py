"""Weapons, their ammunition, and what either may do beyond its damage."""

from typing import NamedTuple

from fracas.dice import Dice
from fracas.games.adnd2e.sizes import Size
from fracas.records import record

PHYSICAL = ("bludgeoning", "piercing", "slashing")
DAMAGE_TYPES = (*PHYSICAL, "acid", "cold", "electricity", "fire", "holy", "poison")
UNNAMED = "attack"
"""The name of a natural weapon that was given none."""
SAVES = ("death", "wand", "petrification", "breath", "spell")

BANES = ("silver", "cold iron")
"""The metals that wound some creatures whom steel does not."""

MATERIALS = {
    "rope": 2,
    "leather": 3,
    "metal": 7,
    "silver": 7,
    "cold iron": 7,
    "paper": 7,
    "thick wood": 10,
    "thin wood": 13,
    "bone": 16,
    "rock": 17,
    "pottery": 18,
    "glass": 20,
}
"""What each needs to save against a crushing blow."""


class WeaponDice(NamedTuple):
    usual: Dice
    large: Dice

    def against(self, size: Size) -> Dice:
        return self.large if size >= Size.LARGE else self.usual


class Ranges(NamedTuple):
    """The far end of each band, in feet."""

    short: int
    medium: int
    long: int
    nearest: int = 0


@record
class WeaponEffect:
    """What a blade or a dart does of itself, on contact."""

    name: str
    damage: Dice
    damage_type: str | None
    against: frozenset[str]
    """The kinds of creature that it works on; all, if empty."""
    save: str | None
    condition: str | None
    rounds: Dice
    poison: str | None = None
    """Its type."""


@record
class Weapon:
    name: str
    dice: WeaponDice
    size: Size = Size.MEDIUM
    damage_types: frozenset[str] = frozenset()
    speed: int = 5
    two_handed_dice: WeaponDice | None = None
    ranges: Ranges | None = None
    """When it is thrown. A launcher's go by its ammunition."""
    rate: str | None = None
    """Its row in the table of missile rates."""
    material: str = "metal"
    qualities: frozenset[str] = frozenset()
    plus: int = 0
    powers: int = 0
    count: int = 1
    skips: int | None = None
    """The most attacks that a skiprock makes."""
    effect: WeaponEffect | None = None
    model: str | None = None
    """The catalogue's weapon that it is a kind of, where it has a name of its own."""

    def has(self, *qualities: str) -> bool:
        """Whether it has any of these, as a quality or as a type of damage."""
        return not (self.qualities.isdisjoint(qualities) and self.damage_types.isdisjoint(qualities))

    def __str__(self) -> str:
        return f"{self.name.replace('-', ', ')} object" if self.name.endswith(("-soft", "-hard")) else self.name


@record
class Load:
    """What one kind of ammunition does in one launcher."""

    dice: WeaponDice
    ranges: Ranges


@record
class Ammunition:
    name: str
    kind: str | None = None
    """Such as `sheaf`. None for whatever its launcher usually shoots."""
    plus: int = 0
    special: bool = False
    skill: str | None = None
    rate: int | None = None
    effect: WeaponEffect | None = None
    material: str | None = None
