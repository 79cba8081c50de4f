"""What sort of creature a sheet is: its race, its kin and its alignment."""

import re
from typing import TYPE_CHECKING

from fracas.games.dnd35 import catalogue
from fracas.reading import names

if TYPE_CHECKING:
    from fracas.games.dnd35.sheet.sheet import Sheet

_KIN = {
    "dwarf": ("dwarf", "dwarven", "duergar"),
    "elf": ("elf", "elven", "drow"),
    "gnome": ("gnome", "svirfneblin"),
    "goblinoid": ("goblinoid", "goblin", "hobgoblin", "bugbear"),
    "gnoll": ("gnoll",),
    "halfling": ("halfling",),
    "human": ("human",),
    "kobold": ("kobold",),
    "orc": ("orc",),
    "reptilian": ("reptilian", "kobold", "lizardfolk", "troglodyte"),
}
"""Each with the words that show it. A half-elf counts as an elf, and a half-orc as an orc."""
_SUBTYPES = ("air", "aquatic", "chaotic", "earth", "evil", "fire", "good", "lawful", "native", "water")
_OPPOSITES = {"good": "evil", "evil": "good", "lawful": "chaotic", "chaotic": "lawful"}
_ALIGNED_CLASSES = {"paladin": ("lawful", "good"), "monk": ("lawful",), "assassin": ("evil",), "blackguard": ("evil",)}
_INITIALS = {"l": "lawful", "c": "chaotic", "g": "good", "e": "evil", "n": "neutral", "t": "neutral"}


def is_of_kind(sheet: "Sheet", kind: str) -> bool:
    """`kind` is a type, a subtype or a race, in lower case."""
    if names.key(kind) == names.key(sheet.type) or sheet.has_subtype(kind):
        return True
    return sheet.type == "humanoid" and not _words_for_its_kin(sheet).isdisjoint(_KIN.get(kind, ()))


def _words_for_its_kin(sheet: "Sheet") -> set[str]:
    """No subtype tells a kobold from other reptilians, so there its name must, as it does where nothing is stated."""
    stated = " ".join([sheet.form.race or "", *sheet.form.subtypes]).lower()
    named = sheet.name.lower() if stated.strip() in ("", "reptilian") else ""
    return set(re.findall(r"[a-z]+(?![a-z-]|'s)", f"{stated} {named}"))


def is_aligned(sheet: "Sheet", alignment: str) -> bool | None:
    """Whether it is `good`, `evil`, `lawful` or `chaotic`. None if its sheet does not tell."""
    if sheet.has_subtype(alignment):
        return True
    if stated := _stated_alignment(sheet):
        return alignment in stated
    implied = [each for name in sheet.form.classes for each in _ALIGNED_CLASSES.get(name, ())]
    if alignment in implied:
        return True
    opposed = _OPPOSITES[alignment] in implied or sheet.has_subtype(_OPPOSITES[alignment])
    return False if opposed or sheet.type in ("animal", "vermin") else None


def _stated_alignment(sheet: "Sheet") -> set[str]:
    """A stat block's `usually chaotic evil` is taken at its word, and its `any` says nothing."""
    details = sheet.form.details
    return read_alignment(sheet.form.alignment or details.get(names.find("alignment", details) or "", ""))


def read_alignment(text: str) -> set[str]:
    """From `chaotic evil` or `CE`."""
    text = text.lower().partition("(")[0].strip()
    if re.fullmatch("[lnc][gne]|t?n", text):
        return {_INITIALS[letter] for letter in text}
    return set(re.findall(r"(?<!non-)\b(?:lawful|chaotic|good|evil|neutral)\b", text))


def read_favored_enemies(text: str) -> dict[str, int]:
    """From `undead +4`, or `favored enemies (evil outsiders +4, orcs)`. Each is a type, a subtype or both."""
    listed = re.sub(r"^favored enem(?:y|ies)|[():]", " ", text.strip().lower())
    enemies = {}
    for entry in re.split(r"[,;]| and ", listed):
        bonus = re.search(r"[0-9]{1,2}", entry)
        words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])ves\b", "f", entry))
        enemies[_kind_named([word if word == "monstrous" else word.removesuffix("s") for word in words])] = (
            int(bonus[0]) if bonus else 2
        )
    return enemies


def _kind_named(words: list[str]) -> str:
    """A type, a subtype, or both with a slash between."""
    narrower = [word for word in words if word in _KIN or word in _SUBTYPES]
    broader = " ".join(word for word in words if word not in narrower)
    if narrower and not broader:
        return narrower[0]
    return "/".join([names.pick("kind of creature", broader, [*catalogue.TYPES, *_KIN]), *narrower])
