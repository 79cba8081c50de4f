"""The new format, the one-paragraph block, PCGen's block and the epic blocks."""

import textwrap

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import fracas
from fracas import loads, loads_all, odds
from tests.support import FIXTURES, faults, routine, target

NEW, POST, PCGEN, DRAGON, STALKER = (
    (FIXTURES / f"{name}.txt").read_text("utf-8")
    for name in ("new-format", "guard-post", "pcgen-block", "ember-dragon", "marsh-stalker")
)
RAVAGER, MAUD = loads_all(NEW)
BRUTE, VESH, SPIDER, TAM, HOUND = loads_all(POST)


def full(creature, **options):
    return routine(odds("full-attack", creature, target(), **options))


def figures(creature, *fields):
    return tuple(creature.sheet[field] for field in fields)


def beast(attack="Bite +2 melee (1d6)", hit_dice="2d8 (9 hp)", kind="Medium Animal"):
    return loads(f"Beast\n{kind}\nHit Dice: {hit_dice}\nBase Attack/Grapple: +2/+2\nFull Attack: {attack}")


def test_the_new_format_gives_a_monsters_figures():
    assert figures(RAVAGER, "name", "size", "type", "hit_dice") == (
        "FEN RAVAGER",
        "large",
        "monstrous humanoid",
        "10d8+40",
    )
    assert figures(RAVAGER, "hp", "bab", "grapple", "reach", "fast_healing") == (85, 10, 20, 10, 3)
    assert RAVAGER.sheet["ac"] == {"total": 20, "touch": 10, "flat_footed": 19, "natural": 10}
    assert RAVAGER.sheet["dr"] == ["5/cold iron or magic"]
    assert RAVAGER.sheet["details"]["challenge rating"] == "7"
    assert {"immunity to poison", "resistance to fire 5", "SR 18"} <= set(RAVAGER.sheet["special_qualities"])
    assert not RAVAGER.unread


def test_each_melee_or_ranged_row_is_a_routine():
    assert full(RAVAGER) == ["+15 1d6+6", "+15 1d6+6", "+13 1d8+3"]
    assert [each.split()[0] for each in full(RAVAGER, weapon="greataxe")] == ["+16", "+11", "+13"]
    assert "javelin +10 ranged (1d8+6)" in [each.line for each in fracas.attacks(RAVAGER).routines]


def test_figures_are_read_from_write_ups_and_from_the_brackets_after_a_name():
    abilities = {each["name"]: each for each in RAVAGER.sheet["special_abilities"]}
    assert (abilities["breath weapon"]["damage"], abilities["breath weapon"]["dc"]) == (["6d6 acid"], 19)
    assert (abilities["poison"]["dc"], abilities["poison"]["later"]) == (19, {"ability_damage": {"dex": "1d4"}})


def test_a_feat_among_the_attack_options_is_only_a_feat():
    assert RAVAGER.sheet["feats"].count("Power Attack") == 1
    assert "Power Attack" not in RAVAGER.sheet["special_attacks"]


def test_an_npc_has_its_race_classes_and_armor():
    assert figures(MAUD, "name", "race", "classes") == ("Sister Maud", "half-elf", {"cleric": 3, "rogue": 2})
    assert figures(MAUD, "armor", "sneak_attack") == ({"name": "+1 chain shirt"}, "1d6")
    assert not MAUD.unread


def test_a_paragraph_names_each_weapon_after_its_damage():
    assert figures(VESH, "name", "classes", "hp") == ("Vesh the Quiet", {"rogue": 5, "fighter": 2}, 38)
    assert full(VESH) == ["+9 1d4+1", "+9 1d3"]
    assert routine(odds("attack", VESH, target())) == ["+11 1d4+1"]
    assert full(SPIDER) == ["+4 1d6", "-1 1d3", "-1 1d3"]
    assert full(HOUND) == ["+2 1d6+1"]


def test_the_lines_below_a_paragraph_are_its_own():
    assert figures(BRUTE, "feats", "armor") == (["Toughness", "Weapon Focus (greatclub)"], {"name": "hide armor"})
    assert VESH.sheet["skills"] == {"hide": 18, "tumble": 14}
    assert SPIDER.sheet["special_abilities"][0]["dc"] == 12


def test_of_several_hit_point_totals_the_first_is_used_and_said_to_be():
    assert BRUTE.hp == 29
    assert "several totals" in BRUTE.assumptions[0]


@pytest.mark.parametrize("text", [NEW, POST, PCGEN], ids=["new", "paragraph", "pcgen"])
@pytest.mark.parametrize("width", [38, 47, 60, 72, 90])
def test_a_block_reads_the_same_at_any_width(text, width):
    def read(text):
        return [{**each.sheet, "details": None} for each in loads_all(text)]

    text = text[text.index("Brakka,") :] if text is PCGEN else text
    assert read("\n".join(textwrap.fill(line, width) for line in text.split("\n"))) == read(text)


def test_one_text_may_have_several_layouts():
    found = loads_all("\n\n".join((NEW, STALKER, DRAGON, POST)))
    alone = [each for text in (NEW, STALKER, DRAGON, POST) for each in loads_all(text)]
    assert [(each.name, each.hp, each.sheet.get("feats")) for each in found] == [
        (each.name, each.hp, each.sheet.get("feats")) for each in alone
    ]


def test_pcgens_block_has_the_equipped_weapon_in_hand_and_works_out_its_base_attack():
    brakka = loads(PCGEN)
    assert figures(brakka, "name", "hit_dice", "bab", "dr") == ("Brakka", "4d12+2d6+12", 5, ["1/-"])
    assert odds("attack", brakka, target()).attacks[0].bonus == 10
    assert full(brakka, weapon="light crossbow") == ["+7 1d8"]
    assert not brakka.unread


def test_a_character_saved_by_pcgen_is_refused_with_the_export_to_use():
    [fault] = faults(loads, "PCGVERSION:2.0\nCHARACTERNAME:Brakka\nSTAT:STR|SCORE:18")
    assert "In PCGen, export it with the stat block sheet" in fault


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("2 claws +9 (1d6+4) melee, 1 bite +4 (1d8+2) melee", ["+9 1d6+4", "+9 1d6+4", "+4 1d8+2"]),
        ("+Claw +9 (1d6+4/19-20 (+1d6 on critical hit) plus rot) melee", ["+9 1d6+4"]),
        ("Bite +9 (4d10 + 12) melee, 2 feelers +4 (2d10) melee touch attack", ["+9 4d10+12", "+4 2d10", "+4 2d10"]),
        ("Two slams +9 melee (1d6); and bite +4 melee (1d4)", ["+9 1d6", "+9 1d6", "+4 1d4"]),
        ("Bite +9 melee (1d6) plus sting +4 melee (1d4)", ["+9 1d6", "+4 1d4"]),
        ("2 +10 keen longswords +30/+25 (1d8+15/17-20) melee", ["+30 1d8+15", "+25 1d8+15"] * 2),
        (
            "Primary kukri +9/+4 melee (1d4+4) and 2 kukris +9 melee (1d4+2)",
            ["+9 1d4+4", "+4 1d4+4", *["+9 1d4+2"] * 2],
        ),
        ("+9 claw (1d6+4) melee", ["+9 1d6+4"]),
        ("Huge +5 warhammer +20/+15 (3d6+9/x3) melee", ["+20 3d6+9", "+15 3d6+9"]),
        ("+1 dagger -1 melee (1d4)", ["-1 1d4"]),
        ("+1 composite longbow (+2 Str bonus) +9 ranged (1d8+3/x3)", ["+9 1d8+3"]),
        ("Composite longbow +1 (+2 Str) +9 ranged (1d8+3/x3)", ["+9 1d8+3"]),
        ("Longsword +1 +9 melee (1d8+5)", ["+9 1d8+5"]),
    ],
)
def test_an_attacks_words_may_come_in_any_order(line, expected):
    assert (full(beast(line)), beast(line).unread) == (expected, ())


def test_a_critical_may_follow_the_extra_damage():
    assert beast("Bite +9 melee (1d6+2 plus poison/19-20)").sheet["natural_weapons"][0]["critical"] == "19-20"


def test_an_odd_piece_is_reported_and_the_rest_of_its_line_is_played():
    odd = beast("Bite +9 melee (1d6) and a baleful look and 2 claws +4 melee (1d4)")
    assert full(odd) == ["+9 1d6", "+4 1d4", "+4 1d4"]
    assert "'a baleful look' is not an attack" in odd.unread[0].message


def test_a_rolled_number_of_attacks_is_played_as_its_average_and_the_answer_says_so():
    answer = odds("full-attack", beast("Bite +9 melee (1d6) and 1d6 quills +4 melee (1d4)"), target())
    assert routine(answer) == ["+9 1d6", *["+4 1d4"] * 3]
    assert any("1d6 quills are not rolled for, but played as 3" in each for each in answer.assumptions)


def test_a_routine_past_the_limit_is_cut_short_and_reported():
    many = beast("80 slams +9 melee (1d6)")
    assert many.sheet["natural_weapons"][0]["count"] == 30
    assert "80 attacks, only the first 30" in many.unread[0].message


def test_the_answer_names_a_printed_routine_that_another_with_the_same_weapon_hides():
    two_ways = beast("Club +9 melee (1d6) or club +7 melee (1d6) and dagger +7 melee (1d4)")
    assert any("and not club +7" in each for each in odds("full-attack", two_ways, target()).assumptions)


@pytest.mark.parametrize(
    "printed", ["4d8+11 (29)", "4d8+11 (hp 29)", "29 (4d8+11)", "4d8+11; hp 29", "(4d8)+11, 29 hp", "4d8+11"]
)
def test_hit_dice_and_hit_points_may_come_in_any_order(printed):
    assert figures(beast(hit_dice=printed), "hit_dice", "hp") == ("4d8+11", 29)


def test_damage_may_have_a_row_of_its_own():
    older = loads(
        "Dune Horror\nLarge Vermin\nHit Dice: 8d8 (36 hp)\nAttacks: 2 claws +9 melee, sting +4 melee\n"
        "Damage: Claw 1d6+4, sting 1d4+2 plus poison\nFace/Reach: 10 ft./5 ft."
    )
    assert (full(older), older.unread) == (["+9 1d6+4", "+9 1d6+4", "+4 1d4+2"], ())


def test_a_template_below_a_block_is_no_creature():
    template = (
        "Creating a Husk\nHit Dice: As the base creature.\nArmor Class: It has no armor.\nAbilities: It gains +2."
    )
    assert [each.name for each in loads_all(f"{STALKER}\n{template}")] == ["Marsh Stalker"]


def test_medium_size_is_medium():
    assert figures(beast(kind="Medium-Size Undead (Cold)"), "size", "type") == ("medium", "undead")


def test_epic_feats_join_the_others():
    epic = loads(STALKER.replace("Environment", "Epic Feats:\tEpic Toughness\nClimate/Terrain:"))
    assert (epic.sheet["feats"][-2:], epic.unread) == (["Power Attack", "Epic Toughness"], ())


def test_a_tables_heading_may_wrap_and_a_cell_may_be_the_same_as_another():
    _, hybrid = loads_all(
        "\tWerehare, Human Form\tWerehare, Hybrid Form\n\tMedium Humanoid\tSmall Humanoid\n"
        "\t(Shapechanger)\t(Shapechanger)\nHit Dice:\t1d8 (4 hp)\t1d8 (4 hp)\nBase Attack/Grapple:\t+1/+1\t+1/-3\n"
        "Feats:\tDodge, Run\t(same as human form)"
    )
    assert figures(hybrid, "name", "subtypes", "feats") == ("Werehare, Hybrid Form", ["shapechanger"], ["Dodge", "Run"])


def test_a_creature_with_no_attack_or_no_hit_points_is_a_warning_in_every_answer():
    assert TAM.warnings[0].startswith("Warning: Old Tam came in with no attack")
    assert TAM.warnings[0] in odds("attack", target(), TAM).assumptions
    assert "no hit points" in beast(hit_dice="varies").warnings[0]


@pytest.mark.parametrize("creature", [RAVAGER, MAUD, VESH, SPIDER], ids=lambda each: each.name)
def test_the_sheet_can_be_saved_and_gives_the_same_attacks(creature):
    assert full(loads(yaml.safe_dump(creature.sheet))) == full(creature)


@settings(max_examples=60, deadline=None)
@given(st.sampled_from([NEW, POST, PCGEN, DRAGON]), st.data(), st.text("0123456789d+-/(),;:x \t\nor", max_size=6))
def test_a_damaged_block_gives_creatures_or_a_located_error(text, data, noise):
    start = data.draw(st.integers(0, len(text)))
    try:
        files = [each.file for each in loads_all(text[:start] + noise + text[start + data.draw(st.integers(0, 12)) :])]
    except fracas.InputError as error:
        files = [fault.file for fault in error.faults]
    assert set(files) == {"<text>"}


def test_a_fight_tells_the_warning_as_the_creature_joins():
    assert TAM.warnings[0] in fracas.Fight.new(None, TAM, "ogre").log()[0].account
