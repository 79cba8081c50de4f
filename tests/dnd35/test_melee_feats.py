"""The feats of close combat, outside a fight."""

from fractions import Fraction

import pytest

import fracas
from tests.support import actor, creature, faults, routine, swordsman, target

HIT = Fraction(4, 5)


def fighter(*feats, **fields):
    """+8 to hit, for 1d8+4."""
    return actor(**{"weapons": ["longsword"], "feats": list(feats)} | fields)


@pytest.mark.parametrize(
    ("feats", "weapon", "third"),
    [
        (["Cleave"], "longsword", 0),
        (["Cleave", "Great Cleave"], "longsword", HIT**3),
        (["Cleave"], "masterwork mighty cleaving longsword", None),
    ],
)
def test_cleave_goes_on_once_and_great_cleave_without_limit(feats, weapon, third):
    skeletons = [target(name, hp=1, type="undead") for name in "ABC"]
    chance = fracas.odds("attack", fighter(*feats, weapons=[weapon]), *skeletons).chance
    hit = chance["target.dead"]
    assert (chance["target2.dead"], chance["target3.dead"]) == (hit**2, hit**3 if third is None else third)


def test_cleave_has_the_bonus_of_the_blow_that_dropped_the_foe():
    foes = target("A", hp=1), target("B")
    outcome = fracas.roll("full-attack", fighter("Cleave", bab=6), *foes, dice=[1, 10, 1, 2])
    assert [throw.total for throw in outcome.rolls] == [11, 15, 5, 7]


def test_cleave_does_not_reach_a_foe_who_is_too_far():
    odds = fracas.odds("attack", fighter("Cleave"), target("A", hp=1), target("B"), distance="5,10")
    assert list(odds.damage_to) == ["target"]


def test_without_cleave_an_attack_has_one_target():
    assert "at most 1 target" in faults(fracas.odds, "attack", fighter(), target("A"), target("B"))[0]


@pytest.mark.parametrize(("conditions", "ac"), [(None, 14), ("flat-footed", 13)])
def test_dodge_is_against_the_one_foe_and_goes_with_the_dexterity_bonus(conditions, ac):
    odds = fracas.odds("attack", fighter(), target(feats=["Dodge"]), target_is=conditions)
    assert odds.attacks[0].against == ac
    assert "Actor is taken to be the foe of Target's Dodge." in odds.assumptions


@pytest.mark.parametrize(("moving", "ac"), [(True, 19), (False, 15)])
def test_mobility_is_for_an_opening_given_by_moving(moving, ac):
    assert fracas.odds("provoke", fighter("Mobility", ac=15), swordsman(), moving=moving).reactions[0].against == ac


def test_a_whirlwind_strikes_each_target_once_at_the_full_bonus_and_gives_up_cleave():
    foes = [target(name, hp=1, type="undead") for name in "ABC"]
    odds = fracas.odds("full-attack", fighter("Whirlwind Attack", "Cleave"), *foes, whirlwind=True)
    assert (routine(odds), [each.target for each in odds.attacks]) == (["+8 1d8+4"] * 3, ["A", "B", "C"])
    assert odds.chance["target3.dead"] == HIT


def test_an_awesome_blow_is_at_minus_4_and_its_save_is_against_the_damage():
    giant = fighter("Awesome Blow", size="large", weapons=["club"])
    falls, stays = (fracas.roll("attack", giant, target(), awesome_blow=True, dice=[10, 6, face]) for face in (9, 10))
    assert (falls.rolls[0].total, falls.rolls[2].label) == (13, "Reflex save (DC 10)")
    assert ("target.prone" in falls.happened, "target.prone" in stays.happened) == (True, False)
    assert fracas.odds("attack", giant, target(size="large"), awesome_blow=True).verdict == "no"


def test_snatch_grabs_with_a_bite_or_a_claw():
    roc = creature(size="huge", feats=["Snatch"], attack="bite +10 melee (2d6+8)")
    assert fracas.odds("attack", roc, target()).chance["target.grappling"] > 0


def test_multiweapon_fighting_gives_each_off_hand_its_attack():
    xill = fighter("Multiweapon Fighting", weapons=[{"name": "short sword", "count": 4}])
    assert routine(fracas.odds("full-attack", xill, target(), off_hand="short sword")) == [
        "+6 1d6+4",
        *["+6 1d6+2"] * 3,
    ]


@pytest.mark.parametrize(
    ("weapons", "line"),
    [
        (
            ["shortbow", "rapier", "longsword", "dagger"],
            "rapier +6 melee (1d6+4/18-20) and dagger +6 melee (1d4+2/19-20)",
        ),
        (["kukri", "kukri"], "kukri +6 melee (1d4+4/18-20) and kukri +6 melee (1d4+2/18-20)"),
        (["quarterstaff"], "quarterstaff +6 melee (1d6+4) and quarterstaff (other end) +6 melee (1d6+2)"),
    ],
)
def test_a_two_weapon_fighters_routine_is_listed_and_on_its_card(weapons, line):
    rogue = fighter("Two-Weapon Fighting", weapons=weapons)
    assert [each.line for each in fracas.attacks(rogue).routines if each.style] == [line]
    [entry] = [each for each in fracas.card(rogue).entries if each.id == "full-attack"]
    assert entry.lines[-1].to_hit == "+6/+6"


@pytest.mark.parametrize(
    ("fields", "conditions", "ac"),
    [
        ({}, None, 11),
        ({}, "fighting-defensively", 14),
        ({}, "disarmed", 10),
        ({"weapons": ["rapier"]}, None, 10),
        ({"ac": 15}, None, 15),
        ({"ac": 15}, "fighting-defensively", 18),
    ],
)
def test_two_weapon_defense_is_a_shield_bonus_that_a_stated_ac_holds(fields, conditions, ac):
    duelist = creature("Target", **{"weapons": ["rapier", "dagger"], "feats": ["Two-Weapon Defense"]} | fields)
    assert fracas.odds("attack", fighter(), duelist, target_is=conditions).attacks[0].against == ac


@pytest.mark.parametrize(("face", "state"), [(2, "target.disabled"), (7, "target.dead")])
def test_diehard_is_disabled_and_not_dying_until_minus_10(face, state):
    outcome = fracas.roll("attack", fighter(), target(hp=1, feats=["Diehard"]), dice=[10, face])
    assert list(outcome.happened) == ["success", state]


@pytest.mark.parametrize(
    ("feats", "hp", "worked_out"),
    [
        (["Toughness"], None, 13),
        (["Toughness", "Toughness"], None, 16),
        (["Toughness (3)"], None, 19),
        (["Toughness x2"], 12, 12),
    ],
)
def test_toughness_adds_3_each_time_to_hit_points_that_are_not_stated(feats, hp, worked_out):
    assert creature(classes={"fighter": 1}, feats=feats, hp=hp).hp == worked_out


@pytest.mark.parametrize(("stated", "ac"), [({}, 11), ({"natural": 4}, 14), ({"total": 15}, 15)])
def test_improved_natural_armor_counts_unless_a_stated_figure_holds_it(stated, ac):
    odds = fracas.odds("attack", fighter(), target(ac=stated, feats=["Improved Natural Armor"]))
    assert odds.attacks[0].against == ac


@pytest.mark.parametrize(("skills", "bonus"), [({}, 5), ({"bluff": 9}, 9)])
def test_skill_feats_add_to_a_skill_that_is_not_stated(skills, bonus):
    liar = fighter("Persuasive", "Skill Focus (Bluff)", "Skill Focus (Hide)", skills=skills)
    assert fracas.odds("feint", liar, target()).checks[0].bonus == bonus
