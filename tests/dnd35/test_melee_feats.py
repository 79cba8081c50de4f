"""The feats of close combat, outside a fight."""

from fractions import Fraction

import pytest

import fracas
from tests.support import actor, faults, routine, swordsman, target

HIT = Fraction(4, 5)


def fighter(*feats, **fields):
    """+8 to hit, for 1d8+4."""
    return actor(**{"weapons": ["longsword"], "feats": list(feats)} | fields)


@pytest.mark.parametrize(
    ("feats", "weapon", "third"),
    [
        (["Cleave"], "longsword", 0),
        (["Cleave", "Great Cleave"], "longsword", HIT**3),
        (["Cleave"], "masterwork mighty cleaving longsword", None),
    ],
)
def test_cleave_goes_on_once_and_great_cleave_without_limit(feats, weapon, third):
    skeletons = [target(name, hp=1, type="undead") for name in "ABC"]
    chance = fracas.odds("attack", fighter(*feats, weapons=[weapon]), *skeletons).chance
    hit = chance["target.dead"]
    assert (chance["target2.dead"], chance["target3.dead"]) == (hit**2, hit**3 if third is None else third)


def test_cleave_has_the_bonus_of_the_blow_that_dropped_the_foe():
    foes = target("A", hp=1), target("B")
    outcome = fracas.roll("full-attack", fighter("Cleave", bab=6), *foes, dice=[1, 10, 1, 2])
    assert [throw.total for throw in outcome.rolls] == [11, 15, 5, 7]


def test_cleave_does_not_reach_a_foe_who_is_too_far():
    odds = fracas.odds("attack", fighter("Cleave"), target("A", hp=1), target("B"), distance="5,10")
    assert list(odds.damage_to) == ["target"]


def test_without_cleave_an_attack_has_one_target():
    assert "at most 1 target" in faults(fracas.odds, "attack", fighter(), target("A"), target("B"))[0]


@pytest.mark.parametrize(("conditions", "ac"), [(None, 14), ("flat-footed", 13)])
def test_dodge_is_against_the_one_foe_and_goes_with_the_dexterity_bonus(conditions, ac):
    odds = fracas.odds("attack", fighter(), target(feats=["Dodge"]), target_is=conditions)
    assert odds.attacks[0].against == ac
    assert "Actor is taken to be the foe of Target's Dodge." in odds.assumptions


@pytest.mark.parametrize(("moving", "ac"), [(True, 19), (False, 15)])
def test_mobility_is_for_an_opening_given_by_moving(moving, ac):
    assert fracas.odds("provoke", fighter("Mobility", ac=15), swordsman(), moving=moving).reactions[0].against == ac


def test_a_whirlwind_strikes_each_target_once_at_the_full_bonus_and_gives_up_cleave():
    foes = [target(name, hp=1, type="undead") for name in "ABC"]
    odds = fracas.odds("full-attack", fighter("Whirlwind Attack", "Cleave"), *foes, whirlwind=True)
    assert (routine(odds), [each.target for each in odds.attacks]) == (["+8 1d8+4"] * 3, ["A", "B", "C"])
    assert odds.chance["target3.dead"] == HIT
