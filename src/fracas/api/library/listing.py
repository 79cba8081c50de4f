"""What the library shows of a creature, and finds it by."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from fracas.reading import names, values
from fracas.reading.text.files import plain

_NUMBER = r"[0-9]{1,4}(?:/[1-9][0-9]?|\.[0-9]{1,3})?"
_RANGE = re.compile(rf"({_NUMBER}) *(?:(?:-|\.\.|to) *({_NUMBER})|(\+))?")


@dataclass(frozen=True)
class Listing:
    name: str
    rules: str
    type: str | None
    challenge: str | None
    hit_dice: str | None
    """Both are numbers, such as `3` or `1/2`."""
    source: str
    """Its file, within the campaign."""
    address: str
    """What tells it from any other of its name, for `Library.load` and the command."""
    table: str | None = None
    """The title of the table that printed it, for a name such as `Black` under `Bear`."""

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


def facts_in(fields: Mapping[str, object]) -> tuple[str, str | None, str | None, str | None]:
    """Its name, type, challenge and Hit Dice. The fields are not checked yet, so any of them may be odd."""
    details = _field(fields, "details")
    stated = {**(details if isinstance(details, Mapping) else {}), **fields}
    kind = _text(stated, "type") or _text(stated, "race")
    challenge = re.search(_NUMBER, _text(stated, "challenge rating"))
    return _text(fields, "name"), kind.lower() or None, challenge and challenge[0], _hit_dice(stated)


def table_in(fields: Mapping[str, object]) -> str:
    """The title of the table that printed it, since a column may be headed only `Black` or `Dire`."""
    details = _field(fields, "details")
    return _text(details, "table") if isinstance(details, Mapping) else ""


def _hit_dice(fields: Mapping[str, object]) -> str | None:
    """The count of `4d8+11 plus 2d12`, or of `3+1`; or else its levels."""
    printed, classes = _text(fields, "hit_dice"), _field(fields, "classes")
    levels = list(classes.values()) if isinstance(classes, Mapping) else [_field(fields, "level")]
    counts = re.findall(rf"({_NUMBER}) ?d[0-9]", printed) or re.findall(rf"^{_NUMBER}", printed)
    counts = counts or [str(each) for each in levels if re.fullmatch(_NUMBER, str(each))]
    return str(sum(map(Fraction, counts))) if counts else None


def _field(fields: Mapping[str, object], name: str) -> object:
    return fields.get(names.find(name, map(str, fields)) or name)


def _text(fields: Mapping[str, object], name: str) -> str:
    value = _field(fields, name)
    return plain(values.as_text(value)).strip() if isinstance(value, str | int | float) else ""


def within(wanted: str) -> Callable[[str | None], bool]:
    """The test for `3`, `1/2-4` or `10+`."""
    if not (found := _RANGE.fullmatch(plain(wanted).strip())):
        raise ValueError(f"expected a number or a range, such as 3, 1/2-4 or 10+, and got '{wanted}'")
    least, most = Fraction(found[1]), None if found[3] else Fraction(found[2] or found[1])
    return lambda number: (
        number is not None and least <= Fraction(number) and (most is None or Fraction(number) <= most)
    )
