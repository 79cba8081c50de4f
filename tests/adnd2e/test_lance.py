from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import routine


def jouster(slots=1, **fields):
    return fighter("light lance", slots, **{"skills": {"jousting": 13}} | fields)


def test_only_a_jouster_can_pull_a_lance_aside():
    assert odds("pull-lance", fighter("light lance", 2), foe()).verdict == "no"


def test_pulling_aside_needs_a_lance():
    assert odds("pull-lance", fighter("spear", skills=["jousting"]), foe()).verdict == "no"


def test_a_lance_is_pulled_aside_on_a_jousting_check():
    assert odds("pull-lance", jouster(), foe()).chance["success"] == Fraction(13, 20)


def test_the_jousting_check_is_dexterity_plus_two():
    assert odds("pull-lance", jouster(skills=["jousting"]), foe()).chance["success"] == Fraction(18, 20)


def test_a_pulled_lance_makes_no_attack():
    assert roll("pull-lance", jouster(), foe(), dice=[13]).damage == 0


def test_a_failed_pull_strikes_as_the_mounted_charge_would_have():
    outcome = roll("pull-lance", jouster(), foe(), dice=[14, 10, 4])
    assert (outcome.rolls[1].needs, outcome.damage, "success" in outcome.happened) == (10, 9, False)


@pytest.mark.parametrize(
    ("slots", "skills", "verdict"), [(1, [], "no"), (2, [], "yes"), (1, ["jousting"], "yes"), (0, ["jousting"], "no")]
)
def test_a_called_shot_with_a_lance_needs_a_specialist_or_a_proficient_jouster(slots, skills, verdict):
    assert odds("called-shot", jouster(slots, skills=skills), foe()).verdict == verdict


def test_a_called_shot_with_a_lance_is_the_usual_minus_four():
    assert routine(odds("called-shot", jouster(), foe())) == ["-3 1d6+1"]


@pytest.mark.parametrize(("career", "penalty"), [("fighter", -1), ("cleric", -2), ("thief", -2), ("mage", -3)])
def test_a_jouster_without_the_lance_takes_the_related_weapon_penalty_with_no_check(career, penalty):
    answer = odds("attack", jouster(0, strength=10, classes={career: 1}), foe())
    assert (answer.attacks[0].bonus, answer.checks) == (penalty, ())


def test_jousting_eases_no_other_weapon():
    assert routine(odds("attack", fighter("spear", 0, skills=["jousting"]), foe())) == ["-1 1d6+1"]


def test_a_charge_is_plus_two():
    assert routine(odds("charge", fighter("long sword"), foe())) == ["+3 1d8+1"]


def test_a_charger_loses_dexterity_to_ac_and_one_more_for_the_round():
    charger = roll("charge", fighter("long sword", armor="chain mail"), foe(), dice=[2]).actor
    assert odds("attack", foe(), charger).attacks[0].against == 6
    assert charger.durations == {"charging": "1 round"}


@pytest.mark.parametrize(
    ("weapon", "mounted", "damage"),
    [("light lance", True, 9), ("heavy lance", True, 11), ("light lance", False, 5), ("spear", True, 5)],
)
def test_only_a_lance_on_a_charging_mount_doubles_its_rolled_damage(weapon, mounted, damage):
    assert roll("charge", fighter(weapon), foe(), mounted=mounted, dice=[19, 4]).damage == damage


@pytest.mark.parametrize(("victim", "bonus"), [({}, 2), ({"size": "large"}, 1), ({"conditions": ["mounted"]}, 1)])
def test_a_rider_has_plus_one_against_a_foe_on_foot_that_is_smaller_than_the_mount(victim, bonus):
    assert odds("attack", fighter("long sword"), foe(**victim), mounted=True).attacks[0].bonus == bonus


def test_a_foe_on_foot_has_minus_one_against_a_rider():
    assert odds("attack", fighter("long sword"), foe(), target_is="mounted").attacks[0].bonus == 0


def test_an_untrained_mount_is_minus_two():
    assert odds("attack", fighter("long sword"), foe(), mounted=True, mount="untrained").attacks[0].bonus == 0


@pytest.mark.parametrize("options", [{"mount": "trained"}, {"mount_size": "huge"}])
def test_naming_the_mount_is_enough_for_a_lance_to_double(options):
    assert roll("charge", fighter("light lance"), foe(), dice=[19, 4], **options).damage == 9


def test_a_failed_pull_leaves_the_rider_charging():
    outcome = roll("pull-lance", fighter("light lance", skills={"jousting": 13}), foe(), dice=[14, 2])
    assert "charging" in outcome.actor.conditions


def test_a_heavy_lance_strikes_every_other_round():
    knight = fighter("heavy lance", 2)
    assert [len(odds("full-attack", knight, foe(), round=number).attacks) for number in (1, 2, 3)] == [1, 0, 1]
