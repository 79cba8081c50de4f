"""A way into a virtual tabletop's export that does not trust its shape."""

import re
from html import unescape

from fracas.errors import Fault
from fracas.reading.formats.document import Document, Place, field_name
from fracas.reading.stat_blocks.rows import Line
from fracas.reading.text.files import plain
from fracas.records import record

_LINK = re.compile(r"@\w{1,20}\[[^\[\]]{0,200}\]\{([^{}]{0,100})\}")
_TAG = re.compile(r"<[^<>]*>")
_END_OF_PARAGRAPH = re.compile(r"</li>|</p>|<br ?/?>")


@record
class Node:
    """A value and where it is. A step to something that is not there gives an empty node."""

    value: object
    place: Place
    document: Document
    unread: list[Fault]

    def __getitem__(self, step: str) -> "Node":
        return self._child(step, self.value.get(step) if isinstance(self.value, dict) else None)

    @property
    def children(self) -> list["Node"]:
        if isinstance(self.value, dict):
            return [self[step] for step in self.value]
        return [self._child(*each) for each in enumerate(self.value)] if isinstance(self.value, list) else []

    def at(self, index: int) -> "Node":
        """A place in a list."""
        listed = self.value if isinstance(self.value, list) else []
        return self._child(index, listed[index] if index < len(listed) else None)

    @property
    def key(self) -> str:
        return str(self.place[-1])

    @property
    def line(self) -> int:
        around = (self.place[:depth] for depth in range(len(self.place), -1, -1))
        return next(self.document.lines[place] for place in around if place in self.document.lines)

    @property
    def system(self) -> "Node":
        """Foundry called it `data` before version 10."""
        return self["system"] if self["system"].value else self["data"]

    @property
    def text(self) -> str:
        return " ".join(self.paragraphs)

    @property
    def paragraphs(self) -> list[str]:
        """Without HTML, and with each link as its label."""
        if not self.value or not isinstance(self.value, str):
            return []
        marked_up = _END_OF_PARAGRAPH.split(_LINK.sub(r"\1", self.value))
        bare = (" ".join(plain(unescape(_TAG.sub("", each))).split()) for each in marked_up)
        return [paragraph for paragraph in bare if paragraph]

    @property
    def located(self) -> Line:
        return Line(self.line, self.text)

    @property
    def is_set(self) -> bool:
        return self.text.lower() == "true"

    def number(self) -> int | None:
        """None for a blank, and for anything else that is not a whole number, which is reported."""
        if whole := re.fullmatch(r"([+-]?[0-9]{1,9})(?:\.0+)? ?m?", self.text):
            return int(whole[1])
        if self.value and self.value != "-":
            self.report(f"'{self.text}' is not a whole number" if self.text else "expected a whole number")
        return None

    def report(self, message: str) -> None:
        self.unread.append(Fault(message, self.document.file, self.line, field_name(self.place)))

    def _child(self, step: str | int, value: object) -> "Node":
        return Node(value, (*self.place, step), self.document, self.unread)
