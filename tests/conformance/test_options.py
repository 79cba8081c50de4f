"""Each value of each option against the brute-force count, where possible in a case that it changes."""

from functools import cache
from itertools import islice

import pytest

import fracas
from tests.conformance.cases import MANEUVERS, assert_the_simplest_agrees_with_a_count, pairs, shuffled

MOST_VALUES, MOST_TRIES = 6, 8
SAMPLES = {"N": ["2"], "FEET": ["10", "60"], "METRES": ["2", "30"], "DICE": ["1d4"]}
"""For the options whose values are no closed list."""
GOES_WITH = {"save": {"damage": "1d4", "dc": 12}}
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


def takers():
    """By game and option, the maneuvers that take each value."""
    found = {}
    for maneuver in MANEUVERS:
        for option in maneuver.options:
            for value in values_of(option):
                found.setdefault((maneuver.rules, option.name), {}).setdefault(value, []).append(maneuver)
    return found


TAKERS = takers()


@cache
def usual_odds(maneuver, pair):
    return fracas.odds(maneuver.id, *pair, force=True)


def cases(maneuvers, option, value):
    """Each with whether the option changes the odds."""
    tries = [
        (maneuver, pair) for n in range(MOST_TRIES) for maneuver in maneuvers for pair in pairs(maneuver)[n : n + 1]
    ]
    for maneuver, pair in tries:
        taken = [each.name for each in maneuver.options]
        options = {name: given for name, given in GOES_WITH.get(option, {}).items() if name in taken}
        options[option] = pair[0].weapons[-1] if value == A_WEAPON else value
        try:
            odds, usual = fracas.odds(maneuver.id, *pair, options=options, force=True), usual_odds(maneuver, pair)
        except fracas.InputError:
            continue  # The value does not suit this maneuver, or these two.
        yield (odds.chance, odds.damage_to) != (usual.chance, usual.damage_to), (odds, maneuver.id, pair, options)


@pytest.mark.parametrize(("game", "option"), TAKERS)
def test_the_odds_with_each_value_of_an_option_agree_with_a_brute_force_count(game, option):
    counted = []
    for value, maneuvers in TAKERS[game, option].items():
        if tried := list(islice(cases(shuffled(maneuvers, value), option, value), MOST_TRIES)):
            changed = [case for changes, case in tried if changes]
            assert_the_simplest_agrees_with_a_count(changed or [case for _, case in tried])
            counted.append(value)
    assert counted
