"""Actors of D35E, the Foundry VTT system for D&D 3.5."""

import re

from fracas.engine.game.game import Imported
from fracas.games.dnd35.importers.foundry_attacks import read_attacks
from fracas.games.dnd35.importers.foundry_defenses import read_armor_class, read_damage_reduction
from fracas.games.dnd35.importers.foundry_formula import FOUNDRY_SIZES
from fracas.games.dnd35.importers.foundry_gear import read_items
from fracas.games.dnd35.importers.foundry_items import ITEM_TYPES, in_effect
from fracas.games.dnd35.importers.foundry_routines import write_routines
from fracas.games.dnd35.importers.foundry_skills import read_skills
from fracas.games.dnd35.importers.foundry_specials import read_specials
from fracas.games.dnd35.importers.foundry_write_ups import read_write_ups
from fracas.games.dnd35.sheet.form import SheetForm
from fracas.games.dnd35.sheet.sheet import ability_modifier
from fracas.games.dnd35.traits.figures import ABILITIES
from fracas.reading import names
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.foundry import creatures_in, items_of, report_strange_items
from fracas.reading.formats.node import Node
from fracas.reading.text.files import split_outside_brackets

_NAMES_THE_SYSTEM = re.compile(r'systems/D35E|"system(?:Id)?"\s*:\s*"D35E"')
_NAMES_PATHFINDER = re.compile(r'systems/pf1|"system(?:Id)?"\s*:\s*"pf1"')
_LOADS = {1: "medium", 2: "heavy"}


def read_actors(text: str, file: str) -> list[Imported]:
    """D35E grew from the system for Pathfinder, whose actors have much the same layout."""
    if _NAMES_THE_SYSTEM.search(text) or ('"cmb"' in text and not _NAMES_PATHFINDER.search(text)):
        return [_imported(actor) for actor in creatures_in(text, file)]
    return []


def _imported(actor: Node) -> Imported:
    draft = ExportDraft("dnd35", SheetForm, actor)
    actor = draft.record
    report_strange_items(actor, ITEM_TYPES)
    _read_body(draft, actor)
    _read_classes(draft, actor)
    _read_abilities(draft, actor)
    _read_totals(draft, actor.system["attributes"])
    _read_speed(draft, actor.system["attributes"]["speed"])
    read_armor_class(draft, actor)
    read_damage_reduction(draft, actor)
    read_skills(draft, actor)
    read_specials(draft, actor)
    write_routines(draft, actor, read_attacks(draft, actor))
    read_items(draft, actor)
    _note_what_passes(draft, actor)
    for label, key in (("alignment", "alignment"), ("challenge rating", "cr"), ("environment", "environment")):
        if (detail := actor.system["details"][key]).text:
            draft.put("details", {label: detail.text}, detail)
    readings = read_write_ups(draft, actor)
    return Imported(*draft.finished(), readings)


def _read_body(draft: ExportDraft, actor: Node) -> None:
    traits, kind = actor.system["traits"], actor.system["attributes"]["creatureType"]
    size = traits["actualSize"] if traits["actualSize"].text in FOUNDRY_SIZES else traits["size"]
    draft.put("size", FOUNDRY_SIZES.get(size.text, size.text), size)
    draft.put("type", kind.text, kind)
    if (quadruped := actor.system["attributes"]["quadruped"]).is_set:
        draft.put("legs", 4, quadruped)
    subtypes = split_outside_brackets(actor.system["details"]["type"].text, ",")
    for race in items_of(actor, "race"):
        draft.put("race", race["name"].text, race)
        subtypes += [each.text or each.at(0).text for each in race.system["subTypes"].children]
    ticked = ["incorporeal"] if traits["incorporeal"].is_set else []
    for subtype in [*map(str.lower, subtypes), *ticked]:
        if subtype not in ("", "none"):
            draft.put("subtypes", [subtype], actor.system["details"]["type"])


def _read_classes(draft: ExportDraft, actor: Node) -> None:
    """Racial Hit Dice and templates are classes too, to D35E."""
    dice = []
    for item in items_of(actor, "class"):
        name, kind, levels = item["name"].text.strip("* "), item.system["classType"].text, item.system["levels"]
        if kind == "template":
            draft.put("special_qualities", [f"{name.lower()} template"], item)
        elif count := levels.number():
            dice.append(f"{count}d{item.system['hd'].text}")
            if kind not in ("racial", "minion"):
                draft.put("classes", {name.lower(): count}, item)
    draft.put("hit_dice", " plus ".join(dice), actor["items"])


def _read_abilities(draft: ExportDraft, actor: Node) -> None:
    for ability, title in ABILITIES.items():
        stored = actor.system["abilities"][ability]
        lacking = any(item.system["changeFlags"][f"no{ability.title()}"].is_set for item in in_effect(actor))
        total, own = stored["total"].number(), stored["value"].number()
        if lacking or (not total and not own and stored.children and stored["value"].text in ("", "0", "-")):
            draft.put("abilities", {ability: "none"}, stored)
        elif total and (lost := _lost(stored, total)):
            draft.put("abilities", {ability: max(total - lost, 0)}, stored)
            draft.assume(f"is stored with its {title} of {total} lowered by {lost}, so {max(total - lost, 0)} is used")
        elif (total or own) and draft.put("abilities", {ability: total or own}, stored) and not total:
            draft.assume(f"has no stored total for {title}, so its own score of {own} is used")


def _lost(stored: Node, total: int) -> int:
    """D35E takes damage and penalties off an ability's modifier, and leaves its total as it was."""
    lost = abs(stored["damage"].number() or 0) + abs(stored["penalty"].number() or 0)
    is_in_the_total = lost > 1 and stored["mod"].number() == ability_modifier(total)
    return 0 if is_in_the_total else lost


def _read_totals(draft: ExportDraft, attributes: Node) -> None:
    hp, bab = attributes["hp"], attributes["bab"]["total"]
    draft.put_hit_points(hp["max"], hp["value"].number())
    draft.put("nonlethal_taken", hp["nonlethal"].number(), hp["nonlethal"])
    if not draft.put("bab", bab.number(), bab):
        draft.put("bab", 0, bab)
        draft.assume("has no stored base attack bonus, so +0 is used")
    # The grapple bonus goes by its name in Pathfinder. A swarm has one stored, though it cannot grapple.
    if "swarm" not in draft.fields.get("subtypes", ()):
        draft.put("grapple", attributes["cmb"]["total"].number(), attributes["cmb"])
    draft.put("initiative", attributes["init"]["total"].number(), attributes["init"])
    for save in ("fort", "ref", "will"):
        draft.put("saves", {save: attributes["savingThrows"][save]["total"].number()}, attributes["savingThrows"])
    draft.put("load", _LOADS.get(attributes["encumbrance"]["level"].number() or 0), attributes["encumbrance"])
    if dice := attributes["sneakAttackDiceTotal"].number():
        draft.put("sneak_attack", f"{dice}d6", attributes["sneakAttackDiceTotal"])


def _read_speed(draft: ExportDraft, speeds: Node) -> None:
    feet = {way: speeds[way]["total"].number() for way in ("land", "fly", "burrow", "climb", "swim")}
    written = ", ".join(f"{way} {each} ft.".removeprefix("land ") for way, each in feet.items() if each)
    draft.put("speed", written, speeds)
    draft.put("airborne", written.startswith("fly"), speeds)


def _note_what_passes(draft: ExportDraft, actor: Node) -> None:
    """D35E works buffs and conditions into the totals that it stores. To apply them again would count them twice."""
    attributes = actor.system["attributes"]
    passing = [item["name"].text for item in in_effect(actor) if item["type"].text in ("buff", "aura")]
    passing += [condition.key for condition in attributes["conditions"].children if condition.is_set]
    if passing:
        draft.assume(f"is stored with {names.listed(passing)}; only what that did to its stored totals counts")
    if temporary := attributes["hp"]["temp"].number():
        draft.assume(f"is taken to be without its {temporary} temporary hit points")
    if attributes["energyDrain"].number():
        attributes["energyDrain"].report("negative levels are not taken off its attack rolls")
