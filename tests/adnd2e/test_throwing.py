"""Volleys, the skiprock and bar darts. A plain throw hits AC 0 on a 13."""

from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import faults, routine


def thrower(weapon="dart", slots=1, **fields):
    return fighter(weapon, slots, **{"strength": 12} | fields)


def halfling(stone="thrown rock", slots=1, **fields):
    return thrower(stone, slots, race="halfling", size="small", **fields)


def gambler(weapon="dagger", **fields):
    return fighter(weapon, **{"skills": ["gaming"]} | fields)


def pair():
    return foe(), foe("Other")


def aims(answer):
    return [(attack.target, attack.bonus) for attack in answer.attacks]


def test_a_volley_needs_proficiency():
    assert odds("missile-volley", thrower(slots=0), foe()).verdict == "no"


@pytest.mark.parametrize(
    ("weapon", "verdict"),
    [("dart", "yes"), ("dagger", "yes"), ("knife", "yes"), ("shuriken", "yes"), ("hand axe", "no"), ("sling", "no")],
)
def test_a_volley_is_of_small_thrown_missiles(weapon, verdict):
    assert odds("missile-volley", thrower(weapon, 2, level=13), foe()).verdict == verdict


@pytest.mark.parametrize("also", [{}, {"ambidexterity": 1}])
@pytest.mark.parametrize(
    ("weapon", "slots", "verdict"), [("dart", 1, "yes"), ("dagger", 1, "no"), ("dagger", 2, "yes")]
)
def test_a_volley_needs_a_rate_of_5_per_2_with_or_without_ambidexterity(weapon, slots, also, verdict):
    assert odds("missile-volley", thrower(weapon, slots, also=also), foe()).verdict == verdict


def test_a_volley_has_no_more_missiles_than_the_rate():
    assert odds("missile-volley", thrower(), foe(), missiles=4).verdict == "no"


@pytest.mark.parametrize(
    ("missiles", "bonuses"), [(2, [1, 2]), (3, [1, 2, 2]), (4, [1, 1, 2, 2]), (5, [1, 1, 2, 2, 2])]
)
def test_half_of_the_missiles_rounded_down_leave_the_off_hand_at_minus_1(missiles, bonuses):
    answer = odds("missile-volley", thrower(slots=2), foe(), missiles=missiles)
    assert sorted(attack.bonus for attack in answer.attacks) == bonuses


@pytest.mark.parametrize(("also", "faces"), [({}, 8 + 7 + 8), ({"ambidexterity": 1}, 8 + 8 + 8)])
def test_ambidexterity_removes_the_off_hand_penalty(also, faces):
    assert odds("missile-volley", thrower(also=also), foe(), missiles=3).damage.mean == Fraction(faces, 20) * 2


def test_all_may_leave_the_primary_hand_with_no_penalty_at_one_target():
    assert routine(odds("missile-volley", thrower(), foe(), one_hand=True)) == ["+1 1d3"] * 3
    assert odds("missile-volley", thrower(), *pair(), one_hand=True).verdict == "no"


def test_each_hand_may_have_a_target_of_its_own():
    assert aims(odds("missile-volley", thrower(), *pair())) == [("Target", 1), ("Other", 0), ("Target", 1)]


def test_there_is_no_third_target_however_many_the_missiles():
    assert faults(odds, "missile-volley", thrower(slots=2), *pair(), foe("Third"))


@pytest.mark.parametrize(("apart", "verdict"), [(5, "yes"), (6, "no")])
def test_two_targets_are_no_farther_apart_than_the_thrower_is_tall(apart, verdict):
    assert odds("missile-volley", thrower(height=5), *pair(), apart=apart).verdict == verdict


def test_staggered_two_fly_on_initiative_and_the_rest_at_the_end_of_the_round():
    answer = odds("missile-volley", thrower(), foe(), staggered=True)
    assert routine(answer) == ["+1 1d3", "+0 1d3", "+1 1d3"]
    assert any("end of the round" in note for note in answer.notes)


def test_missiles_thrown_at_once_all_fly_though_the_first_drops_the_target():
    assert roll("missile-volley", thrower(), foe(hp=1), dice=[20, 1, 20, 1, 20, 1]).damage == 3


def test_a_called_volley_takes_minus_4_on_every_missile_and_has_one_target():
    assert routine(odds("missile-volley", thrower(), foe(), called=True)) == ["-3 1d3", "-4 1d3", "-3 1d3"]
    assert odds("missile-volley", thrower(), *pair(), called=True).verdict == "no"


def test_a_fumble_in_a_volley_spoils_only_its_own_missile():
    assert roll("missile-volley", thrower(), foe(), dice=[1, 14, 2, 13, 3]).damage == 5


@pytest.mark.parametrize(
    ("upbringing", "verdict"), [({"race": "halfling"}, "yes"), ({"raised_by": "halflings"}, "yes"), ({}, "no")]
)
def test_a_skiprock_is_for_halflings_and_those_they_raised(upbringing, verdict):
    assert odds("skiprock", thrower("thrown rock", **upbringing), foe(), catch=True).verdict == verdict


def test_a_skiprock_needs_proficiency_in_throwing_rocks():
    assert odds("skiprock", halfling(slots=0, also={"sling": 1}), foe()).verdict == "no"


def test_it_is_a_thrown_rock_and_only_a_born_halfling_has_the_plus_1():
    assert routine(odds("skiprock", halfling(), foe())) == ["+2 1d3"]
    assert routine(odds("skiprock", thrower("thrown rock", raised_by="halflings"), foe(size="large"))) == ["+1 1d2"]


def test_the_first_attack_is_at_minus_1_the_second_at_minus_2_and_so_on():
    answer = odds("skiprock", halfling(), *pair(), attacks=4)
    assert aims(answer) == [("Target", 1), ("Other", 0), ("Target", -1), ("Other", -2)]


def test_the_stone_does_not_hit_one_target_twice_running():
    assert odds("skiprock", halfling(), foe(), attacks=2).verdict == "no"


@pytest.mark.parametrize(("attacks", "verdict"), [(2, "yes"), (3, "yes"), (4, "no")])
def test_a_stones_own_number_of_attacks_is_a_cap(attacks, verdict):
    assert odds("skiprock", halfling({"name": "skiprock", "skips": 3}), *pair(), attacks=attacks).verdict == verdict


def test_a_miss_ends_the_attacks_and_loses_the_stone():
    outcome = roll("skiprock", halfling(), *pair(), attacks=4, catch=True, dice=[13, 2, 13])
    assert (outcome.damage_to, outcome.happened) == ({"target": 2}, ("success",))


def test_the_return_is_the_last_attack_and_needs_only_a_dexterity_check_less_the_number_of_attacks():
    answer = odds("skiprock", halfling(), *pair(), attacks=3, catch=True)
    assert aims(answer) == [("Target", 1), ("Other", 0)]
    assert answer.chance["stone.caught"] == Fraction(8, 20) * Fraction(7, 20) * Fraction(16 - 3, 20)


def test_one_hit_and_a_catch_take_no_penalty():
    chance = odds("skiprock", halfling(), foe(), attacks=2, catch=True).chance
    assert (chance["success"], chance["stone.caught"]) == (Fraction(9, 20), Fraction(9, 20) * Fraction(16, 20))


def test_a_failed_catch_drops_the_stone_and_keeps_the_hit():
    outcome = roll("skiprock", halfling(), foe(), catch=True, dice=[12, 3, 17])
    assert (outcome.damage, outcome.happened) == (3, ("success",))


def test_one_hit_and_a_catch_may_be_a_called_shot_at_minus_4():
    assert routine(odds("skiprock", halfling(), foe(), catch=True, called=True)) == ["-2 1d3"]


@pytest.mark.parametrize("catch", [False, True])
def test_a_longer_skip_cannot_be_a_called_shot(catch):
    assert odds("skiprock", halfling(), *pair(), catch=catch, called=True).verdict == "no"


def test_a_skiprock_takes_the_round():
    assert "(the round)" in odds("skiprock", halfling(), foe()).title


def test_bar_darts_need_gaming_or_the_dart():
    assert odds("bar-darts", gambler(skills=[]), foe()).verdict == "no"


@pytest.mark.parametrize(("ac", "faces"), [(12, 15), (10, 15), (8, 13), (0, 5), (-2, 3), (-5, 0)])
def test_a_gaming_check_replaces_the_attack_at_minus_1_for_each_point_of_ac_below_10(ac, faces):
    answer = odds("bar-darts", gambler(), foe(ac=ac), distance=20)
    assert (answer.attacks, answer.chance["success"]) == ((), Fraction(faces, 20))


def test_a_20_fails_the_gaming_check():
    assert odds("bar-darts", gambler(skills={"gaming": 22}), foe(ac=10)).chance["success"] == Fraction(19, 20)


def test_by_gaming_a_dart_deals_no_damage():
    assert odds("bar-darts", gambler(), foe(ac=10)).damage.mean == 0


@pytest.mark.parametrize("actor", [gambler, thrower])
def test_a_bar_dart_goes_25_feet_with_no_penalty_for_range(actor):
    near, far, beyond = (odds("bar-darts", actor(), foe(), distance=feet) for feet in (10, 25, 26))
    assert (far.verdict, far.chance, beyond.verdict) == ("yes", near.chance, "no")


@pytest.mark.parametrize(("slots", "faces"), [(1, 9), (2, 10)])
def test_with_dart_proficiency_it_is_an_attack_roll_for_exactly_1_point(slots, faces):
    answer = odds("bar-darts", fighter("dart", slots), foe())
    assert answer.damage.distribution == {0: Fraction(20 - faces, 20), 1: Fraction(faces, 20)}


def test_one_who_has_both_may_choose_gaming():
    assert odds("bar-darts", gambler("dart"), foe(), by_gaming=True).chance["success"] == Fraction(5, 20)


@pytest.mark.parametrize(("known", "faces"), [({"skills": ["gaming"]}, 5), ({"also": {"dart": 1}}, 9)])
def test_either_way_a_hit_delivers_the_darts_poison(known, faces):
    poisoner = fighter({"name": "bar dart", "effect": {"name": "venom", "condition": "poisoned"}}, 0, **known)
    assert odds("bar-darts", poisoner, foe()).chance["target.poisoned"] == Fraction(faces, 20)


@pytest.mark.parametrize(("maneuver", "actor"), [("missile-volley", thrower), ("skiprock", halfling)])
def test_a_called_throw_comes_one_phase_later(maneuver, actor):
    assert any("phase" in note for note in odds(maneuver, actor(), foe(), called=True).notes)


def test_bar_darts_by_gaming_from_a_moving_mount_need_riding():
    assert odds("bar-darts", gambler(), foe(), pace="full").verdict == "no"


def test_a_dart_by_gaming_from_the_rear_meets_no_shield_or_dexterity():
    target = foe(armor="none", shield=True, abilities={"dex": 18})
    assert odds("bar-darts", gambler(), target, facing="rear").chance["success"] == Fraction(15, 20)
