"""Fitting a sheet to a table's packs, whose weapons and conditions its game has never heard of."""

import re
from collections.abc import Iterable
from dataclasses import replace

from fracas.engine.game.rulebook import Rulebook
from fracas.engine.scene import Sheet
from fracas.reading import names
from fracas.reading.formats.document import Document

_ENCHANTMENT = re.compile(r"[+-][0-9]+|\b(masterwork|mwk)\b", re.IGNORECASE)


def fitted(document: Document, rulebook: Rulebook) -> tuple[Document, frozenset[str]]:
    """The sheet with each pack weapon's fields filled in; and, taken off it, the packs' conditions that it lists."""
    fields, taken = dict(document.fields), set()
    for field, value in document.fields.items():
        if names.key(field) == "weapons" and isinstance(value, list):
            fields[field] = [_weapon(entry, rulebook) for entry in value]
        if names.key(field) == "conditions" and isinstance(value, list):
            found = [names.find(str(name), rulebook.conditions) for name in value]
            taken = set(filter(None, found))
            fields[field] = [name for name, from_a_pack in zip(value, found, strict=True) if not from_a_pack]
    return replace(document, fields=fields), frozenset(taken)


def unknown_to(rulebook: Rulebook, sheet: Sheet, not_applied: Iterable[str]) -> tuple[str, ...]:
    """Less whatever a pack gives a meaning to."""

    def is_a_packs(written: str) -> bool:
        if names.find(written.partition(" (did you")[0], [*rulebook.talents, *rulebook.weapons]):
            return True
        talent = names.find(written.partition("(")[0], rulebook.talents)
        return talent is not None and sheet.knows(talent)

    return tuple(each for each in not_applied if not is_a_packs(each))


def _weapon(entry: object, rulebook: Rulebook) -> object:
    stated = entry if isinstance(entry, dict) else {"name": entry}
    name = names.find(_ENCHANTMENT.sub("", str(stated.get(names.find("name", stated) or ""))), rulebook.weapons)
    return {**rulebook.weapons[name], **stated} if name else entry
