"""A D35E actor's Armor Class and damage reduction."""

import re
from collections import defaultdict

from fracas.games.dnd35.importers.foundry_formula import amount_of
from fracas.games.dnd35.importers.foundry_gear import listed_items, properties_on
from fracas.games.dnd35.importers.foundry_items import changes_by, enhancement_of, in_effect
from fracas.games.dnd35.sheet.item_name import armor_properties, properties_in
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.node import Node
from fracas.reading.text.files import split_outside_brackets

_TOTALS = {"total": "normal", "touch": "touch", "flat_footed": "flatFooted"}


def read_armor_class(draft: ExportDraft, actor: Node) -> None:
    """The totals are used. The parts are read so that the totals can be checked against them."""
    stored = actor.system["attributes"]["ac"]
    for field, key in _TOTALS.items():
        if total := stored[key]["total"].number():
            draft.put("ac", {field: total}, stored[key])
    for item in in_effect(actor):
        slot, armor = item.system["equipmentType"].text, item.system["armor"]
        if slot in ("armor", "shield") and (bonus := armor["value"].number()):
            worn = {
                "name": item["name"].text.lower(),
                "bonus": bonus,
                "plus": enhancement_of(item, armor["enh"]),
                "properties": [*_material_of(item), *properties_on(item, armor_properties())],
            }
            if slot in draft.fields:
                draft.assume(f"is taken to use its {draft.fields[slot]['name']}, and not its {worn['name']}")
            else:
                draft.put(slot, {field: value for field, value in worn.items() if value}, item)
    draft.put("ac", _other_parts(actor), stored)


def _material_of(item: Node) -> list[str]:
    material = item.system["material"]
    named = properties_in(f"{material['name'].text} {material.system['name'].text}")
    return [word for word in dict.fromkeys(named) if word in armor_properties()]


def _other_parts(actor: Node) -> dict[str, int]:
    """Less what comes from those items that the sheet lists."""
    attributes = actor.system["attributes"]
    listed = listed_items(actor)
    others = [item for item in in_effect(actor) if item not in listed]
    summed = (attributes["naturalAC"].number() or 0) + _natural(in_effect(actor), actor)
    parts = {"natural": (attributes["naturalACTotal"].number() or summed) - _natural(listed, actor)}
    for bonus, kind in (change for item in others for change in changes_by(item, actor, "ac", "aac", "sac")):
        part = kind if kind in ("deflection", "dodge") else "other"
        parts[part] = max(parts.get(part, 0), bonus) if part == "deflection" else parts.get(part, 0) + bonus
    return parts


def _natural(items: list[Node], actor: Node) -> int:
    return sum(bonus for item in items for bonus, _ in changes_by(item, actor, "nac"))


def read_damage_reduction(draft: ExportDraft, actor: Node) -> None:
    """It may be typed in as text, set on the actor, or come from any item."""
    typed = actor.system["traits"]["dr"]
    for each in split_outside_brackets(typed.text, "[,;]"):
        draft.put("dr", [re.sub(r"^(dr|damage reduction):? ?", "", each.lower())], typed)
    for own in (actor.system["damageReduction"], actor.system["attributes"]["damageReduction"]):
        if amount := own["any"].number():
            draft.put("dr", [f"{amount}/-"], own)
        _put_reductions(draft, own, [(each["value"], each["uid"], each["or"]) for each in own["types"].children])
    for item in in_effect(actor):
        rows = item.system["damageReduction"]
        _put_reductions(draft, rows, [(row.at(0), row.at(1), row.at(2)) for row in rows.children])


def _put_reductions(draft: ExportDraft, source: Node, rows: list[tuple[Node, Node, Node]]) -> None:
    """A row is an amount, a weakness, and a mark for `or`. So 10/silver and good is two rows, neither marked."""
    weaknesses: dict[int, list[str]] = defaultdict(list)
    alternatives = set()
    for formula, weakness, marked in rows:
        try:
            amount = amount_of(formula.text, draft.record)
        except ValueError as error:
            formula.report(f"{error}; this damage reduction is left out")
            continue
        if amount and weakness.text in ("", "any"):
            draft.put("dr", [f"{amount}/-"], source)
        elif amount:
            weaknesses[amount].append(re.sub(r"^cold.?iron$", "cold iron", weakness.text.removeprefix("damage-")))
            alternatives |= {amount} if marked.is_set else set()
    for amount, listed in weaknesses.items():
        draft.put("dr", [f"{amount}/{(' or ' if amount in alternatives else ' and ').join(listed)}"], source)
