"""The manual's examples are real."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import fracas
from fracas import games
from fracas.cli.commands import fracas as fracas_command
from tests.generated_pages import generated_pages

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def blocks(language, pages=PAGES):
    return [block for page in pages for block in re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)]


@pytest.fixture
def saved_files(tmp_path, monkeypatch):
    """A YAML example whose first line is its file's name is saved in the working folder."""
    monkeypatch.chdir(tmp_path)
    named = {block.split()[1]: block for block in blocks("yaml") if block.startswith("# ")}
    for name, block in named.items():
        Path(name).write_text(block, encoding="utf-8")
    return list(named)


@pytest.mark.parametrize("page", [name for name in PAGES if blocks("console", [name])])
def test_each_command_prints_what_is_shown(run, saved_files, page):
    for block in blocks("console", [page]):
        command, _, shown = block.partition("\n")
        assert run(*shlex.split(command)[2:]).out == shown


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if ">>>" in text])
def test_each_python_example_runs(saved_files, page):
    examples = doctest.DocTestParser().get_doctest(PAGES[page], {}, page, page, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_each_sample_sheet_and_pack_loads_with_nothing_odd(saved_files):
    sheets = blocks("yaml", ["sheets.md", *(f"{game}-sheets.md" for game in games.IDS)])
    assert [fracas.loads(block).warnings for block in sheets] == [(), (), (), ()]
    packs = [name for name in saved_files if "\npack:" in Path(name).read_text(encoding="utf-8")]
    assert [name for name in saved_files if name not in packs and fracas.load(name).warnings] == []
    assert set(fracas.load_packs(*packs).names["adnd2e"]) == {"Axe work", "Our table"}


def test_ci_runs_the_readmes_test_command():
    [command] = [block.strip() for block in blocks("sh") if "pytest" in block]
    assert command in (ROOT / ".ci" / "run").read_text()


@pytest.mark.parametrize("game", games.IDS)
def test_every_condition_is_in_the_manual(game):
    manual = "".join(text for page, text in PAGES.items() if page.startswith(game) and page != f"{game}-traits.md")
    assert [name for name in fracas.game(game).conditions if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("kind", ["pack", *games.IDS])
def test_every_field_is_in_the_manual(kind):
    pages = (
        ("packs.md", "pack-traits.md") if kind == "pack" else ("sheets.md", f"{kind}-sheets.md", "dnd35-monsters.md")
    )
    manual = "".join(PAGES[page] for page in pages)
    schema = fracas.schema(kind)
    forms = [shape for each in (schema, *schema["$defs"].values()) for shape in each.get("anyOf", [each])]
    names = {name for form in forms for name in form.get("properties", ())}
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_the_generated_pages_are_up_to_date():
    assert [name for name, text in generated_pages().items() if PAGES[name] != text] == []


def test_the_readme_leads_to_every_page():
    contents = PAGES["README.md"].partition("## Manual")[2]
    assert [name for name in PAGES if name != "README.md" and f"(docs/{name})" not in contents] == []


def test_every_command_is_in_the_manual():
    assert [name for name in fracas_command.commands if f"`fracas {name}" not in PAGES["commands.md"]] == []


def test_every_public_name_is_in_the_manual():
    manual = " ".join(PAGES.values())
    assert [name for name in fracas.__all__ if not re.search(rf"`(fracas\.)?{name}\b", manual)] == []


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_page_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        assert ((ROOT if page == "README.md" else ROOT / "docs") / file).exists()
        headings = re.findall("^#+ (.*)", PAGES.get(Path(file).name or page, ""), re.MULTILINE)
        assert re.sub("-[0-9]$", "", anchor) in [
            "",
            *(re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings),
        ]
