"""A stat block with a column for each creature. Tabs part the cells of its rows."""

import re
from collections.abc import Callable
from itertools import zip_longest

from fracas.reading.stat_blocks.rows import LONGEST_LINE, Block, Line
from fracas.reading.text.paste import rejoined

_GUTTER = re.compile("  +")
_CARRIES_ON = re.compile(r"(?:and|or|per|plus|to|hp|hit)\b")
_FEWEST_ALIGNED_ROWS = 4


def width_of(block: Block) -> int:
    return len(_cells(next(iter(block.rows.values()))))


def find_gutters(block: Block) -> None:
    """An editor may turn tabs into spaces. They are taken for tabs only if every row has as many cells."""
    counts = {len(_GUTTER.findall(row.text.strip())) for row in block.rows.values()}
    if len(block.rows) >= _FEWEST_ALIGNED_ROWS and len(counts) == 1 and counts != {0}:
        block.rows = {label: _tabbed(row) for label, row in block.rows.items()}
        block.heading = list(map(_tabbed, block.heading))


def _tabbed(line: Line) -> Line:
    return Line(line.number, _GUTTER.sub("\t", line.text.strip()))


def hang(row: Line, loose: list[Line], width: int) -> tuple[Line, list[Line]]:
    """Join to a row, cell by cell, the lines that hang below it. The others are given back."""
    for index, line in enumerate(loose):
        after_a_gap = index > 0 and line.number > loose[index - 1].number + 1
        margin, *below = line.text.rstrip().split("\t")
        if after_a_gap or len(row.text) > LONGEST_LINE or margin.strip() or len(below) > width:
            return row, loose[index:]
        above = _cells(row, width)
        pairs = [(cell, more.strip()) for cell, more in zip_longest(above, below, fillvalue="")]
        # A name below a number starts a list of its own, which does not keep to the columns.
        if len(above) != width or any(
            cell.isdigit() and more[:1].isalpha() and not _CARRIES_ON.match(more) for cell, more in pairs
        ):
            return row, loose[index:]
        joined = (f"{cell}; {more}" if cell and ":" in more else rejoined(cell, more) for cell, more in pairs)
        row = Line(row.number, "\t".join(joined))
    return row, []


def joined_names(lines: list[Line], is_subtitle: Callable[[str], bool]) -> list[Line]:
    """The lines above a table, with the names of its columns made whole where they take two rows."""
    joined: list[Line] = []
    for line in lines:
        above, below = (joined[-1].text if joined else "").split("\t"), line.text.split("\t")
        hangs = len(above) > 2 and 1 < len(below) <= len(above) and not below[0].strip()
        if hangs and len(joined[-1].text) < LONGEST_LINE and not any(is_subtitle(cell.strip()) for cell in below):
            cells = (
                rejoined(*pair) if pair[1].strip() else pair[0] for pair in zip_longest(above, below, fillvalue="")
            )
            joined[-1] = Line(joined[-1].number, "\t".join(cells))
        else:
            joined.append(line)
    return joined


def columns_of(block: Block) -> list[Block]:
    """A block of its own for each column. A row of one cell spans them all."""
    width = width_of(block)
    if width < 2:
        rows = {label: _spaced(row) for label, row in block.rows.items()}
        return [Block(list(map(_spaced, block.heading)), rows, block.stray)]
    columns = [Block(stray=block.stray, in_table=True) for _ in range(width)]
    for line in block.heading:
        if 1 < len(cells := _names(line, width)) < width:
            block.stray.append(Line(line.number, f"{line.text} ({len(cells)} names for {width} columns)"))
        for column, cell in zip(columns, _spread(cells, width), strict=True):
            column.heading.append(Line(line.number, cell))
    for label, row in block.rows.items():
        if len(cells := _cells(row, width)) not in (1, width):
            block.stray.append(Line(row.number, f"{label}: {row.text}"))
            continue
        for column, cell in zip(columns, _spread(cells, width), strict=True):
            column.rows[label] = Line(row.number, cell)
    return columns


def _names(line: Line, width: int) -> list[str]:
    """They may have the table's title before them, above the labels."""
    in_place = line.text.count("\t") == width and line.text.startswith("\t\t")
    return _cells(line, width + 1 if in_place else None)[-width:]


def _spread(cells: list[str], width: int) -> list[str]:
    return cells * width if len(cells) == 1 else cells + [""] * (width - len(cells))


def _spaced(line: Line) -> Line:
    return Line(line.number, " ".join(line.text.split()))


def _cells(line: Line, width: int | None = None) -> list[str]:
    """Tabs at either end are padding, unless they mark the empty cells of a full row."""
    cells = line.text.split("\t")
    return [" ".join(cell.split()) for cell in (cells if len(cells) == width else line.text.strip().split("\t"))]
