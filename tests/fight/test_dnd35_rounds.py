"""3.5 from turn to turn: initiative, actions, free attacks and wounds."""

import pytest

from tests.fight.table import (
    Answers,
    allowed,
    enemy,
    fight_of,
    friend,
    has,
    hp,
    now,
    order,
    refusal,
    rolled,
    skip_to,
    under_way,
)
from tests.support import actor, creature, swordsman, target

FIGHTER = actor(weapons=["longsword"])
NIMBLE = swordsman(abilities={"str": 14, "dex": 16}, ac={"total": 13, "touch": 13, "flat_footed": 10})


def test_initiative_is_a_d20_with_dexterity_and_improved_initiative():
    fight = rolled(target(), actor(dexterity=14, feats=["Improved Initiative"]), dice=[15, 10])
    assert [each.initiative for each in fight.status().combatants] == [10 + 2 + 4, 15]


@pytest.mark.parametrize("given", [{"dice": [12, 10]}, {"dice": [], "initiative": {"Target": 12, "Actor": 12}}])
def test_a_tie_goes_to_the_higher_modifier_whether_rolled_or_typed(given):
    assert order(rolled(target(), actor(dexterity=14), **given)) == ["Actor", "Target"]


def test_everyone_is_flat_footed_until_its_first_turn():
    fight = fight_of(FIGHTER, NIMBLE)
    assert fight.do("attack", "Actor", "Target", dice=[1]).rolls[0].against.endswith("AC 10")
    skip_to(fight, 2, "Actor")
    assert fight.do("attack", "Actor", "Target", dice=[1]).rolls[0].against == "AC 13"


def test_the_surprise_round_has_room_for_one_action():
    fight = fight_of(friend(FIGHTER), enemy(target(), surprised=True))
    assert "no full-round action" in refusal(fight.do("full-attack", "Actor", "Target"))
    assert allowed(fight.do("charge", "Actor", "Target", dice=[1]))
    assert fight.status()["Actor"].left == ()


@pytest.mark.parametrize(("distance", "reaches"), [(35, True), (40, False)])
def test_a_charge_in_the_surprise_round_covers_only_ones_speed(distance, reaches):
    fight = fight_of(friend(FIGHTER), enemy(target(), surprised=True))
    assert allowed(fight.do("charge", "Actor", "Target", distance=distance, seed=1)) == reaches


def test_a_turn_has_one_standard_action_and_one_move_action():
    fight = fight_of(FIGHTER, target())
    fight.add_condition("Actor", "prone")
    fight.do("attack", "Actor", "Target", dice=[1])
    assert "no standard action" in refusal(fight.do("attack", "Actor", "Target"))
    assert allowed(fight.do("stand", "Actor"))
    assert fight.status()["Actor"].left == ()


def test_a_move_action_leaves_no_room_for_a_full_attack():
    fight = fight_of(FIGHTER, target())
    fight.add_condition("Actor", "prone")
    fight.do("stand", "Actor")
    assert "no full-round action" in refusal(fight.do("full-attack", "Actor", "Target"))


def test_the_staggered_have_one_action():
    fight = fight_of(FIGHTER, target())
    fight.damage("Actor", 200, nonlethal=True)
    fight.do("attack", "Actor", "Target", dice=[1])
    assert fight.status()["Actor"].left == ()


def dying(hit_points):
    fight = fight_of(FIGHTER, target())
    fight.damage("Target", 200 - hit_points)
    return fight


def test_the_dying_lose_a_hit_point_each_turn_and_die_at_minus_10():
    fight = dying(-8)
    fight.next(dice=[11])
    assert (hp(fight, "Target"), now(fight)) == (-9, (2, "Actor"))
    fight.next(dice=[100])
    assert has(fight, "Target", "dead")


def test_the_dying_have_a_one_in_ten_chance_to_stabilise():
    fight = dying(-3)
    fight.next(dice=[10])
    assert hp(skip_to(fight, 5, "Actor"), "Target") == -3


@pytest.mark.parametrize(("face", "stable"), [(14, False), (15, True)])
def test_first_aid_is_a_heal_check_against_15(face, stable):
    fight = dying(-3)
    fight.do("first-aid", "Actor", "Target", dice=[face])
    assert has(fight, "Target", "stable") == stable


def test_any_healing_stabilises_and_a_new_wound_undoes_it():
    fight = dying(-3)
    fight.heal("Target", 1)
    assert has(fight, "Target", "stable")
    fight.damage("Target", 1)
    assert not has(fight, "Target", "stable")


def test_regeneration_mends_a_swords_damage_each_turn_but_never_fires():
    fight = fight_of(FIGHTER, target(regeneration={"amount": 5, "overcome_by": ["fire"]}))
    fight.do("attack", "Actor", "Target", dice=[15, 8])
    fight.do("effect", "Actor", "Target", damage=6, damage_type="fire", free=True)
    fight.next()
    assert (hp(fight, "Target"), fight.status()["Target"].nonlethal) == (194, 12 - 5)
    skip_to(fight, 4, "Target")
    assert (hp(fight, "Target"), fight.status()["Target"].nonlethal) == (194, 0)


def test_fast_healing_mends_nonlethal_damage_first():
    fight = fight_of(FIGHTER, creature("Imp", fast_healing=3))
    fight.damage("Imp", 10)
    fight.damage("Imp", 2, nonlethal=True)
    fight.next()
    assert (hp(fight, "Imp"), fight.status()["Imp"].nonlethal) == (191, 0)


def test_burning_deals_1d6_once_more():
    fight = fight_of(FIGHTER, target())
    fight.add_condition("Target", "burning")
    fight.next(dice=[4])
    assert hp(skip_to(fight, 3, "Actor"), "Target") == 196


def test_there_is_one_attack_of_opportunity_a_round():
    fight = under_way(FIGHTER, swordsman())
    assert fight.do("provoke", "Actor", "Target", dice=[1]).rolls
    assert not fight.do("provoke", "Actor", "Target").rolls
    assert skip_to(fight, 3, "Actor").do("provoke", "Actor", "Target", dice=[1]).rolls


def test_an_attack_of_opportunity_that_is_declined_is_kept_for_later():
    fight, answers = under_way(FIGHTER, swordsman()), Answers("no")
    assert not fight.do("provoke", "Actor", "Target", ask=answers).rolls
    assert answers.offered == ["Target"]
    assert fight.do("provoke", "Actor", "Target", dice=[1]).rolls


@pytest.mark.parametrize(("condition", "left"), [("paralyzed", ()), ("nauseated", ("move action",))])
def test_one_who_cannot_act_is_shown_no_action_to_take(condition, left):
    fight = fight_of(FIGHTER, target())
    fight.add_condition("Actor", condition)
    assert fight.status()["Actor"].left == left
