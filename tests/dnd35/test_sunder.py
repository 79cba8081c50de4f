from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, routine, swordsman, target


def smasher(weapon="battleaxe", **fields):
    """With Improved Sunder: +12 on the roll, for 1d8+4."""
    return actor(**{"weapons": [weapon], "feats": ["Improved Sunder"]} | fields)


def bonuses(answer):
    return [check.bonus for check in answer.checks]


def test_a_fist_sunders_as_a_light_weapon():
    boxer = actor(bab=3, feats=["Improved Unarmed Strike", "Improved Sunder"])
    answer = odds("sunder", boxer, swordsman(abilities={"str": 12}), weapon="unarmed")
    assert (bonuses(answer), answer.chance["success"]) == ([7, 3], Fraction(264, 400))


@pytest.mark.parametrize(("weapon", "verdict"), [("longsword", "yes"), ("club", "yes"), ("rapier", "no")])
def test_it_needs_a_slashing_or_bludgeoning_weapon(weapon, verdict):
    assert odds("sunder", smasher(weapon), swordsman()).verdict == verdict


@pytest.mark.parametrize("item", ["weapon", "shield"])
def test_the_target_must_hold_what_is_struck(item):
    assert odds("sunder", smasher(), target(), item=item).verdict == "no"


def test_it_provokes_but_the_damage_does_not_end_it():
    outcome = roll("sunder", smasher(feats=[]), swordsman(), dice=[15, 1, 20, 1, 1])
    assert (outcome.actor.hp, "success" in outcome.happened) == (197, True)


def test_improved_sunder_gives_4_and_does_not_provoke():
    answer = odds("sunder", smasher(), swordsman())
    assert (bonuses(answer), answer.reactions) == ([12, 4], ())


def test_a_weapon_used_from_beyond_the_targets_reach_does_not_provoke():
    assert not odds("sunder", smasher("glaive", feats=[]), swordsman(), distance=10).reactions


def test_handling_and_size_count_on_both_sides_but_a_flails_bonus_to_disarm_does_not():
    answer = odds("sunder", smasher("heavy flail"), swordsman(weapons=["dagger"], size="large"))
    assert bonuses(answer) == [12 + 4, 4 - 1 - 4 + 4]


def test_a_tie_goes_to_the_defender():
    assert roll("sunder", smasher(), swordsman(), dice=[2, 10]).happened == ()


@pytest.mark.parametrize(
    ("gear", "hardness", "hp"),
    [
        ({"weapons": ["dagger"]}, 10, 2),
        ({"weapons": ["longsword"]}, 10, 5),
        ({"weapons": ["greatsword"]}, 10, 10),
        ({"weapons": ["light mace"]}, 10, 10),
        ({"weapons": ["heavy mace"]}, 10, 20),
        ({"weapons": ["handaxe"]}, 5, 2),
        ({"weapons": ["battleaxe"]}, 5, 5),
        ({"weapons": ["greataxe"]}, 5, 10),
        ({"weapons": ["longbow"]}, 5, 5),
        ({"weapons": ["greatsword"], "size": "large"}, 10, 20),
        ({"weapons": ["greatsword"], "size": "small"}, 10, 5),
        ({"weapons": ["+2 longsword"]}, 14, 25),
        ({"weapons": [{"name": "longsword", "hardness": 14, "hp": 25}]}, 14, 25),
        ({"shield": "buckler"}, 10, 5),
        ({"shield": "light wooden shield"}, 5, 7),
        ({"shield": "heavy wooden shield"}, 5, 15),
        ({"shield": "light steel shield"}, 10, 10),
        ({"shield": "heavy steel shield"}, 10, 20),
        ({"shield": "tower shield"}, 5, 20),
        ({"shield": "+2 heavy steel shield"}, 14, 40),
    ],
)
def test_hardness_and_hit_points_go_by_build_size_and_enhancement(gear, hardness, hp):
    answer = odds("sunder", smasher("+2 battleaxe"), swordsman(**gear), item="shield" if "shield" in gear else "weapon")
    assert f"hardness {hardness} and {hp} hp" in answer.notes[0]


def test_the_item_takes_the_damage_less_its_hardness_and_its_bearer_takes_none():
    answer = odds("sunder", smasher(), swordsman(weapons=["battleaxe"]))
    assert (answer.chance["weapon.broken"], answer.damage.mean) == (Fraction(322, 400) * Fraction(3, 8), 0)


def test_damage_to_an_item_adds_up_until_it_is_ruined():
    [dented] = roll("sunder", smasher(), swordsman(weapons=["battleaxe"]), dice=[20, 1, 4]).targets
    outcome = roll("sunder", smasher(), dented, dice=[20, 1, 3])
    assert (dented.conditions, "weapon.broken" in outcome.happened) == ({"gear-damaged"}, True)
    assert routine(odds("attack", *outcome.targets, smasher())) == ["+4 1d3+2"]


def test_a_ruined_shield_no_longer_adds_to_armor_class():
    guard = swordsman(ac={}, shield="heavy wooden shield")
    [bare] = roll("sunder", smasher(), guard, item="shield", item_hp=1, dice=[20, 1, 8]).targets
    assert [odds("attack", smasher(), each).attacks[0].against for each in (guard, bare)] == [12, 10]


@pytest.mark.parametrize(("weapon", "verdict"), [("+1 battleaxe", "no"), ("+2 battleaxe", "yes")])
def test_only_as_good_an_enhancement_harms_a_magic_weapon(weapon, verdict):
    assert odds("sunder", smasher(weapon), swordsman(weapons=["+2 longsword"])).verdict == verdict


def test_any_weapon_harms_a_magic_shield():
    assert odds("sunder", smasher(), swordsman(shield="+2 buckler"), item="shield").verdict == "yes"


def test_adamantine_ignores_hardness():
    assert "weapon.broken" in roll("sunder", smasher("adamantine battleaxe"), swordsman(), dice=[20, 1, 1]).happened


def test_power_attack_trades_the_opposed_roll_for_damage():
    outcome = roll(
        "sunder", smasher(feats=["Improved Sunder", "Power Attack"]), swordsman(), power_attack=3, dice=[20, 1, 8]
    )
    assert (outcome.rolls[0].total, "weapon.broken" in outcome.happened) == (29, True)


def test_something_carried_has_armor_class_10_plus_its_size_and_its_bearers_dexterity():
    answer = odds("sunder", smasher(), target(abilities={"dex": 16}), item="carried", item_size="diminutive")
    assert (answer.attacks[0].against, answer.checks, answer.chance["item.broken"]) == (17, (), Fraction(16, 20))


def test_a_table_may_rule_that_it_is_a_standard_action_which_stands_in_for_nothing():
    def verdict(**rulings):
        return odds("full-attack", smasher(), swordsman(), instead="sunder", rulings=rulings).verdict

    assert (verdict(), verdict(sunder_action="standard")) == ("yes", "no")
