"""The maneuvers, in the order that they are listed. Most are packs in this folder, written as any GM's is."""

from functools import partial
from importlib import import_module
from pathlib import Path

from fracas.engine.effect import effect
from fracas.engine.game.lazy_maneuvers import LazyManeuvers
from fracas.engine.game.on_use import OnUse
from fracas.engine.maneuver import Maneuver
from fracas.games.uesrpg.bindings.facts import BINDINGS
from fracas.games.uesrpg.combat.actions import FREE, PRIMARY, as_an_action
from fracas.games.uesrpg.combat.spells import Effects, counting_spells
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.packs.pack import read_shipped

_IDS = (
    *("attack", "arise", "bash", "blind-opponent", "disarm", "feint", "force-movement", "resist", "trip"),
    *("grapple", "use-hold", "coup-de-grace", "untangle", "stand", "pick-up", "withdraw"),
    *("defensive-stance", "heroic-action", "first-aid", "reload", "put-out-fire", "use-power", "cleave"),
    *("frighten", "frenzy", "calm-down", "inspire", "back-to-back", "cover-ally", "spin-flail"),
)
_MODULES = {
    "reload": "reload",
    "use-power": "use_power",
    "cleave": "cleave",
    **dict.fromkeys(("frighten", "frenzy", "calm-down", "inspire"), "morale"),
}


def _fetch(id: str) -> Maneuver[Sheet]:
    if id in _MODULES:
        return as_an_action(getattr(import_module(f"{__name__}.{_MODULES[id]}"), id.upper().replace("-", "_")))
    return read_shipped(Path(__file__).with_name(f"{id}.yaml"), BINDINGS)


def _effect() -> Maneuver[Sheet]:
    turns = OnUse("fracas.games.uesrpg").value("turns", "TURNS")
    return counting_spells(effect(BINDINGS, turns, PRIMARY, FREE, Effects()))


MANEUVERS = LazyManeuvers({id: partial(_fetch, id) for id in _IDS}).having("effect", _effect)
