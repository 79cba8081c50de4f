"""Odds the slow and obvious way: play the rule at a rolling table once for every path of answers.

It shares nothing with the exact table. Damage is a plain number, and no two paths ever merge.
"""

import itertools
from collections import Counter, deque
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import heappop, heappush

from fracas.api.answer import CheckedAttempt
from fracas.api.request import Request
from fracas.engine.afflictions import concluded
from fracas.engine.rolling.rolling_table import RollingTable
from fracas.engine.rolling.sources import Seeded


class TooManyPathsError(Exception):
    pass


class _TieError(Exception):
    pass


class _Scripted(RollingTable):
    def __init__(self, script, chance):
        super().__init__(Seeded(0))
        self.script, self.chance, self.waiting, self.asked = list(script), chance, [], 0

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
    """By event, by (role, damage taken), and by (role, ability, damage taken) where there is any."""
    undecided: Fraction = Fraction(0)
    """The paths that end in a tie, which could be rolled again for ever, and any that were not followed."""


def checked_attempt(maneuver, who, options, packs=None):
    return CheckedAttempt(Request.of(who, options, None, packs), maneuver, 0, force=True)


def facts(checked, table, scene):
    found = checked.events(scene)
    for role, name in checked.roles.items():
        before, after = checked.attempt.scene[name], scene[name].lowering(table.lowered.get(name, {}))
        found.append((role, sum(table.dealt.get(name, ()))))
        found += [(role, ability, now - before.lowered_by(ability)) for ability, now in after.lowered - before.lowered]
    return found


def brute_force(checked, most_paths):
    """Every path, or else `TooManyPathsError`."""
    count, waiting = Count(), deque([([], Fraction(1))])
    for followed in range(most_paths + 1):
        if not waiting:
            return count
        if followed + len(waiting) > most_paths:
            break
        waiting += _follow(checked, *waiting.popleft(), count)
    raise TooManyPathsError


def likeliest_paths(checked, most_paths):
    """Every path if there are few. Otherwise the least likely are left undecided, and the count gives bounds."""
    count, waiting, numbers = Count(), [(-1.0, 0, [], Fraction(1))], itertools.count(1)
    for _ in range(most_paths):
        if waiting:
            *_, script, chance = heappop(waiting)
            for other, its_chance in _follow(checked, script, chance, count):
                heappush(waiting, (-float(its_chance), next(numbers), other, its_chance))
    count.undecided += sum(chance for *_, chance in waiting)
    return count


def _follow(checked, script, chance, count):
    """Add one path to the count. Gives those that branch off it."""
    table = _Scripted(script, chance)
    try:
        scene = concluded(table, checked.attempt.scene, checked.plan(table, checked.attempt.scene))
    except _TieError:
        count.undecided += table.chance
    else:
        for fact in facts(checked, table, scene):
            count.chance[fact] += table.chance
    return table.waiting


def chances_in(odds):
    """The same facts as `Count.chance`, from the fast odds."""
    damage = {role: odds.damage_to[role].distribution if role in odds.damage_to else {0: 1} for role in odds.roles}
    by_damage = {(role, amount): chance for role, each in damage.items() for amount, chance in each.items()}
    by_ability = {
        (role, ability, amount): chance
        for role, abilities in odds.ability_damage.items()
        for ability, each in abilities.items()
        for amount, chance in each.distribution.items()
        if amount
    }
    return Counter(odds.chance) + Counter(by_damage) + Counter(by_ability)


def assert_agree(odds, count):
    fast = chances_in(odds)
    for fact in fast | count.chance:
        assert count.chance[fact] <= fast[fact] <= count.chance[fact] + count.undecided, fact
