from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import faults
from tests.uesrpg.support import foe, npc

MARKS = {"pressing", "overextended", "overwhelmed"}


def striker(weapon="broadsword", **fields):
    """Combat and Physical 50, and a Strength bonus of 4."""
    return npc(**{"combat": 50, "physical": 50, "weapons": [weapon], "characteristics": {"str": 40}} | fields)


def guard(weapon="broadsword", **fields):
    return striker(weapon, **{"name": "Target", "evade": 50} | fields)


def marks(outcome):
    return MARKS & {*outcome.actor.conditions, *outcome.targets[0].conditions}


@pytest.mark.parametrize(
    ("dice", "gained"),
    [
        ([71, 71], set()),
        ([41, 31, 1], set()),
        ([31, 41], set()),
        ([41, 71, 1], {"pressing"}),
        ([1, 41, 1], {"pressing"}),
        ([1, 71, 1], {"pressing", "overwhelmed"}),
        ([41, 99, 1], {"pressing", "overwhelmed"}),
        ([71, 41], {"overextended"}),
        ([41, 1], {"overextended"}),
        ([71, 1], {"overextended", "overwhelmed"}),
        ([99, 41], {"overextended", "overwhelmed"}),
        ([1, 2], set()),
        ([99, 98], set()),
    ],
)
def test_a_pass_against_a_failure_gains_one_advantage_and_a_critical_one_more(dice, gained):
    assert marks(roll("attack", striker(), guard(), take="press-advantage,overwhelm", dice=dice)) == gained


@pytest.mark.parametrize("dice", [[41, 71, 1], [1, 99, 1], [71, 41]])
def test_a_ranged_attack_gives_nobody_an_advantage(dice):
    assert marks(roll("attack", striker("shortbow"), guard(), take="press-advantage", dice=dice)) == set()


def test_press_advantage_adds_10_to_the_next_melee_attack_on_that_foe():
    first = roll("attack", striker(), guard(), take="press-advantage", dice=[41, 71, 1])
    assert [odds("attack", first.actor, each).attacks[0].needs for each in (*first.targets, foe(name="Other"))] == [
        60,
        50,
    ]
    assert marks(roll("attack", first.actor, *first.targets, dice=[71, 71])) == set()


def test_overextend_takes_10_from_the_foes_next_attack():
    first = roll("attack", striker(), guard(), target_takes="overextend", dice=[71, 41])
    assert odds("attack", first.actor, *first.targets).attacks[0].needs == 40
    assert marks(roll("attack", first.actor, *first.targets, dice=[71, 71])) == set()


@pytest.mark.parametrize(("armor", "damage"), [("partial iron", 6 + 4 - 3), ("full iron", 6 - 5)])
def test_penetrate_armor_lowers_the_coverage_a_step_and_leaves_the_rating(armor, damage):
    assert roll("attack", striker(), guard(armor=armor), take="penetrate-armor", dice=[41, 71, 6]).damage == damage


def test_precision_strike_picks_the_location():
    target = guard(armor="full iron", armor_on={"left leg": "none"})
    assert (
        roll("attack", striker(), target, take="precision-strike", location="left leg", dice=[41, 71, 6]).damage == 10
    )


def test_forceful_impact_lowers_the_armor_by_1_before_the_damage():
    assert roll("attack", striker(), guard(armor="full iron"), take="forceful-impact", dice=[41, 71, 8]).damage == 4


def test_a_counter_that_gains_an_advantage_spends_it_as_an_attack_does():
    outcome = roll("attack", striker(), guard(), defense="counter", target_takes="press-advantage", dice=[71, 41, 1])
    assert "pressing" in outcome.targets[0].conditions


def test_a_special_advantage_must_be_listed():
    assert odds("attack", striker(special_advantages=["bash"]), guard(), take="trip").verdict == "no"
    assert odds("attack", striker(), guard(), target_takes="trip").verdict == "no"


def test_an_unknown_advantage_is_bad_input():
    assert "trip" in faults(odds, "attack", striker(), guard(), take="tripp")[0]


@pytest.mark.parametrize(("special", "dice", "ap"), [("roll", [41, 71, 41, 71, 1], 2), ("auto", [41, 71, 1], 1)])
def test_a_special_advantage_is_rolled_for_free_or_won_for_1_ap(special, dice, ap):
    outcome = roll("attack", striker(special_advantages=["trip"]), guard(), take="trip", special=special, dice=dice)
    assert ("prone" in outcome.targets[0].conditions, outcome.actor.resources["ap"]) == (True, ap)


@pytest.mark.parametrize(("special", "chance"), [("roll", Fraction(1, 4)), ("auto", Fraction(1, 2))])
def test_a_special_advantage_hangs_on_the_advantage_and_does_not_change_the_hit(special, chance):
    answer = odds("attack", striker(special_advantages=["trip"]), guard(ap=0), take="trip", special=special)
    assert (answer.chance["target.prone"], answer.chance["success"]) == (chance, Fraction(1, 2))


def test_an_automatic_win_needs_an_ap_after_the_attack():
    actor = striker(special_advantages=["trip"], ap=1)
    assert odds("attack", actor, guard(ap=0), take="trip", special="auto").chance.get("target.prone", 0) < Fraction(
        1, 2
    )


def test_a_special_advantage_keeps_its_size_limit():
    answer = odds("attack", striker(special_advantages=["trip"]), guard(size="large"), take="trip", special="auto")
    assert not answer.chance.get("target.prone")


def test_a_trip_comes_before_damage_and_makes_full_armor_partial_for_that_blow():
    actor, target = striker("shortsword", special_advantages=["trip"]), guard(armor="full leather")
    assert roll("attack", actor, target, take="trip", special="auto", dice=[41, 71, 6]).damage == 6 + 4 - 3
    assert roll("attack", actor, target, take="overwhelm", dice=[41, 71, 6]).damage == 6 - 3


def test_a_defender_may_take_a_primary_special_action_off_its_turn():
    target = guard(special_advantages=["disarm"])
    outcome = roll("attack", striker(), target, target_takes="disarm", special="auto", dice=[71, 41, 2, 3])
    assert ("disarmed" in outcome.actor.conditions, outcome.targets[0].resources["ap"]) == (True, 1)


def test_a_concussive_weapon_adds_20_to_a_bash_that_it_earned():
    actor = striker("quarterstaff", special_advantages=["bash"])
    assert odds("attack", actor, guard(ap=0), take="bash").chance["foe.knocked-back"] == Fraction(35, 100)


def test_a_buckler_adds_a_degree_to_a_parry_and_a_won_parry_gains_an_advantage():
    assert marks(roll("attack", striker(), guard(shield="buckler"), defense="parry", dice=[31, 31])) == {"overextended"}


def test_a_special_advantage_from_a_buckler_costs_1_ap_and_wins_outright():
    target = guard(shield="buckler", special_advantages=["trip"])
    outcome = roll("attack", striker(), target, defense="parry", target_takes="trip", dice=[31, 31])
    assert ("prone" in outcome.actor.conditions, outcome.targets[0].resources["ap"]) == (True, 1)


def test_after_a_feint_that_target_cannot_defend_against_one_melee_attack():
    feint = roll("feint", striker(), guard(), oppose="observe", dice=[41, 71])
    assert odds("attack", feint.actor, *feint.targets).chance["success"] == Fraction(1, 2)
    assert odds("attack", feint.actor, guard(name="Other")).chance["success"] == Fraction(3467, 10000)
    assert odds("attack", feint.actor, *feint.targets, weapon="shortbow").chance["success"] == Fraction(3467, 10000)
    blow = roll("attack", feint.actor, *feint.targets, take="press-advantage", dice=[41, 1])
    assert (blow.actor.conditions, blow.actor.resources["ap"], blow.actor.resources["attacks_left"]) == (
        {"pressing"},
        1,
        1,
    )


def test_a_feint_taken_as_an_advantage_helps_the_next_attack():
    first = roll(
        "attack", striker(special_advantages=["feint"]), guard(), take="feint", special="auto", dice=[41, 71, 1]
    )
    assert odds("attack", first.actor, *first.targets).chance["success"] == Fraction(1, 2)
