"""The Dungeon Master's Guide's morale: the check, and when one is due."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import cast

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.modifiers import Modifier, Modifiers, total
from fracas.engine.preview import Check
from fracas.engine.scene import Combatant, Scene
from fracas.engine.table import Roll, Table, offer
from fracas.engine.traits.flags import Is
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.memory import count_of, counting
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.conditions import FLEEING
from fracas.games.adnd2e.traits.flags import Hindrance
from fracas.reading import names

LOSSES = {"none": 0, "quarter": -2, "half": -4}
_SURPRISES = "surprises that it has yet to check morale for"
_SETBACKS = "setbacks that it has checked morale for"
_OVERWHELMING = 3

Side = Sequence[Combatant[Sheet]]


def morale_check(fighter: Fighter, rating: int, more: Modifiers) -> Check:
    found = tuple(each for each in (Modifier(rating, "morale"), *_by_its_nature(fighter.sheet), *more) if each.value)
    return Check(fighter.name, "morale check", found, needs=total(found), under=True)


def _by_its_nature(sheet: Sheet) -> Iterator[Modifier]:
    yield Modifier(int("lawful" in sheet.alignment), "lawful")
    yield Modifier(-int("chaotic" in sheet.alignment), "chaotic")
    if dice := sheet.levels.hit_dice:
        feeble = -2 if dice.dice < 1 else -1 if dice.dice == 1 and dice.bonus < 0 else 0
        yield Modifier(feeble + sum(dice.dice >= least for least in (4, 9, 15)), "Hit Dice")


def holds(table: Table, check: Check) -> bool:
    table.foretell(check)
    roll = Roll(check.owner, check.label, Dice.of(2, 10), check.modifiers, needs=check.needs, under=True)
    return table.roll(roll, lambda rolled: "holds" if rolled <= check.bonus else "breaks") == "holds"


def share_lost(lost: int, whole: int) -> str:
    return "half" if lost and 2 * lost >= whole else "quarter" if lost and 4 * lost >= whole else "none"


def hit_points_lost(combatant: Combatant[Sheet]) -> str:
    return share_lost(sum(combatant.harm), combatant.full_hp) if combatant.full_hp else "none"


def surprised(scene: Scene, name: str) -> Scene:
    """It owes a check, if it is one that makes them."""
    return counting(scene, name, _SURPRISES, 1) if cast(Sheet, scene[name].sheet).specials.morale else scene


def offer_a_check(table: Table, scene: Scene, acting: Sequence[Fighter], side: Side, foes: Side) -> Scene:
    """One roll serves those of a kind who share a turn."""
    steady = [each for each in acting if each.sheet.specials.morale and not each.stopped_by]
    for kind in dict.fromkeys(each.sheet.name for each in steady):
        if band := [each for each in steady if each.sheet.name == kind and Hindrance.FLEES not in each.traits]:
            scene = _offer(table, scene, band, side, foes)
    return scene


def _offer(table: Table, scene: Scene, band: Sequence[Fighter], side: Side, foes: Side) -> Scene:
    first, standing = band[0], _standing(side)
    setbacks, lost, why = _setbacks(first.combatant, side)
    startled = count_of(first.combatant, _SURPRISES)
    if setbacks <= count_of(first.combatant, _SETBACKS) and not startled:
        return scene
    for each in band:
        scene = counting(scene, each.name, _SETBACKS, setbacks - count_of(each.combatant, _SETBACKS))
        scene = counting(scene, each.name, _SURPRISES, -count_of(each.combatant, _SURPRISES))
    who, why = names.listed([each.name for each in band]), "it was surprised" if startled else why
    table.tell(f"A morale check is due for {who}: {why}.")
    if not offer(table, first.name, f"check morale ({why})", default=False, is_the_gms=True):
        return scene
    modifiers = (
        Modifier(LOSSES[lost], f"a {lost} lost"),
        Modifier(-2 * startled, "surprised"),
        Modifier(-4 * (_standing(foes) >= _OVERWHELMING * standing), "outnumbered"),
        Modifier(+2 * (standing >= _OVERWHELMING * _standing(foes)), "greater numbers"),
        Modifier(-2 * (_standing(foes) == len(foes)), "no foe slain"),
    )
    if not holds(table, morale_check(first, first.sheet.specials.morale or 0, modifiers)):
        for each in band:
            scene = inflict(table, scene, each.name, FLEEING, Dice())
    return scene


def _standing(side: Side) -> int:
    return sum(Is.DOWN not in each.traits for each in side)


def _setbacks(combatant: Combatant[Sheet], side: Side) -> tuple[int, str, str]:
    """How many there have been, the share that is lost, and the latest in words. One alone goes by its wounds."""
    if len(side) == 1:
        lost = hit_points_lost(combatant)
        return list(LOSSES).index(lost), lost, f"it has lost a {lost} of its hit points"
    fallen = len(side) - _standing(side)
    lost = share_lost(fallen, len(side))
    later = max(fallen - ceil(len(side) / 2), 0)
    return (
        list(LOSSES).index(lost) + later,
        lost,
        f"{fallen} of the {len(side)} on its side {'is' if fallen == 1 else 'are'} down",
    )
