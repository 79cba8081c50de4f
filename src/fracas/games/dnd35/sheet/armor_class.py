"""A sheet's Armor Class, from its total or from its parts."""

from collections.abc import Iterable, Iterator

from fracas.engine.modifiers import Modifier, stacked, total
from fracas.games.dnd35 import monk
from fracas.games.dnd35.sheet.form import ArmorForm, SheetForm
from fracas.games.dnd35.sheet.gear import Gear
from fracas.games.dnd35.sheet.sheet import ArmorClass
from fracas.games.dnd35.sizes import Size
from fracas.games.dnd35.traits.figures import WORN


def worn(entry: ArmorForm | None) -> str | None:
    return entry.name.lower() if entry and entry.name.lower() != "none" else None


def parts(form: SheetForm, size: Size, dexterity: int, wisdom: int, always: Iterable[Modifier] = ()) -> list[Modifier]:
    """What is added to 10. `dexterity` and `wisdom` are modifiers, and `always` is what its traits add."""
    stated, gear = form.ac, Gear(form)
    found = [
        Modifier(size.modifier, "size"),
        Modifier(gear.capped(dexterity), "Dexterity", "dodge"),
        *gear.armor_class,
        Modifier(stated.dodge or 0, "dodge", "dodge"),
        Modifier(stated.other or 0, "other"),
        *always,
    ]
    unburdened = not (worn(form.armor) or worn(form.shield)) and form.load == "light"
    if gear.monk_level and unburdened and stated.other is None:
        found.append(Modifier(monk.ac_bonus(gear.monk_level, wisdom), "monk"))
    return [part for part in stacked(found) if part.applied]


def armor_class(form: SheetForm, known: list[Modifier]) -> ArmorClass:
    """Whatever a stated total has beyond its `known` parts is taken for armor."""
    stated = form.ac
    whole = 10 + total(known) if stated.total is None else stated.total
    touch = min(whole, 10 + total(part for part in known if part.type not in WORN))
    flat_footed = whole - total(part for part in known if part.type == "dodge" and part.value > 0)
    return ArmorClass(
        whole,
        touch if stated.touch is None else stated.touch,
        flat_footed if stated.flat_footed is None else stated.flat_footed,
    )


def assumptions(form: SheetForm, known: list[Modifier]) -> Iterator[tuple[str, str]]:
    """For each figure that the sheet leaves out."""
    ac = armor_class(form, known)
    if form.ac.total is None:
        itemised = f" ({', '.join(map(_itemised, known))})" if known else ""
        yield "ac", f"AC is worked out as {ac.total}{itemised}."
    if form.ac.touch is None:
        yield "touch", f"touch AC is worked out as {ac.touch}."
    if form.ac.flat_footed is None:
        yield "flat_footed", f"flat-footed AC is worked out as {ac.flat_footed}."


def _itemised(part: Modifier) -> str:
    return f"{part.value:+d} {'for ' if part.source.startswith('+') else ''}{part.source}"
