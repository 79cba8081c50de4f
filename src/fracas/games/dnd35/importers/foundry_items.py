"""The items of a D35E actor, which are its classes, feats and attacks as well as its gear."""

import re
from contextlib import suppress

from fracas.games.dnd35.importers.foundry_formula import amount_of
from fracas.reading.formats.node import Node

ITEM_TYPES = (
    *("attack", "full-attack", "weapon", "equipment", "class", "race", "feat", "buff", "aura", "spell", "card"),
    *("consumable", "loot", "valuable", "enhancement", "material", "alignment", "damage-type"),
)
_SWITCHES = {"weapon": "equipped", "equipment": "equipped", "buff": "active", "aura": "active"}


def in_effect(actor: Node) -> list[Node]:
    return [item for item in actor["items"].children if _is_in_effect(item)]


def changes_to(actor: Node, *figures: str) -> list[tuple[int, str]]:
    return [change for item in in_effect(actor) for change in changes_by(item, actor, *figures)]


def changes_by(item: Node, actor: Node, *figures: str) -> list[tuple[int, str]]:
    """What an item adds to these figures, and each type of bonus.

    Only for the parts of a stored total: one that cannot be worked out is in that total all the same.
    """
    found = []
    for source in (item, *enhancements_on(item)):
        for change in source.system["changes"].children:
            if change.at(2).text in figures:
                with suppress(ValueError):
                    formula = change.at(0).text.replace("@enhancement", source.system["enh"].text or "0")
                    found.append((amount_of(formula, actor), change.at(3).text))
    return found


def enhancement_of(item: Node, own: Node) -> int:
    """The bonus is typed in, as `own`, or comes from an enhancement that was dropped on the item."""
    dropped = [each.system["enh"] for each in enhancements_on(item) if is_a_plus(each)]
    return max(bonus.number() or 0 for bonus in (own, *dropped))


def enhancements_on(item: Node) -> list[Node]:
    return item.system["enhancements"]["items"].children


def is_a_plus(enhancement: Node) -> bool:
    """Such as `+2 Weapon Enhancement`. Others, such as `Flaming`, may store what they cost as a bonus."""
    return re.search(r"\+[0-9]|enhancement", enhancement["name"].text, re.IGNORECASE) is not None


def _is_in_effect(item: Node) -> bool:
    kind = item["type"].text
    if kind in _SWITCHES:
        return item.system[_SWITCHES[kind]].is_set and not item.system["melded"].is_set
    return kind in ("class", "race", "feat")
