"""The labels of one game's stat blocks, and finding them in a line."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import field
from functools import cached_property

from fracas.reading import names
from fracas.reading.stat_blocks.rows import LONGEST_LINE
from fracas.records import record

_MARKED = re.compile(r"([^:\t(),]{1,40})[:\t] *\t?")


@record
class Layout:
    """How one game's books print a block."""

    labels: Sequence[str]
    """In the order of print."""
    telltales: Collection[str]
    """The labels of no other game. A block has one of them."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """The label for each other way to write one."""
    is_subtitle: Callable[[str], bool] = lambda _: False
    hanging: bool = False
    common_words: Collection[str] = ()
    """Labels that a value may start with too, and so count only before a colon or a tab."""

    @cached_property
    def _by_key(self) -> dict[str, str]:
        return {names.key(each): self.spellings.get(each, each) for each in (*self.labels, *self.spellings)}

    @cached_property
    def _bare_label(self) -> re.Pattern[str]:
        return re.compile(rf"(?:[-*] )?({self._any_label})(?: +|$)", re.IGNORECASE | re.ASCII)

    @cached_property
    def _inner_label(self) -> re.Pattern[str]:
        return re.compile(rf"(?<= )(?=[A-Z])(?i:({self._any_label})):", re.ASCII)

    @property
    def _any_label(self) -> str:
        written = (each for each in (*self.labels, *self.spellings) if each not in self.common_words)
        return "|".join(map(re.escape, sorted(written, key=len, reverse=True)))

    def label_of(self, line: str) -> tuple[str, str, bool] | None:
        """The label that a line starts with, the rest of the line, and whether a colon or a tab parts the two."""
        text = line.lstrip()
        if (match := _MARKED.match(text)) and (label := self._by_key.get(names.key(match[1]))):
            return label, text[match.end() :], True
        if match := self._bare_label.match(text):
            return self._by_key[names.key(match[1])], text[match.end() :], False
        return None

    def rows_in(self, line: str) -> Iterator[str]:
        """Several, where line breaks were lost. `12 Hit Dice: 9` below THAC0 is none, for it is out of order."""
        start, first = 0, self.label_of(line) if line.count(":") > 1 and len(line) < LONGEST_LINE else None
        if first:
            label = first[0]
            for match in self._inner_label.finditer(line, len(line) - len(first[1])):
                before, inner = line[start : match.start()], self._by_key[names.key(match[1])]
                if self.precedes(label, inner) and before.count("(") <= before.count(")"):
                    yield before.rstrip()
                    start, label = match.start(), inner
        yield line[start:]

    def precedes(self, label: str, other: str) -> bool:
        return self.labels.index(label) < self.labels.index(other)
