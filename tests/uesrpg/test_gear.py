"""Weapons, materials, armor and shields."""

import pytest

import fracas
from fracas import odds, roll
from fracas.games.uesrpg import armor, gear
from tests.fight.table import enemy, fight_of, friend, refusal
from tests.support import faults
from tests.uesrpg.support import aimed, foe, hero, npc, swing


def wielder(weapon, **fields):
    """Combat 60, and a Strength bonus of 4."""
    return npc(**{"combat": 60, "characteristics": {"str": 40}, "weapons": [weapon]} | fields)


def test_the_books_tables_are_whole():
    natural = {"fists", "claws"}
    assert (len(set(gear.WEAPON_NAMES) - natural), len(armor.ARMOR), len(armor.SHIELDS)) == (41, 42, 20)


@pytest.mark.parametrize(
    ("weapon", "rolled", "dealt"),
    [
        ("glass quarterstaff", [4], 7),
        ("dragonbone spear", [4], 9),
        ("ebony longbow", [4], 4),
        ({"name": "shortbow", "arrows": "steel slashing arrows"}, [4], 9),
        ("netch leather sling", [2], 5),
        ("steel throwing star", [2], 3),
        ("wooden spear", [7], 3),
        ("bone spear", [8], 4),
        ("wood quarterstaff", [5], 5),
        ("superior spear", [2, 7], 7),
        ("inferior spear", [7, 2], 2),
        ({"name": "stick", "damage": "1d6", "qualities": ["Damaged (2)"]}, [5], 3),
    ],
)
def test_what_a_weapon_is_made_of_and_how_well_changes_its_damage(weapon, rolled, dealt):
    assert swing(wielder(weapon), foe(), [41, *rolled]).damage == dealt


def test_a_bows_material_adds_to_its_ranges():
    assert [aimed(wielder("ebony longbow"), distance=metres).needs for metres in (25, 26, 265, 266)] == [70, 60, 60, 40]


def test_splitting_and_crushing_stack():
    assert swing(wielder("lance"), foe(armor="full iron"), [41, 8]).damage == 8 - 5 + 4 + 3


def test_a_thrown_weapon_has_no_quality_bonus_and_may_be_thrown_with_strength():
    thrower = hero(weapons=["hand axe"], equipment=["hand axe"])
    assert (aimed(thrower, distance=8).needs, swing(thrower, foe(), [41, 3], distance=8).damage) == (70, 3)


@pytest.mark.parametrize(
    ("name", "rating", "weight"),
    [
        ("steel tower shield", 10, "heavy"),
        ("steel targe", 5, "light"),
        ("steel buckler", 10, "light"),
        ("superior netch leather shield", 7, "none"),
        ("daedric tower shield", 12, "super-heavy"),
    ],
)
def test_a_shields_kind_changes_its_weight_and_rating(name, rating, weight):
    assert armor.known_shield(name)[:2] == (rating, weight)


def test_a_tower_shield_slows_by_a_metre_beyond_its_weight():
    assert fracas.attacks(hero(shield="steel tower shield")).figures["Speed"] == "7 m"


def test_a_flail_is_not_parried_and_beats_a_block_on_more_degrees():
    guard = foe(combat=60, weapons=["broadsword"], shield="steel shield")
    assert odds("attack", wielder("flail"), guard, defense="parry").verdict == "no"
    assert swing(wielder("flail"), guard, [51, 21, 3], defense="block").damage == 3
    assert swing(wielder("flail"), guard, [21, 51, 3], defense="block").damage == 0


def test_a_critical_failure_with_a_flail_hits_its_wielder():
    assert swing(wielder("flail"), foe(), [99, 5]).actor.hp == 195


def test_a_bow_must_be_reloaded_and_an_arbalest_takes_more_than_a_round():
    fight = fight_of(wielder("arbalest"), foe(ap=0))
    fight.do("attack", "Actor", "Target", dice=[90])
    assert refusal(fight.do("attack", "Actor", "Target")) == "Actor must reload the arbalest first."
    assert "Actor needs 2 AP more to reload the arbalest." in fight.do("reload", "Actor").account
    fight.next()
    fight.next()
    fight.do("reload", "Actor")
    assert fight.odds("attack", "Actor", "Target").verdict == "yes"
    assert fight.status()["Actor"].resources["ap"] == 1


@pytest.mark.parametrize(("weapon", "ap"), [("longbow", 3), ("crossbow", 2)])
def test_rapid_reload_and_power_draw_stop_at_a_weapons_least(weapon, ap):
    archer = wielder(weapon, talents=["Rapid Reload"], conditions=["unloaded"], stamina=2)
    assert roll("reload", archer, power_draw=True).actor.resources["ap"] == ap


def test_an_impaling_weapon_halts_one_who_closes_in():
    fight = fight_of(friend(npc(speed=8, ap=0), "A1"), enemy(foe(combat=60, weapons=["spear"]), "E1"))
    fight.move("Actor", "D1", dice=[41, 5])
    assert fight.status()["Actor"].square == "B1"


def test_a_mounted_weapons_user_is_taken_to_be_riding():
    assert "mounted and moving" in " ".join(odds("attack", wielder("lance"), foe()).assumptions)


def test_arrows_of_no_known_material_are_refused():
    [fault] = faults(wielder, {"name": "longbow", "arrows": "stele"})
    assert "did you mean 'steel'" in fault
