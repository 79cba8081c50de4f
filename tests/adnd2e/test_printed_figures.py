"""Hit Dice, damage, classes and names, in the many ways that books and modules print them."""

import csv
import io

import pytest

from fracas import loads, loads_all
from tests.support import faults

BLOCK = "ARMOR CLASS:\t4\nHIT DICE:\t{}\nTHAC0:\t15\nNO. OF ATTACKS:\t{}\nDAMAGE/ATTACK:\t{}\n"
ROWS = [
    ["Fowl", "#AP", "AC", "MV", "HD", "THAC0", "# AT", "Dmg/AT", "XP Value"],
    ["Teal, Giant", "2-8", "7", "1, Fl 24", "1+1", "19", "3", "1-3/1-3/1-4", "65"],
    ["Rook (See Teal)", "", "", "", "", "", "", "", ""],
    ["Marsh", "1", "-1", "6", "3-5", "1-2 HD: 19", "1", "1-2 HD: 1-4", "175"],
    ["Strider", "", "", "", "", "3-5 HD: 17", "", "3-5 HD: 2-8", ""],
]


def beast(dice="4", attacks="1", damage="1-6", title="Beast"):
    return loads(f"{title}\n{BLOCK.format(dice, attacks, damage)}")


@pytest.mark.parametrize(
    ("printed", "dice", "hp"),
    [
        ("12 (100 hp)", "12", 100),
        ("12 HD, 100 hit points", "12", 100),
        ("4+1 (hp 19 each)", "4+1", 19),
        ("4d8+1", "4+1", 19),
        ("9 (10-sided dice)", "9d10", 49),
        ("1-6 hit points", "1d6", 3),
        ("2-5 hp", "1d4+1", 3),
        ("1/2 (1-4 hit points)", "1d4", 2),
    ],
)
def test_hit_dice_come_with_the_hit_points_printed_beside_them(printed, dice, hp):
    creature = beast(printed)
    assert (creature.sheet["hit_dice"], creature.hp, creature.unread) == (dice, hp, ())


def test_one_small_die_fights_as_less_than_a_hit_die():
    assert [loads(f"rules: adnd2e\nname: A\nthac0: 20\nhit_dice: {dice}").hp for dice in ("1d6", "1/2")] == [3, 2]
    assert "is not Hit Dice" in faults(loads, "rules: adnd2e\nname: A\nhit_dice: 1d1")[0]


@pytest.mark.parametrize(
    ("attacks", "damage", "field", "expected"),
    [
        ("2", "2-8/2-8 (weapon) +7 (Strength bonus)", "weapons", [("weapon", "2d4+7")]),
        ("2", "2-8/2-8 (morning star)", "weapons", [("morning star", "2d4")]),
        ("1", "by weapon (2-12+7)", "weapons", [("weapon", "2d6+7")]),
        ("1", "by weapon type (spear, 1d8)", "weapons", [("spear", "1d8")]),
        ("1", "by weapon: war club (D 2-8), dagger (1-4)", "weapons", [("war club", "2d4"), ("dagger", "1d4")]),
        ("1", "by weapon (spear (1d6), dagger (1d4))", "weapons", [("spear", "1d6"), ("dagger", "1d4")]),
        ("1", "1d8+2 (long sword +2)", "weapons", [("long sword", "1d8")]),
        ("2", "1-4/1-8 +3 (Strength)", "natural_weapons", [(None, "1d4+3"), (None, "1d8+3")]),
        ("2", "1-4/1-8 +3", "natural_weapons", [(None, "1d4"), (None, "1d8+3")]),
        ("2", "1-10/1-10 (fists) +6 (Strength bonus)", "natural_weapons", [("fist", "1d10+6")]),
        ("3", "2 claws (1-4 each), bite (1-8)", "natural_weapons", [("claw", "1d4"), ("bite", "1d8")]),
        ("1", "1-2 HD: 1-4; 3-4 HD: 1-6; 5 HD: 1-8", "natural_weapons", [(None, "1d6")]),
    ],
)
def test_a_note_on_damage_reaches_each_attack_that_it_is_about(attacks, damage, field, expected):
    creature = beast(attacks=attacks, damage=damage)
    assert [(each.get("name"), each["damage"]) for each in creature.sheet[field]] == expected
    assert not creature.unread


def test_a_strength_bonus_with_no_figure_is_reported_and_a_strength_drain_is_an_effect():
    assert "strength bonus" in beast(damage="1-8 + Strength bonus").unread[0].message
    assert beast(damage="2-5 + strength drain").sheet["natural_weapons"][0]["effect"] == {"name": "strength drain"}


@pytest.mark.parametrize(
    ("line", "classes"),
    [
        ("Guard: AC 4; Warrior (F4); hp 28; #AT 1; D 1-8", {"fighter": 4}),
        ("Guard: AC 4; F/T 3/4; hp 28; #AT 1; D 1-8", {"fighter": 3, "thief": 4}),
        ("Guard: AC 4; HD C5; hp 28; #AT 1; D 1-8", {"cleric": 5}),
        ("Guard (5th-level human cleric): AC 4; hp 28; #AT 1; D 1-8", {"cleric": 5}),
        ("Guard (C5): AC 4; HD 1; #AT 1; D 1-8", None),
        ("Guard: AC 4; HD 2; Saves as F4; #AT 1; D 1-8", None),
        ("Guard: AC 4; HD 2; S17 C15; #AT 1; D 1-8", None),
    ],
)
def test_a_modules_line_may_give_a_class_and_its_level(line, classes):
    assert loads(line).sheet.get("classes") == classes


@pytest.mark.parametrize("products", ["2999", "2103 ♦ 2140", "TSR 2140, 2428"])
def test_the_numbers_of_the_products_that_print_it_are_not_its_name(products):
    creature = beast(title=f"Glimmer\n{products}")
    assert (creature.name, creature.unread) == ("Glimmer", ())


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("\tDun Cat\tCommon\tHill\n\t\tProwler\tProwler", ["Dun Cat", "Common Prowler", "Hill Prowler"]),
        ("\t\tCommon\tHill\n\tDun\tProwler\tCat", ["Dun", "Common Prowler", "Hill Cat"]),
        ("\tDun\tCommon\tHill\n\tCat", ["Dun Cat", "Common", "Hill"]),
    ],
)
def test_a_name_on_two_rows_stays_over_its_column(header, names):
    found = loads_all(f"Cat\n{header}\nARMOR CLASS:\t5\t6\t7\nTHAC0:\t17\t15\t17\n")
    assert [(each.name, each.sheet["ac"]) for each in found] == list(zip(names, (5, 6, 7), strict=True))


def test_a_long_description_is_reported_once():
    [fault] = loads("Beast\n" + BLOCK.format(4, 1, 2) + "\nIt is slow to anger, and has no friends.\n" * 9).unread
    assert "9 lines of description" in fault.message


def delimited(rows, by="\t"):
    csv.writer(text := io.StringIO(), delimiter=by).writerows(rows)
    return text.getvalue()


TABLES = {
    "tabs": delimited(ROWS),
    "tabs, trimmed": "\n".join("\t".join(row).rstrip() for row in ROWS),
    "commas": delimited(ROWS, ","),
    "semicolons": delimited(ROWS, ";"),
    "Markdown": "\n".join(f"| {' | '.join(row)} |" for row in [ROWS[0], ["---"] * 9, *ROWS[1:]]),
    "HTML": "<table>" + "".join(f"<tr><td>{'<td>'.join(row)}" for row in ROWS),
    "columns in another order": delimited(row[::-1] for row in ROWS),
    "no corner": delimited([ROWS[0][1:], *ROWS[1:]]),
    "among prose": f"Fowl\n{delimited(ROWS)}\nThey are loud, and they nest in reeds.\n",
}


@pytest.mark.parametrize("form", TABLES)
def test_each_row_of_a_table_is_a_creature(form):
    teal, strider = found = loads_all(TABLES[form])
    figures = [(each.name, each.sheet["ac"], each.sheet["thac0"], each.unread) for each in found]
    assert figures == [("Teal, Giant", 7, 19, ()), ("Marsh Strider", -1, 17, ())]
    assert (teal.sheet["movement"], strider.sheet["natural_weapons"]) == ("1, Fl 24", [{"damage": "2d4"}])


def test_a_range_that_a_spreadsheet_made_a_date_is_reported():
    creature = loads("Name,AC,HD,Dmg\nTeal,7,1,Feb-08\n")
    assert ("natural_weapons" in creature.sheet, "made it a date" in creature.unread[0].message) == (False, True)


def test_a_row_with_a_cell_too_few_is_reported():
    creature = loads(delimited([ROWS[0], ROWS[1][:1] + ROWS[1][2:]]))
    assert any("8 cells under 9 headings" in fault.message for fault in creature.unread)


@pytest.mark.parametrize(("dice", "text", "hp"), [("12", "12 (100 hp)", 100), ("0", "1/2", 2), ("6", "4+1", 27)])
def test_fantasy_grounds_text_for_hit_dice_counts_where_it_says_more_than_the_figure(dice, text, hp):
    record = f"<name>A</name><hitDice>{dice}</hitDice><hdtext>{text}</hdtext><hp>0</hp>"
    assert loads(f"<root><npc>{record}</npc></root>").hp == hp


@pytest.mark.parametrize("name", ["Total", "TOTALS:", "Grand total", "Total XP"])
def test_a_row_that_sums_up_a_table_is_no_creature(name):
    rows = [*ROWS[:2], ["Totem Beast", *ROWS[1][1:]], [name, "9", "", "", "12", "", "", "", "585"]]
    assert [each.name for each in loads_all("\n".join(map("\t".join, rows)))] == ["Teal, Giant", "Totem Beast"]
