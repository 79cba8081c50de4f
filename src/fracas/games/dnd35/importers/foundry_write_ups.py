"""A D35E actor's write-ups: in its notes, in its items' descriptions, and in the figures that those items store."""

import re
from collections.abc import Iterator

from fracas.engine.game.game import Reading
from fracas.games.dnd35.importers.foundry_specials import special_name
from fracas.games.dnd35.importers.write_ups.entry import Entry, Layer
from fracas.games.dnd35.importers.write_ups.reader import WriteUpReader
from fracas.games.dnd35.importers.write_ups.sections import WriteUp
from fracas.games.dnd35.importers.write_ups.subject import Subject
from fracas.games.dnd35.sheet.usual_abilities import DICE, Listed
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.foundry import items_of
from fracas.reading.formats.node import Node
from fracas.reading.stat_blocks.rows import Line

_INLINE_ROLL = re.compile(r"\[\[(?:/r(?:oll)? )?([^\[\]]{1,40})\]\]")
_HAS_FIGURES = re.compile(r"\bDC [1-9][0-9]?\b(?! ?\+)")
"""A description without any is the SRD's general rule, whose examples are no monster's."""
_STORED_SAVE = re.compile(r"(fortitude|reflex|will)(negates|half|partial)")
_LONGEST_GENERAL_RULE = 600


def read_write_ups(draft: ExportDraft, actor: Node) -> tuple[Reading, ...]:
    subject = Subject(draft.fields)
    reader = WriteUpReader(subject, _ActorsEntry(subject, actor))
    reader.read()
    draft.assumptions += reader.assumptions
    for ability in draft.fields.get("special_abilities", ()):
        for stored in filter(None, map(_stored_dc, _items_named(actor, ability["name"]))):
            if stored != ability.get("dc", stored):
                draft.assume(f"has DC {ability['dc']} for its {ability['name']}, as written; its item stores {stored}")
    return tuple(reader.readings)


class _ActorsEntry(Entry):
    """The notes come first, for a bestiary may copy an item from a lesser monster."""

    def __init__(self, subject: Subject, actor: Node) -> None:
        notes = _paragraphs(actor.system["details"]["notes"]["value"])
        super().__init__([subject], [Line(2 * number, text) for number, text in enumerate(notes, start=1)])
        self._actor = actor

    def layers(self, subject: Subject, name: str) -> list[Layer]:
        noted = super().layers(subject, name)
        stored = (each for item in _items_named(self._actor, name) for each in _write_ups_in(item, name))
        return [*noted, *(Layer(each, [subject], is_general=True) for each in stored)]


def _items_named(actor: Node, name: str) -> list[Node]:
    return [item for item in items_of(actor, "feat", "attack") if Listed.parse(special_name(item)).name == name]


def _write_ups_in(item: Node, name: str) -> Iterator[WriteUp]:
    paragraphs = [each for each in _paragraphs(item.system["description"]["value"]) if "was imported" not in each]
    text = " ".join(paragraphs)
    if _HAS_FIGURES.search(text) or 0 < len(text) < _LONGEST_GENERAL_RULE:
        yield WriteUp(name, None, item.line, paragraphs)
    if sentence := ", ".join(_stored_figures(item)):
        yield WriteUp(name, None, item.line, [f"Stored in its item: {sentence}."])


def _stored_figures(item: Node) -> Iterator[str]:
    """In the words of a write-up."""
    if not (dc := _stored_dc(item)) or not (save := _STORED_SAVE.fullmatch(item.system["save"]["type"].text)):
        return
    area = item.system["measureTemplate"]
    if shape := {"cone": "cone", "ray": "line", "circle": "radius"}.get(area["type"].text):
        yield f"{area['size'].text}-foot {shape}"
    for part in item.system["damage"]["parts"].children:
        if re.fullmatch(DICE, part.at(0).text):
            kind = (part.at(2).text or part.at(1).text).lower().removeprefix("energy-")
            yield f"damage {part.at(0).text} {re.sub('electric$', 'electricity', kind)}".strip()
    yield f"{save[1].title()} DC {dc} {save[2]}"


def _stored_dc(item: Node) -> int | None:
    text = item.system["save"]["dc"].text
    return int(text) if re.fullmatch("[1-9][0-9]?", text) else None


def _paragraphs(html: Node) -> list[str]:
    return [_INLINE_ROLL.sub(r"\1", each) for each in html.paragraphs]
