"""SRD stat blocks, as pasted."""

import re

from fracas.engine.game.game import Imported
from fracas.engine.game.sheet_draft import SheetDraft
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.importers.stat_lines import DETAILS, READERS, is_size_and_type
from fracas.games.dnd35.importers.write_ups.reader import finished_with_write_ups
from fracas.reading.stat_blocks.blocks import read_blocks
from fracas.reading.stat_blocks.layout import Layout
from fracas.reading.text.paste import pasted_lines

_LAYOUT = Layout(
    labels=(*READERS, *DETAILS),
    telltales=("Base Attack/Grapple", "Full Attack", "Space/Reach", "Abilities"),
    spellings={
        "AC": "Armor Class",
        "BAB/Grapple": "Base Attack/Grapple",
        "Armour Class": "Armor Class",
        "Organisation": "Organization",
        "Size and Type": "Size/Type",
    },
    is_subtitle=is_size_and_type,
)


def read_stat_blocks(text: str, file: str) -> list[Imported]:
    blocks = read_blocks(pasted_lines(text, file), _LAYOUT, file)
    drafts = [_Importer("dnd35", block, file) for block in blocks]
    for draft in drafts:
        draft.read_block()
    return finished_with_write_ups(drafts)


class _Importer(SheetDraft):
    def read_block(self) -> None:
        self._read_heading()
        for label, row in self.block.rows.items():
            if label in READERS:
                self.read(label, row, READERS[label])
            else:
                self.keep_as_detail(label, row.text)
        if "bab" not in self.fields:
            self._derive_base_attack()

    def _read_heading(self) -> None:
        heading = list(self.block.heading)
        if heading and is_size_and_type(heading[-1].text) and "Size/Type" not in self.block.rows:
            self.read("Size/Type", heading.pop(), READERS["Size/Type"])
        elif len(heading) == 2 and "Size/Type" not in self.block.rows:
            self.not_understood(heading.pop(), "expected a size and a type, like Large Giant")
        self.name(heading.pop().text if heading else "")
        for line in heading:
            self.not_understood(line)
        self._read_classes(self.fields["name"])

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

    def _derive_base_attack(self) -> None:
        kind = self.fields.get("type", "").lower()
        dice = re.match(r"([0-9]{1,2})d[0-9]+(?: ?[+-] ?[0-9]+)?$", self.fields.get("hit_dice", ""))
        if kind and dice:
            self.fields["bab"] = bab = int(catalogue.TYPES[kind].bab * int(dice[1]))
            self.assumptions.append(
                f"{self.fields['name']}'s block gives no base attack bonus; {bab:+d} is worked out from its Hit Dice."
            )
