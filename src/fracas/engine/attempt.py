"""One try at a maneuver, and the fine print that its rules leave on it."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from fracas.engine.modifiers import Modifier
from fracas.engine.scene import Combatant, S_co, Scene
from fracas.engine.settings import NO_SETTINGS, Setting, Settings

T = TypeVar("T")


class FinePrint:
    """What an answer rests on. Rules add to it as they go, so it holds only what mattered, once each."""

    def __init__(self, rulings: Settings = NO_SETTINGS) -> None:
        self.table_rulings = rulings
        self.rulings: dict[Setting[Any], None] = {}
        self.assumptions: dict[str, None] = {}
        self.notes: dict[str, None] = {}

    def ruling(self, ruling: Setting[T]) -> T:
        """Look up a ruling, which the answer will then name."""
        self.rulings[ruling] = None
        return self.table_rulings[ruling]

    def assume(self, sentence: str) -> None:
        self.assumptions[sentence] = None

    def note(self, sentence: str) -> None:
        self.notes[sentence] = None


@dataclass(frozen=True)
class Attempt(Generic[S_co]):
    actor: Combatant[S_co]
    targets: tuple[Combatant[S_co], ...] = ()
    options: Settings = NO_SETTINGS
    mod: int = 0
    fine_print: FinePrint = field(default_factory=FinePrint)

    @property
    def one_off(self) -> Modifier:
        """The GM's modifier, for the actor's rolls to succeed."""
        return Modifier(self.mod, "one-off modifier")

    @property
    def scene(self) -> Scene:
        return Scene((self.actor, *self.targets))
