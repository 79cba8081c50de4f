"""From a sheet's fields to its figures. Each figure that had to be assumed is kept as a sentence."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from fracas.errors import InputError
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.sheet import armor_class, lineage
from fracas.games.dnd35.sheet.always_on import with_what_is_always_on
from fracas.games.dnd35.sheet.armory import Armory
from fracas.games.dnd35.sheet.attack_line import read_attack_line
from fracas.games.dnd35.sheet.feat_list import Feats
from fracas.games.dnd35.sheet.form import SheetForm, WeaponForm
from fracas.games.dnd35.sheet.gear import Gear
from fracas.games.dnd35.sheet.healing import with_healing_fields
from fracas.games.dnd35.sheet.printed_gear import identity, with_printed_gear
from fracas.games.dnd35.sheet.reduction import Reduction
from fracas.games.dnd35.sheet.resistance import read_resistances
from fracas.games.dnd35.sheet.sheet import ArmorClass, Sheet, ability_modifier
from fracas.games.dnd35.sheet.special_attacks import left_unplayed, read_special_attacks, wanting_figures, with_a_snatch
from fracas.games.dnd35.sheet.usual_abilities import with_usual_abilities
from fracas.games.dnd35.sheet.weapon_names import told_apart
from fracas.games.dnd35.sizes import SIZES, Size
from fracas.games.dnd35.traits.book import gives_a_trait
from fracas.games.dnd35.traits.figures import ABILITIES
from fracas.games.dnd35.traits.flags import Can
from fracas.reading import names
from fracas.reading.formats.document import Document
from fracas.reading.forms.fields import fill

_APPLIED_QUALITIES = re.compile(
    r"immunity to critical hits|swarm traits|immune to weapon damage"
    r"|half damage from slashing and piercing",
    re.IGNORECASE,
)
_MONKS_QUALITIES = re.compile("flurry of blows|unarmed strike|ki strike.*", re.IGNORECASE)
_NEED_FIGURES = {
    "damage reduction": "dr: 5/magic",
    "fast healing": "fast_healing: 2",
    "regeneration": "regeneration: 5",
}
_DISTANCE = r"([0-9]{1,4}(?:[.,]5\b)?) ?(sq|m(?=\b|et))?"
_FEET_IN = {None: 1, "sq": 5, "m": 5 / 1.5}
"""Translations of the rules make a square 1.5 m."""
_SAVES = {"fort": "con", "ref": "dex", "will": "wis"}


def read_sheet(document: Document, is_replaced: Callable[[str], bool] = lambda _: False) -> Sheet:
    form = with_usual_abilities(with_healing_fields(with_printed_gear(fill(SheetForm, document))))
    strange = [name for name in form.classes if name not in catalogue.CLASSES]
    if strange and form.bab is None:
        problem = names.unknown("class", strange[0], catalogue.CLASSES)
        raise InputError(document.fault(("classes", strange[0]), f"{problem}. To keep it, state bab."))
    sheet = with_what_is_always_on(_Builder(form).sheet(is_replaced))
    for weapon in sheet.weapons:
        if weapon.has("reach") and weapon.reach and weapon.reach <= sheet.reach:
            problem = f"a {weapon.name} strikes only beyond its wielder's reach of {sheet.reach} ft.; give it more"
            raise InputError(document.fault(["reach_with"], problem))
    return sheet


class _Builder:
    def __init__(self, form: SheetForm) -> None:
        self.form = form
        self.assumed: dict[str, str] = {}
        self.classes = [
            (catalogue.CLASSES[name], level) for name, level in form.classes.items() if name in catalogue.CLASSES
        ]
        self.abilities = {ability: self._score(ability) for ability in ABILITIES}
        self.race = lineage.race_of(form)
        self.size = self._size()
        self.feats = Feats([*form.feats, *lineage.bonus_feats(form)])

    def sheet(self, is_replaced: Callable[[str], bool]) -> Sheet:
        form = self.form
        attack, full_attack = read_attack_line(form.attack or ""), read_attack_line(form.full_attack or "")
        printed = {identity(each.name) for routine in attack + full_attack for each in routine}
        armory = Armory(form, self.size, self.feats)
        weapons, gear = told_apart(map(armory.weapon, form.weapons)), Gear(form)
        natural_weapons = armory.natural_weapons(printed)
        if len(natural_weapons) > 1 and all(entry.primary is None for entry in form.natural_weapons):
            self.assumed["primary"] = f"primary natural weapon is taken to be the {natural_weapons[0]}."
        fist = next((weapon for weapon in weapons if weapon.unarmed), None)
        resistances, qualities = read_resistances(form.special_qualities, form.subtypes)
        unplayed = partial(left_unplayed, form=form, weapons=(*weapons, *natural_weapons))
        special_attacks = read_special_attacks(unplayed(form.special_attacks), natural_weapons)
        if self.feats.give(Can.SNATCH):
            special_attacks = with_a_snatch(special_attacks, natural_weapons)
        others = [*special_attacks.not_applied, *wanting_figures(form), *unplayed(qualities)]
        return Sheet(
            form=form,
            size=self.size,
            swarm=self._swarm(),
            type=form.type or "humanoid",
            abilities=self.abilities,
            bab=self._bab(),
            hp=self._hit_points(),
            ac=self._armor_class(),
            saves={kind: self._save(kind) for kind in _SAVES},
            reach=self._reach(),
            feats=self.feats,
            proficiencies=self._proficiencies(printed),
            weapons=weapons,
            natural_weapons=natural_weapons,
            unarmed=fist or armory.weapon(WeaponForm.model_construct(name="unarmed")),
            attack=attack,
            full_attack=full_attack,
            armor=armor_class.worn(form.armor),
            shield=armor_class.worn(form.shield) or ("shield" if form.ac.shield else None),
            reductions=(*map(Reduction.parse, form.dr), *gear.reductions()),
            sneak_attack=lineage.sneak_attack(form),
            resistances=gear.resisting(resistances),
            regeneration_overcome_by=self._regeneration_overcome_by(),
            speed=self._speed(),
            mount=self._mount(),
            special_attacks=special_attacks,
            not_applied=(*self._not_applied(others), *gear.not_applied),
            assumed=self.assumed,
            is_replaced=is_replaced,
        )

    def _score(self, ability: str) -> int | None:
        stated = getattr(self.form.abilities, ability)
        if stated is None:
            self.assumed[ability] = f"{ABILITIES[ability]} is taken as 10."
            return 10
        return stated if isinstance(stated, int) else None

    def _modifier(self, ability: str) -> int:
        return ability_modifier(self.abilities[ability])

    def _size(self) -> Size:
        stated = self.form.size or self.form.swarm
        if stated is None and self.race:
            return self.race.size
        if stated is None:
            self.assumed["size"] = "size is taken as Medium."
        return SIZES[stated or "medium"]

    def _swarm(self) -> Size | None:
        if self.form.swarm:
            return SIZES[self.form.swarm]
        return self.size if "swarm" in map(str.lower, self.form.subtypes) else None

    def _bab(self) -> int:
        if self.form.bab is not None:
            return self.form.bab
        if not self.classes:
            self.assumed["bab"] = "base attack bonus is taken as +0."
        return sum(int(progression.bab * level) for progression, level in self.classes)

    def _hit_points(self) -> int | None:
        if self.form.hp is not None:
            return self.form.hp
        if not self.classes:
            self.assumed["hp"] = "hit points are not stated, so no damage drops it."
            return None
        dice = [progression.hit_die for progression, level in self.classes for _ in range(level)]
        rolled = dice[0] + sum(sides + 1 for sides in dice[1:]) // 2
        return max(rolled + self._modifier("con") * len(dice), len(dice))

    def _armor_class(self) -> ArmorClass:
        parts = armor_class.parts(self.form, self.size, self._modifier("dex"), self._modifier("wis"))
        return armor_class.armor_class(self.form, parts)

    def _save(self, kind: str) -> int:
        if (stated := getattr(self.form.saves, kind)) is not None:
            return int(stated)
        base = sum(2 + level // 2 if kind in each.good_saves else level // 3 for each, level in self.classes)
        return base + self._modifier(_SAVES[kind])

    def _reach(self) -> int:
        if self.form.reach is not None:
            return self.form.reach
        if self.size > Size.MEDIUM:
            self.assumed["reach"] = f"reach is taken as a tall creature's, {self.size.reach} ft."
        return 0 if self.form.swarm else self.size.reach

    def _proficiencies(self, printed: set[str]) -> frozenset[str] | None:
        if not self.classes:
            return None
        listed = [name for progression, _ in self.classes for name in progression.proficiencies]
        listed += self.form.proficiencies
        listed += lineage.weapons_of_its_race(self.form, listed)
        if self.feats.give(Can.USE_SIMPLE_WEAPONS):
            listed.append("simple")
        return frozenset(map(catalogue.weapon_key, listed)) | printed

    def _regeneration_overcome_by(self) -> frozenset[str]:
        stated = self.form.regeneration.overcome_by if self.form.regeneration else []
        if stated is None:
            self.assumed["regeneration"] = "regeneration is taken to fail against fire and acid; state overcome_by."
        return frozenset(("fire", "acid") if stated is None else stated)

    def _speed(self) -> int:
        """The first that is listed, or in the air its speed in flight."""
        text = (self.form.speed or "").lower()
        found = (self.form.airborne and re.search(f"fly {_DISTANCE}", text)) or re.search(_DISTANCE, text)
        if found:
            return round(float(found[1].replace(",", ".")) * _FEET_IN[found[2]])
        speed = self.race.speed if self.race else 30
        self.assumed["speed"] = f"speed is taken as {speed} ft."
        return speed

    def _mount(self) -> catalogue.Mount:
        usual = catalogue.mount("light warhorse" if self.size >= Size.MEDIUM else "warpony")
        assert usual is not None
        if (entry := self.form.mount) is None:
            self.assumed["mount"] = f"mount is taken to be a {usual.name}."
            return usual
        model = catalogue.mount(entry.name) or catalogue.Mount(entry.name, usual.size, 10, 0, trained=True)
        stated = entry.model_dump(exclude_none=True, exclude={"size"})
        return replace(model, size=SIZES[entry.size] if entry.size else model.size, **stated)

    def _not_applied(self, specials: list[str]) -> Iterator[str]:
        yield from self.feats.not_applied(
            identity(each.name) for each in (*self.form.weapons, *self.form.natural_weapons)
        )
        for special in (each for each in specials if not lineage.accounts_for(self.form, each)):
            if _MONKS_QUALITIES.fullmatch(special):
                if "monk" not in self.form.classes:
                    yield f"{special} (it needs monk levels in classes)"
            elif example := _NEED_FIGURES.get(special.lower()):
                yield f"{special} (no amount is given; state it like '{example}')"
            elif not _APPLIED_QUALITIES.fullmatch(special) and not gives_a_trait(special):
                yield special
        yield from lineage.not_applied(self.form)
