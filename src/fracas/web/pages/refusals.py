"""A form's faults, each sent to the control that it is about. `forms.js` puts them there."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from flask import after_this_request, request
from werkzeug import Response

from fracas import Fault, InputError

_STEP = re.compile(r"([^.\[\]]+)|\[([0-9]+)\]")
_MOST_MARKED = 12
_LONGEST_MARK = 300


@contextmanager
def beside_their_controls(prefix: str) -> Iterator[None]:
    """For what is read from controls whose names begin so. It has no file or line that a person has seen."""
    try:
        yield
    except InputError as error:
        faults = [replace(each, file=None, line=None) for each in error.faults]
        _mark(prefix, faults[:_MOST_MARKED])
        raise InputError(*faults) from None


def _mark(prefix: str, faults: list[Fault]) -> None:
    marks = [(_control(prefix, each.field), each.message[:_LONGEST_MARK]) for each in faults if each.field]

    @after_this_request
    def trigger(reply: Response) -> Response:
        reply.headers["HX-Trigger-After-Settle"] = json.dumps({"refused": {"faults": marks, "target": "body"}})
        return reply


def _control(prefix: str, field: str) -> str:
    """`sheet.weapons.2.damage` for `weapons[2].damage`, if one row above it is blank and so was not counted."""
    path = prefix
    for name, row in _STEP.findall(field.removeprefix(f"{prefix}.")):
        filled = (each for each in _within(path) if request.form[each].strip())
        rows = list(dict.fromkeys(each.removeprefix(f"{path}.").partition(".")[0] for each in filled))
        step = f"{path}.{rows[int(row) - 1]}" if row and int(row) <= len(rows) else f"{path}.{name}"
        if not _within(step):
            break
        path = step
    return "" if path == prefix else _within(path)[0]


def _within(path: str) -> list[str]:
    return [name for name in request.form if name == path or name.startswith(f"{path}.")]
