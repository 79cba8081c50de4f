"""How a sheet lists a pack's feat, ability, condition or weapon."""

from typing import Any

from fracas import games
from fracas.api.loading import creature_from
from fracas.api.packs import Packs
from fracas.api.workshop.entries import WEAPONS, Entry
from fracas.api.workshop.starts import ON_A_SHEET
from fracas.reading import names

Sheet = dict[str, Any]


def field_for(entry: Entry, rules: str) -> str:
    """The field of a sheet that lists such a thing."""
    on_its_sheet = games.game(rules).sheet_form.field_names()
    return next(field for field in (*ON_A_SHEET[entry.section], *ON_A_SHEET["abilities"]) if field in on_its_sheet)


def as_listed(sheet: Sheet, entry: Entry) -> Any:
    """Its name, or the fields that the sheet has for it. None if the sheet lacks it."""
    return next((each for each in sheet.get(field_for(entry, sheet["rules"]), ()) if _is(entry, each)), None)


def sheet_with(sheet: Sheet, entry: Entry) -> Sheet:
    field, without = field_for(entry, sheet["rules"]), sheet_without(sheet, entry)
    held = without.get(field, [])
    return without | {field: {**held, entry.id: 1} if isinstance(held, dict) else [*held, entry.id]}


def sheet_without(sheet: Sheet, entry: Entry) -> Sheet:
    if (field := field_for(entry, sheet["rules"])) not in sheet:
        return sheet
    held = sheet[field]
    others = [each for each in held if not _is(entry, each)]
    return sheet | {field: {name: held[name] for name in others} if isinstance(held, dict) else others}


def sheet_replacing(sheet: Sheet, former: Entry | None, entry: Entry, former_packs: Packs) -> Sheet:
    """With the entry where its former self was. A weapon stays in hand, and a proficiency keeps its slots."""
    if former is None or as_listed(sheet, former) is None:
        return sheet if as_listed(sheet, entry) else sheet_with(sheet, entry)
    field = field_for(entry, sheet["rules"])
    if isinstance(held := sheet[field], dict):
        return sheet | {field: {entry.id if _is(former, name) else name: slots for name, slots in held.items()}}
    from_the_pack = _copied_from_the_pack(sheet, former, former_packs)

    def renewed(listed: object) -> object:
        if not isinstance(listed, dict):
            return entry.id
        return {name: value for name, value in listed.items() if from_the_pack.get(name) != value} | {"name": entry.id}

    return sheet | {field: [renewed(each) if _is(former, each) else each for each in held]}


def _copied_from_the_pack(sheet: Sheet, entry: Entry, packs: Packs) -> dict[str, Any]:
    """A sheet that names a pack's weapon takes a copy of its fields. Any other, such as a plus, is the sheet's own."""
    if entry.section != WEAPONS:
        return {}
    listed = as_listed(creature_from(sheet_with(sheet, entry), packs).sheet, entry)
    return listed if isinstance(listed, dict) else {}


def _is(entry: Entry, listed: object) -> bool:
    return names.key(str(listed.get("name") if isinstance(listed, dict) else listed)) == names.key(entry.id)
