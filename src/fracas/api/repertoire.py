"""What may this character do?"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from fracas.api.answer import Verdict, judge
from fracas.api.request import Given, Who, request
from fracas.engine.attempt import FinePrint
from fracas.engine.game import Routine


@dataclass(frozen=True)
class Permission:
    id: str
    name: str
    verdict: Verdict
    reasons: tuple[str, ...]
    assumptions: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"reasons": list(self.reasons), "assumptions": list(self.assumptions)}


@dataclass(frozen=True)
class Routines:
    name: str
    routines: tuple[Routine, ...]
    figures: Mapping[str, str]
    """What a stat block prints beside them, by label."""
    assumptions: tuple[str, ...]
    not_applied: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "routines": [vars(each) | {"options": dict(each.options)} for each in self.routines],
            "figures": dict(self.figures),
            "assumptions": list(self.assumptions),
            "not_applied": list(self.not_applied),
        }


def can(
    actor: Who,
    target: Who | None = None,
    /,
    *,
    rulings: Given | None = None,
    options: Given | None = None,
    **more_options: object,
) -> list[Permission]:
    """The verdict on each maneuver of the actor's game. Each takes those of the options that it knows."""
    who = (actor,) if target is None else (actor, target)
    asked = request(None, who, {**(options or {}), **more_options}, rulings)
    permissions = []
    for maneuver in asked.game.maneuvers:
        fine_print = FinePrint(asked.attempt.fine_print.table_rulings)
        attempt = replace(asked.attempt, options=asked.attempt.options.only(maneuver.options), fine_print=fine_print)
        verdict, reasons = judge(maneuver, attempt)
        permissions.append(Permission(maneuver.id, maneuver.name, verdict, reasons, tuple(fine_print.assumptions)))
    return permissions


def attacks(
    actor: Who, /, *, rulings: Given | None = None, options: Given | None = None, **more_options: object
) -> Routines:
    """A creature's attack routines, as a stat block would write them. Options narrow the list to one choice."""
    asked = request(None, (actor,), {**(options or {}), **more_options}, rulings, for_routines=True)
    attempt = replace(asked.attempt, options=asked.attempt.options.only(asked.game.routine_options))
    routines, figures = tuple(asked.game.routines(attempt)), asked.game.figures(attempt)
    [creature] = asked.creatures
    assumptions = (*creature.assumptions, *attempt.fine_print.assumptions)
    return Routines(creature.name, routines, figures, assumptions, creature.not_applied)
