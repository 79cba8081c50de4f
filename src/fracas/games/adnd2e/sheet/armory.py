"""A sheet's weapons and ammunition, from the catalogue and from what the sheet states."""

import re
from dataclasses import replace

from fracas.dice import Dice
from fracas.games.adnd2e import catalogue
from fracas.games.adnd2e.sheet.form import AmmunitionForm, EffectForm, NaturalWeaponForm, WeaponForm, split_plus
from fracas.games.adnd2e.sizes import SIZES, Size
from fracas.games.adnd2e.weapons import Ammunition, Ranges, Weapon, WeaponDice, WeaponEffect
from fracas.reading import names

_FLAGS = ("artifact", "basket_hilt", "grounding_end", "hardened", "related", "single_bladed", "strength_bow")
_NO_DICE = WeaponDice(Dice(), Dice())
_NATURAL_SPEED = {Size.TINY: 0, Size.SMALL: 3, Size.MEDIUM: 3, Size.LARGE: 6, Size.HUGE: 9, Size.GARGANTUAN: 12}


def weapon_from(entry: WeaponForm) -> Weapon:
    name, plus = split_plus(entry.name)
    model = catalogue.weapon(entry.like or name) or Weapon(name, _NO_DICE)
    stated = {flag.replace("_", "-"): getattr(entry, flag) for flag in _FLAGS if getattr(entry, flag) is not None}
    usual = Dice.parse(entry.damage) if entry.damage else model.dice.usual
    large = Dice.parse(entry.large) if entry.large else usual if entry.damage else model.dice.large
    _, metal = catalogue.split_material(name)
    return replace(
        model,
        name=name if entry.like or metal else model.name,
        model=model.name,
        dice=WeaponDice(usual, large),
        two_handed_dice=None if entry.damage else model.two_handed_dice,
        size=SIZES[entry.size] if entry.size else model.size,
        damage_types=frozenset(entry.damage_type) or model.damage_types,
        speed=model.speed if entry.speed is None else entry.speed,
        ranges=Ranges(*(3 * yards for yards in sorted(entry.range))) if entry.range else model.ranges,
        rate=model.rate or ("thrown" if entry.range else None),
        material=entry.material or metal or model.material,
        qualities=model.qualities.difference(stated).union(flag for flag, has in stated.items() if has),
        plus=entry.plus or plus,
        skips=entry.skips,
        powers=entry.powers or 0,
        count=entry.count or 1,
        effect=_effect(entry.effect),
    )


def natural_weapon_from(entry: NaturalWeaponForm, size: Size) -> Weapon:
    dice = Dice.parse(entry.damage or "0")
    return Weapon(
        entry.name.lower(),
        WeaponDice(dice, dice),
        size,
        frozenset(entry.damage_type),
        _NATURAL_SPEED[size],
        qualities=frozenset({"natural"}),
        count=entry.count or 1,
        effect=_effect(entry.effect),
    )


def ammunition_from(entry: AmmunitionForm) -> Ammunition:
    """Whatever has an effect, a skill, a rate, or a name and no magic, is special, unless the sheet says otherwise."""
    name, plus = split_plus(entry.name)
    kind = entry.kind or next((kind for kind in catalogue.AMMUNITION if names.key(kind) in names.key(name)), None)
    bare, metal = catalogue.split_material(name)
    plain = re.fullmatch(rf"({kind or ''})? ?(sling )?(arrow|bolt|bullet|stone)?s?", bare)
    special = (
        bool(entry.effect or entry.skill or entry.rate or not (plain or entry.plus or plus))
        if entry.special is None
        else entry.special
    )
    return Ammunition(name, kind, entry.plus or plus, special, entry.skill, entry.rate, _effect(entry.effect), metal)


def _effect(entry: EffectForm | None) -> WeaponEffect | None:
    if entry is None:
        return None
    damage, rounds = Dice.parse(entry.damage or "0"), Dice.parse(entry.rounds or "0")
    return WeaponEffect(
        entry.name,
        damage,
        entry.damage_type,
        frozenset(entry.against),
        entry.save,
        entry.condition,
        rounds,
        entry.poison,
    )
