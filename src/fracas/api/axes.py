"""A creature with one of its figures changed, as a sweep runs through a range."""

from typing import Any

from fracas.api.creature import Creature, combatant_of
from fracas.api.loading import creature_from
from fracas.api.packs import Packs
from fracas.engine.game.analysis_hints import SweepAxis
from fracas.errors import Fault, InputError, blaming


def turned(creature: Creature, axis: SweepAxis[Any], value: int, packs: Packs) -> Creature:
    with blaming("over"):
        fields = {**creature.sheet, **axis.fields(combatant_of(creature).sheet, value)}
    try:
        return creature_from({name: each for name, each in fields.items() if each is not None}, packs)
    except InputError as error:
        raise InputError(*(Fault(f"at {value}: {each.message}", field="over") for each in error.faults[:1])) from None
