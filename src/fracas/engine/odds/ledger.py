"""The damage that each combatant may have taken along one path through a rule."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from fracas.dice import Distribution, Share, sum_of
from fracas.engine.scene import Harm

T_co = TypeVar("T_co", bound=Hashable, covariant=True)
T = TypeVar("T", bound=Hashable)

# A harm is packed in one number, so that adding two of them is adding integers.
_NONLETHAL = 1 << 24

UNHARMED = Distribution.certain(0)

Ledger = frozenset[tuple[str, Distribution]]
"""Packed harm by name. Along one path, each combatant's is independent of the others'."""


def pack(harm: Harm) -> int:
    return harm.lethal + harm.nonlethal * _NONLETHAL


def unpack(packed: int) -> Harm:
    return Harm(packed % _NONLETHAL, packed // _NONLETHAL)


def worst(harms: Distribution) -> Harm:
    """The most of each kind."""
    most = max(harms.weights)
    lethal = most if most < _NONLETHAL else max([packed % _NONLETHAL for packed in harms.weights])
    return Harm(lethal, most // _NONLETHAL)


def taken(ledger: Ledger, name: str) -> Distribution:
    for victim, harm in ledger:
        if victim == name:
            return harm
    return UNHARMED


def entering(ledger: Ledger, name: str, harm: Distribution) -> Ledger:
    others = [entry for entry in ledger if entry[0] != name]
    return frozenset(others if harm is UNHARMED or harm == UNHARMED else [*others, (name, harm)])


class Ending(NamedTuple, Generic[T_co]):
    """One way that a rule can end."""

    result: T_co
    share: Share
    ledger: Ledger

    @property
    def chance(self) -> Fraction:
        return Fraction(*self.share)


def merged(endings: Sequence[Ending[T]]) -> Sequence[Ending[T]]:
    """Join endings with the same result whose damage differs for at most one combatant.

    Joining any others would lose the link between two combatants' damage.
    """
    by_result: dict[T, list[Ending[T]]] = defaultdict(list)
    for ending in endings:
        by_result[ending.result].append(ending)
    return [ending for alike in by_result.values() for ending in (_joined(alike) if len(alike) > 1 else alike)]


def _joined(alike: list[Ending[T]]) -> list[Ending[T]]:
    result, victims = alike[0].result, sorted({name for ending in alike for name, _ in ending.ledger})
    for name in victims or [""]:
        by_others: dict[Ledger, list[tuple[Share, Distribution]]] = defaultdict(list)
        for _, share, ledger in alike:
            by_others[entering(ledger, name, UNHARMED)].append((share, taken(ledger, name)))
        alike = [
            Ending(result, sum_of([share for share, _ in parts]), entering(others, name, Distribution.mixture(parts)))
            for others, parts in by_others.items()
        ]
    return alike


def damage_to(name: str, endings: Sequence[Ending[Hashable]]) -> Distribution:
    """All that one combatant takes, lethal and nonlethal together."""
    harms = Distribution.mixture([(ending.share, taken(ending.ledger, name)) for ending in endings])
    return harms.map(lambda packed: sum(divmod(packed, _NONLETHAL))) if worst(harms).nonlethal else harms
