"""What a race, an upbringing, a class or a protective item gives."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from fracas.engine.traits.trait import Bonus, Trait
from fracas.engine.view import View
from fracas.games.adnd2e.abilities import hardiness
from fracas.games.adnd2e.traits.book import AGAINST, ATTACK, BOOK, MAIN_HAND, OFF_HAND, SLEEP_AND_CHARM, TO_BE_HIT
from fracas.games.adnd2e.traits.flags import Immune, Knack
from fracas.games.adnd2e.weapons import SAVES

if TYPE_CHECKING:
    from fracas.games.adnd2e.combat.fighter import Fighter
    from fracas.games.adnd2e.combat.wielding import Use
    from fracas.games.adnd2e.sheet.sheet import Sheet

RACE = "race"
_MAGIC = ("wand", "spell")
_GIANT_KIN = ("ogre", "troll", "giant", "titan")
_STUDDED_LEATHER = 7

Moment: TypeAlias = "View[Fighter, Use]"


def _to_saves(kinds: Iterable[str], amount: int | Callable[[Any], int]) -> list[Bonus]:
    """A save that the sheet states holds the bonus already."""

    def bonus(kind: str) -> Bonus:
        return Bonus(kind, amount, when=lambda now: getattr(now.actor.sheet.form.saves, kind) is None)

    return list(map(bonus, kinds))


def _hardiness(now: Moment) -> int:
    return hardiness(now.actor.score("con"))


def _hates(*species: str) -> Bonus:
    return Bonus(ATTACK, +1, RACE, when=lambda now: now.weapon.melee and now.target.sheet.is_a(*species), key=RACE)


def _dodges(*species: str) -> Bonus:
    return Bonus(TO_BE_HIT, -4, when=lambda now: now.target.sheet.is_a(*species))


def _is_hurled(now: Moment) -> bool:
    return now.weapon.thrown or (now.weapon.weapon.has("sling") and not now.weapon.melee)


def _is_lightly_armored(now: Moment) -> bool:
    """Armor that no book lists goes by its AC."""
    armor = now.actor.sheet.armor
    return armor is None or "light" in armor.qualities or (not armor.qualities and armor.ac >= _STUDDED_LEATHER)


def _faces_its_enemy(now: Moment) -> bool:
    return now.target.sheet.is_a(now.actor.sheet.form.species_enemy or "")


talent = BOOK.talent

_OF_A_RACE = (
    talent(
        "dwarf",
        *_to_saves(_MAGIC, _hardiness),
        Bonus(AGAINST["poison"], _hardiness),
        _hates("orc", "goblin", "hobgoblin"),
        _dodges(*_GIANT_KIN),
    ),
    talent(
        "elf",
        Bonus(ATTACK, +1, RACE, when=lambda now: now.weapon.weapon.has("elven"), key=RACE),
        Bonus(SLEEP_AND_CHARM, 90),
        Immune.TO_A_GHOULS_TOUCH,
    ),
    talent(
        "gnome", *_to_saves(_MAGIC, _hardiness), _hates("kobold", "goblin"), _dodges("gnoll", "bugbear", *_GIANT_KIN)
    ),
    talent("half-elf", Bonus(SLEEP_AND_CHARM, 30)),
    talent(
        "halfling",
        *_to_saves(_MAGIC, _hardiness),
        Bonus(AGAINST["poison"], _hardiness),
        Bonus(ATTACK, +1, RACE, when=_is_hurled, key=RACE),
        Knack.SKIPS_STONES,
    ),
)
_OF_A_CLASS = (
    talent("druid", Bonus((AGAINST["fire"], AGAINST["electricity"]), +2)),
    talent(
        "paladin",
        *_to_saves(SAVES, +2),
        Bonus(TO_BE_HIT, -1, when=lambda now: now.weapon.melee and "evil" in now.target.sheet.alignment),
    ),
    talent(
        "ranger",
        Bonus(MAIN_HAND, +2, when=_is_lightly_armored),
        Bonus(OFF_HAND, +4, when=_is_lightly_armored),
        Bonus(ATTACK, +4, when=_faces_its_enemy, source="species enemy"),
    ),
)
_RAISED_BY_HALFLINGS = talent("raised by halflings", Knack.SKIPS_STONES)
_RING = Trait("ring of protection", *_to_saves(SAVES, lambda now: now.actor.sheet.protection.ring))
_CLOAK = Trait("cloak of protection", *_to_saves(SAVES, lambda now: now.actor.sheet.protection.cloak))


def features_of(sheet: "Sheet") -> Iterator[Trait]:
    yield from (trait for trait in _OF_A_RACE if sheet.race and sheet.race.name == trait.name)
    yield from (trait for trait in _OF_A_CLASS if trait.name in sheet.classes)
    if "halfling" in (sheet.form.raised_by or "").lower():
        yield _RAISED_BY_HALFLINGS
    if sheet.protection.ring:
        yield _RING
    if sheet.protection.cloak:
        yield _CLOAK
