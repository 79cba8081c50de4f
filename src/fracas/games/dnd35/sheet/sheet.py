"""A creature's figures, ready for the rules."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fracas.dice import Dice
from fracas.engine.ammunition import stocks_of
from fracas.engine.game.sheet import UNHURT, WrittenSheet
from fracas.engine.scene import Harm
from fracas.engine.traits.relevance import bare_name
from fracas.engine.traits.trait import Trait
from fracas.games.dnd35.catalogue import Mount
from fracas.games.dnd35.sheet.attack_line import PrintedRoutine
from fracas.games.dnd35.sheet.feat_list import Feats
from fracas.games.dnd35.sheet.form import SheetForm
from fracas.games.dnd35.sheet.gear import Gear
from fracas.games.dnd35.sheet.reduction import Reduction
from fracas.games.dnd35.sheet.resistance import Resistance
from fracas.games.dnd35.sheet.special_abilities import SpecialAbility
from fracas.games.dnd35.sheet.special_attacks import SpecialAttacks
from fracas.games.dnd35.sizes import Size
from fracas.games.dnd35.traits.book import BOOK, abilities_of
from fracas.games.dnd35.traits.conditions import DEAD, UNCONSCIOUS
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.weapons import Weapon
from fracas.reading import names

_NO_CRITICALS = re.compile(r"immun\w* to .*critical hits", re.IGNORECASE)
_DYING = frozenset({"dying", "unconscious"})
_FIGHTING_ON = frozenset({"fighting-on"})
_DISABLED = frozenset({"disabled"})
_STAGGERED = frozenset({"staggered"})


def ability_modifier(score: int | None) -> int:
    return 0 if score is None else score // 2 - 5


class ArmorClass(NamedTuple):
    total: int
    touch: int
    flat_footed: int


_DEAD, _UNCONSCIOUS = frozenset({DEAD}), frozenset({UNCONSCIOUS})


@dataclass(frozen=True, eq=False)
class Sheet(WrittenSheet[SheetForm]):
    book = BOOK

    size: Size
    swarm: Size | None
    """The size of a swarm's members."""
    type: str
    abilities: Mapping[str, int | None]
    bab: int
    hp: int | None
    ac: ArmorClass
    saves: Mapping[str, int]
    reach: int
    feats: Feats
    proficiencies: frozenset[str] | None
    """None for a creature that knows whatever it carries."""
    weapons: tuple[Weapon, ...]
    natural_weapons: tuple[Weapon, ...]
    unarmed: Weapon
    attack: tuple[PrintedRoutine, ...]
    full_attack: tuple[PrintedRoutine, ...]
    armor: str | None
    shield: str | None
    reductions: tuple[Reduction, ...]
    resistances: Mapping[str, Resistance]
    regeneration_overcome_by: frozenset[str]
    speed: int
    mount: Mount
    """What it rides, whenever it is mounted."""
    sneak_attack: Dice
    special_attacks: SpecialAttacks
    not_applied: tuple[str, ...]
    assumed: Mapping[str, str]
    is_replaced: Callable[[str], bool]
    """Whether a pack has its own trait of that name."""

    @cached_property
    def resources(self) -> Mapping[str, int]:
        return stocks_of(self)

    @cached_property
    def traits(self) -> tuple[Trait, ...]:
        return tuple(each for each in self._by_the_book if not self.is_replaced(each.name))

    @cached_property
    def _by_the_book(self) -> tuple[Trait, ...]:
        return (*self.feats.traits, *abilities_of(self))

    def knows(self, talent: str, /) -> bool:
        listed = (*self.form.special_attacks, *self.form.special_qualities, *self.not_applied)
        abilities = [*(each.partition("(")[0] for each in listed), *(each.name for each in self._by_the_book)]
        return self.feats.has(talent) or names.find(talent, abilities) is not None

    @cached_property
    def special_abilities(self) -> tuple[SpecialAbility, ...]:
        """Those that the rules play."""
        return tuple(SpecialAbility(each) for each in self.form.special_abilities if each.when)

    @cached_property
    def hit_dice(self) -> int:
        """How many, or its class levels."""
        printed = sum(map(int, re.findall(r"(?<![/0-9])([0-9]{1,3})d", self.form.hit_dice or "")))
        return max(sum(self.form.classes.values()), printed)

    def level(self, character_class: str) -> int:
        return self.form.classes.get(character_class, 0)

    def has_subtype(self, subtype: str) -> bool:
        return subtype in map(str.lower, self.form.subtypes)

    def printed(self, name: str) -> str | None:
        """The special attack or quality of this name, with its particulars: `rage 2/day`."""
        return self._specials.get(names.key(name))

    @cached_property
    def _specials(self) -> dict[str, str]:
        return {names.key(bare_name(each)): each for each in (*self.form.special_attacks, *self.form.special_qualities)}

    def has_quality(self, quality: str) -> bool:
        return quality in map(str.lower, self.form.special_qualities)

    @cached_property
    def gear(self) -> Gear:
        return Gear(self.form)

    @property
    def holds_a_shield(self) -> bool:
        """In a hand, as it would not a buckler."""
        return self.shield is not None and not (self.gear.shield and self.gear.shield.leaves_a_hand_free)

    @property
    def armor_weight(self) -> str:
        """`none`, `light`, `medium` or `heavy`."""
        return self.gear.armor.weight if self.gear.armor else "none"

    @cached_property
    def lifeless(self) -> bool:
        """Such a creature ignores nonlethal and massive damage, and is destroyed at 0 hit points."""
        return self.type in ("construct", "undead")

    @property
    def immune_to_criticals(self) -> bool:
        immune = self.lifeless or self.type in ("elemental", "ooze", "plant") or self.swarm is not None
        return immune or any(map(_NO_CRITICALS.match, self.form.special_qualities))

    @cached_property
    def _is_ferocious(self) -> bool:
        return any(Can.FIGHT_ON in trait.flags for trait in self.traits)

    def health(self, harm: Harm, /) -> frozenset[str]:
        if self.hp is None:
            return UNHURT
        left = self.hp - harm.lethal
        if left > harm.nonlethal:
            return UNHURT
        if left <= (0 if self.lifeless or self.swarm is not None else -10):
            return _DEAD
        if left <= 0 and self._is_ferocious:
            return _UNCONSCIOUS if harm.nonlethal else _FIGHTING_ON
        if left < 0 and self.feats.give(Can.STAY_UP_DISABLED):
            return _UNCONSCIOUS if harm.nonlethal else _DISABLED
        if left < 0:
            return _DYING
        if harm.nonlethal > left:
            return _UNCONSCIOUS
        if self.swarm is not None:
            return UNHURT
        return _DISABLED if left == 0 else _STAGGERED
