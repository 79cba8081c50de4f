"""2e from round to round."""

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


def aiming():
    """In round 3, with the foe to act first."""
    fight = skip_to(fight_of(GUARD, ARCHER), 1, "Actor")
    fight.do("ready-shot", "Actor")
    return skip_to(fight, 3, "Target")


def test_a_held_arrow_waits_for_rounds_and_goes_before_initiative_but_only_that_one():
    fight = aiming()
    assert allowed(fight.do("ready-shot", "Actor", "Target", dice=[2]))
    assert "Target's turn" in refusal(fight.do("ready-shot", "Actor", "Target"))
    fight.next()
    assert fight.status()["Actor"].left == ("1 attack",)


@pytest.mark.parametrize(
    ("maneuver", "how", "held"),
    [("attack", {"dice": [2]}, True), ("attack", {"dice": [19, 1]}, False), ("effect", {"damage": 3}, False)],
)
def test_a_held_arrow_is_lost_to_a_hit_or_a_spells_damage(maneuver, how, held):
    fight = aiming()
    fight.do(maneuver, "Target", "Actor", **how)
    assert has(fight, "Actor", "aiming") == held


def test_an_archer_who_drops_holds_no_arrow():
    fight = aiming()
    fight.damage("Actor", 200)
    assert not has(fight, "Actor", "aiming")


def test_defending_gives_up_the_round_for_an_ac_2_better_until_the_next_turn():
    fight = fight_of(GUARD, SWORDSMAN)
    fight.do("defend", "Target")
    assert not allowed(fight.do("attack", "Target", "Actor"))
    fight.next()
    assert fight.do("attack", "Actor", "Target", dice=[2]).rolls[0].against == "AC 3"
    assert skip_to(fight, 2, "Actor").do("attack", "Actor", "Target", dice=[2]).rolls[0].against == "AC 5"


def test_one_attack_of_two_may_be_given_up_to_defend_against_one_blow():
    fight = skip_to(fight_of(GUARD, SWORDSMAN), 2, "Target")
    assert len(fight.do("defend", "Target", "Actor", blows=1, dice=[2]).rolls) == 1
    fight.next()
    assert [each.against for each in fight.do("full-attack", "Actor", "Target", dice=[2, 2]).rolls] == ["AC 3", "AC 5"]


def test_a_blade_that_went_in_on_a_natural_20_is_twisted_in_the_next_round_for_double_dice():
    fight = fight_of(SWORDSMAN, foe())
    fight.do("attack", "Actor", "Target", dice=[20, 1])
    assert skip_to(fight, 2, "Actor").do("twist", "Actor", "Target", dice=[1, 1, 10, 4]).damage == 2 * 4 + 1


def test_a_blade_that_went_in_on_a_later_attack_waits_for_its_owners_next_turn():
    fight = skip_to(rolled(SWORDSMAN, GUARD, dice=[1, 2]), 1, "Target")
    fight.do("attack", "Actor", "Target", dice=[20, 1])
    fight.next(dice=[9, 1])
    fight.next()
    assert allowed(fight.do("twist", "Actor", "Target", dice=[1, 1, 10, 4]))


@pytest.mark.parametrize(("maneuver", "face"), [("attack", 20), ("called-shot", 19)])
def test_two_rounds_on_it_is_too_late_to_twist(maneuver, face):
    fight = fight_of(SWORDSMAN, foe())
    fight.do(maneuver, "Actor", "Target", dice=[face, 1])
    assert has(skip_to(fight, 2, "Target"), "Actor", "blade-in")
    assert "must be fully in" in refusal(skip_to(fight, 3, "Actor").do("twist", "Actor", "Target"))


def test_the_flat_stays_pressed_only_while_a_check_is_made_each_round():
    fight = fight_of(SWORDSMAN, foe())
    fight.do("press-flat", "Actor", "Target", dice=[19, 1])
    skip_to(fight, 2, "Actor").do("press-flat", "Actor", "Target", dice=[1])
    assert has(skip_to(fight, 3, "Actor"), "Actor", "pressing")
    assert not has(skip_to(fight, 4, "Actor"), "Actor", "pressing")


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


@pytest.mark.parametrize(("round_number", "ac"), [(1, 11), (2, 8)])
def test_a_charger_loses_its_dexterity_and_1_more_until_its_next_turn(round_number, ac):
    fight = fight_of(SWORDSMAN, GUARD)
    fight.do("charge", "Actor", "Target", dice="2")
    blow = skip_to(fight, round_number, "Target").do("attack", "Target", "Actor", seed=1)
    assert blow.rolls[0].needs == 14 - 1 - ac


def test_a_partial_defense_that_meets_no_blow_ends_at_the_next_turn():
    fight = fight_of(SWORDSMAN, GUARD)
    fight.do("defend", "Actor", blows=1)
    assert skip_to(fight, 2, "Actor").status()["Actor"].left == ("2 attacks",)


def test_each_of_a_band_rolls_a_d8_for_each_hit_die():
    fight = fight_of(enemy(foe(hit_dice="2+1"), count=2), roll_hp=True, dice="8,8,1,2")
    assert [each.hp for each in fight.status().combatants] == [17, 4]
