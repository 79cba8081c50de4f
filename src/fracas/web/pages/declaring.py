"""What one combatant is offered to declare before initiative."""

from functools import lru_cache
from typing import NamedTuple

import fracas
from fracas import Fight
from fracas.api.catalogue import page_hints_of
from fracas.api.repertoire import within_its_means


class Declarable(NamedTuple):
    maneuvers: dict[str, str]
    """Their names, by id."""
    weapons: list[str]
    spells: list[str]
    options: tuple[str, ...]


def declarable(fight: Fight, who: str) -> Declarable:
    """A band is offered what its first member is."""
    return _declarable(fight, fight.status().version, who)


@lru_cache(maxsize=16)
def _declarable(fight: Fight, _version: int, who: str) -> Declarable:
    """Kept, since the page is drawn again for each target and maneuver that is picked."""
    creature = fight.creatures(who)[0]
    return Declarable(
        within_its_means(creature, packs=fight.packs, rulings=fight.rulings),
        list(creature.weapons),
        [each["name"] for each in creature.sheet.get("effects", ())],
        page_hints_of(fracas.game(creature.rules, packs=fight.packs)).of_a_declaration,
    )
