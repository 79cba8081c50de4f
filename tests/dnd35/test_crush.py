from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, routine, swordsman, target


def giant(**fields):
    return actor(**{"strength": 20, "bab": 3, "size": "large"} | fields)


def imp(**fields):
    return target(**{"size": "tiny", "ac": 17, "bab": 8, "abilities": {"str": 14}} | fields)


def scarabs():
    return target(swarm="diminutive", type="vermin", ac=17)


def ehrgeiz():
    return actor(strength=16, bab=3, weapons=["bastard sword"])


def pinned():
    outcome = roll("crush", giant(), imp(), dice=[15, 1, 1, 10, 10])
    return outcome.actor, *outcome.targets


@pytest.mark.parametrize(("size", "verdict"), [("large", "no"), ("medium", "no"), ("small", "yes"), ("fine", "yes")])
def test_the_target_must_be_two_sizes_smaller(size, verdict):
    assert odds("crush", giant(), target(size=size)).verdict == verdict


@pytest.mark.parametrize(
    ("size", "attack"),
    [
        ("tiny", "+6 1d6+7"),
        ("small", "+7 1d8+7"),
        ("medium", "+8 1d10+7"),
        ("large", "+9 2d8+7"),
        ("huge", "+10 3d8+7"),
        ("gargantuan", "+12 4d8+7"),
        ("colossal", "+16 6d8+7"),
    ],
)
def test_the_size_modifier_is_inverted_and_damage_goes_by_size_with_half_again_of_strength(size, attack):
    assert routine(odds("crush", giant(size=size), target(size="fine"))) == [attack]


def test_a_strength_penalty_counts_once():
    assert routine(odds("crush", giant(strength=6), imp())) == ["+2 2d8-2"]


def test_the_chart_is_said_to_be_assumed_for_every_size_but_medium():
    def assumed(crusher):
        return any("chart" in line for line in odds("crush", crusher, imp()).assumptions)

    assert assumed(giant())
    assert not assumed(giant(size="medium"))


def test_a_ruling_replaces_the_chart():
    answer = odds("crush", giant(), imp(), rulings={"crush-damage": {"large": "2d6", "huge": "4d6"}})
    assert routine(answer) == ["+9 2d6+7"]
    assert not any("chart" in line for line in answer.assumptions)


def test_ehrgeiz_stamps_on_a_swarm_that_is_immune_to_his_sword():
    answer = odds("crush", ehrgeiz(), scarabs(), distance=0)
    assert (routine(answer), answer.damage.mean) == (["+6 1d10+4"], Fraction(19, 4))
    assert odds("attack", ehrgeiz(), scarabs()).damage.mean == 0


def test_it_is_the_size_of_a_swarms_members_that_counts():
    assert odds("crush", ehrgeiz(), target(size="large", swarm="tiny"), distance=0).verdict == "yes"
    assert odds("crush", giant(size="small"), target(swarm="tiny"), distance=0).verdict == "no"


@pytest.mark.parametrize(("distance", "verdict"), [(0, "yes"), (5, "no"), (None, "gm")])
def test_a_swarm_must_be_underfoot(distance, verdict):
    assert odds("crush", ehrgeiz(), scarabs(), distance=distance).verdict == verdict


def test_a_hit_on_a_target_three_sizes_smaller_gives_a_free_check_to_pin():
    assert odds("crush", giant(), imp()).chance["target.pinned"] == Fraction(13, 20) * Fraction(355, 400)


@pytest.mark.parametrize(
    ("victim", "options"),
    [({"size": "small"}, {}), ({"airborne": True}, {}), ({}, {"airborne": True}), ({"swarm": "fine"}, {"distance": 0})],
)
def test_there_is_no_pin_on_a_target_only_two_sizes_smaller_a_flier_or_a_swarm(victim, options):
    chance = odds("crush", giant(), imp(**victim), **options).chance
    assert (chance["success"], chance["target.pinned"]) == (Fraction(13, 20), 0)


def test_the_pin_may_be_declined():
    assert odds("crush", giant(), imp(), pin=False).chance["target.pinned"] == 0


def test_a_tied_check_goes_to_the_higher_modifier_or_by_ruling_to_the_defender():
    tie = [15, 1, 1, 5, 15]
    assert "target.pinned" in roll("crush", giant(), imp(), dice=tie).happened
    assert "target.pinned" not in roll("crush", giant(), imp(), dice=tie, rulings={"opposed-ties": "defender"}).happened


def test_a_tie_between_equal_modifiers_is_rolled_again():
    assert "target.pinned" in roll("crush", giant(), imp(grapple=12), dice=[15, 1, 1, 7, 7, 8, 7]).happened
    assert odds("crush", giant(), imp(grapple=12)).chance["target.pinned"] == Fraction(13, 40)


def test_a_pinned_target_takes_the_damage_again_with_no_attack_roll():
    outcome = roll("keep-crushing", *pinned(), dice=[4, 4, 10, 10])
    assert (outcome.damage, outcome.targets[0].hp) == (15, 200 - 9 - 15)
    assert "target.pinned" in outcome.happened


def test_a_lost_check_ends_the_pin_but_not_that_rounds_damage():
    outcome = roll("keep-crushing", *pinned(), dice=[4, 4, 1, 20])
    assert (outcome.damage, outcome.targets[0].conditions) == (15, {"grappling"})


def test_a_crusher_who_steps_off_deals_no_damage():
    outcome = roll("keep-crushing", *pinned(), step_off=True)
    assert (outcome.damage, outcome.targets[0].conditions, outcome.actor.conditions) == (0, set(), set())


def test_escaping_the_pin_stops_the_damage():
    crusher, victim = pinned()
    escape = roll("escape-pin", victim, crusher, dice=[20, 1])
    assert odds("keep-crushing", *escape.targets, escape.actor).verdict == "no"


def test_escape_artist_may_stand_in_for_the_grapple_check():
    [own, _] = odds("escape-pin", imp(skills={"Escape Artist": 9}), giant(), actor_is="pinned").checks
    assert (own.label, own.bonus) == ("Escape Artist check", 9)


def test_a_pinned_creature_cannot_attack():
    crusher, victim = pinned()
    assert odds("attack", victim, crusher).verdict == "no"


def test_a_crush_does_not_provoke_unless_the_table_rules_so():
    assert not odds("crush", giant(), swordsman(size="small")).reactions
    assert odds("crush", giant(), swordsman(size="small"), rulings={"crush-provokes": True}).reactions


def test_a_table_may_aim_a_crush_at_touch_armor_class():
    victim = imp(ac={"total": 17, "touch": 12})
    assert odds("crush", giant(), victim, rulings={"crush-ac": "touch"}).attacks[0].against == 12


def test_a_crush_scores_criticals_unless_the_table_rules_otherwise():
    assert roll("crush", giant(), imp(), pin=False, dice=[20, 20, 1, 1, 1, 1]).damage == 18
    assert roll("crush", giant(), imp(), pin=False, dice=[20, 1, 1], rulings={"crush-critical": False}).damage == 9


def test_a_table_may_make_a_crush_nonlethal_or_let_it_past_damage_reduction():
    def struck(**rulings):
        [victim] = roll("crush", giant(), imp(dr="5/-"), pin=False, dice=[15, 1, 1], rulings=rulings).targets
        return victim.hp, victim.nonlethal

    assert (struck(), struck(crush_lethal=False), struck(crush_dr=False)) == ((196, 0), (200, 4), (191, 0))


def test_a_helpless_target_is_pinned_with_no_check_and_a_dead_one_is_not_pinned():
    assert "target.pinned" in roll("crush", giant(), imp(hp=5), dice=[15, 1, 1]).happened
    assert "target.pinned" not in roll("crush", giant(), imp(hp=5), dice=[15, 8, 8]).happened


def test_a_creature_that_can_fly_is_said_to_be_taken_as_grounded():
    assert any("on the ground" in line for line in odds("crush", giant(), imp(speed="20 ft., fly 50 ft.")).assumptions)


def test_a_creature_that_cannot_move_cannot_crush():
    assert odds("crush", giant(dexterity="none"), imp()).verdict == "no"
