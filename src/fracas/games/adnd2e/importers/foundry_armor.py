"""What an ARS actor wears. Its stored AC does not count any of it."""

import re

from fracas.games.adnd2e import catalogue
from fracas.games.adnd2e.importers.foundry_effects import AC_BONUS, BASE_AC, Change, is_equipped
from fracas.games.adnd2e.importers.tabletop_weapons import bare_name
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.foundry import items_of
from fracas.reading.formats.node import Node
from fracas.reading.stat_blocks.rows import Fields

_HELMET = re.compile(r"\b(helm|helmet|basinet|bascinet)\b", re.IGNORECASE)


def read_armor(draft: ExportDraft, actor: Node, changes: list[Change]) -> None:
    worn = list(filter(is_equipped, items_of(actor, "armor", "item")))
    draft.put("helmet", any(_HELMET.search(item["name"].text) for item in worn), actor["items"])
    suits = [(_suit(item), item) for item in worn if _type(item) in ("armor", "warding") and _base(item) is not None]
    suits += [({"name": each.effect.lower(), "ac": each.value}, actor) for each in changes if each.key == BASE_AC]
    suits.sort(key=lambda suit: suit[0]["ac"] - suit[0].get("plus", 0))
    _wear_the_best(draft, "armor", suits)
    shields = sorted((item for item in worn if _type(item) == "shield"), key=_plus, reverse=True)
    _wear_the_best(draft, "shield", [(_shield(item), item) for item in shields])
    bonuses = [each.value for each in changes if each.key == AC_BONUS]
    draft.put("protection", sum(bonuses) + _protection(draft, worn), actor["items"])


def _type(item: Node) -> str:
    return item.system["protection"]["type"].text


def _base(item: Node) -> int | None:
    """A helmet is stored as armor too, with no AC."""
    ac = item.system["protection"]["ac"].number()
    return None if not ac and _HELMET.search(item["name"].text) else ac


def _plus(item: Node) -> int:
    return item.system["protection"]["modifier"].number() or 0


def _suit(item: Node) -> Fields:
    titles = [bare_name(each.text).replace("armour", "armor") for each in (item["name"], item.system["alias"])]
    name = next((known.name for known in map(catalogue.armor, titles) if known), titles[0] or "armor")
    return {"name": name, "ac": _base(item)} | ({"plus": _plus(item)} if _plus(item) else {})


def _shield(item: Node) -> Fields:
    """Any shield is worth 1 in 2e. What one has beyond that is counted with its plus."""
    name = bare_name(item["name"].text)
    plus = _plus(item) + max((_base(item) or 1) - 1, 0)
    return {"name": name if re.search("shield|buckler", name) else "shield"} | ({"plus": plus} if plus else {})


def _wear_the_best(draft: ExportDraft, field: str, choices: list[tuple[Fields, Node]]) -> None:
    best = next((entry for entry, item in choices if draft.put(field, entry, item)), None)
    if best and choices[1:]:
        draft.assume(f"has more than one {field} equipped; the best is used, its {best['name']}")


def _protection(draft: ExportDraft, worn: list[Node]) -> int:
    """A ring is no help beside magic armor, or a second ring. Nor is a cloak, or with a shield or more than leather."""
    armor = draft.fields.get("armor", {})
    enchanted = armor.get("plus", 0) > 0
    heavy = catalogue.armor(armor.get("name", "")) is not None and armor["name"] != "leather"
    barred = {"ring": enchanted, "cloak": enchanted or heavy or "shield" in draft.fields}
    total = 0
    for item in sorted(filter(_plus, worn), key=_plus, reverse=True):
        if barred.get(_type(item)):
            draft.assume(f"is taken to gain no AC from its {item['name'].text}, beside what else it wears")
        elif _type(item) != "shield" and not (_type(item) in ("armor", "warding") and _base(item) is not None):
            total += _plus(item)
            barred[_type(item)] = _type(item) in ("ring", "cloak")
    return total
