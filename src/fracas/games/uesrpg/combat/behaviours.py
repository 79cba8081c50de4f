"""What a maneuver may declare about itself, by the words of a pack's `behaves`."""

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import OnceARound, Onlookers, Provokes
from fracas.engine.game.bindings import BEHAVIOURS as IN_ANY_GAME
from fracas.engine.settings import NO_SETTINGS
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.wielding import use_of
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.flags import Acts, Edge


def _is_an_open_shot(attempt: Attempt[Sheet]) -> bool:
    actor = Fighter.actor_of(attempt)
    use = use_of(actor.chosen_weapon(attempt.options), attempt.options)
    return use.ranged and not actor.granted(Edge.SHOOTS_WITHOUT_PROVOKING, None, use)


def is_slow_to_stand(attempt: Attempt[Sheet]) -> bool:
    return not Fighter.actor_of(attempt).granted(Edge.STANDS_FREELY)


def is_slow_to_ready(attempt: Attempt[Sheet]) -> bool:
    """A Small weapon is free to ready."""
    actor = Fighter.actor_of(attempt)
    return not (actor.fallen_weapon and actor.fallen_weapon.has("small")) and not quick_to_ready(actor)


def quick_to_ready(fighter: Fighter) -> str | None:
    """The talent by which its fallen weapon is free to ready."""
    weapon = fighter.fallen_weapon
    if weapon is None or weapon.has("small"):
        return None
    return fighter.granted(Edge.READIES_FOR_FREE, None, use_of(weapon, NO_SETTINGS))


BEHAVIOURS = {
    **IN_ANY_GAME,
    **{flag.word: flag for flag in Acts},
    "provokes-if-ranged": Provokes(Onlookers.PROVOKED, _is_an_open_shot),
    "provokes-by-standing": Provokes(Onlookers.NAMED, is_slow_to_stand),
    "provokes-by-readying": Provokes(Onlookers.NAMED, is_slow_to_ready),
    "heroic-action": OnceARound("heroic-action", "has taken this round's Heroic Action"),
}
