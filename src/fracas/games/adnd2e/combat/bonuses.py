"""What a character and its weapon add to hit and to damage."""

from collections.abc import Iterable, Iterator

from fracas.dice import Dice
from fracas.engine.modifiers import Modifier, Modifiers
from fracas.games.adnd2e import classes
from fracas.games.adnd2e.abilities import missile_adjustment
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.wielding import Mode, Use
from fracas.games.adnd2e.rulings import ARCHERY
from fracas.games.adnd2e.sizes import Size
from fracas.games.adnd2e.traits.book import ATTACK, DAMAGE
from fracas.games.adnd2e.traits.features import RACE
from fracas.games.adnd2e.traits.flags import Knack
from fracas.games.adnd2e.traits.proficiencies import GRAND_MASTER, MASTER, RANKS, SPECIALIST
from fracas.games.adnd2e.weapons import Weapon

KEYS = ("strength", "dexterity", "specialization", "magic", RACE, "proficiency")
"""Of the modifiers that a maneuver may do without."""

_NEXT_DIE = {2: 3, 3: 4, 4: 6, 6: 8, 8: 10, 10: 12, 12: 20}


def to_hit(fighter: Fighter, use: Use, foe: Fighter | None = None, distance: int | None = None) -> Modifiers:
    return _counted([*_to_hit(fighter, use, distance), *fighter.stacked(ATTACK, foe, use)])


def to_damage(fighter: Fighter, use: Use, foe: Fighter | None = None, distance: int | None = None) -> Modifiers:
    mastery = _keyed(
        _specialization(fighter, use, distance)[1], RANKS.get(fighter.rank(use.weapon), ""), "specialization"
    )
    return _counted([_strength(fighter, use, 1), mastery, *_magic(use), *fighter.stacked(DAMAGE, foe, use)])


def damage_dice(fighter: Fighter, use: Use, against: Size) -> Dice:
    dice = use.dice.against(against)
    if fighter.rank(use.weapon) < GRAND_MASTER:
        return dice
    return Dice(tuple((count, _NEXT_DIE.get(sides, sides)) for count, sides in dice.groups), dice.flat)


def at_point_blank(weapon: Weapon, distance: int | None) -> bool:
    farthest = 30 if weapon.has("bow") else 60 if weapon.has("crossbow") else 0
    return distance is not None and 6 <= distance <= farthest


def non_proficiency_penalty(fighter: Fighter, related: bool = False) -> int:
    """A multi-class character takes its mildest."""
    groups = [classes.CLASSES[name] for name in fighter.sheet.classes]
    if related:
        return max((group.related for group in groups), default=classes.CLASSLESS_RELATED)
    return max((group.non_proficient for group in groups), default=classes.CLASSLESS_NON_PROFICIENT)


def _counted(modifiers: Iterable[Modifier]) -> Modifiers:
    return tuple(each for each in modifiers if each.value)


def _keyed(value: int, source: str, key: str, reason: str | None = None) -> Modifier:
    return Modifier(value, source, key, reason, key)


def _to_hit(fighter: Fighter, use: Use, distance: int | None) -> Iterator[Modifier]:
    weapon, rank = use.weapon, fighter.rank(use.weapon)
    yield _strength(fighter, use, 0)
    if not use.melee:
        yield _keyed(missile_adjustment(fighter.score("dex")), "Dexterity", "dexterity")
    close = " at point-blank" if use.mode is Mode.SHOT and at_point_blank(weapon, distance) else ""
    yield _keyed(_specialization(fighter, use, distance)[0], RANKS.get(rank, "") + close, "specialization")
    if rank == 0:
        jouster = bool(fighter.granted(Knack.JOUSTS, weapon=use))
        related = jouster or weapon.has("related")
        source = "a jouster, not proficient" if jouster else "related weapon" if related else "not proficient"
        yield _keyed(non_proficiency_penalty(fighter, related), source, "proficiency")
    yield from _magic(use)


def _strength(fighter: Fighter, use: Use, column: int) -> Modifier:
    """`column` is 0 to hit, and 1 for damage."""
    weapon = use.weapon
    if weapon.has("natural") or (use.mode is Mode.SHOT and not weapon.has("bow")):
        return Modifier(0, "Strength")
    bonus = fighter.strength.bonuses[column]
    too_light = use.mode is Mode.SHOT and bonus > 0 and not weapon.has("strength-bow")
    return _keyed(bonus, "Strength", "strength", "the bow is not built for it" if too_light else None)


def _magic(use: Use) -> Iterator[Modifier]:
    yield _keyed(use.weapon.plus, "magic", "magic")
    if use.ammunition:
        yield _keyed(use.ammunition.plus, "magic ammunition", "magic")


def _specialization(fighter: Fighter, use: Use, distance: int | None) -> tuple[int, int]:
    """To hit, and to damage."""
    rank = fighter.rank(use.weapon)
    if rank < SPECIALIST:
        return 0, 0
    master = rank >= MASTER
    if use.melee:
        return (3, 3) if master else (1, 2)
    usual = 2 if master else 1
    if not use.weapon.has("bow", "crossbow"):
        return usual, 0
    archery = fighter.fine_print.ruling(ARCHERY)
    if not at_point_blank(use.weapon, distance):
        return 0 if archery == "phb" else usual, 0
    if archery == "combat-and-tactics":
        return (3, 3) if master else (1, 2)
    return usual + (2 if archery == "stacked" else 1), 0
