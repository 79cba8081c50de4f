"""The first line of a saved fight, by which it is told from a sheet or a pack."""

import re
from contextlib import suppress
from pathlib import Path

_HEADER = re.compile(rb'(?:\xef\xbb\xbf)?\{"fracas": ?"fight", ?"format": ?([0-9]{1,9})')


def header(format: int) -> bytes:
    return b'{"fracas":"fight","format":%d}\n' % format


def format_in(line: bytes) -> int | None:
    return int(match[1]) if (match := _HEADER.match(line)) else None


def is_a_fight(path: Path) -> bool:
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return format_in(file.read(64)) is not None
    return False
