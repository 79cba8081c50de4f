import json

import pytest

import fracas
from tests.fight.table import fight_of, refusal, skip_to
from tests.support import actor, faults, target

ARCHERS = {
    "dnd35": ("fighter", "ogre", ["longbow"]),
    "adnd2e": ("knight", "bear", ["long bow"]),
    "uesrpg": ("highwayman", "ilvara", ["shortbow"]),
}


def varied(example, **changes):
    return fracas.loads(json.dumps(fracas.load(example).sheet | changes))


@pytest.mark.parametrize("game", ARCHERS)
def test_each_shot_spends_one_and_the_rest_go_on_to_the_next_fight(game):
    shooter, foe, weapons = ARCHERS[game]
    fight = fight_of(varied(shooter, name="Archer", weapons=weapons, ammunition=["1 arrows", "4 bolts"]), foe)
    victim = fight.status().combatants[1].name
    fight.do("attack", "Archer", victim, seed=1)
    assert fight.status()["Archer"].ammunition == {"arrows": 0, "bolts": 4}
    [kept] = fight.creatures("Archer")
    assert "Archer has no arrows left." in fracas.odds("attack", fracas.loads(json.dumps(kept.sheet)), foe).reasons


@pytest.mark.parametrize("written", [["20 arrows"], "arrows (20)", ["arrows x20"], {"arrows": 20}])
def test_a_count_is_read_however_it_is_written(written):
    assert actor(ammunition=written).resources == {"arrows": 20}


def test_a_routine_ends_when_the_arrows_run_out_and_the_gm_may_give_some_back():
    fight = fight_of(actor(bab=11, weapons=["longbow"], ammunition=["2 arrows"]), target())
    assert len(fight.do("full-attack", "Actor", "Target", dice=[1, 1]).rolls) == 2
    assert refusal(skip_to(fight, 2, "Actor").do("attack", "Actor", "Target")) == "Actor has no arrows left."
    assert "cannot go to -1" in faults(fight.spend, "Actor", "arrows")[0]
    fight.spend("Actor", "arrows", -5)
    assert fight.status()["Actor"].ammunition == {"arrows": 5}


@pytest.mark.parametrize(
    ("weapon", "options", "spent"),
    [
        ("dagger", {}, {}),
        ("dagger", {"thrown": True}, {"daggers": 1}),
        ("light crossbow", {}, {"crossbow bolts": 1}),
        ("longbow", {"manyshot": 2}, {"arrows": 2}),
    ],
)
def test_a_weapon_spends_from_the_stock_that_suits_it(weapon, options, spent):
    stocks = {"daggers": 3, "crossbow bolts": 3, "arrows": 3}
    shooter = actor(bab=6, weapons=[weapon], feats=["Manyshot"], ammunition=stocks)
    assert fracas.roll("attack", shooter, target(), dice=[1], **options).spent.get("actor", {}) == spent


def test_magic_arrows_in_2e_are_spent_only_when_they_are_named():
    archer = varied("knight", weapons=["long bow"], ammunition=["3 arrows +1", "9 arrows"])
    assert fracas.roll("attack", archer, "bear", dice=[2]).spent["actor"] == {"arrows": 1}
    assert fracas.roll("attack", archer, "bear", dice=[2], ammo="arrows +1").spent["actor"] == {"arrows +1": 1}
