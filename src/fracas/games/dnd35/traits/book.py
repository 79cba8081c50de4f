"""The book of this game's traits, and the ways in which a sheet comes to have one."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from fracas.engine.traits.book import TraitBook
from fracas.engine.traits.trait import Part, Trait
from fracas.games.dnd35.traits.figures import FIGURES

if TYPE_CHECKING:
    from fracas.games.dnd35.sheet.sheet import Sheet

BOOK = TraitBook(FIGURES)
FEATS: dict[str, Trait] = {}
FOR_A_WEAPON: set[str] = set()
"""The feats that name one. Their detail is the weapons that a sheet names."""
PRINTED_QUALITIES: set[str] = set()
"""The words on a stat block's line of special qualities that give a trait."""
_PRINTED_PATTERNS: list[re.Pattern[str]] = []
FEATURES: set[str] = set()
"""The names of what comes with a class or a race."""
_MADE_TO_MEASURE: list[Callable[["Sheet"], Iterable[Trait]]] = []
_FOUND_BY: dict[Trait, Callable[["Sheet"], object]] = {}


def feat(name: str, *parts: Part, for_a_weapon: bool = False) -> Trait:
    FEATS[name] = BOOK.talent(name, *parts)
    if for_a_weapon:
        FOR_A_WEAPON.add(name)
    return FEATS[name]


def ability(name: str, *parts: Part, found_by: Callable[["Sheet"], object]) -> Trait:
    """A sheet has it if `found_by` gives anything, and that is its detail."""
    trait = BOOK.talent(name, *parts)
    _FOUND_BY[trait] = found_by
    return trait


def feature(name: str, *parts: Part, levels: Mapping[str, int], printed: bool = False) -> Trait:
    """It comes at one of these class levels; or if it may be `printed`, with its name among a sheet's specials."""

    def found_by(sheet: "Sheet") -> bool:
        earned = any(sheet.level(each) >= least for each, least in levels.items())
        return earned or (printed and sheet.printed(name) is not None)

    return named_feature(name, *parts, found_by=found_by)


def times_a_day(printed: str | None) -> int | None:
    """The figure in `rage 2/day`."""
    times = re.search(r"([0-9]{1,2}) ?(?:/|times (?:per|a) )day", printed or "", re.IGNORECASE)
    return int(times[1]) if times else None


def named_feature(name: str, *parts: Part, found_by: Callable[["Sheet"], object]) -> Trait:
    """A sheet that has it may print its name too, and is not told that this is left out."""
    FEATURES.add(name)
    return ability(name, *parts, found_by=found_by)


def also_printed_as(pattern: str) -> re.Pattern[str]:
    """For a special attack or quality that gives a trait, and that stat blocks word in several ways."""
    _PRINTED_PATTERNS.append(re.compile(pattern, re.IGNORECASE))
    return _PRINTED_PATTERNS[-1]


def printed_with_a_figure(name: str, *parts: Part, pattern: str) -> Trait:
    """A special quality such as `spell resistance 18`. The last group that matches is its detail."""
    printed = also_printed_as(pattern)

    def found_by(sheet: "Sheet") -> int:
        matches = filter(None, map(printed.fullmatch, sheet.form.special_qualities))
        return max((int(match[match.lastindex or 0]) for match in matches), default=0)

    return ability(name, *parts, found_by=found_by)


def gives_a_trait(quality: str) -> bool:
    return quality.lower() in PRINTED_QUALITIES or any(each.fullmatch(quality) for each in _PRINTED_PATTERNS)


def made_to_measure(traits_of: Callable[["Sheet"], Iterable[Trait]]) -> None:
    """For traits that are in no book, since each sheet describes its own."""
    _MADE_TO_MEASURE.append(traits_of)


def abilities_of(sheet: "Sheet") -> Iterator[Trait]:
    for traits_of in _MADE_TO_MEASURE:
        yield from traits_of(sheet)
    yield from (trait.with_detail(detail) for trait, found_by in _FOUND_BY.items() if (detail := found_by(sheet)))
