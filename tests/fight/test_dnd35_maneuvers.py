"""3.5's maneuvers in a fight: the time that they take, and what they leave for later."""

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
    refusal,
    skip_to,
    under_way,
)
from tests.support import actor, monk, swordsman, target

FIGHTER = actor(weapons=["longsword"])
NIMBLE = swordsman(abilities={"str": 14, "dex": 16}, ac={"total": 13, "touch": 13, "flat_footed": 10})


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
    assert "no use of Stunning Fist left" in refusal(fight.do("attack", "Actor", "Target", stunning_fist=True))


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
