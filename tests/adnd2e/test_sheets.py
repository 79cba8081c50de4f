from fractions import Fraction

import pytest

from fracas import attacks, odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import creature, faults, routine


def sheet(**fields):
    return creature(rules="adnd2e", **fields)


def figure(name, **fields):
    return attacks(sheet(**fields)).figures[name]


def envenomed(**effect):
    return fighter({"name": "dagger", "effect": {"name": "venom"} | effect}, strength=10)


@pytest.mark.parametrize(
    ("career", "by_level"),
    [
        ("fighter", {1: 20, 2: 19, 20: 1}),
        ("paladin", {7: 14}),
        ("cleric", {3: 20, 4: 18, 7: 16, 19: 8}),
        ("thief", {2: 20, 3: 19, 20: 11}),
        ("mage", {3: 20, 4: 19, 19: 14}),
    ],
)
def test_thac0_goes_by_class_and_level(career, by_level):
    assert {level: int(figure("Base THAC0", classes={career: level})) for level in by_level} == by_level


@pytest.mark.parametrize(
    ("classes", "thac0"), [({"cleric": 8, "fighter": 8}, "13"), ({"fighter": 2, "thief": 9}, "16")]
)
def test_a_multi_class_character_uses_its_best_thac0(classes, thac0):
    assert figure("Base THAC0", classes=classes) == thac0


@pytest.mark.parametrize(
    ("hit_dice", "thac0"),
    [("1/2", 20), ("1-1", 20), ("1", 19), ("2+2", 19), ("2+3", 17), ("4+1", 17), ("5", 15), ("15", 5), ("20", 5)],
)
def test_a_monsters_thac0_goes_by_hit_dice_and_a_bonus_of_three_is_another_die(hit_dice, thac0):
    assert figure("Base THAC0", hit_dice=hit_dice) == str(thac0)


def test_a_stated_thac0_replaces_the_derived_one_and_the_difference_is_reported():
    veteran = fighter("club", thac0=10)
    assert odds("attack", veteran, foe()).attacks[0].needs == 9
    assert [(each.printed, each.computed) for each in veteran.mismatches] == [("10", "14")]


@pytest.mark.parametrize(
    ("ac", "armors"),
    [
        (10, ["none"]),
        (8, ["leather", "padded"]),
        (7, ["studded leather", "ring mail"]),
        (6, ["brigandine", "scale mail", "hide"]),
        (5, ["chain mail"]),
        (4, ["splint mail", "banded mail", "bronze plate"]),
        (3, ["plate mail"]),
        (2, ["field plate"]),
        (1, ["full plate"]),
    ],
)
def test_armor_sets_ac(ac, armors):
    assert {figure("AC", armor=armor) for armor in armors} == {str(ac)}


@pytest.mark.parametrize(
    ("dexterity", "ac"),
    [(1, 15), (3, 14), (4, 13), (5, 12), (6, 11), (7, 10), (14, 10), (15, 9), (17, 7), (20, 6), (21, 5), (24, 4)],
)
def test_dexterity_adjusts_ac(dexterity, ac):
    assert figure("AC", abilities={"dex": dexterity}) == str(ac)


def test_a_shield_and_every_magical_plus_improve_ac():
    assert figure("AC", armor="chain mail", shield=True) == "4"
    assert figure("AC", armor="chain mail +2", shield={"plus": 1}, protection=1) == "0"


def test_a_stated_ac_is_the_total():
    assert figure("AC", ac=2, armor="leather", abilities={"dex": 18}) == "2"


@pytest.mark.parametrize(
    ("who", "saves"),
    [
        ({"classes": {"fighter": 7}}, (10, 12, 11, 12, 13)),
        ({"classes": {"cleric": 4}}, (9, 13, 12, 15, 14)),
        ({"classes": {"thief": 1}}, (13, 14, 12, 16, 15)),
        ({"classes": {"mage": 6}}, (13, 9, 11, 13, 10)),
        ({"classes": {"cleric": 1, "mage": 1}}, (10, 11, 13, 15, 12)),
        ({"hit_dice": "4+1"}, (13, 15, 14, 16, 16)),
        ({"saves": {"death": 5}}, (5, 18, 17, 20, 19)),
    ],
)
def test_saves_are_as_stated_or_the_best_of_each_class_and_a_monster_saves_as_a_warrior(who, saves):
    assert figure("Saves", **who) == "death {}, wand {}, petrification {}, breath {}, spell {}".format(*saves)


@pytest.mark.parametrize(
    ("resistance", "face", "damage"), [("half", 7, 3), ("half", 1, 1), ("immune", 7, 0), (2, 7, 2), (2, 1, 1)]
)
def test_a_resistance_halves_stops_or_caps_damage_of_its_type(resistance, face, damage):
    victim = foe(resists={"slashing": resistance})
    assert roll("attack", fighter("long sword", strength=10), victim, dice=[19, face]).damage == damage


def test_a_weapon_of_two_types_uses_the_one_that_is_resisted_less():
    def damage(**resists):
        return roll("attack", fighter("halberd", strength=10), foe(resists=resists), dice=[19, 8]).damage

    assert damage(slashing="immune") == 8
    assert damage(slashing="immune", piercing="half") == 4


def test_a_weapons_effect_adds_its_damage_to_a_hit():
    assert roll("attack", envenomed(damage="1d6"), foe(), dice=[19, 2, 5]).damage == 7


def test_an_effects_damage_is_resisted_by_its_own_type():
    victim = foe(resists={"poison": "immune"})
    assert roll("attack", envenomed(damage="1d6", damage_type="poison"), victim, dice=[19, 2, 5]).damage == 2


def test_a_save_spares_the_target_the_effect():
    chance = odds("attack", envenomed(save="death", condition="paralyzed"), foe(saves={"death": 16})).chance
    assert chance["target.paralyzed"] == Fraction(7, 20) * Fraction(15, 20)


def test_an_effects_condition_lasts_its_rounds():
    [victim] = roll("attack", envenomed(condition="paralyzed", rounds="2d4"), foe(), dice=[19, 2, 3, 4]).targets
    assert victim.durations == {"paralyzed": "7 rounds"}


def test_a_weapon_may_state_its_own_dice():
    blade = fighter({"name": "long sword", "damage": "2d6", "large": "3d6"})
    assert routine(odds("attack", blade, foe())) == ["+1 2d6+1"]
    assert routine(odds("attack", blade, foe(size="large"))) == ["+1 3d6+1"]


def test_a_sheet_that_lists_no_proficiencies_knows_what_it_carries():
    answer = odds("attack", sheet(weapons=["long sword"]), foe())
    assert routine(answer) == ["+0 1d8"]
    assert any("know what it carries" in line for line in answer.assumptions)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"class": "figther"}, "fighter"),
        ({"level": 3}, "a level needs a class"),
        ({"class": "fighter", "classes": {"thief": 2}}, "either classes"),
        ({"abilities": {"str": "17/50"}}, "18/01"),
        ({"abilities": {"str": "18/101"}}, "18/01"),
        ({"abilities": {"dex": 26}}, "25"),
        ({"hit_dice": "3-8"}, "range"),
        ({"hit_dice": "many"}, "Hit Dice"),
        ({"armor": "chian mail"}, "chain mail"),
        ({"weapons": ["long swrod"]}, "long sword"),
        ({"weapon_proficiencies": {"dagger": 6}}, "5"),
        ({"attacks_per_round": "3/0"}, "rate of attacks"),
        ({"resists": {"slahsing": "half"}}, "slashing"),
        ({"resists": {"slashing": "most"}}, "half"),
        ({"helmte": True}, "helmet"),
    ],
)
def test_a_bad_field_is_refused_with_what_would_be_right(fields, words):
    [fault] = faults(sheet, **fields)
    assert words in fault


def test_every_fault_in_a_sheet_is_reported_at_once():
    assert len(faults(sheet, armor="chian mail", size="big", weapons=["swrod"])) == 3


def test_a_misspelt_proficiency_is_reported_as_not_applied():
    assert sheet(nonweapon_proficiencies=["anatomi"]).not_applied == ("anatomi (did you mean anatomy?)",)


@pytest.mark.parametrize(
    ("who", "words"),
    [
        (fighter("club", strength="18/50", classes={"cleric": 3}), "for warriors"),
        (fighter("club", 2, classes={"cleric": 3}), "single-class fighter"),
        (fighter("club", 3, level=4), "level 5"),
        (fighter("club", 4, level=5), "level 6"),
        (fighter("club", 5, level=8), "level 9"),
    ],
)
def test_what_the_books_would_not_allow_a_character_draws_a_warning(who, words):
    [warning] = who.warnings
    assert words in warning


def test_a_shield_that_is_none_is_no_shield():
    assert odds("attack", fighter("club"), foe(armor="chain mail", shield="none")).attacks[0].against == 5


def test_a_check_number_that_looks_like_slots_gets_a_warning():
    assert "not as slots" in fighter("light lance", skills={"jousting": 2}).warnings[0]
