"""Horseback, multiple arrows, point-blank and the held shot. A plain shot hits AC 0 on a 13."""

from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import faults, routine


def archer(weapon="long bow", slots=1, **fields):
    return fighter(weapon, slots, **{"strength": 12} | fields)


def rider(weapon="short bow", slots=1, **fields):
    return archer(weapon, slots, **{"skills": {"riding": 15}} | fields)


def aiming():
    return roll("ready-shot", archer(ac=0), dice=[]).actor


def test_a_mounted_shot_needs_proficiency_in_the_weapon():
    assert odds("mounted-shot", rider(slots=0), foe()).verdict == "no"


@pytest.mark.parametrize("pace", ["standing", "half", "full"])
def test_a_mounted_shot_needs_riding(pace):
    assert odds("mounted-shot", archer(), foe(), pace=pace).verdict == "no"


@pytest.mark.parametrize(
    ("skill", "mount", "verdict"),
    [("riding", "flying", "no"), ("airborne riding", "flying", "yes"), ("airborne riding", "trained", "no")],
)
def test_the_riding_must_be_for_that_kind_of_mount(skill, mount, verdict):
    assert odds("mounted-shot", rider(skills=[skill]), foe(), mount=mount).verdict == verdict


def test_a_mounted_shot_needs_a_missile():
    assert odds("mounted-shot", rider("long sword"), foe()).verdict == "no"


def test_a_standing_mount_needs_no_check_and_gives_neither_penalty_nor_the_riders_bonus():
    answer = odds("mounted-shot", rider(), foe(), pace="standing")
    assert (answer.checks, answer.chance["success"]) == ((), Fraction(2, 5))


@pytest.mark.parametrize(("pace", "faces"), [("half", 6), ("full", 4)])
def test_half_speed_is_minus_2_and_full_speed_minus_4_after_a_riding_check(pace, faces):
    assert odds("mounted-shot", rider(), foe(), pace=pace).chance["success"] == Fraction(3, 4) * Fraction(faces, 20)


@pytest.mark.parametrize(("pace", "faces"), [("half", 8), ("full", 6)])
def test_mounted_archery_makes_those_0_and_minus_2_and_still_needs_the_check(pace, faces):
    answer = odds("mounted-shot", rider(also={"mounted archery": 1}), foe(), pace=pace)
    assert answer.chance["success"] == Fraction(3, 4) * Fraction(faces, 20)


@pytest.mark.parametrize(("skill", "mount", "number"), [("riding", "trained", 13), ("airborne riding", "flying", 8)])
def test_riding_checks_wisdom_plus_3_on_land_and_minus_2_in_the_air(skill, mount, number):
    [check] = odds("mounted-shot", rider(skills=[skill]), foe(), pace="half", mount=mount).checks
    assert check.bonus == number


def test_a_failed_riding_check_means_no_shot_and_no_fall():
    outcome = roll("mounted-shot", rider(), foe(), pace="half", dice=[16])
    assert (outcome.happened, outcome.damage) == (("riding.failed",), 0)


def test_one_riding_check_serves_a_round_at_the_full_rate_of_fire_even_with_a_long_bow():
    assert roll("full-attack", rider("long bow"), foe(), pace="full", dice=[15, 17, 3, 17, 4]).damage == 7


def test_horseback_and_point_blank_both_stack_with_another_special_attack():
    answer = odds("multiple-arrows", rider(slots=2), foe(), arrows=2, pace="full", distance=20)
    assert [attack.bonus for attack in answer.attacks] == [1 + 3 - 2 - 4] * 2


def test_multiple_arrows_need_proficiency():
    assert odds("multiple-arrows", archer(slots=0), foe()).verdict == "no"


@pytest.mark.parametrize(
    ("weapon", "verdict"),
    [("short bow", "yes"), ("sling", "yes"), ("staff sling", "yes"), ("light crossbow", "no"), ("dart", "no")],
)
def test_multiple_arrows_are_for_bows_and_slings_and_not_for_crossbows(weapon, verdict):
    assert odds("multiple-arrows", archer(weapon, 2, level=13), foe(), arrows=2).verdict == verdict


@pytest.mark.parametrize(("career", "penalty"), [("fighter", 2), ("cleric", 3), ("thief", 3), ("mage", 5)])
def test_without_specialization_each_arrow_takes_the_non_proficiency_penalty_to_hit_and_damage(career, penalty):
    answer = odds("multiple-arrows", archer(dexterity=10, classes={career: 7}), foe())
    assert routine(answer) == [f"-{penalty} 1d6-{penalty}"] * 2


@pytest.mark.parametrize(
    ("slots", "arrows", "attack"),
    [
        (2, 2, "+0 1d6-2"),
        (2, 3, "-1 1d6-3"),
        (3, 2, "+2 1d6-1"),
        (3, 3, "+1 1d6-2"),
        (4, 2, "+3 1d6"),
        (4, 3, "+2 1d6-1"),
        (5, 2, "+3 1d8"),
    ],
)
def test_a_specialist_takes_minus_1_per_arrow_and_each_further_slot_frees_one(slots, arrows, attack):
    assert routine(odds("multiple-arrows", archer(slots=slots), foe(), arrows=arrows)) == [attack] * arrows


@pytest.mark.parametrize(
    ("slots", "arrows", "hitting_faces", "a_hit"),
    [(1, 2, 6, "2"), (2, 2, 7, "2"), (2, 3, 6, "3/2"), (3, 3, 8, "2"), (4, 2, 10, "7/2")],
)
def test_the_odds_of_multiple_arrows_count_only_rounds_with_no_fumble(slots, arrows, hitting_faces, a_hit):
    answer = odds("multiple-arrows", archer(slots=slots), foe(), arrows=arrows)
    assert answer.chance["success"] == Fraction(19**arrows - (19 - hitting_faces) ** arrows, 20**arrows)
    hits = arrows * Fraction(hitting_faces, 20) * Fraction(19, 20) ** (arrows - 1)
    assert answer.damage.mean == hits * Fraction(a_hit)


@pytest.mark.parametrize(("slots", "attack"), [(2, "+0 1d6"), (1, "-1 1d6-2")])
def test_a_ruling_spares_the_damage_of_a_specialists_arrows_and_no_one_elses(slots, attack):
    answer = odds("multiple-arrows", archer(slots=slots), foe(), arrows=2, rulings={"specialist-arrows": "hit"})
    assert routine(answer) == [attack] * 2


def test_every_arrow_is_rolled_before_any_damage_and_each_hit_deals_at_least_1():
    assert roll("multiple-arrows", archer(), foe(), dice=[15, 15, 1, 6]).damage == 1 + 4


@pytest.mark.parametrize("dice", [[1, 20], [20, 1]])
def test_a_fumble_on_any_arrow_makes_them_all_miss(dice):
    outcome = roll("multiple-arrows", archer(), foe(), dice=dice)
    assert (outcome.damage, outcome.happened) == (0, ())


@pytest.mark.parametrize(("fumble", "chance"), [("none", 20**2 - 14**2), ("1-2", 18**2 - 12**2)])
def test_the_fumble_ruling_says_what_spoils_the_arrows(fumble, chance):
    answer = odds("multiple-arrows", archer(), foe(), rulings={"fumble": fumble})
    assert answer.chance["success"] == Fraction(chance, 400)


@pytest.mark.parametrize(("slots", "level", "most"), [(1, 13, 2), (2, 6, 2), (2, 7, 3), (2, 13, 4)])
def test_there_are_as_many_arrows_as_attacks_this_round_and_no_more(slots, level, most):
    bowman = archer(slots=slots, level=level)
    assert len(odds("multiple-arrows", bowman, foe()).attacks) == most
    assert odds("multiple-arrows", bowman, foe(), arrows=most + 1).verdict == "no"


@pytest.mark.parametrize(("slots", "number", "verdict"), [(1, 2, "no"), (2, 1, "no"), (2, 2, "yes")])
def test_a_sling_needs_a_specialist_and_at_3_per_2_an_even_round(slots, number, verdict):
    assert odds("multiple-arrows", archer("sling", slots, level=6), foe(), round=number).verdict == verdict


def test_multiple_arrows_take_the_whole_round():
    assert "(the round)" in odds("multiple-arrows", archer(), foe()).title


def test_multiple_arrows_have_one_target():
    assert faults(odds, "multiple-arrows", archer(), foe(), foe("Other"))


def test_multiple_arrows_cannot_be_a_called_shot():
    assert faults(odds, "multiple-arrows", archer(), foe(), called=True)


def test_point_blank_needs_specialization():
    assert odds("point-blank", archer(), foe(), distance=20).verdict == "no"
    assert routine(odds("attack", archer(), foe(), distance=20)) == ["+1 1d6"]


@pytest.mark.parametrize("weapon", ["sling", "dart"])
def test_only_bows_and_crossbows_have_a_point_blank_range(weapon):
    assert odds("point-blank", archer(weapon, 2), foe(), distance=20).verdict == "no"
    assert odds("attack", archer(weapon, 2), foe(), distance=20).attacks[0].bonus == 1 + 1


@pytest.mark.parametrize(("weapon", "farthest"), [("long bow", 30), ("light crossbow", 60)])
def test_point_blank_is_6_to_30_feet_for_a_bow_and_6_to_60_for_a_crossbow(weapon, farthest):
    answers = [odds("point-blank", archer(weapon, 2), foe(), distance=feet) for feet in (5, 6, farthest, farthest + 1)]
    assert [answer.verdict for answer in answers] == ["no", "yes", "yes", "no"]


@pytest.mark.parametrize(("slots", "attack"), [(2, "+4 1d6"), (3, "+5 1d6")])
def test_point_blank_adds_2_to_the_ranks_bonus_with_no_more_damage(slots, attack):
    assert routine(odds("point-blank", archer(slots=slots), foe())) == [attack]


@pytest.mark.parametrize(("feet", "faces"), [(5, 9), (6, 11), (30, 11), (31, 9)])
def test_point_blank_applies_by_itself_and_anything_nearer_is_plain_short_range(feet, faces):
    answer = odds("attack", archer(slots=2), foe(), distance=feet)
    assert answer.damage.mean == Fraction(faces, 20) * Fraction(7, 2)


@pytest.mark.parametrize(
    ("weapon", "attack"),
    [
        ({"name": "long bow", "plus": 2}, "+6 1d6+2"),
        ({"name": "long bow", "strength_bow": True}, "+5 1d6+1"),
        ({"name": "light crossbow", "plus": 1}, "+5 1d4+1"),
    ],
)
def test_magic_applies_at_point_blank_and_so_does_strength_with_a_bow_built_for_it(weapon, attack):
    assert routine(odds("point-blank", archer(weapon, 2, strength=17), foe())) == [attack]


@pytest.mark.parametrize(
    ("weapon", "verdict"),
    [("long bow", "yes"), ("heavy crossbow", "yes"), ("sling", "yes"), ("staff sling", "no"), ("dart", "no")],
)
def test_any_proficient_user_may_hold_a_shot_with_a_bow_a_crossbow_or_a_simple_sling(weapon, verdict):
    assert odds("ready-shot", archer(weapon), foe()).verdict == verdict


def test_a_held_shot_needs_proficiency():
    assert odds("ready-shot", archer(slots=0), foe()).verdict == "no"


def test_an_uncontested_shot_comes_before_initiative_or_the_event_it_was_held_for():
    [note] = odds("ready-shot", archer(), foe()).notes
    assert "before initiative" in note
    assert "before the event" in note


@pytest.mark.parametrize(
    ("slots", "dexterity", "modifier"), [(1, 10, -6), (2, 10, -12), (4, 10, -12), (1, 16, -7), (2, 18, -14), (1, 4, -6)]
)
def test_a_contested_shot_rolls_at_minus_6_or_12_less_a_positive_missile_adjustment(slots, dexterity, modifier):
    [note] = odds("ready-shot", archer(slots=slots, dexterity=dexterity), foe(), contested=True).notes
    assert f"d10 {modifier}," in note


def test_only_one_shot_goes_early_and_with_no_bonus():
    assert routine(odds("ready-shot", archer(), foe())) == ["+1 1d6"]


def test_a_shot_is_held_with_no_time_limit():
    assert (aiming().conditions, aiming().durations) == ({"aiming"}, {})


def test_loosing_the_shot_ends_the_hold():
    assert roll("ready-shot", aiming(), foe(), dice=[2]).actor.conditions == set()


@pytest.mark.parametrize(("dice", "left"), [([13, 1], set()), ([12], {"aiming"})])
def test_a_held_shot_is_lost_to_a_hit_and_not_to_a_miss(dice, left):
    assert roll("attack", fighter("club", name="Thug"), aiming(), dice=dice).targets[0].conditions == left


def test_a_held_shot_is_lost_even_to_a_hit_that_deals_no_damage():
    holder = foe(conditions=["aiming"], resists={"bludgeoning": "immune"})
    outcome = roll("attack", fighter("club"), holder, dice=[13, 1])
    assert (outcome.damage, outcome.targets[0].conditions) == (0, set())


def test_a_bar_dart_that_sticks_by_gaming_spoils_a_held_shot():
    gambler = fighter("club", name="Gambler", skills=["gaming"])
    assert roll("bar-darts", gambler, aiming(), dice=[1]).targets[0].conditions == set()
