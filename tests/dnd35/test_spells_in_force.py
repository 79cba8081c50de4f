"""Spells that stay on a creature, and temporary hit points."""

import shutil
from fractions import Fraction

import pytest

from fracas import Fight, odds
from tests.dnd35.test_classes import ac_of, hero
from tests.fight.table import enemy, fight_of, friend, has, skip_to
from tests.support import FIXTURES, routine, swordsman, target


@pytest.mark.parametrize(
    ("spells", "blows"),
    [
        ("bless,heroism", ["+4 1d8"]),
        ("bless,prayer,divine-favor", ["+4 1d8+1"]),
        ("bane,foes-prayer", ["+0 1d8-1"]),
        ("haste", ["+3 1d8", "+3 1d8"]),
        ("bulls-strength,enlarge-person", ["+4 2d6+3"]),
        ("reduce-person", ["+2 1d6-1"]),
    ],
)
def test_spells_stack_by_type(spells, blows):
    assert routine(odds("full-attack", hero(bab=2), target(), actor_is=spells)) == blows


@pytest.mark.parametrize(
    ("fields", "options", "dice"),
    [
        ({"race": "halfling", "weapons": ["greatsword"]}, {}, "2d6+1"),
        ({"weapons": ["dagger"]}, {"thrown": True}, "1d4+1"),
        ({"weapons": ["longbow"]}, {}, "2d6"),
    ],
)
def test_an_enlarged_weapon_deals_larger_dice_unless_it_is_thrown(fields, options, dice):
    assert odds("attack", hero(**fields), target(), actor_is="enlarge-person", **options).attacks[0].damage == dice


def test_the_enlarged_fill_four_squares_and_reach_ten_feet():
    fight = fight_of(friend(hero(), "A1"), enemy(target(), "D1"))
    fight.add_condition("Hero", "enlarge-person")
    assert fight.status()["Hero"].squares_across == 2
    assert routine(fight.odds("attack", "Hero", "Target")) == ["+0 2d6+1"]
    assert fight.odds("grapple", "Hero", "Target").checks[0].bonus == 5


@pytest.mark.parametrize(
    ("fields", "ac"),
    [
        ({"conditions": ["mage-armor", "shield"]}, 18),
        ({"conditions": ["mage-armor"], "armor": "leather"}, 14),
        ({"conditions": ["enlarge-person"]}, 8),
        ({"lasting": {"barkskin": ["9"], "shield-of-faith": ["12"]}}, 18),
        ({"conditions": ["shield-of-faith", "protection-from-evil"]}, 12),
        ({"conditions": ["slow"]}, 9),
    ],
)
def test_wards_raise_ac_by_type_and_by_caster_level(fields, ac):
    assert ac_of(hero(**fields)) == ac


@pytest.mark.parametrize(("alignment", "ac", "save"), [("NE", 12, 2), ("lawful good", 10, 0)])
def test_protection_from_evil_is_against_the_evil_alone(alignment, ac, save):
    foe, warded = swordsman(alignment=alignment), hero(conditions=["protection-from-evil"])
    assert odds("attack", foe, warded).attacks[0].against == ac
    assert odds("effect", foe, warded, damage=1, save="will", dc=10).checks[0].bonus == save


@pytest.mark.parametrize(("spells", "seen"), [("blur", Fraction(4, 5)), ("blur,displacement", Fraction(1, 2))])
def test_only_the_highest_miss_chance_counts(spells, seen):
    assert odds("attack", hero(), target(ac=11), target_is=spells).chance["success"] == seen / 2


def test_a_spell_lasts_for_its_usual_time_at_its_caster_level():
    fight = fight_of(hero(classes={"wizard": 7}), target())
    fight.do("effect", "Hero", name="haste")
    fight.add_condition("Target", "bless", amount=2)
    assert fight.status()["Target"].durations["bless"].endswith("round 21")
    assert has(skip_to(fight, 7, "Target"), "Hero", "haste")
    assert not has(skip_to(fight, 8, "Hero"), "Hero", "haste")


def test_slow_dispels_haste():
    fight = fight_of(hero(conditions=["haste"]), target())
    fight.add_condition("Hero", "slow")
    assert fight.status()["Hero"].conditions == ()


def test_bears_endurance_raises_hit_points_until_it_ends():
    fight = fight_of(hero(classes={"fighter": 5}, hp=40), target())
    fight.add_condition("Hero", "bears-endurance")
    fight.damage("Hero", 15)
    fight.remove_condition("Hero", "bears-endurance")
    assert fight.status()["Hero"].hp == 25


def test_temporary_hit_points_go_first_and_are_not_healed():
    fight = fight_of(hero(hp=20), target())
    fight.add_condition("Hero", "divine-power", amount=8)
    fight.damage("Hero", 5)
    fight.heal("Hero", 5)
    assert fight.status()["Hero"].hp == 23
    fight.damage("Hero", 4)
    fight.remove_condition("Hero", "divine-power")
    assert fight.status()["Hero"].hp == 19


def test_the_gm_gives_temporary_hit_points_under_any_name():
    fight = fight_of(hero(hp=5), target())
    fight.add_condition("Hero", "feast", modifier=10, to="temporary-hp")
    fight.damage("Hero", 14)
    assert (fight.status()["Hero"].hp, fight.status()["Hero"].down) == (1, False)


def test_the_gms_own_modifier_takes_the_place_of_the_spell():
    fight = fight_of(hero(), target())
    fight.add_condition("Hero", "bless", modifier=1)
    assert routine(fight.odds("attack", "Hero", "Target")) == ["+1 1d8"]
    assert fight.status()["Hero"].durations == {}


def test_a_name_that_is_near_a_spells_is_still_the_gms_to_use():
    fight = fight_of(hero(), target())
    fight.add_condition("Hero", "blessed")
    assert routine(fight.odds("attack", "Hero", "Target")) == ["+0 1d8"]


def test_a_rage_that_an_older_save_only_kept_track_of_changes_nothing(tmp_path):
    fight = Fight.open(shutil.copy(FIXTURES / "format-1-raging.fight", tmp_path))
    assert (fight.status()["Hero"].hp, routine(fight.odds("attack", "Hero", "Target"))) == (40, ["+5 1d8"])
    fight.add_condition("Hero", "raging")
    assert Fight.open(tmp_path / "format-1-raging.fight").status()["Hero"].hp == 48


@pytest.mark.parametrize("maneuver", ["trip", "grapple"])
def test_an_enlarged_creatures_touch_attack_deals_no_damage(maneuver):
    toucher = hero(weapons=["flail"], feats=["Improved Grapple"])
    assert odds(maneuver, toucher, target(), actor_is="enlarge-person").attacks[0].damage == "0"


def test_a_large_net_deals_no_damage():
    assert odds("attack", hero(size="large", weapons=["net"]), target(), distance=10).attacks[0].damage == "0"


@pytest.mark.parametrize(
    ("fields", "options", "blows"),
    [
        ({"lasting": {"magic-weapon": [1]}}, {}, ["+1 1d8+1"]),
        ({"lasting": {"magic-weapon": [1]}}, {"off_hand": "longsword"}, ["-5 1d8+1", "-10 1d8"]),
        ({"lasting": {"greater-magic-weapon": [9]}, "weapons": ["+1 longsword"]}, {}, ["+2 1d8+2"]),
        ({"lasting": {"magic-weapon": [1]}, "weapons": []}, {}, ["+0 1d3"]),
        ({"lasting": {"magic-weapon": [1]}, "weapons": [], "classes": {"monk": 1}}, {}, ["+1 1d6+1"]),
        ({"lasting": {"magic-fang": [1]}}, {}, ["+0 1d8"]),
        ({"lasting": {"greater-magic-fang": [12]}}, {"weapon": "unarmed"}, ["+3 1d3+3"]),
    ],
)
def test_magic_weapon_and_magic_fang_enhance_one_weapon(fields, options, blows):
    assert routine(odds("full-attack", hero(**fields), target(), **options)) == blows


def test_magic_weapon_overcomes_damage_reduction():
    warded = target(dr="10/magic")
    assert (
        odds("attack", hero(), warded, actor_is="magic-weapon").damage.mean
        > 1
        > odds("attack", hero(), warded).damage.mean
    )


def test_true_strike_is_for_one_attack_roll_and_sees_through_concealment():
    answer = odds("full-attack", hero(bab=6), target(), actor_is="true-strike", concealment="total")
    assert routine(answer) == ["+26 1d8", "+1 1d8"]
    assert answer.attacks[0].chance == Fraction(19, 20)


def test_true_strike_lasts_through_the_next_round():
    fight = fight_of(friend(hero()), enemy(target()))
    fight.do("effect", "Hero", name="true strike")
    skip_to(fight, 2, "Hero")
    assert has(fight, "Hero", "true-strike")
    fight.do("trip", "Hero", "Target", opportunity=False)
    assert not has(fight, "Hero", "true-strike")


@pytest.mark.parametrize(("weapon", "harms"), [("dagger", False), ("adamantine dagger", True)])
def test_stoneskin_stops_10_from_all_but_adamantine(weapon, harms):
    answer = odds("attack", hero(weapons=[weapon]), target(), target_is="stoneskin")
    assert bool(answer.damage.mean) == harms


def test_righteous_might_enlarges_and_does_not_stack_with_enlarge_person():
    assert routine(odds("attack", hero(), target(), actor_is="righteous-might,enlarge-person")) == ["+1 2d6+2"]
    mighty = hero(alignment="NE", lasting={"righteous-might": ["12"]})
    assert ac_of(mighty) == 11
    assert "6/good" in str(odds("attack", swordsman(), mighty).attacks[0].remarks)


def test_a_change_of_size_leaves_a_score_at_1_or_more():
    assert routine(odds("attack", hero(scores={"str": 2}), target(), actor_is="reduce-person")) == ["-4 1d6-5"]
    assert odds("attack", hero(scores={"dex": 2}), target(), actor_is="enlarge-person").verdict == "yes"
