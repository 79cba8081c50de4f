"""One attack of a routine, or of opportunity, that another maneuver stands in for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection
from fracas.engine.settings import NAME, Kind, Setting
from fracas.games.dnd35.combat.position import Position
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.records import record

ONE_ATTACK = "melee attack"
"""The action of a maneuver that can stand in. By itself it is a standard action."""


@record(eq=False)
class AttackSlot:
    swing: Swing
    position: Position


SLOT: Setting[AttackSlot | None] = Setting("slot", Kind(NAME.shown, lambda _: None), None, "Nobody types this one.")


def in_slot(attempt: Attempt[Sheet], maneuver: Maneuver[Any], slot: AttackSlot) -> Attempt[Sheet]:
    """With those of the options that the stand-in knows."""
    return replace(attempt, options=attempt.options.only(maneuver.options).having(SLOT, slot))


def takes_one_attack(attempt: Attempt[Sheet], maneuver: Maneuver[Any], slot: AttackSlot) -> bool:
    return maneuver.action_for(in_slot(attempt, maneuver, slot)) == ONE_ATTACK


def stand_in_objections(attempt: Attempt[Sheet], maneuver: Maneuver[Any], slot: AttackSlot) -> Iterator[Objection]:
    asking = in_slot(attempt, maneuver, slot)
    if not takes_one_attack(attempt, maneuver, slot):
        yield Objection(f"{maneuver.name} takes a {maneuver.action_for(asking)}, and cannot stand in for an attack.")
    elif slot.swing.ranged:
        yield Objection(f"{maneuver.name} stands in for a melee attack, not for the {slot.swing.weapon}.")
    else:
        yield from maneuver.objections(asking)


def why_not_instead(attempt: Attempt[Sheet], maneuver: Maneuver[Any], slot: AttackSlot) -> list[str]:
    """What rules the stand-in out for certain. To ask adds nothing to the fine print."""
    quietly = attempt.quietly()
    return [each.sentence for each in stand_in_objections(quietly, maneuver, slot) if not each.gms_call]
