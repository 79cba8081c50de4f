"""What a pack's maneuver may list under `behaves`, and what every maneuver owes to being an action."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import ClosesTo, Provokes
from fracas.engine.game import bindings
from fracas.engine.maneuver import Maneuver, Objection
from fracas.engine.traits.options import offering
from fracas.games.adnd2e import timing
from fracas.games.adnd2e.bindings.additions import with_additions
from fracas.games.adnd2e.combat.actions import AtTheRateOf, Behaves, OnInitiative, TakesTheRoundWith
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.wielding import chosen_weapon, reach
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.book import BOOK


def _reach(attempt: Attempt[Sheet]) -> int:
    actor = Fighter.actor_of(attempt)
    return reach(actor, chosen_weapon(actor, attempt.options))


def _shoots(attempt: Attempt[Sheet]) -> bool:
    return bool(attempt.targets) and timing.is_a_missile(attempt, attempt.maneuvers[attempt.maneuver])


_PROVOKES_WITH_A_MISSILE = Provokes(when=_shoots)

BEHAVIOURS: Mapping[str, object] = {
    **bindings.BEHAVIOURS,
    **{flag.word: flag for flag in Behaves},
    "charges": ClosesTo(_reach),
    "takes-the-round-if-charging": TakesTheRoundWith("charging"),
    "takes-the-round-with-both-hands": TakesTheRoundWith("both_hands"),
    "a-phase-later": OnInitiative(+1),
    "meets-a-charge": OnInitiative(-2),
    "at-a-bar-darts-rate": AtTheRateOf("bar dart"),
    "at-a-thrown-objects-rate": AtTheRateOf("small-hard"),
}


def as_an_action(written: Maneuver[Sheet]) -> Maneuver[Sheet]:
    maneuver = offering(with_additions(written), BOOK, Fighter)

    def objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
        actor = Fighter.actor_of(attempt)
        if actor.stopped_by:
            yield Objection(f"{actor.name} is {actor.stopped_by}, and cannot act.", situational=True)
        yield from maneuver.objections(attempt)

    return replace(maneuver, objections=objections, behaviour=(*maneuver.behaviour, _PROVOKES_WITH_A_MISSILE))
