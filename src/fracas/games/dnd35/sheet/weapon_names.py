"""Telling apart two weapons of one kind, such as a longsword and a silver longsword."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.sheet.item_name import read_item_name
from fracas.games.dnd35.sheet.printed_gear import identity
from fracas.games.dnd35.sheet.specific_items import specific_item
from fracas.games.dnd35.weapons import Weapon


def told_apart(weapons: Iterable[Weapon]) -> tuple[Weapon, ...]:
    """Those that share a kind, and differ, go by their full names."""
    listed = list(weapons)
    return tuple(
        replace(weapon, label=weapon.label or _full_name(weapon))
        if any(other.name == weapon.name and _full_name(other) != _full_name(weapon) for other in listed)
        else weapon
        for weapon in listed
    )


def of_the_kind(name: str, weapons: Sequence[Weapon]) -> list[Weapon]:
    """The one that the name fits exactly comes first, then any that has all that the name says."""
    if specific := [weapon for weapon in weapons if _is_named(weapon, name)]:
        return specific
    kind = identity(name)
    alike = [weapon for weapon in weapons if identity(weapon.name) == kind]
    if len(alike) < 2:
        return alike
    return sorted(alike, key=lambda weapon: (not _is_exactly(weapon, name), not answers_to(weapon, name)))


def answers_to(weapon: Weapon, name: str) -> bool:
    """Whether it has the plus, the properties and the make that the name mentions."""
    written = read_item_name(name, catalogue.weapon)
    return (
        written.plus in (0, weapon.plus)
        and (written.size is None or weapon.made_for in (None, written.size))
        and written.strength_rating in (0, weapon.strength_rating)
        and all(word in weapon.properties or weapon.has(word) for word in written.adjectives)
        and (not written.masterwork or weapon.has("masterwork") or weapon.plus > 0)
    )


def _is_named(weapon: Weapon, name: str) -> bool:
    return (item := specific_item(name, "weapon")) is not None and weapon.label == item.name


def _is_exactly(weapon: Weapon, name: str) -> bool:
    return _particulars(name) == _particulars(_full_name(weapon))


def _particulars(name: str) -> tuple[object, ...]:
    written = read_item_name(name, catalogue.weapon)
    return written.plus, written.masterwork, written.strength_rating, written.size, frozenset(written.adjectives)


def _full_name(weapon: Weapon) -> str:
    only_well_made = weapon.has("masterwork") and not (weapon.plus or weapon.properties)
    title = f"masterwork {weapon.title}" if only_well_made else weapon.title
    return f"{title} (+{weapon.strength_rating} Str)" if weapon.strength_rating else title
