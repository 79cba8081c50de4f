"""Sheets as people write them, and what they are told when one is wrong."""

import pytest

from fracas import examples, load, load_all, loads, odds
from tests.support import creature, faults, routine, target

HEAD = "rules: dnd35\nname: Wren\n"


def test_only_rules_and_name_are_required_and_each_assumption_that_mattered_is_listed():
    assert odds("attack", loads(HEAD), loads("{rules: dnd35, name: Orc}")).assumptions == (
        "Wren's Strength is taken as 10.",
        "Wren's base attack bonus is taken as +0.",
        "Wren's size is taken as Medium.",
        "Orc's AC is worked out as 10.",
        "Orc's hit points are not stated, so no damage drops it.",
    )


def test_classes_give_base_attack_and_hit_points():
    hero = loads(HEAD + "classes: {fighter: 3, wizard: 3}\nabilities: {con: 12}")
    assert (odds("attack", hero, target()).attacks[0].bonus, hero.hp) == (4, 10 + 18 + 6)


def test_every_fault_is_reported_at_once_with_its_line_its_field_and_the_nearest_name():
    text = HEAD + "size: larg\nabilities:\n  str: strong\nwepons: []\nweapons:\n  - dagger\n  - longswrd\n"
    assert faults(loads, text) == [
        "<text>:3: size: unknown size 'larg'; did you mean 'large'?",
        "<text>:5: abilities.str: 'strong' is not a whole number",
        "<text>:6: wepons: unknown field 'wepons'; did you mean 'weapons'?",
        "<text>:9: weapons[2]: unknown weapon 'longswrd'; did you mean 'longsword'? Or state its damage.",
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hp: 1e3", "'1e3' is not a whole number"),
        ("abilities: {str: +3}", "looks like a modifier"),
        ("subtypes: [incorporal]", "did you mean 'incorporeal'?"),
        ("natural_weapons: [{name: 2 claws, damage: 1d6}]", "write {name: claw, count: 2}"),
        ("hp: true", "'true' is not a whole number"),
        ("hp: [3]", "expected one value"),
        ("feats: Dodge", "expected a list"),
        ("dr: -", "a lone - starts a list"),
        ("dr: 5/silvre", "did you mean 'silver'?"),
        ("abilities: {str:17}", "put a space after the colon"),
        ("abilities:\n\tstr: 17", "indented with a tab"),
        ("race: Orc #2", "YAML drops what follows a #"),
        ("name: Again", "is given twice, first on line 2"),
        ("classes: {mnok: 3}", "did you mean 'monk'?"),
        ("classes: {warblade: 3}", "To keep it, state bab."),
        ("armor: chian shirt", "did you mean 'chain shirt'?"),
        ("natural_weapons: [bite]", "damage: this field is required"),
        ("weapons: [{name: club, damage: 2x6}]", "'2x6' is not dice"),
        ("weapons: [{name: club, damage: 101d6}]", "more than 100 dice"),
        ("feats: &f [Dodge]", "needs quotes"),
        ("notes: " + "[" * 30 + "]" * 30, "nested more than 20 deep"),
        ("full_attack: a good kicking", "is not an attack"),
    ],
)
def test_a_doubtful_line_is_refused_with_its_cause(line, message):
    [fault] = faults(loads, HEAD + line)
    assert message in fault
    assert fault.startswith(("<text>:3", "<text>:4"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("Dear GM,", "is neither a sheet"),
        ("rules: dnd53\nname: A", "did you mean 'dnd35'?"),
        ("rules: dnd35", "name: this field is required"),
        ('{"name": "A"}', "rules: this field is required"),
    ],
)
def test_a_file_that_is_no_sheet_is_told_so(text, message):
    assert message in faults(loads, text)[0]


@pytest.mark.parametrize("name", ["longsword", "Long Sword", "Sword, long"])
def test_names_match_however_they_are_typed(name):
    assert routine(odds("attack", creature(weapons=[name]), target())) == ["+0 1d8"]


def test_a_misspelt_feat_is_not_applied_and_the_right_name_is_offered():
    assert creature(feats=["Power Atack", "Sand Dancer", "Weapon Focus", "Weapon Focus (longswrod)"]).not_applied == (
        "Power Atack (did you mean Power Attack?)",
        "Sand Dancer",
        "Weapon Focus (name its weapon in brackets)",
        "Weapon Focus (longswrod) (no weapon has that name)",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_sheet_is_read_in_any_common_encoding(tmp_path, encoding):
    (tmp_path / "a.yaml").write_bytes("rules: dnd35\r\nname: Zoë\r\ngrapple: –2\r\n".encode(encoding))
    assert load(tmp_path / "a.yaml").sheet == {"rules": "dnd35", "name": "Zoë", "grapple": -2}


def test_a_sheet_may_be_pasted_from_a_chat_window():
    assert loads("```yaml\nrules:\u00a0dnd35\nname: Zoe\u0308\n```\n").name == "Zoë"


def test_one_file_may_hold_several_sheets(tmp_path):
    (tmp_path / "party #1.yaml").write_text(f"{HEAD}---\nrules: dnd35\nname: Ash\n")
    assert [each.name for each in load_all(tmp_path / "party #1.yaml")] == ["Wren", "Ash"]
    assert load(f"{tmp_path / 'party #1.yaml'}#Ash").name == "Ash"


def test_a_missing_file_a_folder_and_a_picture_are_told_apart(tmp_path):
    (tmp_path / "orc.png").write_bytes(b"\x89PNG\0\0\0\x0d")
    assert "did you mean 'hill-giant'?" in faults(load, "hil-giant")[0]
    assert "is a folder" in faults(load, tmp_path)[0]
    assert "is not a text file" in faults(load, tmp_path / "orc.png")[0]


@pytest.mark.parametrize("name", examples())
def test_each_example_is_sound(name):
    example = load(name)
    assert (example.mismatches, example.warnings) == ((), ())
