"""From a sheet's fields to its figures. Each figure that had to be assumed is kept as a sentence."""

from collections.abc import Iterable, Iterator

from fracas.errors import Faults
from fracas.games.adnd2e import catalogue
from fracas.games.adnd2e.abilities import ABILITIES, Strength, defensive_adjustment
from fracas.games.adnd2e.classes import HitDice
from fracas.games.adnd2e.levels import Levels
from fracas.games.adnd2e.races import race_called
from fracas.games.adnd2e.sheet.armory import ammunition_from, natural_weapon_from, weapon_from
from fracas.games.adnd2e.sheet.form import NaturalWeaponForm, SheetForm, split_plus
from fracas.games.adnd2e.sheet.items import other_items, protection_of
from fracas.games.adnd2e.sheet.sheet import ArmorClass, Sheet
from fracas.games.adnd2e.sheet.specials import TOUCHES, marks, specials_of
from fracas.games.adnd2e.sizes import SIZES, Size
from fracas.games.adnd2e.traits import proficiencies
from fracas.games.adnd2e.traits.proficiencies import proficiency_key
from fracas.games.adnd2e.weapons import SAVES
from fracas.reading import names
from fracas.reading.formats.document import Document
from fracas.reading.forms.edits import stated_in
from fracas.reading.forms.fields import fill


def read_sheet(document: Document) -> Sheet:
    form = fill(SheetForm, document)
    faults = Faults()
    if form.classes and (form.character_class or form.level is not None):
        faults.add(document.fault(["classes"], "give either classes, or class and level"))
    elif form.level and not form.character_class:
        faults.add(document.fault(["level"], "a level needs a class; a monster has hit_dice"))
    faults.raise_any()
    return _Builder(form).sheet()


class _Builder:
    def __init__(self, form: SheetForm) -> None:
        self.form = form
        self.specials = specials_of(form)
        self.assumed = dict(self.specials.assumed)
        self.classes = self._classes()
        self.hit_dice = HitDice.parse(form.hit_dice) if form.hit_dice else None
        self.levels = Levels(self.classes, self.hit_dice)
        self.strength = Strength.parse(self._score("str"))
        self.abilities = {ability: Strength.parse(self._score(ability)).score for ability in ABILITIES}
        self.armor = self._armor()
        self.protection = protection_of(form, self.armor)

    def sheet(self) -> Sheet:
        form = self.form
        race = race_called(form.race or "")
        size = SIZES[form.size] if form.size else race.size if race else Size.MEDIUM
        for figure, default in (("size", "Medium"), ("kind", "humanoid")):
            if getattr(form, figure) is None and race is None:
                self.assumed[figure] = f"{figure} is taken as {default}."
        if form.weapon_proficiencies is None:
            self.assumed["slots"] = "weapon proficiencies are not listed, so it is taken to know what it carries."
        return Sheet(
            form=form,
            race=race,
            size=size,
            kind=form.kind or "humanoid",
            levels=self.levels,
            specials=self.specials.form,
            special_traits=tuple(self.specials.traits),
            printed_modifiers=self.specials.modifiers,
            lacking=self.specials.lacking,
            level=max([*self.classes.values(), self.hit_dice.level if self.hit_dice else 0]),
            thac0=self._thac0(),
            hp=self._hit_points(),
            strength=self.strength,
            abilities=self.abilities,
            saves=self._saves(),
            ac=self._armor_class(),
            armor=self.armor,
            protection=self.protection,
            slots=None
            if form.weapon_proficiencies is None
            else {proficiency_key(name): slots for name, slots in form.weapon_proficiencies.items()},
            skills={
                proficiency_key(name): None if number is True else number
                for name, number in form.nonweapon_proficiencies.items()
            },
            weapons=tuple(map(weapon_from, form.weapons)),
            natural_weapons=tuple(
                natural_weapon_from(self._without_its_mark(entry), size) for entry in form.natural_weapons
            ),
            ammunition=tuple(map(ammunition_from, form.ammunition)),
            not_applied=tuple(self._not_applied()),
            assumed=self.assumed,
        )

    def _without_its_mark(self, entry: NaturalWeaponForm) -> NaturalWeaponForm:
        """`1-4 + poison` only says which attack has the creature's poison, if that has figures of its own."""
        bare = entry.effect and stated_in(entry.effect).keys() == {"name"}
        applied = [field for field in TOUCHES if getattr(self.specials.form, field)]
        return (
            entry.model_copy(update={"effect": None}) if bare and any(marks(entry, each) for each in applied) else entry
        )

    def _classes(self) -> dict[str, int]:
        form = self.form
        if not form.character_class or form.level == 0:
            return form.classes
        if form.level is None:
            self.assumed["thac0"] = "level is taken as 1."
        return {form.character_class: form.level or 1}

    def _score(self, ability: str) -> str:
        stated = getattr(self.form.abilities, ability)
        if stated is None:
            self.assumed[ability] = f"{ABILITIES[ability]} is taken as 10."
        return str(stated or 10)

    def _thac0(self) -> int:
        if self.form.thac0 is not None:
            return self.form.thac0
        if not (self.classes or self.hit_dice):
            self.assumed["thac0"] = "THAC0 is taken as 20, for it has no class or Hit Dice."
        return self.levels.thac0

    def _hit_points(self) -> int | None:
        if self.form.hp is not None:
            return self.form.hp
        if not self.classes and self.hit_dice is None:
            self.assumed["hp"] = "hit points are not stated, so no damage drops it."
            return None
        hp = self.levels.average_hp(self.abilities["con"])
        adjusted = " with its Constitution" if self.form.abilities.con and not self.hit_dice else ""
        self.assumed["hp"] = f"hit points are taken as {hp}, the average of its dice{adjusted}."
        return hp

    def _saves(self) -> dict[str, int]:
        saves = {kind: getattr(self.form.saves, kind) or number for kind, number in self.levels.saves.items()}
        for kind in (kind for kind in SAVES if getattr(self.form.saves, kind) is None):
            self.assumed[kind] = f"save against {kind} is worked out as {saves[kind]}, before any bonus."
        return saves

    def _armor(self) -> catalogue.Armor | None:
        entry = self.form.armor
        if entry is None or entry.name.lower() == "none":
            return None
        name, _ = split_plus(entry.name)
        model = catalogue.armor(name) or catalogue.Armor(name, 10)
        return model if entry.ac is None else model._replace(ac=entry.ac)

    def _armor_class(self) -> ArmorClass:
        form = self.form
        armor_magic, shield_magic = (entry.magic if entry else 0 for entry in (form.armor, form.shield))
        protection = form.protection + self.protection.ac
        parts = (-defensive_adjustment(self.abilities["dex"]), int(bool(form.shield)), shield_magic, armor_magic)
        derived = (self.armor.ac if self.armor else 10) - sum(parts) - protection
        if form.ac is None and self.armor is None:
            self.assumed["ac"] = f"AC is taken as {derived}, for it lists no armor."
        if form.ac is not None and form.ac != derived:
            self.assumed["ac parts"] = "AC is one total, so what its sheet does not explain is taken as armor."
        return ArmorClass(derived if form.ac is None else form.ac, *parts, protection)

    def _not_applied(self) -> Iterator[str]:
        form = self.form
        carried = [split_plus(entry.name)[0] for entry in form.weapons]
        with_weapon_slots = [*catalogue.WEAPON_NAMES, *carried, *proficiencies.STYLES]
        needed = [entry.skill for entry in form.ammunition if entry.skill]
        yield from _unknown(form.weapon_proficiencies or {}, with_weapon_slots)
        yield from _unknown(form.nonweapon_proficiencies, [*proficiencies.NONWEAPON, *proficiencies.STYLES, *needed])
        yield from self.specials.left
        yield from other_items(form)
        if "ranger" in self.classes and not form.species_enemy:
            yield "species enemy"


def _unknown(listed: Iterable[str], known: list[str]) -> Iterator[str]:
    keys = set(map(proficiency_key, known))
    for name in listed:
        if proficiency_key(name) not in keys:
            guess = names.nearest(name, known, likeness=0.8)
            yield f"{name} (did you mean {guess}?)" if guess else name
