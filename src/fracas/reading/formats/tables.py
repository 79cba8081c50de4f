"""The CSV tables in which the games ship their figures."""

import csv
from pathlib import Path

from fracas.reading.names import key

Row = dict[str, str]


def read_table(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def several(cell: str) -> frozenset[str]:
    return frozenset(filter(None, cell.split(";")))


def spellings(row: Row) -> list[str]:
    """The keys of a row's name and of its aliases."""
    return [key(name) for name in (row["name"], *several(row["aliases"]))]
