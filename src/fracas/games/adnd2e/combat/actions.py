"""What every maneuver owes to the time that it takes."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.sheet.sheet import Sheet

ONE_ATTACK = "one attack"
THE_ROUND = "the round"
NO_TIME = "no time"


def as_an_action(maneuver: Maneuver[Sheet]) -> Maneuver[Sheet]:
    def objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
        actor = Fighter.actor_of(attempt)
        if actor.stopped_by:
            yield Objection(f"{actor.name} is {actor.stopped_by}, and cannot act.", situational=True)
        yield from maneuver.objections(attempt)

    return replace(maneuver, objections=objections)
