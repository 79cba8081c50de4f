"""The first line of a saved fight, by which it is told from a sheet or a pack, and listed without being opened."""

import json
import re
from contextlib import suppress
from pathlib import Path

_HEADER = re.compile(rb'(?:\xef\xbb\xbf)?\{"fracas": ?"fight", ?"format": ?([0-9]{1,9})')
_LONGEST = 4096


def header(format: int, title: str | None = None) -> bytes:
    fields = {"fracas": "fight", "format": format} | ({"title": title} if title else {})
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def format_in(line: bytes) -> int | None:
    return int(match[1]) if (match := _HEADER.match(line)) else None


def title_in(line: bytes) -> str | None:
    with suppress(ValueError, KeyError, TypeError):
        return str(json.loads(line)["title"])
    return None


def first_line(path: Path) -> bytes:
    """Empty for a file that cannot be read."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.readline(_LONGEST)
    return b""


def is_a_fight(path: Path) -> bool:
    return format_in(first_line(path)) is not None
