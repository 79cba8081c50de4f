"""A request's fields, checked by a form. A page and a program send the same ones."""

import json
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from flask import request
from werkzeug.datastructures import MultiDict

from fracas import Fault, InputError
from fracas.errors import blaming
from fracas.reading import names
from fracas.reading.formats.document import Document
from fracas.reading.forms.fields import ONE_OR_MORE, F, Text, between, fill

Names = Annotated[list[Text], ONE_OR_MORE]
Number = Annotated[int, between(-(2**53), 2**53)]
Settings = dict[Text, Any]

_DEEPEST = 6


def checked(form: type[F], fields: Mapping[str, object]) -> F:
    return fill(form, Document("", fields, {}))


def picked_from(forms: Mapping[str, type[F]], fields: Mapping[str, Any]) -> F:
    """The form that the field `action` names, filled in from the others."""
    if "action" not in fields:
        raise InputError(Fault(f"this field is required: {names.listed(list(forms), 'or')}", field="action"))
    with blaming("action"):
        form = forms[names.pick("action", str(fields["action"]), forms)]
    return checked(form, {name: value for name, value in fields.items() if name != "action"})


def json_body() -> dict[str, Any]:
    try:
        body = request.get_json(silent=True)
    except RecursionError:
        body = None
    if not isinstance(body, dict):
        raise InputError(Fault("the body must be a JSON object, sent as application/json"))
    return body


def json_field(name: str) -> dict[str, Any]:
    """What a page put in a hidden control, to have it sent back. It is empty if there is none."""
    try:
        fields = json.loads(request.form.get(name) or "{}")
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise InputError(Fault("is not as the page sent it", field=name))
    return fields


def nested(flat: "MultiDict[str, str]") -> dict[str, Any]:
    """`weapons.0.name=club` is `{weapons: [{name: club}]}`, and a name that comes twice is a list. Blanks go."""
    tree: dict[str, Any] = {}
    for name, given in flat.lists():
        if filled := [each for each in given if each.strip()]:
            *path, last = name.split(".", _DEEPEST)
            _branch(tree, path, name)[last] = filled[0] if len(filled) == 1 else filled
    return {name: _with_lists(value) for name, value in tree.items()}


def flattened(tree: object, prefix: str = "") -> Iterable[tuple[str, object]]:
    """What `nested` reads."""
    if not isinstance(tree, dict | list):
        return [] if tree is None or tree is False else [(prefix, tree)]
    items = tree.items() if isinstance(tree, dict) else enumerate(tree)
    return [pair for name, value in items for pair in flattened(value, f"{prefix}.{name}".removeprefix("."))]


def _branch(tree: dict[str, Any], path: Iterable[str], field: str) -> dict[str, Any]:
    for step in path:
        tree = tree.setdefault(step, {})
        if not isinstance(tree, dict):
            raise InputError(Fault("is given both as one value and as several", field=field))
    return tree


def _with_lists(value: object) -> object:
    if not isinstance(value, dict):
        return value
    if all(name.isdecimal() for name in value):
        return [_with_lists(value[name]) for name in sorted(value, key=lambda name: name.zfill(9))]
    return {name: _with_lists(each) for name, each in value.items()}
