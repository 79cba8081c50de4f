"""A true dragon's tables by age."""

import pytest

from fracas import Library, loads_all, odds, roll
from tests.support import FIXTURES, routine, target

TEXT = (FIXTURES / "ember-dragon.txt").read_text("utf-8")
WYRMLING, YOUNG, YOUNG_ADULT, OLD = DRAGONS = loads_all(TEXT)


def abilities(dragon):
    return {each["name"]: each for each in dragon.sheet["special_abilities"]}


def as_a_page(text):
    rows = (
        f"<tr><td>{line.replace(chr(9), '</td><td>')}</td></tr>" if "\t" in line else f"</table><p>{line}</p><table>"
        for line in text.splitlines()
    )
    return f"<!DOCTYPE html><html><body><table>{''.join(rows)}</table></body></html>"


def test_each_age_is_a_creature_with_its_printed_figures():
    sheet = YOUNG.sheet
    assert (sheet["name"], sheet["size"], sheet["subtypes"]) == ("Young Ember Dragon", "large", ["fire"])
    assert (sheet["hp"], sheet["ac"]["total"], sheet["grapple"], sheet["saves"]["will"]) == (114, 20, 21, 9)
    assert [each.sheet["details"]["challenge rating"] for each in DRAGONS] == ["2", "6", "12", "19"]
    assert not any(each.unread or each.mismatches for each in DRAGONS)


def test_its_size_gives_its_natural_weapons_and_its_reach():
    assert routine(odds("full-attack", WYRMLING, target(), distance=0)) == ["+4 1d4-1", "-1 1d3-1", "-1 1d3-1"]
    assert routine(odds("full-attack", YOUNG, target())) == [
        "+16 2d6+5",
        *["+11 1d8+2"] * 2,
        *["+11 1d6+2"] * 2,
        "+11 1d8+7",
    ]
    assert (YOUNG.sheet["reach"], YOUNG.sheet["reach_with"]) == (5, {"bite": 10})


def test_it_keeps_the_abilities_of_younger_ages_and_only_its_latest_damage_reduction():
    assert OLD.sheet["dr"] == ["10/magic"]
    assert {"Immunity to acid", "spell resistance 23"} <= set(OLD.sheet["special_qualities"])


def test_its_breath_has_the_tables_dice_the_write_ups_shape_and_the_length_for_its_size():
    fire, smoke = abilities(YOUNG).values()
    assert (fire["area"], fire["damage"], fire["dc"]) == ("80-ft. line", ["5d8 fire"], 19)
    assert (smoke["area"], smoke["condition"], smoke["lasts"]) == ("40-ft. cone", ["slowed"], "1d4+3 rounds")
    assert odds("breath-weapon", YOUNG, target()).checks[0].label.startswith("Reflex save (DC 19)")


def test_with_no_write_up_the_shape_of_its_breath_is_asked_for_unless_its_color_is_the_srds():
    tables = TEXT.partition("Combat")[0]
    assert abilities(loads_all(tables)[1])["breath weapon"]["unknown"] == ["area"]
    assert abilities(loads_all(tables.replace("Ember", "White"))[1])["breath weapon"]["damage"] == ["5d8 cold"]


@pytest.mark.parametrize(("hit_dice", "state", "other"), [("4d8", "panicked", "shaken"), ("5d8", "shaken", "panicked")])
def test_its_presence_panics_foes_of_four_hit_dice_or_fewer_and_shakes_the_others(hit_dice, state, other):
    chance = odds("attack", YOUNG_ADULT, target(hit_dice=hit_dice)).chance
    assert chance[f"target.{state}"] > 0.9
    assert not chance.get(f"target.{other}")


def test_a_huge_dragon_crushes_and_a_gargantuan_one_sweeps_with_its_tail():
    assert "tail sweep" not in abilities(YOUNG_ADULT)
    assert roll("special-attack", YOUNG_ADULT, target(size="small", type="dragon"), dice=[1, 1, 1]).damage == 14
    assert roll("special-attack", YOUNG_ADULT, target(size="medium"), seed=1).damage == 0
    sweep = abilities(OLD)["tail sweep"]
    assert (sweep["damage"], sweep["largest"], sweep["dc"]) == (["2d6+16 bludgeoning"], "small", 30)


@pytest.mark.parametrize(
    "pasted",
    [TEXT.replace("\t", " "), TEXT.replace("\n", "\n\n"), TEXT.replace("/magic\t11th\t23", "/magic 11th\t23\t")],
    ids=["spaces", "double-spaced", "a cell out of its column"],
)
def test_the_tables_read_the_same_however_they_were_pasted(pasted):
    assert [each.sheet for each in loads_all(pasted)] == [each.sheet for each in DRAGONS]


def test_without_its_second_table_a_dragon_says_what_it_lacks():
    assert "its AC and speed" in loads_all(TEXT.partition("Ember Dragon Abilities")[0])[0].unread[0].message


def test_a_saved_page_gives_each_age_to_the_library(tmp_path):
    (tmp_path / "dragons.html").write_text(as_a_page(TEXT), "utf-8")
    assert Library(tmp_path).load("young ember dragon").sheet == YOUNG.sheet
    assert [each.name for each in Library(tmp_path).search(challenge="12")] == ["Young Adult Ember Dragon"]
