"""A Foundry actor's armor and shield."""

import re

from fracas.games.uesrpg.armor import COVERAGES, LOCATIONS, SHIELD_KINDS
from fracas.games.uesrpg.damage_types import read_ratings, written
from fracas.games.uesrpg.importers.creature_draft import CreatureDraft
from fracas.games.uesrpg.importers.foundry_items import is_equipped, items_of, kind_of
from fracas.games.uesrpg.importers.gear_text import coverage, is_magic, stated, weight, worn_on
from fracas.reading import names
from fracas.reading.formats.node import Node
from fracas.reading.stat_blocks.rows import Fields

_SLOTS = dict(zip(("body", "head", "r_arm", "l_arm", "r_leg", "l_leg"), LOCATIONS, strict=True))
_A_SHIELD = re.compile(r"\b(shield|buckler|targe)\b", re.IGNORECASE)


def read_shield(draft: CreatureDraft, actor: Node, npc: bool) -> None:
    """NPCs are shipped with their shields unequipped, so theirs count all the same."""
    shields = sorted(filter(_is_shield, items_of(actor, "armor", "shield")), key=is_equipped, reverse=True)
    row = actor.system["shield"]
    if shields and (npc or is_equipped(shields[0])):
        item = shields.pop(0)
        rating = item.system["blockRating"].number() or item.system["armor"].number()
        name, kind = item["name"].text, item.system["shieldType"].text
        if kind in SHIELD_KINDS and kind not in name.lower().split():
            name = f"{name} {kind}"  # A sheet tells the kind by the name.
        shield = stated(name=name, block_rating=rating, weight=_weight(item.system), **_against_magic(item.system))
        draft.take_shield(shield, item.line, None if is_equipped(item) else "though it is not equipped")
    elif not shields and (rating := row["br"].number()):
        shield = stated(
            name=row["name"].text or "Shield",
            block_rating=rating,
            weight=_weight(row),
            **_against_magic(row, "magic_br"),
        )
        draft.take_shield(shield, row.line, None)
    if shields:
        draft.assume(f"is taken to be without its {names.listed([item['name'].text for item in shields], 'or')}")


def read_armor(draft: CreatureDraft, actor: Node, npc: bool) -> None:
    worn = _from_items(draft, actor)
    if npc or not worn:
        worn |= _from_table(draft, actor.system, worn)
    if unsaid := [location for location, piece in worn.items() if piece["rating"] and "coverage" not in piece]:
        draft.assume(f"has no coverage for the armor on its {names.listed(unsaid)}, so it is taken as partial")
        worn |= {location: worn[location] | {"coverage": "partial"} for location in unsaid}
    line = actor.system["armor"].line
    if all(location in worn and worn[location] == worn["body"] for location in LOCATIONS):
        draft.put("armor", worn["body"], line)
    else:
        for location, piece in worn.items():
            draft.put("armor_on", {location: piece}, line)


def _from_items(draft: CreatureDraft, actor: Node) -> dict[str, Fields]:
    worn: dict[str, Fields] = {}
    pieces = [item for item in items_of(actor, "armor") if not _is_shield(item)]
    if packed := [item["name"].text for item in pieces if not is_equipped(item)]:
        draft.assume(f"has not equipped its {names.listed(packed)}, so no armor is taken from that")
    # A boot that could go on either leg waits for those that are sure of their place.
    for item in sorted(filter(is_equipped, pieces), key=lambda item: not _stated_places(item)):
        name, stored = item["name"].text, item.system
        covers = coverage(name) or names.find(stored["armorClass"].text, COVERAGES)
        rating = stored["armor"].number() or stored["armorValues"][covers or "partial"]["armor"].number() or 0
        places = [place for place in _stated_places(item) or _named_places(draft, item, worn) if place not in worn]
        if not places:
            draft.assume(f"is taken to be without its {name}, for another piece is worn there")
        worn |= dict.fromkeys(
            places, stated(rating=rating, coverage=covers, weight=_weight(stored), **_against_magic(stored))
        )
    return worn


def _stated_places(item: Node) -> list[str]:
    ticked = [names.find(each.key, LOCATIONS) for each in item.system["hitLocations"].children if each.is_set]
    slot = _SLOTS.get(item.system["category"].text)
    # A new item has every location ticked, so that says less than its category or its name does.
    if len(ticked) == len(LOCATIONS) and (slot or worn_on(item["name"].text)):
        ticked = []
    return [place for place in ticked or [slot] if place]


def _named_places(draft: CreatureDraft, item: Node, worn: dict[str, Fields]) -> list[str]:
    name = item["name"].text
    places = [place for place in worn_on(name) if place not in worn]
    if not worn_on(name):
        if not name.lower().endswith(("armor", "armour")):
            draft.assume(f"has no location for its {name}, so it is taken to cover the body")
        return ["body"]
    a_pair = name.endswith("s") or (item.system["quantity"].number() or 1) > 1
    return places if a_pair else places[:1]


def _from_table(draft: CreatureDraft, system: Node, worn: dict[str, Fields]) -> dict[str, Fields]:
    """An NPC's own ratings. They win over its items, which give the coverage and the weight."""
    table = {}
    for slot, location in _SLOTS.items():
        row = system["armor"][slot]
        if rating := row["ar"].number():
            said = f"{row['name'].text} {row['class'].text}"
            piece = stated(coverage=coverage(said), weight=weight(f"{said} {system['armor_class'].text}"))
            table[location] = piece | worn.get(location, {}) | {"rating": rating} | stated(**_against_magic(row))
    if differ := [place for place in table if place in worn and worn[place]["rating"] != table[place]["rating"]]:
        draft.assume(f"has two armor ratings for its {names.listed(differ)}; the actor's is used, not the item's")
    return table


def _is_shield(item: Node) -> bool:
    marked = item.system["isShield"].is_set or "shield" in (kind_of(item), item.system["category"].text)
    return marked or _A_SHIELD.search(item["name"].text) is not None


def _against_magic(stored: Node, field: str = "magic_ar") -> Fields:
    try:
        ratings = read_ratings(stored[field].text)
    except ValueError as error:
        stored[field].report(str(error))
        ratings = ()
    return {"magic_rating": written(ratings) if ratings else None, "magic": is_magic(stored["qualities"].text)}


def _weight(stored: Node) -> str | None:
    return weight(" ".join(stored[field].text for field in ("weightClass", "class", "qualities")))
