import pytest

from fracas import odds, roll
from tests.support import actor, labels, routine, swordsman, target


def thrower(**fields):
    """+6 at range."""
    return actor(dexterity=14, **fields)


def foe(name="Target", **fields):
    return target(name, ac={"total": 19, "touch": 12}, **fields)


def test_it_is_a_ranged_touch_attack_for_1d6_that_needs_no_proficiency():
    answer = odds("splash", thrower(proficiencies=["club"]), foe())
    assert (routine(answer), answer.attacks[0].against) == (["+6 1d6"], 12)


@pytest.mark.parametrize(("distance", "bonus"), [(10, 6), (15, 4), (50, -2)])
def test_each_10_feet_after_the_first_costs_2(distance, bonus):
    assert odds("splash", thrower(), foe(), distance=distance).attacks[0].bonus == bonus


def test_it_carries_five_increments():
    assert odds("splash", thrower(), foe(), distance=55).verdict == "no"


def test_a_hit_splashes_those_beside_the_target_for_1():
    outcome = roll("splash", thrower(), foe(), foe("Beside"), dice=[10, 4])
    assert [each.hp for each in outcome.targets] == [196, 199]


def test_a_critical_hit_does_not_multiply_the_splash():
    outcome = roll("splash", thrower(), foe(), foe("Beside"), dice=[20, 20, 4, 4])
    assert [each.hp for each in outcome.targets] == [192, 199]


@pytest.mark.parametrize(
    ("sheet", "damage"), [({"dr": "10/-"}, 4), ({"swarm": "fine"}, 6), ({"special_qualities": ["immunity to acid"]}, 0)]
)
def test_it_is_energy_that_passes_damage_reduction_and_deals_a_swarm_half_as_much_again(sheet, damage):
    assert roll("splash", thrower(), foe(**sheet), dice=[10, 4]).damage == damage


@pytest.mark.parametrize(("flask", "left"), [("acid", set()), ("alchemists-fire", {"burning"})])
def test_only_a_direct_hit_with_alchemists_fire_burns_on(flask, left):
    outcome = roll("splash", thrower(), foe(), foe("Beside"), flask=flask, dice=[10, 4])
    assert [each.conditions for each in outcome.targets] == [left, set()]


def test_a_corner_has_armor_class_5_and_a_hit_there_only_splashes():
    outcome = roll("splash", thrower(), foe(), foe("Beside"), corner=True, flask="alchemists-fire", dice=[20])
    assert (labels(outcome)[0], outcome.rolls[0].against) == ("Actor: alchemist's fire at a corner", "AC 5")
    assert [(each.hp, each.conditions) for each in outcome.targets] == [(199, set()), (199, set())]


@pytest.mark.parametrize(("distance", "off", "damage"), [(10, 5, 1), (25, 15, 0)])
def test_a_miss_lands_one_square_off_for_each_increment_and_may_still_splash_the_target(distance, off, damage):
    outcome = roll("splash", thrower(), foe(), distance=distance, dice=[1, 5])
    assert (outcome.rolls[1].remark, outcome.damage) == ("long", damage)
    assert any(f"lands {off} ft. off" in str(line) for line in outcome.account)


def test_it_provokes_from_each_foe_who_threatens():
    answer = odds("splash", thrower(), swordsman(), swordsman("Near"), distance=[10, 5])
    assert [reaction.attacker for reaction in answer.reactions] == ["Near"]


def test_a_flask_is_not_thrown_from_prone():
    assert odds("splash", thrower(), foe(), actor_is="prone").verdict == "no"
