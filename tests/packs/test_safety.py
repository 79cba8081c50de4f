"""A pack from a stranger runs no code, comes to an end, and has each fault found when it is loaded."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fracas import InputError, games, load, odds
from fracas.packs.expression import Compiler, Vocabulary
from fracas.packs.moment import game_facts
from tests.support import faults

BINDINGS = games.game("adnd2e").bindings()


def compiled(text):
    return Compiler(Vocabulary(game_facts(BINDINGS), BINDINGS.names)).compile(text)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2 + 3 * 4", "14"),
        ("-7 / 2", "-4"),
        ("min(5 * 9, 40)", "40"),
        ("1d6 + 2 - 1", "1d6+1"),
        ("d4 + 2D6", "1d4+2d6"),
        ("1d4 if 1 < 2 <= 2 else 0", "1d4"),
        ("'Long Sword' == 'longsword' and not false", "True"),
        ("3 not in (1, 2)", "True"),
    ],
)
def test_an_expression_is_worked_out(text, value):
    assert str(compiled(text).value(None)) == value


@pytest.mark.parametrize(
    "text",
    [
        "open('x')",
        "actor.__class__",
        "(1).real",
        "[x for x in (1, 2)]",
        "lambda: 1",
        "9 ** 9",
        "1 << 9",
        "'a' * 9",
        "f'{actor}'",
        "(x := 1)",
        "actor[0]",
        "min(*(1, 2))",
        "1.5",
        "99999",
        "(" * 400,
    ],
)
def test_nothing_but_arithmetic_and_facts_is_let_through(text):
    with pytest.raises(ValueError, match=r"unknown name|is not|where|over 300"):
        compiled(text)


@given(
    st.lists(st.sampled_from([*"()+-*/,<", "==", "1", "1d6", "if", "else", "not", "in", "and", "'a'", "min", "large"]))
)
def test_any_expression_compiles_or_is_refused_with_a_reason(words):
    try:
        found = compiled(" ".join(words)).type.value
    except ValueError as error:
        found = str(error)
    assert found


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("requires: [actor.levl > 3]", "requires[1].that: unknown name 'actor.levl'; did you mean 'actor.level'?"),
        ("requires: [weapon.has('bwo')]", "unknown quality 'bwo'; did you mean 'bow'?"),
        ("requires: [actor.knows(riding)]", "put riding in quotes"),
        ("requires: [facing == 'reer']", "unknown value 'reer'; did you mean 'rear'?"),
        ("requires: [actor.level = 3]", "to compare, write =="),
        ("requires: [actor.level]", "is a number, where true or false is needed"),
        ("notes: ['{actr} ducks']", "did you mean 'actor'?"),
        ("modifiers: {to: damge, value: 1}", "did you mean 'damage'?"),
        ("presets: {pace: fast}", "presets.pace: unknown value 'fast'"),
        ("options: {n: {most: 3, default: 9}}", "outside the range 0 to 3"),
        ("options: {damage: {}}", "already means something"),
        ("extends: cleav", "did you mean 'cleave'?"),
        ("wields: longswrd", "did you mean 'long sword'?"),
    ],
)
def test_an_unknown_name_or_a_wrong_type_is_found_at_load_time_with_its_line(trick, body, fault):
    [found] = faults(trick, f"{body}\nsteps: [attack]")
    assert found.startswith("p.yaml:5: maneuvers[1].")
    assert fault in found


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        ("gains: pron", "did you mean 'prone'?"),
        ("check: strenth", "did you mean 'strength'?"),
        ("check: {using: strength, dc: 12}", "this game has no DC"),
        ("attack: {against: touch}", "unknown defense 'touch'"),
        ("atack: {}", "did you mean 'attack'?"),
        ("{say: hi, event: a.b}", "a step does one thing"),
        ("{attack: }", "with no colon"),
        ("event: target.dead", "like weapon.stuck"),
    ],
)
def test_a_faulty_step_is_found_at_load_time(trick, step, fault):
    [found] = faults(trick, f"steps:\n  - {step}")
    assert found.startswith("p.yaml:6: maneuvers[1].steps[1]")
    assert fault in found


def test_every_faulty_name_in_a_pack_is_reported_at_once(pack):
    body = "rulings: {fumbel: 1}\ndisable: [clave]\nweapons:\n  - {name: katana}\nfeats: [{name: A, modifiers: x}]"
    assert sorted(fault.split(": ")[0] for fault in faults(pack, body)) == [f"p.yaml:{line}" for line in (3, 4, 6, 7)]


def test_steps_that_could_run_on_and_on_are_refused(trick):
    nested = "{attack: {times: 12, hit: [attack: {times: 12, hit: [attack: {times: 12}]}]}}"
    assert "more than 500 steps" in faults(trick, f"steps: [{nested}]")[0]


def test_a_maneuver_cannot_extend_itself_into_a_loop(pack):
    assert "unknown maneuver 'b'" in faults(pack, "maneuvers: [{id: a, extends: b}, {id: b, extends: a}]")[0]
    chain = [f"{{id: m{n + 1}, extends: {f'm{n}' if n else 'attack'}}}" for n in range(11)]
    assert "at most 10 deep" in faults(pack, f"maneuvers: [{', '.join(chain)}]")[0]


@pytest.mark.parametrize(
    ("amount", "fault"), [("1 / (actor.level - 9)", "divides by zero"), ("999 * 999", "more than")]
)
def test_a_number_that_goes_wrong_at_the_table_names_its_line(trick, amount, fault):
    [found] = faults(odds, "trick", "knight", "guard", packs=trick(f"steps: [damage: {amount}]"))
    assert found.startswith("p.yaml:5:")
    assert fault in found


def test_a_newer_format_is_refused_whole(pack):
    assert faults(pack, "format: 2\nspells: []") == [
        "p.yaml:3: format: format 2 needs a newer Fracas; this one reads 1"
    ]


def test_a_pack_is_not_taken_for_a_sheet(pack):
    pack("")
    with pytest.raises(InputError, match="give it with --with"):
        load("p.yaml")


def test_check_reports_a_packs_faults_and_exits_two(run, tmp_path):
    (tmp_path / "p.yaml").write_text("pack: A\nrules: dnd35\nmaneuvers: [{id: a, steps: [check: bluff]}]")
    ran = run("check", tmp_path / "p.yaml")
    assert (ran.status, "p.yaml:3: maneuvers[1].steps[1].check: this game's checks and saves need a dc" in ran.err) == (
        2,
        True,
    )
