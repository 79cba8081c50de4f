"""The SRD's weapons, armor and shields that have names of their own, such as the flame tongue."""

import re
from typing import TYPE_CHECKING, NamedTuple

from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.sheet.item_name import without_its_size
from fracas.reading import names

if TYPE_CHECKING:
    from fracas.games.dnd35.sheet.form import SheetForm


class SpecificItem(NamedTuple):
    name: str
    slot: str
    stands_for: str
    for_whom: str
    """A class or a race, in whose hands it is what `then` says."""
    then: str
    left_to_the_gm: str

    def in_the_hands_of(self, form: "SheetForm") -> str:
        kinds = {*form.classes, *re.findall(r"\w+", " ".join([form.race or "", *form.subtypes]).lower())}
        return self.then if self.for_whom in kinds else self.stands_for


_ITEMS = {names.key(row["name"]): SpecificItem(**row) for row in catalogue.rows("specific-items")}


def specific_item(written: str, *slots: str) -> SpecificItem | None:
    item = _ITEMS.get(names.key(without_its_size(written.lower())[0]))
    return item if item and item.slot in slots else None


def names_for(slot: str) -> list[str]:
    return [item.name for item in _ITEMS.values() if item.slot == slot]
