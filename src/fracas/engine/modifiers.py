"""Modifiers that keep their source, so that every total can be explained."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace


@dataclass(frozen=True, slots=True)
class Modifier:
    """A bonus or penalty. One that does not count stays in the list, with the `reason` why not."""

    value: int
    source: str
    type: str | None = None
    reason: str | None = None
    key: str | None = field(default=None, repr=False, compare=False)
    """What a rule knows it by, whatever its source is called."""

    @property
    def applied(self) -> bool:
        return self.reason is None


Modifiers = tuple[Modifier, ...]
DODGE = "dodge"
_TYPES_THAT_STACK = (None, DODGE, "circumstance")


def total(modifiers: Iterable[Modifier]) -> int:
    found = 0
    for modifier in modifiers:  # A plain loop is twice as fast as `sum` here, and every roll asks.
        if modifier.reason is None:
            found += modifier.value
    return found


def stacked(modifiers: Iterable[Modifier]) -> Modifiers:
    """The list as it is shown: no zeros, and of each named type only the best bonus and the worst penalty applied."""
    shown = [modifier for modifier in modifiers if modifier.value]
    places = [place for place, each in enumerate(shown) if each.type not in _TYPES_THAT_STACK and each.reason is None]
    if len(places) < 2:
        return tuple(shown)
    winners: dict[tuple[str | None, bool], Modifier] = {}
    for place in sorted(places, key=lambda place: -abs(shown[place].value)):
        modifier = shown[place]
        if winner := winners.get(kind := (modifier.type, modifier.value > 0)):
            shown[place] = replace(modifier, reason=f"does not stack with {winner.source}")
        else:
            winners[kind] = modifier
    return tuple(shown)


def changed_from(usual: Modifiers, now: Modifiers) -> list[Modifier]:
    """What to add to a total that holds the `usual` ones. Both lists are stacked."""
    changes = list(now)
    for each in usual:
        if each in changes:
            changes.remove(each)
        elif each.applied:
            changes.append(Modifier(-each.value, f"without {each.source}", key=each.key))
    return changes


def without(keys: Collection[str], modifiers: Modifiers, reason: str) -> Modifiers:
    """Those with one of these keys are still listed."""
    return tuple(replace(each, reason=reason) if each.key in keys else each for each in modifiers)
