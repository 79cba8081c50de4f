"""What a character's card needs to know of this game."""

from collections.abc import Iterator

from fracas.engine.game.card_hints import CardHints, Opening
from fracas.engine.scene import Combatant
from fracas.games.dnd35.sheet.sheet import Sheet


def _openings(combatant: Combatant[Sheet]) -> Iterator[Opening]:
    name = "Sneak attack" if combatant.sheet.sneak_attack else "{maneuver}, flanking"
    yield Opening(name, {"flanking": "true"}, "Shown while flanking, with its +2 to hit.")
    yield Opening("{maneuver}, mounted", {"mounted": "true"}, "From the saddle.")
    if combatant.sheet.shield is None:
        yield Opening("In both hands", {"hands": "2"})


def _own_name(combatant: Combatant[Sheet], maneuver: str) -> str | None:
    actions = (each for each in combatant.sheet.special_abilities if each.is_an_action)
    return next((each.name for each in actions if each.maneuver == maneuver), None)


CARD_HINTS = CardHints(_openings, own_name=_own_name)
