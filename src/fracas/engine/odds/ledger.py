"""The damage that each combatant may have taken along one path through a rule."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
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
    return frozenset(others if harm.total == 1 and 0 in harm.weights else [*others, (track, harm)])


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
    shared = frozenset.intersection(*[ending.ledger for ending in alike])
    differing = sorted({track for ending in alike for track, _ in ending.ledger - shared}, key=str)
    for track in differing or [""]:
        by_others: dict[Ledger, list[Ending[T]]] = defaultdict(list)
        for ending in alike:
            by_others[frozenset([entry for entry in ending.ledger if entry[0] != track])].append(ending)
        if len(by_others) < len(alike):
            alike = [_mixed(group, others, [track]) for others, group in by_others.items()]
    return alike


def _mixed(group: Sequence[Ending[T]], ledger: Ledger, tracks: Iterable[Track]) -> Ending[T]:
    """As one ending. They agree on the `ledger`, and each of the other tracks is mixed by itself."""
    if len(group) == 1:
        return group[0]
    for track in tracks:
        ledger = entering(
            ledger, track, Distribution.mixture([(each.share, taken(each.ledger, track)) for each in group])
        )
    return Ending(group[0].result, sum_of([each.share for each in group]), ledger)


def parting(endings: Sequence[Ending[T]], done_with: Callable[[T], frozenset[str]]) -> tuple[list[Ending[T]], set[str]]:
    """Join endings that differ only in the damage to those whom a rule is done with. Also says whose links were lost.

    Each such track stays exact by itself, and beside the tracks of everyone else.
    """
    by_result: dict[T, list[Ending[T]]] = defaultdict(list)
    for ending in endings:
        by_result[ending.result].append(ending)
    found, parted = [], set[str]()
    for result, alike in by_result.items():
        if len(alike) == 1 or not (names := done_with(result)):
            found += alike
            continue
        by_others: dict[Ledger, list[Ending[T]]] = defaultdict(list)
        for ending in alike:
            by_others[frozenset(each for each in ending.ledger if _owner(each[0]) not in names)].append(ending)
        for others, group in by_others.items():
            tracks = {track for ending in group for track, _ in ending.ledger - others}
            if len(set(map(_owner, tracks))) < 2:
                found += group
                continue
            parted |= names
            found.append(_mixed(group, others, tracks))
    return found, parted


def _owner(track: Track) -> str:
    return track if isinstance(track, str) else track[0]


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
