"""Actors of ARS, the Foundry VTT system for AD&D and OSRIC."""

import re

from fracas.engine.game.game import Imported
from fracas.games.adnd2e.abilities import ABILITIES
from fracas.games.adnd2e.importers.foundry_armor import read_armor
from fracas.games.adnd2e.importers.foundry_effects import Change, lasting_changes
from fracas.games.adnd2e.importers.foundry_weapons import read_weapons
from fracas.games.adnd2e.importers.labels import ATTACKS, DAMAGE
from fracas.games.adnd2e.importers.tabletop_figures import (
    put_scores,
    read_class,
    read_kind,
    read_monster_lines,
    read_saves,
)
from fracas.games.adnd2e.sheet.form import SheetForm
from fracas.reading import names
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.foundry import creatures_in, items_of, report_strange_items
from fracas.reading.formats.node import Node

_OF_THIS_SYSTEM = re.compile(r'"thaco"\s*:|systems/(?:ars|osric)/|"system(?:Id)?"\s*:\s*"(?:ars|osric)"')
_ITEM_TYPES = (
    *("weapon", "armor", "class", "race", "background", "ability", "proficiency", "skill"),
    *("item", "container", "bundle", "currency", "potion", "spell", "power", "encounter"),
)
_MONSTER_LINES = {
    "Hit Dice": "hitdice",
    ATTACKS: "numberAttacks",
    DAMAGE: "damage",
    "Special Attacks": "specialAttacks",
    "Special Defenses": "specialDefenses",
}


def read_actors(text: str, file: str) -> list[Imported]:
    return list(map(_imported, creatures_in(text, file))) if _OF_THIS_SYSTEM.search(text) else []


def _imported(actor: Node) -> Imported:
    draft = ExportDraft("adnd2e", SheetForm, actor)
    actor = draft.record
    attributes, changes = actor.system["attributes"], lasting_changes(actor)
    report_strange_items(actor, _ITEM_TYPES)
    _read_people(draft, actor)
    draft.put("size", attributes["size"].text, attributes["size"])
    draft.put("thac0", attributes["thaco"]["value"].number(), attributes["thaco"])
    draft.put_hit_points(attributes["hp"]["max"], attributes["hp"]["value"].number())
    scores = _read_scores(draft, actor.system["abilities"], changes)
    read_saves(draft, actor.system["saves"], "value")
    read_armor(draft, actor, changes)
    if names.key(actor["type"].text) == "npc":
        _read_monster(draft, actor)
    read_weapons(draft, actor)
    _read_skills(draft, actor, scores)
    return Imported(*draft.finished())


def _read_people(draft: ExportDraft, actor: Node) -> None:
    for race in items_of(actor, "race"):
        draft.put("race", race["name"].text.lower(), race)
        draft.put("kind", "humanoid", race)
    for item in items_of(actor, "class"):
        if item.system["active"].text == "false":
            draft.assume(f"is taken to have left its {item['name'].text} class, which is stored as inactive")
        else:
            read_class(draft, item, len(item.system["advancement"].children), item.system["matrixTable"].text)
    if abilities := [item["name"].text for item in items_of(actor, "ability", "background")]:
        draft.put("details", {"abilities": ", ".join(abilities)}, actor["items"])


def _read_monster(draft: ExportDraft, actor: Node) -> None:
    """A character's stored AC is always 10. So is that of an NPC whose armor is among its items."""
    read_monster_lines(draft, {label: actor.system[key] for label, key in _MONSTER_LINES.items()})
    read_kind(draft, actor.system["details"]["type"])
    ac = actor.system["attributes"]["ac"]["value"]
    if ac.number() != 10:
        draft.put("ac", ac.number(), ac)


def _read_scores(draft: ExportDraft, stored: Node, changes: list[Change]) -> dict[str, int | None]:
    """An export has them as they were before a race or a girdle changed them."""

    def figure(ability: str, part: str) -> int | None:
        value = stored[ability][part].number()
        for change in (each for each in changes if each.key == f"system.abilities.{ability}.{part}"):
            value = change.applied_to(value or 0)
            what = ABILITIES[ability] if part == "value" else "exceptional Strength"
            draft.assume(f"has its {what} taken as {value}, by the effect {change.effect}")
        return value

    scores = {ability: figure(ability, "value") for ability in ABILITIES}
    put_scores(draft, scores, figure("str", "percent"), stored)
    return scores


def _read_skills(draft: ExportDraft, actor: Node, scores: dict[str, int | None]) -> None:
    """A nonweapon proficiency is a skill that checks an ability. The rest, such as a thief's, are only named."""
    others = []
    for item in items_of(actor, "skill"):
        features, name = item.system["features"], item["name"].text
        if score := scores.get(names.key(features["ability"].text)):
            check = score + sum(each.number() or 0 for each in features["modifiers"].children)
            draft.put("nonweapon_proficiencies", {name.lower(): max(check, 1)}, item)
        else:
            others.append(name)
    if others:
        draft.put("details", {"other skills": ", ".join(others)}, actor["items"])
