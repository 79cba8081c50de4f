"""What a race, a class or a protective item gives."""

from fractions import Fraction

import pytest

import fracas
from fracas import odds
from tests.adnd2e.support import fighter, foe
from tests.support import creature, routine


def hero(name="Hero", **fields):
    """At level 1 a warrior saves on 14 against death, 16 against a wand and 17 against a spell."""
    return creature(name, rules="adnd2e", **{"class": "fighter", "level": 1} | fields)


def needs(victim, save, **options):
    return odds("effect", foe("Caster"), victim, save=save, damage=1, **options).checks[0].needs


def ac(target, **options):
    return odds("attack", fighter("club"), target, **options).attacks[0].against


@pytest.mark.parametrize(("race", "size"), [("halfling", "Small"), ("rock gnome", "Small"), ("hill dwarf", "Medium")])
def test_a_race_gives_a_size(race, size):
    assert f"who is {size};" in odds("cleave", hero(race=race, weapons=["long sword"]), foe(size="huge")).reasons[0]


@pytest.mark.parametrize(("race", "verdict"), [("dwarf", "no"), ("halfling", "no"), ("elf", "yes")])
def test_the_short_races_move_at_6(race, verdict):
    assert odds("charge", hero(race=race, weapons=["dagger"]), foe(), starts_at=100).verdict == verdict


@pytest.mark.parametrize(("con", "bonus"), [(3, 0), (4, 1), (7, 2), (10, 2), (11, 3), (14, 4), (17, 4), (18, 5)])
def test_a_dwarf_saves_against_magic_and_poison_by_constitution(con, bonus):
    dwarf = hero(race="dwarf", abilities={"con": con})
    assert (needs(dwarf, "spell"), needs(dwarf, "wand"), needs(dwarf, "death")) == (17 - bonus, 16 - bonus, 14)
    assert needs(dwarf, "death", damage_type="poison") == 14 - bonus


def test_a_gnome_has_no_bonus_against_poison():
    gnome = hero(race="gnome", abilities={"con": 14})
    assert (needs(gnome, "spell"), needs(gnome, "death", damage_type="poison")) == (13, 14)


def test_a_stated_save_holds_what_is_always_on():
    paladin = hero(**{"class": "paladin"}, saves={"spell": 12}, items=["ring of protection +1"])
    assert (needs(paladin, "spell"), needs(paladin, "death")) == (12, 14 - 2 - 1)
    assert fracas.attacks(paladin).figures["Saves"].startswith("death 11")


def test_a_druid_saves_better_against_fire():
    druid = hero(**{"class": "druid"})
    assert [needs(druid, "spell", damage_type=kind) for kind in ("fire", "cold")] == [13, 15]


@pytest.mark.parametrize(("name", "bonus"), [("Orc chief", 1), ("Hobgoblins", 1), ("Kobold", 0), ("Orca", 0)])
def test_a_dwarf_hits_its_old_enemies_more_easily(name, bonus):
    assert odds("attack", hero(race="dwarf", weapons=["club"]), foe(name)).attacks[0].bonus == bonus


@pytest.mark.parametrize(("name", "bonus"), [("Hill Giant", -4), ("Giant, Frost", -4), ("Ogre", -4), ("Giant Rat", 0)])
def test_giants_and_their_kin_find_a_dwarf_hard_to_hit(name, bonus):
    assert odds("attack", foe(name), hero(race="dwarf")).attacks[0].bonus == bonus


@pytest.mark.parametrize(("alignment", "bonus"), [("Chaotic evil", -1), ("LE", -1), ("Neutral", 0), ("N", 0)])
def test_evil_foes_strike_at_a_paladin_at_minus_one(alignment, bonus):
    assert odds("attack", foe(alignment=alignment), hero(**{"class": "paladin"})).attacks[0].bonus == bonus


@pytest.mark.parametrize(("name", "bonus"), [("Troll 2", 4), ("Ogre", 0)])
def test_a_ranger_has_plus_four_against_its_enemy(name, bonus):
    ranger = hero(**{"class": "ranger"}, species_enemy="trolls", weapons=["club"])
    assert odds("attack", ranger, foe(name)).attacks[0].bonus == bonus


@pytest.mark.parametrize(("armor", "penalties"), [("studded leather", [0, 0]), ("ring mail", [-2, -4])])
def test_a_ranger_fights_freely_with_two_weapons_only_in_light_armor(armor, penalties):
    ranger = hero(**{"class": "ranger"}, armor=armor, weapons=["long sword", "dagger"])
    assert [each.bonus for each in odds("full-attack", ranger, foe(), off_hand="dagger").attacks] == penalties


@pytest.mark.parametrize(
    ("career", "level", "con", "hp"),
    [("fighter", 4, 18, 38), ("cleric", 4, 18, 26), ("fighter", 11, 16, 73), ("mage", 4, 3, 5), ("thief", 2, 10, 7)],
)
def test_constitution_adds_to_each_hit_die(career, level, con, hp):
    assert hero(**{"class": career}, level=level, abilities={"con": con}, hp=None).hp == hp


@pytest.mark.parametrize(
    ("worn", "armor_class", "save"),
    [
        ({"items": ["ring of protection +2", "+1 ring of protection"]}, 8, 15),
        ({"items": ["ring of protection +2"], "armor": "elven chain +1"}, 4, 15),
        ({"items": ["ring of protection +1", "cloak of protection +2"], "armor": "leather"}, 5, 14),
        ({"items": ["cloak of protection +2"], "shield": True}, 9, 17),
        ({"items": ["ring of protection +2"], "ac": 4}, 4, 15),
    ],
)
def test_rings_and_cloaks_of_protection(worn, armor_class, save):
    assert (ac(hero(**worn)), needs(hero(**worn), "spell")) == (armor_class, save)


def test_any_other_item_is_left_to_the_gm():
    assert hero(items=["ring of protection +1", "boots of speed"]).not_applied == ("boots of speed",)


@pytest.mark.parametrize("condition", ["surprised", "prone", "restrained"])
def test_one_who_cannot_dodge_has_no_dexterity_bonus(condition):
    assert ac(hero(abilities={"dex": 18}), target_is=condition) == 10


@pytest.mark.parametrize(
    ("weapon", "level", "rate"), [("javelin", 1, "3/2"), ("blowgun", 7, "5/2"), ("thrown rock", 13, "5/2")]
)
def test_a_specialists_rate_with_the_odd_missiles(weapon, level, rate):
    assert fracas.attacks(fighter(weapon, 2, level=level)).routines[-1].line.endswith(f"{rate} a round")


@pytest.mark.parametrize(("feet", "attack"), [(150, "+1 1d10"), (450, "-3 1d10"), (600, "-9 1d10")])
def test_an_arquebus_doubles_the_penalties_for_range(feet, attack):
    assert routine(odds("attack", fighter("arquebus"), foe(), distance=feet)) == [attack]


@pytest.mark.parametrize(("hands", "speed"), [(1, 6), (2, 8)])
def test_a_bastard_sword_is_slower_in_two_hands(hands, speed):
    assert f"speed of {speed}" in odds("called-shot", fighter("bastard sword"), foe(), hands=hands).notes[0]


@pytest.mark.parametrize(("race", "chance"), [("elf", Fraction(1, 10)), ("half-elf", Fraction(7, 10)), ("human", 1)])
def test_elven_blood_resists_sleep(race, chance):
    assert odds("effect", foe("Caster"), hero(race=race), condition="asleep").chance["target.asleep"] == chance
