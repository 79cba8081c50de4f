import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import fracas
from fracas import load, load_all, loads, odds
from tests.support import FIXTURES, faults, routine, target

STALKER = (FIXTURES / "marsh-stalker.txt").read_text(encoding="utf-8")
TABLE = FIXTURES / "mire-table.txt"


def stalker(old="", new=""):
    assert old in STALKER
    return loads(STALKER.replace(old, new))


def with_attack(line):
    return loads(f"Beast\nMedium Animal\nBase Attack/Grapple: +2/+2\nFull Attack: {line}")


def test_a_stat_block_becomes_a_sheet():
    sheet = stalker().sheet
    assert (sheet["name"], sheet["size"], sheet["type"]) == ("Marsh Stalker", "large", "monstrous humanoid")
    assert (sheet["hp"], sheet["bab"], sheet["grapple"], sheet["reach"]) == (52, 7, 16, 10)
    assert sheet["ac"] == {"total": 19, "touch": 10, "flat_footed": 18, "armor": 3, "natural": 6}
    assert sheet["abilities"] == {"str": 21, "dex": 13, "con": 17, "int": "none", "wis": 12, "cha": 9}
    assert sheet["saves"] == {"fort": 5, "ref": 6, "will": 6}
    assert sheet["skills"] == {"hide": 3, "knowledge (nature)": 2, "swim": 13}
    assert sheet["feats"] == ["Cleave", "Multiattack", "Power Attack"]
    assert (sheet["dr"], sheet["sneak_attack"]) == (["5/cold iron or good"], "1d6")
    assert sheet["details"] == {"environment": "Warm marshes", "challenge rating": "6"}


def test_a_block_that_adds_up_has_nothing_to_report():
    assert (stalker().mismatches, stalker().unread) == ((), ())


def test_what_no_rule_models_is_kept_and_said_to_be_not_applied():
    assert stalker().not_applied == ("poison (not stated: ability damage, later)", "darkvision 60 ft.")
    bite = odds("attack", stalker(), target(), weapon="bite")
    assert bite.not_applied == {"Marsh Stalker": ("poison (not stated: ability damage, later)",)}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["+12 2d6+8", "+7 2d6+8", "+9 1d8+2"]),
        ({"natural": False}, ["+12 2d6+8", "+7 2d6+8"]),
        ({"weapon": "natural"}, ["+11 1d6+5", "+11 1d6+5", "+9 1d8+2"]),
        ({"weapon": "claws"}, ["+11 1d6+5", "+11 1d6+5"]),
        ({"weapon": "composite longbow"}, ["+7 2d6+5", "+2 2d6+5"]),
        ({"weapon": "unarmed", "natural": True}, ["+11 1d4+5", "+6 1d4+5", "+9 1d6+2", "+9 1d8+2"]),
    ],
)
def test_the_weapon_picks_one_of_the_printed_routines(options, expected):
    assert routine(odds("full-attack", stalker(), target(), **options)) == expected


def test_a_printed_total_is_used_and_its_difference_from_the_rules_is_shown():
    misprinted = stalker("2 claws +11 melee (1d6+5)", "2 claws +13 melee (1d6+4)")
    attack = odds("full-attack", misprinted, target(), weapon="natural").attacks[0]
    assert (attack.bonus, attack.damage) == (13, "1d6+4")
    assert attack.modifiers[-1] == fracas.Modifier(2, "printed total")
    [mismatch] = misprinted.mismatches
    assert (mismatch.field, mismatch.computed[:25]) == ("full_attack", "2 claws +11 melee (1d6+5)")


def test_the_difference_follows_the_weapon_into_a_routine_that_is_not_printed():
    misprinted = stalker("+11 melee (1d6+5)", "+13 melee (1d6+5)")
    assert routine(odds("full-attack", misprinted, target(), weapon="unarmed", natural=True))[2] == "+11 1d6+2"


def test_a_printed_grapple_bonus_is_used_and_recomputed():
    misprinted = stalker("+7/+16", "+7/+20")
    assert misprinted.mismatches == (fracas.Mismatch("grapple", "+20", "+16"),)
    assert odds("crush", misprinted, target(size="tiny")).checks[0].bonus == 20


def test_a_line_that_is_not_understood_is_reported_with_its_number_in_every_answer():
    odd = stalker("19 (–1 size, +1 Dex, +6 natural, +3 hide armor), touch 10, flat-footed 18", "see text")
    assert [(fault.line, fault.field) for fault in odd.unread] == [(6, "Armor Class")]
    assert any("see text" in note for note in odds("attack", target(), odd).notes)


def test_prose_around_a_block_is_reported_and_changes_nothing():
    wordy = loads(f"From the marsh chapter\n\n{STALKER}\nAttack comes from below.\nCombat: it lurks.")
    assert wordy.sheet == stalker().sheet
    assert [fault.line for fault in wordy.unread] == [1, 23, 24]


@pytest.mark.parametrize(
    "pasted",
    [
        STALKER.replace("\t", " "),
        STALKER.replace("\n", "\r\n"),
        STALKER.replace("Full Attack:", "\x1b[1mFull Attack:\x1b[0m"),
        STALKER.replace("; or ", ";\nor "),
        STALKER.replace(":\t", ":\n"),
        STALKER.replace("Large Monstrous", "Size/Type: Large Monstrous"),
        "# " + STALKER.replace("Hit Dice:", "**Hit Dice:**").replace("–", "−").replace(" ft.", " ft."),
    ],
    ids=["spaces", "crlf", "colour codes", "wrapped", "values below", "labelled type", "markdown"],
)
def test_a_block_reads_the_same_however_it_was_pasted(pasted):
    assert loads(pasted).sheet == stalker().sheet


def test_a_missing_base_attack_line_is_worked_out_and_said_so():
    short = stalker("Base Attack/Grapple:\t+7/+16\n", "")
    assert short.sheet["bab"] == 7
    assert "worked out from its Hit Dice" in odds("attack", short, target()).assumptions[0]


def test_each_column_of_a_table_is_a_creature():
    rat, swarm, chief = load_all(TABLE)
    assert [each.hp for each in (rat, swarm, chief)] == [2, 18, 10]
    assert [each.sheet["details"] for each in (rat, chief)] == [{"environment": "Any marsh"}] * 2
    assert chief.sheet["classes"] == {"rogue": 3}
    assert odds("crush", "ogre", swarm, distance=0).chance["target.pinned"] == 0
    assert not any(each.mismatches or each.unread for each in (rat, swarm, chief))


@pytest.mark.parametrize("pick", ["Mire Rat Swarm", "mire rat swarm", "2"])
def test_a_name_or_a_number_picks_one_of_several(pick):
    assert load(f"{TABLE}#{pick}").name == "Mire Rat Swarm"


def test_one_of_several_is_never_picked_silently():
    assert "'#Mire Rat', '#Mire Rat Swarm' or" in faults(load, TABLE)[0]
    assert "did you mean 'Mire Rat'?" in faults(load, f"{TABLE}#Mire Rot")[0]


def test_several_blocks_may_be_in_one_paste(tmp_path):
    (tmp_path / "two.txt").write_text(STALKER + "\n" + STALKER.replace("Marsh Stalker", "Fen Stalker"), "utf-8")
    assert [each.name for each in load_all(tmp_path / "two.txt")] == ["Marsh Stalker", "Fen Stalker"]


def test_an_imported_sheet_can_be_saved_and_gives_the_same_answers():
    for imported in (stalker(), *load_all(TABLE)):
        saved = loads(yaml.safe_dump(imported.sheet))
        assert saved.sheet == imported.sheet
        assert odds("full-attack", saved, target()).attacks == odds("full-attack", imported, target()).attacks


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Slam+2 melee, (1d6+1)", ["+2 1d6+1"]),
        ("Bite + 2 (1d6))", ["+2 1d6"]),
        ("Bite +2 melee (1d8+5", ["+2 1d8+5"]),
        ("2 hooves –3 melee (1d6+1*)", ["-3 1d6+1"] * 2),
        ("2 daggers +3 melee (1d6+2/19–20, 1d6+1/19–20)", ["+3 1d6+2", "+3 1d6+1"]),
        ("2 claws +4 melee (1d3 and 1d4 fire)", ["+4 1d3"] * 2),
        ("Bite +2 melee (1d4+1d6 fire)", ["+2 1d4"]),
        ("Bite –1 melee (1)", ["-1 1"]),
        ("Incorporeal touch +3 melee (1d6 Str)", ["+3 0"]),
        ("Web +11 ranged", ["+11 0"]),
        ("Unarmed strike +4/+4 melee (1d8)", ["+4 1d8"] * 2),
    ],
)
def test_attack_lines_are_read_with_their_misprints(line, expected):
    assert routine(odds("full-attack", with_attack(line), target())) == expected


@pytest.mark.parametrize(
    ("line", "field"),
    [
        ("Proboscis +2 melee (1d6)", "natural_weapons"),
        ("+1 bite +3 melee (1d6+1)", "natural_weapons"),
        ("+1 katana +3 melee (1d10+1)", "weapons"),
        ("Katana +6/+1 melee (1d10)", "weapons"),
    ],
)
def test_a_weapon_in_no_catalogue_is_natural_unless_it_acts_like_a_made_one(line, field):
    assert {"weapons", "natural_weapons"} & set(with_attack(line).sheet) == {field}
    assert odds("attack", with_attack(line), target(), weapon=line.split(" +")[0]).verdict == "yes"


def test_a_missing_and_is_reported_and_not_taken_for_part_of_the_damage():
    [fault] = with_attack("Bite +2 melee (1d6) claw -3 melee (1d4)").unread
    assert "with no 'and' or 'or'" in fault.message


def test_energy_damage_passes_damage_reduction():
    shocker = with_attack("Shock +2 melee touch (2d8 electricity)")
    assert fracas.roll("attack", shocker, target(dr="10/-"), dice=[19, 1, 1]).damage == 2


@given(st.integers(0, len(STALKER)), st.integers(0, 12), st.text("0123456789d+-/(),;x \t\nor", max_size=6))
def test_a_damaged_block_gives_an_answer_or_a_located_error(start, length, noise):
    try:
        damaged = loads(STALKER[:start] + noise + STALKER[start + length :])
    except fracas.InputError as error:
        located = [fault.file for fault in error.faults]
    else:
        located = [damaged.file]
        assert fracas.attacks(damaged).routines
        assert all(mismatch.printed != mismatch.computed for mismatch in damaged.mismatches)
    assert set(located) == {"<text>"}


def test_a_printed_routine_keeps_its_natural_weapons_when_a_kick_is_added():
    assert routine(odds("full-attack", stalker(), target(), off_hand="unarmed"))[2:] == ["+3 1d4+2", "+9 1d8+2"]


def test_the_printed_damage_shows_whether_a_one_handed_weapon_is_in_two_hands():
    rider = loads("Rider\nMedium Humanoid\nAbilities: Str 18\nAttack: Longsword +4 melee (1d8+6/19-20)")
    assert not rider.mismatches
    assert [odds("attack", rider, target(), hands=hands).attacks[0].damage for hands in (1, 2)] == ["1d8+4", "1d8+6"]


@pytest.mark.parametrize(
    ("title", "classes"),
    [
        ("Stalker, 8th-Level Half-Elf Monk", {"monk": 8}),
        ("Stalker Monk 5/Rogue 2", {"monk": 5, "rogue": 2}),
        ("Monkey", None),
    ],
)
def test_a_title_gives_the_classes(title, classes):
    assert stalker("Marsh Stalker", title).sheet.get("classes") == classes
