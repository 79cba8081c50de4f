"""What adventures print beside a creature's usual figures."""

import pytest

import fracas
from fracas import loads, loads_all, odds
from tests.support import routine, target

REAVER = """
Reaver CR 4
Male human barbarian 4
CE Medium humanoid
Init +1
AC 15, touch 11, flat-footed 14
hp 38 (4 HD)
Fort +6, Ref +2, Will +1
Speed 40 ft.
Melee battleaxe +7 (1d8+3/x3)
Base Atk +4; Grp +7
Abilities Str 16, Dex 13, Con 14, Int 8, Wis 10, Cha 8
"""
CALM = """
When not raging, the reaver has the following changed statistics:
AC 17, touch 13, flat-footed 16
hp 30 (4 HD)
Melee battleaxe +5 (1d8+1/x3)
Abilities Str 12, Con 10
"""


def reaver(old, new):
    [only] = loads_all(REAVER.replace(old, new))
    return only


def test_hit_dice_get_their_bonus_so_that_a_band_rolls_around_the_printed_total():
    assert loads(REAVER).sheet["hit_dice"] == "4d12+8"
    monster = reaver("Male human barbarian 4\nCE Medium humanoid", "N Medium construct")
    assert monster.sheet["hit_dice"] == "4d10+16"


@pytest.mark.parametrize("second_set", [CALM, CALM.replace(", the reaver has the following changed statistics", "")])
def test_a_second_set_of_figures_is_kept_as_text(second_set):
    [raging] = loads_all(REAVER + second_set + "Feats Power Attack")
    assert (raging.hp, raging.unread, raging.sheet["feats"]) == (38, (), ["Power Attack"])
    assert raging.sheet["full_attack"] == "battleaxe +7 (1d8+3/x3)"
    assert "hp 30 (4 HD)" in raging.sheet["details"]["tactics"]


@pytest.mark.parametrize(
    "block",
    [REAVER + CALM, REAVER.replace("Reaver", "Reaver (Raging)"), REAVER.replace("14\n", "14 (+6 armor, -2 rage)\n")],
)
def test_one_who_is_printed_in_a_rage_does_not_rage_on_top_of_it(block):
    assert "rage" in fracas.advise(loads(REAVER), "ogre").suggestions[0].options
    assert "rage" not in fracas.advise(loads(block), "ogre").suggestions[0].options


def test_rows_left_over_from_a_block_are_no_creature():
    [only] = loads_all(REAVER + "In the dark he is weaker, and fights with these.\nAC 13\nAbilities Str 12, Con 10")
    assert only.unread


def test_a_miss_chance_from_a_spell_is_played_and_any_other_is_reported():
    assert reaver("hp 38", "Miss Chance 20% (blur)\nhp 38").sheet["conditions"] == ["blur"]
    [fault] = reaver("hp 38", "Miss Chance 20% against arrows\nhp 38").unread
    assert fault.field == "Miss Chance"


def test_a_wounded_creature_starts_wounded():
    assert reaver("hp 38", "hp 38 (currently 21)").sheet["damage_taken"] == 17


def test_a_save_that_holds_only_at_times_is_kept():
    assert "Will +3 against fear" in reaver("Will +1", "Will +1 (+3 against fear)").not_applied


def test_regeneration_may_name_what_overcomes_it():
    troll = reaver("(4 HD)", "(4 HD); regeneration 5 (acid or fire)")
    assert troll.sheet["regeneration"] == {"amount": 5, "overcome_by": ["acid", "fire"]}


@pytest.mark.parametrize(("armor", "has_a_shield"), [("leather armor", True), ("chain shirt", False)])
def test_an_ac_with_no_parts_counts_a_shield_if_it_has_room_for_one(armor, has_a_shield):
    sheet = loads(f"{REAVER}Possessions combat gear plus {armor}, heavy wooden shield").sheet
    assert (sheet["armor"], "shield" in sheet) == ({"name": armor}, has_a_shield)


def test_a_bonus_for_each_claw_is_no_iterative_attack():
    clawed = reaver("battleaxe +7 (1d8+3/x3)", "2 claws +7/+7 (1d4+3)")
    assert routine(odds("full-attack", clawed, target())) == ["+7 1d4+3", "+7 1d4+3"]


@pytest.mark.parametrize("damage", ["1d8+3/crit 19-20", "1d8+3, crit 19-20", "1d8+3 crit. 19-20"])
def test_a_critical_may_be_spelled_out(damage):
    assert reaver("1d8+3/x3", damage).sheet["weapons"][0]["critical"] == "19-20"


def test_notes_whose_lines_start_with_labels_are_no_creature():
    notes = "House rules\nFull Attack actions are taken too often by the heroes, and slow the game.\nSkills: as usual"
    with pytest.raises(fracas.InputError, match="nor a stat block"):
        loads(notes)


@pytest.mark.parametrize("footnote", ["*2-point Power Attack", "* Includes adjustments for Power Attack feat."])
def test_a_starred_attack_is_played_as_printed_and_its_footnote_is_told(footnote):
    starred = loads(f"{REAVER.replace('Melee', 'Melee*')}Feats Cleave, Power Attack\n{footnote}")
    assert routine(odds("full-attack", starred, target())) == ["+7 1d8+3"]
    assert (starred.sheet["feats"], starred.unread) == (["Cleave", "Power Attack"], ())
    assert footnote.strip("* ") in starred.assumptions[0]


def test_temporary_hit_points_are_not_dropped_in_silence():
    assert "temporary" in reaver("(4 HD)", "(4 HD) plus 8 temporary").unread[0].message


def test_a_resistance_after_a_semicolon_and_the_immunities_of_a_type_are_understood():
    wary = reaver("Fort", "Immune undead immunities\nResist evasion; fire 10\nFort")
    assert {"resistance to fire 10", "undead traits"} <= set(wary.sheet["special_qualities"])


@pytest.mark.parametrize(("hit_dice", "con", "hp"), [("3d1", 18, 15), ("3d1+2", 18, 5), ("3d1", "none", 3)])
def test_a_band_adds_constitution_to_hit_dice_that_have_no_bonus(hit_dice, con, hp):
    brute = loads(f"rules: dnd35\nname: Brute\nhp: 9\nhit_dice: {hit_dice}\nabilities: {{con: {con}}}")
    fight = fracas.Fight.new(None, "fighter", fracas.Entrant(brute, "foes", 2))
    assert [each.hp for each in fight.creatures("foes")] == [hp, hp]
