"""The bulleted entries of a stat block's section, each made whole from the lines that it wraps over."""

import re
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from fracas.games.uesrpg.importers.creature_draft import CreatureDraft
from fracas.games.uesrpg.importers.pdf_text import BULLET, SUB_BULLET
from fracas.reading.stat_blocks.rows import LONGEST_LINE, Line
from fracas.reading.text.paste import rejoined

_LEAD_IN = re.compile(r"(?=[^\W\d])[^:]{0,60}\b(?i:has|have|of|with|following)\b[^:]{0,30}:")
_NAMED = re.compile(r"[A-Z][^:;.]{1,40}: ")


class Entry(NamedTuple):
    line: Line
    lead_in: str
    """What it is listed under, such as `May also have one of`."""
    remark: str
    """Its sub-bullets."""

    @property
    def name(self) -> str:
        return self.line.text.partition(":")[0].strip()

    @property
    def text(self) -> str:
        return self.line.text.partition(":")[2].strip()

    @property
    def is_choice(self) -> bool:
        return "one of" in self.lead_in.lower()

    @property
    def is_optional(self) -> bool:
        return "may" in self.lead_in.lower().split()


def read_entries(draft: CreatureDraft, lines: list[Line]) -> Iterator[Entry]:
    lead_in = ""
    for group in _groups(lines):
        number, first = group[0]
        whole = reduce(rejoined, (_unbulleted(line.text) for line in group[:LONGEST_LINE]))
        if _leads_in(first):
            lead_in = first.removesuffix(":")
        elif len(whole) > LONGEST_LINE:
            draft.not_understood(Line(number, whole[:40]), f"it is over {LONGEST_LINE} characters long")
        elif whole.lower().startswith("note:"):
            draft.keep_as_detail(f"Note on line {number}", whole.partition(":")[2].strip())
        else:
            text, *remarks = (part.strip() for part in SUB_BULLET.split(whole))
            yield Entry(Line(number, text), lead_in, "; ".join(remarks))


def _leads_in(text: str) -> bool:
    """In lower case it is more likely the end of a wrapped sentence, unless it opens as a lead-in does."""
    opens = text[0].isupper() or text.startswith(("one of", "has", "also", "may", "additionally"))
    return opens and _LEAD_IN.fullmatch(text) is not None


def _groups(lines: list[Line]) -> list[list[Line]]:
    groups: list[list[Line]] = []
    bulleted = any(BULLET.match(line.text) for line in lines)
    for line in lines:
        # A wrapped line sometimes has a bullet of its own.
        bullet = BULLET.match(line.text) and _unbulleted(line.text)[:1] != "("
        named = line.text.lower().startswith("note:") or (not bulleted and _NAMED.match(line.text))
        if not groups or bullet or named or any(_leads_in(each.text) for each in (line, groups[-1][0])):
            groups.append([])
        groups[-1].append(line)
    return groups


def _unbulleted(text: str) -> str:
    bullet = BULLET.match(text)
    return text[bullet.end() :].strip() if bullet else text
