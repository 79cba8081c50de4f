"""What advice may aim at, and how a way is scored for each goal."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from fracas.analysis.ways import Prospects, has_dropped
from fracas.engine.rulebook import Rulebook
from fracas.engine.scene import Combatant, Sheet
from fracas.errors import blaming
from fracas.reading import names

DAMAGE, WIN = "damage", "win"


class Goal(NamedTuple):
    name: str
    measure: str
    """With `{target}` and `{side}` to be filled in."""
    score: Callable[[Prospects], Fraction]


def _of_the_target(comes_true: Callable[[Combatant[Sheet]], bool]) -> Callable[[Prospects], Fraction]:
    return lambda prospects: prospects.chance_that(prospects.target, comes_true)


def _is_taken_alive(foe: Combatant[Sheet]) -> bool:
    return foe.has("unconscious", "asleep") and not foe.has("dead", "dying")


def _damage(prospects: Prospects) -> Fraction:
    return prospects.damage_to(prospects.target)


GOALS = {
    goal.name: goal
    for goal in (
        Goal(DAMAGE, "the mean damage to {target}", _damage),
        Goal("drop", "the chance that {target} drops", _of_the_target(has_dropped)),
        Goal(
            "alive",
            "the chance that {target} is knocked out, and is not dead or dying",
            _of_the_target(_is_taken_alive),
        ),
        # The fight is played on from each way, so this score only picks among the options of one maneuver.
        Goal(WIN, "the chance that {side} wins, opening with this", lambda each: _damage(each) + each.success),
    )
}


def goal_named(name: str, rulebook: Rulebook) -> Goal:
    """Any condition is a goal too."""
    with blaming("goal"):
        found = names.pick("goal", name, [*GOALS, *rulebook.game.conditions, *rulebook.conditions])
    has_it = _of_the_target(lambda foe: found in foe.state)
    return GOALS.get(found) or Goal(found, f"the chance that {{target}} is left {found}", has_it)
