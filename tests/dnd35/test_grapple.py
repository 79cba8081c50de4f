from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, labels, monk, swordsman, target

HOLD = [10, 20, 1, 2]
"""The touch, both checks, and the damage."""
JOIN = HOLD[1:]


def test_a_grapple_is_an_opportunity_then_a_touch_then_an_opposed_check_then_damage():
    outcome = roll("grapple", actor(), swordsman(), dice=[1, *HOLD])
    assert labels(outcome) == [
        "Target: attack of opportunity with longsword",
        "Actor: grab at Target",
        "Actor: grapple check",
        "Target: grapple check",
        "Actor: damage",
    ]
    assert outcome.actor.conditions == outcome.targets[0].conditions == {"grappling"}


def test_damage_from_the_opportunity_ends_the_attempt():
    outcome = roll("grapple", actor(), swordsman(), dice=[15, 1])
    assert (outcome.actor.hp, outcome.happened) == (197, ())


def test_an_opportunity_that_hits_for_no_damage_does_not_end_it():
    assert "target.grappling" in roll("grapple", actor(dr="5/-"), swordsman(), dice=[15, 1, *HOLD]).happened


def test_the_chance_of_a_hold_is_that_of_all_three_steps():
    # The sword misses AC 14 on 1-9; +8 touches AC 10 on all but a 1; +8 loses to +4 only 5 or more behind.
    chance = odds("grapple", actor(ac=14), swordsman(ac={"total": 13, "touch": 10})).chance
    assert chance["success"] == Fraction(9, 20) * Fraction(19, 20)
    assert chance["target.grappling"] == chance["success"] * Fraction(400 - 120, 400)


@pytest.mark.parametrize(
    "gift",
    [
        {"feats": ["Improved Grapple"]},
        {"special_attacks": ["improved grab"], "natural_weapons": [{"name": "bite", "damage": "1d6"}]},
    ],
)
def test_improved_grapple_and_improved_grab_do_not_provoke(gift):
    assert not odds("grapple", actor(**gift), swordsman()).reactions


@pytest.mark.parametrize(("size", "bonus"), [("tiny", 0), ("small", 4), ("medium", 8), ("large", 12), ("colossal", 24)])
def test_the_check_is_base_attack_and_strength_and_four_for_each_size(size, bonus):
    assert odds("grapple", actor(size=size), target(size=size)).checks[0].bonus == bonus


def test_improved_grapple_adds_four_on_either_side():
    trained = {"feats": ["Improved Grapple"]}
    assert [check.bonus for check in odds("grapple", actor(**trained), target(**trained)).checks] == [12, 4]


def test_a_missed_touch_or_a_lost_check_holds_nobody():
    assert roll("grapple", actor(), target(), dice=[1]).happened == ()
    assert roll("grapple", actor(), target(), dice=[10, 1, 20]).happened == ("success",)


def test_a_natural_twenty_does_not_win_a_grapple_check():
    assert "target.grappling" not in roll("grapple", actor(), target(grapple=30), dice=[10, 20, 1]).happened


def test_a_hold_deals_nonlethal_unarmed_damage_or_lethal_at_minus_four():
    [bruised], [cut] = (roll("grapple", actor(), target(), dice=HOLD, lethal=it).targets for it in (None, True))
    assert (bruised.hp, bruised.nonlethal, cut.hp, cut.nonlethal) == (200, 6, 194, 0)
    assert odds("grapple", actor(), target(), lethal=True).checks[0].bonus == 4


@pytest.mark.parametrize("lethal", [True, False])
def test_a_monk_deals_either_kind_at_no_cost(lethal):
    assert odds("grapple", monk(4), target(), lethal=lethal).checks[0].bonus == 3 + 4


def test_a_grappler_who_does_not_move_in_lets_go_after_the_damage():
    outcome = roll("grapple", actor(), target(), dice=HOLD, keep_hold=False)
    assert (outcome.damage, outcome.happened) == (6, ("success",))


def test_moving_in_provokes_from_others_whose_damage_does_not_end_the_hold():
    outcome = roll("grapple", actor(), target(), swordsman("Guard"), dice=[*HOLD, 15, 1])
    assert (outcome.actor.hp, outcome.actor.conditions) == (197, {"grappling"})


@pytest.mark.parametrize(
    ("victim", "verdict"),
    [
        ({"size": "large"}, "yes"),
        ({"size": "huge"}, "no"),
        ({"swarm": "tiny"}, "no"),
        ({"subtypes": ["incorporeal"]}, "no"),
    ],
)
def test_nothing_two_sizes_larger_is_held_nor_a_swarm_nor_a_ghost(victim, verdict):
    assert odds("grapple", actor(), target(**victim)).verdict == verdict


def test_joining_needs_only_the_check():
    outcome = roll("grapple", actor(), swordsman(), target_is="grappling", dice=JOIN)
    assert labels(outcome) == ["Actor: grapple check", "Target: grapple check", "Actor: damage"]


@pytest.mark.parametrize(
    ("holders", "newcomer", "verdict"),
    [
        (["medium"] * 3, "medium", "yes"),
        (["medium"] * 4, "small", "no"),
        (["small"] * 7, "small", "yes"),
        (["small"] * 7, "medium", "no"),
        (["large"], "large", "yes"),
        (["large"] * 2, "small", "no"),
        (["huge"], "small", "no"),
    ],
)
def test_there_is_room_for_four_grapplers_counted_by_size(holders, newcomer, verdict):
    victim = target()
    for number, size in enumerate(holders):
        [victim] = roll(
            "grapple", actor(name=f"Holder {number}", size=size), victim, dice=JOIN if number else HOLD
        ).targets
    assert odds("grapple", actor(size=newcomer), victim).verdict == verdict


def test_a_pin_may_follow_the_hold_in_one_full_attack_at_the_lower_base_attack_bonus():
    outcome = roll("full-attack", actor(bab=6), target(), instead="grapple,pin", dice=[*HOLD, 10, 1])
    assert [throw.total for throw in outcome.rolls[-2:]] == [10 + 1 + 4, 1]
    assert outcome.targets[0].conditions == {"grappling", "pinned"}


def test_a_stat_blocks_later_attack_has_the_lower_bonus_too():
    knight = actor(bab=6, full_attack="longsword +10/+5 melee (1d8+4/19-20)")
    assert roll("full-attack", knight, target(), instead="grapple,pin", dice=[*HOLD, 10, 1]).rolls[-2].total == 15


def test_with_no_hold_the_attack_meant_for_the_pin_is_made_after_all():
    outcome = roll("full-attack", actor(bab=6, weapons=["longsword"]), target(), instead="grapple,pin", dice=[1, 1])
    assert labels(outcome) == ["Actor: grab at Target", "Actor: longsword at Target"]


def test_a_sword_is_no_use_once_the_hold_is_made():
    outcome = roll("full-attack", actor(bab=6, weapons=["longsword"]), target(), instead="grapple", dice=HOLD)
    assert outcome.damage == 6


def test_a_grapple_from_start_to_end():
    def then(maneuver, one, other, dice):
        outcome = roll(maneuver, one, other, dice=dice)
        assert outcome.verdict == "yes"
        return outcome.actor, *outcome.targets

    wrestler, thief = then("grapple", actor(), target(weapons=["dagger"]), [1, *HOLD])
    thief, wrestler = then("attack", thief, wrestler, [15, 3])
    wrestler, thief = then("pin", wrestler, thief, [10, 10])
    wrestler, thief = then("grapple-damage", wrestler, thief, [10, 10, 3])
    assert (wrestler.conditions, thief.conditions) == ({"grappling", "pinning"}, {"grappling", "pinned"})
    thief, wrestler = then("escape-pin", thief, wrestler, [20, 1])
    assert wrestler.conditions == thief.conditions == {"grappling"}
    thief, wrestler = then("escape-grapple", thief, wrestler, [20, 1])
    assert wrestler.conditions == thief.conditions == set()
    assert (wrestler.hp, thief.hp, thief.nonlethal) == (197, 200, 13)


def test_the_weapon_feats_may_name_the_grapple():
    feats = [f"{name} (grapple)" for name in ("Weapon Focus", "Greater Weapon Focus", "Weapon Specialization")]
    plain, trained = (actor(feats=each) for each in ([], feats))
    assert odds("grapple", trained, target()).checks[0].bonus == odds("grapple", plain, target()).checks[0].bonus + 2
    assert roll("grapple", trained, target(), dice=HOLD).targets[0].nonlethal == 2 + 4 + 2
    assert odds("attack", trained, target()).attacks[0].damage == "1d3+4"


def test_power_attack_may_be_declared_with_a_grab_and_costs_it():
    assert odds("grapple", actor(feats=["Power Attack"]), target(), power_attack=3).attacks[0].bonus == 5
