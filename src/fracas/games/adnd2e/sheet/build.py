"""From a sheet's fields to its figures. Each figure that had to be assumed is kept as a sentence."""

from collections.abc import Iterable, Iterator

from fracas.errors import Faults
from fracas.games.adnd2e import catalogue, classes
from fracas.games.adnd2e.abilities import ABILITIES, Strength, defensive_adjustment
from fracas.games.adnd2e.classes import CLASSES, HitDice
from fracas.games.adnd2e.sheet.armory import ammunition_from, natural_weapon_from, weapon_from
from fracas.games.adnd2e.sheet.form import SheetForm, split_plus
from fracas.games.adnd2e.sheet.sheet import ArmorClass, Sheet
from fracas.games.adnd2e.sizes import SIZES
from fracas.games.adnd2e.traits import proficiencies
from fracas.games.adnd2e.traits.proficiencies import proficiency_key
from fracas.games.adnd2e.traits.unapplied import CLASS_FEATURES
from fracas.games.adnd2e.weapons import SAVES
from fracas.reading import names
from fracas.reading.formats.document import Document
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
        self.assumed: dict[str, str] = {}
        self.classes = self._classes()
        self.hit_dice = HitDice.parse(form.hit_dice) if form.hit_dice else None
        self.strength = Strength.parse(self._score("str"))
        self.abilities = {ability: Strength.parse(self._score(ability)).score for ability in ABILITIES}
        self.armor = self._armor()

    def sheet(self) -> Sheet:
        form = self.form
        size = SIZES[form.size or "medium"]
        for figure, default in (("size", "Medium"), ("kind", "humanoid")):
            if getattr(form, figure) is None:
                self.assumed[figure] = f"{figure} is taken as {default}."
        if form.weapon_proficiencies is None:
            self.assumed["slots"] = "weapon proficiencies are not listed, so it is taken to know what it carries."
        return Sheet(
            form=form,
            size=size,
            kind=form.kind or "humanoid",
            classes=self.classes,
            level=max([*self.classes.values(), self.hit_dice.level if self.hit_dice else 0]),
            thac0=self._thac0(),
            hp=self._hit_points(),
            strength=self.strength,
            abilities=self.abilities,
            saves=self._saves(),
            ac=self._armor_class(),
            armor=self.armor,
            slots=None
            if form.weapon_proficiencies is None
            else {proficiency_key(name): slots for name, slots in form.weapon_proficiencies.items()},
            skills={
                proficiency_key(name): None if number is True else number
                for name, number in form.nonweapon_proficiencies.items()
            },
            weapons=tuple(map(weapon_from, form.weapons)),
            natural_weapons=tuple(natural_weapon_from(entry, size) for entry in form.natural_weapons),
            ammunition=tuple(map(ammunition_from, form.ammunition)),
            not_applied=tuple(self._not_applied()),
            assumed=self.assumed,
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
        if (derived := derived_thac0(self.classes, self.hit_dice)) is None:
            self.assumed["thac0"] = "THAC0 is taken as 20, for it has no class or Hit Dice."
        return 20 if derived is None else derived

    def _hit_points(self) -> int | None:
        if self.form.hp is not None:
            return self.form.hp
        averages = [classes.average_hp(CLASSES[name], level) for name, level in self.classes.items()]
        if not averages and self.hit_dice is None:
            self.assumed["hp"] = "hit points are not stated, so no damage drops it."
            return None
        hp = self.hit_dice.average_hp if self.hit_dice else sum(averages) // len(averages)
        self.assumed["hp"] = f"hit points are taken as {hp}, the average of its dice."
        return hp

    def _saves(self) -> dict[str, int]:
        """The best of each class's. A monster saves as a warrior of its Hit Dice."""
        tables = [catalogue.saves(CLASSES[name].name, level) for name, level in self.classes.items()]
        if self.hit_dice or not tables:
            tables.append(catalogue.saves("warrior", self.hit_dice.level if self.hit_dice else 0))
        saves = {kind: getattr(self.form.saves, kind) or min(table[kind] for table in tables) for kind in SAVES}
        for kind in (kind for kind in SAVES if getattr(self.form.saves, kind) is None):
            self.assumed[kind] = f"save against {kind} is worked out as {saves[kind]}, with no bonus for race or magic."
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
        armor_magic, shield_magic = (
            (entry.plus or split_plus(entry.name)[1]) if entry else 0 for entry in (form.armor, form.shield)
        )
        parts = (-defensive_adjustment(self.abilities["dex"]), int(bool(form.shield)), shield_magic, armor_magic)
        derived = (self.armor.ac if self.armor else 10) - sum(parts) - form.protection
        if form.ac is None and self.armor is None:
            self.assumed["ac"] = f"AC is taken as {derived}, for it lists no armor."
        if form.ac is not None and form.ac != derived:
            self.assumed["ac parts"] = "AC is one total, so what its sheet does not explain is taken as armor."
        return ArmorClass(derived if form.ac is None else form.ac, *parts, form.protection)

    def _not_applied(self) -> Iterator[str]:
        form = self.form
        carried = [split_plus(entry.name)[0] for entry in form.weapons]
        with_weapon_slots = [*catalogue.WEAPON_NAMES, *carried, *proficiencies.STYLES]
        needed = [entry.skill for entry in form.ammunition if entry.skill]
        yield from _unknown(form.weapon_proficiencies or {}, with_weapon_slots)
        yield from _unknown(form.nonweapon_proficiencies, [*proficiencies.NONWEAPON, *proficiencies.STYLES, *needed])
        yield from form.special_attacks + form.special_defenses
        yield from (CLASS_FEATURES[name] for name in self.classes if name in CLASS_FEATURES)


def derived_thac0(levels: dict[str, int], hit_dice: HitDice | None) -> int | None:
    """A multi-class character uses its best."""
    known = [CLASSES[name].thac0(level) for name, level in levels.items()]
    return min([*known, *([hit_dice.thac0] if hit_dice else [])], default=None)


def _unknown(listed: Iterable[str], known: list[str]) -> Iterator[str]:
    keys = set(map(proficiency_key, known))
    for name in listed:
        if proficiency_key(name) not in keys:
            guess = names.nearest(name, known, likeness=0.8)
            yield f"{name} (did you mean {guess}?)" if guess else name
