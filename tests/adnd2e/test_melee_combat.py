from fractions import Fraction

import pytest

from fracas import attacks, odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import routine


def blow(attacker, victim=None, **options):
    [attack] = odds("attack", attacker, victim or foe(), **options).attacks
    return attack


def two_weapons(attacker, off_hand="dagger"):
    return odds("full-attack", attacker, foe(), off_hand=off_hand)


def swashbuckler(*styles, dexterity=10, **fields):
    known = dict.fromkeys(["dagger", *styles], 1)
    return fighter("long sword", strength=10, dexterity=dexterity, also=known, **fields)


def test_an_attack_hits_on_thac0_less_ac_less_its_modifiers():
    attack = blow(fighter("long sword"), foe(ac=4))
    assert (attack.thac0, attack.against, attack.needs, attack.chance) == (14, 4, 9, Fraction(12, 20))


def test_a_roll_tells_the_ac_that_it_hits():
    assert "hits AC 3" in roll("attack", fighter("long sword"), foe(), dice=[10]).rolls[0].remark


def test_a_natural_20_always_hits_and_a_natural_1_always_misses():
    assert blow(fighter("long sword"), mod=-30).chance == Fraction(1, 20)
    assert blow(fighter("long sword"), mod=30).chance == Fraction(19, 20)


def test_a_natural_20_deals_no_extra_damage():
    assert roll("attack", fighter("long sword"), foe(), dice=[20, 4]).damage == 5


def test_a_hit_deals_at_least_one():
    assert roll("attack", fighter("dagger", strength=1), foe(), dice=[20, 2]).damage == 1


def test_a_called_shot_is_minus_four_for_normal_damage():
    answer = odds("called-shot", fighter("long sword"), foe())
    assert (routine(answer), answer.chance["success"]) == (["-3 1d8+1"], Fraction(1, 5))


@pytest.mark.parametrize(
    ("strength", "to_hit", "damage"),
    [
        *[(1, -5, -4), (2, -3, -2), (3, -3, -1), (4, -2, -1), (5, -2, -1), (6, -1, 0), (7, -1, 0), (8, 0, 0)],
        *[(15, 0, 0), (16, 0, 1), (17, 1, 1), (18, 1, 2), ("18/01", 1, 3), ("18/50", 1, 3), ("18/51", 2, 3)],
        *[("18/75", 2, 3), ("18/76", 2, 4), ("18/90", 2, 4), ("18/91", 2, 5), ("18/99", 2, 5), ("18/00", 3, 6)],
        *[(19, 3, 7), (20, 3, 8), (21, 4, 9), (22, 4, 10), (23, 5, 11), (24, 6, 12), (25, 7, 14)],
    ],
)
def test_strength_adds_to_hit_and_to_damage(strength, to_hit, damage):
    attack = blow(fighter("long sword", strength=strength))
    assert (attack.bonus, sum(each.value for each in attack.damage_modifiers)) == (to_hit, damage)


def test_the_highest_exceptional_strength_is_18_00():
    answer = odds("attack", fighter("long sword", strength="18/00"), foe())
    assert (answer.chance["success"], answer.damage.mean) == (Fraction(1, 2), Fraction(21, 4))


@pytest.mark.parametrize(
    ("classes", "penalty", "related"),
    [
        ({"fighter": 1}, -2, -1),
        ({"cleric": 1}, -3, -2),
        ({"thief": 1}, -3, -2),
        ({"mage": 1}, -5, -3),
        ({"psionicist": 1}, -4, -2),
        ({}, -4, -2),
        ({"mage": 1, "fighter": 1}, -2, -1),
    ],
)
def test_the_penalty_for_a_strange_or_a_related_weapon_goes_by_class(classes, penalty, related):
    assert blow(fighter("club", 0, strength=10, classes=classes)).bonus == penalty
    assert blow(fighter({"name": "club", "related": True}, 0, strength=10, classes=classes)).bonus == related


def test_lacking_proficiency_costs_no_damage():
    answer = odds("attack", fighter("long sword", 0), foe())
    assert (answer.chance["success"], answer.damage.mean) == (Fraction(3, 10), Fraction(33, 20))


@pytest.mark.parametrize(
    ("slots", "attack"), [(1, "+0 1d8"), (2, "+1 1d8+2"), (3, "+3 1d8+3"), (4, "+3 1d8+3"), (5, "+3 1d10+3")]
)
def test_slots_make_a_specialist_a_master_and_at_last_a_grand_master_with_a_larger_die(slots, attack):
    assert routine(odds("attack", fighter("long sword", slots, strength=10, level=9), foe())) == [attack]


@pytest.mark.parametrize("classes", [{"paladin": 7}, {"ranger": 7}, {"fighter": 7, "thief": 7}])
def test_another_warriors_second_slot_gives_only_the_specialists_rate(classes):
    expert = fighter("long sword", 2, strength=10, classes=classes)
    assert routine(odds("full-attack", expert, foe())) == ["+0 1d8", "+0 1d8"]


def test_expertise_does_not_count_as_specialization_in_a_special_attack():
    assert routine(odds("flat-strike", fighter("long sword", 2, classes={"paladin": 7}), foe())) == ["-1 1d4+1"]


def test_a_large_target_takes_the_weapons_large_dice():
    answer = odds("attack", fighter("long sword", 2), foe(size="large"))
    assert (answer.chance["success"], answer.damage.mean) == (Fraction(9, 20), Fraction(171, 40))


@pytest.mark.parametrize(("hands", "damage"), [(None, "1d8+1"), (2, "2d4+1")])
def test_a_bastard_sword_has_other_dice_in_two_hands(hands, damage):
    assert blow(fighter("bastard sword"), hands=hands).damage == damage


@pytest.mark.parametrize(("weapon", "size"), [("two-handed sword", "medium"), ("long sword", "small")])
def test_a_weapon_one_size_above_its_wielder_needs_two_hands(weapon, size):
    assert odds("attack", fighter(weapon, size=size), foe(), hands=1).verdict == "no"


@pytest.mark.parametrize(("weapon", "bonus"), [("long sword", 2), ("short sword", 2), ("broad sword", 1)])
def test_an_elf_has_plus_one_with_long_and_short_swords(weapon, bonus):
    assert blow(fighter(weapon, race="elf")).bonus == bonus


@pytest.mark.parametrize(
    ("career", "level", "slots", "rate", "rounds"),
    [
        ("fighter", 6, 1, "1", [1, 1, 1]),
        ("fighter", 7, 1, "3/2", [1, 2, 1]),
        ("fighter", 13, 1, "2", [2, 2, 2]),
        ("fighter", 6, 2, "3/2", [1, 2, 1]),
        ("fighter", 12, 2, "2", [2, 2, 2]),
        ("fighter", 13, 2, "5/2", [2, 3, 2]),
        ("fighter", 9, 5, "3", [3, 3, 3]),
        ("thief", 13, 2, "1", [1, 1, 1]),
    ],
)
def test_the_rate_goes_by_level_and_rank_and_a_half_attack_comes_in_even_rounds(career, level, slots, rate, rounds):
    attacker = fighter("long sword", slots, classes={career: level})
    assert [len(odds("full-attack", attacker, foe(), round=number).attacks) for number in (1, 2, 3)] == rounds
    assert attacks(attacker).routines[0].line.endswith(f", {rate} a round")


def test_a_monster_makes_each_of_its_natural_attacks():
    bear = foe("Bear", hit_dice="5+5", natural_weapons=[{"name": "claw", "damage": "1d6", "count": 2}, "1d8"])
    assert routine(odds("full-attack", bear, foe())) == ["+0 1d6", "+0 1d6", "+0 1d8"]


def test_a_routine_turns_to_the_next_target_when_one_drops():
    outcome = roll("full-attack", fighter("long sword", 2), foe(hp=4), foe("Other"), dice=[19, 1, 19, 2])
    assert outcome.damage_to == {"target": 4, "target2": 5}


@pytest.mark.parametrize(
    ("styles", "penalties"),
    [
        ([], [-2, -4]),
        (["ambidexterity"], [-2, -2]),
        (["two-weapon style"], [0, -2]),
        (["ambidexterity", "two-weapon style"], [0, 0]),
    ],
)
def test_two_weapons_are_minus_two_and_minus_four_less_with_training(styles, penalties):
    assert [attack.bonus for attack in two_weapons(swashbuckler(*styles)).attacks] == penalties


@pytest.mark.parametrize(("dexterity", "penalties"), [(16, [-1, -3]), (17, [0, -2]), (19, [0, -1])])
def test_dexterity_offsets_the_two_weapon_penalties_up_to_zero(dexterity, penalties):
    assert [attack.bonus for attack in two_weapons(swashbuckler(dexterity=dexterity)).attacks] == penalties


def test_a_ranger_has_no_two_weapon_penalty():
    assert routine(two_weapons(swashbuckler(classes={"ranger": 1}))) == ["+0 1d8", "+0 1d4"]


def test_a_second_weapon_adds_one_attack_whatever_the_rate():
    assert routine(two_weapons(swashbuckler(level=13))) == ["-2 1d8", "-2 1d8", "-4 1d4"]


@pytest.mark.parametrize(("career", "verdict"), [("thief", "yes"), ("cleric", "no"), ("mage", "no")])
def test_only_warriors_and_rogues_fight_with_two_weapons(career, verdict):
    assert two_weapons(swashbuckler(classes={career: 1})).verdict == verdict


@pytest.mark.parametrize(
    ("main", "second", "verdict"),
    [
        ("long sword", "short sword", "yes"),
        ("long sword", "scimitar", "no"),
        ("dagger", "dagger", "yes"),
        ("two-handed sword", "dagger", "no"),
    ],
)
def test_the_second_weapon_is_a_dagger_or_smaller_than_the_first_and_needs_a_free_hand(main, second, verdict):
    assert two_weapons(fighter(main), second).verdict == verdict


@pytest.mark.parametrize(
    ("options", "bonus"),
    [
        ({"facing": "flank"}, 1),
        ({"facing": "rear"}, 2),
        ({"higher_ground": True}, 1),
        ({"target_is": "surprised"}, 1),
        ({"target_is": "off-balance"}, 2),
        ({"target_is": "prone"}, 4),
        ({"target_is": "stunned"}, 4),
        ({"target_is": "prone,stunned"}, 4),
        ({"target_is": "invisible"}, -4),
    ],
)
def test_the_situation_adds_to_hit(options, bonus):
    assert blow(fighter("club", strength=10), **options).bonus == bonus


@pytest.mark.parametrize(("facing", "ac"), [("front", 1), ("rear", 5)])
def test_neither_shield_nor_dexterity_guards_the_rear(facing, ac):
    guard = foe(armor="chain mail", shield="shield +1", abilities={"dex": 16})
    assert blow(fighter("club"), guard, facing=facing).against == ac


@pytest.mark.parametrize("state", ["asleep", "held"])
def test_a_sleeping_or_held_target_is_hit_with_no_roll(state):
    assert roll("attack", fighter("club"), foe(), target_is=state, dice=[3]).damage == 4


def test_a_check_fails_on_a_20_however_high_the_score():
    chance = odds("press-flat", fighter("long sword", strength=25), foe(), holding=True).chance
    assert chance["actor.pressing"] == Fraction(19, 20)


def test_the_riding_check_is_wisdom_plus_three():
    knight = fighter("claymore", skills=["riding"], abilities={"wis": 11})
    assert [check.bonus for check in odds("behead", knight, foe(), mounted=True).checks] == [14]


def test_a_quarter_of_a_fists_damage_is_real():
    [victim] = roll("attack", fighter("fist", strength="18/00"), foe(), dice=[19, 1]).targets
    assert (victim.hp, victim.nonlethal) == (199, 6)


@pytest.mark.parametrize(("hp", "state"), [(13, set()), (12, {"unconscious"}), (3, {"unconscious"}), (2, {"dead"})])
def test_a_creature_is_unconscious_at_zero_and_dead_at_minus_ten(hp, state):
    assert roll("attack", fighter("club", strength="18/00"), foe(hp=hp), dice=[19, 6]).targets[0].conditions == state


def test_temporary_damage_kills_at_minus_ten_too():
    outcome = roll("attack", fighter("fist", strength=25), foe(hp=5), dice=[19, 1])
    assert outcome.targets[0].conditions == {"dead"}


@pytest.mark.parametrize(("damage", "deaths"), [(49, 0), (50, Fraction(1, 2))])
def test_fifty_damage_from_one_blow_calls_for_a_save_against_death(damage, deaths):
    titan = fighter({"name": "club", "damage": str(damage)}, strength=10)
    chance = odds("attack", titan, foe(saves={"death": 11})).chance
    assert chance["target.dead"] / chance["success"] == deaths


def test_two_blows_do_not_add_up_to_massive_damage():
    titan = fighter({"name": "club", "damage": "30"}, 2)
    assert odds("full-attack", titan, foe()).chance["target.dead"] == 0
