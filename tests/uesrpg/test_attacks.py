from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.uesrpg.support import foe, hero, npc

NET = {"name": "net", "damage": "0", "reach": 2, "range": [3, 4, 5], "qualities": ["entangling", "thrown"]}


def striker(weapon="broadsword", **fields):
    """Combat 50, and a Strength bonus of 0."""
    return npc(**{"combat": 50, "weapons": [weapon], "characteristics": {"str": 5}} | fields)


def guard(weapon="broadsword", **fields):
    return striker(weapon, **{"name": "Target", "evade": 50, "shield": "hide shield"} | fields)


def needs(actor, target=None, **options):
    return odds("attack", actor, target or foe(), **options).attacks[0].needs


def defends_on(target, defense):
    [attack] = odds("attack", striker(), target, defense=defense).attacks
    return sum(modifier.value for modifier in attack.defense_modifiers)


def hits(actor, target, dice, **options):
    return "success" in roll("attack", actor, target, dice=dice, **options).happened


@pytest.mark.parametrize(("defense", "pairs"), [("evade", 3419), ("parry", 3419), ("counter", 3419), ("block", 2500)])
def test_a_pass_beats_a_failure_and_more_degrees_beat_any_defense_but_a_block(defense, pairs):
    plain = {"lucky": [], "unlucky": []}
    assert odds("attack", striker(**plain), guard(**plain), defense=defense).chance["success"] == Fraction(pairs, 10000)


def test_an_npc_has_criticals_on_the_three_lowest_and_the_three_highest_rolls():
    assert odds("attack", striker(), guard(), defense="evade").chance["success"] == Fraction(3467, 10000)


@pytest.mark.parametrize(("combat", "faces"), [(0, 3), (50, 50), (150, 97)])
def test_with_no_defense_a_pass_hits_and_criticals_override_the_target_number(combat, faces):
    assert odds("attack", striker(combat=combat), guard(), defense="none").chance["success"] == Fraction(faces, 100)


@pytest.mark.parametrize(
    ("dice", "dealt", "taken"), [([41, 31, 5], 5, 0), ([31, 41, 5], 0, 5), ([71, 11, 5], 0, 5), ([31, 35], 0, 0)]
)
def test_against_a_counter_whoever_has_more_degrees_hits(dice, dealt, taken):
    outcome = roll("attack", striker(), guard(), defense="counter", dice=dice)
    assert (outcome.damage, outcome.actor.hp) == (dealt, 200 - taken)


def test_a_critical_success_beats_any_number_of_degrees():
    assert hits(striker(), guard(), [1, 49, 4], defense="parry")
    assert not hits(striker(), guard(), [49, 1], defense="parry")


def test_a_target_number_over_100_adds_its_tens_digit_to_the_degrees():
    assert hits(striker(combat=125), guard(), [11, 21, 4], defense="parry")
    assert not hits(striker(combat=125), guard(), [11, 31], defense="parry")


def test_the_default_defense_is_the_best_that_is_not_a_counter():
    assert odds("attack", striker(), guard(evade=60)).attacks[0].defense == "evade"
    assert odds("attack", striker(), guard(evade=20, shield=None)).attacks[0].defense == "parry"


@pytest.mark.parametrize(
    ("defense", "verdict"), [("evade", "yes"), ("block", "yes"), ("parry", "no"), ("counter", "no")]
)
def test_a_ranged_attack_is_only_evaded_or_blocked(defense, verdict):
    assert odds("attack", striker("shortbow"), guard(), defense=defense).verdict == verdict


@pytest.mark.parametrize("shield", [None, "buckler"])
def test_a_block_needs_a_shield_that_is_no_buckler(shield):
    assert odds("attack", striker(), guard(shield=shield), defense="block").verdict == "no"


@pytest.mark.parametrize(("hands", "verdict"), [(1, "yes"), (2, "no")])
def test_a_small_weapon_does_not_parry_one_in_two_hands(hands, verdict):
    assert odds("attack", striker("longsword"), guard("dagger"), defense="parry", hands=hands).verdict == verdict


@pytest.mark.parametrize(("distance", "verdict"), [(1, "yes"), (2, "no")])
def test_bare_hands_parry_a_longer_weapon_only_within_their_own_reach(distance, verdict):
    assert odds("attack", striker(), guard("fists"), defense="parry", distance=distance).verdict == verdict


@pytest.mark.parametrize(
    ("fields", "defense", "number"),
    [
        ({"weapon": "mace"}, "parry", 30),
        ({"weapon": "mace"}, "counter", 30),
        ({"shield": "iron tower shield"}, "block", 60),
        ({"conditions": ["defensive-stance"]}, "evade", 60),
        ({"conditions": ["prone"]}, "evade", 30),
        ({"conditions": ["blinded"]}, "parry", 20),
        ({"conditions": ["entangled"]}, "parry", 30),
        ({"conditions": ["entangled"]}, "evade", 50),
    ],
)
def test_gear_and_conditions_modify_a_defense(fields, defense, number):
    assert defends_on(guard(**fields), defense) == number


def test_a_dueling_weapon_adds_a_degree_to_a_parry():
    assert not hits(striker(), guard("sabre"), [41, 31], defense="parry")


@pytest.mark.parametrize("condition", ["restrained", "stunned", "paralyzed", "unconscious", "unaware"])
def test_some_conditions_leave_no_defense(condition):
    assert odds("attack", striker(), guard(conditions=[condition])).chance["success"] == Fraction(1, 2)


def test_there_is_no_defense_without_ap():
    assert odds("attack", striker(), guard(ap=0)).chance["success"] == Fraction(1, 2)


def test_a_hidden_attacker_meets_no_defense_and_is_then_seen():
    outcome = roll("attack", striker(conditions=["hidden"]), guard(), dice=[41, 4])
    assert (outcome.damage, "hidden" in outcome.actor.conditions) == (4, False)


@pytest.mark.parametrize("condition", ["restrained", "stunned", "paralyzed", "unconscious", "defensive-stance"])
def test_some_conditions_forbid_an_attack(condition):
    assert odds("attack", striker(conditions=[condition]), guard()).verdict == "no"


@pytest.mark.parametrize(
    ("condition", "number"), [("prone", 30), ("blinded", 20), ("entangled", 30), ("wounded", 30), ("immobilized", 50)]
)
def test_conditions_hinder_an_attack(condition, number):
    assert needs(striker(conditions=[condition])) == number


@pytest.mark.parametrize(
    ("option", "number"), [("all_out", 70), ("precision", 30), ("lower_ground", 30), ("poor_visibility", 40)]
)
def test_choices_and_circumstances_modify_an_attack(option, number):
    assert needs(striker(), **{option: True}) == number


def test_an_invisible_target_is_30_harder_to_hit():
    assert needs(striker(), foe(conditions=["invisible"])) == 20


@pytest.mark.parametrize(("distance", "number"), [(20, 60), (21, 50), (100, 50), (101, 30), (200, 30)])
def test_close_range_adds_10_and_long_range_takes_20(distance, number):
    assert needs(striker("shortbow"), distance=distance) == number


def test_aiming_helps_a_shot_and_a_prone_target_hinders_only_a_shot():
    assert needs(striker("shortbow"), aim=3) == 80
    assert [needs(striker(weapon), foe(conditions=["prone"])) for weapon in ("shortbow", "mace")] == [30, 50]


@pytest.mark.parametrize(
    ("own", "size", "melee", "ranged"),
    [
        ("standard", "puny", 20, 20),
        ("standard", "tiny", 30, 30),
        ("standard", "small", 40, 40),
        ("small", "small", 50, 40),
        ("standard", "large", 50, 60),
        ("standard", "huge", 70, 70),
        ("huge", "huge", 50, 70),
        ("standard", "enormous", 80, 80),
    ],
)
def test_size_always_counts_at_range_and_in_melee_only_between_unequals(own, size, melee, ranged):
    assert [needs(striker(weapon, size=own), foe(size=size)) for weapon in ("mace", "shortbow")] == [melee, ranged]


@pytest.mark.parametrize(("weapon", "distance"), [("broadsword", 3), ("spear", 1), ("shortbow", 201), ("dagger", 16)])
def test_a_target_outside_reach_or_range_cannot_be_attacked(weapon, distance):
    assert odds("attack", striker(weapon), foe(), distance=distance).verdict == "no"


def test_unlisted_gear_takes_20_and_a_shot_goes_by_agility():
    assert [needs(hero(), weapon=weapon) for weapon in ("broadsword", "mace", "shortbow")] == [70, 50, 40]


@pytest.mark.parametrize(("defense", "ap", "attacks"), [("evade", 2, 2), ("counter", 2, 1)])
def test_an_attack_and_a_defense_cost_1_ap_each_and_a_counter_is_an_attack(defense, ap, attacks):
    outcome = roll("attack", striker(), guard(), defense=defense, dice=[71, 71])
    left = [(each.resources["ap"], each.resources["attacks_left"]) for each in (outcome.actor, *outcome.targets)]
    assert left == [(2, 1), (ap, attacks)]


def test_an_attack_needs_an_ap_and_one_of_the_rounds_two_attacks():
    assert {odds("attack", striker(**{spent: 0}), guard()).verdict for spent in ("ap", "attacks_left")} == {"no"}
    assert odds("attack", striker(), guard(attacks_left=0), defense="counter").verdict == "no"


def test_an_all_out_attack_costs_2_ap_and_is_for_melee():
    assert roll("attack", striker(), guard(), all_out=True, dice=[81, 81]).actor.resources["ap"] == 1
    assert {odds("attack", each, foe(), all_out=True).verdict for each in (striker(ap=1), striker("shortbow"))} == {
        "no"
    }


@pytest.mark.parametrize(("stamina", "number"), [(0, 50), (-1, 40), (-2, 30), (-3, 20)])
def test_each_point_of_stamina_below_0_takes_10(stamina, number):
    assert needs(striker(stamina=stamina)) == number


def test_four_levels_of_fatigue_end_all_action():
    assert odds("attack", striker(stamina=-4), foe()).verdict == "no"


def test_a_heroic_action_trades_stamina_for_an_ap_and_an_npc_must_be_elite():
    tired = roll("attack", hero(), foe(ap=0), dice=[81]).actor
    after = roll("heroic-action", tired, dice=[]).actor
    assert (after.resources["ap"], after.resources["stamina"]) == (3, 2)
    assert [odds("heroic-action", npc(elite=elite)).verdict for elite in (False, True)] == ["no", "yes"]


def test_luck_rerolls_a_failure_once_but_never_a_critical_one():
    chance = odds("attack", hero(unlucky=[99, 100]), foe(ap=0), luck="reroll").chance["success"]
    assert chance == Fraction(70, 100) + Fraction(28, 100) * Fraction(70, 100)


def test_luck_adds_a_degree_to_a_pass_for_a_point():
    outcome = roll("attack", hero(), guard(), defense="parry", luck="degree", dice=[31, 31, 1])
    assert (outcome.damage, outcome.actor.resources["luck_points"]) == (5, 2)


@pytest.mark.parametrize(
    ("defense", "verdict"), [("evade", "yes"), ("block", "no"), ("parry", "no"), ("counter", "no")]
)
def test_a_net_is_only_evaded(defense, verdict):
    assert odds("attack", striker(NET), guard(), defense=defense).verdict == verdict


@pytest.mark.parametrize("scores", [{"str": 40, "ag": 20}, {"str": 20, "ag": 40}])
def test_a_net_does_no_damage_and_entangles_unless_strength_or_agility_passes(scores):
    answer = odds("attack", striker(NET), foe(ap=0, characteristics=scores))
    assert (answer.chance["target.entangled"], answer.damage.mean) == (Fraction(3, 10), 0)


def test_untangling_costs_1_ap_and_a_strength_or_agility_test():
    netted = hero(conditions=["entangled"])
    freed, caught = (roll("untangle", netted, dice=[face]).actor for face in (40, 41))
    assert [("entangled" in each.conditions, each.resources["ap"]) for each in (freed, caught)] == [
        (False, 2),
        (True, 2),
    ]
    assert odds("untangle", hero()).verdict == "no"


def test_a_duelist_has_one_more_degree_in_melee_with_a_single_foe():
    assert hits(striker(talents=["Duelist"]), guard(), [31, 31, 4], defense="evade")
    assert not hits(striker(), guard(talents=["Duelist"]), [41, 31], defense="evade")
    assert not hits(striker(talents=["Duelist"]), guard(), [31, 31], defense="evade", crowd=True)
    assert not hits(striker("shortbow", talents=["Duelist"]), guard(), [31, 31], defense="evade")
