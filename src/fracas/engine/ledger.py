"""The damage that each combatant may have taken along one path through a rule."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from fracas.dice import Distribution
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


def taken(ledger: Ledger, name: str) -> Distribution:
    return next((harm for victim, harm in ledger if victim == name), UNHARMED)


def entering(ledger: Ledger, name: str, harm: Distribution) -> Ledger:
    others = frozenset(entry for entry in ledger if entry[0] != name)
    return others if harm == UNHARMED else others | {(name, harm)}


@dataclass(frozen=True, slots=True)
class Ending(Generic[T_co]):
    """One way that a rule can end."""

    result: T_co
    chance: Fraction
    ledger: Ledger


def merged(endings: Sequence[Ending[T]]) -> Sequence[Ending[T]]:
    """Join endings with the same result whose damage differs for at most one combatant.

    Joining any others would lose the link between two combatants' damage.
    """
    victims = sorted({name for ending in endings for name, _ in ending.ledger})
    for name in victims or [""]:
        alike: dict[tuple[T, Ledger], list[tuple[Fraction, Distribution]]] = defaultdict(list)
        for ending in endings:
            others = entering(ending.ledger, name, UNHARMED)
            alike[ending.result, others].append((ending.chance, taken(ending.ledger, name)))
        endings = [
            Ending(result, _sum(part[0] for part in parts), entering(others, name, Distribution.mixture(parts)))
            for (result, others), parts in alike.items()
        ]
    return endings


def damage_to(name: str, endings: Sequence[Ending[Hashable]]) -> Distribution:
    """All that one combatant takes, lethal and nonlethal together."""
    return Distribution.mixture(
        [(ending.chance, taken(ending.ledger, name).map(lambda packed: sum(unpack(packed)))) for ending in endings]
    )


def _sum(chances: Iterable[Fraction]) -> Fraction:
    return sum(chances, Fraction(0))
