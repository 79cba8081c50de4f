"""Every maneuver that a combatant or a band might try on its targets, with its odds."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

import fracas
from fracas import Fight, InputError, ManeuverInfo, Odds, Permission, Standing


class ManeuverChoice(NamedTuple):
    maneuver: ManeuverInfo
    verdict: str
    reasons: Sequence[str]
    odds: Odds | None = None
    options: Mapping[str, str] = MappingProxyType({})
    """Those that the verdict and the odds are for. There are none if the weapon in hand will do."""
    actor: str = ""
    """Whose verdict and odds they are."""
    targets: Sequence[str] = ()

    @property
    def is_sure(self) -> bool:
        """It takes no roll to succeed, as drawing a weapon does not, so it has no chance worth showing."""
        odds = self.odds
        return bool(odds and odds.chance["success"] == 1 and not (odds.attacks or odds.checks or odds.damage.mean))

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.maneuver.id,
            "name": self.maneuver.name,
            "verdict": self.verdict,
            "reasons": list(self.reasons),
            "chance": self.odds and {event: str(each) for event, each in self.odds.chance.items()},
            "mean_damage": self.odds and str(self.odds.damage.mean),
            "options": dict(self.options),
            "actor": self.actor,
        }


def choices(
    fight: Fight, actor: str, targets: Sequence[str], preferred: Mapping[str, str] | None = None
) -> Sequence[ManeuverChoice]:
    """A maneuver is offered if any weapon allows it, and for a band if any member who stands may do it.

    The `preferred` options, such as the last weapon used, are tried first by each maneuver that takes them.
    """
    return _choices(fight, fight.status().version, actor, tuple(targets), tuple((preferred or {}).items()))


@lru_cache(maxsize=16)
def _choices(
    fight: Fight, _version: int, actor: str, targets: Sequence[str], preferred: Sequence[tuple[str, str]]
) -> Sequence[ManeuverChoice]:
    """Kept, since the GM looks at several maneuvers before the fight moves on."""
    status = fight.status()
    members = [status[each.name] for each in fight.creatures(actor)]
    maneuvers = fracas.maneuvers(status.rules, packs=fight.packs)
    found: dict[str, ManeuverChoice] = {}
    for member in _unlike([each for each in members if not each.down] or members[:1]):
        aimed_at = targets if len(members) == 1 else nearest(fight, member, targets)
        permissions = {each.id: each for each in fight.can(member.name, *aimed_at[:1])}
        for maneuver in (each for each in maneuvers if each.id in permissions):
            if maneuver.id not in found or found[maneuver.id].verdict == "no":
                choice = _choice(fight, member.name, aimed_at, maneuver, permissions[maneuver.id], dict(preferred))
                if maneuver.id not in found or choice.verdict != "no":
                    found[maneuver.id] = choice
    return list(found.values())


def _unlike(members: Sequence[Standing]) -> Iterator[Standing]:
    """Of those who are unhindered and stand alike, the first speaks for the rest."""
    seen = set()
    for member in members:
        likeness = member.band, member.square, member.acting, member.left, *member.resources.values()
        if member.conditions or likeness not in seen:
            yield member
        if not member.conditions:
            seen.add(likeness)


def nearest(fight: Fight, member: Standing, targets: Sequence[str]) -> list[str]:
    """Each of a band has one target."""
    others = [name for name in targets if name != member.name]
    if len(others) > 1:
        distances = fight.reach(member.name).distances
        others.sort(key=lambda name: distances.get(name, 0))
    return others[:1]


def _choice(
    fight: Fight,
    actor: str,
    targets: Sequence[str],
    maneuver: ManeuverInfo,
    permission: Permission,
    preferred: Mapping[str, str],
) -> ManeuverChoice:
    def weighed(options: Mapping[str, str]) -> ManeuverChoice:
        odds = fight.odds(maneuver.id, actor, *targets[: maneuver.most_targets], options=options)
        return ManeuverChoice(
            maneuver, odds.verdict, odds.reasons, None if odds.verdict == "no" else odds, options, actor, targets
        )

    judged = ManeuverChoice(maneuver, permission.verdict, permission.reasons, None, permission.options, actor, targets)
    if len(targets) < maneuver.least_targets:
        return judged
    if remembered := {each.name: preferred[each.name] for each in maneuver.options if each.name in preferred}:
        # What suited the last maneuver may make no sense for this one.
        with suppress(InputError):
            if (choice := weighed(remembered)).verdict != "no":
                return choice
    if judged.verdict == "no":
        return judged
    try:
        return weighed(permission.options)
    except InputError as error:
        return judged._replace(reasons=(*judged.reasons, *(each.message for each in error.faults)))
