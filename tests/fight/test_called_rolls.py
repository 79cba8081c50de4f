"""Players call out faces, totals or outcomes."""

import pytest

from tests.adnd2e import support as adnd2e
from tests.fight.table import Answers, fight_of, has
from tests.support import actor, faults, target
from tests.uesrpg import support as uesrpg


def attack(**answers):
    """At +8 for 1d8+4, against AC 13. One hand holds the sword."""
    return fight_of(actor(weapons=["longsword"]), target()).do("attack", "Actor", "Target", hands=1, **answers)


@pytest.mark.parametrize(("said", "damage"), [("13 to hit, 9 damage", 9), ("12 to hit, 9 damage", 0)])
def test_a_called_total_has_its_modifiers_in_it_already(said, damage):
    assert attack(dice=said).damage == damage


def test_faces_totals_and_outcomes_may_be_mixed_in_the_order_of_the_rolls():
    assert [attack(dice=said).damage for said in ("hit,3", "=15,=7", "10,=7", "miss")] == [7, 7, 7, 0]


def test_a_natural_20_threatens_and_a_natural_1_misses_whatever_the_bonus():
    assert attack(dice="natural 20, hit, 1, 1").damage == 2 * (1 + 4)
    assert attack(dice="natural 1", mod=30).damage == 0


def test_a_total_that_only_a_threat_could_give_is_a_threat():
    assert len(attack(dice="=27,miss,1").rolls) == 3


def test_a_plain_hit_is_no_threat():
    assert len(attack(dice="hit,1").rolls) == 2


def test_a_total_that_the_die_cannot_give_is_refused():
    assert "9 to 28, not 31" in faults(attack, dice="31 to hit")[0]


def test_called_damage_may_be_more_than_the_dice_can_show():
    assert attack(dice="15 to hit, 30 damage").damage == 30


def test_damage_has_no_outcome_to_call():
    assert "its number counts" in faults(attack, dice="hit,hit")[0]


def test_the_engine_rolls_what_the_player_does_not_call_and_the_log_tells_them_apart():
    assert [throw.typed for throw in attack(dice="15 to hit", seed=1).rolls] == [True, False]


def test_a_prompt_takes_totals_and_outcomes_too():
    assert attack(ask=Answers("hit", "11 damage")).damage == 11


def test_each_call_answers_the_next_attack_of_a_routine():
    fight = fight_of(actor(bab=6, weapons=["longsword"]), target())
    assert fight.do("full-attack", "Actor", "Target", dice="20 to hit, 8 damage, 14 to hit, 9 damage").damage == 17


@pytest.mark.parametrize(("said", "damage"), [("14 to hit, 6 damage", 6), ("13 to hit, 6 damage", 0)])
def test_a_2e_total_must_reach_thac0_less_the_armor_class(said, damage):
    fight = fight_of(adnd2e.fighter("long sword"), adnd2e.foe())
    assert fight.do("attack", "Actor", "Target", dice=said).damage == damage


def test_a_called_natural_20_leaves_the_blade_in():
    fight = fight_of(adnd2e.fighter("long sword"), adnd2e.foe())
    fight.do("attack", "Actor", "Target", dice="natural 20, 6 damage")
    assert has(fight, "Actor", "blade-in")


@pytest.mark.parametrize(("said", "damage"), [("pass,fail,=6", 6), ("fail,fail", 0)])
def test_a_uesrpg_test_may_be_called_passed_or_failed(said, damage):
    fight = fight_of(uesrpg.npc(combat=60, weapons=["mace"]), uesrpg.foe())
    assert fight.do("attack", "Actor", "Target", dice=said).damage == damage


def test_called_damage_is_not_taken_for_a_twists_multiplier():
    fight = fight_of(adnd2e.fighter("long sword", skills=["anatomy"]), adnd2e.foe())
    entry = fight.do("twist", "Actor", "Target", after="natural-20", anatomy_covers=True, dice="hit, 6 damage", seed=4)
    assert [each.called for each in entry.rolls if "damage" in each.label] == ["6 damage", None]


@pytest.mark.parametrize(
    ("dice", "problem"),
    [
        ("nat 25", "'25' is not a face of a d20"),
        ("15, 12 damage", "say what '15' is"),
        ("15 to hit, 16 to hit", "no attack roll for '16 to hit'"),
        ("miss,4", "too many"),
    ],
)
def test_a_call_that_cannot_be_is_explained(dice, problem):
    assert problem in faults(attack, dice=dice)[0]


@pytest.mark.parametrize(
    "said", ["12 to hit, 8 damage, 14 to hit, 9 damage", "12 to hit, 14 to hit, 9 damage", "9 damage, miss, hit"]
)
def test_damage_that_is_called_for_a_miss_does_not_go_to_the_next_hit(said):
    fight = fight_of(actor(bab=6, weapons=["longsword"]), target())
    assert fight.do("full-attack", "Actor", "Target", dice=said).damage == 9
