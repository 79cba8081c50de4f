from fractions import Fraction

import pytest

from fracas import InputError, can, maneuvers, odds, roll
from tests.uesrpg.support import foe, hero, npc

WINS = Fraction(5393, 10000)
"""Of 67 against 44."""
CONTESTS = ["bash", "blind-opponent", "disarm", "feint", "force-movement", "trip"]


def brawler(**fields):
    return npc(**{"combat": 67} | fields)


def guard(**fields):
    return foe(**{"combat": 44, "weapons": ["mace"]} | fields)


def verdict(maneuver, actor, *targets, **options):
    means = {"means": True} if maneuver == "blind-opponent" else {}
    return odds(maneuver, actor, *targets, **means | options).verdict


def won(maneuver, *more_dice, actor=None, target=None, **options):
    return roll(maneuver, actor or brawler(), target or guard(), dice=[47, 21, *more_dice], **options)


@pytest.mark.parametrize("maneuver", CONTESTS)
def test_each_costs_both_sides_an_ap_even_if_both_fail_and_is_not_an_attack(maneuver):
    outcome = roll(maneuver, brawler(), guard(), dice=[80, 90])
    assert outcome.spent == {"actor": {"ap": 1}, "target": {"ap": 1}}


@pytest.mark.parametrize("maneuver", CONTESTS)
def test_none_is_taken_without_ap(maneuver):
    assert verdict(maneuver, brawler(ap=0), guard()) == "no"


@pytest.mark.parametrize("maneuver", CONTESTS)
def test_each_is_allowed_with_no_attack_left_and_in_a_defensive_stance(maneuver):
    assert verdict(maneuver, brawler(attacks_left=0, conditions=["defensive-stance"]), guard()) == "yes"


@pytest.mark.parametrize("maneuver", CONTESTS)
def test_none_deals_damage(maneuver):
    assert odds(maneuver, brawler(), guard()).damage.mean == 0


def test_of_the_eight_a_restrained_creature_may_only_resist():
    verdicts = {each.id: each.verdict for each in can(brawler(conditions=["restrained", "prone"]), guard())}
    assert [id for id in ["arise", "resist", *CONTESTS] if verdicts[id] != "no"] == ["resist"]


@pytest.mark.parametrize("maneuver", ["bash", "disarm", "trip"])
def test_bash_disarm_and_trip_need_a_target_that_is_no_larger(maneuver):
    sizes = ("small", "standard", "large")
    assert [verdict(maneuver, brawler(), guard(size=size)) for size in sizes] == ["yes", "yes", "no"]


@pytest.mark.parametrize("maneuver", ["blind-opponent", "feint", "force-movement"])
def test_the_others_have_no_size_limit(maneuver):
    assert verdict(maneuver, brawler(size="puny"), guard(size="enormous")) == "yes"


@pytest.mark.parametrize("maneuver", ["bash", "disarm", "feint", "trip"])
@pytest.mark.parametrize("weapon", ["dagger", "great sword"])
def test_the_range_is_2_m_whatever_the_weapon(maneuver, weapon):
    assert [verdict(maneuver, brawler(weapons=[weapon]), guard(), distance=m) for m in (2, 3)] == ["yes", "no"]


def test_every_unmet_requirement_is_given():
    assert len(odds("trip", brawler(ap=0), guard(size="large"), distance=3).reasons) == 3


@pytest.mark.parametrize(
    ("maneuver", "usable"),
    [
        ("bash", ["combat", "physical"]),
        ("blind-opponent", ["combat"]),
        ("disarm", ["combat", "physical"]),
        ("feint", ["combat", "social"]),
        ("force-movement", ["combat"]),
        ("resist", ["combat", "physical"]),
        ("trip", ["combat", "physical"]),
    ],
)
def test_the_actor_rolls_only_the_skills_that_the_action_names(maneuver, usable):
    def counts(skill):
        actor = npc(conditions=["restrained"] * (maneuver == "resist"), **{skill: 67})
        return odds(maneuver, actor, guard(evade=44)).chance["success"] == WINS

    assert list(filter(counts, ["combat", "physical", "evade", "observe", "social"])) == usable


@pytest.mark.parametrize(
    ("maneuver", "usable"),
    [
        ("bash", ["combat", "physical", "evade"]),
        ("blind-opponent", ["evade"]),
        ("disarm", ["combat", "physical"]),
        ("feint", ["combat", "observe"]),
        ("force-movement", ["combat", "physical"]),
        ("resist", ["combat", "physical"]),
        ("trip", ["combat", "physical", "evade"]),
    ],
)
def test_the_target_opposes_only_with_the_skills_that_the_action_names(maneuver, usable):
    def counts(skill):
        actor = brawler(conditions=["restrained"] * (maneuver == "resist"))
        return odds(maneuver, actor, foe(weapons=["mace"], **{skill: 44})).chance["success"] == WINS

    assert list(filter(counts, ["combat", "physical", "evade", "observe", "social"])) == usable


def test_arise_ends_prone_for_an_ap_with_no_test_and_no_attack_of_opportunity():
    outcome = roll("arise", npc(conditions=["prone"]), guard(), dice=[])
    assert ("prone" in outcome.actor.conditions, outcome.spent) == (False, {"actor": {"ap": 1}})


def test_arise_needs_no_target_and_always_succeeds():
    chance = odds("arise", npc(conditions=["prone"])).chance
    assert (chance["success"], chance["actor.prone"]) == (1, 0)


@pytest.mark.parametrize("conditions", [[], ["prone", "restrained"], ["prone", "paralyzed"], ["prone", "unconscious"]])
def test_arise_is_for_a_prone_creature_that_can_move(conditions):
    assert verdict("arise", npc(conditions=conditions)) == "no"


def test_bash_floors_a_loser_that_fails_acrobatics():
    assert odds("bash", brawler(), guard(physical=20)).chance["target.prone"] == WINS * Fraction(80, 100)


def test_bash_knocks_back_and_takes_an_ap_even_from_one_that_keeps_its_feet():
    outcome = won("bash", 10)
    assert "foe.knocked-back" in outcome.happened
    assert ("prone" in outcome.targets[0].conditions, outcome.targets[0].resources["ap"]) == (False, 1)


def test_bash_leaves_no_debt_of_ap_and_the_acrobatics_test_needs_none():
    [target] = won("bash", 10, target=guard(ap=1)).targets
    assert ("prone" in target.conditions, target.resources["ap"]) == (False, 0)


def test_blindness_does_not_hinder_the_acrobatics_test():
    chance = odds("bash", brawler(), foe(physical=50, ap=0, conditions=["blinded"])).chance
    assert chance["target.prone"] == Fraction(67, 100) * Fraction(50, 100)


@pytest.mark.parametrize(("options", "expected"), [({}, "gm"), ({"means": True}, "yes"), ({"means": False}, "no")])
def test_blinding_needs_a_means_which_is_the_gms_call_until_it_is_stated(options, expected):
    assert odds("blind-opponent", brawler(), guard(), **options).verdict == expected


def test_blinding_beyond_2_m_is_the_gms_call():
    assert [verdict("blind-opponent", brawler(), guard(), distance=m) for m in (2, 3)] == ["yes", "gm"]


def test_a_shield_lets_combat_style_oppose_a_blinding():
    assert odds("blind-opponent", brawler(), guard(shield="iron shield")).chance["target.blinded"] == WINS


def test_the_loser_is_blinded_for_a_round():
    assert won("blind-opponent", means=True).targets[0].durations == {"blinded": "1 round"}


@pytest.mark.parametrize(
    "fields", [{"weapons": []}, {"weapons": [], "shield": "iron shield"}, {"conditions": ["disarmed"]}]
)
def test_disarm_needs_a_held_weapon_and_a_shield_is_not_one(fields):
    assert verdict("disarm", brawler(), guard(**fields)) == "no"


def test_a_natural_weapon_cannot_be_disarmed():
    claws = {"name": "claws", "damage": "1d6", "qualities": ["natural"]}
    assert verdict("disarm", brawler(), guard(weapons=[claws])) == "no"


def test_a_two_handed_grip_does_not_help_against_a_disarm():
    assert odds("disarm", brawler(), guard(weapons=["maul"])).chance["target.disarmed"] == WINS


def test_a_flung_weapon_flies_1d4_m_in_one_of_eight_directions():
    outcome = won("disarm", 4, 8)
    assert [str(throw.dice) for throw in outcome.rolls[2:]] == ["1d4", "1d8"]
    assert {"weapon.flung", "target.disarmed"} <= set(outcome.happened)


def test_a_weapon_may_be_taken_instead():
    assert {"weapon.taken", "target.disarmed"} <= set(won("disarm", keep=True).happened)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"weapons": ["mace"]}, "yes"),
        ({"shield": "iron shield"}, "yes"),
        ({"weapons": ["maul"]}, "no"),
        ({"weapons": ["mace"], "shield": "iron shield"}, "no"),
    ],
)
def test_to_take_the_weapon_needs_a_free_hand(fields, expected):
    assert verdict("disarm", brawler(**fields), guard(), keep=True) == expected


def test_observe_opposes_a_feint_for_free_even_at_0_ap():
    assert odds("feint", brawler(), foe(observe=44, combat=90, ap=0)).chance["success"] == WINS
    assert won("feint", target=foe(observe=44)).targets[0].resources["ap"] == 3


def test_after_a_feint_the_next_melee_attack_is_undefended_but_must_pass():
    feint = won("feint", actor=brawler(weapons=["broadsword"]))
    assert odds("attack", feint.actor, *feint.targets).chance["success"] == Fraction(67, 100)


def test_a_feint_is_used_up_by_one_attack_even_a_miss():
    feint = won("feint", actor=brawler(weapons=["broadsword"]))
    assert "feinting" not in roll("attack", feint.actor, *feint.targets, dice=[90]).actor.conditions


@pytest.mark.parametrize(("weapon", "name"), [("shortbow", "Target"), ("broadsword", "Bystander")])
def test_a_feint_helps_neither_a_shot_nor_an_attack_on_another(weapon, name):
    archer, other = brawler(weapons=[weapon]), guard(name=name, evade=44)
    assert (
        odds("attack", won("feint", actor=archer).actor, other).chance["success"]
        == (odds("attack", archer, other).chance["success"])
    )


@pytest.mark.parametrize(("weapon", "reach"), [("dagger", 1), ("broadsword", 2), ("great sword", 3)])
def test_force_movement_goes_by_the_reach_of_the_actors_weapon(weapon, reach):
    actor = brawler(weapons=[weapon])
    assert [verdict("force-movement", actor, guard(), distance=m) for m in (reach, reach + 1)] == ["yes", "no"]


@pytest.mark.parametrize("condition", ["immobilized", "holding"])
def test_force_movement_needs_an_actor_that_can_move(condition):
    assert verdict("force-movement", brawler(conditions=[condition]), guard()) == "no"


def test_force_movement_moves_both_alike_and_provokes_nothing():
    assert any("both move 2 m" in str(line) for line in won("force-movement", metres=2).account)


def test_force_movement_is_3_m_at_most():
    with pytest.raises(InputError, match="metres"):
        odds("force-movement", brawler(), guard(), metres=4)


def test_resist_needs_something_to_escape_and_entangled_does_not_count():
    assert [verdict("resist", brawler(conditions=each), guard()) for each in ([], ["entangled"])] == ["no", "no"]


@pytest.mark.parametrize("condition", ["restrained", "blinded"])
def test_resist_ends_the_condition_and_blindness_does_not_hinder_it(condition):
    assert odds("resist", brawler(conditions=[condition]), guard()).chance[f"actor.{condition}"] == 1 - WINS


@pytest.mark.parametrize("condition", ["restrained", "blinded"])
def test_resist_with_nobody_to_oppose_is_a_plain_test(condition):
    assert odds("resist", brawler(conditions=[condition])).chance[f"actor.{condition}"] == Fraction(33, 100)


@pytest.mark.parametrize(("eyes_first", "left"), [(False, "blinded"), (True, "restrained")])
def test_one_win_ends_one_condition(eyes_first, left):
    outcome = won("resist", actor=brawler(conditions=["restrained", "blinded"]), eyes_first=eyes_first)
    assert set(outcome.actor.conditions) == {left}


def test_a_holder_opposes_without_ap_and_loses_its_hold():
    [holder] = won(
        "resist", actor=brawler(conditions=["restrained"]), target=guard(ap=0, conditions=["holding"])
    ).targets
    assert not holder.conditions


def test_trip_floors_the_loser_and_never_the_actor():
    chance = odds("trip", brawler(), guard()).chance
    assert (chance["target.prone"], chance["actor.prone"]) == (WINS, 0)


@pytest.mark.parametrize("field", ["conditions", "immune"])
def test_trip_is_refused_against_a_target_that_is_prone_or_immune(field):
    assert verdict("trip", brawler(), guard(**{field: ["prone"]})) == "no"


@pytest.mark.parametrize(
    ("kind", "ids"),
    [
        ("primary", {"bash", "disarm", "feint", "force-movement"}),
        ("secondary", {"arise", "blind-opponent", "resist", "trip"}),
    ],
)
def test_four_special_actions_are_primary_and_four_secondary(kind, ids):
    assert {each.id for each in maneuvers("uesrpg") if each.action == f"{kind} special action"} == ids


@pytest.mark.parametrize("maneuver", [*CONTESTS, "resist"])
def test_a_lost_special_action_changes_no_condition(maneuver):
    outcome = roll(maneuver, brawler(conditions=["restrained"] * (maneuver == "resist")), guard(), dice=[90, 10])
    assert set(outcome.happened) <= {"actor.restrained"}


def test_a_bashed_target_that_is_already_prone_rolls_no_acrobatics():
    assert len(roll("bash", npc(), foe(conditions=["prone"]), dice=[10, 90]).rolls) == 2


@pytest.mark.parametrize("maneuver", ["blind-opponent", "disarm"])
def test_a_target_has_not_lost_when_both_fail(maneuver):
    assert not roll(maneuver, npc(), guard(), dice=[50, 90]).targets[0].conditions


def test_a_disarmed_target_fights_on_with_its_fists():
    [victim] = roll("disarm", npc(), guard(), dice=[10, 90], keep=True).targets
    assert odds("attack", victim, npc()).attacks[0].damage == "1d4"


def test_a_won_resist_ends_a_grapple_for_both():
    held = roll("grapple", npc("Holder"), foe(), dice=[10, 90])
    outcome = roll("resist", *held.targets, held.actor, dice=[10, 90])
    assert [*outcome.actor.conditions, *outcome.targets[0].conditions] == []


def test_a_feint_is_not_used_up_on_another_foe():
    feint = roll("feint", hero(), foe(), dice=[10, 90])
    actor = roll("attack", feint.actor, foe(name="Other", ap=0), dice=[97]).actor
    assert odds("attack", actor, *feint.targets).attacks[0].defense == "no defense"


def test_nothing_immune_to_prone_is_tripped_even_when_restrained():
    assert verdict("trip", npc(), foe(immune=["prone"], conditions=["restrained"])) == "no"


def test_a_hidden_actor_is_not_opposed():
    assert len(odds("trip", npc(conditions=["hidden"]), foe()).checks) == 1


def test_blinding_does_not_shorten_a_lasting_blindness():
    assert not won("blind-opponent", target=guard(conditions=["blinded"]), means=True).targets[0].durations


def test_only_whoever_blinded_the_actor_opposes_its_resist():
    outcome = won("blind-opponent", means=True)
    assert [verdict("resist", *outcome.targets, each) for each in (outcome.actor, npc("Other"))] == ["yes", "no"]


def test_a_spear_does_not_force_movement_inside_its_reach():
    assert [verdict("force-movement", npc(weapons=["spear"]), foe(), distance=m) for m in (1, 2)] == ["no", "yes"]


@pytest.mark.parametrize("condition", ["paralyzed", "unconscious"])
def test_a_target_that_cannot_move_cannot_keep_its_feet_after_a_bash(condition):
    chance = odds("bash", brawler(), foe(physical=90, conditions=[condition])).chance
    assert chance["target.prone"] >= chance["success"]


@pytest.mark.parametrize(("oppose", "number"), [("none", 50), ("athletics", 30)])
def test_the_target_of_a_bash_exerts_itself_on_acrobatics_unless_it_did_to_oppose(oppose, number):
    dice = [10, 90] if oppose == "none" else [10, 90, 90]
    outcome = roll("bash", brawler(), foe(physical=30, stamina=3), dice=dice, oppose=oppose, target_exertion=True)
    assert (outcome.rolls[-1].needs, outcome.spent["target"]["stamina"]) == (number, 1)


def test_the_target_of_a_bash_may_reroll_acrobatics_with_luck():
    outcome = roll("bash", brawler(), hero("Target"), dice=[10, 90, 5], oppose="none", target_luck="reroll")
    assert ("target.prone" in outcome.happened, outcome.spent["target"]["luck_points"]) == (False, 1)
