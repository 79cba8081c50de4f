"""A fight's own packs and rulings. It holds a copy of each pack, so they may not be the campaign's any more."""

from collections.abc import Collection, Mapping

import fracas
from fracas import Fight
from fracas.api.packs import packs_from, texts_of
from fracas.web.house_rules import HouseRules, is_for_rulings

_OWN = "fight:"
"""Before the name of a pack that the campaign folder does not have, or not with that text."""


class FightRules:
    def __init__(self, fight: Fight, house_rules: HouseRules) -> None:
        self._fight, self._offered = fight, house_rules.texts_on_offer()
        named = {text.strip(): name for name, text in self._offered.items()}
        self._held = {
            named.get(text.strip(), _OWN + name): (name, text)
            for name, text in texts_of(fight.packs)
            if not is_for_rulings(name)
        }

    def in_force(self) -> list[str]:
        return list(self._held)

    def on_offer(self) -> list[str]:
        return list(dict.fromkeys([*self._held, *self._offered]))

    def rulings(self, rules: str) -> Mapping[str, str]:
        """Those that it took from the campaign when it began, under those that it was given."""
        taken = packs_from([each for each in texts_of(self._fight.packs) if is_for_rulings(each[0])])
        return {**fracas.game(rules, packs=taken).ruled, **self._fight.rulings}

    def switch(self, rules: str, packs: Collection[str], rulings: Mapping[str, str]) -> None:
        if set(packs) == set(self._held) and rulings == self.rulings(rules):
            return
        texts = {name: (name, text) for name, text in self._offered.items()} | self._held
        chosen = packs_from([texts[name] for name in self.on_offer() if name in packs])
        self._fight.set_rules(rulings={**dict.fromkeys(self._fight.rulings), **rulings}, packs=chosen)


def is_the_fights_own(pack: str) -> bool:
    return pack.startswith(_OWN)
