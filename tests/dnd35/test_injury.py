from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, labels, monk, target

CLUB = ["club"]


def state(outcome):
    return sorted(outcome.targets[0].conditions)


@pytest.mark.parametrize(
    ("hp", "conditions"), [(7, []), (6, ["staggered"]), (5, ["unconscious"]), (1, ["unconscious"])]
)
def test_nonlethal_damage_staggers_at_hit_points_and_knocks_out_above(hp, conditions):
    assert state(roll("attack", actor(), target(hp=hp), dice=[10, 2])) == conditions


def test_the_chances_of_a_stagger_and_a_knockout():
    chance = odds("attack", actor(), target(hp=6)).chance
    assert (chance["target.staggered"], chance["target.unconscious"]) == (Fraction(19, 75), Fraction(22, 75))
    assert chance["target.dead"] == 0


@pytest.mark.parametrize(
    ("hp", "conditions"),
    [(13, []), (12, ["disabled"]), (11, ["dying", "unconscious"]), (3, ["dying", "unconscious"]), (2, ["dead"])],
)
def test_lethal_damage_disables_at_zero_and_kills_at_minus_ten(hp, conditions):
    assert state(roll("attack", actor(strength=22, weapons=CLUB), target(hp=hp), dice=[10, 6])) == conditions


def test_nonlethal_damage_is_measured_against_the_hit_points_that_are_left():
    assert state(roll("attack", actor(), target(hp=20, damage_taken=12, nonlethal_taken=2), dice=[10, 2])) == [
        "staggered"
    ]


@pytest.mark.parametrize("condition", ["staggered", "disabled"])
def test_a_staggered_or_disabled_creature_has_a_standard_action_but_no_full_round(condition):
    assert odds("attack", actor(), target(), actor_is=condition).verdict == "yes"
    assert odds("full-attack", actor(), target(), actor_is=condition).verdict == "no"


def test_an_unconscious_creature_cannot_act():
    assert odds("attack", actor(hp=5, nonlethal_taken=6), target()).verdict == "no"


def test_a_standard_action_costs_a_disabled_creature_a_hit_point():
    after = roll("attack", actor(hp=0), target(), dice=[1]).actor
    assert (after.hp, after.conditions) == (-1, {"dying", "unconscious"})


@pytest.mark.parametrize("kind", ["construct", "undead"])
def test_constructs_and_undead_ignore_nonlethal_damage_and_end_at_zero(kind):
    assert odds("attack", actor(), target(type=kind)).damage.mean == 0
    assert state(roll("attack", actor(weapons=CLUB), target(type=kind, hp=5), dice=[10, 1])) == ["dead"]


@pytest.mark.parametrize("kind", ["construct", "elemental", "ooze", "plant", "undead"])
def test_some_types_take_no_critical_hits(kind):
    assert roll("attack", actor(weapons=CLUB), target(type=kind), dice=[20, 6]).damage == 10


def test_a_hit_deals_at_least_one():
    assert roll("attack", actor(strength=1), target(), dice=[19, 1]).damage == 1


def test_damage_reduction_can_bring_a_hit_to_nothing():
    outcome = roll("attack", actor(), target(dr="10/-"), dice=[10, 3])
    assert (outcome.damage, outcome.happened) == (0, ("success",))
    assert odds("attack", actor(), target(dr="3/-")).damage.mean == Fraction(66, 25)


@pytest.mark.parametrize(
    ("weapon", "dr", "stopped"),
    [
        ("club", "3/bludgeoning", 0),
        ("club", "3/magic", 3),
        ("+1 club", "3/magic", 0),
        ("silver club", "3/good or silver", 0),
        ("silver club", "3/good and silver", 3),
        ("+1 holy silver club", "3/good and silver", 0),
        ("+1 club", ["4/magic", "2/-", "3/evil"], 3),
    ],
)
def test_only_the_best_damage_reduction_that_is_not_overcome_applies(weapon, dr, stopped):
    dealt = roll("attack", actor(weapons=[weapon]), target(), dice=[10, 1]).damage
    assert roll("attack", actor(weapons=[weapon]), target(dr=dr), dice=[10, 1]).damage == dealt - stopped


@pytest.mark.parametrize(("dr", "level"), [("2/magic", 4), ("2/lawful", 10), ("2/adamantine", 16)])
def test_ki_strike_overcomes_damage_reduction_by_level(dr, level):
    def reduced(level):
        return any("reduction" in remark for remark in odds("attack", monk(level), target(dr=dr)).attacks[0].remarks)

    assert reduced(level - 1)
    assert not reduced(level)


def test_fifty_damage_in_one_blow_calls_for_a_fortitude_save_or_death():
    giant, victim = actor(strength=98, weapons=CLUB), target(saves={"fort": 4})
    assert state(roll("attack", giant, victim, dice=[10, 6, 10])) == ["dead"]
    assert state(roll("attack", giant, victim, dice=[10, 6, 11])) == []
    assert len(labels(roll("attack", giant, victim, dice=[10, 5]))) == 2


def test_a_swarm_of_tiny_creatures_halves_cuts_but_not_blows():
    rats = target(swarm="tiny")
    assert roll("attack", actor(weapons=["longsword"]), rats, dice=[20, 5]).damage == 4
    assert roll("attack", actor(weapons=CLUB), rats, dice=[20, 5]).damage == 9


def test_a_swarm_of_smaller_creatures_is_immune_to_weapons():
    assert odds("attack", actor(weapons=CLUB), target(swarm="diminutive")).damage.mean == 0


def test_a_swarm_hurts_with_no_attack_roll():
    assert roll("attack", "centipede-swarm", target(), dice=[3, 4, 20]).damage == 7
