from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import labels
from tests.uesrpg.support import foe, hero, npc, told

NET = {"name": "net", "damage": "0", "reach": 2, "range": [3, 4, 5], "qualities": ["entangling", "thrown"]}


def soldier(weapon="broadsword", **fields):
    return npc(**{"combat": 60, "weapons": [weapon]} | fields)


def guard(weapon="broadsword", **fields):
    """Every defense is 50."""
    return foe(**{"combat": 50, "evade": 50, "weapons": [weapon], "shield": "iron shield"} | fields)


def swing(dice, attacker=None, defender=None, **options):
    return roll("attack", attacker or soldier(), defender or guard(), dice=dice, **options)


def hit(outcome):
    return "success" in outcome.happened


def needs(attacker, defender=None, **options):
    return odds("attack", attacker, defender or foe(ap=0), **options).attacks[0].needs


def defends_on(defender, defense, **options):
    return swing([97, 97], defender=defender, defense=defense, **options).rolls[1].needs


def verdict(attacker=None, defender=None, **options):
    return odds("attack", attacker or soldier(), defender or guard(), **options).verdict


def test_an_attack_passes_on_its_target_number_and_no_higher():
    assert (hit(swing([60, 4], defense="none")), hit(swing([61], defense="none"))) == (True, False)


@pytest.mark.parametrize("defense", ["evade", "parry", "block", "counter"])
def test_a_pass_hits_through_any_failed_defense(defense):
    assert hit(swing([15, 51, 4], defense=defense))


@pytest.mark.parametrize("defense", ["evade", "parry", "block", "counter"])
def test_two_failures_harm_nobody(defense):
    assert swing([61, 51], defense=defense).happened == ()


@pytest.mark.parametrize("defense", ["evade", "parry"])
@pytest.mark.parametrize(
    ("dice", "lands"), [([40, 39, 4], True), ([49, 40], False), ([19, 5], False), ([39, 40], False)]
)
def test_a_passed_evade_or_parry_is_beaten_only_by_more_degrees(defense, dice, lands):
    assert hit(swing(dice, defense=defense)) == lands


def test_a_passed_block_holds_against_any_number_of_degrees():
    outcome = swing([60, 5, 8], defense="block")
    assert (hit(outcome), outcome.damage) == (False, 0)


@pytest.mark.parametrize(
    ("dice", "harmed"),
    [([45, 35, 4], ["target"]), ([35, 45, 4], ["actor"]), ([41, 45], []), ([75, 15, 4], ["actor"])],
)
def test_against_a_counter_the_better_roll_strikes(dice, harmed):
    assert list(swing(dice, defense="counter").damage_to) == harmed


def test_a_critical_success_beats_more_degrees_on_either_side():
    assert (hit(swing([2, 50, 4], defense="evade")), hit(swing([60, 2], defense="evade"))) == (True, False)


def test_two_critical_successes_cancel():
    assert swing([1, 3], defense="counter").happened == ()


def test_lucky_and_unlucky_numbers_override_the_target_number():
    fated = hero(lucky=[93], unlucky=[12])
    assert (hit(swing([93, 4], fated, defense="none")), hit(swing([12], fated, defense="none"))) == (True, False)


def test_the_chance_to_hit_counts_every_pair_of_rolls():
    # 20 against 20: 20 x 80 failed evades, a critical against 17 plain passes, and a 20 against the 16 of one degree.
    answer = odds("attack", soldier(combat=20), foe(evade=20), defense="evade")
    assert answer.chance["success"] == Fraction(20 * 80 + 3 * 17 + 16, 10_000)


def test_an_attack_and_a_defense_each_cost_one_ap():
    assert swing([61, 51]).spent == {"actor": {"ap": 1, "attacks_left": 1}, "target": {"ap": 1}}


def test_a_counter_is_one_of_the_two_attacks_of_a_round():
    assert swing([61, 51], defense="counter").spent["target"] == {"ap": 1, "attacks_left": 1}
    assert verdict(defender=guard(attacks_left=0), defense="counter") == "no"


def test_a_third_attack_in_a_round_is_refused():
    twice = swing([61, 51], swing([61, 51]).actor).actor
    assert (twice.resources["ap"], verdict(twice)) == (1, "no")


def test_the_defender_takes_its_best_defense():
    assert labels(swing([97, 97], defender=guard(evade=70)))[1] == "Target: evade"


@pytest.mark.parametrize(
    "fields",
    [{"ap": 0}, *({"conditions": [it]} for it in ("unaware", "restrained", "stunned", "paralyzed", "unconscious"))],
)
def test_a_target_that_cannot_react_has_no_defense(fields):
    assert odds("attack", soldier(), guard(**fields)).chance["success"] == Fraction(3, 5)


def test_a_hidden_attacker_meets_no_defense_and_is_then_seen():
    outcome = swing([15, 4], soldier(conditions=["hidden"]))
    assert (hit(outcome), "hidden" in outcome.actor.conditions) == (True, False)


@pytest.mark.parametrize("condition", ["restrained", "stunned", "paralyzed", "unconscious", "defensive-stance"])
def test_some_conditions_forbid_an_attack(condition):
    assert verdict(soldier(conditions=[condition])) == "no"


@pytest.mark.parametrize(
    ("condition", "number"),
    [("prone", 40), ("blinded", 30), ("entangled", 40), ("wounded", 40), ("immobilized", 60), ("slowed", 60)],
)
def test_a_condition_weighs_on_an_attack_and_a_parry_alike(condition, number):
    assert needs(soldier(conditions=[condition])) == number
    assert defends_on(guard(combat=60, conditions=[condition]), "parry") == number


def test_a_net_does_not_hinder_evade():
    assert defends_on(guard(conditions=["entangled"]), "evade") == 50


def test_an_invisible_target_is_minus_thirty():
    assert needs(soldier(), foe(ap=0, conditions=["invisible"])) == 30


@pytest.mark.parametrize(
    ("option", "number"), [("all_out", 80), ("precision", 40), ("lower_ground", 40), ("poor_visibility", 50)]
)
def test_a_choice_or_a_circumstance_moves_the_target_number(option, number):
    assert needs(soldier(), **{option: True}) == number


def test_an_all_out_attack_is_melee_and_costs_two_ap():
    assert swing([97, 97], all_out=True).spent["actor"]["ap"] == 2
    assert (verdict(soldier(ap=1), all_out=True), verdict(soldier("shortbow"), all_out=True)) == ("no", "no")


def test_a_defensive_stance_is_plus_ten_to_defend_and_rules_out_a_counter():
    braced = roll("defensive-stance", guard(), dice=[]).actor
    assert (defends_on(braced, "evade"), verdict(defender=braced, defense="counter")) == (60, "no")


@pytest.mark.parametrize(
    ("size", "melee", "ranged"),
    [("puny", 30, 30), ("tiny", 40, 40), ("small", 50, 50), ("large", 60, 70), ("huge", 80, 80), ("enormous", 90, 90)],
)
def test_size_modifies_an_attack_but_large_only_at_range(size, melee, ranged):
    target = foe(ap=0, size=size)
    assert (needs(soldier(), target), needs(soldier("shortbow"), target)) == (melee, ranged)


@pytest.mark.parametrize("size", ["tiny", "huge"])
def test_size_does_not_matter_in_melee_between_equals(size):
    assert needs(soldier(size=size), foe(ap=0, size=size)) == 60


def test_a_weapon_outside_the_style_is_minus_twenty():
    assert (needs(hero()), needs(hero(weapons=["mace"]))) == (70, 50)


def test_a_shot_is_governed_by_agility_and_a_block_by_strength():
    assert needs(hero(equipment=["shortbow"], weapons=["shortbow"])) == 60
    nimble = hero("Target", equipment=["broadsword", "shield"], shield="iron", characteristics={"str": 30, "ag": 50})
    assert (defends_on(nimble, "block"), defends_on(nimble, "parry")) == (60, 80)


@pytest.mark.parametrize(("distance", "number"), [(20, 70), (21, 60), (100, 60), (101, 40), (200, 40)])
def test_close_range_is_plus_ten_and_long_range_minus_twenty(distance, number):
    assert needs(soldier("shortbow"), distance=distance) == number


def test_aiming_and_a_prone_target_bear_only_on_a_shot():
    down = foe(ap=0, conditions=["prone"])
    assert (needs(soldier("shortbow"), down, aim=3), needs(soldier(), down, aim=3)) == (70, 60)


@pytest.mark.parametrize(
    ("weapon", "within", "outside"),
    [("broadsword", 2, 3), ("shortsword", 1, 2), ("spear", 2, 1), ("spear", 3, 4), ("dagger", 15, 16)],
)
def test_a_weapon_attacks_only_within_its_reach_or_range(weapon, within, outside):
    assert [verdict(soldier(weapon), foe(ap=0), distance=each) for each in (within, outside)] == ["yes", "no"]


@pytest.mark.parametrize(
    ("defense", "answer"), [("evade", "yes"), ("block", "yes"), ("parry", "no"), ("counter", "no")]
)
def test_a_shot_is_evaded_or_blocked_but_never_parried_or_countered(defense, answer):
    assert verdict(soldier("shortbow"), defense=defense) == answer


@pytest.mark.parametrize("shield", [None, "buckler"])
def test_a_block_needs_more_than_a_buckler(shield):
    assert verdict(defender=guard(shield=shield), defense="block") == "no"


def test_a_tower_shield_is_plus_ten_to_block():
    assert defends_on(guard(shield="iron tower shield"), "block") == 60


def test_bare_hands_parry_a_longer_weapon_only_within_their_own_reach():
    assert [verdict(defender=guard("fists"), defense="parry", distance=each) for each in (1, 2)] == ["yes", "no"]


@pytest.mark.parametrize("defense", ["parry", "counter"])
def test_a_small_weapon_cannot_meet_one_swung_in_two_hands(defense):
    answers = [verdict(soldier("longsword"), guard("dagger"), defense=defense, hands=hands) for hands in (1, 2)]
    assert answers == ["yes", "no"]


def test_an_unwieldy_weapon_is_minus_twenty_to_parry_and_counter():
    assert [defends_on(guard("mace"), each) for each in ("parry", "counter", "block")] == [30, 30, 50]


def test_a_dueling_weapon_adds_a_degree_to_a_parry_but_not_to_an_attack():
    assert not hit(swing([45, 35], defender=guard("sabre"), defense="parry"))
    assert not hit(swing([35, 35], soldier("sabre"), defense="parry"))


def test_a_duelist_has_one_more_degree_against_a_single_foe():
    duelist = soldier(talents=["Duelist"])
    assert hit(swing([35, 35, 4], duelist, defense="parry"))
    assert not hit(swing([35, 35], duelist, defense="parry", crowd=True))


def test_a_duelist_defends_with_one_more_degree_too():
    assert not hit(swing([45, 35], defender=guard(talents=["Duelist"]), defense="parry"))


def test_a_duelist_gains_nothing_with_a_bow():
    assert not hit(swing([35, 35], soldier("shortbow", talents=["Duelist"]), defense="evade"))


@pytest.mark.parametrize("defense", ["parry", "block", "counter"])
def test_a_net_can_only_be_evaded(defense):
    assert (verdict(soldier(NET), defense=defense), verdict(soldier(NET), defense="evade")) == ("no", "yes")


@pytest.mark.parametrize(("face", "caught"), [(45, False), (46, True)])
def test_a_net_does_no_damage_and_entangles_unless_strength_or_agility_passes(face, caught):
    outcome = swing([15, 51, face], soldier(NET), guard(shield=None, characteristics={"str": 30, "ag": 45}))
    assert (outcome.damage, "target.entangled" in outcome.happened) == (0, caught)


@pytest.mark.parametrize(("face", "caught"), [(40, False), (41, True)])
def test_getting_out_of_a_net_takes_one_ap_and_a_test(face, caught):
    after = roll("untangle", hero(conditions=["entangled"]), dice=[face]).actor
    assert (after.resources["ap"], "entangled" in after.conditions) == (2, caught)


def test_a_luck_point_rerolls_a_failure_once():
    saved, lost = (swing(dice, hero(), defense="none", luck="reroll") for dice in ([80, 15, 4], [80, 80]))
    assert (hit(saved), hit(lost), lost.spent["actor"]["luck_points"]) == (True, False, 1)


@pytest.mark.parametrize("dice", [[15, 4], [88]])
def test_luck_is_not_spent_to_reroll_a_pass_or_a_critical_failure(dice):
    assert swing(dice, hero(unlucky=[88]), defense="none", luck="reroll").actor.resources["luck_points"] == 3


def test_a_luck_point_adds_a_degree_to_a_pass():
    outcome = swing([35, 35, 4], hero(), defense="evade", luck="degree")
    assert (hit(outcome), outcome.spent["actor"]["luck_points"]) == (True, 1)


def test_a_defender_may_spend_luck_too():
    assert not hit(swing([15, 80, 25], defender=hero("Target"), defense="parry", target_luck="reroll"))


def test_an_npc_has_no_luck_to_spend():
    assert not hit(swing([80], soldier(characteristics={"lck": 50}), defense="none", luck="reroll"))


@pytest.mark.parametrize(("stamina", "number"), [(0, 60), (-1, 50), (-2, 40), (-3, 30)])
def test_each_point_of_stamina_below_zero_is_minus_ten(stamina, number):
    assert needs(soldier(stamina=stamina)) == number


def test_four_levels_of_fatigue_leave_no_action():
    assert verdict(soldier(stamina=-4)) == "no"


def test_a_heroic_action_trades_stamina_for_an_ap():
    left = roll("heroic-action", swing([97, 97], hero()).actor, dice=[]).actor.resources
    assert (left["ap"], left["stamina"]) == (3, 2)


def test_among_npcs_only_the_elite_take_heroic_actions():
    assert [odds("heroic-action", npc(elite=elite, ap=0)).verdict for elite in (True, False)] == ["yes", "no"]


def test_a_counter_cannot_strike_beyond_its_reach():
    assert verdict(soldier("spear"), guard("shortsword"), distance=3, defense="counter") == "no"


@pytest.mark.parametrize(("evade", "steps"), [(45, True), (75, False)])
def test_only_an_evade_that_passes_gives_the_free_step(evade, steps):
    assert ("may step 1 m" in told(swing([75, evade], defense="evade"))) == steps


def test_a_net_does_not_entangle_one_who_is_immune():
    assert odds("attack", soldier(NET), guard(immune=["entangled"])).chance["target.entangled"] == 0


def test_a_shield_is_slung_while_both_hands_hold_the_weapon():
    answer = odds("attack", soldier("longsword", shield="iron shield"), foe(), hands=2)
    assert "shield slung" in " ".join(answer.assumptions)


def test_the_unconscious_are_prone():
    assert needs(soldier("shortbow"), foe(conditions=["unconscious"])) == 40


def test_four_levels_of_fatigue_leave_one_helpless_and_five_dead():
    assert (odds("coup-de-grace", soldier(), foe(stamina=-4)).verdict, foe(stamina=-5).conditions) == ("yes", {"dead"})


def test_a_heroic_action_only_regains_an_ap_that_was_spent():
    assert [odds("heroic-action", hero(ap=ap)).verdict for ap in (2, 3)] == ["yes", "no"]


@pytest.mark.parametrize(
    ("weapon", "talents", "verdict"),
    [("longsword", [], "yes"), ("great sword", [], "no"), ("great sword", ["Unstoppable Might"], "yes")],
)
def test_nobody_blocks_with_both_hands_on_a_weapon(weapon, talents, verdict):
    target = foe(weapons=[weapon], shield="steel shield", talents=talents)
    assert odds("attack", hero(), target, defense="block").verdict == verdict
