"""All of a pack's faults at once, and the likely slips."""

import textwrap
from pathlib import Path

import pytest

import fracas
from fracas.api.packs import review

FIRST_DRAFT = """
maneuvers:
  - id: Shield Bash
    description: Slam them with the shield
    action: standard
    steps:
      - attack:
          penalty: -2
          on_hit:
            - save:
                against: fort
                dc: 10 + level
                fail: {gains: {name: stuned, duration: 1}}
      - contest: {using: strenght, against: strength}
        won: [gains: pron]
"""


def reviewed(body, rules="dnd35"):
    return review([("p.yaml", f"pack: Test\nrules: {rules}\n{textwrap.dedent(body).strip()}")])


def test_a_first_draft_has_all_its_faults_told_at_once_in_the_order_of_its_lines():
    assert [(fault.line, fault.field.rpartition(".")[2]) for fault in reviewed(FIRST_DRAFT).faults] == [
        (4, "id"),
        (5, "description"),
        (6, "action"),
        (9, "penalty"),
        (10, "on_hit"),
        (12, "against"),
        (13, "dc"),
        (14, "fail"),
        (14, "failed"),
        (14, "duration"),
        (14, "name"),
        (15, "steps[2]"),
        (15, "using[1]"),
        (16, "name"),
    ]


def test_a_field_in_other_words_is_told_its_name():
    assert "unknown field 'duration'; did you mean 'rounds'?" in [each.message for each in reviewed(FIRST_DRAFT).faults]


@pytest.mark.parametrize(
    "body",
    [
        "maneuvers: [{id: a, steps: [save: {dc: 10}]}]",
        "maneuvers: [{id: a, steps: [save: {against: will, dc: [1, 2]}]}]",
        "maneuvers: [{id: a, steps: [stun: 1]}]",
        "maneuvers: [{steps: [attack]}]",
        "maneuvers: [bash]",
        "feats: [{name: a, on_hit: [save: {dc: 10}]}]",
        "weapons: [katana]",
    ],
)
def test_one_mistake_is_one_fault(body):
    assert len(reviewed(body).faults) == 1


@pytest.mark.parametrize(
    ("fields", "path", "words"),
    [
        ("steps: [attack: {damage: 1d3}]", "steps[1].attack.damage", "weapon in hand"),
        ("steps: [attack: {mode: missile, damage: 0}]", "steps[1].attack.mode", "weapon in hand"),
        ("wields: shield, steps: [attack: {damage: 1d3 + actor.strength_modifier}]", "steps[1].attack.damage", "twice"),
        ("steps: [attack: {modifiers: actor.strength_modifier}]", "steps[1].attack.modifiers[1].value", "twice"),
        ("modifiers: {to: damage, value: actor.strength_modifier}, steps: [attack]", "modifiers[1].value", "twice"),
        ("wields: no-weapon, steps: [attack: {label: sand}]", "steps[1].attack", "no dice"),
        ("steps: [attack: {hit: [damage: 1d3]}]", "steps[1].attack.hit[1].damage", "on top of"),
        ("steps: [attack, gains: prone]", "steps[2]", "under 'hit'"),
        ("steps: [attack: {hit: [gains: stunned]}]", "steps[1].attack.hit[1].gains", "no 'rounds'"),
        ("steps: [save: {against: will, dc: 9, passed: [gains: prone]}]", "steps[1].save.passed", "makes its save"),
        ("steps: [save: {against: will, dc: 10 + actor.strength}]", "steps[1].save.dc", "whole score"),
        ("steps: [attack: {modifiers: {value: 2, source: penalty}}]", "steps[1].attack.modifiers[1].value", "write -2"),
        ("modifiers: {to: ac, value: 2}, steps: [say: On guard]", "modifiers[1]", "a condition"),
        ("extends: attack, steps: [attack: {modifiers: -2}]", "steps[1].attack", "second attack"),
        ("steps: [stop, say: Never]", "steps[2]", "never reached"),
    ],
)
def test_a_likely_slip_in_a_maneuver_is_warned_of_at_its_field(fields, path, words):
    [warning] = reviewed(f"maneuvers: [{{id: a, {fields}}}]").warnings
    assert warning.field == f"maneuvers[1].{path}"
    assert words in warning.message


@pytest.mark.parametrize(
    ("body", "path"),
    [
        ("feats: [{name: Lunge, option: lunge, modifiers: 2}]", "feats[1].option"),
        ("feats: [{name: Jolt, uses: 1, on_hit: [damage: 1d6]}]", "feats[1].uses"),
        ("maneuvers: [{id: trip, granted_to: Wren, steps: [attack]}]", "maneuvers[1].id"),
    ],
)
def test_so_is_one_that_gives_or_takes_more_than_was_meant(body, path):
    assert [each.field for each in reviewed(body).warnings] == [path]


def test_no_shipped_maneuver_is_warned_of():
    files = sorted(Path(fracas.__file__).parent.glob("games/*/maneuvers/*.yaml"))
    assert len(files) > 40
    assert fracas.load_packs(*files).warnings == ()


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("damage: 1d6 fire", "'1d6 fire' cannot be read; write only dice or a number, such as 1d6+1 or 3"),
        ("chance: {percent: 30%, label: luck}", "'30%' cannot be read; write only a number, such as 3 or -2"),
        ("condition: dazed", "unknown field 'condition'; did you mean 'gains'?"),
    ],
)
def test_a_fault_says_what_belongs_in_its_place(step, said):
    assert reviewed(f"maneuvers: [{{id: trick, steps: [{{{step}}}]}}]").faults[0].message == said


def test_a_bonus_in_place_of_an_attacks_dice_draws_a_warning():
    [warning] = reviewed("maneuvers: [{id: trick, steps: [attack: {damage: +2}]}]").warnings
    assert warning.message.startswith("+2 takes the place of the weapon's dice")
