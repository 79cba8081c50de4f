from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, swordsman, target

IMPROVED = ["Improved Bull Rush"]


def foe(**fields):
    return target(abilities={"str": 12, "dex": 20}, **fields)


def bonuses(answer):
    return [check.bonus for check in answer.checks]


def pushed(outcome):
    return [event for event in outcome.happened if event.startswith("pushed")]


def test_strength_must_beat_strength_and_dexterity_is_no_help():
    assert odds("bull-rush", actor(), foe()).chance["success"] == Fraction(247, 400)


def test_a_table_may_give_a_tie_to_the_higher_modifier():
    answer = odds("bull-rush", actor(), foe(), rulings={"beating-ties": "higher-modifier"})
    assert answer.chance["success"] == Fraction(264, 400)


@pytest.mark.parametrize(
    ("sheet", "verdict"), [({"size": "large"}, "yes"), ({"size": "huge"}, "no"), ({"swarm": "tiny"}, "no")]
)
def test_the_target_is_at_most_one_size_larger_and_no_swarm(sheet, verdict):
    assert odds("bull-rush", actor(), foe(**sheet)).verdict == verdict


@pytest.mark.parametrize("condition", ["prone", "grappling"])
def test_the_actor_must_be_free_to_move(condition):
    assert odds("bull-rush", actor(), foe(), actor_is=condition).verdict == "no"


def test_each_size_is_worth_4_on_both_sides():
    assert bonuses(odds("bull-rush", actor(size="large"), foe(size="small"))) == [8, -3]


@pytest.mark.parametrize(("sheet", "options"), [({"legs": 4}, {}), ({"race": "dwarf"}, {}), ({}, {"stable": True})])
def test_a_stable_target_has_4(sheet, options):
    assert bonuses(odds("bull-rush", actor(), foe(**sheet), **options)) == [4, 5]


def test_a_charge_gives_2_and_costs_2_armor_class_even_against_the_attack_of_opportunity():
    answer = odds("bull-rush", actor(ac=14), swordsman(), charging=True, distance=30)
    assert (bonuses(answer)[0], answer.reactions[0].against, answer.chance["actor.charging"]) == (6, 12, 1)


@pytest.mark.parametrize(("charging", "distance"), [(False, 20), (True, 10), (True, 70)])
def test_it_starts_from_the_next_square_or_from_charging_distance(charging, distance):
    assert odds("bull-rush", actor(), foe(), charging=charging, distance=distance).verdict == "no"


@pytest.mark.parametrize(("margin", "feet"), [(1, "05"), (4, "05"), (5, "10"), (9, "10"), (10, "15"), (20, "25")])
def test_a_win_pushes_5_feet_and_5_more_for_each_full_5_points(margin, feet):
    faces = [20, 23 - margin] if margin > 2 else [18, 20]
    assert pushed(roll("bull-rush", actor(), foe(), dice=faces)) == [f"pushed.{feet}-ft"]


def test_an_actor_who_does_not_follow_pushes_only_5_feet():
    assert pushed(roll("bull-rush", actor(), foe(), follow=False, dice=[20, 1])) == ["pushed.05-ft"]


@pytest.mark.parametrize(
    ("sheet", "options"),
    [
        ({"speed": "15 ft."}, {}),
        ({}, {"charging": True, "distance": 50}),
        ({}, {"charging": True, "distance": 20, "actor_is": "staggered"}),
    ],
)
def test_the_push_goes_no_further_than_the_actor_can_still_move(sheet, options):
    assert pushed(roll("bull-rush", actor(**sheet), foe(), dice=[20, 1], **options)) == ["pushed.15-ft"]


def test_a_loser_falls_only_if_the_square_behind_it_is_taken():
    assert odds("bull-rush", actor(), foe()).chance["actor.prone"] == 0
    assert odds("bull-rush", actor(), foe(), blocked=True).chance["actor.prone"] == Fraction(153, 400)


def test_it_provokes_from_all_who_threaten():
    answer = odds("bull-rush", actor(), swordsman(), swordsman("Bystander"))
    assert [reaction.attacker for reaction in answer.reactions] == ["Target", "Bystander"]


def test_improved_bull_rush_gives_4_and_spares_it_only_the_targets_attack():
    answer = odds("bull-rush", actor(feats=IMPROVED), swordsman(), swordsman("Bystander"))
    assert (bonuses(answer)[0], [reaction.attacker for reaction in answer.reactions]) == (8, ["Bystander"])


@pytest.mark.parametrize(("face", "struck"), [(25, "target"), (26, "actor")])
def test_a_bystanders_attack_strays_to_the_target_one_time_in_four(face, struck):
    outcome = roll("bull-rush", actor(), foe(), swordsman("Bystander"), dice=[face, 15, 1, 20, 1])
    assert (outcome.damage_to, "success" in outcome.happened) == ({struck: 3}, True)


def test_an_attack_of_opportunity_that_trips_the_actor_ends_it():
    outcome = roll("bull-rush", actor(), swordsman(weapons=["flail"]), opportunity="trip", dice=[15, 20, 1])
    assert outcome.happened == ("actor.prone",)
