"""What every game's sheet takes straight from its fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Protocol, TypeVar

from fracas.engine.scene import Harm

UNHURT: frozenset[str] = frozenset()
UNCONSCIOUS = frozenset({"unconscious"})
DEAD = frozenset({"dead"})


class _Fields(Protocol):
    name: str
    damage_taken: int
    nonlethal_taken: int

    @property
    def conditions(self) -> Sequence[str]: ...


F = TypeVar("F", bound=_Fields)


@dataclass(frozen=True, eq=False)
class WrittenSheet(Generic[F]):
    resource_limits: ClassVar[Mapping[str, range]] = {}

    form: F
    """As it was written. A figure that may be derived or assumed has a field of its own."""

    @property
    def name(self) -> str:
        return self.form.name

    @property
    def harm(self) -> Harm:
        return Harm(self.form.damage_taken, self.form.nonlethal_taken)

    @property
    def conditions(self) -> frozenset[str]:
        return frozenset(self.form.conditions)
