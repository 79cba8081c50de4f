"""Modifiers that keep their source, so that every total can be explained."""

from collections.abc import Iterable
from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Modifier:
    """A bonus or penalty. One that does not count stays in the list, with the `reason` why not."""

    value: int
    source: str
    type: str | None = None
    reason: str | None = None

    @property
    def applied(self) -> bool:
        return self.reason is None


Modifiers = tuple[Modifier, ...]


def total(modifiers: Iterable[Modifier]) -> int:
    return sum([modifier.value for modifier in modifiers if modifier.reason is None])


def stacked(modifiers: Iterable[Modifier]) -> Modifiers:
    """The list as it is shown: no zeros, and of each named type only the highest applied."""
    shown = [modifier for modifier in modifiers if modifier.value]
    if sum([modifier.type is not None for modifier in shown]) < 2:
        return tuple(shown)
    best: dict[str | None, Modifier] = {}
    for modifier in sorted(shown, key=lambda modifier: -modifier.value):
        if modifier.type and modifier.applied:
            best.setdefault(modifier.type, modifier)
    return tuple(
        replace(modifier, reason=f"does not stack with {winner.source}")
        if (winner := best.get(modifier.type, modifier)) is not modifier and modifier.applied
        else modifier
        for modifier in shown
    )
