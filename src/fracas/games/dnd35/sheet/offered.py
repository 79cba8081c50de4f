"""The names that a sheet's schema offers, for the page and for editors."""

from fracas.engine.traits.flags import Quality
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.sheet.specific_items import names_for
from fracas.games.dnd35.traits.book import BOOK, FEATS, FOR_A_WEAPON
from fracas.games.dnd35.traits.gear.parts import ITEMS


def feats() -> list[str]:
    """The empty brackets are for a weapon."""
    return sorted(f"{name} ()" if name in FOR_A_WEAPON else name for name in FEATS)


def items() -> list[str]:
    graded = (f"{name} +{plus}" for name, item in ITEMS.items() for plus in item.pluses)
    return sorted([*graded, *(name for name, item in ITEMS.items() if not item.pluses)])


def weapons() -> list[str]:
    return [*catalogue.WEAPON_NAMES, *names_for("weapon")]


def suits() -> list[str]:
    return [*(name for name in catalogue.ARMOR_NAMES if name not in shields()), *names_for("armor")]


def shields() -> list[str]:
    plain = [name for name in catalogue.ARMOR_NAMES if (model := catalogue.armor(name)) and model.weight == "shield"]
    return [*plain, *names_for("shield")]


def spells() -> list[str]:
    """Those that stay in force, as conditions."""
    return sorted(BOOK.conditions_that(Quality.A_SPELL))
