"""A sheet in the making from rows that have the SRD's labels, whichever layout they were printed in."""

import re

from fracas.engine.game.sheet_draft import SheetDraft
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.importers.stat_lines import READERS
from fracas.reading.stat_blocks.rows import Block, Line

_HIGHEST_BASE_ATTACK = 100
_CLASS = "|".join(catalogue.CLASSES)
_LEVELS = re.compile(rf"\b({_CLASS}|{'|'.join(catalogue.CLASSES_IN_SHORT)}) ?([1-9][0-9]?)\b")
_NTH_LEVEL = re.compile(rf"([1-9][0-9]?)(?:st|nd|rd|th)[- ]level [a-z -]*?\b({_CLASS})\b(/)?")


def levels_in(text: str) -> dict[str, int]:
    """From `Human Monk 8/Rogue 2`, or `Mnk8/Rog2`."""
    return {catalogue.CLASSES_IN_SHORT.get(name, name): int(level) for name, level in _LEVELS.findall(text.lower())}


class BlockDraft(SheetDraft):
    def __init__(self, block: Block, file: str) -> None:
        super().__init__("dnd35", block, file)

    @classmethod
    def starting_at(cls, number: int, file: str, *, in_table: bool = False) -> "BlockDraft":
        """For a layout that adds the rows afterwards. A block is placed by its first row, so it gets an empty one."""
        return cls(Block(rows={"": Line(number, "")}, in_table=in_table), file)

    def assume(self, sentence: str) -> None:
        """`{}` stands for its name."""
        self.assumptions.append(sentence.replace("{}", self.fields["name"]))

    def read_rows(self) -> None:
        """Its name and classes come first."""
        for label, row in self.block.rows.items():
            feats = self.fields.get("feats", []) if label == "Epic Feats" else []
            if label in READERS:
                self.read(label, row, READERS[label])
            else:
                self.keep_as_detail(label, row.text)
            if feats and self.fields["feats"] is not feats:
                self.fields["feats"] = feats + self.fields["feats"]
        if "bab" not in self.fields:
            self._derive_base_attack()

    def read_classes(self, title: str) -> None:
        levels = levels_in(title)
        if not levels and (nth := _NTH_LEVEL.search(title.lower())):
            levels = {nth[2]: int(nth[1])}
            if nth[3]:
                self.assumptions.append(f"All {nth[1]} levels of {title} are taken to be {nth[2]} levels.")
        self.fields["classes"] = levels

    def _derive_base_attack(self) -> None:
        kind, levels = self.fields.get("type", "").lower(), self.fields.get("classes", {})
        counts = re.findall(r"(?<![/0-9])([0-9]{1,3})d[0-9]", self.fields.get("hit_dice") or "")
        if not kind or not counts or (len(counts) > 1 and not levels):
            return
        racial = max(sum(map(int, counts)) - sum(levels.values()), 0)
        bab = int(catalogue.TYPES[kind].bab * racial)
        bab += sum(int(catalogue.CLASSES[name].bab * level) for name, level in levels.items())
        self.fields["bab"] = bab = min(bab, _HIGHEST_BASE_ATTACK)
        source = "classes" if levels and not racial else "Hit Dice"
        self.assume(f"{{}}'s block gives no base attack bonus; {bab:+d} is worked out from its {source}.")
