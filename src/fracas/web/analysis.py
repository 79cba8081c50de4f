"""What a request may ask about the worth of things in a fight. Each is one call of the Python API."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Annotated, Any

import fracas
from fracas import Advice, Creature, Fault, Fight, Forecast, InputError, Sweep
from fracas.reading.forms.fields import Flag, Form, Text, between
from fracas.web.campaign import campaign
from fracas.web.fields import Number, Settings

USUAL_RUNS, MOST_RUNS = 300, 10_000
"""They are played in the server's own process, with no way to stop them."""


class Study(Form):
    @abstractmethod
    def of(self, fight: Fight) -> Advice | Forecast | Sweep: ...

    def given(self, *but: str) -> dict[str, Any]:
        return self.model_dump(exclude={"actor", "target", *but})


class _Sampled(Study):
    runs: Annotated[int, between(1, MOST_RUNS)] = USUAL_RUNS
    seed: Number | None = None


class _Between(Study):
    actor: Text
    target: Text
    options: Settings = {}

    def both(self, fight: Fight) -> list[Creature]:
        found = [fight.creatures(name) for name in (self.actor, self.target)]
        if any(len(each) > 1 for each in found):
            raise InputError(Fault("name one combatant as the actor, and one as the target"))
        return [each[0] for each in found]


class Advising(_Between, _Sampled):
    goal: Text = "damage"

    def of(self, fight: Fight) -> Advice:
        return fracas.advise(self.actor, self.target, fight=fight, **self.given())


class Duelling(_Between, _Sampled):
    in_order: Flag = False
    only: Text | None = None

    def of(self, fight: Fight) -> Forecast:
        return fracas.duel(self.actor, self.target, fight=fight, **self.given())


class Simulating(_Sampled):
    focus: Flag = False

    def of(self, fight: Fight) -> Forecast:
        return fracas.simulate(fight, **self.given())


class Sweeping(_Between):
    maneuver: Text
    against: Text = "attack"
    over: Text | None = None
    force: Flag = False

    def of(self, fight: Fight) -> Sweep:
        house: dict[str, Any] = {"rulings": fight.rulings, "packs": fight.packs}
        return fracas.sweep(self.maneuver, *self.both(fight), **house, **self.given("maneuver"))


STUDIES: Mapping[str, type[Study]] = {"advise": Advising, "duel": Duelling, "simulate": Simulating, "sweep": Sweeping}


def fight_to_study(name: str) -> Fight:
    """Opened apart, so that the table and the players' view do not wait for a long study."""
    with campaign().fight(name):
        return Fight.open(campaign().folder.inside(name))
