"""Rings and cloaks of protection."""

import re
from typing import NamedTuple

from fracas.games.adnd2e.catalogue import Armor
from fracas.games.adnd2e.sheet.form import SheetForm, split_plus

_PROTECTIVE = re.compile(r"(ring|cloak) of protection")


class Protection(NamedTuple):
    """What they give, beside whatever else is worn."""

    ring: int = 0
    cloak: int = 0
    ac: int = 0


def protection_of(form: SheetForm, armor: Armor | None) -> Protection:
    """Only the best ring counts, and it adds no AC to magic armor. A cloak goes with plain leather at most."""
    ring, cloak = (max(_pluses(form, kind), default=0) for kind in ("ring", "cloak"))
    enchanted = form.armor is not None and form.armor.magic > 0
    if enchanted or form.shield or (armor and armor.name != "leather"):
        cloak = 0
    return Protection(ring, cloak, cloak + (0 if enchanted else ring))


def other_items(form: SheetForm) -> list[str]:
    return [item for item in form.items if not (_kind(item) and split_plus(item)[1])]


def _pluses(form: SheetForm, kind: str) -> list[int]:
    return [split_plus(item)[1] for item in form.items if _kind(item) == kind]


def _kind(item: str) -> str | None:
    match = _PROTECTIVE.fullmatch(split_plus(item)[0])
    return match[1] if match else None
