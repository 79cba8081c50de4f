"""Stat blocks as they are pasted, in any layout or in several."""

from bisect import bisect

from fracas.engine.game.game import Imported
from fracas.games.dnd35.importers.block_draft import BlockDraft
from fracas.games.dnd35.importers.layouts import adventures, dragons, pcgen, srd
from fracas.games.dnd35.importers.write_ups.reader import finished_with_write_ups
from fracas.reading.limits import check_creatures
from fracas.reading.stat_blocks.rows import Line
from fracas.reading.text.paste import pasted_lines


def read_stat_blocks(text: str, file: str) -> list[Imported]:
    """Each layout blanks the lines that it takes. What none takes is prose, which may have write-ups."""
    pcgen.refuse_a_saved_character(text, file)
    lines = pasted_lines(text, file)
    drafts = [*dragons.take(lines, file), *adventures.take(lines, file)]
    in_the_srds_layout = srd.read(lines, file)
    # Rows that are left over from another layout's block are no creature.
    if any(not drafts or "Hit Dice" in each.block.rows for each in in_the_srds_layout):
        drafts += in_the_srds_layout
    elif drafts:
        _share_out(lines, drafts)
    check_creatures(len(drafts), file)
    return finished_with_write_ups(sorted(drafts, key=_place))


def _place(draft: BlockDraft) -> int:
    return draft.block.first_line


def _share_out(lines: list[str], drafts: list[BlockDraft]) -> None:
    """Each line goes to the block above it."""
    in_order = sorted(drafts, key=_place)
    for number, text in enumerate(lines, start=1):
        if text.strip(" \t:=_*-"):
            in_order[max(bisect(in_order, number, key=_place) - 1, 0)].block.stray.append(Line(number, text))
