"""Spells and the like."""

from fractions import Fraction

import pytest

import fracas
from tests.adnd2e import support as adnd2e
from tests.fight.table import allowed, bonus, enemy, fight_of, friend, has, hp, refusal, skip_to
from tests.support import actor, faults, swordsman, target
from tests.uesrpg import support as uesrpg

FIREBALL = {"name": "fireball", "damage": "3d6", "damage_type": "fire", "save": "reflex", "dc": 14}
EACH_GAME = pytest.mark.parametrize(
    ("caster", "victim", "save", "passes", "fails"),
    [
        (actor(), target(), {"save": "will", "dc": 14}, 19, 2),
        (adnd2e.fighter("dagger"), adnd2e.foe(), {"save": "spell"}, 20, 2),
        (uesrpg.npc(), uesrpg.foe(), {"save": "willpower"}, 5, 95),
    ],
    ids=["dnd35", "adnd2e", "uesrpg"],
)


def test_a_fireball_on_four_orcs_is_one_roll_of_damage_four_saves_and_one_undo():
    fight = fight_of(friend(actor()), enemy(target("Orc"), count=4))
    entry = fight.do("effect", "Actor", "Orc", **FIREBALL, dice=[6, 6, 3, 13, 14, 2, 20])
    assert entry.damage_to == {"Orc 1": 15, "Orc 2": 7, "Orc 3": 15, "Orc 4": 7}
    fight.undo()
    assert {each.hp for each in fight.status().combatants} == {200}


@EACH_GAME
@pytest.mark.parametrize(("on_save", "left"), [("half", 4), ("none", 0)])
def test_a_save_leaves_half_or_none_and_spares_the_condition(caster, victim, save, passes, fails, on_save, left):
    fight, spell = fight_of(caster, victim), {"damage": 9, "condition": "blinded", "on_save": on_save} | save
    assert fight.do("effect", "Actor", "Target", **spell, dice=[passes]).damage == left
    assert not has(fight, "Target", "blinded")
    fight.undo()
    assert fight.do("effect", "Actor", "Target", **spell, dice=[fails]).damage == 9
    assert has(fight, "Target", "blinded")


@pytest.mark.parametrize(
    "sheets", [(actor(), target()), (adnd2e.fighter("dagger"), adnd2e.foe()), (uesrpg.npc(), uesrpg.foe())]
)
def test_healing_stops_at_full_hit_points_and_with_no_target_is_the_casters_own(sheets):
    fight = fight_of(*sheets)
    fight.damage(["Actor", "Target"], 10)
    fight.do("effect", "Actor", healing="1d8+1", dice=[5])
    skip_to(fight, 2, "Actor").do("effect", "Actor", "Target", healing=50)
    assert (hp(fight, "Actor"), hp(fight, "Target")) == (196, 200)


def test_a_spell_takes_a_standard_action_or_the_round_or_an_action_point():
    fights = [
        fight_of(actor(), target()),
        fight_of(adnd2e.fighter("dagger"), adnd2e.foe()),
        fight_of(uesrpg.npc(), uesrpg.foe()),
    ]
    for fight in fights:
        fight.do("effect", "Actor", name="light")
    assert [fight.status()["Actor"].left for fight in fights] == [("move action",), (), ("2 AP", "2 attacks")]


def test_a_ghouls_paralysis_takes_no_action_and_ends_as_the_ghouls_turn_comes_round():
    fight = fight_of(swordsman(), actor())
    skip_to(fight, 1, "Actor").do("full-attack", "Actor", "Target", dice=[1], opportunity=False)
    paralysis = {"condition": "paralyzed", "rounds": "1d4+1", "save": "fortitude", "dc": 12, "free": True}
    fight.do("effect", "Actor", "Target", **paralysis, dice=[3, 1])
    assert "paralyzed" in refusal(skip_to(fight, 3, "Target").do("attack", "Target", "Actor"))
    assert not has(skip_to(fight, 3, "Actor"), "Target", "paralyzed")


def test_a_shorter_spell_does_not_cut_a_longer_one_short():
    fight = fight_of(actor(), target())
    fight.do("effect", "Actor", "Target", condition="shaken", rounds=4)
    skip_to(fight, 2, "Actor").do("effect", "Actor", "Target", condition="shaken", rounds=1)
    assert has(skip_to(fight, 4, "Target"), "Target", "shaken")
    assert not has(skip_to(fight, 5, "Actor"), "Target", "shaken")


def test_a_blessing_adds_to_attacks_while_it_lasts():
    fight = fight_of(actor(), swordsman())
    fight.do("effect", "Actor", "Target", name="bless", modifier=1, rounds=1)
    assert bonus(skip_to(fight, 1, "Target").do("attack", "Target", "Actor", dice=[1])) == 4 + 1
    assert bonus(skip_to(fight, 2, "Target").do("attack", "Target", "Actor", dice=[1])) == 4


def test_a_caster_may_be_caught_in_its_own_fireball():
    fight = fight_of(actor(), target())
    assert fight.do("effect", "Actor", "Actor", "Target", **FIREBALL, dice=[2, 2, 2, 20, 1]).damage_to == {
        "Actor": 3,
        "Target": 6,
    }


def test_a_spell_that_heals_and_harms_leaves_its_target_as_the_sum_does():
    fight = fight_of(actor(), target(hp=10))
    fight.damage("Target", 2)
    fight.do("effect", "Actor", "Target", healing=1, damage=12)
    assert (hp(fight, "Target"), has(fight, "Target", "dying")) == (-3, True)


def test_damage_that_rolls_below_0_is_none():
    assert fight_of(actor(), target()).do("effect", "Actor", "Target", damage="1d4-3", dice=[1]).damage == 0


def test_no_healing_spell_raises_the_dead():
    fight = fight_of(actor(), target())
    fight.damage("Target", 210)
    fight.do("effect", "Actor", "Target", healing=50)
    assert has(fight, "Target", "dead")


def test_any_word_is_kept_track_of_but_a_misspelt_condition_is_a_slip():
    fight = fight_of(actor(), target())
    assert "paralyzed" in faults(fight.do, "effect", "Actor", "Target", condition="paralized")[0]
    assert allowed(fight.do("effect", "Actor", "Target", condition="charmed"))
    assert has(fight, "Target", "charmed")


@pytest.mark.parametrize(
    ("caster", "victim", "save"),
    [
        (actor(), target(), {"save": "reflex", "dc": 14}),
        (adnd2e.foe("Actor"), adnd2e.foe(saves={"spell": 14}), {"save": "spell"}),
        (uesrpg.npc(), uesrpg.foe(characteristics={"wp": 35}), {"save": "willpower"}),
    ],
    ids=["dnd35", "adnd2e", "uesrpg"],
)
def test_an_effect_succeeds_as_often_as_its_save_fails_in_a_fight_or_out_of_one(caster, victim, save):
    spell = {"condition": "blinded", "rounds": "1d4", **save}
    in_a_fight = fight_of(caster, victim).odds("effect", "Actor", "Target", **spell)
    alone = fracas.odds("effect", caster, victim, **spell)
    assert in_a_fight.chance["success"] == alone.chance["success"] == Fraction(65, 100)


@EACH_GAME
def test_an_effect_is_rolled_outside_a_fight_too(caster, victim, save, passes, fails):
    damage = [fracas.roll("effect", caster, victim, damage=9, dice=[face], **save).damage for face in (passes, fails)]
    assert damage == [4, 9]


def test_the_odds_of_an_effect_on_a_crowd_are_those_on_each_alone():
    fireball = {"damage": "10d6", "save": "reflex", "dc": 15}
    crowd, one = (fracas.odds("effect", "fighter", *["ogre"] * count, **fireball) for count in (12, 1))
    assert (crowd.damage_to["target12"], crowd.chance["target12.dead"]) == (one.damage, one.chance["target.dead"])
    assert 1 - crowd.chance["success"] == (1 - one.chance["success"]) ** 12
