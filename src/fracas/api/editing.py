"""Editing a creature whose sheet states totals, as an imported one does."""

from collections.abc import Mapping

from fracas.api.creature import Creature, combatant_of, game_of
from fracas.api.housing import fitted
from fracas.api.loading import creature_from
from fracas.api.packs import Packs, rulebook_of
from fracas.reading.formats.document import Document


def edited(creature: Creature, sheet: Mapping[str, object], packs: Packs) -> Creature:
    """The creature with a new sheet. Each printed total that was left alone follows the figures that were changed."""
    game = game_of(creature)
    document, from_packs = fitted(Document("<sheet>", sheet, {}), rulebook_of(packs, game))
    fields = game.carry_over(combatant_of(creature).sheet, document)
    return creature_from(fields | {"conditions": [*fields.get("conditions", ()), *from_packs]}, packs)
