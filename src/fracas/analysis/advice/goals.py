"""What advice may aim at, and how a way is scored for each goal."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from fracas.analysis.candidate import CandidateOdds, has_dropped
from fracas.engine.game.rulebook import Rulebook
from fracas.engine.odds.ledger import taken, unpack
from fracas.engine.scene import Combatant, Harm, Sheet
from fracas.engine.traits.flags import Is
from fracas.engine.wording import wording_of
from fracas.errors import blaming
from fracas.reading import names

DAMAGE, WIN = "damage", "win"


class Goal(NamedTuple):
    name: str
    measure: str
    """With `{target}` and `{side}` to be filled in."""
    score: Callable[[CandidateOdds], Fraction]
    is_met: Callable[[Combatant[Sheet]], bool] = has_dropped
    """Already, so that there is nothing to advise."""


def _of_the_target(comes_true: Callable[[Combatant[Sheet]], bool]) -> Callable[[CandidateOdds], Fraction]:
    return lambda odds: odds.chance_that(odds.target, comes_true)


def _taken_alive(odds: CandidateOdds) -> Fraction:
    name, is_dying = odds.target, odds.checked.request.rulebook.game.hints.is_dying
    return sum(
        (
            ending.chance * share
            for ending in odds.endings
            if Is.SUBDUED in (foe := ending.result[name]).traits and Is.DEAD not in foe.traits
            for packed, share in taken(ending.ledger, name).chances().items()
            if not is_dying(foe.sheet, foe.harm.plus(unpack(packed)).plus(Harm(-foe.vigour.hit_points)))
        ),
        Fraction(0),
    )


def _damage(odds: CandidateOdds) -> Fraction:
    return odds.damage_to(odds.target)


GOALS = {
    goal.name: goal
    for goal in (
        Goal(DAMAGE, "the mean damage to {target}", _damage, lambda foe: Is.DEAD in foe.traits),
        Goal("drop", "the chance that {target} drops", _of_the_target(has_dropped)),
        Goal(
            "alive",
            "the chance that {target} is knocked out, and is not dead or dying",
            _taken_alive,
        ),
        # The fight is played on from each way, so this score only picks among the options of one maneuver.
        Goal(
            WIN,
            "the chance that {side} wins, opening with this",
            lambda each: _damage(each) + each.success,
            lambda _: False,
        ),
    )
}


def goal_named(name: str, rulebook: Rulebook) -> Goal:
    """Any condition is a goal too."""
    with blaming("goal"):
        found = names.pick("goal", name, [*GOALS, *rulebook.game.conditions, *rulebook.conditions])

    def has_it(foe: Combatant[Sheet]) -> bool:
        return found in foe.state

    measure = f"the chance that {{target}} {wording_of(found, rulebook.wordings).left}"
    return GOALS.get(found) or Goal(found, measure, _of_the_target(has_it), has_it)
