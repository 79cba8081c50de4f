from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, monk, routine, target

IMPROVED = ["Improved Unarmed Strike"]
CLAWS = [{"name": "claw", "count": 2, "damage": "1d4"}]


@pytest.mark.parametrize(
    ("size", "attack"),
    [
        ("tiny", "+10 1+4"),
        ("small", "+9 1d2+4"),
        ("medium", "+8 1d3+4"),
        ("large", "+7 1d4+4"),
        ("huge", "+6 1d6+4"),
        ("gargantuan", "+4 1d8+4"),
        ("colossal", "+0 2d6+4"),
    ],
)
def test_unarmed_damage_goes_by_size(size, attack):
    assert routine(odds("attack", actor(size=size), target())) == [attack]


@pytest.mark.parametrize("size", ["fine", "diminutive"])
def test_the_smallest_creatures_have_no_unarmed_strike(size):
    assert odds("attack", actor(size=size), target()).verdict == "no"


def test_a_fist_deals_nonlethal_damage():
    [struck] = roll("attack", actor(), target(hp=20), dice=[10, 3]).targets
    assert (struck.hp, struck.nonlethal) == (20, 7)


def test_lethal_damage_with_a_fist_costs_four():
    outcome = roll("attack", actor(), target(hp=20), lethal=True, dice=[10, 3])
    assert (outcome.rolls[0].total, outcome.targets[0].hp) == (14, 13)


@pytest.mark.parametrize(("lethal", "left"), [(None, 13), (True, 13), (False, 20)])
def test_improved_unarmed_strike_is_lethal_or_not_at_no_cost(lethal, left):
    outcome = roll("attack", actor(feats=IMPROVED), target(hp=20), lethal=lethal, dice=[10, 3])
    assert (outcome.rolls[0].total, outcome.targets[0].hp) == (18, left)


def test_a_fist_threatens_on_a_twenty_and_doubles_dice_and_strength():
    assert roll("attack", actor(), target(), dice=[20, 19, 2, 3]).damage == 13
    assert roll("attack", actor(), target(), dice=[20, 1, 2]).damage == 6
    assert odds("attack", actor(), target()).damage.mean == Fraction(126, 25)


def test_an_unarmed_strike_needs_no_free_hand():
    knight = actor(weapons=["longsword"], shield="heavy steel shield")
    assert routine(odds("attack", knight, target(), weapon="unarmed")) == ["+8 1d3+4"]


def test_unarmed_strikes_get_iterative_attacks_and_natural_weapons_do_not():
    beast = actor(bab=11, natural_weapons=[{"name": "bite", "damage": "1d6"}])
    assert routine(odds("full-attack", beast, target(), weapon="unarmed")) == ["+15 1d3+4", "+10 1d3+4", "+5 1d3+4"]
    assert routine(odds("full-attack", beast, target())) == ["+15 1d6+6"]


def test_a_gauntlet_makes_a_fist_lethal_but_still_provokes():
    answer = odds("attack", actor(weapons=["gauntlet"]), target(weapons=["club"]))
    assert routine(answer) == ["+8 1d3+4"]
    assert "nonlethal" not in answer.attacks[0].remarks
    assert answer.reactions


def test_magic_fang_enhances_a_fist_and_magic_weapon_does_not():
    assert routine(odds("attack", actor(), target(), magic_fang=1)) == ["+9 1d3+5"]
    answer = odds("attack", actor(feats=IMPROVED), target(), magic_weapon=1)
    assert routine(answer) == ["+8 1d3+4"]
    assert [each.source for each in answer.attacks[0].modifiers if not each.applied] == ["magic weapon"]


def test_magic_weapon_enhances_a_sword_and_magic_fang_does_not():
    fighter = actor(weapons=["masterwork longsword"])
    assert routine(odds("attack", fighter, target(), magic_weapon=2)) == ["+10 1d8+6"]
    assert routine(odds("attack", fighter, target(), magic_fang=2)) == ["+9 1d8+4"]


@pytest.mark.parametrize("spells", [{"magic_weapon": 2}, {"magic_fang": 2}, {"magic_weapon": 2, "magic_fang": 1}])
def test_either_spell_enhances_a_monks_fist_and_they_do_not_stack(spells):
    assert routine(odds("attack", monk(1), target(), **spells)) == ["+6 1d6+6"]


def test_magic_fang_enhances_only_one_of_two_claws():
    answer = odds("full-attack", actor(natural_weapons=CLAWS), target(), magic_fang=1)
    assert routine(answer) == ["+9 1d4+5", "+8 1d4+4"]


def test_a_fist_does_not_count_toward_multiattack():
    [warning] = actor(natural_weapons=CLAWS, feats=["Multiattack", *IMPROVED]).warnings
    assert warning.startswith("Multiattack needs three natural weapons")


def test_natural_weapons_do_not_meet_a_prerequisite_of_improved_unarmed_strike():
    [warning] = actor(natural_weapons=CLAWS, feats=["Deflect Arrows"]).warnings
    assert warning.startswith("Deflect Arrows needs Improved Unarmed Strike")
    assert not monk(1, feats=["Deflect Arrows"]).warnings


def test_improved_natural_attack_does_nothing_for_the_fist_of_anyone_but_a_monk():
    brawler = actor(feats=["Improved Natural Attack (unarmed strike)", *IMPROVED])
    assert routine(odds("attack", brawler, target())) == ["+8 1d3+4"]
    assert "unless it is a monk's" in brawler.warnings[0]
