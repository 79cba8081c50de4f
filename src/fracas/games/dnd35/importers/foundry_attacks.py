"""What a D35E actor strikes with: its attack items, and the weapons for which it has none."""

import re
from dataclasses import dataclass
from fractions import Fraction

from fracas.dice import Dice
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.importers.foundry_formula import FOUNDRY_SIZES, amount_of, dice_of
from fracas.games.dnd35.importers.foundry_gear import properties_on
from fracas.games.dnd35.importers.foundry_items import enhancement_of
from fracas.games.dnd35.importers.foundry_specials import FOLLOW_UPS, add_special, special_name
from fracas.games.dnd35.sheet.feat_list import Feats
from fracas.games.dnd35.sheet.item_name import BANE, properties_in, read_item_name, weapon_properties
from fracas.games.dnd35.sheet.sheet import ability_modifier
from fracas.games.dnd35.sizes import SIZES, Size, resized
from fracas.games.dnd35.weapons import ENERGY, singular
from fracas.reading import names
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.foundry import items_of
from fracas.reading.formats.node import Node

SWARM = "swarm"

_ROLLS_TO_HIT = ("mwak", "rwak", "msak", "rsak")
_MULTIPLES = {text: Fraction(text) for text in ("0", "0.5", "1", "1.5", "2", "2.5", "3")}
_ALIGNED_BY = {"good": "holy", "evil": "unholy", "lawful": "axiomatic", "chaotic": "anarchic"}
_MATERIAL = re.compile("adamantine|cold iron|darkwood|mithral|silver")


@dataclass(frozen=True, eq=False)
class Attack:
    item: Node
    name: str
    dice: Dice
    critical: tuple[int, int]
    attack_ability: str
    damage_ability: str
    multiple: Fraction | None
    """Of the ability's bonus to damage. None leaves it to the rules."""
    plus: int
    to_hit: int
    """The item's own bonus, beyond its plus."""
    ranged: bool
    masterwork: bool
    equipped: bool
    natural: bool = False
    primary: bool = True
    touch: bool = False
    nonlethal: bool = False
    energy: str | None = None
    extras: tuple[str, ...] = ()


def size_of(draft: ExportDraft) -> Size:
    return SIZES[names.key(draft.fields.get("size", "medium"))]


def modifier_of(draft: ExportDraft, ability: str) -> int:
    score = draft.fields.get("abilities", {}).get(ability)
    return ability_modifier(score if isinstance(score, int) else None)


def read_attacks(draft: ExportDraft, actor: Node) -> list[Attack]:
    """An attack item with no place in a routine, such as a breath weapon, becomes a special attack."""
    weapons = [item for item in items_of(actor, "weapon") if item.system["carried"].text != "false"]
    stored = [item for item in items_of(actor, "attack") if not item.system["melded"].is_set]
    for item in stored:
        if not _is_a_blow(item):
            add_special(draft, "special_attacks", _as_special(draft, item), item)
    spare = [weapon for weapon in weapons if not any(_is_made_with(item, weapon) for item in stored)]
    attacks = []
    for item in (*filter(_is_a_blow, stored), *spare):
        try:
            attacks.append(_from_weapon(draft, item) if item in spare else _from_attack(draft, item, weapons))
        except ValueError as error:
            item.report(f"{item['name'].text} is left out: {error}")
    return attacks


def _is_a_blow(item: Node) -> bool:
    name = special_name(item)
    return name == SWARM or (item.system["actionType"].text in _ROLLS_TO_HIT and singular(name) not in FOLLOW_UPS)


def _is_made_with(attack: Node, weapon: Node) -> bool:
    """Bestiaries lose the link by id, and keep the name."""
    linked = attack.system["originalWeaponId"].text
    titles = (attack["name"].text, attack.system["originalWeaponName"].text)
    return bool((linked and linked == weapon["_id"].text) or names.find(weapon["name"].text, titles))


def _as_special(draft: ExportDraft, item: Node) -> str:
    name, ability = special_name(item), item.system["ability"]
    if not (parts := _damage_parts(item)):
        return name
    try:
        dice = dice_of(parts[0].at(0).text, draft.record, size_of(draft))
    except ValueError as error:
        parts[0].report(f"{error}; {name} is read without its damage")
        return name
    added = modifier_of(draft, ability["damage"].text) * _MULTIPLES.get(ability["damageMult"].text, 1)
    return f"{name} {dice + Dice(flat=int(added))}"


def _from_attack(draft: ExportDraft, item: Node, weapons: list[Node]) -> Attack:
    stored, ability = item.system, item.system["ability"]
    natural = stored["attackType"].text != "weapon" and not catalogue.weapon(stored["baseWeaponType"].text)
    own_weapons = [weapon for weapon in weapons if _is_made_with(item, weapon)]
    name = _name(draft, item, stored["baseWeaponType"].text, natural, own_weapons[:1])
    dice, energy, extras = _damage(draft, item)
    _report_the_unapplied(item, read_item_name(name, catalogue.weapon).adjectives)
    return Attack(
        item,
        name,
        dice,
        _critical(draft, name, ability),
        ability["attack"].text,
        ability["damage"].text,
        _MULTIPLES.get(ability["damageMult"].text),
        plus=stored["enh"].number() or 0,
        to_hit=_bonus(draft, stored["attackBonus"]) - 4 * (stored["proficient"].text == "false" and not natural),
        ranged=stored["actionType"].text.startswith("r"),
        masterwork=stored["masterwork"].is_set,
        equipped=not own_weapons or any(weapon.system["equipped"].is_set for weapon in own_weapons),
        natural=natural,
        primary=stored["primaryAttack"].text != "false",
        touch=ability["vsTouchAc"].is_set or stored["actionType"].text.endswith("sak"),
        nonlethal=stored["nonLethal"].is_set,
        energy=energy,
        extras=(*extras, *_riders(draft, stored["effectNotes"])),
    )


def _from_weapon(draft: ExportDraft, item: Node) -> Attack:
    """As D35E would make an attack of it. A weapon stores the dice of a Medium one."""
    stored, figures = item.system, item.system["weaponData"]
    if not figures["damageRoll"].text:
        raise ValueError("it has no damage")
    name = _name(draft, item, stored["baseWeaponType"].text, natural=False, weapons=[item])
    grip = stored["weaponSubtype"].text
    size = SIZES[FOUNDRY_SIZES[figures["size"].text]] if figures["size"].text in FOUNDRY_SIZES else size_of(draft)
    return Attack(
        item,
        name,
        resized(dice_of(figures["damageRoll"].text, draft.record), size)
        + Dice(flat=_bonus(draft, figures["damageFormula"])),
        _critical(draft, name, figures),
        "dex" if grip == "ranged" else "str",
        "" if "bow" in name and "composite" not in name else "str",
        Fraction(3, 2) if grip == "2h" else Fraction(1),
        plus=enhancement_of(item, stored["enh"]),
        to_hit=_bonus(draft, figures["attackFormula"]),
        ranged=grip == "ranged",
        masterwork=stored["masterwork"].is_set,
        equipped=stored["equipped"].is_set,
        nonlethal=stored["properties"]["nnl"].is_set,
    )


def _name(draft: ExportDraft, item: Node, kind: str, natural: bool, weapons: list[Node]) -> str:
    """A name that an attack line can hold, and by which feats and maneuvers know the weapon."""
    title = item["name"].text
    written = read_item_name(title, catalogue.weapon)
    if not catalogue.weapon(written.base):
        written = read_item_name(re.sub(r"\([^()]*\)", "", title), catalogue.weapon)
    dropped_on = [word for weapon in weapons for word in properties_on(weapon, weapon_properties())]
    model = None if natural else catalogue.weapon(written.base) or catalogue.weapon(kind)
    if model is None:
        words = [word for word in re.findall(r"[^\W\d_]+(?:['-][^\W\d_]+)*", written.base) if word not in ("and", "or")]
        plain = " ".join(words) or "attack"
        return singular(plain) if natural else " ".join([*(word for word in dropped_on if word not in plain), plain])
    if title and not catalogue.weapon(written.base):
        draft.assume(f"has its {title} listed as {model.name}")
    material = item.system["material"]
    made_of = _MATERIAL.findall(f"{material['name'].text} {material.system['name'].text}".lower())
    named = [word for word in written.adjectives if word != BANE or not any(BANE in each for each in dropped_on)]
    return " ".join([*dict.fromkeys([*named, *dropped_on, *made_of]), model.name])


def _damage_parts(item: Node) -> list[Node]:
    return [part for part in item.system["damage"]["parts"].children if part.at(0).text]


def _damage(draft: ExportDraft, item: Node) -> tuple[Dice, str | None, list[str]]:
    """The weapon's own dice, their energy if they are of one, and the extra damage such as `1d6 fire`."""
    if not (parts := _damage_parts(item)):
        return Dice(), None, []
    dice, extras = dice_of(parts[0].at(0).text, draft.record, size_of(draft)), []
    for part in parts[1:]:
        try:
            more = dice_of(part.at(0).text, draft.record, size_of(draft))
        except ValueError as error:
            part.report(f"{error}; {item['name'].text} is read without it")
            continue
        if more.groups or _energy(part):
            extras.append(f"{more} {_energy(part) or part.at(1).text.lower().removeprefix('null')}".strip())
        else:
            dice += more
    return dice, _energy(parts[0]), extras


def _energy(part: Node) -> str | None:
    """A part has its type as words, or as an id such as `energy-electric`."""
    said = f"{part.at(1).text} {part.at(2).text}".lower()
    return next((energy for energy in ENERGY if energy.removesuffix("ity") in said), None)


def _riders(draft: ExportDraft, notes: Node) -> list[str]:
    """The special attacks that its notes name come with a hit, as in `plus poison`."""
    named = [each for each in draft.fields.get("special_attacks", ()) if each in notes.text.lower()]
    if notes.text and not named:
        notes.report(f"'{notes.text[:80]}' is not applied")
    return named


def _critical(draft: ExportDraft, name: str, stored: Node) -> tuple[int, int]:
    """D35E widens the range for Improved Critical as it rolls. One that is wider than usual has it in already."""
    written = read_item_name(name, catalogue.weapon)
    threat, kind = stored["critRange"].number() or 20, written.base
    usual = model.threat if (model := catalogue.weapon(kind)) else 20
    widened = "keen" in written.adjectives or Feats(draft.fields.get("feats", ())).has("Improved Critical", kind)
    if threat == usual and widened:
        threat = 21 - 2 * (21 - threat)
    return threat, stored["critMult"].number() or 2


def _bonus(draft: ExportDraft, formula: Node) -> int:
    try:
        return amount_of(formula.text, draft.record)
    except ValueError as error:
        formula.report(f"{error}; it is not added")
        return 0


def _report_the_unapplied(item: Node, properties: tuple[str, ...]) -> None:
    """D35E makes a conditional modifier of a property such as holy, which the weapon's name gives here."""
    for conditional in item.system["conditionals"].children:
        meant = properties_in(conditional["name"].text)
        if not any(each.endswith(word) for word in meant for each in properties):
            conditional.report(f"the conditional modifier {conditional['name'].text} is not applied")
    for alignment in item.system["alignment"].children:
        if alignment.is_set and _ALIGNED_BY.get(alignment.key) not in properties:
            alignment.report(f"{item['name'].text} is not counted as {alignment.key} against damage reduction")
