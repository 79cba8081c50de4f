"""The manual's Dodge, rage and poison: in the odds, in a roll, in a fight and on the page."""

from fractions import Fraction

import pytest

from fracas import Fight, load_packs, odds, roll
from fracas.web.app import app_for
from fracas.web.guard import Guard
from tests.support import actor, creature, labels, routine, swordsman, target
from tests.test_docs import blocks
from tests.web.support import Page


@pytest.fixture
def packs(tmp_path):
    files = {tmp_path / block.split()[1]: block for block in blocks("yaml", ["pack-traits.md"])}
    for file, block in files.items():
        file.write_text(block, "utf-8")
    return load_packs(*files)


def dodger():
    return actor(feats=["Dodge"], weapons=["longsword"])


def barbarian():
    return actor(classes={"barbarian": 3}, feats=["rage"], weapons=["greataxe"])


def adder():
    return creature(
        "Adder", bab=2, natural_weapons=[{"name": "bite", "damage": "1d4"}], special_attacks=["adder venom (DC 11)"]
    )


def until(fight, round):
    while fight.status().round < round:
        fight.next(seed=1)


def needs(fight, attacker):
    return fight.odds("attack", attacker, "Actor", force=True).attacks[0].needs


def test_dodge_is_declared_with_an_attack_by_one_who_has_it(packs):
    assert odds("attack", dodger(), target(), packs=packs, dodge=True).chance["actor.dodging"] == 1
    assert "dodging" in roll("attack", dodger(), target(), packs=packs, dodge=True, seed=1).actor.conditions
    assert odds("attack", actor(), target(), packs=packs, dodge=True).reasons == (
        "This needs Dodge, which Actor lacks.",
    )


def test_dodge_guards_against_one_foe_until_the_next_turn(packs):
    fight = Fight.new(None, dodger(), swordsman(), swordsman("Other"), in_order=True, packs=packs)
    usual = needs(fight, "Target")
    fight.do("attack", "Actor", "Target", dodge=True, seed=1)
    assert (needs(fight, "Target"), needs(fight, "Other")) == (usual + 1, usual)
    until(fight, 2)
    assert needs(fight, "Target") == usual


def test_dodge_has_a_box_on_the_page(packs, tmp_path):
    Fight.new(tmp_path / "a.fight", dodger(), swordsman(), in_order=True, packs=packs)
    page = Page(app_for(tmp_path, Guard()).test_client().get("/fights/a.fight", query_string={"maneuver": "attack"}))
    assert any(given.get("type") == "checkbox" and given["name"].endswith("dodge") for _, given in page.tags)


def test_rage_raises_strength_and_lowers_armor_class(packs):
    assert routine(odds("attack", barbarian(), target(), packs=packs, actor_is="raging")) == ["+9 1d12+9"]
    calm, raging = (odds("attack", swordsman(), barbarian(), packs=packs, target_is=it) for it in (None, "raging"))
    assert raging.attacks[0].needs == calm.attacks[0].needs - 2


def test_only_one_who_has_rage_can_fly_into_it(packs):
    assert "raging" in roll("rage", barbarian(), packs=packs).actor.conditions
    assert odds("rage", actor(), packs=packs).reasons == ("This needs rage, which Actor lacks.",)


def test_rage_ends_in_fatigue_and_its_use_stays_spent(packs, tmp_path):
    fight = Fight.new(tmp_path / "a.fight", barbarian(), swordsman(), in_order=True, packs=packs)
    fight.do("rage", "Actor")
    assert fight.status()["Actor"].uses == {"rage": 0}
    until(fight, 5)
    assert fight.status()["Actor"].conditions == ("raging",)
    until(fight, 6)
    assert fight.status()["Actor"].conditions == ("fatigued",)
    fight.remove_condition("Actor", "fatigued")
    assert Fight.open(tmp_path / "a.fight").odds("rage", "Actor").reasons == ("Actor has no use of rage left today.",)


def test_venom_follows_a_bite_that_wounds_and_is_no_longer_left_to_the_gm(packs):
    answer = odds("attack", adder(), target(), packs=packs)
    assert answer.chance["target.envenomed"] == answer.chance["success"] == Fraction(1, 2)
    assert not any(answer.not_applied.values())
    assert "Target: Fortitude save (DC 11)" in labels(roll("attack", adder(), target(), packs=packs, dice=[15, 1, 20]))


def test_venom_strikes_again_a_minute_later(packs):
    fight = Fight.new(None, adder(), target(), in_order=True, packs=packs)
    fight.do("attack", "Adder", "Target", dice=[15, 1, 1, 3])
    assert fight.status()["Target"].ability_damage == {"constitution": 3}
    until(fight, 10)
    fight.next()
    fight.next(dice=[1, 2])
    assert fight.status()["Target"].ability_damage == {"constitution": 5}
