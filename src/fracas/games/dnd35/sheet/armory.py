"""A sheet's weapons, with their owner's size, class and feats worked in."""

from dataclasses import dataclass, replace

from fracas.dice import Dice
from fracas.games.dnd35 import catalogue, monk
from fracas.games.dnd35.sheet.feat_list import Feats
from fracas.games.dnd35.sheet.form import AttackForm, NaturalWeaponForm, SheetForm, WeaponForm
from fracas.games.dnd35.sheet.item_name import ItemName, read_item_name
from fracas.games.dnd35.sheet.printed_gear import identity
from fracas.games.dnd35.sheet.reduction import MATERIALS
from fracas.games.dnd35.sizes import Size, resized
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.weapons import PHYSICAL, UNARMED, Kind, Weapon, read_critical, singular

_TRAIT_OF = {"holy": "good", "unholy": "evil", "axiomatic": "lawful", "anarchic": "chaotic"}
_TRAIT_OF |= {material: material for material in MATERIALS}
_ENERGY_OF = {"flaming": "fire", "frost": "cold", "shock": "electricity"}
_FULLY_APPLIED = (*MATERIALS, *_ENERGY_OF, "keen", "darkwood", "mithral")
_ENERGY_OF |= {"flaming burst": "fire", "icy burst": "cold", "shocking burst": "electricity"}

_NATURAL_TRAITS = {
    "bite": PHYSICAL,
    "claw": ("piercing", "slashing"),
    "talon": ("piercing", "slashing"),
    "gore": ("piercing",),
    "horn": ("piercing",),
    "sting": ("piercing",),
}


@dataclass(frozen=True)
class Armory:
    form: SheetForm
    size: Size
    feats: Feats

    def weapon(self, entry: WeaponForm) -> Weapon:
        name = read_item_name(entry.name, catalogue.weapon)
        model = catalogue.weapon(name.base) or Weapon(name.base, Dice(), handling="one-handed")
        model = self._fist() if model.unarmed else replace(model, dice=resized(model.dice, self.size))
        weapon = self._as_stated(_as_named(model, name, bool(entry.masterwork)), entry)
        if entry.handling and not weapon.ranged:
            weapon = replace(weapon, handling=entry.handling)
        weapon = replace(weapon, training=entry.training or weapon.training, hardness=entry.hardness, hp=entry.hp)
        if end := model.other_end:
            end = self._keen(replace(end, dice=resized(end.dice, self.size), plus=entry.other_end_plus or 0))
            weapon = replace(weapon, other_end=end)
        return weapon

    def natural_weapons(self, printed: set[str]) -> tuple[Weapon, ...]:
        """`printed` names those from an attack line, whose dice have Improved Natural Attack in them already."""
        entries = self.form.natural_weapons
        weapons = [self._natural_weapon(entry, identity(entry.name) in printed) for entry in entries]
        if weapons and not any(weapon.primary for weapon in weapons) and entries[0].primary is None:
            weapons[0] = replace(weapons[0], primary=True)
        return tuple(weapons)

    def _natural_weapon(self, entry: NaturalWeaponForm, printed: bool) -> Weapon:
        written = read_item_name(entry.name, catalogue.weapon)
        name = written.base
        traits = next((types for part, types in _NATURAL_TRAITS.items() if part in name), ("bludgeoning",))
        model = Weapon(
            singular(name) if entry.count else name,
            Dice(),
            Kind.NATURAL,
            traits=frozenset(traits),
            qualities=frozenset({"automatic"} if name == "swarm" else ()),
            plus=written.plus,
            primary=bool(entry.primary),
        )
        weapon = self._as_stated(model, entry)
        if self.feats.give(Can.DEAL_LARGER_DICE, name) and not printed:
            return replace(weapon, dice=resized(weapon.dice, 1))
        return weapon

    def _fist(self) -> Weapon:
        level = self.form.classes.get("monk", 0)
        if not level:
            return replace(UNARMED, dice=resized(UNARMED.dice, self.size))
        steps = self.size + self.feats.give(Can.DEAL_LARGER_DICE, UNARMED.name)
        dice = resized(monk.unarmed_dice(level), steps)
        return replace(UNARMED, dice=dice, traits=UNARMED.traits | monk.ki_strike(level))

    def _as_stated(self, model: Weapon, entry: AttackForm) -> Weapon:
        reaches = {identity(name): feet for name, feet in self.form.reach_with.items()}
        weapon = replace(
            model.having({"nonlethal": entry.nonlethal, "touch": entry.touch}),
            dice=Dice.parse(entry.damage) if entry.damage else model.dice,
            handling="ranged" if entry.ranged else model.handling,
            increment=entry.increment or model.increment,
            reach=next((feet for name, feet in reaches.items() if identity(model.name).startswith(name)), None),
            traits=model.traits.difference(PHYSICAL).union(entry.damage_type or model.traits),
            plus=entry.plus or model.plus,
            count=entry.count or 1,
        )
        if entry.extra:
            # A block prints a flaming sword's fire after `plus`, and it is not to count twice.
            unstated = tuple((dice, energy) for dice, energy in weapon.energy_dice if energy not in entry.extra.lower())
            weapon = replace(weapon, extras=(), energy_dice=unstated).with_extra(entry.extra)
        if entry.critical:
            threat, multiplier = read_critical(entry.critical)
            return replace(weapon, threat=threat, multiplier=multiplier)
        return self._keen(weapon)

    def _keen(self, weapon: Weapon) -> Weapon:
        if weapon.has("keen") or self.feats.give(Can.THREATEN_TWICE_AS_OFTEN, weapon.name):
            return replace(weapon, threat=21 - 2 * (21 - weapon.threat))
        return weapon


def _as_named(model: Weapon, name: ItemName, masterwork: bool) -> Weapon:
    return replace(
        model.having({"masterwork": masterwork or name.masterwork, "keen": "keen" in name.adjectives}),
        plus=name.plus,
        strength_rating=name.strength_rating,
        traits=model.traits.union(_TRAIT_OF[word] for word in name.adjectives if word in _TRAIT_OF),
        energy_dice=tuple((Dice.of(1, 6), _ENERGY_OF[word]) for word in name.adjectives if word in _ENERGY_OF),
        extras=tuple(f"{word} property" for word in name.adjectives if word not in _FULLY_APPLIED),
    )
