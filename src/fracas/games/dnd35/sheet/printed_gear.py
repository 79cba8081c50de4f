"""The weapons that a stat block's attack lines imply."""

import re
from functools import lru_cache

from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.sheet.attack_line import PrintedAttack, PrintedRoutine, read_attack_line
from fracas.games.dnd35.sheet.form import NaturalWeaponForm, SheetForm, WeaponForm
from fracas.games.dnd35.sheet.item_name import read_item_name
from fracas.games.dnd35.weapons import written_critical

_BODY_PART = re.compile(r"\b(bite|claw|gore|hoof|horn|slam|sting|tail|talon|tentacle|touch|wing)s?\b")
_LEAST_SECONDARY_PENALTY = 2


@lru_cache(maxsize=1024)
def identity(name: str) -> str:
    """What a weapon is, whatever its enchantments."""
    base = read_item_name(name, catalogue.weapon).base
    return catalogue.weapon_key("unarmed" if base == "flurry of blows" else base)


def is_natural(attack: PrintedAttack) -> bool:
    """Whatever is not in the catalogue is, unless it has a weapon's quality or a weapon's iterative attacks."""
    name = read_item_name(attack.name, catalogue.weapon)
    if catalogue.weapon(identity(attack.name)):
        return False
    return bool(_BODY_PART.search(name.base)) or not (name.plus or name.masterwork or len(attack.bonuses) > 1)


def is_primary(attack: PrintedAttack, routine: PrintedRoutine) -> bool:
    """Blocks do not mark primary natural weapons. They lead the routine, or share its leader's bonus."""
    return is_natural(routine[0]) and attack.bonuses[:1] == _leader(routine).bonuses[:1] and not attack.starred


def _leader(routine: PrintedRoutine) -> PrintedAttack:
    """The first, unless it trails another natural weapon as a secondary attack does."""
    first = routine[0]
    if first.ranged or not first.bonuses:
        return first
    rivals = (each for each in routine if each.bonuses and is_natural(each) and not each.ranged)
    return next((each for each in rivals if each.bonuses[0] - first.bonuses[0] >= _LEAST_SECONDARY_PENALTY), first)


def with_printed_gear(form: SheetForm) -> SheetForm:
    """Add each weapon that is in an attack line and not yet in a list."""
    routines = [*read_attack_line(form.full_attack or ""), *read_attack_line(form.attack or "")]
    listed = {identity(weapon.name) for weapon in (*form.weapons, *form.natural_weapons)}
    weapons, natural_weapons = list(form.weapons), list(form.natural_weapons)
    # A claw is best described by the routine in which no hand holds a weapon.
    for routine in sorted(routines, key=lambda routine: not is_natural(routine[0])):
        new = [attack for attack in routine if is_natural(attack) and identity(attack.name) not in listed]
        natural_weapons += [_natural_weapon(attack, routine) for attack in new]
        listed.update(identity(attack.name) for attack in new)
    for line in (form.full_attack, form.attack):
        # One line may have two of a kind, such as a longsword and a silver longsword.
        unlisted = [each for routine in read_attack_line(line or "") for each in routine]
        unlisted = [attack for attack in unlisted if identity(attack.name) not in listed]
        by_make: dict[object, PrintedAttack] = {}
        for attack in unlisted:
            name = read_item_name(attack.name, catalogue.weapon)
            by_make.setdefault((identity(attack.name), name.plus, frozenset(name.adjectives)), attack)
        weapons += (_weapon(attack, _in_hand(attack, routines)) for attack in by_make.values())
        listed.update(identity(attack.name) for attack in unlisted)
    return form.model_copy(update={"weapons": weapons, "natural_weapons": natural_weapons})


def _in_hand(attack: PrintedAttack, routines: list[PrintedRoutine]) -> int:
    """How many of this weapon it holds at once: four, for `scimitar and 3 scimitars`."""
    same = ([each for each in routine if each.name == attack.name] for routine in routines)
    return max(sum(len(each.damages) for each in alike) for alike in same)


def _weapon(attack: PrintedAttack, count: int) -> WeaponForm:
    fields = _fields(attack) | {"critical": written_critical(*attack.damage.critical) or "x2"}
    fields["count"] = count if count > 1 else None
    if attack.name == "flurry of blows":
        fields["name"] = "unarmed strike"
    elif not catalogue.weapon(identity(attack.name)):
        fields["ranged"] = attack.ranged or None
    return WeaponForm.model_validate(fields)


def _natural_weapon(attack: PrintedAttack, routine: PrintedRoutine) -> NaturalWeaponForm:
    fields = _fields(attack) | {
        "critical": written_critical(*attack.damage.critical),
        "primary": is_primary(attack, routine),
        "ranged": attack.ranged or None,
    }
    return NaturalWeaponForm.model_validate(fields)


def _fields(attack: PrintedAttack) -> dict[str, object]:
    return {
        "name": attack.name,
        "count": len(attack.damages) if len(attack.damages) > 1 else None,
        "damage": str(attack.damage.dice),
        "damage_type": attack.damage.energy,
        "nonlethal": attack.damage.nonlethal or None,
        "touch": attack.touch or None,
        "extra": attack.damage.extra,
    }
