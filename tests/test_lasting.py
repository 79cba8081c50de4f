"""What the GM has put on a creature for good goes with it into the next fight."""

import json

import pytest

import fracas
from fracas import Fight, InputError

PAIRS = [("fighter", "ogre"), ("knight", "guard"), ("ilvara", "highwayman")]


def kept(fight, name):
    """As it comes back from a file."""
    return fracas.loads(json.dumps(fight.creatures(name)[0].sheet))


@pytest.mark.parametrize(("hero", "foe"), PAIRS)
def test_a_condition_with_no_end_is_kept_with_its_modifiers_that_have_none(hero, foe):
    fight = Fight.new(None, hero, foe, in_order=True, seed=1)
    name, number = fracas.load(hero).name, fracas.game(fight.status().rules).numbers[0]
    fight.add_condition(name, "cursed", modifier=-2, to=number)
    fight.add_condition(name, "cursed", modifier=-1, to="damage", rounds=2)
    fight.add_condition(name, "mummy rot", amount=3)
    fight.add_condition(name, "blessed", modifier=1, to=number, rounds=5)
    fight.add_condition(name, "prone")
    creature = kept(fight, name)
    lasting = {"cursed": [f"-2 to {number}"], "mummy rot": ["3"]}
    assert (creature.conditions, creature.sheet["lasting"]) == (set(lasting), lasting)
    assert kept(Fight.new(None, creature, foe), name).sheet["lasting"] == lasting


def test_a_kept_curse_counts_until_it_is_lifted(tmp_path):
    cursed = fracas.loads(json.dumps(fracas.load("fighter").sheet | {"lasting": {"cursed": "-2 to attack"}}))
    Fight.new(tmp_path / "a.fight", cursed, "ogre", in_order=True)
    fight = Fight.open(tmp_path / "a.fight")
    before = fight.odds("attack", "Fighter", "Ogre").attacks[0].bonus
    fight.remove_condition("Fighter", "cursed")
    assert fight.odds("attack", "Fighter", "Ogre").attacks[0].bonus == before + 2
    assert "lasting" not in kept(fight, "Fighter").sheet


@pytest.mark.parametrize(("modifier", "said"), [("-2 to atack", "attack"), ("badly", "like -2 to attack")])
def test_a_modifier_that_cannot_be_read_is_refused_at_its_line(modifier, said):
    with pytest.raises(InputError, match=rf":3: lasting\.cursed.*{said}"):
        fracas.loads(f"rules: dnd35\nname: Bob\nlasting: {{cursed: [{modifier}]}}")
