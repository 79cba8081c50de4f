"""Every maneuver that a combatant might try on a target, with its odds."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import fracas
from fracas import Fight, InputError, ManeuverInfo, Odds


class Choice(NamedTuple):
    maneuver: ManeuverInfo
    verdict: str
    reasons: Sequence[str]
    odds: Odds | None = None

    def to_json(self) -> dict[str, Any]:
        found = {"id": self.maneuver.id, "name": self.maneuver.name, "verdict": self.verdict}
        chance = self.odds and {event: str(each) for event, each in self.odds.chance.items()}
        damage = self.odds and str(self.odds.damage.mean)
        return found | {"reasons": list(self.reasons), "chance": chance, "mean_damage": damage}


def choices(fight: Fight, actor: str, targets: Sequence[str]) -> Sequence[Choice]:
    return _choices(fight, fight.status().version, actor, tuple(targets))


@lru_cache(maxsize=16)
def _choices(fight: Fight, _version: int, actor: str, targets: Sequence[str]) -> Sequence[Choice]:
    """Kept, since the GM looks at several maneuvers before the fight moves on."""
    permissions = {each.id: each for each in fight.can(actor, *targets[:1])}
    found = []
    for maneuver in fracas.maneuvers(fight.status().rules, packs=fight.packs):
        verdict, reasons = permissions[maneuver.id].verdict, permissions[maneuver.id].reasons
        if verdict == "no" or len(targets) < maneuver.least_targets:
            found.append(Choice(maneuver, verdict, reasons))
            continue
        try:
            odds = fight.odds(maneuver.id, actor, *targets[: maneuver.most_targets])
            found.append(Choice(maneuver, odds.verdict, odds.reasons, None if odds.verdict == "no" else odds))
        except InputError as error:
            found.append(Choice(maneuver, verdict, (*reasons, *(each.message for each in error.faults))))
    return found
