from fractions import Fraction

import pytest

from fracas import odds
from tests.support import actor, target

GHOST = {"type": "undead", "subtypes": ["incorporeal"]}


def takes(condition, **fields):
    return odds("effect", actor(), target(**fields), condition=condition).chance[f"target.{condition}"] == 1


@pytest.mark.parametrize(
    ("type", "spared", "open_to"),
    [
        ("undead", ["paralyzed", "stunned", "shaken", "fatigued", "poisoned", "diseased"], "entangled"),
        ("construct", ["sleeping", "charmed", "exhausted"], "blinded"),
        ("ooze", ["paralyzed", "panicked", "transforming"], "diseased"),
        ("plant", ["poisoned", "confused"], "fatigued"),
        ("elemental", ["poisoned", "stunned"], "shaken"),
        ("vermin", ["frightened"], "paralyzed"),
        ("dragon", ["sleeping", "paralyzed"], "stunned"),
    ],
)
def test_a_type_brings_its_immunities(type, spared, open_to):
    assert not any(takes(condition, type=type) for condition in spared)
    assert takes(open_to, type=type)


def test_a_vermin_with_a_mind_can_be_frightened():
    assert takes("frightened", type="vermin", abilities={"int": 6})


def test_a_list_of_immunities_runs_on_past_its_commas():
    listed = {"special_qualities": ["immunity to fire", "poison", "and magic sleep effects", "scent"]}
    assert not takes("poisoned", **listed)
    assert not takes("sleeping", **listed)
    assert takes("paralyzed", **listed)
    assert target(**listed).not_applied == ("scent",)


@pytest.mark.parametrize(
    ("weapon", "attacker", "mean"),
    [
        ("club", {}, 0),
        ("+1 club", {}, Fraction(17, 20) * Fraction(17, 2) / 2),
        ("club", GHOST, Fraction(16, 20) * Fraction(15, 2)),
    ],
)
def test_only_magic_harms_the_incorporeal_and_only_half_the_time(weapon, attacker, mean):
    assert odds("attack", actor(weapons=[weapon], **attacker), target(**GHOST), hands=1).damage.mean == mean


def test_a_spell_harms_the_incorporeal_half_the_time():
    assert odds("effect", actor(), target(**GHOST), damage=10, damage_type="fire").damage.mean == 5


@pytest.mark.parametrize("maneuver", ["trip", "bull-rush", "disarm", "overrun"])
def test_nobody_lays_hands_on_the_incorporeal(maneuver):
    answer = odds(maneuver, actor(), target(weapons=["club"], **GHOST))
    assert answer.verdict == "no"
    assert sum("incorporeal" in reason for reason in answer.reasons) == 1
