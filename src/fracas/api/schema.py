"""JSON Schemas, with which an editor checks and completes a file as it is typed."""

from typing import Any

from fracas import games
from fracas.errors import blaming
from fracas.reading import names


def schema(kind: str) -> dict[str, Any]:
    """For `pack`, for `campaign`, or for the sheets of one game, such as `adnd2e`."""
    from fracas.packs.form import CampaignForm, PackForm
    from fracas.reading.forms.schema import json_schema

    with blaming("schema"):
        kind = names.pick("kind", kind, ("pack", "campaign", *games.IDS))
    if kind in games.IDS:
        return json_schema(games.game(kind).sheet_form, f"Fracas {kind} sheet", rules=[kind])
    return json_schema(PackForm if kind == "pack" else CampaignForm, f"Fracas {kind}", rules=games.IDS)
