"""The maneuvers, in the order that they are listed. Most are the packs in this folder, written as any GM's are."""

from functools import partial
from pathlib import Path
from typing import Any

from fracas.engine.game.lazy_maneuvers import LazyManeuvers
from fracas.engine.maneuver import Maneuver
from fracas.games.adnd2e.bindings.behaviour import as_an_action
from fracas.games.adnd2e.bindings.facts import BINDINGS
from fracas.games.adnd2e.maneuvers.full_attack import FULL_ATTACK
from fracas.games.adnd2e.maneuvers.missile_volley import MISSILE_VOLLEY
from fracas.games.adnd2e.maneuvers.multiple_arrows import MULTIPLE_ARROWS
from fracas.games.adnd2e.maneuvers.skiprock import SKIPROCK
from fracas.packs.pack import read_shipped

_PROCEDURES = {each.id: each for each in (FULL_ATTACK, MISSILE_VOLLEY, MULTIPLE_ARROWS, SKIPROCK)}
_IDS = (
    *("attack", "full-attack", "called-shot", "charge"),
    *("mounted-shot", "bow-garrote", "bow-poke", "bow-club", "multiple-arrows", "point-blank", "missile-volley"),
    *("ready-shot", "arrow-stab", "skiprock", "remove-arrow", "special-ammo", "ranged-sap", "bar-darts"),
    *("behead", "defend", "sap", "stiletto-pierce", "pull-lance", "twist", "parrying-weapon"),
    *("flat-strike", "flat-spare", "blade-tip", "cleave", "press-flat"),
    "first-aid",
)


def _fetch(id: str) -> Maneuver[Any]:
    if id in _PROCEDURES:
        return as_an_action(_PROCEDURES[id])
    return read_shipped(Path(__file__).with_name(f"{id}.yaml"), BINDINGS)


MANEUVERS = LazyManeuvers({id: partial(_fetch, id) for id in _IDS})
