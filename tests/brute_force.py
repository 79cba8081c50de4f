"""Odds the slow and obvious way: play the rule at a rolling table once for every path of answers.

It shares nothing with the exact table. Damage is a plain number, and no two paths ever merge.
"""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

from fracas.api.answer import CheckedAttempt
from fracas.api.request import Request
from fracas.engine.rolling.rolling_table import RollingTable
from fracas.engine.rolling.sources import Seeded


class TooManyPathsError(Exception):
    pass


class _TieError(Exception):
    pass


class _Scripted(RollingTable):
    def __init__(self, script, chance, waiting):
        super().__init__(Seeded(0))
        self.script, self.chance, self.waiting, self.asked = list(script), chance, waiting, 0

    def roll(self, roll, read):
        if self.asked == len(self.script):
            readings = Counter()
            for total, chance in roll.dice.distribution.chances().items():
                readings[read(total)] += chance
            (first, chance), *others = readings.items()
            self.waiting += [([*self.script, other], self.chance * share) for other, share in others]
            self.script.append(first)
            self.chance *= chance
        self.asked += 1
        return self.script[self.asked - 1]

    def aside(self, roll):
        return 1

    def until_decided(self, rule):
        if (result := rule(self)) is None:
            raise _TieError
        return result


@dataclass
class Count:
    chance: Counter = field(default_factory=Counter)
    """By event, and by (role, damage taken)."""
    undecided: Fraction = Fraction(0)
    """The paths that end in a tie, which could be rolled again for ever."""


def checked_attempt(maneuver, who, options, packs=None):
    return CheckedAttempt(Request.of(who, options, None, packs), maneuver, 0, force=True)


def facts(checked, table, scene):
    return [*checked.events(scene), *((role, sum(table.dealt.get(name, ()))) for role, name in checked.roles.items())]


def brute_force(checked, most_paths):
    count, waiting = Count(), [([], Fraction(1))]
    for _ in range(most_paths):
        if not waiting:
            return count
        table = _Scripted(*waiting.pop(), waiting)
        try:
            scene = checked.plan(table, checked.attempt.scene)
        except _TieError:
            count.undecided += table.chance
            continue
        for fact in facts(checked, table, scene):
            count.chance[fact] += table.chance
    raise TooManyPathsError


def chances_in(odds):
    """The same facts as `Count.chance`, from the fast odds."""
    damage = {role: odds.damage_to[role].distribution if role in odds.damage_to else {0: 1} for role in odds.roles}
    by_damage = {(role, amount): chance for role, each in damage.items() for amount, chance in each.items()}
    return Counter(odds.chance) + Counter(by_damage)


def assert_agree(odds, count):
    fast = chances_in(odds)
    for fact in fast | count.chance:
        assert count.chance[fact] <= fast[fact] <= count.chance[fact] + count.undecided, fact
