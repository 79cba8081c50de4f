"""SRD stat blocks, as pasted."""

import re
from pathlib import PurePath

from fracas.engine.game import Imported
from fracas.errors import Fault
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.sheets.stat_lines import DETAILS, READERS, Fields, PartlyReadError, is_size_and_type
from fracas.reading.blocks import Block, Line, read_blocks
from fracas.reading.document import Document, Place

_ONLY_IN_THIS_GAME = ("Base Attack/Grapple", "Full Attack", "Space/Reach", "Abilities")
_LONGEST_LINE = 3000


def read_stat_blocks(text: str, file: str) -> list[Imported]:
    blocks = read_blocks(text, [*READERS, *DETAILS], heading_lines=2)
    if not any(label in block.rows for block in blocks for label in _ONLY_IN_THIS_GAME):
        return []
    return [_Importer(block, file).imported() for block in blocks]


class _Importer:
    def __init__(self, block: Block, file: str) -> None:
        self.block = block
        self.file = file
        self.fields: Fields = {"rules": "dnd35"}
        self.lines: dict[Place, int] = {(): next(iter(block.rows.values())).number}
        self.unread: list[Fault] = []
        self.assumptions: list[str] = []

    def imported(self) -> Imported:
        self._read_heading()
        for label, row in self.block.rows.items():
            if label in READERS:
                self._read(label, row)
            elif row.text not in ("", "-"):
                self.fields.setdefault("details", {})[label.lower()] = row.text
        for line in self.block.stray:
            self._not_understood(line)
        if "bab" not in self.fields:
            self._derive_base_attack()
        unread = sorted(self.unread, key=lambda fault: fault.line or 0)
        return Imported(Document(self.file, self.fields, self.lines), tuple(unread), tuple(self.assumptions))

    def _read_heading(self) -> None:
        heading = list(self.block.heading)
        if heading and is_size_and_type(heading[-1].text) and "Size/Type" not in self.block.rows:
            self._read("Size/Type", heading.pop())
        elif len(heading) == 2 and "Size/Type" not in self.block.rows:
            self._not_understood(heading.pop(), "expected a size and a type, like Large Giant")
        name = heading.pop().text if heading else ""
        for line in heading:
            self._not_understood(line)
        if not name:
            name = PurePath(self.file).stem
            self.assumptions.append(f"The block has no title, so it is named {name} after its file.")
        self.fields["name"] = name
        self._read_classes(name)

    def _read_classes(self, title: str) -> None:
        """From `8th-Level Human Monk`, or `Human Monk 8/Rogue 2`."""
        known = "|".join(catalogue.CLASSES)
        levels = dict(re.findall(rf"\b({known}) ([1-9][0-9]?)\b", title.lower()))
        ordinal = re.search(rf"([1-9][0-9]?)(?:st|nd|rd|th)[- ]level [a-z -]*?\b({known})\b(/)?", title.lower())
        if ordinal and not levels:
            levels = {ordinal[2]: ordinal[1]}
            if ordinal[3]:
                self.assumptions.append(f"All {ordinal[1]} levels of {title} are taken to be {ordinal[2]} levels.")
        self.fields["classes"] = levels

    def _read(self, label: str, row: Line) -> None:
        try:
            if len(row.text) > _LONGEST_LINE:
                raise ValueError(f"it is over {_LONGEST_LINE} characters long")
            fields = READERS[label](row.text)
        except ValueError as error:
            fields = error.fields if isinstance(error, PartlyReadError) else {}
            self._not_understood(row, str(error), label)
        self.fields |= fields
        self.lines |= {(field,): row.number for field in fields}

    def _not_understood(self, line: Line, why: str | None = None, label: str | None = None) -> None:
        text = " ".join(line.text.split())
        self.unread.append(Fault(f"{text} ({why})" if why else text, self.file, line.number, label))

    def _derive_base_attack(self) -> None:
        kind = self.fields.get("type", "").lower()
        dice = re.match(r"([0-9]{1,2})d[0-9]+(?:[+-][0-9]+)?$", self.fields.get("hit_dice", ""))
        if kind and dice:
            self.fields["bab"] = bab = int(catalogue.TYPES[kind].bab * int(dice[1]))
            self.assumptions.append(
                f"{self.fields['name']}'s block gives no base attack bonus; {bab:+d} is worked out from its Hit Dice."
            )
