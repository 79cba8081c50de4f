"""What may be done so often in a day is counted, goes into the next fight, and comes back with a rest."""

import json

import pytest

import fracas
from fracas import Fight, InputError
from tests.support import actor, target

PACK = """
pack: Knack
rules: dnd35
feats:
  - {name: Knack, uses: {count: 2}, option: {name: knack}}
  - {name: Twitch, uses: {count: 1, per: round}, option: {name: twitch}}
"""


@pytest.fixture
def fight(tmp_path):
    (tmp_path / "knack.yaml").write_text(PACK, "utf-8")
    adept = actor(feats=["Knack", "Twitch"], weapons=["longsword"])
    fight = Fight.new(None, adept, target(hp=100), in_order=True, packs=tmp_path / "knack.yaml")
    fight.do("attack", "Actor", "Target", knack=True, twitch=True, seed=1)
    return fight


def test_the_status_says_how_many_are_left_of_how_many(fight):
    adept = fight.status()["Actor"]
    assert (adept.uses, adept.full_uses, adept.option_uses) == ({"Knack": 1}, {"Knack": 2}, {"knack": "Knack"})


def test_a_kept_creature_has_not_rested(fight):
    sheet = fight.creatures("Actor")[0].sheet
    assert sheet["uses_spent"] == {"Knack": 1}
    again = Fight.new(None, fracas.loads(json.dumps(sheet)), target(), packs=fight.packs)
    assert again.status()["Actor"].uses == {"Knack": 1}


def test_a_rest_gives_them_back(fight):
    assert fight.rest("Actor").account == ("Actor rests, and has all its uses of Knack again.",)
    assert fight.status()["Actor"].uses == {"Knack": 2}
    assert "uses_spent" not in fight.creatures("Actor")[0].sheet


def test_the_gm_may_spend_one_or_give_one_back(fight):
    fight.spend("Actor", "knack")
    assert fight.status()["Actor"].uses == {"Knack": 0}
    with pytest.raises(InputError, match="Actor has 0 of 2 uses of Knack, and cannot go to -1"):
        fight.spend("Actor", "knack")
    fight.spend("Actor", "knack", -2)
    assert fight.status()["Actor"].uses == {"Knack": 2}
