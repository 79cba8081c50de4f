"""All that the fight's page shows, for one selection."""

from collections.abc import Sequence
from functools import cached_property

import fracas
from fracas import Fight, InputError, ManeuverInfo, Odds, Reach, Standing
from fracas.display.fights import who_acts
from fracas.reading import names
from fracas.web.board import Board, Figure, board_of
from fracas.web.choices import Choice, choices
from fracas.web.pages.controls import Control, controls_for
from fracas.web.pages.selection import Selection, bands_in, likeliest_actor, likeliest_targets, members_of
from fracas.web.players import is_ours

_COLOURS = 4
_TARGETS_UP_FRONT = 6


class Scene:
    """What takes time is worked out only if a template asks for it."""

    def __init__(self, name: str, fight: Fight, asked: Selection) -> None:
        self.name, self._fight, self.asked = name, fight, asked
        self.status, self.log = fight.status(), fight.log()
        self.game = fracas.game(self.status.rules, packs=fight.packs)
        self.maneuvers = {each.id: each for each in fracas.maneuvers(self.game.id, packs=fight.packs)}
        self.bands = bands_in(self.status)
        self.sides = list(dict.fromkeys(each.side for each in self.status.combatants))

    def address(self, **changes: object) -> str:
        return self.asked.address(self.name, **changes)

    @cached_property
    def actor(self) -> str:
        wanted = self.log[-1].actors[0] if self.amending else self.asked.actor
        return wanted if wanted and members_of(wanted, self.status) else likeliest_actor(self.status, self.log)

    @cached_property
    def actors(self) -> list[Standing]:
        return members_of(self.actor, self.status)

    @cached_property
    def targets(self) -> list[str]:
        present = {each.name for each in self.status.combatants}
        if self.asked.maneuver not in (None, "effect"):
            present -= {each.name for each in self.actors}
        named = [name for name in self.asked.targets if name in present]
        return named or likeliest_targets(self.actors, self.status, self.log, self.reach)

    @property
    def candidates(self) -> tuple[list[Standing], list[Standing]]:
        """The likeliest targets, and the rest of a crowd."""
        side, away = self.actors[0].side, self.reach.distances
        others = [each for each in self.status.combatants if each not in self.actors or self.maneuver.id == "effect"]
        others.sort(key=lambda each: (each.side == side, each.down, away.get(each.name, 0)))
        first = [each for each in others if each in others[:_TARGETS_UP_FRONT] or each.name in self.targets]
        return (others, []) if len(others) - len(first) < 2 else (first, [each for each in others if each not in first])

    @cached_property
    def reach(self) -> Reach:
        return self._fight.reach(self.actors[0].name)

    @cached_property
    def aimed_at(self) -> list[str]:
        """Whom the odds are for. Each of a band has one target: its first has the nearest."""
        if len(self.actors) == 1:
            return self.targets
        return sorted(self.targets, key=lambda name: self.reach.distances.get(name, 0))[:1]

    @cached_property
    def choices(self) -> Sequence[Choice]:
        return choices(self._fight, self.actors[0].name, self._others)

    @property
    def _others(self) -> list[str]:
        """An effect may be on the actor too, but nothing else may."""
        return [name for name in self.aimed_at if name != self.actors[0].name]

    @cached_property
    def maneuver(self) -> ManeuverInfo:
        wanted = self.asked.maneuver or (self.log[-1].maneuver if self.amending else None)
        usual = "attack" if self._others else "effect"
        return self.maneuvers.get(wanted or usual) or next(iter(self.maneuvers.values()))

    @property
    def struck(self) -> list[str]:
        """Those of the targets that the maneuver can take."""
        most = self.maneuver.most_targets
        return self.targets if len(self.actors) > 1 and most else self.targets[:most]

    @cached_property
    def odds(self) -> Odds | InputError:
        asked, targets = self.asked, self.aimed_at[: self.maneuver.most_targets]
        try:
            return self._fight.odds(
                self.maneuver.id, self.actors[0].name, *targets, options=asked.options, mod=asked.mod, force=asked.force
            )
        except InputError as error:
            return error

    @property
    def has_acted(self) -> bool:
        """And cannot attack again, so that the end of the turn is offered, and not a refusal."""
        last = self.log[-1]
        just_now = last.maneuver and self.actors[0].acting and self.actors[0].name in last.actors
        barred = isinstance(self.odds, Odds) and self.odds.verdict == "no"
        return bool(just_now and barred and not (self.asked.maneuver or self.asked.targets))

    @property
    def title(self) -> str:
        return f"{self.maneuver.name}: {self.actor}" + (f" on {names.listed(self.struck)}" if self.struck else "")

    @property
    def victors(self) -> str | None:
        standing = self.status.sides_standing
        return standing[0] if len(standing) == 1 < len(self.sides) else None

    @property
    def amending(self) -> bool:
        return self.asked.amend and self.can_amend

    @property
    def can_amend(self) -> bool:
        last = self.log[-1]
        return bool(last.maneuver and members_of(last.actors[0], self.status))

    @property
    def controls(self) -> tuple[list[Control], list[Control]]:
        [creature] = self._fight.creatures(self.actors[0].name)[:1]
        suggestions: dict[str, Sequence[str]] = {
            **dict.fromkeys(("weapon", "off_hand"), creature.weapons),
            **dict.fromkeys(("actor_is", "target_is", "condition"), self.game.conditions),
        }
        plain = [each.name for each in self.maneuvers.get("attack", self.maneuver).options]
        given = self.log[-1].options if self.amending else self.asked.options
        return controls_for(self.maneuver, plain, given, suggestions, self.actors[0].square is not None)

    @property
    def whose_turn(self) -> str:
        return f"{who} to act" if (who := who_acts(self.status)) else "nobody can act"

    def is_so(self, event: str, odds: Odds) -> bool:
        """Already, so that it is no outcome of the maneuver."""
        role, _, condition = event.partition(".")
        return role in odds.roles and condition in self.status[odds.roles[role]].conditions

    def aim_of(self, odds: Odds) -> str:
        """The event that a maneuver is for. A trip's `success` is only its touch, and it is for `target.prone`."""
        inflicted = [each for each in odds.chance if each.startswith("target.") and not self.is_so(each, odds)]
        return max(inflicted, key=odds.chance.__getitem__) if inflicted and odds.attacks and odds.checks else "success"

    def colour_of(self, side: str) -> int:
        others = sorted(each for each in self.sides if not is_ours(each))
        return 0 if is_ours(side) else others.index(side) % _COLOURS + 1

    @property
    def has_players(self) -> bool:
        return any(map(is_ours, self.sides))

    @cached_property
    def board(self) -> Board | None:
        return board_of(
            [
                Figure(
                    each.name,
                    each.square,
                    each.squares_across,
                    self.colour_of(each.side),
                    each in self.actors,
                    each.down,
                )
                for each in self.status.combatants
                if each.square
            ]
        )
