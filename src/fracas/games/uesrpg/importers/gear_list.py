"""The Weapons and Armor section of a stat block. Of alternatives, the first is taken."""

import re
from collections.abc import Iterable

from fracas.games.uesrpg.importers import gear_text
from fracas.games.uesrpg.importers.creature_draft import NATURAL_TOUGHNESS, Carried, CreatureDraft
from fracas.games.uesrpg.importers.entries import Entry
from fracas.games.uesrpg.importers.gear_text import rating, stated
from fracas.reading import names
from fracas.reading.stat_blocks.rows import Fields

_A_WEAPON = re.compile(r"\b(Reach|Range|Thrown)\b|^[0-9]{0,3}d[0-9]", re.IGNORECASE)


def read_gear(draft: CreatureDraft, entries: Iterable[Entry]) -> None:
    weapons, shields, armor = [], [], []
    for entry in entries:
        if NATURAL_TOUGHNESS.match(entry.line.text):
            draft.add_ability("traits", entry.line, "")
        elif _A_WEAPON.search(entry.text):
            weapons.append(entry)
        elif rating("BR", entry.text) is not None:
            shields.append(entry)
        elif rating("AR", entry.text) is not None:
            armor.append(entry)
        else:
            draft.not_understood(entry.line, "it is not a weapon, armor or a shield")
    _read_weapons(draft, sorted(weapons, key=lambda entry: entry.is_optional))
    _read_armor(draft, armor)
    if shields:
        first = min(shields, key=lambda entry: entry.is_optional)
        shield = stated(
            name=first.name,
            block_rating=rating("BR", first.text),
            weight=gear_text.weight(first.text),
            **_against_magic(first),
        )
        draft.take_shield(shield, first.line.number, _doubt(first, shields))


def _read_weapons(draft: CreatureDraft, entries: list[Entry]) -> None:
    carried = []
    for entry in entries:
        try:
            carried.append(Carried(_weapon(draft, entry), entry.line.number))
        except ValueError as error:
            draft.not_understood(entry.line, str(error))
    draft.arm(carried)


def _weapon(draft: CreatureDraft, entry: Entry) -> Fields:
    name, _, condition = (part.strip(" )") for part in entry.name.partition("("))
    damage, rest = gear_text.split_damage(entry.text)
    properties = gear_text.read_properties(rest)
    if not damage and {"Entangling", "Snare"}.isdisjoint(properties.fields["qualities"]):
        raise ValueError("expected its damage first, such as 1d8+1")
    for text in properties.left:
        draft.not_understood(entry.line._replace(text=text), f"{name} is read without it")
    for choice in properties.choices:
        draft.assume(f"has '{choice}' for its {name}; the first is used")
    for remark in filter(None, (condition, entry.remark)):
        draft.assume(f"has '{remark}' for its {name}, which is not applied")
    return {"name": name, "damage": "0"} | damage | properties.fields


def _read_armor(draft: CreatureDraft, entries: list[Entry]) -> None:
    """A suit covers every location; a helmet or a pair of boots, only its own."""
    by_places: dict[tuple[str, ...], list[Entry]] = {}
    for entry in entries:
        by_places.setdefault(gear_text.worn_on(entry.name), []).append(entry)
    for places, rivals in by_places.items():
        entry = min(rivals, key=lambda entry: entry.is_optional)
        coverage = gear_text.coverage(entry.line.text)
        piece = stated(
            name=entry.name,
            rating=rating("AR", entry.text),
            coverage=coverage or "partial",
            weight=gear_text.weight(entry.text),
            **_against_magic(entry),
        )
        if places:
            draft.put("armor_on", dict.fromkeys(places, piece), entry.line.number)
        else:
            draft.put("armor", piece, entry.line.number)
        if doubt := _doubt(entry, rivals):
            draft.assume(f"is taken to wear its {entry.name}, {doubt}")
        if not coverage:
            draft.assume(f"has no coverage for its {entry.name}, so it is taken as partial")


def _against_magic(entry: Entry) -> Fields:
    return {"magic_rating": gear_text.magic_rating(entry.text), "magic": gear_text.is_magic(entry.text)}


def _doubt(taken: Entry, rivals: list[Entry]) -> str | None:
    others = [entry.name for entry in rivals if entry is not taken]
    doubts = ["which is optional"] if taken.is_optional else []
    if others:
        doubts.append(f"and not {names.listed(others, 'or')}")
    return ", ".join(doubts) or None
