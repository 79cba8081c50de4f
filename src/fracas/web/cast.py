"""The creatures that a campaign can call on: the sheets in its folder, and the shipped examples."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import fracas
from fracas import Creature, Fault, InputError, Packs
from fracas.api.loading import is_pack
from fracas.display.sheets import as_yaml
from fracas.reading import names
from fracas.web.folder import Folder
from fracas.web.house_rules import HouseRules

_SHEETS = "sheets"
_SUFFIXES = (".yaml", ".yml", ".json", ".txt", ".md", ".xml")
_OURS = "# Saved by the Fracas page, which writes over this file when the sheet is edited there."


class Listed(NamedTuple):
    file: str
    """With `#2` for the second of several in it."""
    creatures: Sequence[Creature]

    @property
    def title(self) -> str:
        return names.listed([each.name for each in self.creatures])


class Cast:
    def __init__(self, folder: Folder, house_rules: HouseRules) -> None:
        self._folder, self._house_rules = folder, house_rules

    def read(self, text: str) -> Sequence[Creature]:
        return _creatures(text, self._house_rules.packs())

    def find(self, file: str) -> Listed:
        # An example's name too, since `load` would prefer a link of that name.
        self._folder.inside(file)
        name = file.rpartition("#")[0]
        if self._folder.holds(file):
            return Listed(file, self._in(file))
        if self._folder.holds(name) and (numbered := {each.file: each for each in self._each_in(name)}).get(file):
            return numbered[file]
        if file in fracas.examples():
            return Listed(file, [fracas.load(file, packs=self._house_rules.packs())])
        raise InputError(Fault("is no file in the campaign folder, and no example", file))

    def listing(self, rules: str) -> tuple[list[Listed], list[Fault]]:
        """And why each other file that looks like a sheet cannot be read."""
        found, faults = list[Listed](), list[Fault]()
        for file in (name for name in self._folder.files(_SHEETS) if name.lower().endswith(_SUFFIXES)):
            try:
                if not is_pack(self._folder.read(file)):
                    found += [self.find(file), *self._each_in(file)]
            except InputError as error:
                faults += error.faults[: not file.endswith(".md")]
        return [each for each in found if all(creature.rules == rules for creature in each.creatures)], faults

    def keep(self, creatures: Sequence[Creature], title: str, replacing: str = "") -> str:
        """Gives its file. One that a person wrote is never written over."""
        ours = self._folder.holds(replacing) and self._folder.read(replacing).startswith(_OURS)
        file = replacing if ours else self._folder.unused(title, ".yaml", _SHEETS)
        self._folder.write(file, "\n".join([_OURS, *as_yaml(list(creatures))]))
        return file

    def _in(self, file: str) -> Sequence[Creature]:
        text, packs = self._folder.read(file), self._house_rules.packs()
        try:
            return _creatures(text, packs)
        except InputError as error:
            raise InputError(*(Fault(each.message, file, each.line, each.field) for each in error.faults)) from None

    def _each_in(self, file: str) -> Iterator[Listed]:
        if len(creatures := self._in(file)) > 1:
            yield from (Listed(f"{file}#{number}", [each]) for number, each in enumerate(creatures, start=1))


@lru_cache(maxsize=256)
def _creatures(text: str, packs: Packs) -> Sequence[Creature]:
    return fracas.loads_all(text, packs=packs)
