"""NPC stat blocks as they are pasted from a PDF."""

import re
from collections.abc import Iterator

from fracas.engine.game.game import Imported
from fracas.games.uesrpg.importers import pdf_text
from fracas.games.uesrpg.importers.creature_draft import CreatureDraft
from fracas.games.uesrpg.importers.entries import Entry, read_entries
from fracas.games.uesrpg.importers.gear_list import read_gear
from fracas.games.uesrpg.importers.stat_table import read_table
from fracas.games.uesrpg.importers.write_ups import Pair, read_pairs
from fracas.reading.limits import check_creatures
from fracas.reading.stat_blocks.rows import Line

_ONLY_IN_THIS_GAME = re.compile(
    r"(?i)ound\s{0,3}Thr(?:eshold)?\.?[\s:|*>]{1,12}[0-9]|(?:Black|White)\s{1,3}Soul\s{1,3}\([0-9]"
)
_A_SHEET = re.compile(r"""(?im)(?:^|[{,] ?)["']?rules["']? ?:""")


def read_stat_blocks(text: str, file: str) -> list[Imported]:
    if not _ONLY_IN_THIS_GAME.search(text) or _A_SHEET.search(text):
        return []
    pairs = read_pairs(pdf_text.read_pieces(text, file))
    if not any(pair.write_up.sections or (pair.table and pair.table.cells) for pair in pairs):
        return []
    check_creatures(len(pairs), file)
    return [_imported(pair, file) for pair in pairs]


def _imported(pair: Pair, file: str) -> Imported:
    write_up, table, by_order = pair
    draft = CreatureDraft(write_up.title, file)
    draft.block.stray += write_up.stray
    draft.put("npc", True, write_up.title.number)
    draft.keep_as_detail("Type", write_up.tags)
    if table is None:
        draft.not_understood(Line(write_up.title.number, draft.title), "no table of figures is surely its own")
        draft.assume("has no characteristics, attributes or skills; paste its block alone, with its table")
    else:
        read_table(draft, table)
        if by_order:
            draft.assume(f"is given the table on line {table.line}, as the tables are taken in the order of the names")
    for variant in write_up.variants:
        draft.assume(f"is taken as it is printed, and not as its variant {variant}")

    def entries(section: str) -> Iterator[Entry]:
        return read_entries(draft, write_up.sections.get(section, []))

    for entry in entries(pdf_text.SKILLS):
        _read_skill(draft, entry)
    read_gear(draft, entries(pdf_text.GEAR))
    for section in (pdf_text.ABILITIES, pdf_text.TRAITS):
        for entry in entries(section):
            _read_ability(draft, entry, lasting=section == pdf_text.TRAITS)
    draft.add_spells([entry.name for entry in entries(pdf_text.SPELLS)], write_up.title.number)
    return draft.finished()


def _read_skill(draft: CreatureDraft, entry: Entry) -> None:
    if match := re.fullmatch(r"([^0-9:]{1,60}?):? ?([0-9]{1,3})%?", entry.line.text):
        draft.put("skills", {match[1].strip().lower(): int(match[2])}, entry.line.number)
    else:
        draft.not_understood(entry.line, "expected something like Acrobatics: 75")


def _read_ability(draft: CreatureDraft, entry: Entry, lasting: bool) -> None:
    if entry.is_choice or entry.is_optional:
        draft.not_understood(entry.line, f"it comes under '{entry.lead_in}', so it is left out")
    else:
        draft.add_ability("traits", Line(entry.line.number, entry.name), entry.text, lasting)
