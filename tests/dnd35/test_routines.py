import pytest

from fracas import attacks, odds, roll
from tests.support import actor, faults, labels, monk, routine, swordsman, target

TABLE = {"two-weapon": "table"}
LIZARD = [{"name": "claw", "count": 2, "damage": "1d4", "primary": True}, {"name": "bite", "damage": "1d4"}]


def full_attack(attacker, **options):
    return routine(odds("full-attack", attacker, target(), **options))


def spear_monk(**fields):
    return monk(7, strength=15, **{"weapons": ["longspear"], "proficiencies": ["longspear"]} | fields)


@pytest.mark.parametrize(("bab", "attacks"), [(0, 1), (5, 1), (6, 2), (10, 2), (11, 3), (16, 4), (30, 4)])
def test_base_attack_bonus_gives_up_to_four_attacks(bab, attacks):
    assert len(full_attack(actor(bab=bab))) == attacks


@pytest.mark.parametrize(
    ("off_hand", "feats", "expected"),
    [
        ("longsword", [], ["+2 1d8+4", "-2 1d8+2"]),
        ("unarmed", [], ["+4 1d8+4", "+0 1d3+2"]),
        ("longsword", ["Two-Weapon Fighting"], ["+4 1d8+4", "+4 1d8+2"]),
        ("unarmed", ["Two-Weapon Fighting"], ["+6 1d8+4", "+6 1d3+2"]),
    ],
)
def test_two_weapons_follow_the_table_and_a_fist_is_light(off_hand, feats, expected):
    assert full_attack(actor(weapons=["longsword"], feats=feats), off_hand=off_hand) == expected


def test_improved_and_greater_two_weapon_fighting_add_off_hand_attacks():
    feats = [f"{rank}Two-Weapon Fighting" for rank in ("", "Improved ", "Greater ")]
    attacks = full_attack(actor(bab=11, weapons=["longsword"], feats=feats), off_hand="dagger")
    assert attacks[3:] == ["+13 1d4+2", "+8 1d4+2", "+3 1d4+2"]


def test_an_off_hand_kick_provokes_after_the_sword_has_swung():
    outcome = roll("full-attack", actor(weapons=["longsword"]), swordsman(), off_hand="unarmed", dice=[1, 1, 1])
    assert [throw.owner for throw in outcome.rolls] == ["Actor", "Target", "Actor"]


def test_a_kick_goes_with_a_two_handed_weapon_and_a_dagger_does_not():
    assert full_attack(actor(weapons=["greatsword"]), off_hand="unarmed") == ["+4 2d6+6", "+0 1d3+2"]
    assert odds("full-attack", actor(weapons=["greatsword"]), target(), off_hand="dagger").verdict == "no"


@pytest.mark.parametrize("off_hand", ["other end", "quarterstaff"])
def test_a_double_weapon_is_a_one_handed_weapon_and_a_light_one(off_hand):
    assert full_attack(actor(weapons=["quarterstaff"]), off_hand=off_hand) == ["+4 1d6+4", "+0 1d6+2"]


def test_anyone_but_a_monk_must_make_the_kick_an_off_hand_attack():
    assert odds("full-attack", actor(bab=6), target(), weapons="longsword,unarmed").verdict == "no"


def test_the_nalfeshnees_natural_routine():
    assert full_attack("nalfeshnee") == ["+20 2d8+7", "+17 1d8+3", "+17 1d8+3"]


def test_the_nalfeshnee_leads_with_unarmed_strikes_and_gives_up_a_claw():
    expected = ["+19 1d6+7", "+14 1d6+7", "+9 1d6+7", "+18 2d8+3", "+17 1d8+3"]
    assert full_attack("nalfeshnee", weapon="unarmed", natural=True) == expected


def test_the_nalfeshnee_adds_one_off_hand_strike_for_four_off_everything():
    expected = ["+16 2d8+7", "+13 1d8+3", "+13 1d8+3", "+15 1d6+3"]
    assert full_attack("nalfeshnee", weapon="natural", off_hand="unarmed") == expected


def test_by_the_two_weapon_table_that_strike_takes_eight():
    answer = odds("full-attack", "nalfeshnee", target(), weapon="natural", off_hand="unarmed", rulings=TABLE)
    assert (routine(answer)[-1], answer.rulings) == ("+11 1d6+3", TABLE)


def test_the_lizardfolk_monk_keeps_both_claws():
    expected = ["+10 1d10+3", "+5 1d10+3", "+8 1d4+1", "+8 1d4+1", "+8 1d4+1"]
    assert full_attack("lizardfolk-monk", weapon="unarmed", natural=True) == expected


def test_secondary_natural_weapons_take_five_without_multiattack():
    assert full_attack(actor(natural_weapons=LIZARD)) == ["+8 1d4+4", "+8 1d4+4", "+3 1d4+2"]


@pytest.mark.parametrize(("weapon", "claws"), [("club", 1), ("greatclub", 0)])
def test_a_hand_that_holds_a_weapon_loses_its_claw(weapon, claws):
    answer = odds("full-attack", actor(weapons=[weapon], natural_weapons=LIZARD), target(), natural=True)
    assert [attack.weapon for attack in answer.attacks] == [weapon, *["claw"] * claws, "bite"]


def test_the_longspear_monk_with_the_spear_first():
    assert full_attack(spear_monk(), off_hand="unarmed") == ["+3 1d8+3", "+7 1d8+2"]
    assert full_attack(spear_monk(), off_hand="unarmed", rulings=TABLE) == ["+3 1d8+3", "-1 1d8+2"]


def test_the_longspear_monk_with_the_fist_first():
    assert full_attack(spear_monk(), weapon="unarmed", off_hand="longspear") == ["+1 1d8+2", "-3 1d8+1"]


def test_a_table_may_bar_a_two_handed_weapon_from_the_off_hand():
    barred = {"two-handed-off-hand": False}
    assert odds("full-attack", spear_monk(), target(), weapon="unarmed", off_hand="longspear", rulings=barred).reasons


def test_a_monk_is_not_proficient_with_the_longspear():
    assert full_attack(spear_monk(proficiencies=[]), off_hand="unarmed")[0] == "-1 1d8+3"


def test_spear_and_fist_need_foes_at_two_distances_or_a_step_between():
    def verdict(*foes, **options):
        return odds("full-attack", spear_monk(), *foes, off_hand="unarmed", **options).verdict

    assert verdict(target("Far"), target("Near"), distance="10,5", targets="1,2") == "yes"
    assert verdict(target("Far"), target("Near"), distance="10,5", targets="2,1") == "no"
    assert verdict(target(), distance=10) == "yes"
    assert verdict(target(), distance=5) == "no"


def test_a_routine_stops_when_its_target_drops():
    assert len(roll("full-attack", actor(bab=11), target(hp=2), dice=[10, 1]).rolls) == 2


def test_a_routine_turns_to_the_next_target_when_its_target_drops():
    outcome = roll("full-attack", actor(bab=6), target("Orc", hp=2), target("Orc"), dice=[10, 1, 10, 3])
    assert labels(outcome)[2] == "Actor: unarmed strike at Orc 2"
    assert outcome.damage_to == {"target": 5, "target2": 7}


@pytest.mark.parametrize(
    ("weapon", "feats", "attacks"),
    [
        ("longbow", [], 2),
        ("javelin", [], 1),
        ("javelin", ["Quick Draw"], 2),
        ("light crossbow", [], 1),
        ("light crossbow", ["Rapid Reload"], 2),
    ],
)
def test_a_missile_gets_iterative_attacks_only_if_the_next_is_to_hand(weapon, feats, attacks):
    assert len(full_attack(actor(bab=6, weapons=[weapon], feats=feats))) == attacks


def test_the_second_of_two_like_weapons_is_a_weapon_of_its_own():
    assert full_attack(actor(weapons=["+2 dagger", "dagger"]), off_hand="dagger") == ["+6 1d4+6", "+0 1d4+2"]
    assert full_attack(actor(weapons=["dagger"]), off_hand="dagger", magic_weapon=1) == ["+5 1d4+5", "+0 1d4+2"]


def test_a_shield_is_said_to_be_put_aside_when_both_hands_are_needed():
    knight = actor(weapons=["longsword"], shield="heavy steel shield")
    assert any("shield aside" in line for line in odds("attack", knight, target(), hands=2).assumptions)
    assert not any("shield aside" in line for line in odds("attack", knight, target()).assumptions)


def test_weapon_and_weapons_cannot_both_be_given():
    assert "one or the other" in faults(full_attack, monk(1), weapon="kama", weapons="sai")[0]


@pytest.mark.parametrize(("feats", "listed"), [([], False), (["Improved Unarmed Strike"], True)])
def test_one_with_claws_has_unarmed_routines_listed_only_if_it_is_trained(feats, listed):
    beast = actor(natural_weapons=[{"name": "claw", "count": 2, "damage": "1d4"}], feats=feats)
    assert any("unarmed" in each.line for each in attacks(beast).routines) == listed
