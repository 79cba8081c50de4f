"""How a combatant last fought, which is how it is likeliest to fight again."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from fracas import Entry, ManeuverInfo

_ROUTINES = ("attack", "full-attack", "flurry")
_OF_A_BLOW = ("weapon", "hands")
_OF_A_ROUTINE = ("weapons", "off_hand", "natural")
ARMS = (*_OF_A_BLOW, *_OF_A_ROUTINE)
"""The options that say what it fights with."""


class LastUsed(NamedTuple):
    routine: str
    arms: Mapping[str, str]


def last_used_by(who: Collection[str], log: Sequence[Entry], maneuvers: Mapping[str, ManeuverInfo]) -> LastUsed:
    armed = {id for id, each in maneuvers.items() if any(option.name == "weapon" for option in each.options)}
    own = [entry for entry in reversed(log) if any(name in who for name in entry.actors)]
    blow = next((entry for entry in own if entry.maneuver in armed and not _is_a_bare_handed_trick(entry)), None)
    routine = next((entry for entry in own if entry.maneuver in _ROUTINES), None)
    arms = _chosen(routine, _OF_A_ROUTINE) | _chosen(blow, _OF_A_BLOW)
    return LastUsed((routine and routine.maneuver) or "attack", arms)


def _is_a_bare_handed_trick(entry: Entry) -> bool:
    """One who trips or disarms with a bare hand has not taken to punching."""
    return entry.maneuver not in _ROUTINES and entry.options.get("weapon", "").startswith("unarmed")


def _chosen(entry: Entry | None, options: Collection[str]) -> dict[str, str]:
    return {name: value for name, value in entry.options.items() if name in options} if entry else {}
