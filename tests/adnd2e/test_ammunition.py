"""Getting an arrow out again, and ammunition that is special."""

from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import routine

VENOM = {"name": "venom", "condition": "poisoned"}


def removal(ammo, skills=("healing",), **options):
    return odds("remove-arrow", fighter("dagger", skills=skills), foe(), **{"ammo": ammo, "wound": 7} | options)


def archer(skills=(), **arrow):
    return fighter("long bow", strength=12, skills=skills, ammunition=[{"name": "black arrow"} | arrow])


@pytest.mark.parametrize("method", ["pull", "push"])
def test_a_flight_arrow_comes_out_with_no_damage_and_no_check(method):
    answer = removal("flight", skills=(), method=method)
    assert (answer.damage.mean, answer.checks, answer.chance) == (0, (), {"success": 1})


@pytest.mark.parametrize("ammo", ["sheaf", "quarrel"])
def test_a_sheaf_arrow_or_any_bolt_deals_its_damage_again_when_pulled(ammo):
    assert removal(ammo, method="pull").damage.distribution == {7: 1}


@pytest.mark.parametrize("ammo", ["sheaf", "quarrel"])
@pytest.mark.parametrize(("wound", "damage"), [(8, 4), (7, 3), (1, 1)])
def test_pushed_through_it_deals_half_rounded_down_and_at_least_1(ammo, wound, damage):
    assert removal(ammo, method="push", wound=wound).damage.distribution == {damage: 1}


def test_the_damage_that_went_in_must_be_known():
    assert odds("remove-arrow", fighter("dagger"), foe(), ammo="sheaf").verdict == "no"


@pytest.mark.parametrize("method", ["pull", "push"])
@pytest.mark.parametrize(("ammo", "percent"), [("sheaf", 5), ("quarrel", 0), ("flight", 0)])
def test_only_a_sheaf_arrows_head_sticks_5_percent_of_the_time_by_either_method(ammo, method, percent):
    assert removal(ammo, method=method).chance["arrowhead.stuck"] == Fraction(percent, 100)


@pytest.mark.parametrize(("skill", "number"), [("healing", 10 - 2), ("anatomy", 10), ("first aid", 10)])
def test_a_check_of_healing_anatomy_or_first_aid_avoids_a_complication(skill, number):
    assert removal("quarrel", [skill]).chance["wound.complicated"] == Fraction(20 - number, 20)


def test_the_best_of_the_three_is_rolled():
    assert removal("quarrel", {"healing": 9, "first aid": 17}).chance["wound.complicated"] == Fraction(3, 20)


def test_anatomy_adds_2_to_healing():
    assert removal("quarrel", {"healing": 14, "anatomy": 5}).chance["wound.complicated"] == Fraction(4, 20)


def test_the_figures_for_first_aid_are_said_to_be_assumed():
    assert any("first aid" in line for line in removal("quarrel", ["first aid"]).assumptions)


def test_with_none_of_them_the_arrow_still_comes_out_and_leaves_a_complication():
    answer = removal("quarrel", skills=())
    assert (answer.verdict, answer.chance["wound.complicated"], answer.damage.mean) == ("yes", 1, 7)


def test_a_stuck_head_and_a_failed_check_deal_no_more_damage():
    outcome = roll("remove-arrow", fighter("dagger", skills=["healing"]), foe(), ammo="sheaf", wound=7, dice=[5, 9])
    assert outcome.damage == 7
    assert {"arrowhead.stuck", "wound.complicated"} <= set(outcome.happened)


@pytest.mark.parametrize(
    ("arrow", "verdict"),
    [({"special": True}, "no"), ({"effect": VENOM}, "no"), ({}, "no"), ({"special": False}, "yes")],
)
def test_special_ammunition_prevents_a_multiple_arrow_shot(arrow, verdict):
    assert odds("multiple-arrows", archer(**arrow), foe(), ammo="black arrow").verdict == verdict


def test_a_plus_does_not_make_an_arrow_special():
    assert routine(odds("multiple-arrows", archer(plus=1), foe(), ammo="black arrow")) == ["+0 1d6-1"] * 2


@pytest.mark.parametrize(("arrow", "shots"), [({"special": True}, 2), ({"rate": 1}, 1), ({"rate": 5}, 2)])
def test_special_ammunition_may_cap_the_rate_of_fire(arrow, shots):
    assert len(odds("full-attack", archer(**arrow), foe(), ammo="black arrow").attacks) == shots


@pytest.mark.parametrize(("skills", "verdict"), [([], "no"), (["herbalism"], "yes")])
def test_special_ammunition_may_need_a_skill_of_its_own(skills, verdict):
    assert odds("special-ammo", archer(skills, skill="herbalism", effect=VENOM), foe()).verdict == verdict


def test_it_is_an_ordinary_shot_and_a_hit_delivers_the_stated_effect():
    answer = odds("special-ammo", archer(effect=VENOM), foe())
    assert (routine(answer), answer.chance["target.poisoned"]) == (["+1 1d6"], Fraction(2, 5))


def test_an_effect_may_allow_a_save():
    answer = odds("special-ammo", archer(effect=VENOM | {"save": "death"}), foe(saves={"death": 11}))
    assert answer.chance["target.poisoned"] == Fraction(2, 5) * Fraction(1, 2)


def test_an_effect_that_is_not_stated_is_the_gms_call():
    assert odds("special-ammo", archer(special=True), foe()).verdict == "gm"


def test_ordinary_ammunition_is_not_special():
    assert odds("special-ammo", archer(), foe(), ammo="sheaf").verdict == "no"


def test_a_flask_is_thrown_for_its_effect():
    flask = {"name": "oil flask", "damage": "1", "range": [10, 20, 30], "effect": {"name": "fire", "damage": "2d6"}}
    answer = odds("special-ammo", fighter(flask, strength=12), foe(), distance=20)
    assert answer.damage.mean == Fraction(2, 5) * (1 + 7)


def test_a_poisoned_arrow_is_special_whether_or_not_the_sheet_lists_it():
    bowman = fighter("long bow", 2, ammunition=["poisoned arrow"])
    assert odds("multiple-arrows", bowman, foe(), ammo="poisoned arrow").verdict == "no"
