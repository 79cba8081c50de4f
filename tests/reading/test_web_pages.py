"""A saved page gives what its text would give, pasted."""

import html

import pytest

from fracas import loads, loads_all
from tests.support import FIXTURES, faults

TABLE = (FIXTURES / "mire-table.txt").read_text(encoding="utf-8")
RAT = "<tr><th>Hit Dice:<td>1d8 (4 hp)\n<tr><th>Base Attack/Grapple:<td>+0/+0\n<tr><th>Attack:<td>{}\n"


def as_html(text):
    def marked_up(line):
        cells = [html.escape(cell).replace(" ", "\n    ") for cell in line.split("\t")]
        return f"<tr><td>{'<td>'.join(cells)}" if len(cells) > 1 else f"</table><h2>{cells[0]}</h2><table>"

    return "\n".join(map(marked_up, filter(str.strip, text.split("\n"))))


def rat(attack="Bite +2 melee (1d3)", below=""):
    return f"<!doctype html>\n<h1>Rat</h1>\n<table>\n{RAT.format(attack)}</table>{below}"


AROUND = {
    "a bare page": "<!doctype html>{}",
    "XHTML": '<?xml version="1.0"?>\n<!DOCTYPE html PUBLIC "x"><html><body>{}</body></html>',
    "a browser's note": "<!-- saved from url=(0014)about:internet -->\n<HTML><title>Monsters</title>{}",
    "scripts and menus": "<html><script>\nrules: 1\npack: '<table>'</script><nav><p>Home</nav>{}<footer>Us</footer>",
    "a list of links": "<html><ul><li><a href=a>Home</a><li><a href=b>Index</a></ul>{}",
    "a masthead": "<html><p>Our site<p>Join us<h1></h1>{}<div class=footer>Ours</div>",
    "a table that lays out the page": "<html><table><tr><td></td><td>{}</table></td></tr></table>",
    "Markdown": "<!-- mine -->\n\n<div>\n{}</table>\n</div>\n",
}


@pytest.mark.parametrize("around", AROUND)
def test_a_page_gives_the_creatures_of_its_text(around):
    expected = [(each.sheet, len(each.unread)) for each in loads_all(TABLE)]
    assert [(each.sheet, len(each.unread)) for each in loads_all(AROUND[around].format(as_html(TABLE)))] == expected


def test_markdown_keeps_its_own_lines_beside_an_html_table():
    creature = loads(f"## Rat\n\n<table>{RAT.format('Bite +2 melee (1d3)')}</table>\n**Feats:** Run\nSkills: Hide +4\n")
    assert (creature.name, creature.sheet["feats"], creature.sheet["skills"]) == ("Rat", ["Run"], {"hide": 4})


def test_a_write_up_is_read_from_the_pages_prose():
    poison = "<h5>Poison (Ex)</h5><p>Injury, Fortitude\nDC 11, initial and secondary damage 1d2 Dex.</p>"
    creature = loads(rat("Bite +2 melee (1d3 plus poison)<tr><th>Special Attacks:<td>Poison", poison))
    assert any("11" in each.figures for each in creature.readings)


def test_a_footnotes_number_is_no_part_of_the_figure_before_it():
    assert loads(rat("Bite +2<sup>1</sup> melee (1d3<sup>[2]</sup>)")).sheet["attack"] == "Bite +2 melee (1d3)"


def test_a_cell_stands_in_each_column_that_it_spans():
    rows = "<tr><td><th>A<th>B<th>C<tr><th>Hit Dice<td colspan=2>1d8 (4 hp)<td>2d8 (9 hp)"
    page = f"<html><table>{rows}<tr><th>Base Attack/Grapple<td colspan=3>+0/+0"
    assert [each.sheet["hp"] for each in loads_all(page)] == [4, 4, 9]


def test_what_is_not_understood_is_placed_at_its_line_in_the_file():
    [fault] = loads(rat("Bite +2 melee (1d3)\n\n\n<tr><th>Saves:<td>\nsturdy")).unread
    assert (fault.line, fault.field) == (9, "Saves")


@pytest.mark.parametrize("text", ["<html><p>Welcome", "<html>" + "<a " * 50_000, "Dear GM,", '{"a": 1}'], ids=len)
def test_a_refusal_names_the_layouts_that_would_work(text):
    [fault] = faults(loads, text)
    assert all(layout in fault for layout in ("the SRD's stat block", "Monstrous Manual", "Foundry", "web page"))
