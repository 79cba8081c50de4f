"""2e from round to round: initiative, attack rates, free attacks and wounds."""

import pytest

from tests.adnd2e.support import fighter, foe
from tests.fight.table import (
    Answers,
    allowed,
    bonus,
    enemy,
    fight_of,
    friend,
    has,
    hp,
    now,
    order,
    refusal,
    rolled,
    rollers,
    skip_to,
)

SWORDSMAN, ARCHER = fighter("long sword"), fighter("long bow")
GUARD = fighter("long sword", name="Target", ac=5)


def counts(fight):
    return [(each.name, each.initiative) for each in fight.status().combatants]


def test_initiative_is_a_d10_and_weapon_speed_lowest_first_and_anew_each_round():
    fight = rolled(SWORDSMAN, fighter("dagger", name="Target"), dice=[1, 5])
    assert counts(fight) == [("Actor", 1 + 5), ("Target", 5 + 2)]
    fight.next()
    fight.next(dice=[3, 3])
    assert counts(fight) == [("Target", 3 + 2), ("Actor", 3 + 5)]


def test_a_magical_weapon_is_faster_by_its_plus_and_a_monster_goes_by_its_size():
    fight = rolled(fighter({"name": "long sword", "plus": 2}), foe(size="large"), dice=[1, 1])
    assert counts(fight) == [("Actor", 1 + 5 - 2), ("Target", 1 + 6)]


def test_a_side_adds_no_weapon_speed():
    assert counts(rolled(friend(SWORDSMAN), enemy(foe()), turns_by="side", dice=[4, 5])) == [
        ("Actor", 4),
        ("Target", 5),
    ]


def test_the_next_rounds_initiative_may_be_typed():
    fight = skip_to(rolled(SWORDSMAN, GUARD, dice=[1, 2]), 1, "Target")
    fight.next(initiative={"Actor": 9, "Target": 3}, dice=[])
    assert order(fight) == ["Target", "Actor"]


def test_the_fallen_roll_no_initiative():
    fight = rolled(SWORDSMAN, GUARD, dice=[1, 2])
    fight.damage("Target", 200)
    assert rollers(fight.next(dice=[5])) == ["Actor"]


def test_the_surprised_lose_a_round_in_which_they_are_hit_at_plus_1():
    fight = fight_of(enemy(GUARD, surprised=True), friend(SWORDSMAN))
    assert bonus(fight.do("attack", "Actor", "Target", dice=[2])) == 1 + 1
    fight.next()
    assert (now(fight), has(fight, "Target", "surprised")) == ((1, "Target"), False)


def test_three_attacks_in_two_rounds_are_one_and_then_two():
    fight, made = fight_of(SWORDSMAN, foe()), []
    for round_number in (1, 2, 3, 4):
        skip_to(fight, round_number, "Actor")
        made.append(sum(allowed(fight.do("attack", "Actor", "Target", ask=Answers(2))) for _ in range(3)))
    assert made == [1, 2, 1, 2]


def test_a_full_attack_knows_which_round_it_is():
    fight = fight_of(SWORDSMAN, foe())
    assert len(fight.do("full-attack", "Actor", "Target", dice=[2]).rolls) == 1
    assert len(skip_to(fight, 2, "Actor").do("full-attack", "Actor", "Target", dice=[2, 2]).rolls) == 2


def test_a_second_attack_may_wait_until_the_others_have_acted_but_a_first_may_not_come_early():
    fight = skip_to(fight_of(SWORDSMAN, GUARD), 2, "Actor")
    assert "Actor's turn" in refusal(fight.do("attack", "Target", "Actor"))
    fight.do("attack", "Actor", "Target", dice=[2])
    fight.next()
    assert allowed(fight.do("attack", "Actor", "Target", dice=[2]))


def test_an_attack_of_opportunity_that_is_declined_is_kept_and_one_that_is_taken_is_the_rounds_last():
    fight = fight_of(fighter("dart"), GUARD)
    declining = Answers("no", 2)
    fight.do("attack", "Actor", "Target", distance=5, thrown=True, ask=declining)
    assert declining.offered == ["Target"]
    assert rollers(fight.do("attack", "Actor", "Target", distance=5, thrown=True, dice=[2, 2])) == ["Target", "Actor"]
    assert rollers(fight.do("attack", "Actor", "Target", distance=5, thrown=True, dice=[2])) == ["Actor"]


@pytest.mark.parametrize(("damage", "later"), [(200, 0), (201, -3)])
def test_a_creature_below_0_loses_a_hit_point_each_round_and_one_at_0_does_not(damage, later):
    fight = fight_of(SWORDSMAN, foe())
    fight.damage("Target", damage)
    assert hp(skip_to(fight, 3, "Actor"), "Target") == later


def test_the_untended_die_at_minus_10():
    fight = fight_of(SWORDSMAN, foe())
    fight.damage("Target", 209)
    assert has(skip_to(fight, 2, "Actor"), "Target", "dead")


def test_binding_wounds_stops_the_loss():
    fight = fight_of(SWORDSMAN, foe())
    fight.damage("Target", 203)
    fight.do("first-aid", "Actor", "Target")
    assert hp(skip_to(fight, 4, "Actor"), "Target") == -3


def test_temporary_damage_comes_back_at_1_a_round():
    fight = fight_of(SWORDSMAN, foe())
    fight.damage("Target", 5, nonlethal=True)
    assert skip_to(fight, 3, "Actor").status()["Target"].nonlethal == 5 - 2


def test_each_of_a_band_rolls_a_d8_for_each_hit_die():
    fight = fight_of(enemy(foe(hit_dice="2+1"), count=2), roll_hp=True, dice="8,8,1,2")
    assert [each.hp for each in fight.status().combatants] == [17, 4]


@pytest.mark.parametrize("kind", ["undead", "golem", "plant", "fluid"])
def test_what_cannot_be_knocked_out_is_destroyed_at_0(kind):
    fight = fight_of(SWORDSMAN, foe(kind=kind, hp=5))
    fight.do("attack", "Actor", "Target", dice=[19, 4])
    assert fight.status()["Target"].conditions == ("dead",)


@pytest.mark.parametrize(("career", "most"), [({"fighter": 1}, 3), ({"thief": 4}, 1), ({"thief": 5}, 2)])
def test_attacks_of_opportunity_are_one_a_foe_up_to_3_for_a_warrior_or_else_1_and_1_more_for_5_levels(career, most):
    fight = fight_of(friend(fighter("dart"), count=4), enemy(fighter("club", name="Target", classes=career)))
    volley = fight.do("attack", "Actor", "Target", distance=5, ask=lambda each: "yes" if each.answers else "2")
    assert rollers(volley).count("Target") == most
