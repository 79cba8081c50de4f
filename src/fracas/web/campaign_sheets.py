"""The creatures that a campaign can call on: the sheets in its folder, and the shipped examples."""

import re
from collections import Counter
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

PARTY, FOES = "party", "foes"

_SHEETS = "sheets"
_SUFFIXES = (".yaml", ".yml", ".json", ".txt", ".md", ".xml")
_OURS = "# Saved by the Fracas page, which writes over this file when the sheet is edited there."
_NOTE = re.compile("^# (Side|Kept as): (.+)", re.MULTILINE)
"""A sheet has no field for these, so they are in the comment at its head."""
_A_KEPT_PARTY = f"{_SHEETS}/{PARTY}-after-"
"""Where there is no note, the name of the file tells."""
_HEROES = ("brawler", "fighter", "lizardfolk-monk", "monk", "rogue", "knight", "wren", "ilvara", "net-fighter")
"""The examples that are players' characters."""


class Listed(NamedTuple):
    file: str
    """With `#2` for the second of several in it."""
    creatures: Sequence[Creature]
    side: str = FOES
    """Players see more of their own side, so nobody is put there on a guess."""
    label: str | None = None
    """For a side that was kept: which, and when."""

    @property
    def source(self) -> str:
        """The file, without the number of one of several in it."""
        return re.sub("#[0-9]+$", "", self.file)

    @property
    def title(self) -> str:
        alike = Counter(each.name for each in self.creatures)
        return names.listed([f"{name} ({count})" if count > 1 else name for name, count in alike.items()])


class CampaignSheets:
    def __init__(self, folder: Folder, house_rules: HouseRules) -> None:
        self._folder, self._house_rules = folder, house_rules

    def read(self, text: str) -> Sequence[Creature]:
        return _creatures(text, self._house_rules.packs())

    def find(self, file: str) -> Listed:
        # An example's name too, since `load` would prefer a link of that name.
        self._folder.inside(file)
        name = file.rpartition("#")[0]
        if self._folder.holds(file):
            return self._whole(file)
        if self._folder.holds(name) and (numbered := {each.file: each for each in self._each_in(name)}).get(file):
            return numbered[file]
        if file in fracas.examples():
            return Listed(
                file, [fracas.load(file, packs=self._house_rules.packs())], PARTY if file in _HEROES else FOES
            )
        raise InputError(Fault("is no file in the campaign folder, and no example", file))

    def listing(self, rules: str) -> tuple[list[Listed], list[Fault]]:
        """And why each other file that looks like a sheet cannot be read."""
        found, faults = list[Listed](), list[Fault]()
        for file in (name for name in self._folder.files(_SHEETS) if name.lower().endswith(_SUFFIXES)):
            try:
                if not is_pack(self._folder.read(file)):
                    found += [self.find(file), *self._each_in(file)]
            except InputError as error:
                if not file.endswith(".md"):
                    faults.append(error.faults[0])
        return [each for each in found if all(creature.rules == rules for creature in each.creatures)], faults

    def keep(
        self, creatures: Sequence[Creature], title: str, *, side: str, label: str = "", replacing: str = ""
    ) -> str:
        """Gives its file. One that a person wrote is never written over, and the same is never kept twice."""
        notes = [f"# {name}: {' '.join(text.split())}" for name, text in (("Side", side), ("Kept as", label)) if text]
        text = "\n".join([_OURS, *notes, *as_yaml(list(creatures))])
        file = (
            replacing if self.is_ours(replacing) else self._folder.unused(title, ".yaml", _SHEETS, unless_it_has=text)
        )
        self._folder.write(file, text)
        return file

    def is_ours(self, file: str) -> bool:
        return self._folder.holds(file) and self._folder.read(file).startswith(_OURS)

    def _whole(self, file: str) -> Listed:
        notes = dict(_NOTE.findall(self._folder.read(file).partition("\nrules:")[0]))
        side = notes.get("Side", PARTY if file.startswith(_A_KEPT_PARTY) else FOES)
        return Listed(file, self._in(file), side.strip(), notes.get("Kept as"))

    def _in(self, file: str) -> Sequence[Creature]:
        text, packs = self._folder.read(file), self._house_rules.packs()
        try:
            return _creatures(text, packs)
        except InputError as error:
            raise InputError(*(Fault(each.message, file, each.line, each.field) for each in error.faults)) from None

    def _each_in(self, file: str) -> Iterator[Listed]:
        whole = self._whole(file)
        if len(whole.creatures) > 1:
            for number, each in enumerate(whole.creatures, start=1):
                yield whole._replace(file=f"{file}#{number}", creatures=[each])


@lru_cache(maxsize=256)
def _creatures(text: str, packs: Packs) -> Sequence[Creature]:
    return fracas.loads_all(text, packs=packs)
