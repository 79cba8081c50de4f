from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import routine

HOLY_SWORD = {"name": "long sword", "effect": {"name": "holy light", "damage": "1d6", "against": "undead"}}


def mailed(**fields):
    return foe(armor="chain mail", **fields)


def champion():
    """AC -5: 3 for plate, 1 for the shield, 2 for Dexterity, and 2, 2 and 1 for magic."""
    return foe(armor="plate mail +2", shield="shield +2", protection=1, abilities={"dex": 16})


@pytest.mark.parametrize(
    "armor", ["leather", "studded leather", "hide", "ring mail", "chain mail", "plate mail", "bronze plate"]
)
def test_a_stiletto_has_plus_two_to_hit_against_leather_ring_chain_and_plate_mail(armor):
    assert routine(odds("stiletto-pierce", fighter("stiletto"), foe(armor=armor))) == ["+3 1d3+1"]


@pytest.mark.parametrize(
    "armor", ["none", "padded", "brigandine", "scale mail", "splint mail", "banded mail", "field plate", "full plate"]
)
def test_a_stiletto_has_no_bonus_against_other_armor(armor):
    assert routine(odds("stiletto-pierce", fighter("stiletto"), foe(armor=armor))) == ["+1 1d3+1"]


def test_natural_armor_gives_a_stiletto_no_bonus_and_does_not_hold_it():
    answer = odds("stiletto-pierce", fighter("stiletto"), foe(ac=5))
    assert (routine(answer), answer.chance["weapon.stuck"]) == (["+1 1d3+1"], 0)


def test_piercing_armor_needs_a_stiletto():
    assert odds("stiletto-pierce", fighter("dagger"), mailed()).verdict == "no"


def test_the_stilettos_bonus_needs_proficiency():
    assert odds("stiletto-pierce", fighter("stiletto", 0), mailed()).verdict == "no"
    assert routine(odds("attack", fighter("stiletto", 0), mailed())) == ["-1 1d3+1"]


def test_the_stilettos_rules_apply_by_themselves_to_any_thrust():
    answer = odds("attack", fighter("stiletto"), mailed())
    assert (answer.chance["success"], answer.chance["weapon.stuck"]) == (Fraction(3, 4), Fraction(9, 80))
    assert answer.damage.mean == Fraction(9, 4)
    assert routine(odds("called-shot", fighter("stiletto"), mailed())) == ["-1 1d3+1"]


@pytest.mark.parametrize(
    ("armor", "sticks"), [("scale mail", 0), ("leather +3", 0), ("chain mail", 3), ("splint", 3), ("full plate", 3)]
)
def test_it_takes_a_strength_check_to_pull_a_stiletto_from_chain_mail_or_better(armor, sticks):
    chance = odds("stiletto-pierce", fighter("stiletto"), foe(armor=armor)).chance
    assert chance["weapon.stuck"] / chance["success"] == Fraction(sticks, 20)


def test_a_stuck_stiletto_makes_no_second_attack():
    outcome = roll("full-attack", fighter("stiletto", 2), mailed(), dice=[10, 1, 18])
    assert (outcome.damage, "weapon.stuck" in outcome.happened) == (4, True)


@pytest.mark.parametrize("maneuver", ["flat-strike", "flat-spare", "press-flat"])
def test_the_flat_needs_a_sword_and_proficiency_in_it(maneuver):
    assert odds(maneuver, fighter("battle axe"), foe()).verdict == "no"
    assert odds(maneuver, fighter("long sword", 0), foe()).verdict == "no"


def test_striking_with_the_flat_is_minus_two():
    answer = odds("flat-strike", fighter("long sword"), foe())
    assert (answer.chance["success"], answer.damage.mean) == (Fraction(3, 10), Fraction(21, 20))


def test_a_specialist_strikes_with_the_flat_at_no_penalty_and_keeps_the_bonus():
    answer = odds("flat-strike", fighter("two-handed sword", 2), foe())
    assert (answer.chance["success"], answer.damage.mean) == (Fraction(9, 20), Fraction(27, 8))
    assert routine(odds("flat-strike", fighter("long sword", 3), foe())) == ["+4 1d4+4"]


@pytest.mark.parametrize(
    ("sword", "wielder", "hands", "strike", "spare"),
    [
        ("short sword", "medium", None, "1d4", "1d2"),
        ("long sword", "medium", None, "1d4", "1d2"),
        ("two-handed sword", "large", None, "1d6", "1d3"),
        ("two-handed sword", "medium", None, "1d8", "1d4"),
        ("bastard sword", "medium", 2, "1d8", "1d4"),
        ("long sword", "small", None, "1d8", "1d4"),
    ],
)
def test_the_flats_die_goes_by_the_swords_size_unless_it_is_in_two_hands(sword, wielder, hands, strike, spare):
    def die(maneuver):
        return odds(maneuver, fighter(sword, strength=10, size=wielder), foe(), hands=hands).attacks[0].damage

    assert (die("flat-strike"), die("flat-spare")) == (strike, spare)


def test_the_flats_die_is_the_same_against_a_large_target():
    assert routine(odds("flat-strike", fighter("long sword"), foe(size="large"))) == ["-1 1d4+1"]


def test_strength_magic_and_specialization_add_to_a_strike_with_the_flat():
    assert routine(odds("flat-strike", fighter({"name": "long sword", "plus": 2}, 2), foe())) == ["+4 1d4+5"]


def test_the_flat_bludgeons_what_resists_edge_and_point():
    skeleton = foe(resists={"slashing": "half", "piercing": "half"})
    assert roll("attack", fighter("long sword"), skeleton, dice=[19, 3]).damage == 2
    assert roll("flat-strike", fighter("long sword"), skeleton, dice=[19, 3]).damage == 4


@pytest.mark.parametrize(("maneuver", "hp"), [("flat-strike", 197), ("flat-spare", 198)])
def test_the_flats_damage_is_all_real(maneuver, hp):
    [victim] = roll(maneuver, fighter("long sword"), foe(), dice=[19, 2]).targets
    assert (victim.hp, victim.nonlethal) == (hp, 0)


def test_sparing_with_the_flat_is_minus_four():
    answer = odds("flat-spare", fighter("long sword"), foe())
    assert (answer.chance["success"], answer.damage.mean) == (Fraction(1, 5), Fraction(3, 10))


def test_a_specialist_spares_at_minus_two_with_every_bonus_to_hit_and_none_to_damage():
    assert routine(odds("flat-spare", fighter({"name": "long sword", "plus": 2}, 2), foe())) == ["+2 1d2"]


@pytest.mark.parametrize(("weapon", "verdict"), [("rapier", "yes"), ("knife", "yes"), ("long sword", "no")])
def test_the_tip_needs_a_weapon_that_pierces_whether_or_not_it_slashes(weapon, verdict):
    assert odds("blade-tip", fighter(weapon), foe()).verdict == verdict


def test_the_tip_needs_proficiency():
    assert odds("blade-tip", fighter("rapier", 0), foe()).verdict == "no"


@pytest.mark.parametrize(
    ("slots", "skills", "hits"), [(1, [], 14), (1, ["fencing"], 16), (2, [], 17), (2, ["fencing"], 19)]
)
def test_the_tip_is_minus_four_or_minus_two_for_a_specialist_or_a_fencer_or_nothing_for_both(slots, skills, hits):
    answer = odds("blade-tip", fighter("rapier", slots, skills=skills), mailed())
    assert (answer.chance["success"], answer.checks) == (Fraction(hits, 20), ())


@pytest.mark.parametrize("maneuver", ["blade-tip", "press-flat"])
def test_a_touch_ignores_armor_and_shield_but_not_dexterity_or_any_magic(maneuver):
    assert odds(maneuver, fighter("rapier"), champion()).attacks[0].against == 3


def test_a_bare_ac_counts_as_ten_against_a_touch_which_is_said_to_be_assumed():
    answer = odds("blade-tip", fighter("rapier"), foe(ac=2))
    assert answer.attacks[0].against == 10
    assert any("one total" in line for line in answer.assumptions)


def test_a_tip_meant_to_go_through_armor_meets_the_whole_ac():
    assert odds("blade-tip", fighter("rapier"), champion(), aim="through-armor").attacks[0].against == -5


@pytest.mark.parametrize(("aim", "damage"), [("mark", 1), ("through-armor", 1), ("cloth", 0)])
def test_the_tip_deals_one_point_or_none_to_cloth_whatever_the_bonuses(aim, damage):
    outcome = roll("blade-tip", fighter({"name": "rapier", "plus": 2}, 2), mailed(), aim=aim, dice=[19])
    assert (outcome.damage, "success" in outcome.happened) == (damage, True)


def test_pressing_the_flat_is_minus_four_and_deals_no_damage():
    answer = odds("press-flat", fighter("long sword"), mailed(abilities={"dex": 16}))
    assert (answer.chance["success"], answer.damage.mean) == (Fraction(3, 5), 0)


def test_a_specialist_presses_the_flat_at_the_same_penalty():
    assert odds("press-flat", fighter("long sword", 2), foe()).attacks[0].bonus == -2


@pytest.mark.parametrize(("face", "conditions"), [(17, {"pressing"}), (18, set())])
def test_a_hit_sets_off_the_blades_effect_and_then_a_strength_check_holds_it_there(face, conditions):
    outcome = roll("press-flat", fighter(HOLY_SWORD), foe(kind="undead"), dice=[10, 5, face])
    assert (outcome.damage, outcome.actor.conditions) == (5, conditions)


def test_a_miss_makes_no_contact():
    assert roll("press-flat", fighter(HOLY_SWORD), foe(kind="undead"), dice=[2]).happened == ()


def test_a_holy_blade_does_nothing_to_the_living():
    assert odds("press-flat", fighter(HOLY_SWORD), foe()).damage.mean == 0


@pytest.mark.parametrize(("face", "conditions"), [(17, {"pressing"}), (18, set())])
def test_each_later_round_takes_only_a_strength_check_and_the_effect_does_not_repeat(face, conditions):
    first = roll("press-flat", fighter(HOLY_SWORD), foe(kind="undead"), dice=[10, 5, 1])
    outcome = roll("press-flat", first.actor, *first.targets, dice=[face])
    assert (outcome.damage, outcome.actor.conditions) == (0, conditions)


def test_a_power_that_the_sheet_does_not_state_is_left_to_the_gm():
    assert any("GM" in note for note in odds("press-flat", fighter("long sword"), foe()).notes)
