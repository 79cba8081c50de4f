"""The maneuvers, in the order that they are listed. Most are the packs in this folder, written as any GM's are."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from fracas.engine.game.lazy_maneuvers import LazyManeuvers
from fracas.engine.maneuver import Maneuver
from fracas.games.adnd2e.bindings.behaviour import as_an_action
from fracas.games.adnd2e.bindings.facts import BINDINGS
from fracas.packs.pack import read_shipped

_IDS = (
    *("attack", "full-attack", "called-shot", "charge"),
    *("mounted-shot", "bow-garrote", "bow-poke", "bow-club", "multiple-arrows", "point-blank", "missile-volley"),
    *("ready-shot", "arrow-stab", "skiprock", "remove-arrow", "special-ammo", "ranged-sap", "bar-darts"),
    *("behead", "defend", "sap", "stiletto-pierce", "pull-lance", "twist", "parrying-weapon"),
    *("flat-strike", "flat-spare", "blade-tip", "cleave", "press-flat"),
    *("punch", "wrestle", "overbear", "disarm", "block", "pull-trip", "shield-punch", "shield-rush", "set-spear"),
    *("backstab", "turn-undead", "breath-weapon", "morale", "stand", "pick-up", "first-aid"),
)


def _fetch(id: str) -> Maneuver[Any]:
    """One that is no pack is in the module of its name, as `PULL_TRIP` is in `pull_trip.py`."""
    if (pack := Path(__file__).with_name(f"{id}.yaml")).exists():
        return read_shipped(pack, BINDINGS)
    name = id.replace("-", "_")
    return as_an_action(getattr(import_module(f"{__name__}.{name}"), name.upper()))


MANEUVERS = LazyManeuvers({id: partial(_fetch, id) for id in _IDS})
