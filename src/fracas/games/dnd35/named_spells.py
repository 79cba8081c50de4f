"""The spells that an effect knows by name: the cure and inflict spells, and a spell in force from a potion."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from fracas.dice import Dice
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.traits.spell_resistance import level_by_class
from fracas.games.dnd35.traits.spells import LEAST_LEVELS
from fracas.reading import names

NEGATIVE = "negative"
_NAME = re.compile(
    r"(?P<item>(?:potion|oil|scroll|wand) (?:of )?)?(?P<mass>mass )?(?P<spell>.*?)(?P<mass_after> mass)?"
)
_CURE = re.compile(r"(?P<verb>cure|inflict) (?P<wounds>\w+)(?: wounds?)?")
_ROWS = {row["wounds"]: row for row in catalogue.rows("cures")}
CURES = tuple(re.sub(r"(\w+)$", rf"{verb} \1 wounds", wounds) for verb in ("cure", "inflict") for wounds in _ROWS)


class SpellName(NamedTuple):
    spell: str
    mass: bool
    from_an_item: bool

    @classmethod
    def read(cls, text: str) -> "SpellName":
        found = _NAME.fullmatch(" ".join(re.findall(r"[^\W_]+", text.lower())))
        assert found is not None
        return cls(found["spell"], bool(found["mass"] or found["mass_after"]), bool(found["item"]))


class Cure(NamedTuple):
    """Or an inflict spell, which has the same figures."""

    heals: bool
    level: int
    """On the cleric's list."""
    dice: Dice
    most_added: int
    by_touch: bool
    from_an_item: bool

    @property
    def least_caster_level(self) -> int:
        return max(2 * self.level - 1, 1)

    def caster_level(self, caster: Fighter) -> int:
        """An item's is the least that can cast it, and so is that of one whose classes cast nothing."""
        return (not self.from_an_item and level_by_class(caster)) or self.least_caster_level

    def options(self, caster: Fighter, caster_level: int) -> Mapping[str, str]:
        amount = str(self.dice + Dice(flat=min(caster_level, self.most_added)))
        does = {"healing": amount} if self.heals else {"damage": amount, "damage_type": NEGATIVE}
        on_a_save = "half" if self.heals or self.level else "none"
        return {
            **does,
            "save": "will",
            "dc": str(self._dc(caster)),
            "on_save": on_a_save,
            "caster_level": str(caster_level),
        }

    def _dc(self, caster: Fighter) -> int:
        """An item has the least score that can cast it."""
        if self.from_an_item:
            return 10 + self.level + self.level // 2
        by_charisma = caster.sheet.level("bard") == level_by_class(caster) > 0
        return 10 + self.level + caster.modifier("cha" if by_charisma else "wis")


def cure_named(text: str) -> Cure | None:
    name = SpellName.read(text)
    found = _CURE.fullmatch(name.spell)
    if not found or not (row := _ROWS.get(f"mass {found['wounds']}" if name.mass else found["wounds"])):
        return None
    figures = int(row["level"]), Dice.parse(row["dice"]), int(row["most_added"])
    return Cure(found["verb"] == "cure", *figures, by_touch=not name.mass, from_an_item=name.from_an_item)


def in_force(text: str) -> Mapping[str, str]:
    """The options of `mass bull's strength` or `potion of barkskin`. The effect finds a bare name by itself."""
    name = SpellName.read(text)
    if not (name.mass or name.from_an_item) or not (spell := names.find(name.spell, LEAST_LEVELS)):
        return {}
    return {"condition": spell, **({"caster_level": str(LEAST_LEVELS[spell])} if name.from_an_item else {})}
