import pytest

from fracas import odds, roll
from tests.support import faults
from tests.uesrpg.support import foe, hero, npc


def soldier(weapon="broadsword", **fields):
    """Combat 60, and a Strength bonus of 4."""
    return npc(**{"combat": 60, "weapons": [weapon], "characteristics": {"str": 40}} | fields)


def guard(**fields):
    """Every defense is 50."""
    return foe(**{"combat": 50, "evade": 50, "weapons": ["broadsword"]} | fields)


def swing(dice, attacker=None, defender=None, **options):
    return roll("attack", attacker or soldier(), defender or guard(), dice=dice, **{"defense": "evade"} | options)


def gained(outcome):
    """Who spent each Advantage."""
    return [line.partition(",")[0] for line in outcome.account if isinstance(line, str) and ", Advantage: " in line]


@pytest.mark.parametrize(
    ("dice", "winners"),
    [
        ([75, 75], []),
        ([45, 25, 4], []),
        ([25, 45], []),
        ([25, 75, 4], ["Actor"]),
        ([75, 25], ["Target"]),
    ],
)
def test_only_a_pass_against_a_failure_gains_an_advantage(dice, winners):
    assert gained(swing(dice)) == winners


@pytest.mark.parametrize(("dice", "winner"), [([2, 45, 4], "Actor"), ([55, 2], "Target")])
def test_a_critical_success_against_a_pass_gains_one(dice, winner):
    assert gained(swing(dice)) == [winner]


@pytest.mark.parametrize(
    ("dice", "winner"), [([2, 75, 4], "Actor"), ([25, 99, 4], "Actor"), ([75, 2], "Target"), ([99, 25], "Target")]
)
def test_a_critical_on_one_side_of_a_pass_against_a_failure_gains_two(dice, winner):
    assert gained(swing(dice)) == [winner, winner]


@pytest.mark.parametrize("dice", [[1, 2], [98, 99], [75, 99], [99, 75]])
def test_like_criticals_and_two_failures_gain_none(dice):
    assert gained(swing(dice)) == []


def test_no_defense_counts_as_a_failed_one():
    assert gained(swing([25, 4], defense="none")) == ["Actor"]


def test_a_shot_gains_no_advantage():
    assert gained(swing([2, 75, 4], soldier("shortbow"))) == []


def test_a_block_that_stops_a_passed_attack_gains_none():
    assert gained(swing([15, 45, 4], defender=guard(shield="iron shield"), defense="block")) == []


def test_a_buckler_adds_a_degree_to_a_parry_and_makes_any_win_an_advantage():
    assert gained(swing([35, 35], defender=guard(shield="buckler"), defense="parry")) == ["Target"]


def test_precision_strike_picks_the_location():
    helmed = guard(armor="full steel", armor_on={"left leg": "none"})
    assert swing([25, 75, 3], defender=helmed, take="precision-strike", location="left leg").damage == 3 + 4


@pytest.mark.parametrize(("armor", "damage"), [("partial steel", 8 + 4 - 4), ("full steel", 8 - 6)])
def test_penetrate_armor_lowers_coverage_a_step_and_leaves_the_rating(armor, damage):
    assert swing([25, 75, 8], defender=guard(armor=armor), take="penetrate-armor").damage == damage


def test_forceful_impact_lowers_the_armor_before_the_damage():
    outcome = swing([25, 75, 8], defender=guard(armor="full steel"), take="forceful-impact")
    assert (outcome.damage, "armor.damaged" in outcome.happened) == (8 - 5, True)


def test_press_advantage_is_plus_ten_on_the_next_melee_attack_alone():
    first = swing([25, 75, 4], soldier(attacks_left=3), take="press-advantage")
    second = swing([97, 97], first.actor, *first.targets)
    third = swing([97, 97], second.actor, *second.targets)
    assert (second.rolls[0].needs, third.rolls[0].needs) == (70, 60)


def test_press_advantage_helps_neither_a_shot_nor_an_attack_on_another_foe():
    pressing = swing([25, 75, 4], take="press-advantage").actor
    assert swing([97, 97], pressing, weapon="shortbow").rolls[0].needs == 60
    assert swing([97, 97], pressing, guard(name="Other")).rolls[0].needs == 60


def test_overextend_is_minus_ten_on_the_next_attack_alone():
    first = swing([75, 25], soldier(attacks_left=3), target_takes="overextend")
    second = swing([97, 97], first.actor)
    assert (second.rolls[0].needs, swing([97, 97], second.actor).rolls[0].needs) == (50, 60)


def test_overwhelm_stops_attacks_of_opportunity():
    first = swing([25, 75, 4], take="overwhelm")
    assert roll("withdraw", first.actor, *first.targets, dice=[]).rolls == ()


def test_two_advantages_are_spent_one_each():
    outcome = swing([2, 75, 4], take="press-advantage,overwhelm")
    assert {"actor.pressing", "target.overwhelmed"} <= set(outcome.happened)


def test_a_counter_that_hits_takes_an_attackers_advantage():
    assert "target.pressing" in swing([75, 25, 4], defense="counter", target_takes="press-advantage").happened


def test_a_rolled_special_advantage_costs_no_ap():
    tripper = soldier(special_advantages=["trip"])
    outcome = swing([25, 75, 25, 75, 4], tripper, take="trip", special="roll")
    assert ("target.prone" in outcome.happened, outcome.spent["actor"]["ap"]) == (True, 1)


def test_an_automatic_special_advantage_costs_one_ap():
    outcome = swing([25, 75, 4], soldier(special_advantages=["trip"]), take="trip", special="auto")
    assert ("target.prone" in outcome.happened, outcome.spent["actor"]["ap"]) == (True, 2)


def test_a_trip_makes_full_armor_partial_for_that_very_blow():
    tripper = soldier("shortsword", special_advantages=["trip"])
    assert swing([25, 75, 6], tripper, guard(armor="full steel"), take="trip", special="auto").damage == 6 + 4 - 6


def test_a_defender_takes_a_special_advantage_out_of_turn_and_the_attack_still_fails():
    outcome = swing([75, 25], defender=guard(special_advantages=["trip"]), target_takes="trip", special="auto")
    assert ("actor.prone" in outcome.happened, "success" in outcome.happened) == (True, False)


def test_a_special_advantage_won_with_a_buckler_is_paid_for():
    fencer = guard(shield="buckler", special_advantages=["trip"])
    outcome = swing([75, 25], defender=fencer, defense="parry", target_takes="trip")
    assert ("actor.prone" in outcome.happened, outcome.spent["target"]["ap"]) == (True, 2)


def test_a_special_advantage_keeps_its_limit_on_size():
    tripper = soldier(special_advantages=["trip"])
    assert odds("attack", tripper, guard(size="large"), take="trip", special="auto").chance.get("target.prone", 0) == 0


def test_a_special_action_that_the_style_does_not_list_is_no_advantage():
    assert odds("attack", hero(), foe(ap=0), take="trip").verdict == "no"


def test_a_misspelt_advantage_is_named_with_the_nearest():
    [fault] = faults(odds, "attack", hero(), foe(), take="overwelm")
    assert "'overwelm'" in fault
    assert "'overwhelm'" in fault


def test_press_advantage_survives_an_attack_on_another_foe():
    first = swing([25, 90, 4], soldier(attacks_left=3), foe(), take="press-advantage")
    second = swing([97, 97], first.actor, foe(name="Other"))
    assert swing([97, 97], second.actor, *first.targets).rolls[0].needs == 70


def test_a_counter_is_an_attack_for_overextend():
    tired = foe(combat=50, weapons=["broadsword"], conditions=["overextended"])
    outcome = swing([97, 97], defender=tired, defense="counter")
    assert (outcome.rolls[1].needs, outcome.targets[0].conditions) == (40, set())


@pytest.mark.parametrize(("take", "size"), [("overextend", "standard"), ("trip", "large")])
def test_an_advantage_that_cannot_be_taken_is_not_swapped_in_silence(take, size):
    answer = odds("attack", soldier(special_advantages=["trip"]), foe(ap=0, size=size), take=take)
    assert f"cannot take {take}" in " ".join(answer.notes)


@pytest.mark.parametrize(
    ("weapon", "armor", "taken"),
    [
        ("broadsword", "partial iron", "penetrate-armor"),
        ("broadsword", "full iron", "press-advantage"),
        ("dagger", "partial iron", "press-advantage"),
        ("mace", "partial iron", "press-advantage"),
    ],
)
def test_penetrate_armor_is_the_default_only_where_it_adds_damage(weapon, armor, taken):
    assert (
        f"Actor, Advantage: {taken.replace('-', ' ')}." in swing([25, 90, 4], soldier(weapon), foe(armor=armor)).account
    )
