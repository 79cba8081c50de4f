"""A creature's figures, ready for the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fracas.engine.ammunition import stocks_of
from fracas.engine.game.sheet import UNHURT, WrittenSheet
from fracas.engine.scene import Harm
from fracas.engine.traits.trait import Trait, Uses
from fracas.games.adnd2e import catalogue
from fracas.games.adnd2e.abilities import Strength
from fracas.games.adnd2e.catalogue import Armor
from fracas.games.adnd2e.levels import Levels
from fracas.games.adnd2e.races import Race, is_of_the_species
from fracas.games.adnd2e.sheet.form import SheetForm
from fracas.games.adnd2e.sheet.items import Protection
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


BREATHS = "breath weapon"
"""The name under which its uses are counted."""
_DEAD, _UNCONSCIOUS = frozenset({DEAD}), frozenset({UNCONSCIOUS})


@dataclass(frozen=True, eq=False)
class Sheet(WrittenSheet[SheetForm]):
    book = BOOK

    race: Race | None
    size: Size
    kind: str
    levels: Levels
    level: int
    """The highest level, or the Hit Dice."""
    thac0: int
    hp: int | None
    strength: Strength
    abilities: Mapping[str, int]
    saves: Mapping[str, int]
    ac: ArmorClass
    armor: Armor | None
    protection: Protection
    slots: Mapping[str, int] | None
    """By proficiency key. None for a creature that knows whatever it carries."""
    skills: Mapping[str, int | None]
    """Nonweapon proficiencies by key, with the check number if one is stated."""
    weapons: tuple[Weapon, ...]
    natural_weapons: tuple[Weapon, ...]
    ammunition: tuple[Ammunition, ...]
    specials: SheetForm
    """Its fields, with those that its Special Attacks and Special Defenses lines stand for filled in."""
    special_traits: tuple[str, ...]
    printed_modifiers: tuple[Trait, ...]
    lacking: Mapping[str, str]
    """By field, what the sheet says of an ability whose figures it leaves out."""
    not_applied: tuple[str, ...]
    assumed: Mapping[str, str]

    @property
    def resources(self) -> Mapping[str, int]:
        return stocks_of(self)

    @property
    def traits(self) -> Sequence[Trait]:
        learnt = [trait for trait in PROFICIENCIES if self.is_trained_in(trait.name)]
        innate = [BOOK.talents[name] for name in (self.kind, *self.special_traits) if name in BOOK.talents]
        if (breath := self.specials.breath_weapon) and breath.per_day:
            innate.append(Trait(BREATHS, Uses(breath.per_day, "day")))
        return [*features_of(self), *learnt, *innate, *self.printed_modifiers]

    @property
    def classes(self) -> Mapping[str, int]:
        return self.levels.classes

    @property
    def is_a_monster(self) -> bool:
        return self.levels.hit_dice is not None and not self.classes

    def knows(self, talent: str, /) -> bool:
        specials = self.form.special_attacks + self.form.special_defenses
        return self.is_trained_in(talent) or names.key(talent) in map(names.key, specials)

    def is_trained_in(self, proficiency: str) -> bool:
        """Anything but a weapon, in either list. The sap is both a weapon and a nonweapon proficiency."""
        key = proficiency_key(proficiency)
        return key in self.skills or (key in (self.slots or ()) and not catalogue.weapon(proficiency))

    @property
    def warrior_level(self) -> int:
        return self.levels.as_a_warrior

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

    def attacks_called(self, wanted: Sequence[str]) -> list[Weapon]:
        """Each by its name, or by its place among the natural weapons."""
        said = {each.lower() for each in wanted}
        by_place = [weapon for place, weapon in enumerate(self.natural_weapons, start=1) if str(place) in said]
        return by_place + [weapon for weapon in self.weapons + self.natural_weapons if weapon.name in said]

    def is_a(self, *any_species: str) -> bool:
        """By its race, or else by its name."""
        return any(is_of_the_species(self.form.race or self.name, species) for species in any_species)

    @property
    def alignment(self) -> set[str]:
        """Those of lawful, chaotic, good and evil that it is. `CE` will do for chaotic evil."""
        said = (self.form.alignment or self.form.details.get("alignment", "")).lower()
        letters = said if len(said) == 2 else ""
        return {word for word in ("lawful", "chaotic", "good", "evil") if word in said or word[0] in letters}

    def is_bleeding(self, harm: Harm) -> bool:
        """At exactly 0 a creature is stable."""
        return self.hp is not None and harm.lethal > self.hp and not self._rises_again

    @property
    def _rises_again(self) -> bool:
        """Only the damage that stops its regeneration kills it."""
        return bool(self.specials.regeneration and self.specials.regeneration.stopped_by)

    def health(self, harm: Harm, /) -> frozenset[str]:
        """Temporary damage counts in full, toward death too. Real damage kills a monster at 0."""
        if self.hp is None or (left := self.hp - harm.lethal - harm.nonlethal) > 0:
            return UNHURT
        if self._rises_again:
            return _UNCONSCIOUS
        slain = left <= -10 or self.pummel_proof or (self.is_a_monster and harm.lethal >= self.hp)
        return _DEAD if slain else _UNCONSCIOUS
