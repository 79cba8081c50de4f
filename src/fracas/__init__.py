"""A referee for special attacks in tabletop role-playing games.

What this module exports is the public API. Everything else in the package may change.
"""

from fracas.api.answer import Answer
from fracas.api.catalogue import ManeuverInfo, SettingInfo, maneuvers
from fracas.api.creature import Creature
from fracas.api.loading import examples, load, load_all, loads
from fracas.api.odds import Damage, Odds, odds
from fracas.api.repertoire import Permission, Routines, attacks, can
from fracas.api.roll import Outcome, Throw, roll
from fracas.engine.game import Mismatch, Routine
from fracas.engine.maneuver import Attack, Check
from fracas.engine.modifiers import Modifier
from fracas.engine.sources import Question
from fracas.errors import Fault, InputError

__all__ = [
    "Answer",
    "Attack",
    "Check",
    "Creature",
    "Damage",
    "Fault",
    "InputError",
    "ManeuverInfo",
    "Mismatch",
    "Modifier",
    "Odds",
    "Outcome",
    "Permission",
    "Question",
    "Routine",
    "Routines",
    "SettingInfo",
    "Throw",
    "attacks",
    "can",
    "examples",
    "load",
    "load_all",
    "loads",
    "maneuvers",
    "odds",
    "roll",
]
