"""What the readers of a stat block's rows share. A row that cannot be read raises `ValueError`."""

import re
from typing import Any

Fields = dict[str, Any]

LONGEST_LINE = 3000


class PartlyReadError(ValueError):
    """Some of a line was read, as `fields`. The message is about the rest."""

    def __init__(self, message: str, fields: Fields) -> None:
        super().__init__(message)
        self.fields = fields


def matched(pattern: str, text: str, example: str) -> re.Match[str]:
    if match := re.match(pattern, text, re.IGNORECASE):
        return match
    raise ValueError(f"expected something like {example}")


def number(text: str) -> int:
    """Books print a space after the sign."""
    return int(text.replace(" ", ""))
