"""What comes with a race."""

import pytest

from fracas import odds
from tests.dnd35.test_classes import hero, save_of
from tests.support import routine, swordsman, target


@pytest.mark.parametrize(
    ("race", "character_class", "weapon", "blow"),
    [
        ("halfling", "fighter", "short sword", "+2 1d4"),
        ("hill dwarf", "fighter", "dwarven waraxe", "+1 1d10"),
        ("dwarf", "wizard", "dwarven waraxe", "-4 1d10"),
        ("elf", "wizard", "longsword", "+0 1d8"),
        ("half-elf", "wizard", "longsword", "-4 1d8"),
        ("halfling", "fighter", "sling", "+3 1d3"),
    ],
)
def test_a_race_gives_a_size_and_its_own_weapons(race, character_class, weapon, blow):
    attack = odds("attack", hero(race=race, classes={character_class: 1}, weapons=[weapon]), target())
    assert (routine(attack), attack.not_applied) == ([blow], {})


def test_a_stated_size_wins():
    assert routine(odds("attack", hero(race="gnome", size="medium"), target())) == ["+0 1d8"]


@pytest.mark.parametrize(
    ("race", "foe", "bonus"),
    [
        ("dwarf", {"subtypes": ["goblinoid"]}, 1),
        ("dwarf", {"race": "half-orc"}, 1),
        ("dwarf", {"race": "kobold"}, 0),
        ("gnome", {"race": "kobold"}, 2),
    ],
)
def test_dwarves_and_gnomes_hit_their_old_foes_more_often(race, foe, bonus):
    assert odds("attack", hero(race=race), target(**foe)).attacks[0].bonus == bonus


def test_a_dwarf_dodges_a_giant_unless_it_is_flat_footed():
    giant, dwarf = swordsman(type="giant"), hero(subtypes=["dwarf"], ac=16)
    assert odds("attack", giant, dwarf).attacks[0].against == 20
    assert odds("attack", giant, dwarf, target_is="flat-footed").attacks[0].against == 16


@pytest.mark.parametrize(
    ("race", "against", "bonus"),
    [
        ("dwarf", "poison", 2),
        ("dwarf", "poison,spells", 2),
        ("dwarf", "fear", 0),
        ("elf", "charm", 2),
        ("gnome", "illusion", 2),
        ("halfling", "fear", 2),
    ],
)
def test_a_stated_save_does_not_hold_a_bonus_against_one_thing(race, against, bonus):
    assert save_of(hero(race=race, saves={"will": 0}), "will", against=against) == bonus


def test_a_halflings_luck_is_added_only_to_a_save_that_is_worked_out():
    assert [save_of(hero(race="halfling", **saves), "will") for saves in ({}, {"saves": {"will": 0}})] == [1, 0]


def test_a_casters_effect_is_a_spell_to_a_dwarfs_saves():
    def bonus(caster, **options):
        return odds("effect", caster, hero(race="dwarf"), damage="5d6", save="reflex", dc=14, **options).checks[0].bonus

    wizard = hero("Wizard", classes={"wizard": 5})
    assert [bonus(wizard), bonus(target(), caster_level=5)] == [2, 2]
    assert [bonus(wizard, is_spell=False), bonus(target())] == [0, 0]
