"""Regeneration and fast healing, which a stat block lists among its special qualities."""

import re

from fracas.games.dnd35.sheet.form import RegenerationForm, SheetForm
from fracas.games.dnd35.sheet.reduction import TRAITS
from fracas.games.dnd35.weapons import ENERGY

_HEALING = re.compile(r"(regeneration|fast healing) ([1-9][0-9]{0,2})", re.IGNORECASE)
_WEAKNESS = "|".join((*ENERGY, *TRAITS))
_OVERCOME_BY = re.compile(
    rf"regeneration ([1-9][0-9]{{0,2}}) ?[(/]((?:(?:{_WEAKNESS})(?:,? or |, )?)+)\)?", re.IGNORECASE
)
"""As in `regeneration 5 (acid or fire)`."""


def with_healing_fields(form: SheetForm) -> SheetForm:
    """Move each to its own field, unless that is stated already."""
    form = _with_its_weaknesses(form)
    matches = {quality: _HEALING.fullmatch(quality) for quality in form.special_qualities}
    amounts = {match[1].lower(): int(match[2]) for match in matches.values() if match}
    if not amounts:
        return form
    regeneration = RegenerationForm(amount=amounts["regeneration"]) if "regeneration" in amounts else None
    return form.model_copy(
        update={
            "special_qualities": [quality for quality, match in matches.items() if not match],
            "regeneration": form.regeneration or regeneration,
            "fast_healing": form.fast_healing or amounts.get("fast healing", 0),
        }
    )


def _with_its_weaknesses(form: SheetForm) -> SheetForm:
    printed = next(filter(None, map(_OVERCOME_BY.fullmatch, form.special_qualities)), None)
    if printed is None:
        return form
    regeneration = RegenerationForm(amount=int(printed[1]), overcome_by=re.findall(_WEAKNESS, printed[2].lower()))
    others = [quality for quality in form.special_qualities if quality != printed[0]]
    return form.model_copy(update={"special_qualities": others, "regeneration": form.regeneration or regeneration})
