"""Is it too strong? A maneuver beside a plain attack, as one figure runs through a range."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from fracas.analysis import setup
from fracas.analysis.candidate import CandidateOdds, has_dropped
from fracas.api.answer import CheckedAttempt
from fracas.api.axes import turned
from fracas.api.creature import Creature, as_it_stands, combatant_of
from fracas.api.packs import PacksGiven, Source
from fracas.api.request import Given, Request, Who
from fracas.engine.game.analysis_hints import SweepAxis
from fracas.errors import blaming
from fracas.fight.fight import Fight
from fracas.reading import names
from fracas.reading.text.files import tidy

MOST_POINTS = 200
_RANGE = re.compile(r"(-?[0-9]{1,4}) *(?:\.\.|to|-) *(-?[0-9]{1,4})(?: *(?:/|by) *([1-9][0-9]{0,3}))?")


@dataclass(frozen=True)
class SweepFigures:
    success: float
    damage: float
    """The mean."""
    drop: float
    damage_taken: float
    inflicts: Mapping[str, float]
    """The chance of each condition that the target may gain."""


@dataclass(frozen=True)
class SweepPoint:
    value: int
    maneuver: SweepFigures | None
    """None where the rules refuse it."""
    against: SweepFigures | None


@dataclass(frozen=True, kw_only=True)
class Sweep:
    rules: str
    """The game's id."""
    maneuver: str
    options: Mapping[str, str]
    """The choices that the maneuver alone is made with, such as Power Attack."""
    against: str
    actor: str
    target: str
    over: str
    label: str
    """Whose figure it is, and which."""
    points: tuple[SweepPoint, ...]
    notes: tuple[str, ...]
    assumptions: tuple[str, ...]
    not_applied: Mapping[str, tuple[str, ...]]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def sweep(
    maneuver: str,
    actor: Who,
    target: Who,
    /,
    *,
    over: str | None = None,
    against: str = "attack",
    fight: Fight | Source | None = None,
    rulings: Given | None = None,
    packs: PacksGiven = None,
    force: bool = False,
    options: Given | None = None,
    **more_options: object,
) -> Sweep:
    """`over` is a figure of the game's, with a range if the usual one will not do: `ac`, `level=1..10`, `tn=20..80/10`.

    The options are the maneuver's. The one that it is `against` takes the weapon and the circumstances. With a
    `fight`, the two are combatants in it, with their wounds, conditions and broken weapons.
    """
    if fight is not None:
        actor, target, rulings, packs = setup.two_from(fight, actor, target, rulings)
    given = {**(options or {}), **more_options}
    request = Request.of((actor, target), given, rulings, packs, maneuver)
    first, axes = CheckedAttempt(request, maneuver, 0, force), request.rulebook.game.hints.axes
    if not axes:
        raise request.rulebook.game.lacks("figure that a sweep can run over")
    with blaming("over"):
        name, _, span = (over or next(iter(axes))).partition("=")
        name = names.pick("figure", name, axes)
        values = _values(span) if span.strip() else axes[name].usual
    declared = {option: value for option, value in given.items() if option not in request.options}
    typed = first.attempt.options.typed
    shared = {option.name: text for option, text in typed.items() if not option.tried}
    hearings = []
    for value in values:
        creatures = _turned(request, axes[name], value, in_a_fight=fight is not None)
        ours = Request.of(creatures, given, rulings, request.packs)
        theirs = Request.of(creatures, declared, rulings, request.packs)
        theirs.supply(against, shared)
        hearings.append((CheckedAttempt(ours, maneuver, 0, force), CheckedAttempt(theirs, against, 0, force)))
    points = tuple(SweepPoint(value, *map(_figures, both)) for value, both in zip(values, hearings, strict=True))
    answers = [checked.answer() for checked in hearings[0]]
    reasons = (
        f"{checked.maneuver.name}: {reason}" for both in hearings for checked in both for reason in checked.reasons
    )
    read_in = [line for creature in request.creatures for line in creature.assumptions]
    return Sweep(
        rules=request.rulebook.game.id,
        maneuver=first.maneuver.id,
        options={option.name: text for option, text in typed.items() if option.tried},
        against=hearings[0][1].maneuver.id,
        actor=first.roles["actor"],
        target=first.roles["target"],
        over=name,
        label=f"{first.roles[axes[name].role]}'s {axes[name].label}",
        points=points,
        notes=(axes[name].note, *dict.fromkeys(reasons)),
        assumptions=tuple(dict.fromkeys([*read_in, *answers[0]["assumptions"], *answers[1]["assumptions"]])),
        not_applied=answers[0]["not_applied"],
    )


def _values(span: str) -> Sequence[int]:
    if not (match := _RANGE.fullmatch(tidy(span).strip())):
        raise ValueError(f"'{span}' is not a range; write it as 10..20, or as 20..80/10 for steps of 10")
    first, last, step = int(match[1]), int(match[2]), int(match[3] or 1)
    values = range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
    if len(values) > MOST_POINTS:
        raise ValueError(f"'{span}' has {len(values)} points, and the most is {MOST_POINTS}")
    return values


def _turned(request: Request, axis: SweepAxis[Any], value: int, *, in_a_fight: bool) -> list[Creature]:
    creatures, place = list(request.creatures), ("actor", "target").index(axis.role)
    creatures[place] = turned(creatures[place], axis, value, request.packs)
    if in_a_fight:
        now = combatant_of(request.creatures[place])._replace(sheet=combatant_of(creatures[place]).sheet)
        creatures[place] = as_it_stands(creatures[place], now._replace(health=now.health_with(now.harm)))
    return creatures


def _figures(checked: CheckedAttempt) -> SweepFigures | None:
    if checked.refused:
        return None
    it = CandidateOdds(checked)
    figures = it.success, it.damage_to(it.target), it.chance_that(it.target, has_dropped), it.damage_to(it.actor)
    success, damage, drop, taken = map(float, figures)
    return SweepFigures(success, damage, drop, taken, it.gained_by(it.target))
