from fractions import Fraction

import pytest

from fracas import attacks, load, odds, roll
from tests.support import actor, labels, monk, swordsman, target

BITE = [{"name": "bite", "damage": "1d4"}]


def test_an_armed_target_strikes_first():
    outcome = roll("attack", actor(ac=14), swordsman(), dice=[10, 1, 10, 1])
    assert [label.partition(":")[0] for label in labels(outcome)] == ["Target", "Target", "Actor", "Actor"]
    assert outcome.damage_to == {"actor": 3, "target": 5}


def test_an_attack_of_opportunity_that_drops_the_attacker_spoils_the_strike():
    assert odds("attack", actor(hp=1, ac=14), swordsman()).chance["success"] == Fraction(9, 20) * Fraction(4, 5)


def test_an_attack_of_opportunity_that_only_disables_does_not_spoil_the_strike():
    assert "success" in roll("attack", actor(hp=3, ac=14), swordsman(), dice=[10, 1, 10, 1]).happened


@pytest.mark.parametrize(
    "armed", [{"weapons": ["dagger"]}, {"natural_weapons": BITE}, {"feats": ["Improved Unarmed Strike"]}]
)
def test_a_weapon_a_natural_weapon_or_a_trained_fist_makes_a_target_armed(armed):
    assert odds("attack", actor(), target(**armed)).reactions


@pytest.mark.parametrize("gear", [{}, {"weapons": ["longbow"]}, {"weapons": ["whip"]}])
def test_a_target_with_no_melee_weapon_that_threatens_gets_no_attack_of_opportunity(gear):
    assert not odds("attack", actor(), target(**gear)).reactions


def test_a_fist_provokes_from_its_target_alone():
    answer = odds("full-attack", actor(), target(), swordsman("Bystander"), distance=5)
    assert "actor" not in answer.damage_to


def test_a_cat_gets_its_attack_of_opportunity_though_it_has_no_reach():
    assert odds("attack", actor(), load("cat"), distance=5).reactions[0].weapon == "claw"


def test_a_fist_with_long_reach_provokes_all_the_same():
    assert odds("attack", actor(size="huge"), swordsman(), distance=15).reactions


def test_improved_unarmed_strike_does_not_provoke():
    assert not odds("attack", actor(feats=["Improved Unarmed Strike"]), swordsman()).reactions


def test_a_natural_weapon_does_not_provoke_but_its_owners_fist_does():
    assert not odds("attack", actor(natural_weapons=BITE), swordsman()).reactions
    assert odds("attack", actor(natural_weapons=BITE), swordsman(), weapon="unarmed").reactions


def test_a_target_has_one_attack_of_opportunity_a_round():
    assert len(roll("full-attack", actor(bab=11), swordsman(), dice=[1] * 4).rolls) == 4


def test_with_combat_reflexes_each_blow_provokes_up_to_one_more_for_each_point_of_dexterity():
    quick = swordsman(feats=["Combat Reflexes"], abilities={"dex": 12})
    outcome = roll("full-attack", actor(bab=11), quick, dice=[1] * 5)
    assert [throw.owner for throw in outcome.rolls] == ["Target", "Actor", "Target", "Actor", "Actor"]


@pytest.mark.parametrize("condition", ["flat-footed", "stunned", "grappling", "blinded", "unconscious"])
def test_a_target_in_no_state_to_react_gets_no_attack_of_opportunity(condition):
    answer = odds("attack", actor(), swordsman(), target_is=condition)
    assert not answer.reactions
    assert answer.notes[0].startswith("Target gets no attack of opportunity")


def test_combat_reflexes_works_while_flat_footed():
    assert odds("attack", actor(), swordsman(feats=["Combat Reflexes"]), target_is="flat-footed").reactions


def test_a_swarm_makes_no_attack_of_opportunity():
    assert not odds("attack", actor(), load("centipede-swarm")).reactions


def test_a_target_may_let_the_opportunity_pass():
    assert "actor" not in odds("attack", actor(), swordsman(), opportunity=False).damage_to


def test_a_missile_provokes_from_each_foe_who_threatens():
    foes = swordsman("Near"), swordsman("Far")
    answer = odds("full-attack", monk(1), *foes, weapon="shuriken", targets="Far", distance=[5, 20])
    assert [reaction.attacker for reaction in answer.reactions] == ["Near"]


@pytest.mark.parametrize(
    ("sheet", "threat"),
    [
        ({}, "nothing"),
        ({"feats": ["Improved Unarmed Strike"]}, "unarmed strike, up to 5 ft."),
        ({"natural_weapons": BITE, "size": "large"}, "bite, up to 10 ft."),
        ({"weapons": ["longspear"]}, "longspear, beyond 5 ft. and up to 10 ft."),
        (
            {"weapons": ["longspear"], "natural_weapons": BITE},
            "longspear, beyond 5 ft. and up to 10 ft.; bite, up to 5 ft.",
        ),
        ({"conditions": ["holding-spell"]}, "touch, up to 5 ft."),
    ],
)
def test_only_an_armed_creature_threatens(sheet, threat):
    assert attacks(actor(**sheet)).figures["Threatens with"] == threat


def test_an_attacker_who_is_disabled_on_the_way_makes_one_attack_and_pays_for_it():
    outcome = roll("full-attack", actor(bab=11, hp=3, ac=14), swordsman(), dice=[10, 1, 1])
    assert (len(outcome.rolls), outcome.actor.hp) == (3, -1)


def test_a_shuriken_provokes_from_a_target_that_is_near_enough_to_punch():
    assert odds("flurry", monk(1), swordsman(), weapons="shuriken,unarmed").reactions
    assert not odds("flurry", monk(1), swordsman(), weapon="shuriken").reactions
