"""From the pieces of a page to write-ups and tables, and from those to which table is whose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from fracas.games.uesrpg.importers.pdf_text import BULLET, Kind, Piece, is_title
from fracas.games.uesrpg.importers.stat_table import Table, cells_in
from fracas.reading.stat_blocks.rows import Line

_FURNITURE = re.compile(r"[0-9]{1,3}|Attributes|Skills|-", re.IGNORECASE)


@dataclass
class WriteUp:
    """A creature's name and the sections under it: everything but its table."""

    title: Line
    page: int
    tags: str = ""
    sections: dict[str, list[Line]] = field(default_factory=dict)
    variants: list[str] = field(default_factory=list)
    stray: list[Line] = field(default_factory=list)


class Pair(NamedTuple):
    write_up: WriteUp
    table: Table | None
    by_order: bool = False
    """Nothing but their order says that the two belong together."""


def read_pairs(pieces: list[Piece]) -> list[Pair]:
    sorter = _Sorter()
    for piece in pieces:
        sorter.take(piece)
    pairs = sorted(_paired(sorter.found), key=lambda pair: pair.write_up.title.number)
    if pairs:
        pairs[0].write_up.stray += sorter.preamble
    return pairs


class _Sorter:
    def __init__(self) -> None:
        self.found: list[WriteUp | Table] = []
        self.preamble: list[Line] = []
        self._page = 0
        self._write_up: WriteUp | None = None
        self._table: Table | None = None
        self._into: list[Line] | None = None
        """Where plain lines go; None if they are stray."""
        self._closed = False
        """Whether a further section could be another creature's."""
        self._quoting = False

    def take(self, piece: Piece) -> None:
        kind, line = piece
        if kind is Kind.TEXT:
            self._take_text(line)
            return
        self._table, self._quoting = None, False
        if kind is Kind.PAGE:
            self._page += 1
        elif kind is Kind.TITLE:
            self._begin(line)
        elif kind is Kind.TABLE:
            self._begin_table(line)
        else:
            self._take_heading(kind, line)

    def _take_heading(self, kind: Kind, line: Line) -> None:
        write_up = self._write_up
        if write_up is None or (kind is Kind.TAGS and (write_up.tags or write_up.sections)):
            write_up = self._begin(Line(line.number, ""))
        self._into = []  # Descriptions and asides are let go.
        if kind is Kind.TAGS:
            write_up.tags = line.text
        elif kind is Kind.ASIDE:
            if line.text.lower().startswith("variant"):
                write_up.variants.append(line.text.partition(":")[2].strip())
                self._closed = True
        elif not (self._closed or line.text in write_up.sections):
            self._into = write_up.sections.setdefault(line.text, [])
        elif not write_up.variants:
            self._closed, self._into = True, None
            write_up.stray.append(line)

    def _take_text(self, line: Line) -> None:
        cells = cells_in(line)
        headless = "Strength" in cells and "Hit Points" in cells
        if (headless and self._table is None) or (self._table and "Strength" in cells.keys() & self._table.cells):
            self._begin_table(line)
        if self._table and cells and self._table.cells.keys().isdisjoint(cells):
            self._table.cells |= cells
        elif (self._table and not cells and self._table.take_value(line)) or self._is_quoted(line.text):
            return
        elif self._into is not None:
            self._into.append(line)
        elif not (_FURNITURE.fullmatch(line.text) or is_title(line.text.lstrip("0123456789"))):
            (self._write_up.stray if self._write_up else self.preamble).append(line)

    def _is_quoted(self, text: str) -> bool:
        """An epigraph runs from its opening mark to the line that names the speaker."""
        signed = self._quoting and text.startswith("-")
        self._quoting = text.startswith('"') or (self._quoting and not (signed or BULLET.match(text)))
        return signed or self._quoting

    def _begin(self, title: Line) -> WriteUp:
        self._write_up, self._into, self._closed = WriteUp(title, self._page), [], False
        self.found.append(self._write_up)
        return self._write_up

    def _begin_table(self, line: Line) -> None:
        self._table, self._into = Table(line.number, self._page), None
        self._closed = bool(self._write_up and self._write_up.sections)
        self.found.append(self._table)


def _paired(found: list[WriteUp | Table]) -> Iterator[Pair]:
    """A page of two columns is pasted as both write-ups and then both tables."""
    write_ups = [each for each in found if isinstance(each, WriteUp)]
    tables = [each for each in found if isinstance(each, Table)]
    table_first = bool(found) and isinstance(found[0], Table)
    if table_first and len(write_ups) == len(tables):
        yield from (Pair(write_up, table, True) for write_up, table in zip(write_ups, tables, strict=True))
        return
    waiting: list[WriteUp] = []
    for kind, group in groupby(found, key=type):
        run = list(group)
        if kind is WriteUp:
            waiting = [each for each in run if isinstance(each, WriteUp)]
        else:
            yield from _matched(waiting, [each for each in run if isinstance(each, Table)], table_first)
            waiting = []
    yield from (Pair(write_up, None) for write_up in waiting)


def _matched(write_ups: list[WriteUp], tables: list[Table], doubtful: bool) -> Iterator[Pair]:
    """Where the counts differ, any guess could give a creature another's figures, so none is made."""
    doubtful = doubtful or len(write_ups) > 1 or len(tables) > 1
    if len(write_ups) != len(tables):
        page = tables[0].page
        yield from (Pair(write_up, None) for write_up in write_ups if write_up.page != page)
        yield from (_nameless(table) for table in tables if table.page != page)
        write_ups = [write_up for write_up in write_ups if write_up.page == page]
        tables = [table for table in tables if table.page == page]
    if len(write_ups) == len(tables):
        yield from (Pair(write_up, table, doubtful) for write_up, table in zip(write_ups, tables, strict=True))
    else:
        yield from (Pair(write_up, None) for write_up in write_ups)
        yield from map(_nameless, tables)


def _nameless(table: Table) -> Pair:
    return Pair(WriteUp(Line(table.line, ""), table.page), table)
