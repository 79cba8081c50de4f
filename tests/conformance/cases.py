"""What the conformance tests run on. A new game, maneuver, option or trait is found here, unasked."""

from functools import cache
from itertools import product
from random import Random

import pytest

import fracas
from fracas import games
from tests.brute_force import assert_agree, checked_attempt, likeliest_paths

GAMES = list(games.IDS)
MANEUVERS = fracas.maneuvers()

every_game = pytest.mark.parametrize("game", GAMES)
every_maneuver = pytest.mark.parametrize("maneuver", MANEUVERS, ids=lambda each: f"{each.rules}-{each.id}")

_MOST_PATHS = 300


@cache
def examples(game):
    return [fracas.load(name) for name in fracas.examples(game)]


@cache
def verdicts(actor, target):
    return {each.id: each for each in fracas.can(actor, target)}


@cache
def pairs(maneuver):
    """Every pair of the game's examples, those whom the rules allow the maneuver first."""

    def hindrance(pair):
        permission = verdicts(*pair)[maneuver.id]
        return permission.verdict == "no", bool(permission.options)

    return sorted(shuffled(product(examples(maneuver.rules), repeat=2), maneuver.id), key=hindrance)


def shuffled(items, seed):
    items = list(items)
    Random(seed).shuffle(items)
    return items


def assert_the_simplest_agrees_with_a_count(cases):
    """Each case is its odds, a maneuver's id, a pair and the options. Fewer outcomes make fewer paths to count."""
    odds, *request = min(cases, key=lambda case: sum(len(each.distribution) for each in case[0].damage_to.values()))
    assert_agree(odds, likeliest_paths(checked_attempt(*request), _MOST_PATHS))
