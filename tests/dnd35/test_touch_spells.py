import pytest

from fracas import odds, roll
from tests.support import actor, swordsman, target

ARMORED = {"total": 18, "touch": 10}


def test_a_fist_that_delivers_a_touch_spell_does_not_provoke():
    assert not odds("attack", actor(), swordsman(), touch_spell=True).reactions


def test_a_table_may_rule_that_it_provokes():
    assert odds("attack", actor(), swordsman(), touch_spell=True, rulings={"touch-spell-provokes": True}).reactions


def test_a_hit_on_the_full_armor_class_deals_damage_and_delivers_the_spell():
    outcome = roll("attack", actor(), target(ac=ARMORED), touch_spell=True, dice=[10, 2])
    assert (outcome.damage, outcome.happened) == (6, ("success", "spell.delivered"))


def test_a_blow_that_would_only_touch_delivers_nothing_and_keeps_the_charge():
    outcome = roll("attack", actor(), target(ac=ARMORED), touch_spell=True, dice=[9])
    assert (outcome.damage, outcome.happened) == (0, ("actor.holding-spell",))


def test_a_kept_charge_goes_with_the_next_blow():
    caster = roll("attack", actor(), target(), touch_spell=True, dice=[1]).actor
    assert "spell.delivered" in roll("attack", caster, swordsman(), dice=[10, 1]).happened


def test_once_the_spell_is_delivered_the_next_fist_provokes():
    outcome = roll("full-attack", actor(bab=6), swordsman(), touch_spell=True, dice=[10, 1, 1, 1])
    assert [throw.owner for throw in outcome.rolls] == ["Actor", "Actor", "Target", "Actor"]


def test_a_plain_touch_is_armed_and_needs_only_touch_armor_class():
    outcome = roll("touch", actor(), swordsman(ac=ARMORED), touch_spell=True, dice=[2])
    assert (outcome.damage, outcome.happened) == (0, ("success", "spell.delivered"))


def test_a_touch_needs_a_spell():
    assert odds("touch", actor(), target()).verdict == "no"


def test_a_sword_cannot_deliver_a_touch_spell():
    assert odds("attack", actor(), target(), weapon="longsword", touch_spell=True).verdict == "no"


def test_a_touch_spell_that_is_cast_is_held():
    assert roll("cast", actor(), spell="shocking grasp").actor.conditions == {"holding-spell"}


def test_a_caster_may_touch_as_part_of_the_casting():
    assert "spell.delivered" in roll("cast", actor(), target(), spell="shocking grasp", dice=[10]).happened


def test_casting_another_spell_loses_the_charge():
    outcome = roll("cast", actor(conditions=["holding-spell"]), spell="shield", touch=False)
    assert "spell.lost" in outcome.happened
    assert not outcome.actor.conditions


@pytest.mark.parametrize("spell", ["teleport", "Water Walk"])
def test_a_spell_that_touches_several_targets_cannot_be_held(spell):
    assert not roll("cast", actor(), spell=spell).actor.conditions
    assert odds("attack", actor(), target(), touch_spell=spell).verdict == "no"


def test_any_spell_may_be_declared_to_touch_several():
    assert not roll("cast", actor(), spell="mass blink", several_targets=True).actor.conditions


def test_a_held_spell_arms_its_caster_for_an_attack_of_opportunity():
    outcome = roll("attack", actor(), target(conditions=["holding-spell"]), dice=[15, 1])
    assert "Target delivers the spell." in outcome.account
    assert not outcome.targets[0].conditions
