"""A brawler's +1 for Strength and +1 for Dexterity leave a ranged sap at -2."""

from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import routine


def brawler(weapon="dagger", slots=1, **fields):
    return fighter(weapon, slots, **{"also": {"pummeling": 1}} | fields)


def sap(actor=None, target=None, **options):
    return odds("ranged-sap", actor or brawler(), target or foe(), **{"before_combat": True} | options)


def test_an_improvised_object_needs_no_proficiency():
    assert routine(sap(brawler(slots=0))) == ["-2 1d3+1"]


@pytest.mark.parametrize(("slots", "verdict"), [(0, "no"), (1, "yes")])
def test_a_weapon_needs_proficiency(slots, verdict):
    assert sap(brawler("club", slots), weapon="club").verdict == verdict


@pytest.mark.parametrize(
    ("weapon", "verdict"),
    [
        ("warhammer", "yes"),
        ("hand axe", "yes"),
        ("sling", "yes"),
        ("dagger", "no"),
        ("knife", "no"),
        ("long bow", "no"),
    ],
)
def test_what_is_thrown_or_shot_must_not_pierce_at_all(weapon, verdict):
    assert sap(brawler(weapon), weapon=weapon).verdict == verdict


@pytest.mark.parametrize("weapon", ["two-handed sword", "quarterstaff"])
def test_a_large_weapon_is_not_thrown_as_a_small_object(weapon):
    assert sap(brawler(weapon), weapon=weapon, distance=45).verdict != "yes"


@pytest.mark.parametrize(("helmet", "bonus"), [(False, 2 - 4), (True, 2 - 8)])
def test_it_takes_the_saps_minus_4_or_minus_8_against_a_helmet(helmet, bonus):
    assert sap(target=foe(helmet=helmet)).attacks[0].bonus == bonus


def test_without_a_slot_in_pummeling_it_takes_minus_4_more():
    assert routine(sap(brawler(also={}))) == ["-6 1d3+1"]


def test_the_sap_proficiency_does_not_halve_the_penalty():
    answer = sap(brawler(skills=["sap"]))
    assert (routine(answer), answer.checks) == (["-2 1d3+1"], ())


@pytest.mark.parametrize("options", [{}, {"weapon": "sling"}])
def test_strength_and_dexterity_both_count_even_with_a_sling(options):
    assert routine(sap(brawler("sling", strength="18/00", dexterity=18), **options)) == ["+1 1d3+6"]


@pytest.mark.parametrize(
    ("thing", "die"), [("small-soft", "1d2"), ("small-hard", "1d3"), ("large-soft", "1d4"), ("large-hard", "1d6")]
)
def test_damage_goes_by_the_size_and_hardness_of_the_object(thing, die):
    assert sap(object=thing).attacks[0].damage == f"{die}+1"


def test_a_weapon_rolls_the_objects_die_without_magic_or_specialization():
    assert sap(brawler({"name": "warhammer", "plus": 2}, 2), weapon="warhammer").attacks[0].damage == "1d3+1"


@pytest.mark.parametrize(("feet", "penalty"), [(15, 0), (16, -2), (30, -2), (31, -5), (45, -5)])
def test_a_small_object_has_ranges_of_5_10_and_15_yards(feet, penalty):
    assert sap(distance=feet).attacks[0].bonus == -2 + penalty


def test_a_small_object_goes_no_farther_than_15_yards():
    assert sap(distance=46).verdict == "no"


def test_a_sling_saps_no_farther_than_15_yards():
    assert sap(brawler("sling"), weapon="sling", distance=46).verdict == "no"


def test_a_large_object_needs_the_gms_leave_and_goes_5_yards():
    assert [sap(object="large-hard", distance=feet).verdict for feet in (15, 16)] == ["gm", "no"]


@pytest.mark.parametrize("feet", [10, 15])
def test_a_large_object_is_always_at_medium_range(feet):
    assert sap(object="large-soft", distance=feet).attacks[0].bonus == -2 - 2


def test_only_a_large_thrower_may_hurl_a_large_object_as_a_small_one():
    hurl = {"object": "large-hard", "as_small": True, "distance": 45}
    assert routine(sap(brawler(size="large"), **hurl)) == ["-7 1d6+1"]
    assert sap(**hurl).verdict == "no"


@pytest.mark.parametrize(("thing", "phase"), [("small-hard", "average"), ("large-hard", "very slow")])
def test_it_comes_one_phase_later_or_at_plus_1_on_the_die(thing, phase):
    [note] = sap(object=thing).notes
    assert f"{phase} phase" in note
    assert "+1" in note


@pytest.mark.parametrize(("size", "verdict"), [("tiny", "yes"), ("small", "yes"), ("medium", "yes"), ("large", "no")])
def test_the_target_is_no_larger_than_medium(size, verdict):
    assert sap(target=foe(size=size)).verdict == verdict


@pytest.mark.parametrize(
    ("skills", "facing", "verdict"), [([], "front", "no"), (["sap"], "front", "yes"), ([], "rear", "yes")]
)
def test_in_a_fight_a_sap_from_the_front_needs_the_sap_proficiency(skills, facing, verdict):
    assert sap(brawler(skills=skills), before_combat=False, facing=facing).verdict == verdict


def test_each_point_of_damage_is_a_5_percent_chance_of_a_knockout():
    chance = sap(object="small-hard", distance=24).chance
    assert (chance["success"], chance["target.unconscious"]) == (Fraction(3, 20), Fraction(3, 20) * Fraction(15, 100))


def test_the_chance_of_a_knockout_stops_at_40_percent():
    chance = sap(brawler(strength=20)).chance
    assert chance["target.unconscious"] == Fraction(7, 20) * Fraction(40, 100)


@pytest.mark.parametrize(("strength", "faces", "percent"), [(17, 6, 30), (20, 8, 80)])
def test_against_a_surprised_target_it_is_10_percent_a_point_up_to_80(strength, faces, percent):
    chance = sap(brawler(strength=strength), foe(conditions=["surprised"])).chance
    assert chance["target.unconscious"] == Fraction(faces, 20) * Fraction(percent, 100)


def test_a_knockout_lasts_3d10_rounds_and_a_quarter_of_the_damage_is_real():
    [victim] = roll("ranged-sap", brawler(), foe(), before_combat=True, dice=[16, 3, 20, 10, 9, 8]).targets
    assert (victim.durations, victim.hp, victim.nonlethal) == ({"unconscious": "27 rounds"}, 199, 3)


def test_damage_that_reaches_the_targets_hit_points_knocks_it_out_anyway():
    assert sap(target=foe(hp=2)).chance["target.unconscious"] == Fraction(5, 20)


def test_the_undead_cannot_be_knocked_out():
    assert sap(target=foe(kind="undead")).chance["target.unconscious"] == 0


@pytest.mark.parametrize(("feet", "reactions"), [(5, 1), (10, 0)])
def test_it_provokes_only_a_target_that_can_reach_the_thrower(feet, reactions):
    assert len(sap(target=foe(weapons=["long sword"]), distance=feet).reactions) == reactions


def test_a_high_masters_sling_saps_no_farther_than_15_yards():
    assert sap(brawler("sling", 4), weapon="sling", distance=46).verdict == "no"
