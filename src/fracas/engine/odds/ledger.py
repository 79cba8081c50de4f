"""The damage that each combatant may have taken along one path through a rule."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from fracas.dice import Distribution, Share, sum_of
from fracas.engine.scene import Combatant, Harm, Scene, Sheet

T_co = TypeVar("T_co", bound=Hashable, covariant=True)
T = TypeVar("T", bound=Hashable)

# A harm is packed in one number, so that adding two of them is adding integers.
_NONLETHAL = 1 << 24

UNHARMED = Distribution.certain(0)

Track = str | tuple[str, str]
"""A combatant's name, for its packed harm; or its name and an ability, for the damage to that."""

Ledger = frozenset[tuple[Track, Distribution]]
"""Along one path, each track is independent of the others."""


def pack(harm: Harm) -> int:
    return harm.lethal + harm.nonlethal * _NONLETHAL


def unpack(packed: int) -> Harm:
    return Harm(packed % _NONLETHAL, packed // _NONLETHAL)


def worst(harms: Distribution) -> Harm:
    """The most of each kind."""
    most = max(harms.weights)
    lethal = most if most < _NONLETHAL else max([packed % _NONLETHAL for packed in harms.weights])
    return Harm(lethal, most // _NONLETHAL)


def taken(ledger: Ledger, track: Track) -> Distribution:
    for entered, harm in ledger:
        if entered == track:
            return harm
    return UNHARMED


def abilities_lowered(ledger: Ledger, name: str) -> list[str]:
    return sorted(track[1] for track, _ in ledger if isinstance(track, tuple) and track[0] == name)


def entering(ledger: Ledger, track: Track, harm: Distribution) -> Ledger:
    others = [entry for entry in ledger if entry[0] != track]
    return frozenset(others if harm is UNHARMED or harm == UNHARMED else [*others, (track, harm)])


class Ending(NamedTuple, Generic[T_co]):
    """One way that a rule can end."""

    result: T_co
    share: Share
    ledger: Ledger

    @property
    def chance(self) -> Fraction:
        return Fraction(*self.share)


def merged(endings: Sequence[Ending[T]]) -> Sequence[Ending[T]]:
    """Join endings with the same result whose damage differs on at most one track.

    Joining any others would lose the link between two tracks.
    """
    by_result: dict[T, list[Ending[T]]] = defaultdict(list)
    for ending in endings:
        by_result[ending.result].append(ending)
    return [ending for alike in by_result.values() for ending in (_joined(alike) if len(alike) > 1 else alike)]


def _joined(alike: list[Ending[T]]) -> list[Ending[T]]:
    result, tracks = alike[0].result, sorted({track for ending in alike for track, _ in ending.ledger}, key=str)
    for track in tracks or [""]:
        by_others: dict[Ledger, list[tuple[Share, Distribution]]] = defaultdict(list)
        for _, share, ledger in alike:
            by_others[entering(ledger, track, UNHARMED)].append((share, taken(ledger, track)))
        alike = [
            Ending(result, sum_of([share for share, _ in parts]), entering(others, track, Distribution.mixture(parts)))
            for others, parts in by_others.items()
        ]
    return alike


def damage_to(name: str, endings: Sequence[Ending[Hashable]]) -> Distribution:
    """All that one combatant takes, lethal and nonlethal together."""
    harms = Distribution.mixture([(ending.share, taken(ending.ledger, name)) for ending in endings])
    return harms.map(lambda packed: sum(divmod(packed, _NONLETHAL))) if worst(harms).nonlethal else harms


def ability_damage_to(before: Combatant[Sheet], ability: str, endings: Sequence[Ending[Scene]]) -> Distribution:
    """A score that has reached 0 is in the scene, and any other loss is in the ledger."""

    def lost(ending: Ending[Scene]) -> Distribution:
        in_the_scene = ending.result[before.name].lowered_by(ability) - before.lowered_by(ability)
        return Distribution.certain(in_the_scene) if in_the_scene else taken(ending.ledger, (before.name, ability))

    return Distribution.mixture([(ending.share, lost(ending)) for ending in endings])
