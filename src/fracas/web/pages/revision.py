"""From a sheet's form to its text, with a word on each change that was not typed there."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from flask import request
from werkzeug.datastructures import MultiDict

import fracas
from fracas import Fault, InputError, MovedOnError, Packs
from fracas.api.editing import edited
from fracas.reading import values
from fracas.reading.formats.document import field_name
from fracas.web.fields import flattened, json_field, nested
from fracas.web.pages.merging import merged
from fracas.web.pages.refusals import beside_their_controls
from fracas.web.pages.sheet_form import sheet_form

Sheet = Mapping[str, Any]


class Revision(NamedTuple):
    text: str
    replaces: str = ""
    """The sheet that it was worked out from, which must still be the one when it is accepted."""
    carried: tuple[Fault, ...] = ()
    """What became of each printed total that followed the edit."""
    from_elsewhere: tuple[Fault, ...] = ()
    """What had been changed since the form was drawn."""


def filled_in(sheet: Sheet) -> dict[str, Any]:
    """What the form's template needs."""
    form = sheet_form(sheet["rules"])
    return {"form": form, "sheet": form.shown(sheet), "drawn": json.dumps(sheet)}


def was_typed_in(rules: str) -> bool:
    typed = _typed(rules)
    return bool(typed) and typed != _as_sent(rules, json_field("drawn"))


def revised(rules: str, current: Sheet | None, packs: Packs) -> Revision:
    """`current` is the sheet that the form edits, as it is by now."""
    typed = _typed(rules)
    with beside_their_controls("sheet"):
        if current is None:
            fracas.loads(text := _as_text(rules, typed), packs=packs)
            return Revision(text)
        now = _as_sent(rules, current)
        drawn = _as_sent(rules, json_field("drawn") or current)
        fields = merged(drawn, typed, now)
        creature = fracas.loads(_as_text(rules, fields), packs=packs)
        if request.form.get("carry"):
            creature = edited(fracas.loads(json.dumps(current), packs=packs), {"rules": rules} | fields, packs)
    carried = _carried(now, fields, _as_sent(rules, creature.sheet))
    return Revision(
        _as_text(rules, creature.sheet), json.dumps(current), tuple(carried), tuple(_elsewhere(drawn, now, fields))
    )


def check_it_still_replaces(current: Sheet) -> None:
    if json_field("replaces") not in ({}, current):
        raise MovedOnError(Fault("This sheet has been changed since you checked it. Check it again, to keep both."))


def _typed(rules: str) -> dict[str, Any]:
    with beside_their_controls("sheet"):
        fields: dict[str, Any] = sheet_form(rules).read(nested(request.form).get("sheet", {}))
    return fields


def _as_sent(rules: str, sheet: Sheet) -> dict[str, Any]:
    """What its form would send, if nothing were touched."""
    form = sheet_form(rules)
    try:
        controls = MultiDict((name, str(text)) for name, text in flattened(form.shown(sheet)))
    except (AttributeError, TypeError):
        raise InputError(Fault("This is not as the page sent it. Open the sheet again.")) from None
    fields: dict[str, Any] = form.read(nested(controls))
    return fields


def _as_text(rules: str, fields: Sheet) -> str:
    return json.dumps({"rules": rules, **fields}, ensure_ascii=False)


def _carried(old: Sheet, typed: Sheet, new: Sheet) -> Iterator[Fault]:
    before, after = dict(_figures(old)), dict(_figures(new))
    for field, text in _figures(typed):
        if before.get(field) == text != after.get(field):
            outcome = f"becomes {after[field]}" if field in after else "no longer holds, and is worked out"
            yield Fault(f"{text} {outcome}.", field=field)


def _elsewhere(drawn: Sheet, now: Sheet, kept: Sheet) -> Iterator[Fault]:
    before, after, result = (dict(_figures(each)) for each in (drawn, now, kept))
    for field in before | after:
        if before.get(field) != after.get(field):
            outcome = "which is kept" if result.get(field) == after.get(field) else "which yours replaces"
            yield Fault(f"{after.get(field, 'blank')}, {outcome}.", field=field)


def _figures(tree: object, place: tuple[str | int, ...] = ()) -> Iterator[tuple[str, str]]:
    """Each field by its name in a fault. A list of words is one figure."""
    if isinstance(tree, dict):
        for name, each in tree.items():
            yield from _figures(each, (*place, name))
    elif isinstance(tree, list) and all(isinstance(each, dict) for each in tree):
        for number, each in enumerate(tree):
            yield from _figures(each, (*place, number))
    else:
        yield field_name(place) or "", ", ".join(tree) if isinstance(tree, list) else values.as_text(tree)
