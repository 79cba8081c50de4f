from fractions import Fraction

import pytest

from fracas import attacks, odds, roll
from tests.support import actor, creature, routine, target


def attack(attacker, defender=None, **options):
    return odds("attack", attacker, defender or target(), **options)


def test_a_natural_one_misses_and_a_natural_twenty_hits():
    assert attack(actor(), target(ac=0)).chance["success"] == Fraction(19, 20)
    assert attack(actor(), target(ac=60)).chance["success"] == Fraction(1, 20)


def test_a_face_in_the_threat_range_that_misses_is_no_threat():
    assert roll("attack", actor(weapons=["rapier"]), target(ac=28), dice=[19]).damage == 0


def test_improved_critical_doubles_the_threat_range():
    fencer = actor(weapons=["rapier"], feats=["Improved Critical (rapier)"])
    assert "critical 15-20" in attack(fencer).attacks[0].remarks


@pytest.mark.parametrize(
    ("weapon", "hands", "expected"),
    [("longsword", None, "1d8+4"), ("longsword", 2, "1d8+6"), ("greatsword", None, "2d6+6"), ("dagger", 2, "1d4+4")],
)
def test_two_hands_add_half_again_of_strength_unless_the_weapon_is_light(weapon, hands, expected):
    assert attack(actor(weapons=[weapon]), hands=hands).attacks[0].damage == expected


def test_a_strength_penalty_is_never_scaled():
    assert attack(actor(strength=4, weapons=["greatsword"])).attacks[0].damage == "2d6-3"


def test_a_weapon_is_the_size_of_its_wielder():
    assert attack(actor(size="large", weapons=["greataxe"])).attacks[0].damage == "3d6+6"
    assert attack(actor(size="small", weapons=["greatsword"])).attacks[0].damage == "1d10+6"


def test_any_weapon_may_state_its_own_dice():
    assert routine(attack(actor(weapons=[{"name": "stool", "damage": "1d6+1", "plus": 1}]))) == ["+9 1d6+6"]


def test_a_weapon_that_the_class_does_not_know_costs_four():
    assert attack(actor(classes={"wizard": 8}, weapons=["longsword"])).attacks[0].bonus == 4
    assert attack(actor(classes={"wizard": 8}, weapons=["longsword"], proficiencies=["martial"])).attacks[0].bonus == 8


def test_a_bastard_sword_is_a_martial_weapon_in_two_hands():
    fighter = actor(classes={"fighter": 4}, weapons=["bastard sword"])
    assert (attack(fighter, hands=1).attacks[0].bonus, attack(fighter, hands=2).attacks[0].bonus) == (4, 8)


def test_weapon_finesse_aims_a_fist_with_dexterity():
    assert routine(attack(actor(strength=10, dexterity=18, feats=["Weapon Finesse"]))) == ["+8 1d3"]


def test_weapon_focus_and_specialization_may_be_for_the_fist():
    feats = ["Weapon Focus (unarmed strike)", "Weapon Specialization (unarmed)"]
    assert routine(attack(actor(feats=feats))) == ["+9 1d3+6"]


@pytest.mark.parametrize(
    ("weapon", "expected"),
    [("unarmed", "+6 1d3+6"), ("longsword", "+6 1d8+6"), ("greatsword", "+6 2d6+10"), ("dagger", "+6 1d4+4")],
)
def test_power_attack_doubles_in_two_hands_and_gives_a_light_weapon_nothing_unless_it_is_a_fist(weapon, expected):
    assert routine(attack(actor(feats=["Power Attack"]), weapon=weapon, power_attack=2)) == [expected]


def test_power_attack_needs_the_feat_and_the_base_attack_bonus():
    assert len(attack(actor(), power_attack=5).reasons) == 2


@pytest.mark.parametrize(
    ("weapon", "expected"),
    [
        ("longbow", "+5 1d8"),
        ("composite longbow (+2 Str bonus)", "+5 1d8+2"),
        ("composite longbow (+5 Str bonus)", "+3 1d8+4"),
        ("light crossbow", "+5 1d8"),
        ("javelin", "+5 1d6+4"),
    ],
)
def test_a_missile_is_aimed_with_dexterity_and_only_some_add_strength(weapon, expected):
    assert routine(attack(actor(dexterity=12, weapons=[weapon]))) == [expected]


def test_a_dagger_is_thrown_from_beyond_reach():
    assert routine(attack(actor(weapons=["dagger"]), distance=5)) == ["+8 1d4+4"]
    assert routine(attack(actor(weapons=["dagger"]), distance=15)) == ["+2 1d4+4"]


def test_a_sword_cannot_strike_beyond_reach():
    assert attack(actor(weapons=["longsword"]), distance=10).reasons == (
        "Actor's longsword reaches up to 5 ft.; Target is 10 ft. away.",
    )


@pytest.mark.parametrize(
    ("condition", "ac"),
    [("prone", 12), ("flat-footed", 14), ("stunned", 12), ("unconscious", 5), ("pinned", 5), ("entangled", 14)],
)
def test_conditions_lower_armor_class(condition, ac):
    nimble = creature("Target", abilities={"dex": 14}, armor="chain shirt")
    assert attack(actor(), nimble, target_is=condition).attacks[0].against == ac


def test_uncanny_dodge_keeps_dexterity_while_flat_footed():
    wary = creature("Target", classes={"rogue": 4}, abilities={"dex": 14})
    assert attack(actor(), wary, target_is="flat-footed").attacks[0].against == 12


def test_armor_caps_the_dexterity_bonus():
    knight = creature("Target", abilities={"dex": 18}, armor="+1 full plate", shield="heavy steel shield")
    assert attack(actor(), knight).attacks[0].against == 10 + 1 + 9 + 2


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [("prone", "+4 1d3+4"), ("sickened", "+6 1d3+2"), ("fatigued,exhausted", "+5 1d3+1"), ("invisible", "+10 1d3+4")],
)
def test_conditions_change_the_attack(conditions, expected):
    assert routine(attack(actor(), actor_is=conditions)) == [expected]


def test_cover_adds_four_to_armor_class_and_total_cover_bars_the_attack():
    assert attack(actor(), cover="cover").attacks[0].against == 17
    assert attack(actor(), cover="total").verdict == "no"


def test_concealment_is_a_miss_chance_which_blind_fight_rolls_twice():
    assert attack(actor(), concealment="partial").chance["success"] == Fraction(4, 5) * Fraction(4, 5)
    assert attack(actor(feats=["Blind-Fight"]), concealment="total").chance["success"] == Fraction(3, 5)


def test_an_attack_on_an_incorporeal_creature_is_allowed():
    assert attack(actor(), target(subtypes=["incorporeal"])).verdict == "yes"


def test_a_creatures_figures_give_its_three_armor_classes():
    assert attacks(target(ac={"total": 17, "touch": 12, "flat_footed": 15})).figures["AC"] == (
        "17, touch 12, flat-footed 15"
    )


def test_an_attack_after_earlier_ones_is_5_lower_for_each_as_far_as_the_base_attack_bonus_goes():
    assert odds("attack", actor(bab=6), target(), earlier_attacks=1).attacks[0].bonus == 10 - 5
    assert odds("attack", actor(bab=6), target(), earlier_attacks=2).verdict == "no"
