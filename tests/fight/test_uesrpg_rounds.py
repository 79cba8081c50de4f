"""UESRPG from round to round."""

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
    rollers,
    skip_to,
    square,
)
from tests.uesrpg.support import foe, hero, npc

SOLDIER = npc(combat=60, weapons=["broadsword"])


def ap(fight, name):
    return fight.status()[name].resources["ap"]


def swing(fight):
    """It misses, and nobody defends."""
    return fight.do("attack", "Actor", "Target", defense="none", ask=lambda asked: None if asked.answers else "90")


def test_initiative_is_a_d6_and_the_bonuses_of_agility_intelligence_and_perception():
    fight = rolled(npc(characteristics={"ag": 45, "int": 30, "prc": 29}), foe(initiative=5), dice=[2, 5])
    assert [each.initiative for each in fight.status().combatants] == [2 + 4 + 3 + 2, 5 + 5]


def test_a_tie_goes_to_the_higher_rating():
    assert order(rolled(npc(initiative=5), foe(initiative=7), dice=[4, 2])) == ["Target", "Actor"]


def test_the_surprised_roll_no_die_and_lose_their_first_turn():
    fight = rolled(enemy(foe(initiative=9), surprised=True), friend(npc(initiative=5)), dice=[1])
    assert (fight.status()["Target"].initiative, now(fight)) == (9, (1, "Actor"))
    fight.next()
    assert now(fight) == (2, "Target")


def test_there_are_two_attacks_a_round_though_an_action_point_is_left():
    fight = fight_of(SOLDIER, foe())
    assert [allowed(swing(fight)) for _ in range(3)] == [True, True, False]
    assert ap(fight, "Actor") == 1
    assert allowed(swing(skip_to(fight, 2, "Actor")))


def test_a_defense_costs_an_action_point_which_comes_back_with_the_round_and_not_the_turn():
    fight = fight_of(SOLDIER, foe())
    fight.do("attack", "Actor", "Target", dice=[90, 90])
    assert ap(skip_to(fight, 1, "Target"), "Target") == 2
    assert ap(skip_to(fight, 2, "Actor"), "Target") == 3


def test_with_no_action_points_there_is_no_defense():
    fight = fight_of(SOLDIER, foe())
    fight.spend("Target", "ap", 3)
    assert rollers(fight.do("attack", "Actor", "Target", dice=[90])) == ["Actor"]


def test_a_primary_action_waits_for_ones_turn_and_a_secondary_one_does_not():
    fight = fight_of(foe(), SOLDIER)
    assert "Target's turn" in refusal(swing(fight))
    assert allowed(fight.do("blind-opponent", "Actor", "Target", means=True, dice=[90, 90]))


@pytest.mark.parametrize(("condition", "points"), [("dazed", 2), ("stunned", 0), ("winded", 2)])
def test_some_conditions_cut_the_next_rounds_action_points(condition, points):
    fight = fight_of(SOLDIER, foe())
    fight.add_condition("Target", condition)
    assert ap(skip_to(fight, 2, "Actor"), "Target") == points


def test_stamina_is_used_once_a_turn():
    fight = fight_of(hero(), foe())
    fight.do("attack", "Actor", "Target", power_attack=1, defense="none", dice=[90])
    assert "one use of stamina" in refusal(fight.do("heroic-action", "Actor"))


def test_the_defender_is_asked_for_its_defense_and_the_winner_for_its_advantage():
    fight, answers = fight_of(SOLDIER, foe()), Answers("evade", 31, 90, "press", 1)
    fight.do("attack", "Actor", "Target", ask=answers)
    assert answers.offered == ["Target", "Actor"]
    assert has(fight, "Actor", "pressing")


def feinted():
    fight = fight_of(SOLDIER, foe())
    fight.do("feint", "Actor", "Target", dice=[30, 90])
    return fight


def test_a_feint_leaves_the_next_attack_in_that_turn_undefended_and_no_other():
    fight = feinted()
    assert rollers(fight.do("attack", "Actor", "Target", dice=[90])) == ["Actor"]
    assert "Target" in rollers(fight.do("attack", "Actor", "Target", dice=[90, 90]))


def test_a_feint_ends_with_the_turn():
    fight = feinted()
    fight.next()
    assert not has(fight, "Actor", "feinting")


def test_an_effect_of_one_round_ends_just_after_the_same_turn_in_the_next():
    fight = fight_of(SOLDIER, foe())
    fight.do("blind-opponent", "Actor", "Target", means=True, dice=[30, 90])
    assert has(skip_to(fight, 2, "Actor"), "Target", "blinded")
    assert not has(skip_to(fight, 2, "Target"), "Target", "blinded")


def test_a_defensive_stance_ends_as_ones_next_turn_starts():
    fight = fight_of(SOLDIER, foe())
    fight.do("defensive-stance", "Actor")
    assert has(skip_to(fight, 1, "Target"), "Actor", "defensive-stance")
    assert allowed(swing(skip_to(fight, 2, "Actor")))


def test_bleeding_deals_its_amount_at_the_end_of_each_turn_and_1_less_each_time():
    fight = fight_of(SOLDIER, foe())
    fight.add_condition("Target", "bleeding", amount=3)
    assert hp(skip_to(fight, 1, "Target"), "Target") == 200
    assert hp(skip_to(fight, 6, "Actor"), "Target") == 200 - 3 - 2 - 1


def wounded():
    fight = fight_of(SOLDIER, foe(wound_threshold=5))
    fight.do("effect", "Actor", "Target", damage=6, dice=[1])
    return fight


def test_an_untreated_wound_drops_its_bearer_after_five_rounds():
    fight = skip_to(wounded(), 6, "Actor")
    assert hp(fight, "Target") == 194
    fight.next(dice=[1])
    assert hp(fight, "Target") == 0


def test_first_aid_keeps_the_wounded_up():
    fight = wounded()
    fight.do("first-aid", "Actor", "Target")
    assert hp(skip_to(fight, 8, "Actor"), "Target") == 194


def test_at_0_a_character_dies_when_it_has_failed_more_endurance_tests_than_its_luck_bonus():
    fight = fight_of(foe(), hero())
    fight.damage("Actor", 200)
    for face in (90, 90, 10, 90):
        fight.next(dice=[face])
    assert not has(fight, "Actor", "dead")
    fight.next(dice=[90])
    assert has(fight, "Actor", "dead")


def test_hit_points_stop_at_0_so_any_healing_brings_a_creature_round():
    fight = fight_of(SOLDIER, foe())
    fight.damage("Target", 230)
    fight.heal("Target", 4)
    assert (hp(fight, "Target"), fight.status()["Target"].conditions) == (4, ("prone",))


def wounded_at_0_ap(to_hit):
    """The ones digit of the roll is where. The target passes its shock test."""
    fight = fight_of(hero(), foe(wound_threshold=3, characteristics={"end": 50}))
    fight.spend("Target", "ap", 3)
    fight.do("attack", "Actor", "Target", take="press-advantage", dice=f"{to_hit},8,20")
    return fight


def test_a_head_wound_stuns_into_the_next_round_and_no_action_points_come_back_in_it():
    fight = wounded_at_0_ap(20)
    assert has(skip_to(fight, 2, "Actor"), "Target", "stunned")
    assert not has(skip_to(fight, 2, "Target"), "Target", "stunned")
    assert [ap(fight, "Target"), ap(skip_to(fight, 3, "Actor"), "Target")] == [0, 3]


def test_the_action_point_that_a_body_wound_cannot_take_is_owed_for_one_round():
    fight = wounded_at_0_ap(21)
    assert [ap(skip_to(fight, number, "Actor"), "Target") for number in (2, 3)] == [2, 3]


def test_a_heroic_action_comes_once_in_a_round():
    fight = fight_of(hero(), foe())
    fight.spend("Actor", "ap", 3)
    fight.do("heroic-action", "Actor")
    assert "this round's Heroic Action" in refusal(skip_to(fight, 1, "Target").do("heroic-action", "Actor"))
    skip_to(fight, 2, "Actor").spend("Actor", "ap", 1)
    assert allowed(fight.do("heroic-action", "Actor"))


def test_an_npc_has_no_luck_and_dies_at_its_first_failure():
    fight = fight_of(hero(), foe())
    fight.damage("Target", 200)
    fight.next(dice="90")
    assert has(fight, "Target", "dead")


@pytest.mark.parametrize(
    "goes",
    [
        lambda it: it.leave("Actor"),
        lambda it: it.damage("Actor", 200),
        lambda it: it.remove_condition("Actor", "holding"),
    ],
)
def test_a_hold_ends_when_the_holder_leaves_or_drops_or_the_gm_ends_it(goes):
    fight = fight_of(npc(combat=70), foe())
    fight.do("grapple", "Actor", "Target", dice="50,90")
    assert has(fight, "Target", "restrained")
    goes(fight)
    assert not has(fight, "Target", "restrained")


def test_a_restraint_that_is_no_hold_outlasts_whoever_caused_it_and_is_then_resisted_unopposed():
    fight = fight_of(SOLDIER, foe(), npc("Other"))
    fight.do("effect", "Actor", "Target", condition="restrained")
    fight.leave("Actor")
    assert rollers(fight.do("resist", "Target", dice=[90])) == ["Target"]


def test_it_is_the_caster_and_not_another_victim_who_opposes_a_resist():
    fight = fight_of(SOLDIER, foe(), npc("Other"))
    fight.do("effect", "Actor", "Target", "Other", condition="blinded")
    assert "not Other" in refusal(fight.do("resist", "Target", "Other"))
    assert rollers(fight.do("resist", "Target", "Actor", dice=[90, 90])) == ["Target", "Actor"]


@pytest.mark.parametrize(("maneuver", "options"), [("grapple", {}), ("blind-opponent", {"means": True})])
def test_a_resist_does_not_avoid_its_opponent_by_naming_nobody(maneuver, options):
    fight = fight_of(SOLDIER, foe())
    fight.do(maneuver, "Actor", "Target", dice=[50, 90], **options)
    assert "Name Actor" in refusal(fight.do("resist", "Target"))


@pytest.mark.parametrize("maneuver", ["attack", "trip", "first-aid", "use-hold", "withdraw"])
def test_the_restrained_can_only_resist(maneuver):
    fight = fight_of(SOLDIER, foe())
    fight.add_condition("Actor", "restrained")
    assert "can only resist" in refusal(fight.do(maneuver, "Actor", "Target"))


def test_a_secondary_action_out_of_turn_is_a_reaction_and_needs_awareness():
    fight = fight_of(foe(), SOLDIER)
    fight.add_condition("Actor", "unaware")
    assert "unaware" in refusal(fight.do("trip", "Actor", "Target"))


def on_the_grid(foes_square):
    return fight_of(friend(npc(combat=70, speed=6, characteristics={"str": 30}), "C3"), enemy(foe(), foes_square))


@pytest.mark.parametrize(("options", "squares"), [({}, ["F3", "G3"]), ({"metres": 2, "way": "south"}, ["C5", "D5"])])
def test_a_drag_moves_both_up_to_the_holders_strength_bonus(options, squares):
    fight = on_the_grid("D3")
    fight.do("grapple", "Actor", "Target", dice=[50, 90])
    assert "at most 3 m" in refusal(fight.do("use-hold", "Actor", "Target", to="drag", metres=4))
    fight.do("use-hold", "Actor", "Target", to="drag", **options)
    assert [square(fight, "Actor"), square(fight, "Target")] == squares


@pytest.mark.parametrize(
    "disengage",
    [lambda it: it.do("withdraw", "Actor", "Target", disengage=True), lambda it: it.move("Actor", "C4", withdraw=True)],
)
def test_one_disengage_covers_the_rest_of_the_turns_movement(disengage):
    fight = on_the_grid("D3")
    disengage(fight)
    assert not fight.move("Actor", "A4").rolls
    fight.move("Actor", "A5", withdraw=True)
    assert ap(fight, "Actor") == 2


@pytest.mark.parametrize(("to", "stands"), [("F3", True), ("G3", False)])
def test_standing_up_needs_half_ones_speed_left_and_arise_needs_none(to, stands):
    fight = on_the_grid("Z20")
    fight.move("Actor", to)
    fight.add_condition("Actor", "prone")
    assert allowed(fight.do("stand", "Actor")) == stands
    assert stands or allowed(fight.do("arise", "Actor"))


def test_the_hidden_move_at_double_cost_and_cannot_dash():
    fight = on_the_grid("Z20")
    fight.add_condition("Actor", "hidden")
    assert "Dash" in refusal(fight.move("Actor", "G3"))
    assert allowed(fight.move("Actor", "F3"))
