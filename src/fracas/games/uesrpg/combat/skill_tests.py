"""The tests that each side may roll in a check or a contest, and which of them it does."""

from collections.abc import Sequence
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.game.bindings import PlannedStep, TrialOrder
from fracas.engine.modifiers import Modifier, Modifiers
from fracas.engine.scene import Scene
from fracas.engine.settings import Setting
from fracas.engine.table import Table
from fracas.engine.traits.flags import Is
from fracas.errors import blaming
from fracas.games.uesrpg import options, rulings
from fracas.games.uesrpg.combat.d100 import Test, best, exerting, prepared
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.target_numbers import TargetNumber, in_its_state, specialized, ways_to_roll, with_style
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.skills import CHARACTERISTICS, COMBAT_STYLE, STYLES
from fracas.games.uesrpg.traits.book import GRAPPLE, IN_MELEE
from fracas.games.uesrpg.traits.flags import Edge
from fracas.reading import names

AT_RANGE, BY_FEEL, FREE_TO_OPPOSE = "at range", "by feel", "free to oppose"
TAGS = (AT_RANGE, BY_FEEL, FREE_TO_OPPOSE, GRAPPLE)
NOTHING = "none"
FOE_EXERTED = "foe.exerted"

_NEED_NO_MOVEMENT = ("endurance", "willpower", "intelligence", "perception", "luck", "observe")

_Ways = dict[str, list[TargetNumber]]


def own_tests(attempt: Attempt[Sheet], order: TrialOrder) -> dict[str, Test]:
    """For each skill that the actor may roll."""
    actor, target = Fighter.actor_of(attempt), next(iter(Fighter.targets_of(attempt)), None)

    def ways(skill: str) -> list[TargetNumber]:
        if skill == COMBAT_STYLE and AT_RANGE in order.tags:
            found = with_style(actor, actor.chosen_weapon(attempt.options).model, ("ag",))
        else:
            found = ways_to_roll(actor, skill)
        if order.against and target and skill in STYLES and actor.fine_print.ruling(rulings.SIZE_MODIFIERS):
            size = Modifier(target.size.to_be_hit(actor.size, ranged=AT_RANGE in order.tags), f"{target.size} target")
            found = [way.plus(size) for way in found]
        return in_style(actor, found, attempt.options[options.STYLE])

    by_skill = _governed({skill: ways(skill) for skill in order.using}, attempt.options[options.CHARACTERISTIC])
    return _tests(attempt, (actor, target), by_skill, order.modifiers, order, options.ACTORS_EDGE)


def targets_tests(
    attempt: Attempt[Sheet], skills: Sequence[str], modifiers: Modifiers, order: TrialOrder, *figures: str
) -> dict[str, Test]:
    actor, [target] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    by_skill = {skill: ways_to_roll(target, skill) for skill in skills}
    return _tests(attempt, (target, actor), by_skill, modifiers, order, options.TARGETS_EDGE, *figures)


def in_style(fighter: Fighter, ways: list[TargetNumber], style: str | None) -> list[TargetNumber]:
    if style is None:
        return ways
    with blaming(options.STYLE.name):
        name = names.pick("style", style, [each.name for each in fighter.sheet.form.combat_styles])
    return [way for way in ways if way.style in (None, name)]


def _governed(by_skill: _Ways, characteristic: str | None) -> _Ways:
    if characteristic is None:
        return by_skill
    kept = {skill: [way for way in ways if characteristic in way.governed_by] for skill, ways in by_skill.items()}
    if not any(kept.values()):
        with blaming(options.CHARACTERISTIC.name):
            raise ValueError(f"{CHARACTERISTICS[characteristic]} does not govern {names.listed(list(kept), 'or')} here")
    return kept


def _tests(
    attempt: Attempt[Sheet],
    sides: tuple[Fighter, Fighter | None],
    by_skill: _Ways,
    modifiers: Modifiers,
    order: TrialOrder,
    edge: options.Edge,
    *figures: str,
) -> dict[str, Test]:
    (fighter, foe), chosen = sides, attempt.options
    counts_as = [*order.tags, *([] if AT_RANGE in order.tags else [IN_MELEE])]
    seizing = [GRAPPLE] if GRAPPLE in order.tags and edge is options.ACTORS_EDGE else []

    def ready(way: TargetNumber) -> TargetNumber:
        way = in_its_state(fighter, way, *figures, *seizing, foe=foe, by_feel=BY_FEEL in order.tags).plus(*modifiers)
        way = specialized(fighter, way, chosen, edge.specialization)
        return exerting(way) if chosen[edge.exertion] else way

    def test(way: TargetNumber) -> Test:
        plain = prepared(fighter, way, *counts_as, foe=foe, luck=chosen[edge.luck], purpose="test")
        wrestles = GRAPPLE in order.tags and way.skill in STYLES and fighter.granted(Edge.GRAPPLES_BY_RANK, foe)
        return replace(plain, least_degrees=max(way.rank or 1, plain.least_degrees)) if wrestles else plain

    return {skill: test(best(list(map(ready, ways)))) for skill, ways in by_skill.items() if ways}


def first_choice(tests: dict[str, Test], option: Setting[str | None], attempt: Attempt[Sheet], *others: str) -> str:
    """The skill that was named, by its own name or as the answer prints it; or else the best."""
    named = attempt.options[option]
    if named is None:
        return _best_of(tests)
    spellings = [
        *((skill, skill) for skill in (*tests, *others)),
        *((test.label, skill) for skill, test in tests.items()),
        *((COMBAT_STYLE, skill) for skill in tests if skill in STYLES),
    ]
    with blaming(option.name):
        if found := [skill for spelling, skill in spellings if names.key(spelling).startswith(names.key(named))]:
            return found[0]
        raise ValueError(f"'{named}' cannot be rolled here; use {names.listed([*tests, *others], 'or')}")


def _best_of(tests: dict[str, Test]) -> str:
    return max(tests, key=lambda skill: tests[skill].way.number, default=NOTHING)


def with_alternatives(tests: dict[str, Test], skill: str) -> Test:
    others = [f"{name} {test.way.number}" for name, test in tests.items() if name != skill]
    return replace(tests[skill], remarks=(f"or {names.listed(others, 'or')}",) if others else ())


def check(attempt: Attempt[Sheet], order: TrialOrder) -> PlannedStep[bool]:
    """An unopposed test. It is no reaction, so it costs no AP."""
    tests = own_tests(attempt, order) if order.who == "actor" else _forced_tests(attempt, order)
    if not tests:
        return lambda _, scene: (scene, False)
    test = unaided = with_alternatives(tests, _best_of(tests))
    if test.luck == "degree":
        attempt.fine_print.note(f"Degrees do not matter to {test.fighter.name}'s {test.label}, so it takes no Luck.")
    foe_exerts = order.who == "target" and test.exerted
    if foe_exerts:
        tests = _forced_tests(replace(attempt, options=attempt.options.having(options.TARGET_EXERTION, False)), order)
        unaided = tests[_best_of(tests)]
        test = replace(test, remarks=(*test.remarks, f"{unaided.way.number} if it has exerted itself already"))

    def play(table: Table, scene: Scene) -> tuple[Scene, bool]:
        rolled = unaided if FOE_EXERTED in scene.events else test
        table.foretell(test)
        passed, luck_spent = table.until_decided(lambda table: _passed(table, rolled))
        return rolled.paid_for(scene.noting(FOE_EXERTED) if foe_exerts else scene, luck_spent), passed

    return play


def _forced_tests(attempt: Attempt[Sheet], order: TrialOrder) -> dict[str, Test]:
    [target] = Fighter.targets_of(attempt)
    still = Is.HELPLESS in target.traits
    skills = [skill for skill in order.using if not still or skill in _NEED_NO_MOVEMENT]
    if not skills:
        attempt.fine_print.note(f"{target.name} is {target.stopped_by}, and fails at {names.listed(order.using)}.")
    return targets_tests(attempt, skills, order.modifiers, order)


def _passed(table: Table, test: Test) -> tuple[bool, bool]:
    result = test.take(table)
    return result.passed, result.luck_spent
