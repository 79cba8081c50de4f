"""What weapons and their ammunition are made of."""

from pathlib import Path
from typing import NamedTuple

from fracas.reading import names
from fracas.reading.formats.tables import read_table, several, spellings


class Material(NamedTuple):
    """Each figure is None if that kind of thing is not made of it."""

    name: str
    damage: int | None
    """Of a melee or thrown weapon, or of ammunition."""
    range: int | None
    """Of a bow or a crossbow, in metres."""
    sling_damage: int | None
    qualities: frozenset[str]


def _figure(cell: str) -> int | None:
    return int(cell) if cell else None


_ROWS = read_table(Path(__file__).parent / "data" / "materials.csv")
MATERIALS = {
    row["name"]: Material(
        row["name"],
        _figure(row["damage"]),
        _figure(row["range"]),
        _figure(row["sling_damage"]),
        several(row["qualities"]),
    )
    for row in _ROWS
}
_BY_SPELLING = {spelling: MATERIALS[row["name"]] for row in _ROWS for spelling in spellings(row)}


def material(name: str) -> Material | None:
    return _BY_SPELLING.get(names.key(name))


def usual_name(name: str) -> str:
    """`malachite`, for `glass`."""
    return found.name if (found := material(name)) else name
