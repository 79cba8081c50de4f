from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, routine, target


def rogue(**fields):
    return actor(classes={"rogue": 5}, **fields)


def sneaks(attacker, defender=None, **options):
    return "plus 3d6 sneak attack" in odds("attack", attacker, defender or target(), **options).attacks[0].remarks


def test_an_unarmed_attacker_flanks_though_it_does_not_threaten():
    answer = odds("attack", rogue(), target(), flanking=True)
    assert routine(answer) == ["+9 1d3+4"]
    assert answer.damage.mean == Fraction(357, 25)


def test_a_sneak_attack_needs_a_target_that_is_flanked_or_denied_its_dexterity():
    assert not sneaks(rogue())
    assert sneaks(rogue(), target_is="flat-footed")
    assert sneaks(rogue(), actor_is="invisible")


def test_all_of_a_nonlethal_sneak_attack_is_nonlethal():
    [struck] = roll("attack", rogue(), target(hp=50), flanking=True, dice=[10, 1, 6, 6, 6]).targets
    assert (struck.hp, struck.nonlethal) == (50, 23)


def test_a_lethal_fist_at_minus_four_keeps_its_sneak_attack():
    assert odds("attack", rogue(), target(), flanking=True, lethal=True).damage.mean == Fraction(273, 25)


def test_a_lethal_weapon_used_nonlethally_loses_its_sneak_attack_and_a_sap_does_not():
    assert not sneaks(rogue(weapons=["light mace"]), flanking=True, lethal=False)
    assert sneaks(rogue(weapons=["sap"]), flanking=True)


def test_a_critical_hit_does_not_multiply_sneak_attack():
    assert roll("attack", rogue(), target(), flanking=True, dice=[20, 20, 1, 1, 1, 1, 1]).damage == 2 + 8 + 3


@pytest.mark.parametrize(("defender", "options"), [({"type": "plant"}, {}), ({}, {"concealment": "partial"})])
def test_there_is_no_sneak_attack_on_a_target_with_no_vitals_or_a_concealed_one(defender, options):
    assert not sneaks(rogue(), target(**defender), flanking=True, **options)


def test_a_ranged_sneak_attack_reaches_thirty_feet():
    assert sneaks(rogue(weapons=["shortbow"]), target_is="flat-footed", distance=30)
    assert not sneaks(rogue(weapons=["shortbow"]), target_is="flat-footed", distance=35)


@pytest.mark.parametrize(
    ("attacker", "defender"),
    [({"size": "tiny"}, {}), ({"weapons": ["shortbow"]}, {}), ({}, {"swarm": "tiny"}), ({}, {"classes": {"rogue": 8}})],
)
def test_no_reach_a_missile_a_swarm_or_improved_uncanny_dodge_rules_out_flanking(attacker, defender):
    [attack] = odds("attack", rogue(**attacker), target(**defender), flanking=True).attacks
    assert [modifier.source for modifier in attack.modifiers if not modifier.applied] == ["flanking"]
