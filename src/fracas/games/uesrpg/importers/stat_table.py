"""The table of characteristics, attributes and skills, in whatever order its cells were pasted."""

import re
from dataclasses import dataclass, field

from fracas.games.uesrpg.importers.creature_draft import CreatureDraft
from fracas.games.uesrpg.skills import CHARACTERISTICS
from fracas.reading import names
from fracas.reading.stat_blocks.rows import LONGEST_LINE, Line

_SCORES = {label: name for name, label in CHARACTERISTICS.items()}
_FIGURES = {
    "Hit Points": "hp",
    "Wound Thr": "wound_threshold",
    "Action Pts": "ap",
    "Stamina": "stamina",
    "Initiative": "initiative",
    "Speed": "speed",
}
_SKILLS = ("Combat", "Magic", "Evade", "Observe", "Stealth", "Knowledge", "Social", "Physical")
_DETAILS = ("Magicka", "Morale")
_LABELS = (*_SCORES, *_FIGURES, "Size", *_SKILLS, *_DETAILS)
_SPELLINGS = {names.key(label): label for label in _LABELS} | {
    "woundthreshold": "Wound Thr",
    "actionpoints": "Action Pts",
}
# A paste may put a space anywhere in a word.
_ANY_LABEL = "|".join(" ?".join(spelling) for spelling in sorted(_SPELLINGS, key=len, reverse=True))
_LABEL = re.compile(rf"(?<![a-z])({_ANY_LABEL})(?![a-z])\.?:?", re.IGNORECASE)
_FIGURE = re.compile(r"\+? ?(-?[0-9]{1,5}) ?[mM%]?( ?[(/].*)?")


@dataclass
class Table:
    line: int
    page: int
    cells: dict[str, Line] = field(default_factory=dict)

    def take_value(self, line: Line) -> bool:
        """For the one label that has none yet. After a column of labels, there is no telling whose a value is."""
        waiting = [label for label, cell in self.cells.items() if not cell.text]
        if not waiting or waiting != list(self.cells)[-1:] or len(line.text.split()) > 2:
            return False
        self.cells[waiting[0]] = line
        return True


def cells_in(row: Line) -> dict[str, Line]:
    """Empty unless the line starts with a label."""
    if len(row.text) > LONGEST_LINE or not _LABEL.match(row.text):
        return {}
    _, *parts = _LABEL.split(row.text)
    labels = [_SPELLINGS[names.key(label)] for label in parts[::2] if names.key(label) in _SPELLINGS]
    # A label twice in a row is two tables side by side, and there is no telling whose each cell is.
    if len(set(labels)) < len(parts) // 2:
        return {}
    return {label: Line(row.number, text.strip()) for label, text in zip(labels, parts[1::2], strict=True)}


def read_table(draft: CreatureDraft, table: Table) -> None:
    for label, cell in table.cells.items():
        if label in _DETAILS:
            draft.keep_as_detail(label, cell.text)
        elif label == "Size":
            draft.put("size", re.sub(r"(?i)^(std|med|medium)\.?$", "standard", cell.text).lower(), cell.number)
        elif cell.text.strip("-") or not cell.text:
            _read_figure(draft, label, cell)
    if missing := [label for label in _LABELS if label not in (*table.cells, *_DETAILS, "Luck")]:
        draft.not_understood(Line(table.line, f"the table has no {names.listed(missing, 'or')}"))


def _read_figure(draft: CreatureDraft, label: str, cell: Line) -> None:
    if label == "Hit Points" and (span := re.fullmatch(r"([0-9]{1,4}) ?(?:-|to) ?([0-9]{1,4})", cell.text)):
        draft.put("hp", (int(span[1]) + int(span[2])) // 2, cell.number)
        draft.assume(f"has {span[1]} to {span[2]} hit points; the middle is used, {draft.fields.get('hp')}")
        return
    match = _FIGURE.fullmatch(cell.text)
    if not match:
        draft.not_understood(cell, "expected a whole number", label)
        return
    figure = int(match[1])
    if match[2]:
        draft.assume(f"has '{cell.text}' for {label}; only the {figure} is used")
    if label in _FIGURES:
        draft.put(_FIGURES[label], figure, cell.number)
    elif label in _SCORES:
        draft.put("characteristics", {_SCORES[label]: figure}, cell.number)
    else:
        draft.put("skills", {label.lower(): figure}, cell.number)
