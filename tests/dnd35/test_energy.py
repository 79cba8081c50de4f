from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, target


def torchbearer(weapon="flaming longsword"):
    return actor(weapons=[weapon])


def burnt(victim):
    """By a hit for 1d8 [2] + 4, and 1d6 [5] of fire."""
    return roll("attack", torchbearer(), victim, dice=[15, 2, 5]).damage


def test_energy_dice_are_rolled_apart_and_take_no_strength():
    assert burnt(target()) == 6 + 5


def test_a_critical_hit_does_not_multiply_them():
    assert roll("attack", torchbearer(), target(), dice=[20, 20, 2, 2, 5]).damage == 12 + 5


def test_the_odds_count_them_once_for_each_hit():
    plain, flaming = (
        odds("attack", torchbearer(it), target()).damage.mean for it in ("longsword", "flaming longsword")
    )
    assert flaming - plain == Fraction(16, 20) * Fraction(7, 2)


@pytest.mark.parametrize(
    ("qualities", "fire"),
    [
        (["resistance to fire 2"], 3),
        (["fire resistance 10"], 0),
        (["resist fire 2"], 3),
        (["resistance to acid 10", "cold 10", "and fire 2"], 3),
        (["resistance to cold 10"], 5),
        (["immunity to fire and poison"], 0),
        (["immunity to poison", "petrification", "and fire"], 0),
        (["vulnerability to fire"], 7),
        (["immunity to cold", "vulnerability to fire"], 7),
    ],
)
def test_resistance_subtracts_immunity_stops_and_vulnerability_adds_half_of_the_energy_alone(qualities, fire):
    assert burnt(target(special_qualities=qualities)) == 6 + fire


@pytest.mark.parametrize(("subtype", "fire"), [("Fire", 0), ("Cold", 7)])
def test_a_creature_of_fire_or_cold_is_immune_to_the_one_and_vulnerable_to_the_other(subtype, fire):
    assert burnt(target(subtypes=[subtype])) == 6 + fire


def test_only_the_rest_of_a_list_of_immunities_is_said_not_to_be_applied():
    devil = target(special_qualities=["immunity to fire and webs", "resistance to acid 10 and cold 10", "immunities"])
    assert devil.not_applied == ("immunity to webs", "immunities")


def test_damage_reduction_does_not_stop_energy():
    assert burnt(target(dr="10/-")) == 5


def test_energy_harms_a_swarm_that_no_weapon_does():
    assert roll("attack", torchbearer(), target(swarm="fine"), dice=[15, 5]).damage == 5


def test_only_the_fire_of_a_flaming_sword_is_lethal_to_a_troll():
    [troll] = roll("attack", torchbearer(), target(regeneration=5), dice=[15, 2, 5]).targets
    assert (troll.hp, troll.nonlethal) == (195, 6)


@pytest.mark.parametrize("printed", ["1d6+4 plus 1d4 fire", "1d6+4 and 1d4 fire", "1d6+4 plus 1d4 fire and slime"])
def test_a_stat_block_gives_them_after_the_damage(printed):
    assert roll("attack", actor(attack=f"slam +8 melee ({printed})"), target(), dice=[15, 2, 3]).damage == 6 + 3


def test_a_flaming_swords_printed_fire_does_not_count_twice():
    knight = actor(attack="+1 flaming longsword +9 melee (1d8+5/19-20 plus 1d6 fire)")
    assert roll("attack", knight, target(), dice=[15, 2, 5]).damage == 7 + 5


def test_a_flaming_sword_keeps_its_fire_beside_another_extra():
    knight = torchbearer({"name": "flaming longsword", "extra": "poison"})
    assert roll("attack", knight, target(), dice=[15, 2, 5]).damage == 6 + 5


def test_an_attack_that_is_all_energy_meets_resistance_and_not_damage_reduction():
    wisp = actor(attack="shock +8 melee touch (2d8 electricity)")
    victim = target(dr="10/-", special_qualities=["resistance to electricity 5"])
    assert roll("attack", wisp, victim, dice=[15, 4, 4]).damage == 3


def test_constriction_may_burn_too():
    salamander = actor(special_attacks=["constrict 1d6+1 plus 1d6 fire"], conditions=["grappling"])
    victim = target(special_qualities=["resistance to fire 2"])
    assert roll("pin", salamander, victim, dice=[20, 1, 3, 6]).damage == 4 + 4
