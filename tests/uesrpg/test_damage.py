from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.uesrpg.support import foe, npc

RATINGS = {"body": 1, "right leg": 2, "left leg": 3, "right arm": 4, "left arm": 5, "head": 6}


def striker(weapon):
    """Combat 70, and a Strength bonus of 4."""
    return npc(combat=70, weapons=[weapon], characteristics={"str": 40}, stamina=3)


def blow(weapon, target, *dice, **options):
    """Undefended, and with its Advantage spent on nothing that adds damage."""
    return roll("attack", striker(weapon), target, defense="none", take="overwhelm", dice=list(dice), **options)


def blocked(weapon, shield, die, **options):
    target = foe(combat=50, shield=shield, stamina=3, armor_on={"left arm": "partial leather"})
    return roll("attack", striker(weapon), target, defense="block", dice=[61, 11, die], **options)


def frail(**fields):
    """Endurance 40, and a Wound Threshold of 7."""
    return foe(characteristics={"end": 40, "str": 20, "wp": 10}, **fields)


def harms(outcome):
    return outcome.targets[0].conditions - {"overwhelmed"}


@pytest.mark.parametrize(("face", "rating"), [(11, 1), (25, 1), (36, 2), (47, 3), (58, 4), (69, 5), (20, 6)])
def test_the_ones_digit_of_the_attack_roll_gives_the_location(face, rating):
    target = foe(armor_on={location: {"rating": each} for location, each in RATINGS.items()})
    assert blow("spear", target, face, 8).damage == 8 - rating


def test_a_precision_strike_lands_where_it_is_aimed():
    target = foe(armor="full iron", armor_on={"head": "none"})
    assert blow("spear", target, 11, 8, precision=True, location="head").damage == 8


def test_strength_is_not_added_to_damage():
    assert odds("attack", striker("spear"), foe(ap=0)).damage.mean == Fraction(7, 10) * Fraction(9, 2)


@pytest.mark.parametrize(("hands", "dice"), [(1, "1d8"), (2, "1d10")])
def test_a_second_hand_gives_the_larger_die(hands, dice):
    assert odds("attack", striker("longsword"), foe(), hands=hands).attacks[0].damage == dice


@pytest.mark.parametrize(
    ("material", "bonus"),
    {
        "iron": 0,
        "steel": 1,
        "dwemer": 2,
        "moonstone": 2,
        "orichalcum": 2,
        "adamantium": 3,
        "ebony": 4,
        "daedric": 4,
    }.items(),
)
def test_the_material_adds_to_damage(material, bonus):
    assert blow(f"{material} spear", foe(), 11, 5).damage == 5 + bonus


@pytest.mark.parametrize(
    ("material", "partial", "full"),
    [("leather", 1, 3), ("iron", 3, 5), ("steel", 4, 6), ("dwemer", 5, 7), ("ebony", 6, 8)],
)
def test_armor_subtracts_its_rating(material, partial, full):
    dealt = [blow("ebony spear", foe(armor=f"{coverage} {material}"), 11, 8).damage for coverage in ("partial", "full")]
    assert dealt == [12 - partial, 12 - full]


def test_damage_is_never_negative():
    assert blow("spear", foe(armor="full ebony"), 11, 1).damage == 0


@pytest.mark.parametrize(("armor", "damage"), [("none", 9), ("partial leather", 4)])
def test_slashing_adds_the_strength_bonus_on_a_bare_location(armor, damage):
    assert blow("broadsword", foe(armor=armor), 11, 5).damage == damage


def test_a_listed_figure_replaces_the_strength_bonus():
    assert blow("hook sword", foe(), 11, 5).damage == 6


@pytest.mark.parametrize(("die", "damage"), [(3, 0), (4, 5)])
def test_splitting_adds_the_strength_bonus_once_any_damage_gets_through(die, damage):
    assert blow("war axe", foe(armor="partial iron"), 11, die).damage == damage


@pytest.mark.parametrize(("armor", "damage"), [("none", 5), ("partial iron", 5), ("full steel", 3)])
def test_crushing_adds_the_strength_bonus_up_to_the_armor_rating(armor, damage):
    assert blow("mace", foe(armor=armor), 11, 5).damage == damage


@pytest.mark.parametrize(("armor", "damage"), [("partial leather", 8), ("full leather", 2)])
def test_exploit_weakness_treats_partial_armor_as_bare(armor, damage):
    assert blow("shortsword", foe(armor=armor), 11, 5).damage == damage


def test_natural_toughness_subtracts_but_is_not_armor():
    assert [blow(weapon, foe(natural_toughness=2), 11, 5).damage for weapon in ("broadsword", "mace")] == [7, 3]


def test_a_power_attack_adds_2_for_each_point_of_stamina():
    outcome = blow("spear", foe(), 11, 5, power_attack=3)
    assert (outcome.damage, outcome.actor.resources["stamina"]) == (11, 0)


@pytest.mark.parametrize(("material", "rating"), [("hide", 6), ("leather", 7), ("iron", 9), ("steel", 10)])
def test_a_shield_stops_all_up_to_its_rating_and_more_lands_in_full_on_the_arm(material, rating):
    dealt = [blocked("ebony spear", f"{material} shield", total - 4).damage for total in (rating, rating + 1)]
    assert dealt == [0, rating + 1 - 1]


def test_crushing_counts_against_a_shield():
    assert [blocked("mace", "hide shield", die).damage > 0 for die in (2, 3)] == [False, True]


def test_a_shield_splitter_halves_the_block_rating_rounding_up():
    axe = {"name": "cleaver", "damage": "1d8", "qualities": ["shield splitter"]}
    assert [blocked(axe, "iron shield", die).damage for die in (5, 6)] == [0, 5]


def test_a_power_block_doubles_the_block_rating_for_1_stamina():
    outcome = blocked("ebony spear", "hide shield", 8, power_block=True)
    assert (outcome.damage, outcome.targets[0].resources["stamina"]) == (0, 2)


def test_a_wound_needs_more_damage_than_the_threshold_after_armor():
    assert harms(blow("spear", frail(), 11, 7)) == set()
    assert harms(blow("spear", frail(armor="partial leather"), 11, 8)) == set()
    assert odds("attack", striker("spear"), frail(ap=0)).chance["target.wounded"] == Fraction(7, 10) * Fraction(1, 8)


@pytest.mark.parametrize(
    ("face", "shock", "left"),
    [
        (11, 40, set()),
        (11, 41, {"crippled-body"}),
        (16, 40, {"crippled-limb"}),
        (19, 41, {"lost-limb"}),
        (20, 40, {"stunned"}),
        (20, 41, {"stunned", "lost-eye-or-ear"}),
    ],
)
def test_a_wound_goes_by_location_and_is_worse_if_the_shock_test_fails(face, shock, left):
    assert harms(blow("spear", frail(), face, 8, shock)) == {"wounded", *left}


@pytest.mark.parametrize(("ap", "left"), [(3, 2), (0, 0)])
def test_a_wound_to_the_body_costs_an_ap(ap, left):
    assert blow("spear", frail(ap=ap), 11, 8, 40).targets[0].resources["ap"] == left


def test_iron_jaw_allows_an_endurance_test_against_the_stun():
    assert harms(blow("spear", frail(talents=["Iron Jaw"]), 20, 8, 40, 40)) == {"wounded"}


@pytest.mark.parametrize("condition", ["crippled-body", "bleeding"])
def test_a_crippled_body_and_bleeding_each_lower_the_threshold_by_1(condition):
    assert "wounded" in harms(blow("spear", frail(conditions=[condition]), 11, 7, 40))


def test_at_0_hit_points_a_creature_is_unconscious():
    assert ["unconscious" in blow("spear", foe(hp=5), 11, die).targets[0].conditions for die in (4, 5)] == [False, True]
