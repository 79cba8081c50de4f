"""A Foundry actor's weapons."""

import re

from fracas.dice import Dice
from fracas.games.uesrpg import gear, materials
from fracas.games.uesrpg.damage_types import ELEMENTS
from fracas.games.uesrpg.importers.creature_draft import Carried, CreatureDraft
from fracas.games.uesrpg.importers.foundry_items import is_equipped, items_of, words
from fracas.games.uesrpg.importers.gear_text import first_term, read_properties, split_damage
from fracas.reading import names
from fracas.reading.formats.node import Node
from fracas.reading.stat_blocks.rows import Fields

_NO_DAMAGE = ("", "0", "-")
_AS_UNARMED = "*"
_SHOOTS = re.compile(r"(?P<bolts>crossbow|arbalest|ballista)$|bow$", re.IGNORECASE)


def read_weapons(draft: CreatureDraft, actor: Node) -> None:
    bound = {slot["id"].text for slot in actor.system["equippedWeapons"].children} - {""}
    # A weapon with dice of its own is the likelier to be in hand.
    items = sorted(items_of(actor, "weapon"), key=lambda item: item.system["damage"].text == _AS_UNARMED)
    found = [(item, item.system, is_equipped(item) or item["_id"].text in bound) for item in items]
    # Older actors have a table of weapons, which may linger after the same ones were made into items.
    known = {"", *(names.key(item["name"].text) for item in items)}
    found += [(row, row, False) for row in actor.system["weapons"].children if names.key(row["name"].text) not in known]
    carried = []
    for owner, stored, equipped in found:
        try:
            carried.append(Carried(_weapon(draft, owner["name"].text, stored), owner.line, equipped))
        except ValueError as error:
            owner.report(f"{owner['name'].text} is left out: {error}")
    _load(draft, [each.weapon for each in carried], items_of(actor, "ammunition"))
    draft.arm(carried)


def _load(draft: CreatureDraft, weapons: list[Fields], ammunition: list[Node]) -> None:
    """Each bow shoots the arrows that are equipped, or else the first; and each crossbow its bolts."""
    for weapon in weapons:
        kind = _SHOOTS.search(weapon["name"])
        suited = [item for item in ammunition if kind and ("bolt" in item["name"].text.lower()) == bool(kind["bolts"])]
        if not suited:
            continue
        item = max(suited, key=is_equipped)
        listed = gear.read_qualities(weapon["qualities"])
        added = read_properties(item.system["qualities"].text).fields["qualities"]
        weapon["qualities"] += [each for each in added if listed.keys().isdisjoint(gear.read_qualities([each]))]
        _add_damage(weapon, item.system["damage"].number() or 0)
        draft.assume(f"is taken to shoot its {item['name'].text} from its {weapon['name']}")


def _add_damage(weapon: Fields, bonus: int) -> None:
    for grip in weapon.keys() & {"damage", "two_handed"}:
        weapon[grip] = str(Dice.parse(weapon[grip]) + Dice(flat=bonus))


def _weapon(draft: CreatureDraft, name: str, stored: Node) -> Fields:
    damage = _damage(draft, name, stored)
    properties = read_properties(", ".join(_wording(stored)))
    for choice in properties.choices:
        draft.assume(f"has '{choice}' for its {name}; the first is used")
    for text in properties.left:
        stored.report(f"'{text}' is not understood, and {name} is read without it")
    weapon = {"name": name} | properties.fields | damage
    element = next((each for each in gear.read_qualities(weapon["qualities"]) if each in ELEMENTS), None)
    if element and (part := first_term(stored["damage"].text) or first_term(stored["damage2"].text)):
        weapon["elemental"] = part
        draft.assume(f"is taken to deal {part} of its {name}'s damage as {element}, and the rest as physical")
    material = materials.material(stored["material"].text)
    if material and not (_SHOOTS.search(name) or name.lower().endswith("sling")):
        # Foundry adds the material as it runs, but some have typed it into the dice.
        if "+" not in damage["damage"] and damage["damage"] != "0":
            _add_damage(weapon, material.damage or 0)
        weapon["material"] = material.name
    return weapon


def _damage(draft: CreatureDraft, name: str, stored: Node) -> Fields:
    """`damage2` is for two hands, and `weapon2H` says that it is held so."""
    one, two = stored["damage"].text or stored["dmg"].text, stored["damage2"].text
    if one == _AS_UNARMED:
        draft.assume(f"has no dice for its {name}, so those of fists are used, {gear.FISTS.dice}")
        return {"damage": str(gear.FISTS.dice)}
    if two in _NO_DAMAGE:
        if not one:
            draft.assume(f"has no damage for its {name}, so it deals none")
        return _dice(one or "0") | ({"hands": 2} if stored["weapon2H"].is_set else {})
    if one not in _NO_DAMAGE and not stored["weapon2H"].is_set:
        return _dice(one) | {"two_handed": _dice(two)["damage"]}
    if one not in (*_NO_DAMAGE, two):
        draft.assume(f"is taken to hold its {name} in both hands, as it is stored")
    return _dice(two) | {"hands": 2}


def _dice(text: str) -> Fields:
    fields, rest = split_damage(text)
    if rest:
        raise ValueError(f"its damage '{text}' is not dice such as 1d8+1")
    return fields


def _wording(stored: Node) -> list[str]:
    """The weapon's properties as the book would print them, so that one reader serves for both."""
    hands, reach, nearest = (stored[field].text.removesuffix(".0") for field in ("hands", "reach", "reachMin"))
    wording = [*stored["qualities"].paragraphs, stored["range"].text]
    if hands not in ("", "0"):
        wording.append(f"{hands.upper().removesuffix('H')}H")
    if "/" in reach:
        wording.append(reach)
    elif reach not in ("", "0", "-"):
        wording.append(f"Reach {reach}" if nearest in ("", "0") else f"Reach {nearest}-{reach}")
    for quality in stored["qualitiesStructured"].children + stored["qualitiesTraits"].children:
        figure = quality["value"].number()
        wording.append(words(quality["key"].text or quality.text).title() + (f" ({figure})" if figure else ""))
    return wording
