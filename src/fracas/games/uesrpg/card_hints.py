"""What a character's card needs to know of this game."""

from collections.abc import Iterator

from fracas.engine.game.card_hints import CardHints, Opening
from fracas.engine.scene import Combatant
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.sheet.sheet import Sheet


def _openings(combatant: Combatant[Sheet]) -> Iterator[Opening]:
    if combatant.sheet.shield is None:
        yield Opening("In both hands", {"hands": "2"})


CARD_HINTS = CardHints(
    _openings,
    favorites=lambda combatant: Fighter.alone(combatant).special_advantages(),
    enablers=(Opening("All Out", {"all_out": "true"}), Opening("in both hands", {"hands": "2"})),
)
