"""NPCs and characters of the 2E ruleset of Fantasy Grounds, as XML."""

import re
from collections.abc import Iterator
from itertools import islice

from fracas.dice import Dice
from fracas.engine.game.game import Imported
from fracas.errors import Fault, InputError
from fracas.games.adnd2e.abilities import ABILITIES
from fracas.games.adnd2e.importers.labels import ATTACKS, DAMAGE, THAC0
from fracas.games.adnd2e.importers.tabletop_figures import (
    put_scores,
    read_class,
    read_kind,
    read_monster_lines,
    read_saves,
)
from fracas.games.adnd2e.importers.tabletop_weapons import Stored, arm, bare_name, weapon_called
from fracas.games.adnd2e.sheet.form import SheetForm
from fracas.games.adnd2e.weapons import DAMAGE_TYPES, PHYSICAL
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.node import Node
from fracas.reading.formats.xml_text import read_xml
from fracas.reading.limits import MOST_EXPORTED_CREATURES, check_creatures
from fracas.reading.text.files import split_outside_brackets

_MONSTER_LINES = {
    "Armor Class": ("ac", "actext"),
    "Hit Dice": ("hitDice", "hdtext"),
    THAC0: ("thaco",),
    ATTACKS: ("numberattacks",),
    DAMAGE: ("damage",),
    "Special Attacks": ("specialAttacks",),
    "Special Defenses": ("specialDefense",),
    "Size": ("size",),
    "Movement": ("speed",),
    "Alignment": ("alignment",),
    "Intelligence": ("intelligence_text",),
    "Morale": ("morale",),
    "XP Value": ("xp",),
}
"""For each line of a stat block, the tags that may hold it."""
_FROM_THE_DAMAGE_LINE = re.compile(r"attack #?[0-9]+", re.IGNORECASE)
_NO_CREATURES = ("combattracker", "class", "classdata", "advancement", "item", "spell", "vehicle")
"""These have copies of creatures, or a THAC0 or Hit Dice of another sort."""
_EQUIPPED = "2"
_RANGED_OR_THROWN = ("1", "2")


def read_records(text: str, file: str) -> list[Imported]:
    document = read_xml(text, file)
    records = list(islice(_records(Node(document.fields, (), document, [])), MOST_EXPORTED_CREATURES + 1))
    check_creatures(len(records), file, MOST_EXPORTED_CREATURES)
    if not records:
        problem = "has no NPC or character of the 2E ruleset of Fantasy Grounds"
        raise InputError(Fault(f"{problem}; for another ruleset, paste a creature's stat block", file, 1))
    return list(map(_imported, records))


def _records(node: Node) -> Iterator[Node]:
    """An export has one at its root. A campaign or a module has lists of them, perhaps in categories."""
    if node["hitDice"].text or (node["thaco"].text and node["ac"].text) or _is_a_character(node):
        yield node
    elif isinstance(node.value, dict):
        for tag, inner in node.value.items():
            if isinstance(inner, dict) and tag not in _NO_CREATURES:
                yield from _records(node[tag])


def _is_a_character(record: Node) -> bool:
    return bool(record["combat"]["thaco"].children and record["hp"].children)


def _imported(record: Node) -> Imported:
    draft = ExportDraft("adnd2e", SheetForm, record)
    record = draft.record
    (_read_character if _is_a_character(record) else _read_npc)(draft, record)
    abilities = record["abilities"]
    scores = {ability: abilities[title.lower()]["score"].number() for ability, title in ABILITIES.items()}
    put_scores(draft, scores, abilities["strength"]["percent"].number(), abilities)
    read_saves(draft, record["saves"], "score")
    _read_resistances(draft, record)
    arm(draft, list(_weapons(draft, record)))
    return Imported(*draft.finished())


def _read_npc(draft: ExportDraft, record: Node) -> None:
    lines = {label: [record[tag] for tag in tags if record[tag].text] for label, tags in _MONSTER_LINES.items()}
    dice, printed = record["hitDice"], record["hdtext"]
    # The figure is what the GM edits, and the text is the book's, which may add hit points or be less than one die.
    if printed.text and (dice.text == "0" or _says_more(printed.text, dice.text)):
        lines["Hit Dice"] = [printed]
    read_monster_lines(draft, {label: found[0] for label, found in lines.items() if found})
    read_kind(draft, record["type"])
    draft.put_hit_points(record["hp"], None)


def _says_more(printed: str, dice: str) -> bool:
    is_about_points = re.search(r"(?i)hp\b|hit point|sided", printed)
    return bool(is_about_points or (dice == "1" and re.match("1/[248]", printed)))


def _read_character(draft: ExportDraft, record: Node) -> None:
    hp, thac0, ac = record["hp"], record["combat"]["thaco"]["score"], record["defenses"]["ac"]["total"]
    draft.put("race", record["race"].text.lower(), record["race"])
    read_monster_lines(draft, {"Size": record["size"]})
    for each in record["classes"].children:
        read_class(draft, each, each["level"].number())
    draft.put("thac0", thac0.number(), thac0)
    draft.put("ac", ac.number(), ac)
    draft.put_hit_points(hp["total"], (hp["total"].number() or 0) - (hp["wounds"].number() or 0))
    for each in record["proficiencylist"].children:
        known = weapon_called(each["name"].text)
        draft.put("weapon_proficiencies", {known.name if known else bare_name(each["name"].text): 1}, each)
        if each["hitadj"].number() or each["dmgadj"].number():
            each.report(f"the bonuses of {each['name'].text} are not applied; give it its slots in a sheet")
    for each in record["skilllist"].children:
        draft.put("nonweapon_proficiencies", {each["name"].text.lower(): True}, each)


def _read_resistances(draft: ExportDraft, record: Node) -> None:
    for tag, degree in (("damageresistances", "half"), ("damageimmunities", "immune")):
        said = record[tag].text.lower().replace("lightning", "electricity")
        kinds = split_outside_brackets(said, "[,;]| and ")
        # With a word such as `nonmagical` among them, none of the types holds outright.
        if set(kinds) <= set(DAMAGE_TYPES):
            draft.put("resists", dict.fromkeys(kinds, degree), record[tag])
        else:
            record[tag].report(f"'{record[tag].text}' is not applied; expected types of damage, such as fire")
    for tag, wording in (("conditionimmunities", "never"), ("damagevulnerabilities", "vulnerable to")):
        if record[tag].text:
            draft.put("special_defenses", [f"{wording} {record[tag].text}"], record[tag])


def _weapons(draft: ExportDraft, record: Node) -> Iterator[Stored]:
    has_a_line = "weapons" in draft.fields or "natural_weapons" in draft.fields
    for entry in record["weaponlist"].children:
        if not (has_a_line and _FROM_THE_DAMAGE_LINE.fullmatch(entry["name"].text)):
            try:
                yield _stored(entry)
            except ValueError as error:
                entry.report(f"{entry['name'].text} is left out: {error}")


def _stored(entry: Node) -> Stored:
    """A weapon's first damage is against Medium foes, and its second against larger ones."""
    plus, rolls = entry["attackbonus"].number() or 0, entry["damagelist"].children
    own = rolls[:1] + [roll for roll in rolls[1:] if re.search("|".join((*PHYSICAL, "^$")), roll["type"].text)][:1]
    for roll in rolls:
        if roll not in own:
            roll.report(f"the further {_dice(roll)} {roll['type'].text} of {entry['name'].text} is not applied")
    usual, large, *_ = [*(_dice(roll) + Dice(flat=-plus) for roll in own), None, None]
    return Stored(
        entry,
        (entry["name"].text,),
        plus,
        usual,
        large,
        rolls[0]["type"].text if rolls else "",
        equipped=entry["carried"].text == _EQUIPPED,
        melee=entry["type"].text not in _RANGED_OR_THROWN,
    )


def _dice(roll: Node) -> Dice:
    """Each die is listed, as in `d6,d6`."""
    listed = split_outside_brackets(roll["dice"].text, ",")
    sides = Dice.parse("+".join(listed)).sides if listed else ()
    return Dice(tuple((sides.count(each), each) for each in dict.fromkeys(sides)), roll["bonus"].number() or 0)
