"""Each value of each option against the brute-force count, where possible in a case that it changes."""

from itertools import product

import pytest

from tests.conformance.cases import MANEUVERS, MOST_TRIES, Case, count_a_telling_case, pairs, shuffled

MOST_VALUES = 6
SAMPLES = {"N": ["2"], "FEET": ["10", "60"], "METRES": ["2", "30"], "DICE": ["1d4"]}
"""For the options whose values are no closed list."""
GOES_WITH = {"save": {"damage": "1d4", "dc": 12}, "keep": {"name": "zap", "damage": "1d4"}}
"""What an option means nothing without, in the games that have it."""
A_WEAPON, NAMES_A_WEAPON = "the actor's last weapon", ("weapon", "off_hand")


def values_of(option):
    """Of a long list, a sample. Names are left out, but for a weapon's."""
    if option.name in NAMES_A_WEAPON:
        return [A_WEAPON]
    words, found = option.values.removesuffix(",...").split("|"), []
    for word in words:
        if not word.isupper():
            found += word.split("..")
        elif len(words) == 1:
            found += SAMPLES.get(word, [])
    return shuffled([value for value in found if value != option.default], option.name)[:MOST_VALUES]


def _takers():
    """By game and option, the maneuvers that take each value."""
    found = {}
    for maneuver in MANEUVERS:
        for option in maneuver.options:
            for value in values_of(option):
                found.setdefault((maneuver.rules, option.name), {}).setdefault(value, []).append(maneuver)
    return found


TAKERS = _takers()


def cases(maneuvers, option, value):
    for place, maneuver in product(range(MOST_TRIES), shuffled(maneuvers, value)):
        taken = [each.name for each in maneuver.options]
        options = {name: given for name, given in GOES_WITH.get(option, {}).items() if name in taken}
        for pair in pairs(maneuver)[place : place + 1]:
            yield Case(maneuver, pair, options | {option: pair[0].weapons[-1] if value == A_WEAPON else value}, pair)


@pytest.mark.parametrize(("game", "option"), TAKERS)
def test_the_odds_with_each_value_of_an_option_agree_with_a_brute_force_count(game, option):
    counted = [count_a_telling_case(cases(takers, option, value)) for value, takers in TAKERS[game, option].items()]
    assert any(counted)
