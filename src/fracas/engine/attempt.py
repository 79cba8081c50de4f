"""One try at a maneuver, and the fine print that its rules leave on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, cast

from fracas.engine.modifiers import Modifier
from fracas.engine.scene import Combatant, S_co, Scene
from fracas.engine.settings import NO_SETTINGS, Setting, Settings
from fracas.errors import Fault, InputError
from fracas.reading import names

T = TypeVar("T")

House = Callable[[str, Any], Sequence[Modifier]]
"""The modifiers that a table's packs give to one kind of number, such as `attack`, in a game's view of things."""


def no_house(_to: str, _view: object) -> Sequence[Modifier]:
    return ()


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
    house: House = no_house

    @property
    def one_off(self) -> Modifier:
        """The GM's modifier, for the actor's rolls to succeed."""
        return Modifier(self.mod, "one-off modifier")

    def for_each_target(self, option: Setting[tuple[T, ...]]) -> tuple[T, ...]:
        """From an option that has one value for all, or one for each."""
        given, count = self.options[option], len(self.targets)
        if count and len(given) not in (1, count):
            problem = f"has {len(given)} values for {names.counted(count, 'target')}; give one, or one for each"
            raise InputError(Fault(problem, field=option.name))
        return given if len(given) == count else given[:1] * count

    def as_in(self, scene: Scene) -> "Attempt[Any]":
        """With everyone as they now stand."""
        actor, *targets = cast(tuple[Combatant[S_co], ...], scene.combatants)
        return replace(self, actor=actor, targets=tuple(targets))

    @property
    def scene(self) -> Scene:
        return Scene((self.actor, *self.targets))
