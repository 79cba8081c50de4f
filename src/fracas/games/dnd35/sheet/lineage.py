"""What a sheet's race and classes give it before any trait is asked: a size, weapons, feats and sneak attack."""

import re
from collections.abc import Iterator

from fracas.dice import Dice
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.kinds import read_favored_enemies
from fracas.games.dnd35.sheet.form import SheetForm
from fracas.games.dnd35.sheet.gear import Gear
from fracas.reading import names

UNCANNY_DODGE = {"barbarian": 2, "rogue": 4, "assassin": 2, "dwarven defender": 2, "shadowdancer": 2}
"""The classes that give it, and at which level. Their levels add up against a rogue who would flank."""
_SNEAK_ATTACKS = {"rogue": (1, 2), "assassin": (1, 2), "arcane trickster": (2, 2), "blackguard": (4, 3)}
"""The level of the first die, and the levels to each further one."""
_STYLES = {
    "archery": {"Rapid Shot": 2, "Manyshot": 6, "Improved Precise Shot": 11},
    "two-weapon": {"Two-Weapon Fighting": 2, "Improved Two-Weapon Fighting": 6, "Greater Two-Weapon Fighting": 11},
}
_LEFT_TO_THE_GM = {
    "monk": {"empty body": 19},
    "druid": {"wild shape": 5},
    "shadowdancer": {"defensive roll": 5},
    "duelist": {"precise strike": 5, "acrobatic charge": 6},
}
_NOTHING_FURTHER = ("archmage", "duelist", "eldritch knight", "hierophant", "mystic theurge", "thaumaturgist")
_FURTHER_FEATURES = {
    "arcane trickster": "impromptu sneak attack",
    "assassin": "death attack",
    "blackguard": "aura of despair",
    "dwarven defender": "defensive stance",
    "shadowdancer": "hide in plain sight",
}
"""Of the prestige classes whose other features are applied."""
_COMMON_SUBRACES = re.compile(r"(?:hill|mountain|high|wood|wild|gray|grey|rock|lightfoot|tallfellow) ")


def race_of(form: SheetForm) -> catalogue.Race | None:
    """A stat block shows it by a subtype, or by `elf traits`."""
    traits = [each for each in form.special_qualities if each.lower().endswith(" traits")]
    subtypes = form.subtypes if form.type in (None, "humanoid") else []
    words = (form.race or " ".join([*traits, *subtypes])).lower().replace("half ", "half-")
    words = words.replace("duergar", "dwarf").replace("drow", "elf").replace("svirfneblin", "gnome")
    return next((race for name, race in catalogue.RACES.items() if re.search(rf"\b{name}\b", words)), None)


def weapons_of_its_race(form: SheetForm, known: list[str]) -> list[str]:
    if (race := race_of(form)) is None:
        return []
    return [*race.proficiencies, *(race.familiar if "martial" in known else ())]


def sneak_attack(form: SheetForm) -> Dice:
    if form.sneak_attack:
        return Dice.parse(form.sneak_attack)
    levels = ((form.classes.get(name, 0), *steps) for name, steps in _SNEAK_ATTACKS.items())
    return Dice.of(sum((level - first) // every + 1 for level, first, every in levels if level >= first), 6)


def bonus_feats(form: SheetForm) -> list[str]:
    """A ranger has those of its combat style only in light armor or none."""
    feats = ["Improved Unarmed Strike"] if "monk" in form.classes else []
    if (style := _combat_style(form)) and _is_lightly_armored(form):
        feats += [feat for feat, least in _STYLES[style].items() if form.classes.get("ranger", 0) >= least]
    return [feat for feat in feats if not names.find(feat, form.feats)]


def _is_lightly_armored(form: SheetForm) -> bool:
    armor = Gear(form).armor
    return armor is None or armor.weight == "light"


def _combat_style(form: SheetForm) -> str | None:
    printed = " ".join(_specials(form, "combat style"))
    return form.combat_style or next((style for style in _STYLES if names.key(style) in names.key(printed)), None)


def favored_enemies(form: SheetForm) -> dict[str, int]:
    """With the bonus against each."""
    texts = form.favored_enemies or filter(_can_be_read, _specials(form, "favored enem"))
    return {kind: bonus for text in texts for kind, bonus in read_favored_enemies(text).items()}


def _can_be_read(favored: str) -> bool:
    try:
        read_favored_enemies(favored)
    except ValueError:
        return False
    return True


def _specials(form: SheetForm, name: str) -> list[str]:
    return [each for each in (*form.special_attacks, *form.special_qualities) if name in each.lower()]


def accounts_for(form: SheetForm, special: str) -> bool:
    """Whether it is a ranger's choice that has been read, or that `not_applied` asks for."""
    if special in _specials(form, "favored enem"):
        return (
            bool(form.favored_enemies)
            or _can_be_read(special)
            or ("ranger" in form.classes and not favored_enemies(form))
        )
    return special in _specials(form, "combat style") and "ranger" in form.classes


def not_applied(form: SheetForm) -> Iterator[str]:
    ranger = form.classes.get("ranger", 0)
    if ranger and not favored_enemies(form):
        yield "favored enemy (name them, as in favored_enemies: [undead +4, orc +2])"
    if (
        ranger >= 2
        and not _combat_style(form)
        and not any(names.find(next(iter(feats)), form.feats) for feats in _STYLES.values())
    ):
        yield "combat style (state combat_style: archery, or two-weapon)"
    if ranger >= 2 and _combat_style(form) and not _is_lightly_armored(form):
        yield "combat style (its feats need light armor or none)"
    for name, level in form.classes.items():
        yield from (feature for feature, least in _LEFT_TO_THE_GM.get(name, {}).items() if level >= least)
        if name not in catalogue.BASE_CLASSES and name not in _NOTHING_FURTHER:
            yield _FURTHER_FEATURES.get(name, f"{name} class features")
    if form.race and not names.find(_COMMON_SUBRACES.sub("", form.race.lower()), catalogue.RACES):
        yield f"{form.race} racial traits"
