from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, labels, swordsman, target


def slayer(weapon="longsword", **fields):
    return actor(weapons=[weapon], **fields)


def sleeper(**fields):
    return target(**{"conditions": ["sleeping"], "saves": {"fort": 10}} | fields)


@pytest.mark.parametrize(
    ("condition", "verdict"),
    [("helpless", "yes"), ("paralyzed", "yes"), ("unconscious", "yes"), ("pinned", "no"), ("stunned", "no")],
)
def test_the_target_must_be_helpless(condition, verdict):
    assert odds("coup-de-grace", slayer(), target(), target_is=condition).verdict == verdict


@pytest.mark.parametrize("sheet", [{"type": "undead"}, {"type": "plant"}, {"swarm": "tiny"}, {"regeneration": 5}])
def test_it_does_not_finish_one_that_is_immune_to_critical_hits_or_regenerates_the_blow(sheet):
    assert odds("coup-de-grace", slayer(), sleeper(**sheet)).verdict == "no"


@pytest.mark.parametrize(("weapon", "ones", "damage"), [("longsword", 2, 10), ("battleaxe", 3, 15), ("scythe", 8, 32)])
def test_it_is_a_critical_hit_with_no_attack_roll(weapon, ones, damage):
    assert roll("coup-de-grace", slayer(weapon), sleeper(), dice=[*[1] * ones, 20]).damage == damage


def test_sneak_attack_is_added_once():
    assert roll("coup-de-grace", slayer(sneak_attack="2d6"), sleeper(), dice=[1, 1, 6, 6, 20]).damage == 22


def test_power_attack_is_multiplied():
    assert (
        roll("coup-de-grace", slayer(feats=["Power Attack"]), sleeper(), power_attack=4, dice=[1, 1, 20]).damage == 18
    )


@pytest.mark.parametrize(("face", "dead"), [(9, True), (10, False)])
def test_a_survivor_dies_unless_it_saves_against_10_plus_the_damage(face, dead):
    assert ("target.dead" in roll("coup-de-grace", slayer(), sleeper(), dice=[1, 1, face]).happened) == dead


def test_the_save_is_against_the_damage_that_got_through():
    assert "DC 15" in labels(roll("coup-de-grace", slayer(), sleeper(dr="5/-"), dice=[1, 1, 10]))[-1]


def test_a_natural_20_saves_against_any_damage():
    assert odds("coup-de-grace", slayer("battleaxe"), sleeper(saves={"fort": 0})).chance["target.dead"] == Fraction(
        19, 20
    )


def test_one_who_is_killed_outright_makes_no_save():
    assert "target.dead" in roll("coup-de-grace", slayer(), sleeper(hp=5), dice=[8, 8]).happened


def test_a_fist_is_lethal_here():
    assert roll("coup-de-grace", actor(), sleeper(), dice=[1, 1, 20]).targets[0].hp == 190


@pytest.mark.parametrize(("distance", "verdict"), [(5, "yes"), (10, "no")])
def test_a_bow_will_do_from_the_next_square(distance, verdict):
    assert odds("coup-de-grace", slayer("longbow"), sleeper(), distance=distance).verdict == verdict


def test_it_provokes_from_other_foes_and_fails_only_if_they_stop_it():
    def finishes(hp, *faces):
        return "success" in roll("coup-de-grace", slayer(hp=hp), sleeper(), swordsman("Guard"), dice=faces).happened

    assert (finishes(200, 15, 1, 1, 1, 20), finishes(2, 15, 1)) == (True, False)


def test_it_is_a_full_round_action():
    assert odds("coup-de-grace", slayer(), sleeper(), actor_is="staggered").verdict == "no"
