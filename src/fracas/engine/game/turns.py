"""What a game says about time: who goes first, what fits in a turn, and what happens as turns go by.

Each method takes an attempt whose actor is the one in question. Where it changes the scene, its targets are
everyone else in the fight.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple

from fracas.dice import Dice
from fracas.engine.attempt import Attempt, Bystander
from fracas.engine.game.grid_rules import Clock, GridRules
from fracas.engine.maneuver import Maneuver, S
from fracas.engine.modifiers import Modifiers
from fracas.engine.scene import Ailment, Harm, Scene
from fracas.engine.table import Table


class Initiative(NamedTuple):
    total: int
    tiebreak: int = 0
    """The higher goes first."""


@dataclass(frozen=True)
class Turns(ABC, Generic[S]):
    grid_rules: GridRules[S] | None = None
    """With none, the game is played without a map."""
    outlasting_a_fight: Collection[str] = ()
    """The resources that a creature takes away with it as they are."""
    anew_each_round: bool = False
    lowest_first: bool = False
    period: int = 1
    """After how many rounds its rules repeat."""
    surprise_round: bool = True
    """Those who are aware get a round 0 to themselves. Otherwise the surprised lose their turn in round 1."""

    def like(self, round: int) -> int:
        """The first round in which the rules are as they are in this one."""
        return round and (round - 1) % self.period + 1

    @abstractmethod
    def initiative(self, table: Table, attempt: Attempt[S], *, surprised: bool, for_a_side: bool) -> int: ...

    def initiative_modifiers(self, attempt: Attempt[S]) -> Modifiers:
        """Where it is rolled anew each round: what the attempt adds, which is the action that was declared."""
        return ()

    def committed(self, attempt: Attempt[S]) -> Scene:
        """What follows from a declared action, as its round begins."""
        return attempt.scene

    def tiebreak(self, attempt: Attempt[S]) -> int:
        """It settles typed counts as well as rolled ones."""
        return 0

    @abstractmethod
    def why_no_time(self, attempt: Attempt[S], maneuver: Maneuver[S], clock: Clock) -> str | None: ...

    @abstractmethod
    def time_taken(self, attempt: Attempt[S], maneuver: Maneuver[S], clock: Clock) -> tuple[str, ...]:
        """Words of the game's own choosing, which come back in `Clock.used` for the rest of the round."""

    @abstractmethod
    def time_left(self, attempt: Attempt[S], clock: Clock) -> list[str]:
        """As a player would say it."""

    def is_a_whole_action(self, taken: Collection[str]) -> bool:
        """Whether this much time uses up a readied action."""
        return bool(taken)

    def supplied(self, clock: Clock) -> Mapping[str, object]:
        """The options that the fight knows the answer to."""
        return {}

    def drawn_in(self, attempt: Attempt[S], others: Iterable[Bystander]) -> list[Bystander]:
        """Those whom the action may reach besides its targets, as a stray arrow does."""
        return []

    def hit_dice(self, sheet: S) -> Dice | None:
        """What each one of a band rolls for its hit points."""
        return None

    def entering(self, scene: Scene, name: str, *, surprised: bool) -> Scene:
        return scene

    def round_starts(self, table: Table, attempt: Attempt[S]) -> Scene:
        return attempt.scene

    def turn_starts(self, table: Table, attempt: Attempt[S]) -> Scene:
        return attempt.scene

    def prompts(self, table: Table, attempt: Attempt[S], acting: Collection[str], side: Collection[str]) -> Scene:
        """What people at the table are told or asked, once for all who begin this turn. `side` is theirs."""
        return attempt.scene

    def turn_ends(self, table: Table, attempt: Attempt[S], clock: Clock) -> Scene:
        return attempt.scene

    def outlasts_the_turn(self, condition: str) -> bool:
        """Whether its last round runs to the end of the turn in which it began, and not just to the start."""
        return False

    def ran_out(self, table: Table, attempt: Attempt[S], condition: str) -> Scene:
        """What follows, now that the condition is gone."""
        return attempt.scene

    def fell_due(self, table: Table, attempt: Attempt[S], ailment: Ailment) -> Scene:
        return attempt.scene.rid_of(attempt.actor.name, ailment)

    def settled(self, table: Table, attempt: Attempt[S]) -> Scene:
        """What follows for the actor from how it and everyone else now stand, such as a hold that has ended."""
        return attempt.scene

    def struck(self, table: Table, scene: Scene, name: str) -> Scene:
        """What any damage brings with it, even damage that the GM deals."""
        return scene

    def healed(self, harm: Harm, points: int) -> Harm:
        """What is left of the harm. Real wounds are healed first."""
        spare = max(points - harm.lethal, 0)
        return Harm(max(harm.lethal - points, 0), max(harm.nonlethal - spare, 0))
