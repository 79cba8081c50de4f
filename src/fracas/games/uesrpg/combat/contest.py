"""The opposed test that every special action is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fracas.engine.attempt import Attempt
from fracas.engine.dialect import Part, TrialOrder
from fracas.engine.maneuver import Preview
from fracas.engine.modifiers import Modifier, Modifiers
from fracas.engine.scene import Scene
from fracas.engine.settings import Setting
from fracas.engine.table import Choice, Table
from fracas.errors import blaming
from fracas.games.uesrpg import options, rulings
from fracas.games.uesrpg.combat.d100 import Grade, Result, Test, best, exerting, prepared
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.target_numbers import STYLES, TargetNumber, in_its_state, ways_to_roll
from fracas.games.uesrpg.conditions import DEFENSIVE_STANCE
from fracas.games.uesrpg.sheets.sheet import Sheet
from fracas.reading import names

BY_FEEL, FREE_TO_OPPOSE, GRAPPLE = TAGS = ("by feel", "free to oppose", "grapple")
NOTHING = "none"


class _Settled(NamedTuple):
    won: bool
    event: str | None
    luck_spent: tuple[bool, bool]


def own_tests(attempt: Attempt[Sheet], order: TrialOrder) -> dict[str, Test]:
    """For each skill that the actor may roll."""
    actor, chosen = Fighter.actor_of(attempt), attempt.options

    def ways(skill: str) -> list[TargetNumber]:
        found = in_style(actor, ways_to_roll(actor, skill), chosen[options.STYLE])
        found = [way for way in found if way.characteristic == chosen[options.CHARACTERISTIC]] or found
        if order.against and attempt.targets and skill in STYLES and actor.fine_print.ruling(rulings.SIZE_MODIFIERS):
            size = Fighter.targets_of(attempt)[0].size
            return [way.plus(Modifier(size.to_be_hit(actor.size, ranged=False), f"{size} target")) for way in found]
        return found

    by_skill = {skill: ways(skill) for skill in order.using}
    return _tests(attempt, actor, by_skill, order.modifiers, order, (options.EXERTION, options.LUCK))


def targets_tests(
    attempt: Attempt[Sheet], skills: Sequence[str], modifiers: Modifiers, order: TrialOrder
) -> dict[str, Test]:
    [target] = Fighter.targets_of(attempt)
    by_skill = {skill: ways_to_roll(target, skill) for skill in skills}
    return _tests(attempt, target, by_skill, modifiers, order, (options.TARGET_EXERTION, options.TARGET_LUCK))


def in_style(fighter: Fighter, ways: list[TargetNumber], style: str | None) -> list[TargetNumber]:
    if style is None:
        return ways
    with blaming(options.STYLE.name):
        name = names.pick("style", style, [each.name for each in fighter.sheet.form.combat_styles])
    return [way for way in ways if way.style in (None, name)]


def _tests(
    attempt: Attempt[Sheet],
    fighter: Fighter,
    by_skill: dict[str, list[TargetNumber]],
    modifiers: Modifiers,
    order: TrialOrder,
    spends: tuple[Setting[bool], Setting[str | None]],
) -> dict[str, Test]:
    exertion, luck = attempt.options[spends[0]], attempt.options[spends[1]]
    tests = {}
    for skill, ways in by_skill.items():
        ready = [in_its_state(fighter, way, by_feel=BY_FEEL in order.tags).plus(*modifiers) for way in ways]
        if ready:
            way = best([exerting(way) if exertion else way for way in ready])
            tests[skill] = prepared(fighter, way, luck=luck, dueling=not attempt.options[options.CROWD])
            if GRAPPLE in order.tags and skill in STYLES and fighter.knows("Wrestler") and way.rank:
                tests[skill] = replace(tests[skill], least_degrees=max(way.rank, 1))
    return tests


def first_choice(tests: dict[str, Test], option: Setting[str | None], attempt: Attempt[Sheet], *others: str) -> str:
    """The skill that was named, or else the best."""
    named = attempt.options[option]
    if named is None:
        return max(tests, key=lambda skill: tests[skill].way.number, default=NOTHING)
    allowed = [*tests, *others]
    with blaming(option.name):
        if found := [skill for skill in allowed if names.key(skill).startswith(names.key(named))]:
            return found[0]
        raise ValueError(f"'{named}' cannot be rolled here; use {names.listed(allowed, 'or')}")


def with_alternatives(tests: dict[str, Test], skill: str) -> Test:
    others = [f"{name} {test.way.number}" for name, test in tests.items() if name != skill]
    return replace(tests[skill], remarks=(f"or {names.listed(others, 'or')}",) if others else ())


def contest(attempt: Attempt[Sheet], order: TrialOrder) -> Part[bool]:
    actor, ruled = Fighter.actor_of(attempt), attempt.fine_print.ruling
    taken_as = attempt.options[options.ADVANTAGE]
    if taken_as == "auto" or (taken_as == "roll" and ruled(rulings.SPECIAL_ADVANTAGE) == "both"):
        return Part(lambda table, scene: (scene, _told(table, f"{actor.name} wins outright, as a Special Advantage.")))
    own, theirs = own_tests(attempt, order), _opposition(attempt, order)
    skill = first_choice(own, options.SKILL, attempt)
    answer = first_choice(theirs, options.OPPOSE, attempt, NOTHING) if theirs else NOTHING
    if not own:
        return Part(lambda _, scene: (scene, False), possible=False)

    def play(table: Table, scene: Scene) -> tuple[Scene, bool]:
        ours = own[table.choose(Choice(actor.name, "skill", tuple(own), skill)) if len(own) > 1 else skill]
        holder = attempt.targets[0].name if theirs else ""
        opposing = table.choose(Choice(holder, "oppose with", (*theirs, NOTHING), answer)) if theirs else NOTHING
        other = theirs.get(opposing)
        if other is None and ruled(rulings.UNOPPOSED) == "automatic":
            return scene, _told(table, "Unopposed, it succeeds.")
        settled = table.until_decided(lambda table: _settle(table, ours, other))
        scene = ours.paid_for(scene, settled.luck_spent[0])
        if other:
            scene = other.paid_for(scene, settled.luck_spent[1])
            scene = scene.spending(holder, "ap", int(not _free(attempt, order, opposing)))
        return scene.noting(settled.event) if settled.event else scene, settled.won

    shown = [with_alternatives(own, skill), *([with_alternatives(theirs, answer)] if answer in theirs else [])]
    return Part(play, lambda: Preview(checks=tuple(test.check() for test in shown)))


def _free(attempt: Attempt[Sheet], order: TrialOrder, skill: str) -> bool:
    """Merely to notice something costs nothing."""
    return (
        skill == "observe" or FREE_TO_OPPOSE in order.tags or not attempt.fine_print.ruling(rulings.OPPOSING_COSTS_AP)
    )


def _opposition(attempt: Attempt[Sheet], order: TrialOrder) -> dict[str, Test]:
    if not attempt.targets:
        return {}
    [target] = Fighter.targets_of(attempt)
    able = [skill for skill in order.against if not target.why_no_reaction(free=_free(attempt, order, skill))]
    if not able:
        attempt.fine_print.note(f"{target.name} cannot oppose: it is {target.why_no_reaction()}.")
    stance = Modifier(10 * target.has(DEFENSIVE_STANCE), "Defensive Stance")
    return targets_tests(attempt, able, (*order.against_modifiers, stance), order)


def _settle(table: Table, own: Test, other: Test | None) -> _Settled | None:
    """None for a tie that is rolled again."""
    ruled = own.fighter.fine_print.ruling
    by_degrees = other is not None and ruled(rulings.BOTH_FAIL) == "fewer-degrees"
    ours = own.take(table, failing_degrees=by_degrees)
    theirs = other.take(table, failing_degrees=by_degrees) if other else Result(Grade.FAILURE)
    spent, name = (ours.luck_spent, theirs.luck_spent), own.fighter.name
    combat_roll = other is not None and ruled(rulings.OPPOSED) == "combat-roll"
    if not (ours.passed or theirs.passed or by_degrees):
        table.tell("Both fail, so nobody wins." if other else f"{name} fails.")
        return _Settled(False, "contest.both-failed" if other else None, spent)
    if _standing(ours) == _standing(theirs) or (combat_roll and ours.critical and theirs.critical):
        again = ruled(rulings.TIES) == "reroll"
        table.tell("It is a tie, and is rolled again." if again else "It is a tie, and nothing happens.")
        return None if again else _Settled(False, "contest.tied", spent)
    won = _standing(ours) > _standing(theirs)
    table.tell(f"{name if won or other is None else other.fighter.name} wins.")
    return _Settled(won, "advantage.gained" if combat_roll and ours.passed and not theirs.passed else None, spent)


def _standing(result: Result) -> tuple[bool, int]:
    """A critical success beats any number of degrees, and ties with another."""
    return (True, 0) if result.grade is Grade.CRITICAL_SUCCESS else (False, result.degrees)


def _told(table: Table, line: str) -> bool:
    table.tell(line)
    return True
