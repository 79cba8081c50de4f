"""An iterative attack that is declared by itself, after the earlier ones have been rolled."""

from collections.abc import Iterator
from typing import Any

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection
from fracas.engine.modifiers import Modifier
from fracas.engine.settings import Settings
from fracas.games.dnd35.combat.extra_attacks import with_extra_attacks
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.slot import ONE_ATTACK, SLOT
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.combat.wielding import ITERATIVE, iterative_penalties
from fracas.games.dnd35.options import EARLIER_ATTACKS
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.flags import Behaves
from fracas.reading import names


def may_come_later(maneuver: Maneuver[Any], action: str) -> bool:
    return action == ONE_ATTACK or Behaves.AS_AN_ITERATIVE_ATTACK in maneuver.behaviour


def penalties_in_turn(fighter: Fighter) -> list[Modifier]:
    """One for each attack of a full attack with the weapon in hand, haste's and the like included."""
    penalties = iterative_penalties(fighter)
    extra = len(with_extra_attacks(fighter, [Swing(fighter.usual_weapon)])) - 1
    return penalties[:1] * extra + penalties


def later_attack(fighter: Fighter, chosen: Settings) -> list[Modifier]:
    """Its lower base attack bonus, in a routine or by itself. One more that the GM allows is at the full bonus."""
    if slot := chosen[SLOT]:
        return [each for each in slot.swing.attack if each.key == ITERATIVE]
    earlier = chosen[EARLIER_ATTACKS]
    return penalties_in_turn(fighter)[earlier : earlier + 1] if earlier else []


def later_objections(attempt: Attempt[Sheet], maneuver: Maneuver[Sheet]) -> Iterator[Objection]:
    actor, earlier = Fighter.actor_of(attempt), attempt.options[EARLIER_ATTACKS]
    if may_come_later(maneuver, maneuver.action_for(attempt)) and earlier >= (most := len(penalties_in_turn(actor))):
        attacks = names.counted(most, "attack")
        yield Objection(f"A base attack bonus of {actor.bab:+d} gives {actor.name} only {attacks}.", situational=True)
