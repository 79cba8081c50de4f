"""Which weapon a name means, and how a fighter swings it."""

from dataclasses import replace

from fracas.engine.modifiers import Modifier
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.swing import Grip, Swing
from fracas.games.dnd35.combat.two_weapons import secondary
from fracas.games.dnd35.sheet.armory import Armory
from fracas.games.dnd35.sheet.form import WeaponForm
from fracas.games.dnd35.sheet.item_name import read_item_name
from fracas.games.dnd35.sheet.printed_gear import identity
from fracas.games.dnd35.sheet.specific_items import specific_item
from fracas.games.dnd35.sheet.weapon_names import answers_to, of_the_kind
from fracas.games.dnd35.traits.conditions import MOUNTED
from fracas.games.dnd35.weapons import Weapon
from fracas.reading import names

ITERATIVE = "iterative"


def means_natural(name: str | None) -> bool:
    return names.key(name or "") in ("natural", "naturalweapons")


def weapon_named(fighter: Fighter, name: str, beside: Weapon | None = None) -> Weapon:
    """`beside` is the weapon whose `other end` may be meant."""
    sheet = fighter.sheet
    if names.key(name) == "otherend":
        double = beside or fighter.usual_weapon
        if double.other_end is None:
            raise ValueError(f"the {double} is not a double weapon, so it has no other end")
        return double.other_end
    if means_natural(name):
        if not sheet.natural_weapons:
            raise ValueError(f"{fighter.name} has no natural weapons; an unarmed strike is 'unarmed'")
        return fighter.best_natural_weapon
    carried = (*sheet.weapons, *sheet.natural_weapons, sheet.unarmed)
    written = read_item_name(name, catalogue.weapon)
    if alike := [weapon for weapon in of_the_kind(name, carried) if answers_to(weapon, name)]:
        return alike[0]
    if bash := _bash_named(fighter, name):
        return bash
    fields = fighter.fine_print.weapon_fields(name)
    if len(fields) == 1 and not (catalogue.weapon(written.base) or specific_item(name, "weapon")):
        raise ValueError(names.unknown("weapon", name, [*map(str, carried), "natural", *catalogue.WEAPON_NAMES]))
    weapon = Armory(sheet.form, sheet.size, sheet.feats).weapon(WeaponForm.model_validate(fields))
    if not weapon.has("ammunition"):
        fighter.fine_print.assume(f"{fighter.name}'s sheet lists no {name}; one of its size is taken to be in hand.")
    return weapon


def shield_bash(fighter: Fighter) -> Weapon | None:
    """Its shield as a weapon, if it has one that can bash."""
    sheet = fighter.sheet
    return Armory(sheet.form, sheet.size, sheet.feats).bash(sheet.gear.shield) if sheet.gear.shield else None


def _bash_named(fighter: Fighter, name: str) -> Weapon | None:
    """The shield that it carries, if that is meant."""
    bash, kind = shield_bash(fighter), catalogue.weapon(identity(name))
    if names.key(name) not in ("shield", "shieldbash", "bash"):
        return bash if bash and kind and kind.name == bash.name else None
    listed = next((weapon for weapon in fighter.sheet.weapons if weapon.has("shield")), bash)
    if listed is None:
        raise ValueError(f"a bash needs a light or a heavy shield, and {fighter.name} has none")
    return listed


def another(fighter: Fighter, weapon: Weapon) -> Weapon:
    """A second weapon of the same kind, for the other hand."""
    alike = [each for each in fighter.sheet.weapons if each.name == weapon.name]
    if weapon in alike and weapon.count == 1:
        alike.remove(weapon)
    if not alike:
        fighter.fine_print.assume(f"{fighter.name} is taken to have a second {weapon}, like the first.")
    return (alike[0] if alike else weapon).having({"second": True})


def hands_in_use(swings: list[Swing]) -> int:
    held = {swing.weapon: 2 if swing.grip is Grip.TWO_HANDS else swing.weapon.hands for swing in swings}
    return sum(held.values())


def swing_with(fighter: Fighter, weapon: Weapon, hands: int | None = None) -> Swing:
    """A weapon as it is swung when no other shares the routine."""
    if weapon.natural:
        return _natural_swing(fighter, weapon)
    couched = weapon.name == "lance" and fighter.has(MOUNTED) and (hands == 1 or (not hands and fighter.sheet.shield))
    if couched:
        return Swing(replace(weapon, handling="one-handed"))
    if hands is None and _is_better_in_both_hands(fighter, weapon):
        hands = 2
    both = weapon.two_handed or (hands == 2 and weapon.handling == "one-handed" and weapon.name != "rapier")
    return Swing(weapon, Grip.TWO_HANDS if both else Grip.ONE_HAND)


def _is_better_in_both_hands(fighter: Fighter, weapon: Weapon) -> bool:
    """A bastard sword is a martial weapon only in two."""
    if not weapon.has("martial-two-handed") or fighter.sheet.holds_a_shield:
        return False
    return fighter.proficient(weapon, two_hands=True) and not fighter.proficient(weapon, two_hands=False)


def _natural_swing(fighter: Fighter, weapon: Weapon) -> Swing:
    fighter.relies_on("primary")
    if not weapon.primary:
        return secondary(fighter, weapon)
    sole = weapon.count == 1 and len(natural_attacks(fighter, weapon)) == 1 and not _prefers_weapons(fighter)
    return Swing(weapon, Grip.SOLE_WEAPON if sole else Grip.ONE_HAND)


def _prefers_weapons(fighter: Fighter) -> bool:
    """A stat block that leads with a weapon prints its fallback slam with no more than full Strength."""
    return bool(fighter.sheet.full_attack) and fighter.usual_weapon.manufactured


def natural_attacks(fighter: Fighter, including: Weapon | None = None) -> list[Weapon]:
    """The natural weapons that strike together: all of them, unless a stat block makes some alternatives."""
    weapons = fighter.sheet.natural_weapons
    lead = including or fighter.best_natural_weapon
    for routine in fighter.sheet.full_attack:
        together = [identity(attack.name) for attack in routine]
        if identity(lead.name) in together and set(together) <= {identity(weapon.name) for weapon in weapons}:
            return [weapon for weapon in weapons if identity(weapon.name) in together]
    return [weapon for weapon in weapons if weapon.ranged == lead.ranged]


def iterative_penalties(fighter: Fighter) -> list[Modifier]:
    """One for each attack that the base attack bonus gives, the first included."""
    return [iterative_penalty(number) for number in range(min(max(fighter.bab + 4, 5) // 5, 4))]


def iterative_penalty(earlier_attacks: int) -> Modifier:
    return Modifier(-5 * earlier_attacks, "iterative attack", key=ITERATIVE)


def as_thrown(swing: Swing) -> Swing:
    if swing.ranged:
        return swing
    return replace(swing, thrown=True, grip=Grip.ONE_HAND if swing.grip is Grip.TWO_HANDS else swing.grip)
