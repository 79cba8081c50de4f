"""Regeneration and fast healing, which a stat block lists among its special qualities."""

import re

from fracas.games.dnd35.sheet.form import RegenerationForm, SheetForm

_HEALING = re.compile(r"(regeneration|fast healing) ([1-9][0-9]{0,2})", re.IGNORECASE)


def with_healing_fields(form: SheetForm) -> SheetForm:
    """Move each to its own field, unless that is stated already."""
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
