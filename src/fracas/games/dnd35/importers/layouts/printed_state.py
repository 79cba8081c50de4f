"""What an adventure's block says of the state that a creature is met in: its armor, wounds, rage and spells."""

import re
from collections.abc import Iterable

from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.importers.block_draft import BlockDraft
from fracas.games.dnd35.sheet.item_name import read_item_name
from fracas.games.dnd35.traits.book import times_a_day
from fracas.games.dnd35.traits.classes.barbarian import rages_by_level
from fracas.reading.stat_blocks.rows import Fields

_BEFORE_AN_ITEM = re.compile(r"^(?:combat gear (?:plus|and) )?(?:(?:1|an?) )?")
_WOUNDED = re.compile(r"(?i)\b(?:currently|now)(?: at)? ([0-9]{1,4})\b")
_A_SPELL_THAT_HIDES = {"20": "blur", "50": "displacement"}


def put_on_its_armor(draft: BlockDraft, possessions: Iterable[str]) -> None:
    """A shield is taken to be in use only if the AC counts one, or has no parts and leaves room for it."""
    carried: dict[str, tuple[str, int]] = {}
    for item in possessions:
        written = read_item_name(name := _BEFORE_AN_ITEM.sub("", item.lower()), catalogue.armor)
        if worn := catalogue.armor(written.base):
            carried.setdefault("shield" if worn.weight == "shield" else "armor", (name, worn.bonus + written.plus))
    ac = draft.fields.get("ac", {})
    has_no_parts = "touch" in ac and ac.keys() <= {"total", "touch", "flat_footed"}
    has_room = has_no_parts and ac["total"] - ac["touch"] == sum(bonus for _, bonus in carried.values())
    for slot, (name, _) in carried.items():
        if slot == "armor" or ac.get("shield") or has_room:
            draft.fields.setdefault(slot, name)


def note_its_wounds(draft: BlockDraft, hit_points: str) -> None:
    """From `hp 51 (currently 38)`."""
    if (now := _WOUNDED.search(hit_points)) and (lost := int(draft.fields.get("hp", 0)) - int(now[1])) > 0:
        draft.fields["damage_taken"] = lost


def note_its_rage(draft: BlockDraft, armor_class: str, tactics: str) -> None:
    """A rage that is in the printed figures must not be added to them again."""
    fields = draft.fields
    in_a_rage = re.search(r"(?i)\braging\)", fields["name"]) or re.search(r"(?i)-2 rag(?:e|ing)\b", armor_class)
    if not (in_a_rage or re.search(r"(?i)\bnot raging\b|\bwithout (?:\w+ )?rage\b", tactics)):
        return
    specials = (*fields.get("special_attacks", ()), *fields.get("special_qualities", ()))
    printed = (times_a_day(each) for each in specials if re.search(r"(?i)\brage\b", each))
    if rages := next(filter(None, printed), rages_by_level(fields["classes"].get("barbarian", 0))):
        fields["uses_spent"] = {"rage": rages}
        draft.assume("{} is printed in a rage. Its rages are marked as spent, so that none is added to those figures.")


def miss_chance(text: str) -> Fields:
    """From `20% (blur)`. One with another cause is reported, for it may hold against only some attacks."""
    if (spell := _A_SPELL_THAT_HIDES.get(text.partition("%")[0])) and re.search(r"(?i)\b(?:blur|displacement)", text):
        return {"conditions": [spell]}
    if "incorporeal" in text.lower():
        return {}
    raise ValueError("if it holds against every attack, give it the condition blur for 20%, or displacement for 50%")
