"""Stat blocks as they are pasted: rows of `Label: value` under a heading, in one column or several."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from fracas.reading import names
from fracas.reading.text import plain

_UNFINISHED = re.compile(r"(^|[,;/+(-]|\b(and|or|plus))$")
_CARRIES_ON = re.compile(r"[a-z0-9(+-]")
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


def read_blocks(text: str, labels: Collection[str], heading_lines: int) -> list[Block]:
    """A label that comes again starts a new block. Each column of a table is a block of its own."""
    blocks = [Block()]
    loose: list[Line] = []
    for line in _lines(text):
        block = blocks[-1]
        label, value = _labelled(line.text, labels, block.rows)
        if label is None:
            if loose or not _continue(block, line):
                loose.append(line)
            continue
        if label in block.rows:
            blocks.append(Block())
        if not blocks[-1].rows:
            blocks[-1].heading, loose = loose[-heading_lines:], loose[:-heading_lines]
        block.stray += loose
        loose = []
        blocks[-1].rows[label] = Line(line.number, value)
    blocks[-1].stray += loose
    return [column for block in blocks if block.rows for column in _columns(block)]


def _lines(text: str) -> Iterator[Line]:
    for number, line in enumerate(plain(text).split("\n"), start=1):
        if line.strip() and not _MARKDOWN_RULE.fullmatch(line[:2000]):
            cells = line.strip().strip("|").replace("|", "\t") if line.lstrip().startswith("|") else line
            yield Line(number, re.sub(r"\*\*|__|^#+ ", "", cells).rstrip())


def _labelled(line: str, labels: Collection[str], seen: Collection[str]) -> tuple[str | None, str]:
    head, *rest = re.split("[:\t]", line.strip(), maxsplit=1)
    if label := names.find(head, labels):
        return label, "".join(rest).strip(" ").removeprefix("\t")
    # With no colon or tab after it, a label that has been seen already is more likely the start of a sentence.
    for label in sorted(labels, key=len, reverse=True):
        if label not in seen and seen and line.lower().startswith(f"{label.lower()} "):
            return label, line[len(label) :].strip()
    return None, line


def _continue(block: Block, line: Line) -> bool:
    """Join a wrapped line to the row above it, if one of the two plainly wants the other."""
    if not block.rows:
        return False
    label, row = list(block.rows.items())[-1]
    unfinished = _UNFINISHED.search(row.text.strip()) or row.text.count("(") > row.text.count(")")
    if "\t" in row.text or ":" in line.text or not (unfinished or _CARRIES_ON.match(line.text.strip())):
        return False
    if row.text.strip() in ("-", "--"):
        return False
    block.rows[label] = Line(row.number, f"{row.text} {line.text.strip()}")
    return True


def _columns(block: Block) -> list[Block]:
    count = len(_cells(next(iter(block.rows.values()))))
    if count < 2:
        return [_column(block, lambda line: " ".join(line.text.split()))]
    ragged = [label for label, row in block.rows.items() if len(_cells(row)) not in (1, count)]
    block.stray += [Line(row.number, f"{label}: {row.text}") for label in ragged for row in [block.rows.pop(label)]]
    return [_column(block, partial(_cell, index=index)) for index in range(count)]


def _column(block: Block, cell: Callable[[Line], str]) -> Block:
    return Block(
        [Line(line.number, cell(line)) for line in block.heading],
        {label: Line(row.number, cell(row)) for label, row in block.rows.items()},
        block.stray,
    )


def _cells(line: Line) -> list[str]:
    return [" ".join(cell.split()) for cell in line.text.strip().split("\t")]


def _cell(line: Line, index: int) -> str:
    """A row of one cell spans every column."""
    cells = _cells(line)
    return cells[0] if len(cells) == 1 else "".join(cells[index : index + 1])
