"""Sheets and packs as editors save them, and the fix that is shown where YAML would misread one."""

import io
import sys
import textwrap

import pytest

from fracas import Fight, load, load_packs, loads, loads_all, odds
from fracas.api.creature import combatant_of
from fracas.reading.names import key
from tests.support import faults

HEAD = "rules: dnd35\nname: Wren\n"
SHEET = (
    HEAD + 'race: "Zoë: half-elf"\ngrapple: -2\nabilities: {str: 17}\nattack: Club +3 melee (1d6+3)\nfeats:\n- Run\n'
)
PACK = """pack: Ours
rules: dnd35
maneuvers:
  - id: jab
    requires:
      - target.type in ('giant', 'ooze')
    steps:
      - damage: 2-8 if true else 1-4
"""
SAVED = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 unmarked": lambda text: f"# 山\n{text}".encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.replace("-", "–").encode("cp1252"),
    "curly quotes": lambda text: text.replace(' "', " “").replace('"', "”").replace("'giant'", "‘giant’").encode(),
    "narrow spaces": lambda text: text.replace(": ", ":\u202f").encode(),
    "indented": lambda text: textwrap.indent(text, "    ").encode(),
    "in Markdown": lambda text: f"# Notes\nHere it is:\n\n```yaml\n{text}```\n\nHave fun.\n".encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_sheet_is_the_same_however_it_was_saved(tmp_path, save):
    (tmp_path / "a.txt").write_bytes(save(SHEET))
    assert load(tmp_path / "a.txt").sheet == loads(SHEET).sheet


@pytest.mark.parametrize("save", [*SAVED.values(), lambda text: text.upper().encode()], ids=[*SAVED, "upper case"])
def test_a_pack_is_the_same_however_it_was_saved(tmp_path, save):
    (tmp_path / "a.txt").write_bytes(save(PACK))
    jab = odds("jab", "fighter", "ogre", packs=load_packs(tmp_path / "a.txt"))
    assert (jab.verdict, jab.damage.mean) == ("yes", 5)


def test_a_file_in_another_code_page_is_refused_and_not_garbled(tmp_path):
    (tmp_path / "a.yaml").write_bytes("rules: dnd35\nname: Баба Яга".encode("cp1251"))
    assert "save it as plain text in UTF-8" in faults(load, tmp_path / "a.yaml")[0]


def test_text_that_is_given_as_text_is_never_decoded_again():
    assert loads("\ufeffrules: dnd35\nname: Zoë – Ægir − Þórr").name == "Zoë - Ægir - Þórr"


@pytest.mark.parametrize(
    ("lines", "line", "fix"),
    [
        ("abilities:\n\tstr: 17", 4, "indented with a tab; use spaces"),
        ("dr: -", 3, "write none"),
        ("abilities: {str:17}", 3, "'str: 17'"),
        ("abilities: {str 17}", 3, "write 'str: 17'"),
        ("abilities:\n  str:17", 3, "'str: 17'"),
        ("abilities:\n  str:17\n  dex:12", 4, "'str: 17'"),
        ("abilities:\n  str 17\n  dex: 12", 4, "write 'str: 17'"),
        ("hp 52\nac: 15", 3, "write 'hp: 52'"),
        ("  hp 52", 2, "line 3, 'hp 52', runs on into the one above"),
        ("feats:\n  - Dodge\n    Run", 4, "line 5, 'Run', runs on into the one above"),
        ("hp:\n52", 4, "indent it"),
        ("race: half: orc", 3, "put the value in quotes"),
        ("race: Orc #2", 3, 'write "Orc #2"'),
        ("weapons: [{name: Sword, long}]", 3, 'write "Sword, long"'),
        ("hp: 1e3", 3, "write 1000"),
        ("hp: 1,200", 3, "write 1200"),
        ("hp: true", 3, "write it in digits"),
        ("weapons: [longspear]\nreach_with: {longspear: 5}", 4, "give it more"),
        ("rules: dnd35", 3, "a line of ---"),
    ],
)
def test_what_yaml_would_misread_is_refused_with_its_line_and_the_fix(lines, line, fix):
    [fault] = faults(loads, HEAD + lines)
    assert fault.startswith(f"<text>:{line}:")
    assert fix in fault


def test_the_fix_for_a_lone_dash_works():
    assert "dr" not in loads(HEAD + "dr: none").sheet


def test_a_long_value_may_be_wrapped():
    assert loads(f"{HEAD}notes: {'very ' * 12}\n  tall").sheet["notes"].endswith("very tall")


def test_a_sheet_that_forgets_its_rules_is_not_taken_for_a_stat_block():
    assert "rules: this field is required" in faults(loads, SHEET.removeprefix("rules: dnd35\n"))[0]


@pytest.mark.parametrize("rules", ["dnd35", "adnd2e", "uesrpg"])
def test_a_weapon_with_a_comma_is_one_weapon_in_a_list_and_in_an_option(rules):
    armed = loads(f"rules: {rules}\nname: Wren\nweapons: [dagger, Sword, long]")
    attack = odds("attack", armed, armed, weapon="Sword, long").attacks[0]
    assert (len(armed.sheet["weapons"]), key(attack.weapon)) == (2, "longsword")


def test_a_comma_in_brackets_does_not_part_a_list():
    assert loads(HEAD + "feats: [Weapon Focus (sword, long), Sand Dancer]").not_applied == ("Sand Dancer",)


def test_a_sheet_in_json_may_have_comments():
    assert loads('// Mine\n{"rules": "dnd35",\n  // Hers\n  "name": "A"}').name == "A"


def test_a_list_of_sheets_is_several_creatures():
    both = '[{"rules": "dnd35", "name": "A"},\n{"rules": "uesrpg", "name": "B"}]'
    assert [each.name for each in loads_all(both)] == ["A", "B"]
    assert faults(loads_all, both.replace('"B"', '"B", "hp": "x"'))[0].startswith("<text>:2: hp")


@pytest.mark.parametrize("speed", ["40", "40 ft. (8 squares)", "8 squares", "12 m"])
def test_a_speed_is_in_the_unit_that_it_names(speed):
    assert combatant_of(loads(f"{HEAD}speed: {speed}")).sheet.speed == 40


def test_accents_do_not_tell_names_apart_but_the_vowels_of_other_scripts_do():
    assert key("Zoë") == key("ZOE")
    assert key("राम") != key("रमा")


@pytest.mark.parametrize(
    ("text", "command"),
    [
        (SHEET, "odds attack - -"),
        (SHEET, "can -"),
        (SHEET, "check -"),
        (PACK, "check -"),
        (PACK, "odds jab fighter ogre --with -"),
    ],
)
def test_standard_input_serves_wherever_a_file_does(run, monkeypatch, text, command):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode("utf-16"))))
    ran = run(*command.split())
    assert (ran.status, ran.err) == (0, "")


def test_check_tells_of_a_fights_torn_last_record(run, tmp_path):
    file = tmp_path / "a.fight"
    Fight.new(file, "monk", "ogre", in_order=True).next(seed=1)
    file.write_bytes(file.read_bytes()[:-9])
    [warning] = Fight.open(file).status().warnings
    assert warning in " ".join(run("check", file).out.split())
    assert '"warnings"' in run("check", file, "--json").out
