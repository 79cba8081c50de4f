from fractions import Fraction

import pytest

from fracas import InputError, odds, roll
from tests.support import faults
from tests.uesrpg.support import foe, hero, npc


def own(actor, maneuver="trip", target=None, **options):
    return odds(maneuver, actor, target or foe(), **options).checks[0].needs


def opposing(target, maneuver="trip", **options):
    return odds(maneuver, npc("Rival"), target, **options).checks[1].needs


def acrobatics(target, **options):
    """The chance in 100 that it keeps its feet after a bash."""
    basher = npc("Rival", special_advantages=["bash"])
    return 100 - 100 * odds("bash", basher, target, advantage="auto", **options).chance["target.prone"]


@pytest.mark.parametrize(
    ("rank", "number"),
    [
        ("untrained", 20),
        ("novice", 40),
        ("apprentice", 50),
        ("journeyman", 60),
        ("adept", 70),
        ("expert", 80),
        ("master", 90),
    ],
)
def test_a_target_number_is_the_characteristic_and_the_rank(rank, number):
    assert own(hero(skills={"athletics": rank}), skill="athletics") == number


def test_a_skill_that_is_not_listed_is_untrained():
    assert opposing(hero(), oppose="evade") == 30 - 20


def test_a_stated_number_replaces_the_sum():
    assert own(hero(skills={"athletics": 73})) == 73


@pytest.mark.parametrize("characteristic", ["str", "end", "ag", "int", "wp", "prc", "prs"])
def test_each_skill_takes_the_best_of_the_characteristics_that_govern_it(characteristic):
    scores = dict.fromkeys(["str", "end", "ag", "int", "wp", "prc", "prs"], 30) | {characteristic: 50}
    skills = dict.fromkeys(["athletics", "acrobatics", "deceive", "evade", "observe"], "novice")
    actor = hero(characteristics=scores, skills=skills, combat_styles=[{"rank": "novice", "equipment": ["broadsword"]}])
    found = {
        ("str", "end"): own(actor, skill="athletics"),
        ("str", "ag"): acrobatics(actor),
        ("ag", "str"): own(actor, "force-movement"),
        ("int", "prs"): own(actor, "feint", skill="deceive"),
        ("ag",): opposing(actor, oppose="evade"),
        ("prc",): opposing(actor, "feint", oppose="observe"),
    }
    assert found == {governing: 50 if characteristic in governing else 30 for governing in found}


def test_the_other_characteristic_may_be_named():
    assert own(hero(), skill="athletics", characteristic="end") == 35 + 20


@pytest.mark.parametrize(("equipment", "number"), [(["broadsword", "unarmed"], 70), (["broadsword"], 50)])
def test_a_style_that_does_not_list_unarmed_is_rolled_unarmed_at_minus_20(equipment, number):
    actor = hero(equipment=equipment, shield="hide shield", skills={})
    assert (own(actor), opposing(actor)) == (number, number)


def test_the_best_style_is_rolled_unless_one_is_named():
    styles = [
        {"name": "Legionary", "rank": "adept", "equipment": ["broadsword"]},
        {"name": "Brawler", "rank": "journeyman", "equipment": ["unarmed"]},
    ]
    actor = hero(combat_styles=styles, skills={})
    assert (own(actor), own(actor, style="Legionary"), own(actor, "force-movement")) == (60, 50, 70)


def test_each_side_rolls_its_best_skill_and_is_shown_the_others():
    ours, theirs = odds("trip", npc(combat=20, physical=67), foe(physical=44, evade=15)).checks
    assert (ours.needs, theirs.needs) == (67, 44)
    assert "20" in ours.remarks[0]
    assert "evade 15" in theirs.remarks[0]


def test_each_side_may_name_a_worse_skill():
    answer = odds("trip", npc(combat=90, physical=67), foe(combat=90, evade=44), skill="athletics", oppose="evade")
    assert answer.chance["success"] == Fraction(5393, 10000)


@pytest.mark.parametrize("options", [{"skill": "deceive"}, {"oppose": "evade"}])
def test_a_skill_that_the_action_does_not_allow_is_bad_input(options):
    with pytest.raises(InputError, match="athletics"):
        odds("disarm", npc(), foe(weapons=["mace"]), **options)


def test_an_npc_rolls_physical_for_athletics_and_acrobatics_and_social_for_deceive():
    actor = npc(physical=55, social=45)
    assert (own(actor), acrobatics(actor), own(actor, "feint")) == (55, 55, 45)


def test_an_npcs_named_skill_comes_before_its_profession_even_if_lower():
    assert own(npc(physical=55, skills={"athletics": 35})) == 35


def test_an_npcs_combat_counts_as_trained_unarmed():
    assert own(npc(combat=55, weapons=["mace"])) == 55


def test_an_npcs_numbers_are_taken_as_printed_and_the_answer_says_so():
    answer = odds("trip", npc(), foe(evade=60, armor="full steel"))
    assert answer.checks[1].needs == 60
    assert any("armor" in line for line in answer.assumptions)


@pytest.mark.parametrize(
    ("armor", "evade", "tumble"),
    [("partial leather", 60, 50), ("partial steel", 50, 50), ("full steel", 40, 40), ("full ebony", 30, 30)],
)
def test_armor_hinders_evade_and_agile_acrobatics_by_its_weight(armor, evade, tumble):
    target = hero(
        characteristics={"str": 20, "ag": 60}, skills={"evade": "novice", "acrobatics": "novice"}, armor=armor
    )
    assert (opposing(target, oppose="evade"), acrobatics(target)) == (evade, tumble)


def test_armor_hinders_neither_combat_style_nor_athletics():
    actor = hero(characteristics={"str": 20, "end": 35, "ag": 60}, armor="full ebony")
    assert (own(actor, "force-movement"), own(actor, skill="athletics")) == (90, 55)


@pytest.mark.parametrize("fields", [{"shield": "iron shield"}, {"armor_on": {"head": "partial iron"}}])
def test_the_heaviest_piece_or_shield_sets_the_weight(fields):
    assert opposing(hero(skills={"evade": "adept"}, armor="partial leather", **fields), oppose="evade") == 50


def test_the_characteristic_is_picked_after_armor_is_counted():
    assert (
        acrobatics(hero(characteristics={"str": 45, "ag": 50}, skills={"acrobatics": "novice"}, armor="full steel"))
        == 45
    )


@pytest.mark.parametrize("skill", ["combat", "physical"])
@pytest.mark.parametrize(
    ("conditions", "number"), [(["prone"], 60), (["blinded"], 50), (["prone", "blinded"], 30), (["wounded"], 60)]
)
def test_conditions_hinder_either_side_whatever_the_skill(skill, conditions, number):
    hindered = npc(conditions=conditions, weapons=["mace"], **{skill: 80})
    assert (own(hindered), opposing(hindered, "disarm")) == (number, number)


def test_by_a_ruling_prone_and_blinded_spare_athletics():
    actor, rulings = (
        npc(combat=80, physical=70, conditions=["prone", "blinded"]),
        {"condition-penalties": "combat-style"},
    )
    assert [own(actor, skill=skill, rulings=rulings) for skill in ("athletics", "unarmed style")] == [70, 30]


def test_entangled_hinders_only_combat_style():
    actor = npc(combat=70, physical=60, conditions=["entangled"])
    assert [own(actor, skill=skill) for skill in ("athletics", "unarmed style")] == [60, 50]


@pytest.mark.parametrize(("stamina", "number"), [(0, 60), (-1, 50), (-2, 40), (-3, 30)])
def test_each_point_of_stamina_below_0_is_minus_10(stamina, number):
    assert own(hero(stamina=stamina)) == number


def test_a_defensive_stance_helps_only_to_oppose():
    wary = npc(combat=50, conditions=["defensive-stance"])
    assert (own(wary), opposing(wary)) == (50, 60)


def test_a_one_off_modifier_falls_on_the_actor_alone():
    answer = odds("bash", npc(combat=57), foe(evade=44, physical=20), mod=10)
    assert answer.chance["target.prone"] == Fraction(5393, 10000) * Fraction(80, 100)


@pytest.mark.parametrize(("size", "number"), [("tiny", 40), ("small", 50), ("large", 60), ("huge", 80)])
def test_the_targets_size_modifies_combat_style_only_by_a_ruling(size, number):
    actor, target = npc(combat=60), foe(size=size)
    assert own(actor, "force-movement", target) == 60
    assert own(actor, "force-movement", target, rulings={"size-modifiers": True}) == number


def test_that_ruling_leaves_athletics_alone():
    assert own(npc(physical=60), "trip", foe(size="tiny"), rulings={"size-modifiers": True}) == 60


def test_physical_exertion_is_20_on_athletics_for_a_point_of_stamina():
    outcome = roll("trip", hero(), foe(ap=0), dice=[80], exertion=True)
    assert (outcome.rolls[0].needs, outcome.actor.resources["stamina"]) == (80, 2)


def test_exertion_counts_in_picking_the_best_skill():
    assert own(hero(equipment=["unarmed"]), exertion=True) == 80


def test_exertion_neither_helps_combat_style_nor_is_paid_for_there():
    outcome = roll("force-movement", hero(), foe(ap=0), dice=[80], exertion=True)
    assert (outcome.rolls[0].needs, outcome.actor.resources["stamina"]) == (70, 3)


def test_the_target_may_exert_itself_but_not_to_evade():
    assert [opposing(hero(), oppose=skill, target_exertion=True) for skill in ("athletics", "evade")] == [80, 10]


def test_a_character_with_no_combat_style_fights_untrained():
    assert own(hero(combat_styles=[]), "force-movement") == 20


def test_a_characteristic_left_out_is_ten_and_the_answer_says_so():
    answer = odds("feint", hero(skills={"deceive": "adept"}), foe(), skill="deceive")
    assert answer.checks[0].needs == 40
    assert any("Intelligence is taken as 10" in each for each in answer.assumptions)


def test_a_style_that_the_character_lacks_is_refused():
    assert "Legionary" in faults(odds, "trip", hero(), foe(), style="Gladiator")[0]


def test_lying_prone_still_hinders_a_resist():
    assert own(npc(physical=60, conditions=["restrained", "prone"]), "resist") == 40


def test_a_shield_outside_the_style_is_minus_twenty_against_blinding():
    assert odds("blind-opponent", npc(), hero("Target", shield="hide shield")).checks[1].needs == 50


def test_a_characteristic_that_cannot_govern_is_refused():
    with pytest.raises(InputError, match="Personality does not govern"):
        own(hero(), skill="athletics", characteristic="prs")


def test_a_named_characteristic_picks_a_skill_that_it_governs():
    assert own(hero(equipment=["unarmed"]), characteristic="end") == 55


@pytest.mark.parametrize("skill", ["unarmed style", "combat style", "Legionary", "Legionary (unarmed)"])
def test_a_style_rolled_unarmed_says_so_and_answers_to_each_of_its_names(skill):
    assert odds("trip", hero(), foe(), skill=skill).checks[0].label == "Legionary (unarmed)"


def specialist(name="Actor"):
    return hero(name, specializations={"athletics": "wrestling", "Legionary": ["swords"]})


def test_a_specialization_gives_ten_to_its_own_skill_when_it_is_named():
    numbers = [own(specialist(), skill="athletics", specialization=each) for each in (None, "wrestling", "swords")]
    assert numbers == [60, 70, 60]


def test_a_styles_specialization_helps_an_attack_and_a_parry():
    named = {"specialization": "swords", "target_specialization": "swords"}
    [attack] = odds("attack", specialist(), specialist("Target"), defense="parry", **named).attacks
    assert (attack.needs, attack.against) == (80, 80)


def test_a_specialization_must_be_on_the_sheet_and_evade_has_none():
    with pytest.raises(InputError, match="specialization"):
        own(hero(), specialization="wrestling")
    assert "Evade has no" in faults(hero, specializations={"evade": ["ducking"]})[0]
