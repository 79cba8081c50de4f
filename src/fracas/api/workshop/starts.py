"""What a new rule may start from: nothing, a preset, or another maneuver."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fracas import games
from fracas.api.catalogue import maneuvers
from fracas.api.packs import Packs
from fracas.api.workshop.entries import ABILITIES, CONDITIONS, MANEUVERS, WEAPONS, entries_of, noun_for, title_of
from fracas.api.workshop.shapes import Tree, long_form, shape_of_a_pack
from fracas.api.workshop.writing import read
from fracas.errors import blaming
from fracas.reading import names
from fracas.reading.formats.yaml_text import read_yaml

_PRESETS = Path(__file__).parent / "presets"
ON_A_SHEET: Mapping[str, tuple[str, ...]] = {
    "feats": ("feats",),
    "proficiencies": ("nonweapon_proficiencies",),
    "talents": ("talents",),
    ABILITIES: ("special_attacks", "traits"),
    CONDITIONS: ("conditions",),
    WEAPONS: ("weapons",),
}
"""For each list in a pack, the fields under which some game's sheet has such a thing."""


class Preset(NamedTuple):
    title: str
    about: str
    text: str


def sections_of(rules: str) -> list[str]:
    """The lists of a pack, under the names that this game's players use."""
    on_its_sheet = set(games.game(rules).sheet_form.field_names())
    return [MANEUVERS, *(section for section, fields in ON_A_SHEET.items() if on_its_sheet.intersection(fields))]


def blank_entry(section: str) -> Tree:
    name = f"New {noun_for(section)}"
    if section == WEAPONS:
        return {"name": name.lower(), "damage": "1d6"}
    return {"name": name.lower() if section == CONDITIONS else name}


def from_nothing(rules: str, section: str) -> Tree:
    with blaming("kind"):
        section = names.pick("kind", section, sections_of(rules))
    return {"rules": rules, section: [blank_entry(section)]}


@cache
def presets_of(rules: str) -> Mapping[str, Preset]:
    """By title. In their file each is a pack, with a comment before it that says what it is like."""
    file = _PRESETS / f"{rules}.yaml"
    texts = file.read_text("utf-8").split("---\n") if file.exists() else []
    found = (Preset(title_of(read(text, rules)), text.splitlines()[0].lstrip("# "), text) for text in texts)
    return {preset.title: preset for preset in found}


def from_a_preset(rules: str, title: str) -> Tree:
    with blaming("preset"):
        preset = presets_of(rules)[names.pick("preset", title, presets_of(rules))]
    return {name: value for name, value in read(preset.text, preset.title).items() if name != "pack"}


def from_a_maneuver(rules: str, id: str, packs: Packs) -> Tree:
    """A copy under another name, so that the original stays. One that is written in Python is built on instead."""
    by_id = {each.id: each for each in maneuvers(rules, packs=packs)}
    with blaming("maneuver"):
        original = by_id[names.pick("maneuver", id, by_id)]
    fields = _fields_in(original.source, rules, original.id) if original.source else {"extends": original.id}
    return {"rules": rules, MANEUVERS: [fields | {"name": f"{original.name} variant"}]}


def _fields_in(source: str, rules: str, id: str) -> Tree:
    every = [long_form(dict(each.fields), shape_of_a_pack(rules)) for each in read_yaml(source, id)]
    trees = [each for each in every if games.game(each["rules"]).id == rules]
    *_, entry = (each for tree in trees for each in entries_of(tree) if each.section == MANEUVERS and each.id == id)
    return {name: value for name, value in entry.fields.items() if name != "id"}
