"""The feats that need a fight: those that reach others than the target, outlast an action, or bear on a move."""

import pytest

from tests.fight.table import Answers, allowed, bonus, enemy, fight_of, friend, hp, refusal, rollers, skip_to
from tests.support import actor, creature, swordsman, target


def board(*entrants):
    return skip_to(fight_of(*entrants), 2, "Actor")


def fighter(*feats, **fields):
    """+8 to hit, for 1d8+4."""
    return actor(**{"weapons": ["longsword"], "feats": list(feats), "ac": 15} | fields)


def goblins(*squares):
    return [enemy(target(name, hp=1), at) for name, at in zip("ABC", squares, strict=False)]


def against(entry):
    return entry.rolls[0].against


def test_cleave_is_offered_when_a_foe_drops_and_takes_real_dice():
    fight, ask = board(friend(fighter("Cleave")), *goblins(None, None, None)), Answers(10, 2, "C", 10, 3)
    fight.do("attack", "Actor", "A", ask=ask)
    assert (ask.offered, [hp(fight, name) for name in "ABC"]) == (["Actor"], [-5, 1, -6])


def test_without_a_grid_nobody_is_cleaved_into_unasked():
    fight = board(friend(fighter("Cleave")), *goblins(None, None))
    assert len(fight.do("attack", "Actor", "A", dice=[10, 2]).rolls) == 2


def test_on_a_grid_great_cleave_goes_on_through_all_within_reach():
    fight = board(friend(fighter("Cleave", "Great Cleave"), "C3"), *goblins("D3", "E3", "B3"))
    fight.do("attack", "Actor", "A", dice=[10, 2, 10, 3])
    assert [hp(fight, name) for name in "ABC"] == [-5, 1, -6]


def test_cleave_comes_back_each_round():
    fight = board(
        friend(fighter("Cleave"), "C3"),
        *[enemy(target(f"G{n}", hp=1, type="undead"), at) for n, at in enumerate(["D3", "D4", "B3", "B4"])],
    )
    assert len(fight.do("attack", "Actor", "G0", dice=[10, 2, 10, 2]).rolls) == 4
    assert len(skip_to(fight, 3, "Actor").do("attack", "Actor", "G2", dice=[10, 2, 10, 2]).rolls) == 4


def test_dodge_stays_with_the_foe_who_was_chosen():
    fight = board(friend(fighter("Dodge")), enemy(swordsman("A")), enemy(swordsman("B")))
    assert allowed(fight.do("dodge", "Actor", "B"))
    fight.do("attack", "Actor", "A", dice=[1])
    skip_to(fight, 3, "A")
    assert [fight.odds("attack", name, "Actor", force=True).attacks[0].against for name in "AB"] == [15, 16]


def test_with_no_choice_made_dodge_goes_to_the_first_foe_and_is_free_again_once_it_is_down():
    fight = board(friend(fighter("Dodge")), enemy(swordsman("A", hp=1, type="undead")), enemy(swordsman("B")))
    skip_to(fight, 2, "A").do("attack", "A", "Actor", dice=[1])
    assert against(skip_to(fight, 2, "B").do("attack", "B", "Actor", dice=[1])) == "AC 15"
    skip_to(fight, 3, "Actor").do("attack", "Actor", "A", dice=[10, 2])
    assert against(skip_to(fight, 4, "B").do("attack", "B", "Actor", dice=[1])) == "AC 16"


def test_mobility_counts_against_a_move_and_not_against_a_shot():
    fight = board(friend(fighter("Mobility", weapons=["shortbow"]), "C3"), enemy(swordsman(), "D3"))
    assert against(fight.move("Actor", "A3", dice=[1])) == "AC 19"
    fight = board(friend(fighter("Mobility", weapons=["shortbow"]), "C3"), enemy(swordsman(), "D3"))
    assert against(fight.do("attack", "Actor", "Target", dice=[1, 1])) == "AC 15"


def test_spring_attack_goes_in_and_out_within_one_speed_and_gives_its_target_no_opening():
    fight = board(friend(fighter("Spring Attack"), "A3"), enemy(swordsman(reach=10), "E3"))
    assert rollers(fight.move("Actor", "D3", dice=[])) == []
    fight.do("attack", "Actor", "Target", dice=[1])
    assert "15 ft. of its move left" in refusal(fight.move("Actor", "A3", "A2"))
    assert allowed(fight.move("Actor", "A3", dice=[]))


@pytest.mark.parametrize(
    ("feat", "fields", "goes_on"),
    [
        ("Spring Attack", {"armor": "full plate"}, False),
        ("Spring Attack", {"weapons": ["shortbow"]}, False),
        ("Shot on the Run", {"weapons": ["shortbow"]}, True),
        ("Shot on the Run", {}, False),
        ("Flyby Attack", {"airborne": True, "speed": "fly 60 ft."}, True),
        ("Flyby Attack", {}, False),
    ],
)
def test_each_feat_splits_a_move_only_in_its_own_way(feat, fields, goes_on):
    fight = board(friend(fighter(feat, **fields), "B3"), enemy(target(), "E3"))
    fight.move("Actor", "D3")
    fight.do("attack", "Actor", "Target", dice=[1])
    assert allowed(fight.move("Actor", "B3")) == goes_on


@pytest.mark.parametrize(("ally", "to_hit", "ac"), [("G3", 0, 17), ("I3", 0, 13), ("D3", 4, 17), ("D5", 4, 13)])
def test_the_grid_knows_of_a_melee_and_of_a_creature_in_the_way(ally, to_hit, ac):
    fight = board(friend(fighter(weapons=["shortbow"]), "A3"), friend(swordsman("Ally"), ally), enemy(target(), "H3"))
    shot = fight.do("attack", "Actor", "Target", dice=[1])
    assert (bonus(shot), against(shot)) == (to_hit, f"AC {ac}")


def test_a_shot_that_strays_in_a_grapple_is_rolled_against_the_other_grappler():
    fight = board(friend(fighter(weapons=["shortbow"])), friend(actor(name="Ally", ac=10)), enemy(target()))
    fight.do("grapple", "Ally", "Target", force=True, dice=[15, 20, 1, 1])
    fight.do("attack", "Actor", "Target", dice=[2, 15, 4])
    assert hp(fight, "Ally") == 196


def test_an_awesome_blow_moves_its_victim_on_the_grid():
    fight = board(friend(fighter("Awesome Blow", size="large"), "B3"), enemy(target(), "D3"))
    fight.do("attack", "Actor", "Target", awesome_blow=True, dice=[15, 3, 3, 1])
    assert fight.status()["Target"].square == "F3"


def test_one_who_is_snatched_is_squeezed_each_round_and_may_be_flung():
    roc = creature(size="gargantuan", bab=10, feats=["Snatch"], attack="bite +10 melee (2d6+8)")
    fight = board(friend(roc), enemy(target()))
    fight.do("attack", "Actor", "Target", dice=[10, 1, 1, 10, 1])
    fight.next(dice=[])
    fight.next(dice=[2, 2])
    fight.do("fling", "Actor", "Target", dice=[2, 3, 4])
    assert (hp(fight, "Target"), fight.status()["Target"].conditions) == (200 - 10 - 12 - 7, ())


def test_a_diehard_loses_a_point_for_a_blow_and_none_for_waiting():
    fight = board(friend(fighter("Diehard", hp=5)), enemy(target()))
    fight.damage("Actor", 8)
    fight.do("attack", "Actor", "Target", dice=[1])
    assert hp(skip_to(fight, 4, "Actor"), "Actor") == -4
