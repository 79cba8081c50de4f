"""A pack that has a name which the game has too means by it what the pack says, and nothing counts twice."""

import json

import pytest

import fracas
from fracas import InputError, odds
from tests.support import actor, creature, routine, target


def loaded(hero, packs):
    return fracas.loads(json.dumps(hero.sheet), packs=packs)


def will_save(hero, packs):
    [save] = odds("effect", target(), hero, save="will", dc=30, condition="shaken", packs=packs).checks
    return sum(each.value for each in save.modifiers if each.applied)


def test_a_packs_feat_replaces_the_games(pack):
    packs = pack("feats: [{name: dodge, modifiers: {to: ac, value: 2}}]", "dnd35")
    [blow] = odds("attack", actor(), target(ac=15, feats=["Dodge"]), packs=packs).attacks
    assert sum(each.value for each in blow.defense_modifiers) == 17


def test_a_packs_feat_adds_to_a_core_one(pack):
    packs = pack("feats: [{name: Weapon Focus, modifiers: [2]}]", "dnd35")
    plain, focused = (actor(weapons=["longsword"], feats=feats) for feats in ([], ["Weapon Focus (longsword)"]))
    bonuses = [odds("attack", each, target(), packs=packs).attacks[0].bonus for each in (plain, focused)]
    assert bonuses[1] - bonuses[0] == 3


def test_a_packs_condition_replaces_the_games(pack):
    packs = pack("conditions: [{name: haste, modifiers: [3]}]", "dnd35")
    plain, hasted = (odds("full-attack", actor(), target(), packs=packs, actor_is=each) for each in (None, "haste"))
    assert [each.bonus for each in hasted.attacks] == [each.bonus + 3 for each in plain.attacks]


@pytest.mark.parametrize(("saves", "total"), [({}, 2 + 1), ({"will": 10}, 10 + 1)])
def test_a_replaced_feature_is_in_no_total(pack, saves, total):
    packs = pack("feats: [{name: Divine Grace, modifiers: {to: will, value: 1}}]", "dnd35")
    paladin = creature(classes={"paladin": 6}, abilities={"wis": 10, "cha": 18}, saves=saves)
    assert will_save(loaded(paladin, packs), packs) == total


def test_a_replaced_feat_takes_its_option_with_it(pack):
    packs = pack("feats: [{name: Rapid Shot}]", "dnd35")
    with pytest.raises(InputError, match="unknown option 'rapid_shot'"):
        odds("full-attack", "archer", "ogre", rapid_shot=True, packs=packs)


@pytest.mark.parametrize("made_of", ["extends: attack", "steps: [attack: {}]"])
def test_a_maneuvers_own_option_hides_the_games(pack, made_of):
    fields = "id: zeal, options: {smite: {help: Zeal.}}, modifiers: [{value: 5, when: smite}]"
    packs = pack(f"maneuvers: [{{{fields}, {made_of}}}]", "dnd35")
    assert routine(odds("zeal", actor(weapons=["longsword"]), target(), smite=True, packs=packs)) == ["+13 1d8+4"]
