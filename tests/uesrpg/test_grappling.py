from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.uesrpg.support import foe, hero, npc


def wrestler(**fields):
    return npc(**{"combat": 55, "characteristics": {"str": 5}} | fields)


def held(**fields):
    outcome = roll("grapple", wrestler(ap=6, **fields), foe(evade=35, stamina=3), dice=[41, 71])
    return outcome.actor, *outcome.targets


def taken_down():
    outcome = roll("use-hold", *held(), to="take-down", dice=[])
    return outcome.actor, *outcome.targets


@pytest.mark.parametrize("profession", ["combat", "physical", "evade"])
def test_an_unarmed_style_is_opposed_by_the_same_or_athletics_or_evade(profession):
    assert odds("grapple", wrestler(), foe(**{profession: 35})).chance["target.restrained"] == Fraction(4603, 10000)


def test_the_style_must_list_unarmed():
    assert [odds("grapple", hero(equipment=[each]), foe()).verdict for each in ("mace", "unarmed")] == ["no", "yes"]


def test_a_target_one_size_larger_takes_30_and_two_sizes_are_too_many():
    assert odds("grapple", wrestler(), foe(size="large", ap=0)).chance["success"] == Fraction(1, 4)
    assert odds("grapple", wrestler(), foe(size="huge")).verdict == "no"


def test_a_grapple_takes_the_place_of_an_attack():
    holder, victim = held()
    assert (holder.resources["ap"], holder.resources["attacks_left"], victim.resources["ap"]) == (5, 1, 2)
    assert odds("grapple", wrestler(attacks_left=0), foe()).verdict == "no"
    assert odds("grapple", wrestler(conditions=["defensive-stance"]), foe()).verdict == "no"


def test_a_wrestler_may_take_its_rank_as_its_degrees():
    plain, talented = (hero(equipment=["unarmed"], talents=talents) for talents in ([], ["Wrestler"]))
    won = ["success" in roll("grapple", each, foe(evade=35), dice=[11, 21]).happened for each in (plain, talented)]
    assert won == [False, True]


def test_neither_side_can_move_away_and_the_victim_cannot_attack():
    holder, victim = held()
    answers = [odds("withdraw", holder, victim), odds("withdraw", victim, holder), odds("attack", victim, holder)]
    assert {answer.verdict for answer in answers} == {"no"}


def test_resisting_frees_both():
    holder, victim = held()
    outcome = roll("resist", victim, holder, dice=[5, 71])
    assert (outcome.actor.conditions, outcome.targets[0].conditions) == (set(), set())


def test_the_holder_attacks_undefended_with_a_reach_of_1_m():
    assert odds("attack", *held(weapons=["dagger"])).chance["success"] == Fraction(55, 100)
    assert odds("attack", *held(weapons=["broadsword"])).verdict == "no"


def test_a_take_down_costs_1_ap_and_leaves_both_prone():
    holder, victim = taken_down()
    assert ("prone" in holder.conditions, "prone" in victim.conditions, holder.resources["ap"]) == (True, True, 4)


def test_after_a_take_down_the_holder_has_no_prone_penalty_against_its_victim_alone():
    holder, victim = taken_down()
    assert [odds("attack", holder, each).attacks[0].needs for each in (victim, foe(name="Other"))] == [55, 35]


def test_the_holder_may_move_both():
    assert "both.moved" in roll("use-hold", *held(), to="drag", dice=[]).happened


def test_a_choke_drains_1_stamina_from_a_prone_victim():
    assert roll("use-hold", *taken_down(), to="choke", dice=[]).targets[0].resources["stamina"] == 2
    assert odds("use-hold", *held(), to="choke").verdict == "no"


def test_only_a_holder_can_use_a_hold():
    assert odds("use-hold", wrestler(), foe(conditions=["restrained"]), to="drag").verdict == "no"


@pytest.mark.parametrize("conditions", [["unconscious"], ["restrained", "prone"]])
def test_a_coup_de_grace_kills_the_helpless_for_1_ap_and_no_test(conditions):
    outcome = roll("coup-de-grace", hero(), foe(conditions=conditions), dice=[])
    assert ("dead" in outcome.targets[0].conditions, outcome.actor.resources["ap"]) == (True, 2)


@pytest.mark.parametrize("condition", ["restrained", "prone", "stunned"])
def test_a_target_that_is_only_hindered_is_not_helpless(condition):
    assert odds("coup-de-grace", hero(), foe(conditions=[condition])).verdict == "no"


def test_a_coup_de_grace_needs_reach():
    assert odds("coup-de-grace", hero(), foe(conditions=["unconscious"]), distance=3).verdict == "no"
