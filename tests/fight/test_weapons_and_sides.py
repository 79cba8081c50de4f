"""Who is on which side, who starts, and what each has in hand."""

import pytest

from fracas import Entrant, Fight
from tests.adnd2e import support as adnd2e
from tests.fight.table import Answers, enemy, fight_of, friend, has, now, order, under_way
from tests.support import actor, faults, swordsman, target
from tests.uesrpg import support as uesrpg


def test_a_title_is_kept_as_it_was_typed(tmp_path):
    Fight.new(tmp_path / "a.fight", "ogre", title="Grak's lair, part II")
    assert Fight.open(tmp_path / "a.fight").status().title == "Grak's lair, part II"


def test_the_last_few_entries_leave_out_what_was_amended_or_undone():
    fight = under_way(actor(), target())
    fight.do("attack", "Actor", "Target", dice=[2])
    fight.amend(mod=1)
    fight.damage("Target", 1)
    fight.undo()
    assert fight.log(last=2) == fight.log()[-2:]
    assert [each.kind for each in fight.log(last=2)] == ["next", "do"]


def test_each_entrant_has_the_initiative_that_was_typed_for_it():
    fight = Fight.new(None, Entrant("ogre", "foes", initiative=0), Entrant("ogre", "foes", initiative=17))
    assert [(each.name, each.initiative) for each in fight.status().combatants] == [("Ogre 2", 17), ("Ogre", 0)]


def test_initiative_that_is_set_before_anyone_acts_changes_who_starts():
    fight = Fight.new(None, "fighter", "ogre", initiative={"Fighter": 15, "Ogre": 5})
    fight.set_initiative({"Ogre": 20})
    assert (now(fight), has(fight, "Fighter", "flat-footed"), has(fight, "Ogre", "flat-footed")) == ((1, "Ogre"), 1, 0)
    fight.next()
    assert (now(fight), has(fight, "Fighter", "flat-footed")) == ((1, "Fighter"), False)


def test_initiative_that_is_set_later_does_not_cut_a_turn_short():
    fight = Fight.new(None, "fighter", "ogre", initiative={"Fighter": 15, "Ogre": 5})
    fight.do("attack", "Fighter", "Ogre", dice="miss")
    fight.set_initiative({"Ogre": 20})
    assert now(fight) == (1, "Fighter")


@pytest.mark.parametrize("turns_by", ["group", "individual", "side"])
@pytest.mark.parametrize("who", ["Ogre 1", "Ogre 2", "Ogre", "Fighter"])
def test_after_a_change_of_side_everyone_has_one_turn_a_round_and_shares_it_with_no_foe(turns_by, who):
    fight = fight_of(friend("fighter"), enemy("ogre", count=2), turns_by=turns_by)
    fight.set_side(who, "foes" if who == "Fighter" else "Party")
    acted = []
    while (status := fight.status()).round == 1:
        acting = [each for each in status.combatants if each.acting]
        assert len({each.side for each in acting}) == 1
        acted += [each.name for each in acting]
        fight.next()
    assert sorted(acted) == sorted(order(fight))
    assert all(each.side in ("party", "foes") for each in status.combatants)


def test_a_name_with_a_comma_is_found_by_either_start_and_in_a_list():
    fight = fight_of(actor(name="Monstrous Spider, Large"), actor(name="Bear"), target())
    assert fight.damage("Monstrous", 1).involved[0].name == fight.damage("large", 1).involved[0].name
    entry = fight.do("attack", "Monstrous Spider, Large, Bear", "Target", force=True, seed=1)
    assert entry.actors == ("Monstrous Spider, Large", "Bear")


def test_a_maneuver_is_offered_if_any_weapon_allows_it():
    fight = fight_of(adnd2e.fighter("long sword", weapons=["long bow", "long sword"]), adnd2e.foe())
    fight.do("attack", "Actor", "Target", weapon="long sword", dice=[20, 1])
    fight.next()
    fight.next()
    twist = next(each for each in fight.can("Actor", "Target") if each.id == "twist")
    assert (twist.verdict, twist.options) == ("yes", {"weapon": "long sword"})


def test_a_weapon_that_is_taken_is_the_takers_to_use_and_can_be_won_back(tmp_path):
    fight = Fight.new(tmp_path / "a.fight", actor(feats=["Improved Disarm"]), swordsman(), in_order=True)
    fight.do("disarm", "Actor", "Target", dice=[20, 1])
    assert "longsword" in Fight.open(tmp_path / "a.fight").weapons("Actor")
    assert "longsword" not in fight.weapons("Target")
    fight.do("disarm", "Target", "Actor", opportunity=False, dice=[20, 1], force=True)
    assert "longsword" in fight.weapons("Target")
    assert "longsword" not in fight.weapons("Actor")


@pytest.mark.parametrize(("answers", "taken"), [(["yes"], True), (["no", 1, 1], False)])
def test_take_or_fling_is_asked_after_the_roll(answers, taken):
    fight = fight_of(uesrpg.npc(physical=60), uesrpg.foe(weapons=["broadsword"]))
    fight.do("disarm", "Actor", "Target", ask=Answers("", "", 40, 95, *answers))
    assert ("broadsword" in fight.weapons("Actor")) == taken


def test_a_precision_strikes_location_is_asked_once_it_hits():
    fight = fight_of(uesrpg.npc(combat=80, weapons=["broadsword"]), uesrpg.foe())
    entry = fight.do("attack", "Actor", "Target", ask=Answers("none", 41, "precision", "left leg", 1))
    assert "Actor hits the left leg." in entry.account


def test_each_end_of_a_grapple_is_engaged_with_the_other():
    fight = under_way(actor(), target(), target("Other"))
    fight.do("grapple", "Actor", "Target", dice=[19, 19, 1, 1])
    assert [each.engaged_with for each in fight.status().combatants] == [("Target",), ("Actor",), ()]


def test_the_gms_damage_loses_a_held_shot():
    fight = fight_of(adnd2e.fighter("long bow"), adnd2e.foe())
    fight.do("ready-shot", "Actor")
    fight.damage("Actor", 1)
    assert not has(fight, "Actor", "aiming")


def test_two_modifiers_under_one_name_each_keep_their_own_time():
    fight = fight_of(actor(), target())
    fight.add_condition("Actor", "bless", modifier=1, to="attack", rounds=3)
    fight.add_condition("Actor", "bless", modifier=2, to="will", rounds=1)
    both = "+1 to attack; +2 to will, until Actor's turn in round 2"
    assert fight.status()["Actor"].modifiers == {"bless": both}
    fight.next()
    fight.next()
    assert fight.status()["Actor"].modifiers == {"bless": "+1 to attack"}


def test_no_resource_goes_past_what_a_sheet_can_hold():
    fight = fight_of(uesrpg.npc(combat=60, weapons=["broadsword"]), uesrpg.foe(hp=500))
    assert faults(fight.spend, "Actor", "ap", 4) == ["amount: Actor has 3 AP, and cannot go to -1"]
    for seed in range(5):
        fight.do("attack", "Actor", "Target", all_out=True, force=True, seed=seed)
    assert min(fight.status()["Actor"].resources.values()) == 0
