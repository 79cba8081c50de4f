"""An edit, carried into the Attack and Full Attack lines. What a line has beyond the rules stays in it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fracas.engine.modifiers import total
from fracas.games.dnd35.combat.extra_attacks import with_extra_attacks
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.lineup import always_to_hand
from fracas.games.dnd35.combat.printed import leading_swings
from fracas.games.dnd35.combat.swing import Grip, Swing, to_damage, to_hit
from fracas.games.dnd35.combat.wielding import iterative_penalties, iterative_penalty, swing_with
from fracas.games.dnd35.sheet.attack_line import PrintedAttack, PrintedDamage, PrintedRoutine, write_attack_line
from fracas.games.dnd35.sheet.build import read_sheet
from fracas.games.dnd35.sheet.printed_gear import identity
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.weapons import ENERGY, Weapon
from fracas.reading.forms.edits import Fields, as_document, paired, stated_in

_LINES = ("attack", "full_attack")


class _Carried(NamedTuple):
    """One attack of a line, with its new weapon and its old totals."""

    attack: PrintedAttack
    old: Swing
    """As the rules gave it before the edit."""


def with_new_lines(old: Sheet, after: Fields) -> Fields:
    """A line that was itself edited is left as it was typed."""
    before = stated_in(old.form)
    successors = dict(_successors(old, read_sheet(as_document(after)), after))
    lines = {
        name: [kept for routine in getattr(old, name) if (kept := list(_rearmed(old, routine, successors)))]
        for name in _LINES
        if name in after and after[name] == before.get(name)
    }
    # The rules read from a line which weapons strike together, so the new weapons go in before the new totals.
    drafts = {name: write_attack_line(map(_as_a_routine, line)) for name, line in lines.items()}
    new, changed = read_sheet(as_document(after | drafts)), dict(after)
    for name, line in lines.items():
        routines = tuple(tuple(_retotalled(old, new, each, full=name == "full_attack")) for each in line)
        if routines != getattr(old, name):
            changed[name] = write_attack_line(routines)
    return changed


def _as_a_routine(carried: list[_Carried]) -> PrintedRoutine:
    return tuple(each.attack for each in carried)


def _successors(old: Sheet, new: Sheet, after: Fields) -> Iterator[tuple[Weapon, Weapon]]:
    """Each weapon that the edit has not taken away, with what it is now."""
    for field in ("weapons", "natural_weapons"):
        rows = after.get(field, [])
        pairs = paired(stated_in(old.form).get(field, []), rows, identity)
        for weapon, (_, row) in zip(getattr(old, field), pairs, strict=True):
            if row is not None:
                yield weapon, getattr(new, field)[rows.index(row)]


def _rearmed(old: Sheet, routine: PrintedRoutine, successors: dict[Weapon, Weapon]) -> Iterator[_Carried]:
    for attack, swing in zip(routine, leading_swings(old, routine), strict=True):
        now = successors.get(swing.weapon)
        # A swarm has no bonus to carry over to a weapon that needs one, so the rules give it.
        if now and (attack.bonuses or now.name == swing.weapon.name):
            yield _Carried(_with_the_weapon(attack, swing.weapon, now), swing)


def _with_the_weapon(attack: PrintedAttack, was: Weapon, now: Weapon) -> PrintedAttack:
    if now.title != was.title:
        attack = replace(attack, name=now.title if 0 < now.plus < 10 else replace(now, plus=0).title)
    if now.ranged != was.ranged or (now.name != was.name and not now.increment):
        attack = replace(attack, ranged=now.ranged)
    if now.has("touch") != was.has("touch"):
        attack = replace(attack, touch=now.has("touch"))
    if now.count != was.count:
        count = max(len(attack.damages) + now.count - was.count, 1)
        attack = replace(attack, damages=(attack.damage,) * count, rolled_count=None)
    old, new = _figures(was), _figures(now)
    changes = {name: getattr(new, name) for name in vars(new) if getattr(new, name) != getattr(old, name)}
    return replace(attack, damages=tuple(replace(each, **changes) for each in attack.damages))


def _figures(weapon: Weapon) -> PrintedDamage:
    """What a line says of the weapon itself, whoever swings it."""
    return PrintedDamage(
        weapon.dice,
        critical=(weapon.threat, weapon.multiplier),
        energy=min(weapon.traits.intersection(ENERGY), default=None),
        nonlethal=weapon.has("nonlethal"),
        extra=" plus ".join(weapon.written_extras) or None,
    )


def _retotalled(old: Sheet, new: Sheet, carried: list[_Carried], full: bool) -> Iterator[PrintedAttack]:
    was, now = Fighter.at_rest(old), Fighter.at_rest(new)
    swings = leading_swings(new, _as_a_routine(carried))
    for place, ((attack, before), swing) in enumerate(zip(carried, swings, strict=True)):
        after = _held_as_before(now, swing, before)
        gain = total(to_hit(now, after)) - total(to_hit(was, before))
        bonuses = [bonus + gain for bonus in attack.bonuses]
        if full and place == 0 and bonuses:
            more = _extra_attacks(now, after) - _extra_attacks(was, before)
            bonuses = [bonuses[0]] * more + bonuses if more >= 0 else bonuses[-more:] or bonuses[-1:]
            wanted = max(len(bonuses) + _attacks_with(now, after) - _attacks_with(was, before), 1)
            further = range(1, wanted - len(bonuses) + 1)
            bonuses = [*bonuses, *(bonuses[-1] + iterative_penalty(number).value for number in further)][:wanted]
        harder = _damage_bonus(now, after) - _damage_bonus(was, before)
        damages = tuple(replace(each, bonus=each.bonus + harder) if each.dice else each for each in attack.damages)
        yield replace(attack, bonuses=tuple(bonuses), damages=damages)


def _extra_attacks(fighter: Fighter, swing: Swing) -> int:
    return len(with_extra_attacks(fighter, [swing])) - 1


def _damage_bonus(fighter: Fighter, swing: Swing) -> int:
    """A line prints no penalty on a single point of damage."""
    bonus = total(to_damage(fighter, swing))
    return bonus if swing.weapon.dice.groups else max(bonus, 0)


def _held_as_before(fighter: Fighter, swing: Swing, before: Swing) -> Swing:
    """A line shows a grip, and which natural weapons are primary, only by its totals, which are not yet new."""
    weapon = swing.weapon
    if weapon.natural and weapon.primary != before.weapon.primary:
        return swing_with(fighter, weapon)
    if weapon.handling == "one-handed" and not swing.ranged and swing.grip in (Grip.ONE_HAND, Grip.TWO_HANDS):
        both = before.grip is Grip.TWO_HANDS and not before.weapon.two_handed
        return replace(swing, grip=Grip.TWO_HANDS if both else Grip.ONE_HAND)
    return swing


def _attacks_with(fighter: Fighter, swing: Swing) -> int:
    if swing.weapon.natural or (swing.ranged and not always_to_hand(fighter, swing)):
        return 1
    return len(iterative_penalties(fighter))
