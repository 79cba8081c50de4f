"""A campaign's packs and rulings. They are kept in the files that the command reads too."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import yaml

import fracas
from fracas import Fault, InputError, Packs
from fracas.api.loading import is_pack
from fracas.api.packs import CAMPAIGN, listed_in, packs_from
from fracas.web.folder import Folder

PACKS = "packs"


class HouseRules:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def packs(self) -> Packs:
        return _compiled(tuple((name, self._folder.read(name)) for name in self.in_force()))

    def in_force(self) -> list[str]:
        return (listed_in(self._folder.read(CAMPAIGN), CAMPAIGN) or []) if self._folder.holds(CAMPAIGN) else []

    def on_offer(self) -> list[str]:
        """Those in force first, since a later pack builds on the ones before it."""
        found = [name for name in self._folder.files(PACKS) if name.endswith((".yaml", ".yml", ".json"))]
        others = (name for name in found if name != CAMPAIGN and self._is_a_pack(name))
        return [name for name in dict.fromkeys([*self.in_force(), *others]) if name not in _RULINGS.values()]

    def texts_on_offer(self) -> dict[str, str]:
        return {name: self._folder.read(name) for name in self.on_offer() if self._folder.holds(name)}

    def add(self, title: str, text: str, *, in_force: bool) -> str:
        """Gives its file. It must be valid beside the packs that are in force."""
        name = self._folder.unused(title.rpartition(".")[0] or title, ".yaml", PACKS, unless_it_has=text)
        others = [each for each in self.in_force() if each != name]
        packs_from([*((each, self._folder.read(each)) for each in others), (title, text)])
        self._folder.write(name, text)
        if in_force and name not in self.in_force():
            self.put_in_force([*others, name])
        return name

    def switch(self, rules: str, packs: Sequence[str], rulings: Mapping[str, str]) -> None:
        """Nothing is written unless all of it is valid. The rulings become a pack of their own, which comes last."""
        if unknown := set(packs).difference(self.on_offer()):
            raise InputError(*(Fault("is not a pack in the campaign folder", name) for name in sorted(unknown)))
        other_games = [name for name in self.in_force() if name in _RULINGS.values() and name != _RULINGS[rules]]
        texts = {name: self._folder.read(name) for name in (*packs, *other_games)}
        if rulings:
            texts[_RULINGS[rules]] = as_a_pack(rules, rulings)
        packs_from(list(texts.items()))
        if rulings:
            self._folder.write(_RULINGS[rules], texts[_RULINGS[rules]])
        self.put_in_force(list(texts))

    def rulings(self, rules: str) -> Mapping[str, str]:
        """Those that were switched here, and not by another pack."""
        name = _RULINGS[rules]
        own = _compiled(((name, self._folder.read(name)),)) if name in self.in_force() else None
        return fracas.game(rules, packs=own).ruled

    def put_in_force(self, packs: Sequence[str]) -> None:
        """These and no others. The caller has checked them."""
        in_order = sorted(packs, key=lambda name: name in _RULINGS.values())
        if in_order != self.in_force():
            self._folder.write(CAMPAIGN, yaml.safe_dump({"packs": in_order}, allow_unicode=True).rstrip())

    def _is_a_pack(self, name: str) -> bool:
        try:
            return is_pack(self._folder.read(name))
        except InputError:
            return False


_RULINGS = {rules: f"{PACKS}/rulings-{rules}.yaml" for rules in fracas.GAMES}


def as_a_pack(rules: str, rulings: Mapping[str, str]) -> str:
    pack = {"pack": "Campaign rulings", "rules": rules, "rulings": dict(rulings)}
    return yaml.safe_dump(pack, sort_keys=False).rstrip()


def is_for_rulings(file: str) -> bool:
    """It is the pack that the page keeps a campaign's rulings in. A command names it by a longer path."""
    return file.replace("\\", "/").endswith(tuple(_RULINGS.values()))


@lru_cache(maxsize=8)
def _compiled(texts: tuple[tuple[str, str], ...]) -> Packs:
    return packs_from(texts)
