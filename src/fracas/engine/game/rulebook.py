"""A game as one table plays it: with its packs, if it has any."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any

from fracas.engine.game.game import Game
from fracas.engine.maneuver import Maneuver
from fracas.engine.scene import Combatant, Sheet
from fracas.engine.settings import NO_SETTINGS, Settings
from fracas.engine.traits.book import TraitBook
from fracas.engine.wording import Wordings
from fracas.records import record


@record
class Rulebook:
    game: Game[Any]
    maneuvers: Mapping[str, Maneuver[Any]]
    packs: tuple[str, ...] = ()
    rulings: Settings = NO_SETTINGS
    conditions: tuple[str, ...] = ()
    """Beyond the game's own."""
    talents: tuple[str, ...] = ()
    weapons: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """By name, the fields that a sheet's weapon of that name starts from."""
    disabled: Mapping[str, str] = field(default_factory=dict)
    """The pack that disabled each maneuver."""
    house_book: TraitBook | None = None
    """The game's traits with those of the packs."""

    @property
    def book(self) -> TraitBook:
        return self.house_book or self.game.book

    @property
    def wordings(self) -> Wordings:
        return self.book.wordings

    def governing(self, combatant: Combatant[Sheet]) -> Combatant[Sheet]:
        """So that it has what the packs give to its feats and conditions."""
        return combatant if combatant.house_book is self.house_book else combatant._replace(house_book=self.house_book)

    @classmethod
    def of(cls, game: Game[Any]) -> "Rulebook":
        return cls(game, game.maneuvers)
