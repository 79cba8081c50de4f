"""From a sheet's entries to its weapons, armor and shield. What an entry states wins over the book."""

from collections.abc import Iterable
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.traits.trait import Trait
from fracas.games.uesrpg import gear
from fracas.games.uesrpg.armor import Piece, Shield, known_armor, known_shield, shield_kind
from fracas.games.uesrpg.damage_types import read_ratings
from fracas.games.uesrpg.gear import Weapon
from fracas.games.uesrpg.materials import MATERIALS, Material
from fracas.games.uesrpg.sheet.form import PieceForm, ShieldForm, WeaponForm, read_arrows
from fracas.games.uesrpg.traits.parts import Refits


def weapon_from(entry: WeaponForm) -> Weapon:
    base, named_material = gear.split_material(entry.name)
    model = gear.weapon(entry.like or base) or Weapon(base, base, Dice(), reach=None if entry.range else 1)
    usual_two_handed = None if entry.damage else model.two_handed_dice
    weapon = replace(
        model,
        name=model.name if base == entry.name.lower() and gear.weapon(base) else entry.name.lower(),
        dice=Dice.parse(entry.damage) if entry.damage else model.dice,
        two_handed_dice=Dice.parse(entry.two_handed) if entry.two_handed else usual_two_handed,
        hands=entry.hands or model.hands,
        reach=model.reach if entry.reach is None else entry.reach,
        nearest=model.nearest if entry.nearest is None else entry.nearest,
        ranges=tuple(sorted(entry.range)) if entry.range else model.ranges,
        qualities=model.qualities if entry.qualities is None else gear.read_qualities(entry.qualities),
        least_reload=model.least_reload if entry.qualities is None else gear.least_reload(entry.qualities),
        elemental=Dice.parse(entry.elemental) if entry.elemental else None,
        stated=entry.damage is not None,
    ).gaining(*gear.finishes_of(entry.name))
    if material := entry.material or named_material:
        weapon = _made_of(weapon, MATERIALS[material], entry)
    return _loaded_with(weapon, entry.arrows) if entry.arrows else weapon


def _made_of(weapon: Weapon, material: Material, entry: WeaponForm) -> Weapon:
    """Stated dice and stated ranges have the material in them already."""
    if weapon.has("sling"):
        return replace(weapon, material_bonus=0 if weapon.stated else material.sling_damage or 0)
    if weapon.reach is None and not weapon.has("thrown"):
        further = 0 if entry.range else material.range or 0
        return replace(weapon, ranges=tuple(metres + further for metres in weapon.ranges))
    weapon = weapon.gaining(*material.qualities)
    if weapon.stated:
        return weapon
    return replace(weapon.gaining(*{material.name} & {"wood", "bone"}), material_bonus=material.damage or 0)


def _loaded_with(weapon: Weapon, arrows: str) -> Weapon:
    material, qualities = read_arrows(arrows)
    weapon = weapon.gaining(*qualities, *(material.qualities if material else ()))
    return replace(weapon, material_bonus=material.damage or 0) if material and not weapon.has("sling") else weapon


def refitted(weapon: Weapon, traits: Iterable[Trait], *, shield: bool) -> Weapon:
    """As it is in the hands of one who has these."""
    for refit in (part for trait in traits for part in trait.each(Refits)):
        weapon = refit.change(weapon) if refit.suits(weapon) and not (shield and refit.with_no_shield) else weapon
    return weapon


def piece_from(entry: PieceForm | None) -> Piece:
    if entry is None:
        return Piece()
    name = (entry.name or "").lower()
    model = known_armor(name) or Piece()
    rating = model.rating if entry.rating is None else entry.rating
    coverage = "full" if "full" in name else "partial" if rating or "partial" in name else "bare"
    return Piece(
        rating,
        entry.coverage or coverage,
        entry.weight or model.weight,
        read_ratings(entry.magic_rating) if entry.magic_rating else model.magic_ratings,
        model.magic if entry.magic is None else entry.magic,
    )


def shield_from(entry: ShieldForm) -> Shield:
    model = known_shield(entry.name) or Shield(0, "none")
    return Shield(
        model.block_rating if entry.block_rating is None else entry.block_rating,
        entry.weight or model.weight,
        shield_kind(entry.name),
        read_ratings(entry.magic_rating) if entry.magic_rating else model.magic_ratings,
        model.magic if entry.magic is None else entry.magic,
    )
