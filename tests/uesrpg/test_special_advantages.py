from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.uesrpg.support import foe, hero, npc, told

CONTESTS = ["bash", "blind-opponent", "disarm", "feint", "force-movement", "resist", "trip"]
HIT, MISS = [51, 90], [90, 10]
"""An attack on the body against a failed defense, and a failed attack against a passed one."""


def veteran(*listed, **fields):
    return npc(special_advantages=listed, **{"combat": 67} | fields)


def guard(**fields):
    return foe(**{"combat": 44, "weapons": ["mace"]} | fields)


def ready_for(maneuver, **fields):
    return veteran(maneuver, conditions=["restrained"] * (maneuver == "resist"), **fields)


def expert(name="Actor", **fields):
    return hero(name, special_advantages=["arise", *CONTESTS], **fields)


def ap(outcome, role="actor"):
    return outcome.spent.get(role, {}).get("ap", 0)


def needs(answer):
    return [check.needs for check in answer.checks]


@pytest.mark.parametrize("maneuver", CONTESTS)
def test_rolled_as_an_advantage_it_needs_no_ap_and_has_the_usual_odds(maneuver):
    answer = odds(maneuver, ready_for(maneuver, ap=0), guard(evade=44), advantage="roll")
    assert (answer.verdict != "no", answer.chance["success"]) == (True, Fraction(5393, 10000))


def test_only_the_opposing_side_pays_for_a_rolled_advantage():
    assert roll("trip", veteran("trip"), guard(), dice=[47, 21], advantage="roll").spent == {"target": {"ap": 1}}


@pytest.mark.parametrize("maneuver", CONTESTS)
def test_as_an_automatic_win_it_always_succeeds_but_needs_an_ap(maneuver):
    assert odds(maneuver, ready_for(maneuver), guard(), advantage="auto").chance["success"] == 1
    assert odds(maneuver, ready_for(maneuver, ap=0), guard(), advantage="auto").verdict == "no"


def test_only_the_actor_pays_for_an_automatic_win():
    assert roll("trip", veteran("trip"), guard(), dice=[], advantage="auto").spent == {"actor": {"ap": 1}}


@pytest.mark.parametrize("advantage", ["roll", "auto"])
def test_by_a_ruling_it_is_both_free_and_automatic(advantage):
    rulings = {"special-advantage": "both"}
    outcome = roll("trip", veteran("trip", ap=0), guard(), dice=[], advantage=advantage, rulings=rulings)
    assert (outcome.verdict, "target.prone" in outcome.happened) == ("yes", True)


@pytest.mark.parametrize("advantage", ["roll", "auto"])
def test_arise_as_an_advantage_is_simply_free(advantage):
    outcome = roll("arise", veteran("arise", conditions=["prone"]), dice=[], advantage=advantage)
    assert ("prone" in outcome.actor.conditions, outcome.actor.resources["ap"]) == (False, 3)


@pytest.mark.parametrize("advantage", ["roll", "auto"])
def test_only_a_listed_action_may_be_taken_and_an_npc_lists_none_by_default(advantage):
    tries = [("bash", hero()), ("trip", hero()), ("bash", npc())]
    assert [odds(id, actor, foe(), advantage=advantage).verdict for id, actor in tries] == ["yes", "no", "no"]


def test_the_list_is_that_of_the_style_in_use():
    styles = [
        {"name": "Legionary", "rank": "adept", "special_advantages": ["bash"]},
        {"name": "Brawler", "rank": "novice", "special_advantages": ["trip"]},
    ]
    actor = hero(combat_styles=styles)
    verdicts = [odds("trip", actor, foe(), advantage="auto", style=style["name"]).verdict for style in styles]
    assert verdicts == ["no", "yes"]


def test_size_range_and_means_still_apply():
    assert len(odds("bash", hero(), foe(size="large"), advantage="auto", distance=3).reasons) == 2
    assert odds("blind-opponent", veteran("blind opponent"), foe(), advantage="auto").verdict == "gm"


def test_an_automatic_bash_still_allows_the_acrobatics_test():
    assert odds("bash", hero(), foe(physical=20, evade=90), advantage="auto").chance["target.prone"] == Fraction(4, 5)


@pytest.mark.parametrize(
    ("maneuver", "weapon", "advantage", "number"),
    [
        ("bash", "maul", "roll", 87),
        ("bash", "maul", "none", 67),
        ("bash", "mace", "roll", 67),
        ("trip", "maul", "roll", 67),
    ],
)
def test_concussive_gives_20_only_to_a_bash_rolled_as_an_advantage(maneuver, weapon, advantage, number):
    assert needs(odds(maneuver, veteran(maneuver, weapons=[weapon]), guard(), advantage=advantage))[0] == number


@pytest.mark.parametrize(("maneuver", "number"), [("disarm", 34), ("trip", 34), ("bash", 44), ("force-movement", 44)])
def test_hooked_takes_10_from_the_target_of_a_disarm_or_a_trip(maneuver, number):
    assert needs(odds(maneuver, veteran(weapons=["hook sword"]), guard()))[:2] == [67, number]


def test_a_hooked_weapon_counts_only_in_hand():
    actor = veteran(weapons=["mace", "hook sword"])
    assert (needs(odds("trip", actor, guard())), needs(odds("trip", actor, guard(), weapon="hook sword"))) == (
        [67, 44],
        [67, 34],
    )


@pytest.mark.parametrize(("maneuver", "farthest"), [("bash", 15), ("trip", 15), ("disarm", 2)])
def test_a_snare_weapon_bashes_and_trips_out_to_its_range(maneuver, farthest):
    actor = veteran(weapons=["bola"])
    assert [odds(maneuver, actor, guard(), distance=m).verdict for m in (farthest, farthest + 1)] == ["yes", "no"]


@pytest.mark.parametrize("maneuver", ["bash", "trip"])
@pytest.mark.parametrize("skill", ["physical", "evade"])
def test_a_snare_is_combat_style_against_athletics_or_evade(maneuver, skill):
    answer = odds(maneuver, veteran(weapons=["bola"], physical=90), foe(combat=90, **{skill: 44}), distance=8)
    assert answer.chance["success"] == Fraction(5393, 10000)


def test_iron_jaw_allows_an_endurance_test_against_a_trip():
    chance = odds("trip", veteran(), guard(talents=["Iron Jaw"], characteristics={"end": 40})).chance
    assert chance["target.prone"] == Fraction(5393, 10000) * Fraction(60, 100)


def test_one_iron_jaw_test_stops_both_the_knockback_and_the_fall_of_a_bash():
    target = guard(talents=["Iron Jaw"], characteristics={"end": 40}, physical=20)
    chance = odds("bash", hero(), target, advantage="auto").chance
    assert (chance["foe.knocked-back"], chance["target.prone"]) == (Fraction(3, 5), Fraction(3, 5) * Fraction(4, 5))


def test_iron_jaw_does_not_save_the_ap_that_a_bash_takes():
    target = guard(talents=["Iron Jaw"], characteristics={"end": 40})
    assert roll("bash", hero(), target, dice=[40], advantage="auto").targets[0].resources["ap"] == 2


def test_a_bash_won_with_a_second_concussive_weapon_gains_the_twenty():
    fighter = hero(weapons=["broadsword", "maul"], equipment=["maul"])
    assert roll("attack", fighter, foe(), dice=[*HIT, 90, 90, 4], weapon="maul", take="bash").rolls[2].needs == 80


@pytest.mark.parametrize(("way", "contest", "spent"), [("roll", [50, 90], 1), ("auto", [], 2)])
def test_an_attack_that_gains_an_advantage_may_spend_it_on_a_special_action(way, contest, spent):
    outcome = roll("attack", expert(), foe(), dice=[*HIT, *contest, 4], take="trip", special=way)
    assert "target.prone" in outcome.happened
    assert (ap(outcome), outcome.spent["actor"]["attacks_left"]) == (spent, 1)


def test_a_hit_that_gains_no_advantage_takes_no_special_action():
    outcome = roll("attack", expert(), foe(), dice=[51, 10, 4], take="trip", special="auto")
    assert ("success" in outcome.happened, "target.prone" in outcome.happened) == (True, False)


def test_a_larger_foe_is_not_tripped_by_an_advantage_won_against_it():
    outcome = roll("attack", expert(), foe(size="large"), dice=[*HIT, 4], take="trip", special="auto")
    assert ("target.prone" in outcome.happened, ap(outcome)) == (False, 1)


def test_two_advantages_may_be_two_special_actions():
    outcome = roll(
        "attack", expert(), foe(weapons=["mace"]), dice=[51, 100, 2, 5, 4], take="trip,disarm", special="auto"
    )
    assert ({"target.prone", "target.disarmed"} <= set(outcome.happened), ap(outcome)) == (True, 3)


def test_a_defender_may_take_a_primary_action_as_an_advantage_out_of_turn():
    outcome = roll("attack", npc(), hero("Target"), dice=[*MISS, 90], target_takes="bash", special="auto")
    assert ("actor.prone" in outcome.happened, "success" in outcome.happened) == (True, False)


def test_a_prone_defender_may_arise_with_its_advantage():
    outcome = roll("attack", npc(), expert("Target", conditions=["prone"]), dice=MISS, target_takes="arise")
    assert ("target.prone" in outcome.happened, ap(outcome, "target")) == (False, 1)


TWO_STYLES = [
    {"name": "Archer", "rank": "novice", "equipment": ["shortbow"], "special_advantages": ["feint"]},
    {"name": "Blade", "rank": "adept", "equipment": ["broadsword"], "special_advantages": ["trip"]},
]


@pytest.mark.parametrize(
    ("take", "event", "taken"), [("trip", "target.prone", True), ("feint", "actor.feinting", False)]
)
def test_an_attack_opens_the_list_of_the_style_that_was_rolled(take, event, taken):
    outcome = roll("attack", hero(combat_styles=TWO_STYLES), foe(), dice=[*HIT, 4], take=take, special="auto")
    assert (event in outcome.happened, f"cannot take {take}" in told(outcome)) == (taken, not taken)


@pytest.mark.parametrize(("defense", "number"), [("evade", 60), ("parry", 80)])
def test_concussive_needs_the_advantage_to_be_won_with_the_weapon(defense, number):
    target = hero("Target", weapons=["maul"], skills={"athletics": "journeyman", "evade": 50})
    outcome = roll("attack", npc(), target, dice=[*MISS, 95, 95], defense=defense, target_takes="bash")
    assert outcome.rolls[2].needs == number


def test_a_buckler_does_not_bind_an_advantage_won_by_evading():
    target = hero("Target", shield="buckler", special_advantages=["trip"], skills={"evade": 50})
    outcome = roll("attack", npc(), target, dice=[*MISS, 95, 95], defense="evade", target_takes="trip")
    assert ap(outcome, "target") == 1


@pytest.mark.parametrize(("equipment", "number"), [(["bola"], 60), (["broadsword"], 40)])
def test_a_thrown_snare_goes_by_agility_and_is_minus_twenty_outside_the_style(equipment, number):
    assert needs(odds("trip", hero(weapons=["bola"], equipment=equipment), foe(), distance=5))[0] == number


def test_duelist_does_not_help_a_snare_at_range():
    actor = veteran(weapons=["bola"], talents=["Duelist"])
    assert odds("trip", actor, guard(evade=44), distance=8).chance["success"] == Fraction(5393, 10000)


def test_a_special_action_that_cannot_be_paid_for_is_not_swapped_in_silence():
    outcome = roll("attack", expert(ap=1), foe(), dice=[*HIT, 4], take="trip", special="auto")
    assert "cannot take trip, and takes another Advantage. Trip takes 1 AP" in told(outcome)
