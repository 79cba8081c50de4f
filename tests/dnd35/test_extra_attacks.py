"""Attacks that a trait adds to a routine."""

import pytest

import fracas
from tests.support import actor, creature, routine, target


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "quick.yaml"
    path.write_text(
        """
pack: Quick
rules: dnd35
feats:
  - {name: Quick Hands, modifiers: {to: extra attacks, value: 1, type: haste}}
conditions:
  - {name: quickened, modifiers: {to: extra attacks, value: 1, type: haste}}
  - {name: frenzied, modifiers: {to: extra attacks, value: 1}}
"""
    )
    return path


@pytest.mark.parametrize(
    ("conditions", "attacks"), [("", 2), ("quickened", 2), ("frenzied", 3), ("quickened,frenzied", 3)]
)
def test_extra_attacks_are_at_the_highest_bonus_and_those_of_one_type_do_not_stack(pack, conditions, attacks):
    quick = actor(bab=6, weapons=["longsword"], feats=["Quick Hands"])
    odds = fracas.odds("full-attack", quick, target(), packs=[pack], options={"actor_is": conditions or None})
    assert routine(odds) == ["+10 1d8+4"] * attacks + ["+5 1d8+4"]


def test_an_extra_attack_joins_a_printed_routine_once(pack):
    bear = creature(full_attack="2 claws +6 melee (1d4+4) and bite +1 melee (1d6+2)")
    odds = fracas.odds("full-attack", bear, target(), packs=[pack], options={"actor_is": "quickened"})
    assert routine(odds) == ["+6 1d4+4"] * 3 + ["+1 1d6+2"]
