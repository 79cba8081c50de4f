"""3.5 from turn to turn."""

import pytest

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
    skip_to,
)
from tests.support import actor, creature, monk, swordsman, target

FIGHTER = actor(weapons=["longsword"])
NIMBLE = swordsman(abilities={"str": 14, "dex": 16}, ac={"total": 13, "touch": 13, "flat_footed": 10})


def under_way(*sheets):
    """In round 2, when nobody is flat-footed."""
    return skip_to(fight_of(*sheets), 2, sheets[0].name)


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


def test_the_flurrys_penalty_stays_on_an_attack_of_opportunity_and_ends_with_the_monks_next_turn():
    fight = under_way(monk(4), target())
    fight.do("flurry", "Actor", "Target", dice=[1, 1])
    fight.next()
    assert bonus(fight.do("provoke", "Target", "Actor", dice=[1])) == 3 + 4 - 2
    fight.next()
    assert bonus(fight.do("attack", "Actor", "Target", dice=[1])) == 3 + 4


def test_total_defense_lasts_until_the_defenders_next_turn():
    fight = under_way(NIMBLE, FIGHTER)
    fight.do("total-defense", "Target")
    fight.next()
    assert fight.do("attack", "Actor", "Target", dice=[1]).rolls[0].against == "AC 17"
    fight.next()
    assert not has(fight, "Target", "total-defense")


@pytest.mark.parametrize(("round_number", "ac"), [(3, "10"), (4, "13")])
def test_a_feint_is_good_until_the_end_of_the_feinters_next_turn(round_number, ac):
    fight = under_way(FIGHTER, NIMBLE)
    fight.do("feint", "Actor", "Target", dice=[20, 1])
    skip_to(fight, round_number, "Actor")
    assert fight.do("attack", "Actor", "Target", dice=[1]).rolls[0].against.endswith(ac)


def test_a_touch_spell_is_held_through_misses_and_rounds_until_a_touch_hits():
    fight = fight_of(actor(classes={"wizard": 4}), target())
    fight.do("cast", "Actor", "Target", spell="shocking grasp", dice=[1])
    skip_to(fight, 4, "Actor")
    assert "spell.delivered" in fight.do("touch", "Actor", "Target", dice=[15]).happened
    skip_to(fight, 5, "Actor")
    assert "must be holding" in refusal(fight.do("touch", "Actor", "Target"))


def test_a_pin_lasts_until_the_pinners_next_turn():
    fight = fight_of(actor(), target())
    fight.do("grapple", "Actor", "Target", dice=[15, 20, 1, 1])
    skip_to(fight, 2, "Actor").do("pin", "Actor", "Target", dice=[20, 1])
    assert has(skip_to(fight, 2, "Target"), "Target", "pinned")
    assert skip_to(fight, 3, "Actor").status()["Target"].conditions == ("grappling",)


def crushed():
    """The crush deals 1d10+6, and the first has dealt 7."""
    fight = fight_of(actor(), target(size="fine"))
    fight.do("crush", "Actor", "Target", dice=[19, 1, 20, 1])
    return skip_to(fight, 1, "Target")


def test_a_pin_keeps_crushing_once_at_the_start_of_each_of_the_crushers_turns():
    fight = crushed()
    fight.next(dice=[4])
    fight.do("keep-crushing", "Actor", "Target", dice=[20, 1])
    assert hp(fight, "Target") == 200 - 7 - 10
    fight.next()
    fight.next(dice=[5])
    assert hp(fight, "Target") == 200 - 7 - 10 - 11


def test_a_crusher_who_does_not_keep_up_the_pin_is_left_grappling():
    fight = crushed()
    fight.next(dice=[4])
    assert skip_to(fight, 3, "Actor").status()["Target"].conditions == ("grappling",)


def test_a_crusher_may_step_off_and_spare_its_victim():
    fight = crushed()
    fight.next(ask=Answers("yes"))
    assert (hp(fight, "Target"), fight.status()["Target"].conditions) == (193, ())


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


@pytest.mark.parametrize(("said", "floored"), [(["no"], False), (["yes", 20, 1], True)])
def test_a_counter_trip_is_offered(said, floored):
    fight, answers = under_way(actor(), target()), Answers(15, 1, 20, *said)
    fight.do("trip", "Actor", "Target", ask=answers)
    assert (answers.offered, has(fight, "Actor", "prone")) == (["Target"], floored)


def pinning():
    fight = under_way(actor(), target())
    fight.do("grapple", "Actor", "Target", dice="15,20,1,1")
    skip_to(fight, 3, "Actor").do("pin", "Actor", "Target", dice="20,1")
    return fight


@pytest.mark.parametrize(("dead", "left"), [("Actor", "Target"), ("Target", "Actor")])
def test_a_hold_ends_when_either_dies(dead, left):
    fight = pinning()
    fight.damage(dead, 300)
    assert fight.status()[left].conditions == ()


def test_a_pinner_who_drops_pins_nobody():
    fight = pinning()
    fight.damage("Actor", 203)
    assert not has(fight, "Target", "pinned")


def test_a_grapple_that_the_gm_ends_takes_its_pin_with_it():
    fight = pinning()
    fight.remove_condition("Target", "grappling")
    assert [each.conditions for each in fight.status().combatants] == [(), ()]


@pytest.mark.parametrize(("condition", "left"), [("paralyzed", ()), ("nauseated", ("move action",))])
def test_one_who_cannot_act_is_shown_no_action_to_take(condition, left):
    fight = fight_of(FIGHTER, target())
    fight.add_condition("Actor", condition)
    assert fight.status()["Actor"].left == left


@pytest.mark.parametrize(("round_number", "ac"), [(2, 8), (3, 10)])
def test_a_charge_costs_2_ac_until_the_chargers_next_turn(round_number, ac):
    fight = under_way(FIGHTER, swordsman())
    fight.do("charge", "Actor", "Target", dice="1")
    assert skip_to(fight, round_number, "Target").do("attack", "Target", "Actor", dice="1").rolls[0].needs == ac - 4


@pytest.mark.parametrize(("round_number", "aid"), [(2, 2), (3, 0)])
def test_aid_is_2_on_an_allys_attack_before_the_helpers_next_turn(round_number, aid):
    fight = under_way(FIGHTER, swordsman(), swordsman("Ally"))
    fight.do("aid-another", "Actor", "Target", "Ally", dice="10")
    assert bonus(skip_to(fight, round_number, "Ally").do("attack", "Ally", "Target", dice="1")) == 4 + aid


def holding_a_spell(*others):
    fight = under_way(actor(classes={"wizard": 4}, feats=["Improved Unarmed Strike"]), *others)
    fight.do("cast", "Actor", spell="shocking grasp")
    return fight


@pytest.mark.parametrize(
    ("options", "lost"),
    [({}, True), ({"is_spell": False}, False), ({"free": True}, False), ({"free": True, "is_spell": True}, True)],
)
def test_an_effect_that_is_a_spell_loses_a_held_charge(options, lost):
    fight = skip_to(holding_a_spell(target()), 3, "Actor")
    entry = fight.do("effect", "Actor", "Target", damage=3, **options)
    assert ("spell.lost" in entry.happened, has(fight, "Actor", "holding-spell")) == (lost, not lost)


@pytest.mark.parametrize(("dice", "damage"), [([15, 2], 6), ([2], 0)])
def test_a_fists_attack_of_opportunity_delivers_a_held_spell_if_it_hits(dice, damage):
    fight = holding_a_spell(target())
    fight.do("provoke", "Target", "Actor", dice=dice)
    assert (hp(fight, "Target"), has(fight, "Actor", "holding-spell")) == (200 - damage, not damage)


def power_attacking():
    fight = under_way(actor(weapons=["greatsword"], feats=["Power Attack"]), swordsman())
    fight.do("attack", "Actor", "Target", power_attack=3, dice=[1])
    return skip_to(fight, 2, "Target")


def test_power_attack_stays_on_an_attack_of_opportunity():
    entry = power_attacking().do("provoke", "Target", "Actor", dice=[15, 1, 1])
    assert (bonus(entry), bonus(entry, 1)) == (8 - 3, 6 + 6)


def test_power_attack_stays_once_on_the_rolls_that_meet_a_disarm_and_answer_it():
    entry = power_attacking().do("disarm", "Target", "Actor", opportunity=False, dice=[1, 20, 1, 20])
    assert [bonus(entry, 1), bonus(entry, 2)] == [8 + 4 - 3] * 2


def test_power_attack_ends_as_the_next_turn_starts():
    assert bonus(skip_to(power_attacking(), 3, "Actor").do("attack", "Actor", "Target", dice=[1])) == 8


def having_grappled(**sheet):
    fight = under_way(actor(**{"bab": 11} | sheet), target())
    fight.do("grapple", "Actor", "Target", dice=[15, 20, 1, 1])
    return fight


def test_a_turn_that_opens_with_a_grapple_goes_on_with_each_iterative_attack_5_lower():
    fight = having_grappled()
    assert fight.status()["Actor"].left == ("2 more attacks or move action",)
    assert bonus(fight.do("pin", "Actor", "Target", dice=[20, 1])) == 15 - 5
    assert fight.status()["Actor"].left == ("1 more attack",)
    assert bonus(fight.do("attack", "Actor", "Target", dice=[1])) == 15 - 10 - 4
    assert "no standard action" in refusal(fight.do("grapple-damage", "Actor", "Target"))
    assert bonus(skip_to(fight, 3, "Actor").do("pin", "Actor", "Target", dice=[20, 1])) == 15


def test_a_move_action_takes_the_place_of_the_later_attacks():
    fight = having_grappled()
    fight.do("draw-weapon", "Actor", "Target", dice=[20, 1])
    assert not allowed(fight.do("pin", "Actor", "Target"))


def test_the_staggered_have_no_later_attacks():
    fight = having_grappled()
    fight.damage("Actor", 200, nonlethal=True)
    assert not allowed(fight.do("pin", "Actor", "Target"))


def test_a_natural_weapon_is_no_later_attack():
    fight = having_grappled(natural_weapons=[{"name": "bite", "damage": "1d6"}])
    assert "iterative" in refusal(fight.do("attack", "Actor", "Target"))


def test_an_extra_attack_that_the_gm_allows_is_at_the_full_bonus():
    assert bonus(having_grappled(bab=4).do("pin", "Actor", "Target", force=True, dice=[20, 1])) == 8


def test_a_stunning_blow_is_tried_once_among_the_later_attacks():
    fight = having_grappled(feats=["Improved Unarmed Strike", "Stunning Fist"])
    fight.do("attack", "Actor", "Target", stunning_fist=True, dice=[1])
    assert "stunning blow" in refusal(fight.do("attack", "Actor", "Target", stunning_fist=True))


def crushing_again(*others):
    fight = fight_of(actor(bab=6), target(size="fine"), *others)
    fight.do("crush", "Actor", "Target", dice=[19, 1, 20, 1])
    skip_to(fight, 1, fight.status().combatants[-1].name).next(dice=[4])
    return fight


def test_keeping_up_a_crush_is_one_grapple_attack_and_the_others_may_follow():
    fight = crushing_again()
    fight.do("keep-crushing", "Actor", "Target", dice=[20, 1])
    assert "has made this turn's check" in refusal(fight.do("keep-crushing", "Actor", "Target"))
    assert bonus(fight.do("grapple-damage", "Actor", "Target", dice=[20, 1, 1])) == 10 - 5
    assert has(skip_to(fight, 2, "Target"), "Target", "pinned")


def test_a_crusher_who_tries_an_ordinary_pin_is_told_of_keep_crushing():
    assert "keep-crushing" in refusal(crushing_again().do("pin", "Actor", "Target"))


def test_stepping_off_takes_no_action():
    fight = crushing_again()
    fight.do("keep-crushing", "Actor", "Target", step_off=True)
    assert fight.status()["Actor"].left == ("standard action", "move action")


def test_only_the_one_whose_crush_pinned_the_target_keeps_crushing():
    fight = crushing_again(target("Other"))
    fight.do("keep-crushing", "Actor", "Target", dice=[20, 1])
    assert "not Other's crush" in refusal(skip_to(fight, 2, "Other").do("keep-crushing", "Other", "Target"))


SPEAR_MONK = monk(7, weapons=["longspear"])
SPEAR_AND_FIST = {"weapon": "longspear", "off_hand": "unarmed", "dice": [1, 1]}


def test_the_step_between_spear_and_fist_is_the_turns_one_5_foot_step():
    fight = fight_of(friend(SPEAR_MONK, "C3"), enemy(target(), "E3"))
    assert allowed(fight.do("full-attack", "Actor", "Target", **SPEAR_AND_FIST))
    assert "5-foot step" in refusal(fight.move("Actor", "B3"))


def test_one_who_has_stepped_cannot_step_again_between_spear_and_fist():
    fight = fight_of(friend(SPEAR_MONK, "B3"), enemy(target(), "E3"))
    fight.move("Actor", "C3")
    assert "5-foot step" in refusal(fight.do("full-attack", "Actor", "Target", **SPEAR_AND_FIST))


@pytest.mark.parametrize(("at", "weapon"), [("D3", "unarmed strike"), ("E3", "longspear")])
def test_a_monk_with_a_longspear_threatens_inside_it_with_her_fists(at, weapon):
    fight = skip_to(fight_of(friend(SPEAR_MONK, "C3"), enemy(target(), at)), 1, "Target")
    fight.add_condition("Target", "prone")
    assert fight.do("stand", "Target", dice=[1]).rolls[0].label.endswith(weapon)
