"""Attacks whose totals a stat block prints. The rules itemise them, and any difference is a modifier too."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fracas.engine.modifiers import Modifier, total
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.swing import Grip, Swing, to_damage, to_hit
from fracas.games.dnd35.combat.two_weapons import secondary, with_off_hand
from fracas.games.dnd35.combat.wielding import as_thrown, iterative_penalty, swing_with
from fracas.games.dnd35.sheet.attack_line import PrintedAttack, PrintedDamage, PrintedRoutine
from fracas.games.dnd35.sheet.printed_gear import is_primary
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.sheet.weapon_names import answers_to, of_the_kind
from fracas.games.dnd35.traits.figures import EXTRA_ATTACKS
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.weapons import Weapon

PRINTED = "printed total"


class PrintedSwing(NamedTuple):
    """One attack roll of a printed routine, as the rules give it and as the block prints it."""

    swing: Swing
    bonus: int | None
    damage: PrintedDamage


def as_printed(sheet: Sheet, routine: PrintedRoutine) -> list[Swing]:
    swings = []
    for each in beside_the_rules(sheet, routine):
        threat, multiplier = each.damage.critical
        weapon = replace(each.swing.weapon, dice=each.damage.dice, threat=threat, multiplier=multiplier)
        swings.append(_corrected(sheet, replace(each.swing, weapon=weapon, printed=True), each))
    return swings


def in_keeping(sheet: Sheet, swing: Swing) -> Swing:
    """A swing that no line prints keeps whatever its weapon has, where it is printed, beyond the rules."""
    if swing.printed:
        return swing
    alike = [
        each
        for routine in sheet.attack + sheet.full_attack
        for each in beside_the_rules(sheet, routine)
        if (each.swing.weapon, each.swing.ranged) == (swing.weapon.having({"second": False}), swing.ranged)
    ]
    if not alike:
        return swing
    return _corrected(sheet, swing, min(alike, key=lambda each: each.swing.grip is not swing.grip))


def unprinted(swing: Swing) -> Swing:
    """For a weapon used in another way than its line says, such as a dagger thrown."""
    attack, damage = (tuple(each for each in part if each.source != PRINTED) for part in (swing.attack, swing.damage))
    return replace(swing, attack=attack, damage=damage, printed=False)


def without_a_rapid_shot(fighter: Fighter, swings: list[Swing]) -> list[Swing]:
    """A line that opens with two like shots has the feat worked in already, unless its weapon gives the second."""
    feat, rested = fighter.traits.why(Can.SHOOT_RAPIDLY), fighter.rested
    if not feat or len(swings) < 2 or not swings[0].ranged or rested.bonuses(EXTRA_ATTACKS, weapon=swings[0]):
        return swings
    first, second = ((swing.weapon, total(to_hit(rested, swing))) for swing in swings[:2])
    if first != second or swings[0].weapon.count > 1:
        return swings
    return [swing.adding(Modifier(2, f"printed with {feat}")) for swing in swings[1:]]


def beside_the_rules(sheet: Sheet, routine: PrintedRoutine) -> Iterator[PrintedSwing]:
    for attack, swing in zip(routine, leading_swings(sheet, routine), strict=True):
        for damage in attack.damages:
            for number, bonus in enumerate(attack.bonuses or [None]):
                yield PrintedSwing(swing.adding(iterative_penalty(number)), bonus, damage)


def leading_swings(sheet: Sheet, routine: PrintedRoutine) -> list[Swing]:
    """The first swing that the rules give each weapon of a routine."""
    fighter = Fighter.at_rest(sheet)
    swings: list[Swing] = []
    for attack in routine:
        weapon = _weapon(sheet, attack)
        if weapon.natural and is_primary(attack, routine):
            swings.append(swing_with(fighter, replace(weapon, primary=True)))
        elif weapon.natural or (swings and swings[0].weapon.natural):
            swings.append(_as_a_secondary(fighter, weapon, attack))
        elif len(swings) == 1:
            swings = with_off_hand(fighter, swings, weapon)[:2]
        else:
            swings.append(_in_one_hand_or_two(fighter, weapon, attack))
        swings[-1] = replace(as_thrown(swings[-1]) if attack.ranged else swings[-1], weapon=weapon)
    return swings


def _as_a_secondary(fighter: Fighter, weapon: Weapon, attack: PrintedAttack) -> Swing:
    """A true dragon's tail slap adds half as much again as its Strength bonus. Only its damage shows that it is one."""
    swing = secondary(fighter, weapon)
    slap = replace(swing, grip=Grip.FULL_WEIGHT)
    may_be_one = fighter.sheet.type == "dragon" and weapon.name.startswith("tail")
    return slap if may_be_one and total(to_damage(fighter, slap)) == attack.damage.bonus else swing


def _in_one_hand_or_two(fighter: Fighter, weapon: Weapon, attack: PrintedAttack) -> Swing:
    """Only its damage shows how a one-handed weapon is held."""
    grips = [swing_with(fighter, weapon, hands) for hands in (1, 2)]
    return min(grips, key=lambda swing: total(to_damage(fighter, swing)) != attack.damage.bonus)


def _weapon(sheet: Sheet, attack: PrintedAttack) -> Weapon:
    alike = of_the_kind(attack.name, sheet.weapons + sheet.natural_weapons)
    return min(alike, key=lambda weapon: (not answers_to(weapon, attack.name), weapon.dice != attack.damage.dice))


def _corrected(sheet: Sheet, swing: Swing, model: PrintedSwing) -> Swing:
    fighter = Fighter.at_rest(sheet)
    attack = 0 if model.bonus is None else model.bonus - total(to_hit(fighter, model.swing))
    damage = model.damage.bonus - total(to_damage(fighter, model.swing))
    return swing.adding(Modifier(attack, PRINTED), damage=(Modifier(damage, PRINTED),))
