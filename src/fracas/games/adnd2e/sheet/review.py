"""A second look at a valid sheet, and what its owner might learn next."""

from collections.abc import Collection, Iterator, Mapping

from fracas.engine.game.game import Mismatch, Review
from fracas.games.adnd2e import catalogue
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits import proficiencies
from fracas.games.adnd2e.traits.proficiencies import GRAND_MASTER, RANKS, SPECIALIST, proficiency_key

_LEAST_LEVEL = {3: 5, 4: 6, 5: 9}


def review(sheet: Sheet) -> Review:
    form = sheet.form
    derived = sheet.levels.thac0 if sheet.classes or form.hit_dice else None
    differs = form.thac0 is not None and derived not in (None, form.thac0)
    mismatches = (Mismatch("thac0", str(form.thac0), str(derived)),) if differs else ()
    return Review(mismatches, tuple(_warnings(sheet)))


def _warnings(sheet: Sheet) -> Iterator[str]:
    form = sheet.form
    if sheet.strength.percentile and sheet.classes and not sheet.warrior_level:
        yield f"Exceptional Strength is for warriors; {sheet.strength} is used all the same."
    for name, slots in (form.weapon_proficiencies or {}).items():
        if slots >= SPECIALIST and not sheet.may_specialize:
            gives = "only the specialist's rate" if sheet.warrior_level else "nothing more than one"
            yield f"Only a single-class fighter specializes, so {slots} slots in the {name} give {gives}."
        elif sheet.classes and sheet.level < _LEAST_LEVEL.get(slots, 0):
            yield f"A {RANKS[slots]} is level {_LEAST_LEVEL[slots]} or more; the {name}'s rank is used all the same."
    for name, number in form.nonweapon_proficiencies.items():
        if number is not True and number <= 3:
            yield f"The {number} after {name} is read as its check number, and not as slots."
    for field in ("poison", "paralysis", "energy_drain"):
        if (touch := getattr(sheet.specials, field)) and not sheet.attacks_called(touch.attacks):
            yield f"The {field.replace('_', ' ')} is on none of its attacks; name one under {field}.attacks."
    if form.race and not (form.size or sheet.race):
        yield f"No size is known for a {form.race}; it is taken as Medium."


def learning(sheet: Sheet, named: Collection[str]) -> Iterator[tuple[str, Mapping[str, object]]]:
    """One more slot: in a weapon that it carries, or in any proficiency that a rule may ask for."""
    form = sheet.form
    carried = [weapon.name for weapon in sheet.weapons]
    slots = dict.fromkeys(carried, 1) if form.weapon_proficiencies is None else form.weapon_proficiencies
    for name in dict.fromkeys([*carried, *filter(catalogue.weapon, named)]):
        listed = next((each for each in slots if proficiency_key(each) == proficiency_key(name)), name)
        if (spent := slots.get(listed, 0)) < GRAND_MASTER:
            label = f"{name} {RANKS[spent + 1]}" if spent else f"{name} proficiency"
            yield label, {"weapon_proficiencies": {**slots, listed: spent + 1}}
    for name in dict.fromkeys([*proficiencies.NONWEAPON, *(each for each in named if not catalogue.weapon(each))]):
        if proficiency_key(name) not in sheet.skills:
            yield f"{name} proficiency", {"nonweapon_proficiencies": {**form.nonweapon_proficiencies, name: True}}
