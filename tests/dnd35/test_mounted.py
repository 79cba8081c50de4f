from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.fight.table import allowed, enemy, fight_of, friend
from tests.support import actor, routine, swordsman, target


def rider(weapon="longsword", **fields):
    """On a Large warhorse with a speed of 60 ft., and sure of any DC 5 Ride check."""
    return actor(**{"weapons": [weapon], "conditions": ["mounted"], "skills": {"ride": 4}} | fields)


def to_hit(answer):
    return answer.attacks[0].bonus


@pytest.mark.parametrize(("foe", "bonus"), [({}, 9), ({"size": "large"}, 8), ({"conditions": ["mounted"]}, 8)])
def test_a_rider_has_1_in_melee_against_a_foe_on_foot_that_is_smaller_than_the_mount(foe, bonus):
    assert to_hit(odds("attack", rider(), target(**foe))) == bonus


def test_that_bonus_is_the_one_for_higher_ground():
    assert to_hit(odds("attack", rider(), target(), higher_ground=True)) == 9


@pytest.mark.parametrize(("pace", "verdict"), [("step", "yes"), ("move", "no")])
def test_a_rider_whose_mount_moves_makes_one_melee_attack(pace, verdict):
    assert odds("full-attack", rider(bab=6), target(), pace=pace).verdict == verdict


def test_a_rider_makes_a_full_attack_with_missiles_at_any_pace():
    assert routine(odds("full-attack", rider("shortbow", bab=6), target(), pace="double")) == ["+2 1d6", "-3 1d6"]


@pytest.mark.parametrize(("pace", "plain", "trained"), [("move", 0, 0), ("double", -4, -2), ("run", -8, -4)])
def test_a_fast_mount_spoils_the_aim_and_mounted_archery_halves_that(pace, plain, trained):
    assert to_hit(odds("attack", rider("shortbow"), target(), pace=pace)) == 4 + plain
    assert to_hit(odds("attack", rider("shortbow", feats=["Mounted Archery"]), target(), pace=pace)) == 4 + trained


def test_a_pace_needs_a_mount():
    assert odds("attack", actor(), target(), pace="run").verdict == "no"


def test_to_strike_with_both_hands_takes_a_dc_5_ride_check():
    answer = odds("attack", rider("greatsword", skills={}), target())
    assert answer.chance["success"] == Fraction(16, 20) * Fraction(17, 20)


def test_a_shield_arm_does_not_keep_a_poor_rider_from_striking():
    assert odds("attack", rider(skills={}, shield="buckler"), target()).chance["success"] == Fraction(17, 20)


@pytest.mark.parametrize("maneuver", ["attack", "charge", "trip", "disarm", "sunder", "overrun"])
def test_a_mount_that_is_not_trained_for_war_must_first_be_controlled_at_dc_20(maneuver):
    def chance(trained):
        mounted = rider(mount={"name": "light horse", "trained": trained})
        return odds(maneuver, mounted, swordsman()).chance["success"]

    assert chance(False) == Fraction(5, 20) * chance(True) > 0


def test_the_mount_is_controlled_once_for_a_whole_routine():
    outcome = roll("full-attack", rider("flail", bab=6, mount="light horse"), target(), instead="trip", dice=[16, 1, 1])
    assert len(outcome.rolls) == 3


@pytest.mark.parametrize(("distance", "verdict"), [(125, "yes"), (130, "no")])
def test_a_rider_charges_at_its_mounts_speed(distance, verdict):
    assert odds("charge", rider(), target(), distance=distance).verdict == verdict


def test_a_rider_shares_the_bonus_and_the_penalty_of_the_charge():
    answer = odds("charge", rider(), target())
    assert (to_hit(answer), answer.chance["actor.charging"]) == (8 + 2 + 1, 1)


@pytest.mark.parametrize(
    ("weapon", "feats", "times"),
    [("longsword", [], 1), ("lance", [], 2), ("longsword", ["Spirited Charge"], 2), ("lance", ["Spirited Charge"], 3)],
)
def test_a_lance_or_spirited_charge_doubles_the_damage_and_both_triple_it(weapon, feats, times):
    knight = rider(weapon, feats=feats, shield="heavy steel shield")
    assert roll("charge", knight, target(), dice=[10, *[1] * times]).damage == 5 * times


def test_a_critical_hit_with_a_charging_lance_is_quadruple():
    assert roll("charge", rider("lance"), target(), dice=[20, 20, 1, 1, 1, 1]).damage == 4 * (1 + 6)


def test_nothing_is_doubled_on_foot_or_without_a_charge():
    assert roll("charge", rider("lance", feats=["Spirited Charge"]), target(), mounted=False, dice=[10, 1]).damage == 7
    assert roll("attack", rider("lance", feats=["Spirited Charge"]), target(), dice=[10, 1]).damage == 7


@pytest.mark.parametrize(("feats", "provokes"), [([], True), (["Ride-By Attack"], False)])
def test_a_ride_by_attack_does_not_provoke_from_its_target(feats, provokes):
    assert bool(odds("charge", rider(feats=feats), swordsman(weapons=["glaive"])).reactions) == provokes


def test_mounted_combat_undoes_a_hit_with_a_ride_check_that_is_higher_than_the_attack_roll():
    assert odds("guard-mount", rider(feats=["Mounted Combat"]), attack_roll=18).chance["success"] == Fraction(6, 20)


def test_a_mount_is_guarded_once_a_round_from_the_saddle_and_only_with_the_feat():
    knight = rider(feats=["Mounted Combat"])
    assert odds("guard-mount", roll("guard-mount", knight, dice=[1]).actor).verdict == "no"
    assert odds("guard-mount", knight, mounted=False).verdict == "no"
    assert odds("guard-mount", rider()).verdict == "no"


def test_a_rider_whose_mount_falls_takes_1d6_unless_it_makes_a_dc_15_ride_check():
    answer = odds("soft-fall", rider())
    assert (answer.chance["success"], answer.chance["actor.mounted"]) == (Fraction(1, 2), 0)
    assert answer.damage_to["actor"].mean == Fraction(1, 2) * Fraction(7, 2)


@pytest.mark.parametrize(("feats", "goes_on"), [([], False), (["Ride-By Attack"], True)])
def test_ride_by_attack_goes_on_for_the_rest_of_twice_the_mounts_speed(feats, goes_on):
    fight = fight_of(friend(actor(weapons=["longsword"], feats=feats), "A1"), enemy(swordsman(), "K1"))
    fight.do("charge", "Actor", "Target", mounted=True)
    assert not allowed(fight.move("Actor", "J17"))
    onward = fight.move("Actor", "J16")
    assert allowed(onward) == goes_on
    assert not onward.rolls
    assert not allowed(fight.move("Actor", "J17"))
