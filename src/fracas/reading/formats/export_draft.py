"""A sheet in the making from a virtual tabletop's export, with what was assumed and what was not understood."""

from dataclasses import replace
from pathlib import PurePath

from fracas.errors import Fault
from fracas.reading import names
from fracas.reading.formats.document import Document
from fracas.reading.formats.node import Node
from fracas.reading.forms.fields import Form, faults_of_a_field
from fracas.reading.stat_blocks.rows import Fields, add_to


class ExportDraft:
    """It takes only what the sheet's form accepts, so that one odd value does not cost the whole creature."""

    def __init__(self, rules: str, form: type[Form], record: Node) -> None:
        self.record = replace(record, unread=list(record.unread))
        self.file = record.document.file
        self.name = record["name"].text or PurePath(self.file).stem
        self.fields: Fields = {"rules": rules, "name": self.name}
        self.assumptions: list[str] = []
        self._form = form
        if not record["name"].text:
            self.assume("is named after its file, for it has no name of its own")

    def assume(self, predicate: str) -> None:
        """The sentence starts with the creature's name."""
        self.assumptions.append(f"{self.name} {predicate}.")

    def put(self, field: str, value: object, source: Node) -> bool:
        """A list or a mapping adds to the field. What a sheet would refuse is reported at its `source`."""
        if value is None or value == "" or not self.accepts(field, value, source):
            return False
        if isinstance(value, list):
            value = [each for each in value if each not in self.fields.get(field, ())]
        add_to(self.fields, field, value)
        return True

    def accepts(self, field: str, value: object, source: Node) -> bool:
        faults = faults_of_a_field(self._form, field, value, self.file, source.line)
        for fault in faults:
            source.report(f"{fault.message}; it is left out")
        return not faults

    def put_hit_points(self, full: Node, left: int | None) -> None:
        """A tabletop stores 0 for hit points that have not been rolled, or filled, yet."""
        most = full.number()
        if not most or not self.put("hp", most, full) or left is None or left >= most:
            return
        if left > 0:
            self.put("damage_taken", most - left, full)
            self.assume(f"is taken as hurt, with the {left} of its {most} hit points that are stored")
        else:
            self.assume(f"is taken as unhurt, though it is stored with {names.counted(left, 'hit point')}")

    def finished(self) -> tuple[Document, tuple[Fault, ...], tuple[str, ...]]:
        """The sheet, what was not understood, and what was assumed."""
        unread = sorted(dict.fromkeys(self.record.unread), key=lambda fault: fault.line or 0)
        sheet = Document(self.file, self.fields, {(): self.record.line})
        return sheet, tuple(unread), tuple(dict.fromkeys(self.assumptions))
