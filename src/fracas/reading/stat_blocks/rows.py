"""What the readers of a stat block's rows share. A row that cannot be read raises `ValueError`."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Fields = dict[str, Any]

LONGEST_LINE = 3000


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class Block:
    heading: list[Line] = field(default_factory=list)
    """The lines above the first row."""
    rows: dict[str, Line] = field(default_factory=dict)
    """By label. A line's text is its value."""
    stray: list[Line] = field(default_factory=list)
    in_table: bool = False

    @property
    def first_line(self) -> int:
        return next(iter(self.rows.values())).number


class PartlyReadError(ValueError):
    """Some of a line was read, as `fields`. The message is about the rest."""

    def __init__(self, message: str, fields: Fields) -> None:
        super().__init__(message)
        self.fields = fields


def add_to(fields: Fields, name: str, value: object) -> None:
    """A list or a mapping adds to what the field has."""
    if isinstance(value, dict):
        fields.setdefault(name, {}).update(value)
    elif isinstance(value, list):
        fields.setdefault(name, []).extend(value)
    else:
        fields[name] = value


def matched(pattern: str, text: str, example: str) -> re.Match[str]:
    if match := re.match(pattern, text, re.IGNORECASE):
        return match
    raise ValueError(f"expected something like {example}")


def number(text: str) -> int:
    """Books print a space after the sign."""
    return int(text.replace(" ", ""))
