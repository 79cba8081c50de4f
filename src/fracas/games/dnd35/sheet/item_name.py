"""The name of a piece of gear, such as `+1 holy composite longbow (+4 Str bonus)`."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.sizes import SIZES, Size
from fracas.games.dnd35.traits.gear import parts
from fracas.reading import names

BANE = "bane"
BANE_FOES = (
    *catalogue.TYPES,
    *("aquatic", "dwarf", "elf", "gnoll", "gnome", "goblinoid", "halfling", "human", "reptilian", "orc"),
    *(f"{kind} outsider" for kind in ("air", "chaotic", "earth", "evil", "fire", "good", "lawful", "water")),
    "shapechanger",
)

_RATING = re.compile(r"[(\[] *(?:\+([0-9]{1,2}) *str[a-z. ]*|str\.? *\+([0-9]{1,2})) *[)\]]")
_BARE_RATING = re.compile(r"[(\[] *\+([0-9]{1,2}) *[)\]]")
"""On a composite bow, a figure in brackets is its Strength rating and no enhancement."""
_MIGHTY = re.compile(r"\bmighty\b(?! cleaving)")
_SHORT_FORMS = (
    (r"\bcomp\b\.? ?", "composite "),
    (r"\b(\w+ ?bow) \(composite\)", r"composite \1"),
    (r"\bx-?bow\b", "crossbow"),
    (r"\blt\b\.? ?", "light "),
    (r"\bhvy\b\.? ?", "heavy "),
    (r"\barmour\b", "armor"),
    (r"\bmithr[ai]l shirt\b", "mithral chain shirt"),
    (r"\belven chain(?: ?mail)?\b(?! shirt)", "mithral chainmail"),
    (r"\bdwarven plate\b", "adamantine full plate"),
    (r"\bdarkwood shield\b", "darkwood heavy wooden shield"),
)
_SIZE = re.compile(rf"\(?\b({'|'.join(size for size in SIZES if size != 'fine')})(?:[ -]sized?)?\b\)?")
"""A `fine` sword is only a good one."""
_PLUS = re.compile(r"\+([0-9]{1,2})\b")
_MASTERWORK = re.compile(r"\b(masterwork|mwk?)\b\.?")
_FOE = "|".join(sorted([*BANE_FOES, "chaotic", "evil", "good", "lawful"], key=len, reverse=True))
_RESPELLINGS = (
    (r"\b(?:alchemical )?silver(?:ed)?\b", "silver"),
    (r"\bspell resistance \(([0-9]+)\)", r"spell resistance \1"),
    (r"\bmithril\b", "mithral"),
    (r"\badamantium\b", "adamantine"),
    (r"\bdisrupting\b", "disruption"),
    (r"\bshocking\b(?![ -]burst)", "shock"),
    (r"\b(el|dwar)ves\b", r"\1f"),
    (r"\bgoblins?(?=[ -]?bane\b)", "goblinoid"),
    (r"\boutsiders?(?:, | \()(\w+)\)?(?=\)| bane\b)", r"\1 outsider"),
    (r"\bhumanoids?(?:, | \()(\w+)\)?(?=\)| bane\b)", r"\1"),
    (rf"\bbane\b([^()]*?) ?(?:\(|\[|: |vs\.? |against )({_FOE})s?\b[)\]]?", r"\2 bane\1"),
    (rf"\b({_FOE})s?[ -]?bane\b", r"\1 bane"),
    (
        r"\b(fortification|resistance|shadow|slick|moves)(?:, | \()(light|moderate|heavy|improved|greater)\b\)?",
        r"\2 \1",
    ),
)
_JOINERS = re.compile(r"(?:\b(?:of|and|with) |[(\[,] ?)*\0(?:[ ,)\]]|and\b|\0)*")
"""Around the marks that are left where properties stood."""


class ItemName(NamedTuple):
    base: str
    plus: int
    masterwork: bool
    strength_rating: int
    adjectives: tuple[str, ...]
    """Its properties and materials, wherever the name had them."""
    size: Size | None = None
    """Of the creature that it was made for, if the name says."""


@lru_cache(maxsize=4096)
def read_item_name(text: str, known: Callable[[str], object]) -> ItemName:
    """Adjectives come off only where they leave a `known` name: a frost giant's `frost breath` keeps its own."""
    name, rating = _without_its_rating(_respelled(text.lower(), _SHORT_FORMS))
    plus = _PLUS.search(name)
    whole = " ".join(_MASTERWORK.sub("", _PLUS.sub("", name)).replace("()", "").split())
    make = int(plus[1]) if plus else 0, bool(_MASTERWORK.search(name)), rating
    for rest, size in dict.fromkeys([(whole, None), without_its_size(whole)]):
        base, adjectives = (rest, ()) if known(rest) else _without_properties(rest, known)
        if known(base):
            return ItemName(base, *make, adjectives, size)
    return ItemName(whole, *make, ())


def without_its_size(name: str) -> tuple[str, Size | None]:
    found = _SIZE.search(name)
    return (" ".join(name.replace(found[0], " ", 1).split()), SIZES[found[1]]) if found else (name, None)


def _without_its_rating(name: str) -> tuple[str, int]:
    rating = _RATING.search(name) or ("composite" in name and _BARE_RATING.search(name))
    if not rating:
        return name, 0
    return _MIGHTY.sub("", name.replace(rating[0], "")), int(next(filter(None, rating.groups())))


def properties_in(text: str) -> tuple[str, ...]:
    """Whatever the thing itself is."""
    return tuple(found[0].replace("-", " ") for found in _any_property().finditer(_respelled(text.lower())))


def weapon_properties() -> list[str]:
    """As a name may have them."""
    named = [word for word in parts.WEAPON_PROPERTIES if word not in parts.BUILT_IN and word != BANE]
    return [*sorted([*named, *parts.UNPLAYED_WEAPON_PROPERTIES]), *(f"{foe} {BANE}" for foe in BANE_FOES)]


def armor_properties() -> list[str]:
    return sorted([*parts.ARMOR_PROPERTIES, *parts.UNPLAYED_ARMOR_PROPERTIES])


def read_property(text: str, known: list[str]) -> str:
    return names.pick("property", _respelled(text.lower()), known)


def _without_properties(whole: str, known: Callable[[str], object]) -> tuple[str, tuple[str, ...]]:
    """One such word may belong to the thing's own name, as in `throwing axe`."""
    name = _respelled(whole)
    found = properties_in(name)
    for own in (*found, None):
        if known(base := _with_only(own, name)):
            return base, tuple(dict.fromkeys(word for word in found if word != own))
    return whole, ()


def _with_only(own: str | None, name: str) -> str:
    marked = _any_property().sub(lambda match: match[0] if match[0].replace("-", " ") == own else "\0", name)
    return " ".join(_JOINERS.sub(" ", marked).split())


def _respelled(name: str, respellings: tuple[tuple[str, str], ...] = _RESPELLINGS) -> str:
    for pattern, usual in respellings:
        name = re.sub(pattern, usual, name)
    return name


@cache
def _any_property() -> re.Pattern[str]:
    words = sorted({*weapon_properties(), *armor_properties(), BANE}, key=len, reverse=True)
    either = "|".join(word.replace(" ", "[ -]") for word in words)
    return re.compile(rf"\b(?:(?:{_FOE}) {BANE}|{either})\b")
