"""Ability scores, in a game where they can be damaged and where hit points follow them."""

from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from fracas.dice import Dice
    from fracas.engine.attempt import Attempt
    from fracas.engine.scene import Combatant, Scene
    from fracas.engine.table import Table


class Vigour(NamedTuple):
    """What a combatant's present scores do to it, beside those on its sheet."""

    hit_points: int = 0
    """Added to its maximum."""
    health: frozenset[str] = frozenset()
    """The conditions that a score of 0 brings."""


AS_ON_THE_SHEET = Vigour()


class Scores:
    """A game that has ability damage overrides all of this."""

    names: tuple[str, ...] = ()
    """Those that can be damaged, in lower case."""

    def named(self, text: str) -> str:
        raise ValueError("this game has no ability damage")

    def vigour(self, combatant: "Combatant[Any]") -> Vigour:
        return AS_ON_THE_SHEET

    def lower(
        self, table: "Table", scene: "Scene", attempt: "Attempt[Any]", name: str, ability: str, amount: "Dice"
    ) -> "Scene":
        """The attempt's actor rolls the amount."""
        return scene


NO_SCORES = Scores()
