from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, labels, routine, swordsman, target

IMPROVED = ["Improved Trip"]


def foe(**fields):
    """Unarmed, with Strength +1 and touch AC 13."""
    return target(**{"bab": 2, "abilities": {"str": 12}, "ac": {"total": 19, "touch": 13, "flat_footed": 19}} | fields)


def bonuses(answer):
    return [check.bonus for check in answer.checks]


def wolf():
    return actor(natural_weapons=[{"name": "bite", "damage": "1d6"}], special_attacks=["trip"], legs=4)


def test_a_trip_is_a_touch_attack_and_a_strength_contest_and_a_loss_allows_one_in_return():
    chance = odds("trip", actor(bab=3), foe()).chance
    assert chance["success"] == Fraction(3, 4)
    assert chance["target.prone"] == Fraction(3, 4) * Fraction(264, 400)
    assert chance["actor.prone"] == Fraction(3, 4) * Fraction(136, 400) ** 2


def test_a_large_foe_has_4_more():
    assert odds("trip", actor(bab=3), foe(size="large")).chance["target.prone"] == Fraction(3, 4) * Fraction(171, 400)


@pytest.mark.parametrize(("size", "verdict"), [("fine", "yes"), ("large", "yes"), ("huge", "no")])
def test_the_target_is_at_most_one_size_larger(size, verdict):
    assert odds("trip", actor(), foe(size=size)).verdict == verdict


@pytest.mark.parametrize(
    ("sheet", "verdict"),
    [({"swarm": "tiny"}, "no"), ({"legs": 0}, "no"), ({"conditions": ["prone"]}, "no"), ({"airborne": True}, "gm")],
)
def test_the_target_must_be_on_its_feet(sheet, verdict):
    assert odds("trip", actor(), foe(**sheet)).verdict == verdict


@pytest.mark.parametrize(
    ("sheet", "bonus"),
    [
        ({"abilities": {"str": 12, "dex": 16}}, 3),
        ({"size": "small"}, 1 - 4),
        ({"legs": 4}, 1 + 4),
        ({"race": "dwarf"}, 1 + 4),
        ({"race": "dwarf", "conditions": ["mounted"]}, 1),
        ({"conditions": ["mounted"], "skills": {"ride": 9}}, 9),
        ({"skills": {"ride": 9}}, 1),
    ],
)
def test_the_target_resists_with_its_best_of_strength_dexterity_and_ride_with_size_and_stability(sheet, bonus):
    assert bonuses(odds("trip", actor(), foe(**sheet)))[1] == bonus


def test_the_tripper_uses_strength_to_trip_but_may_use_dexterity_to_stay_up():
    assert bonuses(odds("trip", actor(strength=12, dexterity=18), foe())) == [1, 1, 1, 4]


def test_a_tie_goes_to_the_higher_modifier_or_by_ruling_to_the_defender():
    assert "target.prone" in roll("trip", actor(), foe(), dice=[10, 7, 10]).happened
    kept = roll("trip", actor(), foe(), dice=[10, 7, 10], counter=False, rulings={"opposed-ties": "defender"})
    assert "target.prone" not in kept.happened


def test_the_attack_of_opportunity_comes_before_the_touch_attack():
    outcome = roll("trip", actor(), swordsman(), dice=[1, 1])
    assert labels(outcome) == ["Target: attack of opportunity with longsword", "Actor: trip at Target"]


def test_damage_from_the_attack_of_opportunity_does_not_end_a_trip():
    outcome = roll("trip", actor(), swordsman(), dice=[15, 4, 15, 15, 1])
    assert (outcome.actor.hp, outcome.targets[0].conditions) == (194, {"prone"})


def test_an_attack_of_opportunity_that_drops_the_tripper_ends_it():
    assert len(roll("trip", actor(hp=2), swordsman(), dice=[15, 4]).rolls) == 2


def test_a_flat_footed_foe_makes_no_attack_of_opportunity():
    assert "actor" not in odds("trip", actor(), swordsman(), target_is="flat-footed").damage_to


def test_a_trip_provokes_from_the_target_alone():
    answer = odds("full-attack", actor(), swordsman(), swordsman("Bystander"), instead="trip", distance=5)
    assert [reaction.attacker for reaction in answer.reactions] == ["Target"]


@pytest.mark.parametrize(
    ("sheet", "provokes"),
    [
        ({"weapons": ["flail"]}, False),
        ({"feats": IMPROVED, "weapons": ["longsword"]}, False),
        ({"feats": ["Improved Unarmed Strike"]}, True),
        ({"weapons": ["longsword"]}, True),
    ],
)
def test_only_a_trip_weapon_or_improved_trip_keeps_it_from_provoking(sheet, provokes):
    assert bool(odds("trip", actor(**sheet), swordsman()).reactions) == provokes


def test_an_unarmed_trip_provokes_even_from_beyond_the_targets_reach():
    assert odds("trip", actor(size="large"), swordsman(), distance=10).reactions


@pytest.mark.parametrize(
    ("weapon", "distance", "provokes"),
    [("whip", None, True), ("whip", 5, True), ("whip", 15, False), ("bolas", 5, True), ("bolas", None, False)],
)
def test_a_whip_or_bolas_provokes_as_a_missile_does(weapon, distance, provokes):
    assert bool(odds("trip", actor(weapons=[weapon]), swordsman(), distance=distance).reactions) == provokes


def test_only_a_trip_weapon_may_be_named():
    assert odds("trip", actor(weapons=["longsword"]), foe(), weapon="longsword").verdict == "no"


def test_the_bonuses_of_a_trip_weapon_count_on_the_touch_attack_and_not_on_the_check():
    answer = odds("trip", actor(weapons=["+2 flail"]), foe())
    assert (answer.attacks[0].bonus, bonuses(answer)[0], answer.damage.mean) == (10, 4, 0)


def test_a_trip_weapon_may_be_dropped_to_avoid_the_fall():
    def left(**options):
        return roll("trip", actor(weapons=["flail"]), foe(), dice=[10, 1, 20, 20, 1], **options).actor.conditions

    assert (left(), left(drop_weapon=True)) == ({"prone"}, {"disarmed"})


@pytest.mark.parametrize(
    ("tripper", "options"),
    [({"weapons": ["bolas"]}, {}), ({"size": "huge"}, {}), ({}, {"counter": False}), ({}, {"target_is": "stunned"})],
)
def test_there_is_no_return_against_a_missile_or_a_far_larger_foe_nor_by_one_who_will_not_or_cannot(tripper, options):
    assert odds("trip", actor(**tripper), foe(), **options).chance["actor.prone"] == 0


def test_improved_trip_gives_4_and_an_attack_on_the_fallen_foe():
    answer = odds("trip", actor(feats=IMPROVED, weapons=["longsword"]), foe())
    attack = answer.attacks[1]
    assert (bonuses(answer)[0], attack.weapon, attack.bonus, attack.against) == (8, "longsword", 8, 19 - 4)


def test_improved_trip_gives_no_attack_when_the_foe_keeps_its_feet():
    assert roll("trip", actor(feats=IMPROVED), foe(), counter=False, dice=[10, 1, 20]).damage == 0


@pytest.mark.parametrize("weapon", ["longbow", "longspear"])
def test_improved_trips_attack_is_unarmed_when_the_weapon_in_hand_cannot_strike_the_next_square(weapon):
    assert routine(odds("trip", actor(feats=IMPROVED, weapons=[weapon]), foe(), distance=5))[1] == "+8 1d3+4"


def test_improved_trips_attack_provokes_if_it_is_an_untrained_fist():
    outcome = roll("trip", actor(feats=IMPROVED), swordsman(), dice=[15, 20, 1, 1, 1])
    assert labels(outcome)[3:] == ["Target: attack of opportunity with longsword", "Actor: unarmed strike at Target"]


def test_a_tripped_rider_is_unhorsed():
    assert roll("trip", actor(), foe(), target_is="mounted", dice=[10, 20, 1]).targets[0].conditions == {"prone"}


def test_a_wolfs_free_trip_is_the_check_alone_with_nothing_in_return():
    answer = odds("trip", wolf(), swordsman(), free=True)
    assert (answer.attacks, answer.reactions) == ((), ())
    assert answer.chance == {"success": Fraction(247, 400), "target.prone": Fraction(247, 400)}


def test_a_free_trip_needs_the_special_attack():
    assert odds("trip", actor(), foe(), free=True).verdict == "no"


def test_standing_up_provokes_while_the_actor_is_still_prone():
    answer = odds("stand", actor(ac=14), swordsman(), actor_is="prone")
    assert (answer.reactions[0].against, answer.chance["actor.prone"]) == (10, 0)


def test_a_foe_who_is_standing_up_cannot_be_tripped_again():
    [fallen] = roll("trip", actor(), foe(), dice=[10, 20, 1]).targets
    outcome = roll("stand", fallen, actor(weapons=["flail"]), opportunity="trip", dice=[1])
    assert (labels(outcome), outcome.actor.conditions) == (["Actor: attack of opportunity with flail"], set())


def test_only_the_prone_stand_up():
    assert odds("stand", actor()).verdict == "no"


def test_one_who_is_dropped_as_it_stands_stays_down():
    assert "actor.prone" in roll("stand", actor(hp=2), swordsman(), actor_is="prone", dice=[15, 4]).happened
