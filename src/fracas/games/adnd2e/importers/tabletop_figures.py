"""The figures that Foundry and Fantasy Grounds keep alike."""

import re
from collections.abc import Mapping

from fracas.games.adnd2e.classes import CLASSES
from fracas.games.adnd2e.importers.stat_block import read_stat_block
from fracas.games.adnd2e.weapons import SAVES
from fracas.reading import names
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.node import Node
from fracas.reading.stat_blocks.rows import Block, Line

_KINDS = {
    "undead": "undead",
    "golem": "golem|construct",
    "plant": "plant|fung",
    "fluid": "ooze|slime|pudding|jelly",
    "humanoid": "human|giant(?!.*animal)|dwarf|elf|gnome|halfling|goblin|orc",
    "animal": "animal|beast",
}
_NEAREST_CLASSES = {"assassin": "thief", "barbarian": "fighter", "cavalier": "fighter", "monk": "cleric"}
_SPECIALS = ("Special Attacks", "Special Defenses")


def read_monster_lines(draft: ExportDraft, lines: Mapping[str, Node]) -> None:
    """A monster's record has the lines of its stat block, here by their labels, and they are read as those are."""
    rows = {label: node.located for label, node in lines.items() if node.text}
    numbered = [label for label in _SPECIALS if label in rows and rows[label].text.isdigit()]
    if numbered:
        draft.assume(f"has only a number for its {names.listed(numbered).lower()}, so it is taken to have none")
    if rows := {label: row for label, row in rows.items() if label not in numbered}:
        block = read_stat_block(Block([Line(draft.record.line, draft.name)], rows), draft.file)
        draft.fields |= {
            field: value for field, value in block.document.fields.items() if draft.accepts(field, value, draft.record)
        }
        draft.record.unread.extend(block.unread)
        draft.assumptions += block.assumptions


def read_kind(draft: ExportDraft, stored: Node) -> None:
    said = stored.text.lower()
    if said:
        kind = next((kind for kind, words in _KINDS.items() if re.search(rf"\b(?:{words})", said)), "monster")
        draft.put("kind", kind, stored)
        if kind not in said:
            draft.assume(f"has the type '{stored.text}', so its kind is taken as {kind}")


def read_class(draft: ExportDraft, item: Node, level: int | None, fights_as: str = "") -> None:
    """`fights_as` is the class whose tables it uses."""
    title = item["name"].text
    candidates = (title, _NEAREST_CLASSES.get(title.lower(), ""), *title.split(), fights_as)
    known = next(filter(None, (names.find(each, CLASSES) for each in candidates)), None)
    if known is None:
        item.report(f"{names.unknown('class', title, CLASSES)}; it is left out")
        return
    if names.key(known) != names.key(title):
        draft.assume(f"has its {title} levels taken as {known} levels")
    if not level:
        draft.assume(f"has no stored level as a {known}, so 1 is used")
    draft.put("classes", {known: level or 1}, item)


def read_saves(draft: ExportDraft, saves: Node, key: str) -> None:
    """There are ten, where the books' tables have five columns. The first of each column stands for it."""
    for save in SAVES:
        if number := saves[save][key].number():
            draft.put("saves", {save: number}, saves[save])


def put_scores(draft: ExportDraft, scores: Mapping[str, int | None], percentile: int | None, source: Node) -> None:
    for ability, score in scores.items():
        exceptional = ability == "str" and score == 18 and percentile
        if score:
            draft.put("abilities", {ability: f"18/{percentile:02}" if exceptional else score}, source)
    if percentile and scores["str"] != 18:
        draft.assume(f"has a percentile of {percentile} stored, which counts only with a Strength of 18")
