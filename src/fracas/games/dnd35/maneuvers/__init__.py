"""The maneuvers, in the order that they are listed. Each is imported only when it is asked for."""

from functools import partial
from importlib import import_module

from fracas.engine.game.lazy_maneuvers import LazyManeuvers
from fracas.engine.maneuver import Maneuver
from fracas.games.dnd35.combat.actions import as_an_action
from fracas.games.dnd35.sheet.sheet import Sheet

_IDS_BY_MODULE = {
    "attack": ("attack", "full-attack"),
    "flurry": ("flurry",),
    "charge": ("charge",),
    "trip": ("trip",),
    "disarm": ("disarm",),
    "sunder": ("sunder",),
    "bull_rush": ("bull-rush",),
    "overrun": ("overrun",),
    "tactics": ("aid-another", "feint", "total-defense"),
    "dodge": ("dodge",),
    "preparing": ("ready", "draw"),
    "tumble": ("tumble",),
    "turn_undead": ("turn-undead",),
    "coup_de_grace": ("coup-de-grace",),
    "splash": ("splash",),
    "grapple": ("grapple",),
    "in_a_grapple": (
        *("grapple-damage", "pin", "break-pin", "turn-weapon", "move-grapple", "draw-weapon"),
        *("escape-grapple", "escape-pin", "release"),
    ),
    "fling": ("fling",),
    "crush": ("crush",),
    "keep_crushing": ("keep-crushing",),
    "special_attacks": ("breath-weapon", "trample", "special-attack"),
    "swallowing": ("swallow", "cut-out"),
    "recovery": ("break-free", "later-saves"),
    "spells": ("cast", "touch"),
    "openings": ("stand", "pick-up", "provoke"),
    "nets": ("escape-net",),
    "class_features": ("rage", "lay-on-hands", "wholeness-of-body", "bardic-music", "opportunist"),
    "first_aid": ("first-aid",),
    "riders": ("guard-mount", "soft-fall"),
}


def _fetch(module: str, id: str) -> Maneuver[Sheet]:
    defined = vars(import_module(f"{__name__}.{module}")).values()
    maneuver = next(each for each in defined if isinstance(each, Maneuver) and each.id == id)
    return as_an_action(maneuver)


MANEUVERS = LazyManeuvers({id: partial(_fetch, module, id) for module, ids in _IDS_BY_MODULE.items() for id in ids})
