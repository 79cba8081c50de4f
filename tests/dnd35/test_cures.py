"""The spells that an effect knows by their names alone."""

from fractions import Fraction

import pytest

from fracas import odds
from tests.dnd35.test_classes import hero
from tests.fight.table import enemy, fight_of, friend, hp, skip_to
from tests.support import swordsman, target


def cleric(level=7, **fields):
    return hero(classes={"cleric": level}, scores={"wis": 16}, **fields)


def most_healed(caster, name, **options):
    """With a patient whose Will would make any save."""
    patient = target(damage_taken=150, saves={"will": 40})
    fight = fight_of(friend(caster), friend(patient))
    entry = fight.do("effect", "Hero", "Target", name=name, **options)
    return [f"{each.dice}" for each in entry.rolls], hp(fight, "Target") > 50


@pytest.mark.parametrize(
    ("name", "options", "dice"),
    [
        ("cure light wounds", {}, "1d8+5"),
        ("Cure Moderate Wounds", {}, "2d8+7"),
        ("cure-serious-wounds", {"caster_level": 20}, "3d8+15"),
        ("cure critical wounds, mass", {"caster_level": 17}, "4d8+17"),
        ("potion of cure moderate wounds", {}, "2d8+3"),
        ("cure light wounds", {"healing": "1d4"}, "1d4"),
    ],
)
def test_a_cure_spell_heals_by_its_casters_level_and_the_living_make_no_save(name, options, dice):
    assert most_healed(cleric(), name, **options) == ([dice], True)


def test_a_kept_effect_wins_over_the_book():
    own = cleric(effects=[{"name": "cure light wounds", "healing": "1d6+1"}])
    assert most_healed(own, "cure light wounds") == (["1d6+1"], True)


@pytest.mark.parametrize(("name", "type"), [("cure light wounds", "undead"), ("inflict light wounds", "giant")])
def test_one_whom_it_harms_makes_a_will_save_for_half(name, type):
    answer = odds("effect", cleric(2), target(type=type, saves={"will": 3}), name=name)
    assert answer.checks[0].needs == 11
    assert answer.damage.mean == (Fraction(13, 2) + 3) / 2


def test_an_inflict_spell_heals_the_undead():
    fight = fight_of(friend(cleric()), friend(target(type="undead", damage_taken=10)))
    fight.do("effect", "Hero", "Target", name="inflict minor wounds")
    assert hp(fight, "Target") == 191


@pytest.mark.parametrize(
    ("name", "remedy"), [("web", "Give its damage"), ("cure moderat wounds", "Did you mean 'cure moderate wounds'?")]
)
def test_a_name_that_no_rule_knows_says_that_it_changes_nothing(name, remedy):
    entry = fight_of(friend(cleric()), enemy(target())).do("effect", "Hero", "Target", name=name)
    assert f"No rule knows what '{name}' does, so it changes nothing. {remedy}" in " ".join(entry.notes)


def test_a_construct_is_neither_healed_nor_harmed():
    assert odds("effect", cleric(), target(type="construct"), name="inflict light wounds").damage.mean == 0


@pytest.mark.parametrize(("name", "ac"), [("potion of barkskin", 15), ("barkskin", 18), ("Cat's Grace, Mass", 15)])
def test_a_spell_in_force_may_be_a_mass_one_or_come_from_a_potion_at_its_lowest_level(name, ac):
    fight = fight_of(friend(cleric(12)), friend(target()), enemy(swordsman("Foe")))
    fight.do("effect", "Hero", "Target", name=name)
    skip_to(fight, 1, "Foe")
    assert fight.odds("attack", "Foe", "Target").attacks[0].against == ac


def test_the_preview_says_what_a_cure_spell_heals():
    assert "It heals 3d8+7." in odds("effect", cleric(), name="cure serious wounds").notes
