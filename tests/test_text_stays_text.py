"""Whatever a name holds, it steers no terminal, browser, Markdown reader or spreadsheet."""

import csv
import io
import json
import re
from dataclasses import replace

import pytest

import fracas
from fracas.display.analysis import as_csv

CODES = "\x1b[31m\x1b]0;title\x07\x9b2J\u202e\r"
MARKUP = "<b>[red]*x*[/red](y)|`z`"
_STEERING = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@pytest.fixture
def files(tmp_path, monkeypatch):
    """A sheet, a pack and a fight, with both kinds of mischief wherever there is free text."""
    monkeypatch.chdir(tmp_path)
    odd = f"{MARKUP}{CODES}end"
    sheet = {"rules": "dnd35", "name": f"A{odd}", "hp": 9, "feats": [f"F{odd}"], "special_attacks": [f"S{odd}"]}
    maneuver = {"id": "jab", "name": f"J{odd}", "summary": f"S{odd}", "text": [f"T{odd}"], "steps": ["attack"]}
    (tmp_path / "a.json").write_text(json.dumps(sheet | {"weapons": [{"name": f"W{odd}", "damage": "1d6"}]}))
    (tmp_path / "pack.json").write_text(json.dumps({"pack": f"P{odd}", "rules": "dnd35", "maneuvers": [maneuver]}))
    fight = fracas.Fight.new("a.fight", fracas.Entrant("a.json", f"S{odd}"), "cat", packs="pack.json", in_order=True)
    fight.do("jab", "A", "Cat", dice=[1])
    fight.add_condition("Cat", f"C{odd}", modifier=1)


@pytest.mark.parametrize(
    "line",
    [
        *(f"{command} a.json cat --with pack.json" for command in ("odds jab", "roll jab", "can", "advise", "duel")),
        *(f"{command} a.json --with pack.json" for command in ("attacks", "check", "import", "card --markdown")),
        *(f"fight {command} a.fight" for command in ("status", "log", "undo", "next")),
        "sweep jab a.json cat --with pack.json",
        "simulate a.fight --runs 2 --jobs 1",
        "show jab --with pack.json",
        "fight log a.fight --markdown",
    ],
)
def test_no_command_passes_on_a_code_and_markup_is_shown_as_it_is(run, files, line):
    ran = run(*line.split())
    assert (ran.status, _STEERING.findall(ran.out + ran.err)) == (0, [])
    assert MARKUP in ran.out.replace("\\", "")


@pytest.mark.parametrize(
    "arguments",
    [
        ["odds", CODES, "cat", "cat"],
        ["odds", "attack", f"{CODES}.yaml", "cat"],
        ["odds", "attack", "cat", "cat", "--set", f"weapon=x{CODES}"],
        ["odds", "attack", "cat", "cat", f"--{CODES}"],
        ["odds", "attack", "cat", "cat", "--mod", CODES],
        ["duel", "cat", "cat", f"x{CODES}"],
    ],
)
def test_an_error_does_not_echo_a_code(run, arguments):
    ran = run(*arguments)
    assert (ran.status, _STEERING.findall(ran.err)) == (2, [])


def test_the_card_escapes_html(run, files):
    page = run("card", "a.json", "--with", "pack.json").out
    assert ("&lt;b&gt;[red]" in page, "<b>[red]" in page) == (True, False)


@pytest.mark.parametrize("line", ["card a.json --markdown --with pack.json", "fight log a.fight --markdown"])
def test_markdown_escapes_its_markup(run, files, line):
    text = run(*line.split()).out
    assert text.count("red") == 2 * text.count(r"\<b\>\[red\]\*x\*\[/red\](y)\|\`z\`") > 0


def test_a_cell_is_never_a_formula_but_a_negative_number_stays_one():
    sweep = replace(fracas.sweep("attack", "guard", "bear", over="ac=-1..-1"), maneuver="=1+1")
    assert list(csv.reader(io.StringIO(as_csv(sweep))))[1][:2] == ["-1", "'=1+1"]
