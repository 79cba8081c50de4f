from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.uesrpg.support import foe, npc


def mover(*conditions, **fields):
    return npc(conditions=conditions, **{"weapons": ["broadsword"], "evade": 60} | fields)


def sentry(weapon="mace", **fields):
    return foe(combat=50, weapons=[weapon], **fields)


def archer(**fields):
    return npc(combat=50, weapons=["shortbow"], ap=1, **fields)


@pytest.mark.parametrize(
    ("maneuver", "conditions"), [("stand", ["prone"]), ("pick-up", ["disarmed"]), ("withdraw", [])]
)
def test_standing_readying_and_leaving_provoke(maneuver, conditions):
    outcome = roll(maneuver, mover(*conditions), sentry(), dice=[41, 71, 5])
    assert (outcome.actor.hp, outcome.actor.conditions) == (195, set())


def test_it_costs_the_foe_1_ap_and_an_attack_and_the_defense_costs_1_ap():
    outcome = roll("withdraw", mover(), sentry(), dice=[71, 71])
    [target] = outcome.targets
    assert (target.resources["ap"], target.resources["attacks_left"], outcome.actor.resources["ap"]) == (2, 1, 2)


def test_it_comes_first_so_one_who_stands_defends_while_prone():
    assert roll("stand", mover("prone"), sentry(), dice=[11, 41, 5]).actor.hp == 195


@pytest.mark.parametrize(("maneuver", "condition"), [("stand", "prone"), ("pick-up", "disarmed")])
def test_one_who_is_dropped_does_not_finish_the_action(maneuver, condition):
    outcome = roll(maneuver, mover(condition, hp=5), sentry(), dice=[41, 71, 5])
    assert {"unconscious", condition} <= outcome.actor.conditions


def test_standing_is_free_of_ap_and_picking_up_costs_1():
    assert roll("stand", mover("prone"), dice=[]).actor.resources["ap"] == 3
    assert roll("pick-up", mover("disarmed"), dice=[]).actor.resources["ap"] == 2


def test_disengaging_costs_1_ap_and_provokes_nothing():
    assert roll("withdraw", mover(), sentry(), disengage=True, dice=[]).actor.resources["ap"] == 2
    assert odds("withdraw", mover(ap=0), sentry(), disengage=True).verdict == "no"


def test_arise_and_leap_up_provoke_nothing():
    assert not roll("arise", mover("prone"), sentry(), seed=1).rolls
    assert not roll("stand", mover("prone", talents=["Leap Up"]), sentry(), seed=1).rolls


@pytest.mark.parametrize(
    "condition", ["blinded", "overwhelmed", "defensive-stance", "restrained", "stunned", "unaware"]
)
def test_some_conditions_deny_the_foe_its_opportunity(condition):
    assert not roll("withdraw", mover(), sentry(conditions=[condition]), seed=1).rolls


@pytest.mark.parametrize("spent", ["ap", "attacks_left"])
def test_the_foe_needs_an_ap_and_an_attack(spent):
    assert not roll("withdraw", mover(), sentry(**{spent: 0}), seed=1).rolls


@pytest.mark.parametrize("condition", ["hidden", "invisible"])
def test_one_who_is_unseen_provokes_nothing(condition):
    assert not roll("withdraw", mover(condition), sentry(), seed=1).rolls


@pytest.mark.parametrize(
    ("weapon", "distance", "provokes"),
    [("mace", 2, True), ("mace", 3, False), ("spear", 3, True), ("spear", 1, False), ("shortbow", 1, False)],
)
def test_the_foe_must_reach_with_a_melee_weapon(weapon, distance, provokes):
    assert bool(roll("withdraw", mover(), sentry(weapon), distance=distance, seed=1).rolls) == provokes


def test_the_foe_may_let_the_opportunity_pass():
    assert not roll("withdraw", mover(), sentry(), opportunity=False, seed=1).rolls


@pytest.mark.parametrize(("distance", "chance"), [(2, Fraction(1, 2) * Fraction(6, 10)), (3, Fraction(6, 10))])
def test_shooting_in_reach_provokes_and_an_archer_who_drops_does_not_shoot(distance, chance):
    assert odds("attack", archer(hp=1), sentry(), distance=distance, defense="none").chance["success"] == chance


def test_a_foe_that_spends_its_last_ap_on_the_opportunity_cannot_defend_against_the_shot():
    assert roll("attack", archer(), sentry(ap=1), distance=2, dice=[71, 41, 4]).damage == 4


@pytest.mark.parametrize("condition", ["restrained", "immobilized"])
def test_one_who_cannot_move_cannot_withdraw(condition):
    assert odds("withdraw", mover(condition), sentry()).verdict == "no"
