"""The items of a Foundry actor."""

import re

from fracas.reading import names
from fracas.reading.formats.node import Node

_ITEM_TYPES = (
    *("weapon", "ammunition", "armor", "shield", "talent", "trait", "power", "skill", "magicSkill", "combatStyle"),
    *("spell", "invocation", "scroll", "item", "equipment", "container"),
)


def kind_of(item: Node) -> str | None:
    return names.find(item["type"].text, _ITEM_TYPES)


def items_of(actor: Node, *types: str) -> list[Node]:
    return [item for item in actor["items"].children if kind_of(item) in types]


def is_equipped(item: Node) -> bool:
    """The system misspells the key for weapons."""
    return item.system["equipped"].is_set or item.system["equippped"].is_set


def words(identifier: str) -> str:
    """`blindOpponent` is `blind opponent`."""
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", identifier).lower()
