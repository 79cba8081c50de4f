"""What a character and its weapon add to hit and to damage, whoever the target is."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.modifiers import Modifier, Modifiers
from fracas.games.adnd2e import classes
from fracas.games.adnd2e.abilities import missile_adjustment
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.wielding import Mode, Use
from fracas.games.adnd2e.rulings import ARCHERY
from fracas.games.adnd2e.sizes import Size
from fracas.games.adnd2e.traits.proficiencies import GRAND_MASTER, MASTER, RANKS, SPECIALIST
from fracas.games.adnd2e.weapons import Weapon

KINDS = ("strength", "dexterity", "specialization", "magic", "race", "proficiency")
"""The types of bonus that a maneuver may leave out."""

_NEXT_DIE = {2: 3, 3: 4, 4: 6, 6: 8, 8: 10, 10: 12, 12: 20}


def to_hit(fighter: Fighter, use: Use, distance: int | None, without: frozenset[str] = frozenset()) -> Modifiers:
    return _less(without, _to_hit(fighter, use, distance))


def to_damage(fighter: Fighter, use: Use, distance: int | None, without: frozenset[str] = frozenset()) -> Modifiers:
    rank = fighter.rank(use.weapon)
    mastery = Modifier(_specialization(fighter, use, distance)[1], RANKS.get(rank, ""), "specialization")
    return _less(without, [_strength(fighter, use, 1), mastery, *_magic(use)])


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


def _less(without: frozenset[str], modifiers: Iterable[Modifier]) -> Modifiers:
    return tuple(
        replace(each, reason="it does not count in this attack") if each.type in without and each.applied else each
        for each in modifiers
        if each.value
    )


def _to_hit(fighter: Fighter, use: Use, distance: int | None) -> Iterator[Modifier]:
    weapon, rank = use.weapon, fighter.rank(use.weapon)
    yield _strength(fighter, use, 0)
    if not use.melee:
        yield Modifier(missile_adjustment(fighter.score("dex")), "Dexterity", "dexterity")
    close = " at point-blank" if use.mode is Mode.SHOT and at_point_blank(weapon, distance) else ""
    yield Modifier(_specialization(fighter, use, distance)[0], RANKS.get(rank, "") + close, "specialization")
    if rank == 0:
        jouster = weapon.has("lance") and fighter.knows("jousting")
        related = jouster or weapon.has("related")
        source = "a jouster, not proficient" if jouster else "related weapon" if related else "not proficient"
        yield Modifier(non_proficiency_penalty(fighter, related), source, "proficiency")
    yield from _magic(use)
    if fighter.sheet.is_race("elf") and weapon.has("elven"):
        yield Modifier(1, "elf", "race")
    if fighter.sheet.is_race("halfling") and (use.mode is Mode.THROWN or (weapon.has("sling") and not use.melee)):
        yield Modifier(1, "halfling", "race")


def _strength(fighter: Fighter, use: Use, column: int) -> Modifier:
    """`column` is 0 to hit, and 1 for damage."""
    weapon = use.weapon
    if weapon.has("natural") or (use.mode is Mode.SHOT and not weapon.has("bow")):
        return Modifier(0, "Strength")
    bonus = fighter.strength.bonuses[column]
    too_light = use.mode is Mode.SHOT and bonus > 0 and not weapon.has("strength-bow")
    return Modifier(bonus, "Strength", "strength", "the bow is not built for it" if too_light else None)


def _magic(use: Use) -> Iterator[Modifier]:
    yield Modifier(use.weapon.plus, "magic", "magic")
    if use.ammunition:
        yield Modifier(use.ammunition.plus, "magic ammunition", "magic")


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
