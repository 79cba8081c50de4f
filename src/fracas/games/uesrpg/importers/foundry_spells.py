"""The spells of a Foundry actor. One that has damage is kept as an effect, ready to be cast."""

import re

from fracas.games.uesrpg.damage_types import DAMAGE_TYPES, MAGIC, PHYSICAL
from fracas.games.uesrpg.importers.creature_draft import CreatureDraft
from fracas.games.uesrpg.importers.foundry_items import items_of
from fracas.games.uesrpg.traits.prose import DICE
from fracas.reading.formats.node import Node

_KIND = "|".join(each for each in DAMAGE_TYPES if each != PHYSICAL)
_AREA = re.compile(r"\(([0-9]{1,2}) ?m, ?(sphere|cone)\)")


def read_spells(draft: CreatureDraft, actor: Node) -> None:
    spells = {item["name"].text: item for item in items_of(actor, "spell") if item["name"].text}
    draft.add_spells(list(filter(None, [*spells, actor.system["spells"].text])), actor["items"].line)
    for name, item in spells.items():
        damage, school = item.system["damage"].text, item.system["school"].text
        # Another school's dice may be healing, or a ward.
        if school.lower() == "destruction" and re.fullmatch(DICE, damage):
            effect = {"name": name, "damage": damage, "damage_type": _kind(draft, item), **_area(item)}
            draft.put("effects", [effect], item["name"].line)


def _kind(draft: CreatureDraft, spell: Node) -> str:
    tagged = re.search(rf"\[({_KIND})\]", f"{spell['name'].text} {spell.system['attributes'].text}".lower())
    if found := tagged or re.search(rf"\b({_KIND}) damage", spell.system["description"].text.lower()):
        return found[1]
    draft.assume(f"has no one type of damage for {spell['name'].text}, so it is magic until you pick another")
    return MAGIC


def _area(spell: Node) -> dict[str, str]:
    found = _AREA.search(spell.system["attributes"].text.lower())
    return {"area": f"{found[1]} m {found[2]}"} if found else {}
