from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, routine, swordsman, target

IMPROVED = ["Improved Overrun"]


def foe(**fields):
    return target(**{"abilities": {"str": 12}} | fields)


def rider(**fields):
    return actor(**{"strength": 10, "mount": "heavy warhorse", "conditions": ["mounted"]} | fields)


def bonuses(answer):
    return [check.bonus for check in answer.checks]


def test_a_win_floors_the_target_and_a_loss_lets_it_try_the_same():
    chance = odds("overrun", actor(), foe()).chance
    assert (chance["success"], chance["target.prone"]) == (Fraction(264, 400), Fraction(264, 400))
    assert chance["actor.prone"] == Fraction(136, 400) ** 2


def test_whoever_is_to_stay_up_may_use_dexterity():
    assert bonuses(odds("overrun", actor(dexterity=20), foe(abilities={"str": 12, "dex": 16}))) == [4, 3, 1, 5]


def test_size_counts_in_both_contests_and_legs_and_the_feat_only_in_the_first():
    assert bonuses(odds("overrun", actor(feats=IMPROVED, legs=4), foe(size="large", legs=4))) == [8, 9, 5, 4]


def test_a_dwarfs_stability_does_not_count():
    assert bonuses(odds("overrun", actor(), foe(race="dwarf")))[1] == 1


@pytest.mark.parametrize(("size", "verdict"), [("large", "yes"), ("huge", "no")])
def test_the_target_is_at_most_one_size_larger(size, verdict):
    assert odds("overrun", actor(), foe(size=size)).verdict == verdict


@pytest.mark.parametrize(("distance", "verdict"), [(25, "yes"), (35, "no")])
def test_it_is_part_of_one_move(distance, verdict):
    assert odds("overrun", actor(), foe(), distance=distance).verdict == verdict


@pytest.mark.parametrize("feats", [[], IMPROVED])
def test_it_provokes_even_with_improved_overrun_and_the_damage_does_not_end_it(feats):
    outcome = roll("overrun", actor(feats=feats), swordsman(), dice=[15, 1, 20, 1])
    assert (outcome.actor.hp, outcome.targets[0].conditions) == (197, {"prone"})


def test_the_target_may_step_aside():
    assert odds("overrun", actor(), foe(), step_aside=True).chance == {"success": 1, "foe.stepped-aside": 1}


def test_nobody_steps_aside_from_improved_overrun():
    assert odds("overrun", actor(feats=IMPROVED), foe(), step_aside=True).chance["target.prone"] == Fraction(322, 400)


def test_the_target_need_not_try_in_return():
    assert odds("overrun", actor(), foe(), counter=False).chance["actor.prone"] == 0


def test_a_loser_falls_if_the_square_behind_it_is_taken():
    assert odds("overrun", actor(), foe(), blocked=True).chance["actor.prone"] == Fraction(136, 400)


def test_a_rider_who_is_overrun_is_unhorsed():
    assert roll("overrun", actor(), foe(), target_is="mounted", dice=[20, 1]).targets[0].conditions == {"prone"}


def test_a_rider_uses_its_mounts_strength_and_size():
    answer = odds("overrun", rider(), foe(size="huge"))
    assert (answer.verdict, bonuses(answer)[0]) == ("yes", 4 + 4)


def test_a_foe_too_large_for_the_mount_is_measured_against_the_mount():
    assert "Actor's mount is Large" in odds("overrun", rider(), foe(size="gargantuan")).reasons[0]


def test_a_rider_whose_mount_is_floored_may_be_hurt_by_the_fall():
    outcome = roll("overrun", rider(), foe(), dice=[1, 20, 20, 1, 14, 6])
    assert (outcome.actor.hp, outcome.actor.conditions) == (194, {"prone"})


def test_nobody_steps_aside_from_trample_and_the_fallen_take_one_hoof():
    answer = odds("overrun", rider(feats=["Trample"]), foe(), step_aside=True)
    assert (routine(answer), answer.attacks[0].against) == (["+6 1d6+4"], 13 - 4)
    assert answer.chance["target.prone"] == Fraction(322, 400)


def test_trample_is_nothing_on_foot():
    assert odds("overrun", actor(feats=["Trample"]), foe()).damage.mean == 0
