from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, labels, routine, swordsman, target


def charger(weapon="longsword", **fields):
    return actor(**{"weapons": [weapon], "ac": 14} | fields)


def test_a_charge_is_one_attack_at_2_more():
    assert routine(odds("charge", charger(bab=11), target())) == ["+17 1d8+4"]


def test_the_bonus_counts_on_the_confirmation_too():
    hits, confirmed_threats = Fraction(11, 20), Fraction(2, 20) * Fraction(11, 20)
    answer = odds("charge", charger(bab=3), target(ac=19), distance=30)
    assert answer.damage.mean == (hits + confirmed_threats) * Fraction(17, 2)


def test_the_charger_has_2_less_armor_class_afterwards_and_keeps_no_bonus():
    after = roll("charge", charger(), target(), dice=[1]).actor
    assert odds("attack", swordsman(), after).attacks[0].against == 12
    assert odds("provoke", target(), after).reactions[0].bonus == 8


@pytest.mark.parametrize(("distance", "verdict"), [(10, "no"), (15, "yes"), (65, "yes"), (70, "no")])
def test_it_moves_from_10_feet_to_twice_the_speed(distance, verdict):
    assert odds("charge", charger(), target(), distance=distance).verdict == verdict


@pytest.mark.parametrize(("distance", "verdict"), [(15, "no"), (20, "yes"), (70, "yes")])
def test_it_stops_as_soon_as_the_weapon_reaches(distance, verdict):
    assert odds("charge", charger("glaive"), target(), distance=distance).verdict == verdict


@pytest.mark.parametrize(("distance", "verdict"), [(35, "yes"), (40, "no")])
def test_one_who_has_only_a_standard_action_charges_up_to_its_speed(distance, verdict):
    assert odds("charge", charger(), target(), distance=distance, actor_is="staggered").verdict == verdict


@pytest.mark.parametrize("condition", ["fatigued", "exhausted", "entangled", "blinded", "prone", "grappling"])
def test_one_who_cannot_move_freely_cannot_charge(condition):
    assert odds("charge", charger(), target(), actor_is=condition).verdict == "no"


def test_the_path_must_be_clear():
    assert odds("charge", charger(), target(), clear_path=False).verdict == "no"


def test_it_ends_in_a_melee_attack():
    assert odds("charge", charger("longbow"), target()).verdict == "no"
    assert routine(odds("charge", charger("spear"), target(), distance=30)) == ["+10 1d8+6"]


def test_only_a_target_with_the_longer_reach_strikes_on_the_way_in():
    assert not odds("charge", charger(), swordsman()).reactions
    assert not odds("charge", charger("glaive"), swordsman(size="large")).reactions
    assert odds("charge", charger(), swordsman(size="large")).reactions[0].against == 12


def test_a_weapon_set_against_the_charge_strikes_first_for_double_damage():
    outcome = roll("charge", charger(), swordsman(weapons=["spear"]), braced=True, dice=[10, 1, 1, 1])
    assert (labels(outcome)[0], outcome.actor.hp) == ("Target: spear, set against the charge", 200 - 2 * (1 + 3))


def test_a_set_weapon_that_drops_the_charger_ends_the_charge():
    assert len(roll("charge", charger(hp=5), swordsman(weapons=["spear"]), braced=True, dice=[10, 1, 1]).rolls) == 2


def test_a_set_longspear_has_its_attack_of_opportunity_as_well():
    assert len(odds("charge", charger(), swordsman(weapons=["longspear"]), braced=True).reactions) == 2


def test_a_set_weapon_does_not_strike_a_charger_who_stops_beyond_its_reach():
    assert "actor" not in odds("charge", charger("glaive"), swordsman(weapons=["spear"]), braced=True).damage_to


@pytest.mark.parametrize("sheet", [{}, {"weapons": ["spear"], "conditions": ["dazed"]}])
def test_only_a_spear_or_the_like_is_set_and_only_by_one_who_can_act(sheet):
    assert odds("charge", charger(), swordsman(**sheet), braced=True).verdict == "no"


def test_a_charger_who_is_tripped_on_the_way_in_makes_no_attack():
    outcome = roll("charge", charger(), swordsman(weapons=["guisarme"]), opportunity="trip", dice=[15, 20, 1])
    assert set(outcome.happened) == {"actor.charging", "actor.prone"}


def test_a_trip_may_stand_in_with_the_bonus_on_its_touch_attack_alone():
    answer = odds("charge", charger("flail"), target(), instead="trip", distance=30)
    assert (answer.verdict, answer.attacks[0].bonus, answer.checks[0].bonus) == ("yes", 10, 4)
