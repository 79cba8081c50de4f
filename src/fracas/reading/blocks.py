"""Stat blocks as they are pasted: rows of `Label: value` under a heading, in one column or several."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from fracas.reading import names
from fracas.reading.rows import LONGEST_LINE
from fracas.reading.text import plain

_UNFINISHED = re.compile(r"(^|[,;/+(-]|\b(and|or|plus))$")
_CARRIES_ON = re.compile(r"[a-z0-9(+-]")
_HANGS = re.compile(r"[^A-Z]|[A-Z][a-z][^:\t]*\t")
"""Indented, or not the start of a sentence, or a row within a row such as `Chief<tab>120`."""
_MARKDOWN_RULE = re.compile(r"[\s|:-]*--[\s|:-]*")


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


def read_blocks(
    text: str,
    labels: Collection[str],
    heading_lines: int,
    spellings: Mapping[str, str] | None = None,
    hanging: bool = False,
) -> list[Block]:
    """A label that comes again starts a new block. Each column of a table is a block of its own.

    `spellings` gives the label for each other way to write one. With `hanging`, a long cell carries on below itself.
    """
    known = {label: label for label in labels} | dict(spellings or {})
    blocks = [Block()]
    loose: list[Line] = []
    for line in _lines(text):
        block = blocks[-1]
        label, value = _labelled(line.text, known, block.rows)
        if label is None:
            if loose or not _continue(block, line):
                loose.append(line)
            continue
        if hanging:
            # The line above a new block is its name, however it is indented.
            titles = loose[-1:] if label in block.rows else []
            loose = _hang(block, loose[: len(loose) - len(titles)]) + titles
        if label in block.rows:
            blocks.append(Block())
        if not blocks[-1].rows:
            blocks[-1].heading, loose = loose[-heading_lines:], loose[:-heading_lines]
        block.stray += loose
        loose = []
        blocks[-1].rows[label] = Line(line.number, value)
    blocks[-1].stray += _hang(blocks[-1], loose) if hanging else loose
    return [column for block in blocks if block.rows for column in _columns(block)]


def _lines(text: str) -> Iterator[Line]:
    for number, line in enumerate(plain(text).split("\n"), start=1):
        if line.strip() and not _MARKDOWN_RULE.fullmatch(line[:2000]):
            cells = line.strip().strip("|").replace("|", "\t") if line.lstrip().startswith("|") else line
            yield Line(number, re.sub(r"\*\*|__|^#+ ", "", cells).rstrip(" "))


def _labelled(line: str, labels: Mapping[str, str], seen: Collection[str]) -> tuple[str | None, str]:
    head, *rest = re.split("[:\t]", line.lstrip(), maxsplit=1)
    if spelling := names.find(head, labels):
        return labels[spelling], "".join(rest).strip(" ").removeprefix("\t")
    # With no colon or tab after it, a label that has been seen already is more likely the start of a sentence.
    for spelling in sorted(labels, key=len, reverse=True):
        expected = seen and labels[spelling] not in seen and line.lower().startswith(f"{spelling.lower()} ")
        if expected or line.startswith(f"{spelling.upper()} "):
            return labels[spelling], line[len(spelling) :].strip()
    return None, line


def _continue(block: Block, line: Line) -> bool:
    """Join a wrapped line to the row above it, if one of the two plainly wants the other."""
    if not block.rows:
        return False
    label, row = list(block.rows.items())[-1]
    unfinished = _UNFINISHED.search(row.text.strip()) or row.text.count("(") > row.text.count(")")
    if "\t" in row.text.rstrip() or ":" in line.text or not (unfinished or _CARRIES_ON.match(line.text.strip())):
        return False
    if row.text.strip() in ("-", "--"):
        return False
    block.rows[label] = Line(row.number, f"{row.text} {line.text.strip()}")
    return True


def _hang(block: Block, loose: list[Line]) -> list[Line]:
    """Join to the last row, cell by cell, the lines that hang below it. The others are given back."""
    if not block.rows:
        return loose
    label, row = list(block.rows.items())[-1]
    width = _width(block)
    for index, line in enumerate(loose):
        after_a_gap = index > 0 and line.number > loose[index - 1].number + 1
        if after_a_gap or len(row.text) > LONGEST_LINE or not _HANGS.match(line.text.rstrip()):
            return loose[index:]
        margin, *below = line.text.rstrip().split("\t") if width > 1 else ["", line.text.strip().replace("\t", ": ")]
        above = _cells(row, width) if width > 1 else [row.text]
        pairs = [(cell.strip(), more.strip()) for cell, more in zip_longest(above, below, fillvalue="")]
        # A name below a number starts a list of its own, which does not keep to the columns.
        new_list = width > 1 and any(cell.isdigit() and more[:1].isupper() for cell, more in pairs)
        if margin.strip() or len(above) != width or len(below) > width or new_list:
            return loose[index:]
        joined = (f"{cell}{';' if cell and ':' in more else ''} {more}" for cell, more in pairs)
        block.rows[label] = row = Line(row.number, "\t".join(joined))
    return []


def _width(block: Block) -> int:
    return len(_cells(next(iter(block.rows.values()))))


def _columns(block: Block) -> list[Block]:
    width = _width(block)
    if width < 2:
        return [_column(block, lambda line: " ".join(line.text.split()))]
    block.in_table = True
    # The names of the columns may have the table's title before them, above the labels.
    block.heading = [Line(line.number, "\t".join(_cells(line)[-width:])) for line in block.heading]
    ragged = [label for label, row in block.rows.items() if len(_cells(row, width)) not in (1, width)]
    block.stray += [Line(row.number, f"{label}: {row.text}") for label in ragged for row in [block.rows.pop(label)]]
    return [_column(block, partial(_cell, index=index, width=width)) for index in range(width)]


def _column(block: Block, cell: Callable[[Line], str]) -> Block:
    return Block(
        [Line(line.number, cell(line)) for line in block.heading],
        {label: Line(row.number, cell(row)) for label, row in block.rows.items()},
        block.stray,
        block.in_table,
    )


def _cells(line: Line, width: int | None = None) -> list[str]:
    """Tabs at either end are padding, unless they mark the empty cells of a full row."""
    cells = line.text.split("\t")
    return [" ".join(cell.split()) for cell in (cells if len(cells) == width else line.text.strip().split("\t"))]


def _cell(line: Line, index: int, width: int) -> str:
    """A row of one cell spans every column."""
    cells = _cells(line, width)
    return cells[0] if len(cells) == 1 else "".join(cells[index : index + 1])
