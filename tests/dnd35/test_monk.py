from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, faults, monk, routine, target

MONK_DICE = {
    "small": ["1d4", "1d6", "1d8", "1d10", "2d6", "2d8"],
    "medium": ["1d6", "1d8", "1d10", "2d6", "2d8", "2d10"],
    "large": ["1d8", "2d6", "2d8", "3d6", "3d8", "4d8"],
}


@pytest.mark.parametrize("size", MONK_DICE)
def test_a_monks_damage_goes_by_level_and_size(size):
    dice = [odds("attack", monk(level, strength=10, size=size), target()).attacks[0].damage for level in range(1, 21)]
    assert dice == [MONK_DICE[size][level // 4] for level in range(1, 21)]


def test_a_monk_may_take_improved_natural_attack():
    improved = monk(8, feats=["Improved Natural Attack (unarmed strike)"])
    assert routine(odds("attack", improved, target())) == ["+10 2d8+4"]
    assert not improved.warnings


@pytest.mark.parametrize(
    ("level", "bonuses"),
    [
        (1, [-2, -2]),
        (4, [1, 1]),
        (5, [2, 2]),
        (8, [5, 5, 0]),
        (9, [6, 6, 1]),
        (10, [7, 7, 2]),
        (11, [8, 8, 8, 3]),
        (20, [15, 15, 15, 10, 5]),
    ],
)
def test_a_flurry_follows_the_class_table(level, bonuses):
    assert [attack.bonus for attack in odds("flurry", monk(level, strength=10), target()).attacks] == bonuses


def test_the_mean_of_a_flurry():
    assert odds("flurry", monk(9), target(ac=19, hp=900, type="construct")).damage.mean == Fraction(589, 40)


def test_the_flurrys_penalty_stays_on_attacks_of_opportunity():
    after = roll("flurry", monk(4), target(), dice=[1, 1]).actor
    assert odds("attack", actor(), monk(4, name="Target")).reactions[0].bonus == 7
    assert odds("attack", actor(), after).reactions[0].bonus == 5


def test_the_flurrys_penalty_ends_with_the_monks_next_turn():
    after = roll("flurry", monk(4), target(), dice=[1, 1]).actor
    assert routine(odds("flurry", after, target())) == ["+5 1d8+4"] * 2
    assert routine(odds("full-attack", after, target())) == ["+7 1d8+4"]
    assert not roll("full-attack", after, target(), dice=[1]).actor.conditions


def test_only_a_monk_may_flurry():
    assert odds("flurry", actor(), target()).reasons == ("A flurry needs a level of monk; Actor has none.",)


@pytest.mark.parametrize("burden", [{"armor": "padded armor"}, {"shield": "buckler"}, {"load": "medium"}])
def test_armor_a_shield_or_a_load_bars_a_flurry(burden):
    assert odds("flurry", monk(4, **burden), target()).verdict == "no"


def test_every_unmet_requirement_of_a_flurry_is_given():
    assert len(odds("flurry", monk(4, armor="chain shirt"), target(), weapon="longsword").reasons) == 2


@pytest.mark.parametrize("weapon", ["kama", "nunchaku", "quarterstaff", "sai", "shuriken", "siangham"])
def test_a_special_monk_weapon_may_join_a_flurry(weapon):
    assert odds("flurry", monk(4), target(), weapons=["unarmed", weapon]).verdict == "yes"


@pytest.mark.parametrize("options", [{"natural": True}, {"weapon": "bite"}, {"weapons": "unarmed,club"}])
def test_no_other_weapon_may_join_a_flurry(options):
    lizard = monk(4, natural_weapons=[{"name": "bite", "damage": "1d4"}])
    assert odds("flurry", lizard, target(), **options).verdict == "no"


def test_either_end_of_a_quarterstaff_adds_strength_once_in_a_flurry():
    staff = monk(4, weapons=[{"name": "quarterstaff", "plus": 1}])
    assert routine(odds("flurry", staff, target(), weapons="quarterstaff,other end")) == ["+6 1d6+5", "+5 1d6+4"]


def test_each_blow_of_a_flurry_takes_its_own_weapon_and_target():
    foes = target("Near"), target("Far")
    answer = odds("flurry", monk(4, dexterity=14), *foes, weapons="unarmed,shuriken", targets="1,Far", distance="5,25")
    assert [(each.target, each.weapon, each.bonus) for each in answer.attacks] == [
        ("Near", "unarmed strike", 3 + 4 - 2),
        ("Far", "shuriken", 3 + 2 - 2 - 4),
    ]


def test_a_shuriken_flies_five_range_increments():
    assert odds("flurry", monk(4), target(), weapon="shuriken", distance=50).verdict == "yes"
    assert odds("flurry", monk(4), target(), weapon="shuriken", distance=55).verdict == "no"


def test_a_list_of_weapons_names_one_for_each_attack():
    assert faults(odds, "flurry", monk(8), target(), weapons="kama,sai") == [
        "weapons: Actor has 3 attacks here, so name 3, not 2"
    ]


def test_two_monk_weapons_swap_in_with_no_penalty_and_no_extra_attack():
    assert routine(odds("full-attack", monk(8), target(), weapons="kama,sai")) == ["+10 1d6+4", "+5 1d4+4"]


def test_outside_a_flurry_a_second_weapon_is_an_extra_attack_with_all_the_penalties():
    assert routine(odds("full-attack", monk(4), target(), weapon="kama", off_hand="sai")) == ["+3 1d6+4", "-1 1d4+2"]


def test_a_second_weapon_adds_no_attack_to_a_flurry_unless_the_table_rules_so():
    assert odds("flurry", monk(4), target(), off_hand="kama").verdict == "no"
    ruled = odds("flurry", monk(4), target(), off_hand="kama", rulings={"flurry-two-weapon": True})
    assert routine(ruled) == ["+1 1d8+4", "+1 1d8+4", "-3 1d6+4"]


def test_a_spiked_gauntlet_is_a_weapon_and_not_a_better_fist():
    spiked = monk(8, weapons=["spiked gauntlet"], proficiencies=["spiked gauntlet"])
    assert routine(odds("attack", spiked, target())) == ["+10 1d4+4"]
    assert routine(odds("attack", spiked, target(), weapon="unarmed")) == ["+10 1d10+4"]
    assert odds("flurry", spiked, target(), weapon="spiked gauntlet").verdict == "no"
    assert (
        routine(odds("full-attack", spiked, target(), weapon="unarmed", off_hand="spiked gauntlet"))[-1] == "+2 1d4+2"
    )
