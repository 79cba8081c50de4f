"""The weapons of a virtual tabletop's export: which of the books' each is, and which is in hand."""

import re
from dataclasses import dataclass

from fracas.dice import Dice
from fracas.games.adnd2e import catalogue
from fracas.games.adnd2e.sizes import Size
from fracas.games.adnd2e.traits.proficiencies import proficiency_key
from fracas.games.adnd2e.weapons import PHYSICAL, Weapon
from fracas.reading import names
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.node import Node
from fracas.reading.stat_blocks.rows import Fields

_FIRST_EDITION = {
    "heavy flail": "footman's flail",
    "light flail": "horseman's flail",
    "heavy mace": "footman's mace",
    "light mace": "horseman's mace",
    "heavy pick": "footman's pick",
    "light pick": "horseman's pick",
    "heavy hammer": "warhammer",
    "light hammer": "warhammer",
    "lucerne hammer": "lucern hammer",
}
_BODY_PART = re.compile(
    r"\b(attack|beak|bite|butt|claw|fist|gore|hoof|hoove|horn|kick|pincer|slam|sting|tail|talon|tentacle|touch|tusk)s?\b"
)


@dataclass(frozen=True)
class Stored:
    """A weapon as a tabletop keeps it."""

    source: Node
    titles: tuple[str, ...]
    """Its name, and then whatever else may say what it is."""
    plus: int
    usual: Dice | None
    """Without its plus."""
    large: Dice | None
    damage_type: str
    equipped: bool
    melee: bool
    effect: Fields | None = None

    @property
    def model(self) -> Weapon | None:
        return next(filter(None, map(weapon_called, self.titles)), None)

    @property
    def name(self) -> str:
        own = weapon_called(self.titles[0])
        return own.name if own else bare_name(self.titles[0]) or "weapon"


def bare_name(title: str) -> str:
    """`Hammer (War), Light +1` is `light hammer`."""
    plain = re.sub(r"\([^()]*\)|(?<!\w)[+-][0-9]+|#[0-9]+", "", title.lower())
    noun, *adjectives = (part.strip() for part in plain.split(","))
    return " ".join(" ".join([*adjectives, noun]).split())


def weapon_called(title: str) -> Weapon | None:
    """A bracket may be part of the name, as in `Sword (Long)`, or a remark on it, as in `Dagger (Thrown)`."""
    for name in (bare_name(title.replace("(", ",").replace(")", "")), bare_name(title)):
        if known := catalogue.weapon(_FIRST_EDITION.get(name, name)):
            return known
    return None


def arm(draft: ExportDraft, stored: list[Stored]) -> None:
    """Add them to what a monster's damage line gave. The weapon in hand goes first."""
    printed, has_routine = draft.fields.get("weapons", []), "natural_weapons" in draft.fields
    natural = [each for each in stored if not each.model and _is_natural(each, has_routine and not printed)]
    _add_natural_weapons(draft, natural)
    made = [each for each in stored if each not in natural]
    made.sort(key=lambda weapon: _readiness(draft, weapon, printed), reverse=True)
    entries = [(each, _entry(each)) for each in made]
    entries = [(each, entry) for each, entry in entries if draft.accepts("weapons", [entry], each.source)]
    if entries:
        draft.fields.pop("weapons", None)
        for each, entry in entries:
            draft.put("weapons", [entry], each.source)
        held, *spare = dict.fromkeys(f"{each.name} {each.plus:+d}" if each.plus else each.name for each, _ in entries)
        if spare:
            draft.assume(f"is taken to have its {held} in hand, and not its {names.listed(spare, 'or')}")
    elif not printed and "natural_weapons" not in draft.fields:
        draft.assume("is taken as unarmed, for no weapon of its own was read")
    for each, _ in entries:
        _note_doubts(draft, each)


def _is_natural(weapon: Stored, fights_unarmed: bool) -> bool:
    return fights_unarmed or _BODY_PART.search(weapon.name) is not None


def _add_natural_weapons(draft: ExportDraft, stored: list[Stored]) -> None:
    """A damage line has the whole routine, where the list may have one claw for two. So the list only lends names."""
    routine = draft.fields.get("natural_weapons")
    for each in stored:
        dice = str((each.usual or Dice()) + Dice(flat=each.plus))
        if each.plus:
            each.source.report(f"the {each.plus:+d} to hit of its {each.name} is not applied")
        if routine is None:
            entry = {"name": each.name, "damage": dice, "effect": each.effect}
            if draft.accepts("natural_weapons", [entry], each.source):
                draft.fields.setdefault("natural_weapons", []).append(entry)
        elif alike := [entry for entry in routine if entry.get("damage") == dice]:
            next((entry for entry in alike if "name" not in entry), alike[0]).setdefault("name", each.name)
        else:
            each.source.report(f"{each.titles[0]} ({dice}) is left out, for it is not in the line of damage")


def _readiness(draft: ExportDraft, weapon: Stored, printed: list[Fields]) -> tuple[int, ...]:
    model = weapon.model
    known = map(proficiency_key, draft.fields.get("weapon_proficiencies", ()))
    proficient = not {proficiency_key(weapon.name), proficiency_key((model or weapon).name)}.isdisjoint(known)
    hampered = "shield" in draft.fields and model is not None and model.size >= Size.LARGE
    as_printed = any(weapon.name == each["name"] or str(weapon.usual) == each.get("damage") for each in printed)
    # A spell that is rolled as a weapon, such as a spiritual hammer, has no weapon's name.
    by_the_book = model is not None and model.name == weapon.name
    return weapon.equipped, weapon.melee, proficient, not hampered, as_printed, weapon.plus, by_the_book


def _entry(weapon: Stored) -> Fields:
    model = weapon.model
    entry: Fields = {"name": weapon.name, "plus": weapon.plus, "effect": weapon.effect}
    if model is None:
        entry["damage_type"] = [kind for kind in PHYSICAL if kind in weapon.damage_type.lower()]
    elif model.name != weapon.name:
        entry["like"] = model.name
    if weapon.usual and not (model and _has_the_books_dice(weapon, model)):
        entry |= {"damage": str(weapon.usual), "large": str(weapon.large) if weapon.large else None}
    return {field: value for field, value in entry.items() if value}


def _has_the_books_dice(weapon: Stored, model: Weapon) -> bool:
    """Those are left unstated, so that a second hand or a sheaf arrow still changes them."""
    book = next((load.dice for load in catalogue.loads(model.name).values()), model.dice)
    return weapon.usual == book.usual and weapon.large in (None, book.large)


def _note_doubts(draft: ExportDraft, weapon: Stored) -> None:
    title, model = weapon.titles[0], weapon.model
    named_plus = re.search(r"\+[0-9]\b", title)
    if named_plus and int(named_plus[0]) != weapon.plus:
        draft.assume(f"has {weapon.plus:+d} to hit stored for its {title}, and that is used")
    if model is None and not weapon.melee:
        draft.assume(f"is taken to strike in melee with its {weapon.name}, whose range is not known")
    elif model is not None and model.name != weapon.name:
        draft.assume(f"has its {weapon.name} taken as a kind of {model.name}")
