"""The GM has the last word."""

import pytest

from tests.adnd2e import support as adnd2e
from tests.fight.table import bonus, enemy, fight_of, friend, has, hp, refusal, skip_to, square
from tests.support import actor, faults, swordsman, target
from tests.uesrpg import support as uesrpg


def duel():
    return fight_of(actor(weapons=["longsword"]), swordsman())


def test_the_gm_overrules_a_refusal_and_the_log_says_so():
    fight = duel()
    assert "Actor's turn" in refusal(fight.do("attack", "Target", "Actor"))
    fight.do("attack", "Target", "Actor", force=True, dice=[15, 1])
    assert (hp(fight, "Actor"), [entry.overruled for entry in fight.log()]) == (197, [False, True])


def test_nothing_resists_the_gms_damage():
    fight = fight_of(actor(), target(regeneration={"amount": 5, "overcome_by": ["fire"]}))
    fight.damage("Target", "2d6+1", dice=[3, 4])
    assert hp(fight, "Target") == 192


def test_healing_in_3_5_takes_away_as_much_nonlethal_damage_too():
    fight = duel()
    fight.damage("Target", 10)
    fight.damage("Target", 10, nonlethal=True)
    fight.heal("Target", 4)
    assert (hp(fight, "Target"), fight.status()["Target"].nonlethal) == (194, 6)


def test_the_gm_heals_even_the_dead():
    fight = duel()
    fight.damage("Target", 215)
    fight.heal("Target", 20)
    assert (hp(fight, "Target"), fight.status()["Target"].down) == (5, False)


def test_a_condition_has_its_effect_until_the_gm_removes_it():
    fight = duel()
    fight.add_condition("Actor", "shaken")
    assert bonus(skip_to(fight, 3, "Actor").do("attack", "Actor", "Target", dice=[1])) == 8 - 2
    fight.remove_condition("Actor", "shaken")
    assert bonus(skip_to(fight, 4, "Actor").do("attack", "Actor", "Target", dice=[1])) == 8


@pytest.mark.parametrize(
    ("lasting", "last_seen"),
    [
        ({"rounds": 2}, (2, "Target")),
        ({"until": "Target"}, (1, "Actor")),
        ({"through": "Target"}, (1, "Target")),
        ({"until": "Actor"}, (1, "Target")),
        ({"through": "Actor"}, (2, "Actor")),
        ({"until": "Target", "rounds": 2}, (2, "Actor")),
    ],
)
def test_a_condition_lasts_for_rounds_or_until_or_through_a_named_turn(lasting, last_seen):
    fight = duel()
    fight.add_condition("Target", "dazzled", **lasting)
    assert has(skip_to(fight, *last_seen), "Target", "dazzled")
    fight.next()
    assert not has(fight, "Target", "dazzled")


def test_the_next_turn_of_one_who_is_surprised_is_in_round_1():
    fight = fight_of(friend(actor()), enemy(target(), surprised=True))
    fight.add_condition("Target", "dazzled", until="Target")
    assert has(skip_to(fight, 1, "Actor"), "Target", "dazzled")


@pytest.mark.parametrize(
    ("sheets", "to", "on", "dice", "change"),
    [
        ((actor(weapons=["longsword"]), target()), "ac", "Target", [1], 2),
        ((adnd2e.fighter("long sword"), adnd2e.foe()), "ac", "Target", [2], 2),
        ((adnd2e.fighter("long sword"), adnd2e.foe()), "attack", "Actor", [2], -2),
        ((uesrpg.npc(weapons=["mace"]), uesrpg.foe()), "attack", "Actor", [90, 90], 2),
    ],
)
def test_a_bonus_helps_its_bearer_in_every_game(sheets, to, on, dice, change):
    fight = fight_of(*sheets)
    plain = fight.odds("attack", "Actor", "Target").attacks[0].needs
    fight.add_condition(on, "blessed", modifier=2, to=to, rounds=1)
    assert fight.do("attack", "Actor", "Target", dice=dice).rolls[0].needs == plain + change


def test_two_timed_modifiers_add_up():
    fight = duel()
    fight.add_condition("Actor", "blessed", modifier=1)
    fight.add_condition("Actor", "cursed", modifier=-4)
    assert bonus(fight.do("attack", "Actor", "Target", dice=[1])) == 8 + 1 - 4


def test_ending_a_grapple_for_one_ends_it_for_both():
    fight = fight_of(actor(), target())
    fight.do("grapple", "Actor", "Target", dice=[15, 20, 1, 1])
    fight.remove_condition("Target", "grappling")
    assert not has(fight, "Actor", "grappling")


def test_ending_a_pin_frees_the_victim_of_the_crush():
    fight = fight_of(actor(), target(size="fine"))
    fight.do("crush", "Actor", "Target", dice=[19, 1, 20, 1])
    fight.remove_condition("Target", "pinned")
    assert skip_to(fight, 2, "Actor").status()["Actor"].conditions == ("grappling",)


def test_what_damage_has_done_is_ended_by_healing():
    fight = duel()
    fight.damage("Target", 203)
    assert "heal it" in faults(fight.remove_condition, "Target", "dying")[0]


def test_the_gm_places_anyone_at_any_time_and_it_provokes_nothing():
    fight = skip_to(fight_of(friend(swordsman("Actor"), "C3"), enemy(swordsman(), "D3")), 2, "Actor")
    assert not fight.place("Target", "Z9").rolls
    assert square(fight, "Target") == "Z9"


def test_a_new_sheet_keeps_the_wounds():
    fight = duel()
    fight.damage("Target", 10)
    fight.set_sheet("Target", target("Wolf", hp=50))
    assert hp(fight, "Target") == 40


def test_every_edit_is_in_the_log():
    fight = fight_of(uesrpg.npc(), uesrpg.foe())
    fight.damage("Target", 3)
    fight.heal("Target", 1)
    fight.add_condition("Target", "prone")
    fight.spend("Target", "ap")
    fight.place("Target", "B2")
    assert [entry.kind for entry in fight.log()] == ["new", "damage", "heal", "condition", "spend", "place"]


def test_one_who_is_healed_of_nothing_is_not_called_unhurt():
    fight = duel()
    fight.damage("Target", 10)
    assert fight.heal("Target", 0).account == ("Target recovers nothing.",)


@pytest.mark.parametrize(
    ("edit", "problem"),
    [
        (lambda it: it.remove_condition("Actor", "prone"), "Actor has no condition 'prone'"),
        (lambda it: it.add_condition("Actor", "prone", until="Actor", through="Actor"), "one of until and through"),
        (lambda it: it.add_condition("Actor", "prone", rounds=0), "rounds"),
        (lambda it: it.add_condition("Actor", "blessed", modifier=1, to="atack"), "attack"),
        (lambda it: it.spend("Actor", "ap"), "nothing to spend"),
    ],
)
def test_a_slip_is_explained_and_not_logged(edit, problem):
    fight = duel()
    assert problem in faults(edit, fight)[0]
    assert len(fight.log()) == 1
