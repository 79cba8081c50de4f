"""An HTML table as lines of text, with tabs between the cells."""

from dataclasses import dataclass, field

from fracas.reading.stat_blocks.rows import Line

_FEWEST_IN_A_LIST = 4


@dataclass
class Cell:
    columns: int = 1
    rows: int = 1
    is_a_frame: bool = False
    """It holds a part of the page, such as another table, and not one value."""
    lines: list[Line] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(word for line in self.lines for word in line.text.split())


class Table:
    """A row or a cell ends where the next begins, since HTML lets their end tags be left out."""

    def __init__(self) -> None:
        self.cell = Cell()
        """The open one. At first it is the caption."""
        self._rows: list[list[Cell]] = [[self.cell], []]

    def start_row(self) -> None:
        self._rows.append([])

    def start_cell(self, cell: Cell) -> None:
        self.cell = cell
        self._rows[-1].append(cell)

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        from_above: dict[tuple[int, int], str] = {}
        for index, row in enumerate(filter(None, self._rows)):
            within = [line for cell in row for line in cell.lines]
            if _only_lays_out(row) and (index, 0) not in from_above:
                lines += within
                continue
            cells = _spread(row, index, from_above)
            if within:
                lines.append(Line(within[0].number, "\t".join(cells)))
        return lines


def _only_lays_out(row: list[Cell]) -> bool:
    """Old pages put their menus and their text in tables, or all of a block's labels in one cell."""
    return len(row) == 1 or any(cell.is_a_frame for cell in row) or len(row[0].lines) >= _FEWEST_IN_A_LIST


def _spread(row: list[Cell], index: int, from_above: dict[tuple[int, int], str]) -> list[str]:
    """A value stands in each column and row that it spans. Below a name or a label that spans rows, all is blank."""
    texts: list[str] = []
    carries_on = (index, 0) in from_above

    def take_those_from_above() -> None:
        while (text := from_above.pop((index, len(texts)), None)) is not None:
            texts.append("" if carries_on else text)

    for cell in row:
        take_those_from_above()
        text = cell.text
        for _ in range(cell.columns):
            from_above |= {(index + below, len(texts)): text for below in range(1, cell.rows)}
            texts.append(text)
    take_those_from_above()
    return texts
