"""Is it too strong? An invention beside what it competes with, over a range of defenses."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from fracas import Odds
from fracas.api.wording import Quality, flagged
from fracas.display.phrases import event_named
from fracas.reading import names
from fracas.web.charts import LineChart, line_chart

_MOST_CHARTS = 3


class Measure(NamedTuple):
    name: str
    """As it stands in a sentence."""
    is_an_amount: bool
    helps_the_actor: bool


class Chart(NamedTuple):
    measure: Measure
    lines: LineChart
    figures: Sequence[tuple[int, float, float]]
    """For each defense, the invention's and the other's."""


class Balance(NamedTuple):
    verdict: str
    gains: Sequence[str]
    losses: Sequence[str]
    charts: Sequence[Chart]


def weighed(
    pairs: Mapping[int, tuple[Odds, Odds]], defense: str, ignored: Collection[str], *, for_the_actor: bool
) -> Balance:
    """Each pair is the odds with the invention and without it, at one value of the defense. Some events are ignored."""
    ours, theirs = ([_measured(both[side], ignored) for both in pairs.values()] for side in (0, 1))
    gains, losses, charts = list[str](), list[str](), []
    for measure in dict.fromkeys(measure for figures in (*ours, *theirs) for measure in figures):
        own, other = ([figures.get(measure, Fraction(0)) for figures in side] for side in (ours, theirs))
        sign = 1 if measure.helps_the_actor == for_the_actor else -1
        leads = [sign * (mine - plain) for mine, plain in zip(own, other, strict=True)]
        ahead = [str(value) for value, lead in zip(pairs, leads, strict=True) if lead > 0]
        behind = [str(value) for value, lead in zip(pairs, leads, strict=True) if lead < 0]
        for found, where in ((gains, ahead), (losses, behind)):
            if where:
                found.append(f"{measure.name} at {defense} {names.listed(where)}" if ahead and behind else measure.name)
        if any(leads):
            charts.append(_chart(measure, list(pairs), own, other))
    verdict = (
        "A trade" if gains and losses else "Always better" if gains else "Never better" if losses else "No different"
    )
    return Balance(verdict, gains, losses, charts[:_MOST_CHARTS])


def _chart(measure: Measure, defenses: Sequence[int], *series: Sequence[Fraction]) -> Chart:
    own, other = ([float(each) for each in line] for line in series)
    return Chart(measure, line_chart(defenses, own, other), list(zip(defenses, own, other, strict=True)))


def _measured(odds: Odds, ignored: Collection[str]) -> dict[Measure, Fraction]:
    figures = {}
    for role in sorted(odds.roles, key=lambda role: role == "actor"):
        who, is_a_foe = odds.roles[role], role != "actor"
        if role in odds.damage_to:
            figures[Measure(f"damage to {who}", True, is_a_foe)] = odds.damage_to[role].mean
        for ability, damage in odds.ability_damage.get(role, {}).items():
            figures[Measure(f"{ability.title()} damage to {who}", True, is_a_foe)] = damage.mean
        for event, chance in odds.chance.items():
            subject, _, condition = event.partition(".")
            if subject == role and event not in (*odds.already, *ignored):
                is_a_boon = flagged(condition, Quality.BOON, odds.wordings)
                figures[Measure(f"the chance of “{event_named(event, odds)}”", False, is_a_foe != is_a_boon)] = chance
    return figures
