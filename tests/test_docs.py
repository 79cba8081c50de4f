"""The manual's examples are real."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import fracas
from fracas.games.dnd35.conditions import CONDITIONS
from fracas.games.dnd35.sheets.form import NaturalWeaponForm, SheetForm, WeaponForm

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def blocks(language):
    return [block for page in PAGES.values() for block in re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)]


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.splitlines()[0])
def test_each_command_prints_what_is_shown(run, block):
    command, _, shown = block.partition("\n")
    assert run(*shlex.split(command)[2:]).out == shown


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if ">>>" in text])
def test_each_python_example_runs(page):
    examples = doctest.DocTestParser().get_doctest(PAGES[page], {}, page, page, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_each_sample_sheet_loads_with_nothing_odd():
    assert [fracas.loads(block).warnings for block in blocks("yaml")] == [()]


def test_ci_runs_the_readmes_test_command():
    [command] = [block.strip() for block in blocks("sh") if "pytest" in block]
    assert command in (ROOT / ".ci" / "run").read_text()


def test_every_maneuver_ruling_and_condition_is_in_the_manual():
    maneuvers = fracas.maneuvers("dnd35")
    names = [*CONDITIONS, *(each.id for each in maneuvers), *(one.name for each in maneuvers for one in each.rulings)]
    assert [name for name in names if f"`{name}`" not in PAGES["dnd35.md"]] == []


def test_every_field_of_a_sheet_is_in_the_manual():
    fields = [*SheetForm.model_fields, *WeaponForm.model_fields, *NaturalWeaponForm.model_fields]
    assert [field for field in fields if f"`{field}`" not in PAGES["sheets.md"]] == []
