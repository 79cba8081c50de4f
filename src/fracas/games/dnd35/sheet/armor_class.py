"""A sheet's Armor Class, from its total or from its parts."""

from fracas.engine.modifiers import Modifier, total
from fracas.games.dnd35 import catalogue, monk
from fracas.games.dnd35.sheet.form import ArmorForm, SheetForm
from fracas.games.dnd35.sheet.item_name import read_item_name
from fracas.games.dnd35.sheet.sheet import ArmorClass
from fracas.games.dnd35.sizes import Size

_WORN = ("armor", "shield", "natural")


def worn(entry: ArmorForm | None) -> str | None:
    return entry.name.lower() if entry and entry.name.lower() != "none" else None


def parts(form: SheetForm, size: Size, dexterity: int, wisdom: int) -> list[Modifier]:
    """What is added to 10. `dexterity` and `wisdom` are modifiers."""
    stated = form.ac
    limits = [limit for entry in (form.armor, form.shield) if (limit := _most_dexterity(entry)) is not None]
    found = [
        Modifier(size.modifier, "size"),
        Modifier(min([dexterity, *limits]), "Dexterity", "dodge"),
        Modifier(_bonus(form.armor, stated.armor), worn(form.armor) or "armor", "armor"),
        Modifier(shield_bonus(form), worn(form.shield) or "shield", "shield"),
        Modifier(stated.natural or 0, "natural armor", "natural"),
        Modifier(stated.deflection or 0, "deflection"),
        Modifier(stated.dodge or 0, "dodge", "dodge"),
        Modifier(stated.other or 0, "other"),
    ]
    unburdened = not (worn(form.armor) or worn(form.shield)) and form.load == "light"
    if "monk" in form.classes and unburdened and stated.other is None:
        found.append(Modifier(monk.ac_bonus(form.classes["monk"], wisdom), "monk"))
    return [part for part in found if part.value]


def armor_class(form: SheetForm, known: list[Modifier]) -> ArmorClass:
    """Whatever a stated total has beyond its `known` parts is taken for armor."""
    stated = form.ac
    whole = 10 + total(known) if stated.total is None else stated.total
    touch = min(whole, 10 + total(part for part in known if part.type not in _WORN))
    flat_footed = whole - total(part for part in known if part.type == "dodge" and part.value > 0)
    return ArmorClass(
        whole,
        touch if stated.touch is None else stated.touch,
        flat_footed if stated.flat_footed is None else stated.flat_footed,
    )


def shield_bonus(form: SheetForm) -> int:
    return _bonus(form.shield, form.ac.shield)


def _bonus(entry: ArmorForm | None, stated: int | None) -> int:
    if stated is not None or entry is None:
        return stated or 0
    name = read_item_name(entry.name, catalogue.armor)
    model = catalogue.armor(name.base)
    base = model.bonus if model and entry.bonus is None else entry.bonus or 0
    return base + (entry.plus or name.plus)


def _most_dexterity(entry: ArmorForm | None) -> int | None:
    name = read_item_name(entry.name if entry else "", catalogue.armor)
    model = catalogue.armor(name.base)
    if model is None or model.max_dex is None:
        return None
    return model.max_dex + 2 * ("mithral" in name.adjectives)
