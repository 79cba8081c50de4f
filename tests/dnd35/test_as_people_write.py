"""Gear and feats, as a character sheet has them."""

import pytest

import fracas
from fracas import odds
from tests.dnd35.test_classes import ac_of, hero
from tests.support import routine, target


def fighter(**fields):
    return hero(classes={"fighter": 4}, scores={"str": 16, "dex": 20}, **fields)


@pytest.mark.parametrize(
    ("weapon", "blow"),
    [
        ("composite longbow (+3)", "+9 1d8+3"),
        ("+1 composite longbow [+2]", "+10 1d8+3"),
        ("mighty (+2) composite shortbow +1", "+10 1d6+3"),
        ("MW Comp. Longbow (+2 Str.)", "+10 1d8+2"),
        ("longbow (composite) (Str +1)", "+9 1d8+1"),
        ("composite longbow +2", "+11 1d8+2"),
        ("longsword (+2)", "+9 1d8+5"),
        ("hvy x-bow", "+9 1d10"),
    ],
)
def test_a_bracket_on_a_composite_bow_is_its_strength_rating_and_short_forms_are_read(weapon, blow):
    assert routine(odds("attack", fighter(weapons=[weapon]), target())) == [blow]


@pytest.mark.parametrize("written", ["3 javelins", "Javelins (3)", "javelin x3", "3x javelin", {"name": "3 javelins"}])
def test_a_weapons_name_may_hold_its_count(written):
    def lines(weapon):
        return [each.line for each in fracas.attacks(hero(bab=11, feats=["Quick Draw"], weapons=[weapon])).routines]

    assert lines(written) == lines({"name": "javelin", "count": 3})


@pytest.mark.parametrize(
    ("fields", "ac"),
    [
        ({"armor": "+1 mithril shirt"}, 20),
        ({"armor": "elven chain"}, 19),
        ({"armor": "dwarven plate"}, 19),
        ({"armor": "leather armour"}, 17),
        ({"shield": "darkwood shield"}, 17),
        ({"items": ["ring of prot. +1", "gloves of Dex +2", "amulet of nat. armour +1"]}, 18),
    ],
)
def test_armor_and_items_go_by_their_usual_names(fields, ac):
    assert ac_of(fighter(**fields)) == ac


@pytest.mark.parametrize(
    ("feat", "blow"),
    [
        ("Weapon Focus - longsword", "+8 1d8+3"),
        ("Weapon Focus long sword", "+8 1d8+3"),
        ("Wpn. Focus [longsword]", "+8 1d8+3"),
        ("Weapon Focus (longsword) (B)", "+8 1d8+3"),
        ("Weapon Spec (longsword)", "+7 1d8+5"),
        ("Weapon Specialisation: longsword", "+7 1d8+5"),
        ("TWF", "+7 1d8+3"),
    ],
)
def test_a_feat_is_read_however_its_weapon_is_set_off(feat, blow):
    attack = odds("attack", fighter(feats=[feat]), target())
    assert (routine(attack), attack.not_applied) == ([blow], {})


def test_a_class_may_be_abbreviated():
    assert hero(classes={"Ftr": 4, "Rog": 2}).sheet["classes"] == {"fighter": 4, "rogue": 2}


def test_an_attack_does_not_mention_what_is_in_the_backpack():
    carrier = fighter(items=["2 potions of cure light wounds", "wand of bless (20)", "rope (50 ft.)", "boots of speed"])
    assert odds("attack", carrier, target()).not_applied == {"Hero": ("boots of speed",)}


def test_the_figures_have_what_a_player_checks_against_the_paper_sheet():
    barbarian = hero(classes={"barbarian": 3}, scores={"dex": 14}, items=["gauntlets of ogre power", "vest of res. +1"])
    figures = fracas.attacks(barbarian).figures
    assert [figures[name] for name in ("AC", "Saves", "Speed", "With items")] == [
        "12, touch 12, flat-footed 12 (uncanny dodge)",
        "Fort +4, Ref +4, Will +2",
        "40 ft.",
        "Str 12, from 10",
    ]


def test_half_a_weapons_name_is_answered_with_its_kinds():
    with pytest.raises(fracas.InputError, match=r"which mace\? Write heavy mace or light mace"):
        hero(weapons=["mace"])
