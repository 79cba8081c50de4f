"""A D35E actor's feats, special attacks and special qualities, in the words of a stat block."""

import re
from collections.abc import Iterator

from fracas.games.dnd35.importers.foundry_items import changes_to, in_effect
from fracas.games.dnd35.traits.book import FEATS
from fracas.reading import names
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.foundry import items_of
from fracas.reading.formats.node import Node
from fracas.reading.text.files import split_outside_brackets

FOLLOW_UPS = ("constrict", "crush", "powerful charge", "rake", "rend", "swallow whole", "tail sweep", "trample")
"""Special attacks that have damage of their own, and no place in a routine."""

_SPECIAL_ATTACK = re.compile(
    rf"\b({'|'.join(FOLLOW_UPS)}|attach|breath weapon|disease|distraction|drain|engulf|ferocity|flurry of blows"
    r"|frightful presence|gaze|improved grab|paralysis|poison|pounce|psionics|rage|rock throwing|smite|snatch"
    r"|spell-like abilities|spells|summon|trip|web)\b"
)
_DEFENSE = re.compile(r"immun|resist|vulnerab")
_READ_ELSEWHERE = re.compile(r"sneak attack|damage reduction$")
_KIND_OF_ABILITY = re.compile(r" ?\((ex|su|sp)\)")
_DAMAGE_IN_PROSE = re.compile(r"\b([0-9]{1,2}d[0-9]{1,2}(?:[+-][0-9]{1,2})?) points of (?:\w+ )?damage")


def read_specials(draft: ExportDraft, actor: Node) -> None:
    for item in items_of(actor, "feat"):
        if _is_a_feat(item):
            draft.put("feats", [_feat(item)], item)
        elif not _READ_ELSEWHERE.match(name := special_name(item)):
            attacks = _SPECIAL_ATTACK.search(name) and not _DEFENSE.search(name)
            worded = f"{name} {_damage_in_prose(draft, item, name)}".strip() if name in FOLLOW_UPS else name
            add_special(draft, "special_attacks" if attacks else "special_qualities", worded, item)
    for quality in _qualities(actor):
        add_special(draft, "special_qualities", quality.lower(), actor.system["traits"])


def _is_a_feat(item: Node) -> bool:
    """A bonus feat is often stored as a trait or a class feature. A trample stored so is the special attack."""
    name = special_name(item).partition("(")[0].strip()
    has_a_feats_name = names.find(name, FEATS) is not None and not _SPECIAL_ATTACK.fullmatch(name)
    return item.system["featType"].text in ("", "feat") or has_a_feats_name


def special_name(item: Node) -> str:
    return _KIND_OF_ABILITY.sub("", item["name"].text.lower())


def add_special(draft: ExportDraft, field: str, worded: str, source: Node) -> None:
    """`regeneration 5` takes the place of a bare `regeneration`."""
    listed = draft.fields.get(field, [])
    if not any(re.match(rf"{re.escape(worded)} [0-9]", each) for each in listed):
        listed[:] = [each for each in listed if not re.match(rf"{re.escape(each)} [0-9]", worded)]
        draft.put(field, [worded], source)


def _feat(item: Node) -> str:
    """The weapon of a feat such as Weapon Focus is in a field of its own, and not always in its name."""
    name = item["name"].text
    for field in item.system["customAttributes"].children:
        if field["name"].text == "Weapon Name" and field["value"].text:
            return f"{name.partition('(')[0].strip()} ({field['value'].text})"
    return name


def _damage_in_prose(draft: ExportDraft, item: Node, name: str) -> str:
    """The bestiary has it only in the ability's description, or in the paragraph about it in the monster's."""
    notes = draft.record.system["details"]["notes"]["value"].paragraphs
    about_it = [each for each in notes if re.search(rf"{name} ?(\(..\))?:", each.lower())]
    for text in (*about_it, item.system["description"]["value"].text):
        if damage := _DAMAGE_IN_PROSE.search(text):
            draft.assume(f"is taken to deal {damage[1]} with its {name}, as its description says")
            return damage[1]
    return ""


def _qualities(actor: Node) -> Iterator[str]:
    traits, attributes = actor.system["traits"], actor.system["attributes"]
    yield from split_outside_brackets(traits["senses"].text, "[,;]")
    for name, key, change in (("regeneration", "regen", "regen"), ("fast healing", "fastHealing", "fastHeal")):
        added = sum(amount for amount, _ in changes_to(actor, change))
        if amount := traits[f"{key}Total"].number() or (traits[key].number() or 0) + added:
            yield f"{name} {amount}"
    if resistance := attributes["sr"]["total"].number():
        yield f"spell resistance {resistance}"
    if percent := attributes["fortification"]["total"].number():
        yield "immunity to critical hits" if percent >= 100 else f"fortification {percent}%"
    if any(item.system["changeFlags"]["uncannyDodge"].is_set for item in in_effect(actor)):
        yield "uncanny dodge"
    for key, wording in (("di", "immunity"), ("ci", "immunity"), ("dv", "vulnerability")):
        listed = [each.text for each in traits[key]["value"].children if each.text]
        yield from (f"{wording} to {each}" for each in listed + split_outside_brackets(traits[key]["custom"].text, ";"))
    for key in ("eres", "cres"):
        yield from (f"resistance to {each}" for each in split_outside_brackets(traits[key].text, "[,;]"))
    yield from _energy_resistances(actor)


def _energy_resistances(actor: Node) -> Iterator[str]:
    own = actor.system["energyResistance"].children + actor.system["attributes"]["energyResistance"].children
    rows = [[each[key] for key in ("value", "uid", "immunity", "vulnerable")] for each in own]
    rows += [list(map(row.at, range(4))) for item in in_effect(actor) for row in item.system["resistances"].children]
    for amount, kind, immune, vulnerable in rows:
        energy = re.sub(r"electric$", "electricity", kind.text.removeprefix("energy-"))
        if immune.is_set or vulnerable.is_set:
            yield f"{'immunity' if immune.is_set else 'vulnerability'} to {energy}"
        elif amount.text not in ("", "0"):
            yield f"resistance to {energy} {amount.text}"
