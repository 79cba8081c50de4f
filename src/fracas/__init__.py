"""A referee for special attacks in tabletop role-playing games.

What this module exports is the public API. Everything else in the package may change.
"""

from fracas.api.answer import Answer
from fracas.api.card import Card, CardEntry, CardLine, Prospect, card
from fracas.api.catalogue import ManeuverInfo, SettingInfo, maneuvers
from fracas.api.creature import Creature
from fracas.api.loading import examples, load, load_all, loads
from fracas.api.odds import Damage, Odds, odds
from fracas.api.packs import Packs, load_packs
from fracas.api.repertoire import Permission, Routines, attacks, can
from fracas.api.roll import Outcome, Throw, roll
from fracas.api.schema import schema
from fracas.engine.game import Mismatch, Routine
from fracas.engine.maneuver import Attack, Check
from fracas.engine.modifiers import Modifier
from fracas.engine.sources import Question
from fracas.errors import Fault, InputError

__all__ = [
    "Answer",
    "Attack",
    "Card",
    "CardEntry",
    "CardLine",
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
    "Packs",
    "Permission",
    "Prospect",
    "Question",
    "Routine",
    "Routines",
    "SettingInfo",
    "Throw",
    "attacks",
    "can",
    "card",
    "examples",
    "load",
    "load_all",
    "load_packs",
    "loads",
    "maneuvers",
    "odds",
    "roll",
    "schema",
]
