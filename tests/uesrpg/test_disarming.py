import pytest

from fracas import InputError, odds, roll
from tests.uesrpg.support import foe, hero, npc

CLAWS = {"name": "claws", "damage": "1d6", "qualities": ["natural"]}
OATHKEEPER = {"name": "Oathkeeper", "damage": "2d6"}


def disarmed(actor, target, *, keep=False, **options):
    outcome = roll("disarm", actor, target, dice=[10, 90] if keep else [10, 90, 1, 1], keep=keep, **options)
    return outcome.actor, outcome.targets[0]


def wields(creature, **options):
    return odds("attack", creature, foe(name="Other"), **options).attacks[0].weapon


@pytest.mark.parametrize(("keep", "verdict"), [(False, "yes"), (True, "no")])
def test_a_flung_weapon_can_be_picked_up_and_a_taken_one_cannot(keep, verdict):
    _, victim = disarmed(npc(), foe(weapons=["mace"]), keep=keep)
    assert odds("pick-up", victim).verdict == verdict


def test_the_taker_wields_the_weapon_with_its_own_dice():
    taker, _ = disarmed(npc(), foe(weapons=[OATHKEEPER]), keep=True)
    assert odds("attack", taker, foe()).attacks[0].damage == "2d6"


def test_a_taker_with_a_weapon_of_its_own_may_use_either():
    taker, _ = disarmed(npc(weapons=["dagger"]), foe(weapons=[OATHKEEPER]), keep=True)
    assert (wields(taker), wields(taker, weapon="oathkeeper")) == ("dagger", "oathkeeper")


def test_a_taken_weapon_fills_the_takers_free_hand():
    taker, _ = disarmed(npc(weapons=["dagger"]), foe(weapons=["mace"]), keep=True)
    assert odds("disarm", taker, foe(name="Other", weapons=["sabre"]), keep=True).verdict == "no"


def test_the_free_hand_goes_by_the_weapon_named():
    actor = npc(weapons=["dagger", "maul"])
    assert odds("disarm", actor, foe(weapons=["mace"]), keep=True, weapon="maul").verdict == "no"


def test_a_taken_weapon_can_be_won_back():
    taker, victim = disarmed(npc(), foe(weapons=["mace"]), keep=True)
    victim, taker = disarmed(victim, taker, keep=True)
    assert (wields(victim), victim.conditions, wields(taker)) == ("mace", set(), "fists")


def test_a_lost_weapon_cannot_be_used_by_naming_it_but_another_can():
    _, victim = disarmed(npc(), foe(weapons=["mace", "dagger"]))
    assert [odds("attack", victim, npc(), weapon=each).verdict for each in ("mace", "dagger")] == ["no", "yes"]


def test_one_of_two_daggers_is_left():
    _, victim = disarmed(npc(), foe(weapons=["dagger", "dagger"]))
    assert odds("attack", victim, npc(), weapon="dagger").verdict == "yes"


def test_a_disarm_passes_over_natural_weapons():
    _, victim = disarmed(npc(), foe(weapons=[CLAWS, "mace"]))
    assert (wields(victim), odds("attack", victim, npc(), weapon="mace").verdict) == ("claws", "no")


def test_the_actor_picks_the_weapon():
    _, victim = disarmed(npc(), foe(weapons=["mace", "dagger"]), target_weapon="dagger")
    assert (wields(victim), odds("attack", victim, npc(), weapon="dagger").verdict) == ("mace", "no")


def test_the_weapon_picked_must_be_the_targets_and_not_natural():
    target = foe(weapons=[CLAWS, "mace"])
    assert odds("disarm", npc(), target, target_weapon="claws").verdict == "no"
    with pytest.raises(InputError, match="target_weapon"):
        odds("disarm", npc(), target, target_weapon="spear")


def test_picking_up_one_weapon_does_not_bring_back_another_that_was_taken():
    actor, victim = disarmed(npc(), foe(weapons=["mace", "sabre"], ap=9), keep=True)
    _, victim = disarmed(actor, victim, target_weapon="sabre")
    victim = roll("pick-up", victim, dice=[]).actor
    assert [odds("attack", victim, npc(), weapon=each).verdict for each in ("mace", "sabre")] == ["no", "yes"]


def test_a_disarm_taken_as_an_advantage_may_keep_the_weapon():
    actor, target = hero(special_advantages=["disarm"]), foe(weapons=["mace"])
    outcome = roll("attack", actor, target, dice=[51, 90, 4], take="disarm", special="auto", keep=True)
    assert ("weapon.taken" in outcome.happened, wields(outcome.targets[0])) == (True, "fists")


def test_a_small_weapon_is_free_to_ready_and_does_not_provoke():
    actor = npc(weapons=["dagger"], conditions=["disarmed"], ap=0)
    outcome = roll("pick-up", actor, foe(weapons=["mace"]), dice=[])
    assert (outcome.actor.conditions, outcome.spent, "free action" in outcome.title) == (set(), {}, True)
