"""An ARS actor's weapons, its ammunition, and its proficiency with them."""

import re

from fracas.dice import Dice
from fracas.games.adnd2e.importers.foundry_effects import is_equipped
from fracas.games.adnd2e.importers.tabletop_weapons import Stored, arm, bare_name, weapon_called
from fracas.games.adnd2e.traits.proficiencies import MASTER, SPECIALIST
from fracas.games.adnd2e.weapons import DAMAGE_TYPES
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.foundry import items_of
from fracas.reading.formats.node import Node
from fracas.reading.stat_blocks.rows import Fields

_NO_WEAPON = ("brawl", "grapple", "overbear", "pummel", "punch", "wrestle", "unarmed", "spell items")
"""ARS gives everyone these, as weapons and proficiencies, so as to have something to roll."""
_AMMUNITION = re.compile(r"\b(arrow|bolt|quarrel|bullet|sling stone|needle)s?$|^(arrow|bolt)s? of|\bquiver\b")
_SLOTS = {(1, 2): SPECIALIST, (3, 3): MASTER}
"""By the bonuses to hit and to damage that they buy."""


def read_weapons(draft: ExportDraft, actor: Node) -> None:
    weapons = []
    for item in items_of(actor, "weapon"):
        name = bare_name(item["name"].text)
        if name in _NO_WEAPON or item.system["location"]["state"].text == "nocarried":
            continue
        if item.system["attributes"]["type"].text.lower() == "ammunition" or _AMMUNITION.search(name):
            _read_ammunition(draft, item, name)
            continue
        try:
            weapons.append(_stored(item))
        except ValueError as error:
            item.report(f"{item['name'].text} is left out: {error}")
    for item in items_of(actor, "proficiency"):
        if bare_name(item["name"].text) not in _NO_WEAPON:
            _read_proficiency(draft, item, weapons)
    arm(draft, weapons)


def _stored(item: Node) -> Stored:
    attack, damage = item.system["attack"], item.system["damage"]
    plus = attack["magicBonus"].number() or 0
    beyond_plus = Dice(flat=(damage["magicBonus"].number() or 0) + (damage["modifier"].number() or 0) - plus)
    usual, large = (
        Dice.parse(each.text) + beyond_plus if each.text not in ("", "0") else None
        for each in (damage["normal"], damage["large"])
    )
    if bonus := attack["modifier"].number():
        attack["modifier"].report(f"the {bonus:+d} to hit of its {item['name'].text} is not applied")
    return Stored(
        item,
        (item["name"].text, item.system["alias"].text, item.system["weaponstyle"].text.removesuffix("-ranged")),
        plus,
        usual,
        large,
        damage["type"].text,
        equipped=is_equipped(item),
        melee=attack["type"].text not in ("ranged", "thrown"),
        effect=_effect(damage["otherdmg"].children),
    )


def _effect(extras: list[Node]) -> Fields | None:
    effect = None
    for extra in extras:
        kind, formula = extra["type"].text, extra["formula"].text
        if effect is None and re.fullmatch(r"[1-9]?d[1-9][0-9]?(\+[0-9])?|[1-9][0-9]?", formula):
            typed = {"damage_type": kind} if kind in DAMAGE_TYPES else {}
            effect = {"name": kind or "extra damage", "damage": formula, **typed}
        else:
            extra.report(f"the extra damage '{formula} {kind}' is not applied")
    return effect


def _read_ammunition(draft: ExportDraft, item: Node, name: str) -> None:
    """Only magic makes it special. The damage goes by the launcher, as in 2e."""
    plus, magic = item.system["attack"]["magicBonus"].number(), item.system["attributes"]["magic"].is_set
    if plus or magic:
        effect = _effect(item.system["damage"]["otherdmg"].children)
        draft.put("ammunition", [{"name": name, "plus": plus or None, "effect": effect}], item)
    draft.assume("is taken to shoot ordinary ammunition with 2e's damage, unless the option ammo names another")


def _read_proficiency(draft: ExportDraft, item: Node, weapons: list[Stored]) -> None:
    """It covers the weapons that it is linked to, and the kind that it is named after."""
    stored, title = item.system, item["name"].text
    linked = {each["id"].text or each.text for each in stored["appliedto"].children} - {""}
    covered = [(each.model or each).name for each in weapons if each.source["_id"].text in linked]
    named = weapon_called(title)
    bonuses = (stored["hit"].number() or 0, stored["damage"].number() or 0)
    slots = _SLOTS.get(bonuses, 1)
    if any(bonuses) and bonuses not in _SLOTS:
        item.report(f"the {bonuses[0]:+d} to hit and {bonuses[1]:+d} to damage of {title} are not applied")
    for name in [*covered, *([named.name] if named else [])] or [bare_name(title)]:
        spent = draft.fields.get("weapon_proficiencies", {}).get(name, 0)
        draft.put("weapon_proficiencies", {name: max(slots, spent)}, item)
