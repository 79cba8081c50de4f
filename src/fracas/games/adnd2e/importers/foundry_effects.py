"""The active effects of an ARS actor. Foundry applies them as it runs, so no stored figure includes them."""

import re
from collections.abc import Callable
from operator import add
from typing import NamedTuple

from fracas.reading.formats.node import Node

AC_BONUS, BASE_AC = "system.mods.ac.value", "system.mods.ac.base"

_APPLIED = re.compile(rf"{AC_BONUS}|{BASE_AC}|system\.abilities\.((str|dex|con|int|wis|cha)\.value|str\.percent)")
_NOT_FOR_COMBAT = re.compile(r"special\.(light|vision|aura)|system\.attributes\.movement|system\.abilities\.com|ATL\.")
_MODES: dict[str, Callable[[int, int], int]] = {"2": add, "3": min, "4": max, "5": lambda _, value: value}
_PART_OF_ITS_OWNER = ("race", "class", "background", "ability", "proficiency", "skill")


class Change(NamedTuple):
    effect: str
    key: str
    mode: str
    value: int

    def applied_to(self, figure: int) -> int:
        return _MODES[self.mode](figure, self.value)


def is_equipped(item: Node) -> bool:
    return item.system["location"]["state"].text == "equipped"


def lasting_changes(actor: Node) -> list[Change]:
    """What its race, class and gear do to its scores and its AC. Any other effect that bears on a fight is reported.

    An effect on the actor itself is a spell's, or an ally's aura, and belongs to the moment of the export.
    """
    owners = [item for item in actor["items"].children if is_equipped(item) or item["type"].text in _PART_OF_ITS_OWNER]
    effects = [(each, True) for item in owners for each in item["effects"].children if each["transfer"].text != "false"]
    changes, left = [], {}
    for effect, lasting in [*effects, *((each, False) for each in actor["effects"].children)]:
        name = effect["name"].text or effect["label"].text
        for stored in [] if effect["disabled"].is_set else effect["changes"].children:
            key, mode, value = (stored[part].text for part in ("key", "mode", "value"))
            if lasting and _APPLIED.fullmatch(key) and mode in _MODES and re.fullmatch("[+-]?[0-9]{1,3}", value):
                changes.append(Change(name, key, mode, int(value)))
            elif not _NOT_FOR_COMBAT.match(key):
                left[name] = effect
    for name, effect in left.items():
        effect.report(f"the active effect {name} is not applied")
    return changes
