"""One attack of a routine, or of opportunity, that another maneuver stands in for."""

from dataclasses import dataclass, replace
from typing import Any

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver
from fracas.engine.settings import NAME, Kind, Setting
from fracas.games.dnd35.combat.position import Position
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.sheets.sheet import Sheet

ONE_ATTACK = "melee attack"
"""The action of a maneuver that can stand in. By itself it is a standard action."""


@dataclass(frozen=True, eq=False)
class Slot:
    swing: Swing
    position: Position


SLOT: Setting[Slot | None] = Setting("slot", Kind(NAME.shown, lambda _: None), None, "Nobody types this one.")


def in_slot(attempt: Attempt[Sheet], maneuver: Maneuver[Any], slot: Slot) -> Attempt[Sheet]:
    """With those of the options that the stand-in knows."""
    return replace(attempt, options=attempt.options.only(maneuver.options).having(SLOT, slot))


def stand_in_objections(attempt: Attempt[Sheet], maneuver: Maneuver[Any], slot: Slot) -> list[str]:
    asking = in_slot(replace(attempt, fine_print=attempt.fine_print.scratch()), maneuver, slot)
    if maneuver.action_for(asking) != ONE_ATTACK:
        return [f"{maneuver.name} takes a {maneuver.action_for(asking)}, and cannot stand in for an attack."]
    return [objection.sentence for objection in maneuver.objections(asking) if not objection.gms_call]
