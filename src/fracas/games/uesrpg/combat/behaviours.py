"""What a maneuver may declare about itself, by the words of a pack's `behaves`."""

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import OnceARound, Onlookers, Provokes
from fracas.engine.game.bindings import BEHAVIOURS as IN_ANY_GAME
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.wielding import use_of
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.flags import Acts, Edge


def _is_ranged(attempt: Attempt[Sheet]) -> bool:
    return use_of(Fighter.actor_of(attempt).chosen_weapon(attempt.options), attempt.options).ranged


def is_slow_to_stand(attempt: Attempt[Sheet]) -> bool:
    return not Fighter.actor_of(attempt).granted(Edge.STANDS_FREELY)


def is_slow_to_ready(attempt: Attempt[Sheet]) -> bool:
    """A Small weapon is free to ready."""
    weapon = Fighter.actor_of(attempt).fallen_weapon
    return not (weapon and weapon.has("small"))


BEHAVIOURS = {
    **IN_ANY_GAME,
    **{flag.word: flag for flag in Acts},
    "provokes-if-ranged": Provokes(Onlookers.PROVOKED, _is_ranged),
    "provokes-by-standing": Provokes(Onlookers.NAMED, is_slow_to_stand),
    "provokes-by-readying": Provokes(Onlookers.NAMED, is_slow_to_ready),
    "heroic-action": OnceARound("heroic-action", "has taken this round's Heroic Action"),
}
