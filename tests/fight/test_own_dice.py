"""A player's dice are never lost, moved or rolled for them."""

import json
import shutil
from pathlib import Path

import pytest

from fracas import Entrant, Fight, Pending
from tests.adnd2e import support as adnd2e
from tests.fight.table import enemy, fight_of, friend, under_way
from tests.support import actor, faults, target


def faces(entry):
    return [throw.faces for throw in entry.rolls]


def damage_rolls(entry):
    return [throw.total for throw in entry.rolls if "damage" in throw.label]


@pytest.fixture
def fight():
    """Fighter has +9/+4 for 1d10+3, against AC 16."""
    return fight_of("fighter", Entrant("ogre", count=2))


def full_attack(fight, dice, **options):
    return fight.do("full-attack", "Fighter", "Ogre 1", flanking=True, dice=dice, **options)


def test_a_blow_keeps_its_damage_when_an_earlier_one_is_amended_into_a_miss(fight):
    assert damage_rolls(full_attack(fight, "5, 1, 15, 10")) == [4, 13]
    assert damage_rolls(fight.amend(mod=-1, dice=[])) == [13]
    assert damage_rolls(fight.amend(mod=1, dice=[])) == [4, 13]


def test_a_typed_critical_stays_when_an_earlier_blow_is_amended_into_a_hit(fight):
    full_attack(fight, "4, 20, 15, 10 9")
    assert faces(fight.amend(mod=1, dice="2")) == [(4,), (2,), (20,), (15,), (10, 9)]


def test_a_critical_that_is_amended_away_and_back_has_both_its_dice(fight):
    fight.do("attack", "Fighter", "Ogre 1", dice="20, 7, 10 9")
    assert faces(fight.amend(mod=-1, dice=[]))[-1] == (10,)
    assert faces(fight.amend(mod=1, dice=[]))[-1] == (10, 9)


def test_each_blow_keeps_its_dice_when_the_targets_change_places(fight):
    done = fight.do("full-attack", "Fighter", "Ogre 1", "Ogre 2", options={"targets": "1,2"}, dice="10, 1, 15, 10")
    amended = fight.amend(options={"targets": "2,1"}, dice=[])
    assert (faces(amended), amended.damage_to) == (faces(done), {"Ogre 2": 4, "Ogre 1": 13})


def test_an_off_hand_that_is_added_does_not_take_the_dice_of_the_bite():
    biter = actor(weapons=["longsword", "dagger"], natural_weapons=[{"name": "bite", "damage": "1d6"}])
    fight = fight_of(biter, target())
    fight.do("full-attack", "Actor", "Target", natural=True, dice="2, 18, 6")
    assert faces(fight.amend(off_hand="dagger", dice="3")) == [(2,), (3,), (18,), (6,)]


def test_an_attack_that_is_amended_into_a_trip_keeps_its_roll_for_the_touch():
    fight = fight_of(actor(feats=["Improved Trip"]), target())
    fight.do("attack", "Actor", "Target", dice="2", opportunity=False)
    assert faces(fight.amend(maneuver="trip", seed=1))[0] == (2,)


def test_2e_blows_keep_their_dice_too():
    fight = fight_of("bear", adnd2e.foe())
    needs = fight.odds("full-attack", "Bear", "Target").attacks[0].needs
    fight.do("full-attack", "Bear", "Target", dice=[needs, 1, 19, 3, 2])
    assert faces(fight.amend(mod=-1, dice=[])) == [(needs,), (19,), (3,), (2,)]


def test_damage_that_was_called_for_a_miss_counts_once_it_is_amended_into_a_hit(fight):
    assert fight.do("attack", "Fighter", "Ogre 1", dice="15 to hit, 12 damage").damage == 0
    fight.amend(mod=-1)
    assert fight.amend(mod=2, dice=[]).damage == 12


def test_attacks_that_are_called_together_take_their_damage_in_the_same_order(fight):
    assert damage_rolls(full_attack(fight, "15 to hit, 18 to hit, 5 damage, 9 damage")) == [9]
    assert damage_rolls(fight.amend(mod=1, dice=[])) == [5, 9]


def test_a_threat_may_be_confirmed_by_a_call(fight):
    entry = fight.do("attack", "Fighter", "Ogre 1", dice="natural 20, 18 to confirm, 22 damage")
    assert [(throw.total, throw.typed) for throw in entry.rolls] == [(29, True), (18, True), (22, True)]


def test_a_call_for_a_blow_that_is_not_needed_waits_for_an_amendment(fight):
    done = full_attack(fight, "16 to hit, 40 damage, 18 to hit, 9 damage")
    assert "No roll was made for 18 to hit, 9 damage." in done.notes
    assert damage_rolls(fight.amend(mod=-1)) == [9]


def test_left_over_faces_that_fit_no_roll_do_not_bar_an_amendment(fight):
    full_attack(fight, "5, =40, 77")
    assert "do not fit" in fight.amend(mod=-1, dice="2").notes[0]


def test_a_typed_die_that_cannot_serve_the_new_weapon_is_not_replaced_in_silence(fight):
    fight.do("attack", "Fighter", "Ogre 1", dice="15, 9")
    assert "the typed 9 is not used" in fight.amend(weapon="dagger", seed=1).notes[0]


def test_a_band_takes_calls_for_each_of_its_members():
    fight = fight_of(Entrant("ogre", count=3), "fighter")
    entry = fight.do(
        "attack", "Ogre", "Fighter", dice="25 to hit, 10 damage, 10 to hit, 11 damage, 24 to hit, 12 damage"
    )
    assert (damage_rolls(entry), all(throw.typed for throw in entry.rolls)) == ([10, 12], True)
    assert damage_rolls(fight.amend(mod=15, dice=[])) == [10, 11, 12]


def test_called_totals_do_not_skip_the_defense():
    fight = fight_of("ilvara", "highwayman")
    pending = fight.offering.do("attack", "Ilvara", "Highwayman", dice="12 to hit, 9 damage", seed=1)
    assert (pending.question.owner, pending.question.label) == ("Highwayman", "defense")
    pending = fight.offering.resume(json.loads(json.dumps(pending.to_json())), "none")
    assert isinstance(pending, Pending), "the Advantage is asked about too"
    assert [throw.called for throw in fight.offering.finish(pending).rolls[:2]] == ["12 to hit", "9 damage"]


def test_called_totals_do_not_skip_the_attack_of_opportunity():
    fight = under_way(actor(), target(weapons=["longsword"]))
    pending = fight.offering.do("trip", "Actor", "Target", dice="19 to hit", seed=1)
    assert "attack of opportunity" in pending.question.label
    entry = fight.offering.resume(pending, "no")
    entry = fight.offering.finish(entry) if isinstance(entry, Pending) else entry
    assert entry.rolls[0].called == "19 to hit"


def test_what_the_calls_leave_open_is_asked_for_where_every_roll_is(fight):
    pending = fight.asking.do("attack", "Fighter", "Ogre 1", dice="19 to hit")
    assert fight.asking.resume(pending, "7").damage == 10


def test_an_amendment_does_not_ask_again_what_was_answered():
    fight = fight_of("ilvara", "highwayman")
    done = fight.offering.finish(fight.offering.do("attack", "Ilvara", "Highwayman", seed=1))
    assert fight.offering.amend().account == done.account


@pytest.fixture
def engaged():
    """Ogre has +8 against AC 19."""
    fight = fight_of(friend("fighter", "C3"), enemy("ogre", "D3"))
    fight.next()
    fight.next()
    return fight


def test_a_move_takes_the_dice_of_the_attacks_that_it_draws(engaged):
    entry = engaged.move("Fighter", "A1", "A8", dice="25 to hit, 11 damage")
    assert damage_rolls(entry) == [11]


def test_the_attack_that_a_move_draws_may_be_amended(engaged):
    needs = engaged.odds("attack", "Ogre", "Fighter", force=True).attacks[0].against
    engaged.move("Fighter", "A1", "A8", dice=f"{needs - 1} to hit, 11 damage")
    assert damage_rolls(engaged.amend(mod=1, dice=[])) == [11]
    assert engaged.amend(opportunity=False).rolls == ()
    assert [entry.kind for entry in engaged.log()].count("move") == 1


def test_a_move_is_not_amended_into_a_maneuver(engaged):
    engaged.move("Fighter", "B3", seed=1)
    assert "undo it instead" in faults(engaged.amend, maneuver="trip")[0]


def test_the_last_action_of_a_save_that_kept_only_its_log_is_amended_with_the_same_dice(tmp_path):
    fight = Fight.open(shutil.copy(Path(__file__).parent.parent / "fixtures/format-1-dnd35.fight", tmp_path))
    while fight.log()[-1].kind != "do":
        fight.undo()
    old = fight.log()[-1]
    assert old.rolls
    assert faces(fight.amend(dice=[])) == faces(old)
