"""Shooting and throwing, with the feats that bear on them."""

from fractions import Fraction

import pytest

import fracas
from tests.support import actor, creature, labels, routine, target


def archer(*feats, **fields):
    """+9 to hit, for 1d8."""
    return actor(10, 16, **{"bab": 6, "weapons": ["longbow"], "feats": list(feats)} | fields)


@pytest.mark.parametrize(("distance", "line"), [(30, "+10 1d8+1"), (35, "+9 1d8"), (None, "+9 1d8")])
def test_point_blank_shot_counts_within_30_feet(distance, line):
    odds = fracas.odds("attack", archer("Point Blank Shot"), target(), distance=distance)
    assert routine(odds) == [line]
    assert any(each.reason for each in odds.attacks[0].modifiers) == (distance is None)


def test_point_blank_shot_is_not_in_the_line_of_attacks():
    assert fracas.attacks(archer("Point Blank Shot")).routines[0].line == "longbow +9 ranged (1d8/x3)"


@pytest.mark.parametrize(
    ("weapon", "distance", "bonus"), [("longbow", 150, 9), ("longbow", 1500, -9), ("dagger", 20, 9), ("dagger", 100, 1)]
)
def test_far_shot_adds_half_to_a_bows_increment_and_doubles_a_thrown_weapons(weapon, distance, bonus):
    odds = fracas.odds("attack", archer("Far Shot", weapons=[weapon]), target(), distance=distance)
    assert (odds.verdict, odds.attacks[0].bonus) == ("yes", bonus)


@pytest.mark.parametrize(("feats", "chance"), [((), "7/20"), (("Precise Shot",), "11/20")])
def test_a_melee_costs_4_without_precise_shot_and_soft_cover_4_more(feats, chance):
    odds = fracas.odds("attack", archer(*feats), target(ac=15), distance=60, into_melee=True, cover="soft")
    assert odds.chance["success"] == Fraction(chance)


@pytest.mark.parametrize(("weapon", "ac"), [("longsword", 13), ("longspear", 17)])
def test_soft_cover_hinders_a_blow_only_from_afar(weapon, ac):
    assert fracas.odds("attack", actor(weapons=[weapon]), target(), cover="soft").attacks[0].against == ac


@pytest.mark.parametrize(
    ("options", "chance"),
    [
        ({"cover": "improved", "concealment": "partial"}, "17/20"),
        ({"concealment": "total"}, "17/40"),
        ({"target_is": "grappling"}, "17/20"),
    ],
)
def test_improved_precise_shot_ignores_all_but_total_concealment(options, chance):
    assert fracas.odds("attack", archer("Improved Precise Shot"), target(), **options).chance["success"] == Fraction(
        chance
    )


def test_half_the_shots_into_a_grapple_of_two_go_to_the_other():
    assert fracas.odds("attack", archer(), target(), target_is="grappling").chance["success"] == Fraction(17, 40)


def test_rapid_shot_adds_a_shot_and_costs_2_on_each():
    odds = fracas.odds("full-attack", archer("Rapid Shot"), target(), rapid_shot=True)
    assert routine(odds) == ["+7 1d8", "+7 1d8", "+2 1d8"]


def test_rapid_shot_throws_one_more_dagger():
    thrower = archer("Rapid Shot", "Quick Draw", weapons=["dagger"])
    assert len(fracas.odds("full-attack", thrower, target(), rapid_shot=True, distance=10).attacks) == 3
    assert fracas.odds("full-attack", thrower, target(), rapid_shot=True, distance=5).verdict == "no"


@pytest.mark.parametrize("printed", ["+10/+5", "+8/+8/+3"])
@pytest.mark.parametrize(("rapid", "bonuses"), [(True, [8, 8, 3]), (False, [10, 5])])
def test_a_printed_line_has_rapid_shot_once(printed, rapid, bonuses):
    elf = creature(bab=6, feats=["Rapid Shot"], full_attack=f"longbow {printed} ranged (1d8/x3)")
    assert [each.bonus for each in fracas.odds("full-attack", elf, target(), rapid_shot=rapid).attacks] == bonuses


@pytest.mark.parametrize(
    ("feat", "shots"), [("Rapid Reload", 2), ("Rapid Reload (light)", 2), ("Rapid Reload (hand crossbow)", 1)]
)
def test_rapid_reload_is_for_the_crossbow_that_it_names(feat, shots):
    assert len(fracas.odds("full-attack", archer(feat, weapons=["light crossbow"]), target()).attacks) == shots


def test_manyshot_has_one_roll_and_only_its_first_arrow_is_critical():
    outcome = fracas.roll("attack", archer("Manyshot"), target(dr="2/-"), manyshot=2, dice=[20, 8, 1, 2, 3, 5])
    assert labels(outcome)[2:] == ["Actor: damage (x3)", "Actor: damage"]
    assert outcome.damage == (6 - 2) + (5 - 2)


@pytest.mark.parametrize("options", [{"manyshot": 3}, {"manyshot": 2, "distance": 35}])
def test_manyshot_is_limited_by_base_attack_bonus_and_range(options):
    assert fracas.odds("attack", archer("Manyshot"), target(), **options).verdict == "no"


@pytest.mark.parametrize(("bow", "verdict"), [("longbow", "no"), ("composite longbow", "yes"), ("shortbow", "yes")])
def test_a_plain_longbow_is_not_shot_from_the_saddle(bow, verdict):
    assert fracas.odds("attack", archer(weapons=[bow]), target(), mounted=True).verdict == verdict


@pytest.mark.parametrize(("weapon", "bonus", "ac"), [("club", 6, 13), ("longbow", 11, 10)])
def test_blind_fight_foils_the_invisible_only_in_melee(weapon, bonus, ac):
    wary = creature("Target", abilities={"dex": 16}, feats=["Blind-Fight"])
    [attack] = fracas.odds("attack", archer(weapons=[weapon]), wary, actor_is="invisible").attacks
    assert (attack.bonus, attack.against) == (bonus, ac)


def test_the_invisible_gain_nothing_against_the_blinded():
    assert fracas.odds("attack", archer(), target(), actor_is="invisible", target_is="blinded").attacks[0].bonus == 9


def test_deflect_arrows_turns_aside_one_hit_a_round():
    odds = fracas.odds("full-attack", archer(), target(feats=["Deflect Arrows"]))
    assert odds.chance["success"] == Fraction(17, 20) * Fraction(12, 20)


@pytest.mark.parametrize(
    ("fields", "conditions"),
    [
        ({}, "flat-footed"),
        ({}, "blinded"),
        ({"weapons": ["greatsword"]}, None),
        ({"weapons": ["club"], "shield": "heavy steel shield"}, None),
    ],
)
def test_deflect_arrows_needs_a_free_hand_and_awareness(fields, conditions):
    odds = fracas.odds("attack", archer(), target(feats=["Deflect Arrows"], **fields), target_is=conditions)
    assert odds.chance["success"] > 0
    assert any("cannot use Deflect Arrows" in note for note in odds.notes)


@pytest.mark.parametrize(("weapon", "thrown_back"), [("javelin", 1), ("longbow", 0)])
def test_snatch_arrows_throws_back_what_was_thrown(weapon, thrown_back):
    odds = fracas.odds("attack", archer(weapons=[weapon]), target(feats=["Deflect Arrows", "Snatch Arrows"]))
    assert (odds.chance["success"], len(odds.reactions)) == (0, thrown_back)


@pytest.mark.parametrize(
    ("weapon", "feats", "action"),
    [
        ("heavy crossbow", (), "full-round"),
        ("heavy crossbow", ("Rapid Reload (heavy crossbow)",), "move"),
        ("light crossbow", ("Rapid Reload",), "free"),
        ("sling", ("Rapid Reload",), "move"),
    ],
)
def test_a_shot_says_how_long_it_takes_to_reload(weapon, feats, action):
    notes = fracas.odds("attack", archer(*feats, weapons=[weapon]), target()).notes
    assert f"To reload the {weapon} is a {action} action, and provokes." in notes
