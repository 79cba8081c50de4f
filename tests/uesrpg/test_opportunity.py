from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import labels
from tests.uesrpg.support import foe, npc, told

OPENING = "Target: attack of opportunity with quarterstaff at Actor"


def guard(weapon="quarterstaff", **fields):
    return foe(combat=60, weapons=[weapon], **fields)


def runner(*conditions, **fields):
    return npc(evade=50, conditions=conditions, **fields)


def archer(**fields):
    return runner(combat=60, weapons=["shortbow"], **fields)


def provokes(maneuver, actor, target, **options):
    return any(
        throw.owner == "Target" and "opportunity" in throw.label for throw in seeded(maneuver, actor, target, options)
    )


def seeded(maneuver, actor, target, options):
    outcome = roll(maneuver, actor, target, seed=1, **options)
    assert outcome.verdict == "yes"
    return outcome.rolls


def test_leaving_a_foes_reach_provokes_an_attack_that_may_be_defended():
    outcome = roll("withdraw", runner(), guard(), dice=[45, 75, 4])
    assert (labels(outcome)[:2], outcome.damage_to) == ([OPENING, "Actor: evade"], {"actor": 4})


def test_an_attack_of_opportunity_costs_an_ap_and_one_of_the_rounds_attacks():
    spent = roll("withdraw", runner(), guard(), dice=[75, 75]).spent
    assert spent == {"actor": {"ap": 1}, "target": {"ap": 1, "attacks_left": 1}}


def test_disengaging_costs_an_ap_and_does_not_provoke():
    assert roll("withdraw", runner(), guard(), dice=[], disengage=True).spent["actor"] == {"ap": 1}
    assert odds("withdraw", runner(ap=0), guard(), disengage=True).verdict == "no"


@pytest.mark.parametrize("condition", ["restrained", "immobilized", "paralyzed"])
def test_one_who_cannot_move_cannot_withdraw(condition):
    assert odds("withdraw", runner(condition), guard()).verdict == "no"


@pytest.mark.parametrize("fields", [{"ap": 0}, {"attacks_left": 0}, {"weapon": "shortbow"}])
def test_the_foe_needs_an_ap_an_attack_and_a_melee_weapon(fields):
    assert not provokes("withdraw", runner(), guard(**fields))


@pytest.mark.parametrize(
    "condition", ["blinded", "unaware", "restrained", "stunned", "overwhelmed", "defensive-stance"]
)
def test_a_foe_that_cannot_see_or_strike_takes_none(condition):
    assert not provokes("withdraw", runner(), guard(conditions=[condition]))


@pytest.mark.parametrize("condition", ["hidden", "invisible"])
def test_one_who_is_unseen_does_not_provoke(condition):
    assert not provokes("withdraw", runner(condition), guard())


@pytest.mark.parametrize(("distance", "provoked"), [(1, False), (2, True), (3, True), (4, False)])
def test_only_a_foe_whose_weapon_reaches_takes_one(distance, provoked):
    assert provokes("withdraw", runner(), guard("spear"), distance=distance) == provoked


def test_the_foe_may_let_it_pass():
    assert not provokes("withdraw", runner(), guard(), opportunity=False)


def test_standing_up_provokes_while_the_actor_is_still_prone():
    outcome = roll("stand", runner("prone"), guard(), dice=[75, 75])
    assert (outcome.rolls[1].needs, "prone" in outcome.actor.conditions) == (30, False)


def test_standing_up_costs_no_ap():
    assert roll("stand", runner("prone"), dice=[]).actor.resources["ap"] == 3


def test_one_struck_down_while_standing_up_stays_down():
    assert {"prone", "unconscious"} <= roll("stand", runner("prone", hp=3), guard(), dice=[45, 75, 4]).actor.conditions


def test_neither_arise_nor_leap_up_provokes():
    assert not provokes("arise", runner("prone"), guard())
    assert not provokes("stand", runner("prone", talents=["Leap Up"]), guard())


def test_picking_up_a_weapon_costs_an_ap_and_provokes():
    outcome = roll("pick-up", runner("disarmed", weapons=["mace"], ap=1), guard(), dice=[75])
    assert (labels(outcome), outcome.actor.conditions, outcome.spent["actor"]) == ([OPENING], set(), {"ap": 1})


@pytest.mark.parametrize(("distance", "provoked"), [(2, True), (3, False)])
def test_shooting_within_a_foes_reach_provokes(distance, provoked):
    assert provokes("attack", archer(), guard(), distance=distance) == provoked


def test_an_archer_who_is_dropped_first_never_shoots():
    outcome = roll("attack", archer(hp=3), guard(), dice=[45, 75, 4], distance=2)
    assert labels(outcome) == [OPENING, "Actor: evade", "Target: damage"]


def test_a_wound_from_the_attack_of_opportunity_hinders_the_shot():
    outcome = roll("attack", archer(wound_threshold=3), guard(ap=1), dice=[45, 75, 4, 5, 97], distance=2)
    assert outcome.rolls[-1].needs == 60 + 10 - 20


def test_the_odds_count_the_attack_of_opportunity():
    answer = odds("withdraw", runner(ap=0, hp=4), guard())
    assert answer.chance["actor.unconscious"] == Fraction(3, 5) * Fraction(1, 2)


STUNNED = [50, 75, 4, 5]
"""A hit on the head, a failed evade, a wound, and a passed shock test."""


def test_an_archer_stunned_by_the_attack_of_opportunity_does_not_shoot():
    outcome = roll("attack", archer(wound_threshold=1), guard(), dice=STUNNED, distance=2)
    assert ("stunned" in outcome.actor.conditions, "spoiled" in told(outcome)) == (True, True)


def test_an_archer_disarmed_by_the_attack_of_opportunity_does_not_shoot():
    choices = {"distance": 2, "target_takes": "disarm", "special": "auto"}
    outcome = roll("attack", archer(), guard(special_advantages=["disarm"]), dice=[45, 75, 1, 1, 4], **choices)
    assert ("disarmed" in outcome.actor.conditions, "spoiled" in told(outcome)) == (True, True)


@pytest.mark.parametrize(("maneuver", "kept"), [("stand", "prone"), ("pick-up", "disarmed"), ("withdraw", "dazed")])
def test_a_stun_spoils_the_action_that_provoked_it(maneuver, kept):
    outcome = roll(maneuver, runner(kept, weapons=["mace"], wound_threshold=1), guard(), dice=STUNNED)
    assert (kept in outcome.actor.conditions, "success" in outcome.happened) == (True, False)


def test_the_foe_spends_the_advantage_of_its_attack_of_opportunity_as_it_chooses():
    choices = {"target_takes": "trip", "special": "auto"}
    outcome = roll("withdraw", runner(), guard(special_advantages=["trip"]), dice=[45, 75, 4], **choices)
    assert "actor.prone" in outcome.happened


def test_throwing_at_a_target_within_reach_provokes():
    assert provokes("attack", runner(weapons=["dagger"]), guard(), thrown=True)
