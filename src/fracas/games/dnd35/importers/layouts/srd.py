"""The SRD's layout, core and epic: `Label: value` rows under a name and a type, in one column or several."""

import re

from fracas.games.dnd35.importers.block_draft import BlockDraft
from fracas.games.dnd35.importers.stat_lines import DETAILS, READERS, is_size_and_type
from fracas.reading import names
from fracas.reading.stat_blocks.blocks import read_blocks
from fracas.reading.stat_blocks.layout import Layout
from fracas.reading.stat_blocks.rows import Block

_LAYOUT = Layout(
    labels=(*READERS, *DETAILS),
    telltales=("Base Attack/Grapple", "Full Attack", "Space/Reach", "Abilities"),
    spellings={
        "AC": "Armor Class",
        "BAB/Grapple": "Base Attack/Grapple",
        "Armour Class": "Armor Class",
        "Climate/Terrain": "Environment",
        "Organisation": "Organization",
        "Size and Type": "Size/Type",
    },
    is_subtitle=is_size_and_type,
)
_SAME_AS = re.compile(r"\(same as ([^()]{1,40})\)|^same as ([^(),;]{1,40})", re.IGNORECASE)


def read(lines: list[str], file: str) -> list[BlockDraft]:
    blocks = read_blocks(lines, _LAYOUT, file)
    drafts = []
    for index, block in enumerate(blocks):
        _fill_in_from(blocks[max(index - 5, 0) : index], block)
        drafts.append(draft := BlockDraft(block, file))
        _read_heading(draft)
        draft.read_rows()
    return drafts


def _fill_in_from(earlier: list[Block], block: Block) -> None:
    """A cell may say `(same as human form)`, which is a column before its own."""
    for label, row in block.rows.items():
        if not (same := _SAME_AS.search(row.text)):
            continue
        meant = names.key(same[1] or same[2])
        for other in reversed(earlier):
            if label in other.rows and any(meant in names.key(line.text) for line in other.heading):
                block.rows[label] = row._replace(text=row.text.replace(same[0], other.rows[label].text))
                break


def _read_heading(draft: BlockDraft) -> None:
    heading, has_a_row_for_its_type = list(draft.block.heading), "Size/Type" in draft.block.rows
    if heading and is_size_and_type(heading[-1].text) and not has_a_row_for_its_type:
        draft.read("Size/Type", heading.pop(), READERS["Size/Type"])
    elif len(heading) == 2 and not has_a_row_for_its_type:
        draft.not_understood(heading.pop(), "expected a size and a type, like Large Giant")
    draft.name(heading.pop().text if heading else "")
    for line in heading:
        if not draft.block.in_table:  # Above the names of its columns is the table's title.
            draft.not_understood(line)
    draft.read_classes(draft.fields["name"])
