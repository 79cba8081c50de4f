"""The maneuvers, in the order that they are listed."""

from fracas.games.dnd35.combat.actions import as_an_action
from fracas.games.dnd35.maneuvers.attack import ATTACK, FULL_ATTACK
from fracas.games.dnd35.maneuvers.crush import CRUSH
from fracas.games.dnd35.maneuvers.flurry import FLURRY
from fracas.games.dnd35.maneuvers.pin import ESCAPE_PIN, KEEP_CRUSHING
from fracas.games.dnd35.maneuvers.spells import CAST, TOUCH_ATTACK

MANEUVERS = (
    *map(as_an_action, (ATTACK, FULL_ATTACK, FLURRY, CRUSH, KEEP_CRUSHING)),
    as_an_action(ESCAPE_PIN, while_pinned=True),
    *map(as_an_action, (CAST, TOUCH_ATTACK)),
)
