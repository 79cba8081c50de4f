"""A creature's figures, ready for the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fracas.engine.game.sheet import UNHURT, WrittenSheet
from fracas.engine.scene import Harm
from fracas.engine.traits.trait import Trait
from fracas.games.adnd2e import catalogue
from fracas.games.adnd2e.abilities import Strength
from fracas.games.adnd2e.catalogue import Armor
from fracas.games.adnd2e.classes import CLASSES, WARRIOR
from fracas.games.adnd2e.sheet.form import SheetForm
from fracas.games.adnd2e.sizes import Size
from fracas.games.adnd2e.traits.book import BOOK
from fracas.games.adnd2e.traits.conditions import DEAD, UNCONSCIOUS
from fracas.games.adnd2e.traits.features import features_of
from fracas.games.adnd2e.traits.proficiencies import PROFICIENCIES, proficiency_key
from fracas.games.adnd2e.weapons import Ammunition, Weapon
from fracas.reading import names


class ArmorClass(NamedTuple):
    """The total, and those parts of it that some attack gets around. Each part is how much it improves AC."""

    total: int
    dexterity: int
    shield: int
    shield_magic: int
    armor_magic: int
    protection: int


_DEAD, _UNCONSCIOUS = frozenset({DEAD}), frozenset({UNCONSCIOUS})


@dataclass(frozen=True, eq=False)
class Sheet(WrittenSheet[SheetForm]):
    book = BOOK

    size: Size
    kind: str
    classes: Mapping[str, int]
    level: int
    """The highest level, or the Hit Dice."""
    thac0: int
    hp: int | None
    strength: Strength
    abilities: Mapping[str, int]
    saves: Mapping[str, int]
    ac: ArmorClass
    armor: Armor | None
    slots: Mapping[str, int] | None
    """By proficiency key. None for a creature that knows whatever it carries."""
    skills: Mapping[str, int | None]
    """Nonweapon proficiencies by key, with the check number if one is stated."""
    weapons: tuple[Weapon, ...]
    natural_weapons: tuple[Weapon, ...]
    ammunition: tuple[Ammunition, ...]
    not_applied: tuple[str, ...]
    assumed: Mapping[str, str]

    @property
    def resources(self) -> Mapping[str, int]:
        return {}

    @property
    def traits(self) -> Sequence[Trait]:
        return [*features_of(self), *(trait for trait in PROFICIENCIES if self.is_trained_in(trait.name))]

    def knows(self, talent: str, /) -> bool:
        specials = self.form.special_attacks + self.form.special_defenses
        return self.is_trained_in(talent) or names.key(talent) in map(names.key, specials)

    def is_trained_in(self, proficiency: str) -> bool:
        """Anything but a weapon, in either list. The sap is both a weapon and a nonweapon proficiency."""
        key = proficiency_key(proficiency)
        return key in self.skills or (key in (self.slots or ()) and not catalogue.weapon(proficiency))

    @property
    def warrior_level(self) -> int:
        return max((level for name, level in self.classes.items() if CLASSES[name] is WARRIOR), default=0)

    @property
    def may_specialize(self) -> bool:
        """Only a single-class fighter does. With no class at all, the slots are taken at their word."""
        return set(self.classes) in (set(), {"fighter"}, {"warrior"})

    @property
    def has_neck(self) -> bool:
        return self.kind not in ("plant", "fluid") if self.form.neck is None else self.form.neck

    @property
    def pummel_proof(self) -> bool:
        return self.kind in ("undead", "golem", "plant", "fluid")

    @property
    def breathes(self) -> bool:
        return not self.pummel_proof if self.form.breathes is None else self.form.breathes

    def is_race(self, race: str) -> bool:
        """A drow or a wood elf is an elf, and a half-elf is not."""
        own = (self.form.race or "human").lower().replace("drow", "elf").replace("elven", "elf")
        words = own.replace("-", " ").split()
        return race in words and "half" not in words

    def is_bleeding(self, harm: Harm) -> bool:
        """At exactly 0 a creature is stable."""
        return self.hp is not None and harm.lethal > self.hp

    def health(self, harm: Harm, /) -> frozenset[str]:
        """Temporary damage counts in full, toward death too. What cannot be knocked out is destroyed at 0."""
        if self.hp is None or (left := self.hp - harm.lethal - harm.nonlethal) > 0:
            return UNHURT
        return _UNCONSCIOUS if left > -10 and not self.pummel_proof else _DEAD
