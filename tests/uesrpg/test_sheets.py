import pytest

from fracas import odds, roll
from tests.support import creature, faults
from tests.uesrpg.support import foe, hero, npc


def evades_on(target):
    [attack] = odds("attack", npc(), target, defense="evade").attacks
    return sum(modifier.value for modifier in attack.defense_modifiers)


def damage_that_wounds(target):
    def wounds(damage):
        pike = {"name": "pike", "damage": str(damage)}
        outcome = roll("attack", npc("Other", combat=200, unlucky=[], weapons=[pike]), target, defense="none", seed=1)
        return "target.wounded" in outcome.happened

    return [damage for damage in range(1, 13) if wounds(damage)]


@pytest.mark.parametrize(("endurance", "hp"), [(40, 20), (35, 18)])
def test_hit_points_are_half_of_endurance_rounded_up(endurance, hp):
    assert creature(rules="uesrpg", hp=None, characteristics={"end": endurance}).hp == hp


def test_the_wound_threshold_sums_the_bonuses_of_endurance_strength_and_willpower():
    assert damage_that_wounds(hero(characteristics={"end": 39, "str": 45, "wp": 21})) == [10, 11, 12]


def test_stamina_and_luck_points_are_bonuses_and_ap_are_3():
    sheet = hero(characteristics={"end": 49, "lck": 52})
    assert [sheet.resources[each] for each in ("stamina", "luck_points", "ap", "attacks_left")] == [4, 5, 3, 2]


def test_an_npc_has_no_luck_points():
    assert npc(characteristics={"lck": 50}).resources["luck_points"] == 0


def test_a_stated_figure_replaces_the_derived_one():
    stated = hero(hp=70, wound_threshold=2, stamina=9)
    assert (stated.hp, damage_that_wounds(stated)[0], stated.resources["stamina"]) == (70, 3, 9)


@pytest.mark.parametrize(
    ("rank", "number"),
    {
        "untrained": 10,
        "novice": 30,
        "apprentice": 40,
        "journeyman": 50,
        "adept": 60,
        "expert": 70,
        "master": 80,
    }.items(),
)
def test_a_target_number_is_the_characteristic_and_the_rank(rank, number):
    assert evades_on(hero(skills={"evade": rank})) == number


def test_an_unlisted_skill_is_untrained():
    assert evades_on(hero()) == 10


@pytest.mark.parametrize(
    ("gear", "number"),
    [
        ({"armor": "partial leather"}, 60),
        ({"armor": "full leather"}, 50),
        ({"armor": "full steel"}, 40),
        ({"armor": "full ebony"}, 30),
        ({"armor": "partial leather", "shield": "iron shield"}, 50),
        ({"armor": "partial leather", "armor_on": {"head": "full iron"}}, 40),
    ],
)
def test_the_heaviest_piece_or_shield_hinders_evade(gear, number):
    assert evades_on(hero(skills={"evade": "adept"}, **gear)) == number


def test_armor_hinders_neither_a_combat_style_nor_a_stated_number():
    archer = hero(equipment=["shortbow"], weapons=["shortbow"], armor="full ebony")
    assert odds("attack", archer, foe()).attacks[0].needs == 60
    assert evades_on(foe(evade=60, armor="full steel")) == 60


def test_a_block_goes_by_strength_and_a_parry_by_the_better_characteristic():
    nimble = hero(equipment=["broadsword", "shield"], shield="hide shield", characteristics={"str": 20, "ag": 50})
    attacks = [odds("attack", npc("Other"), nimble, defense=each).attacks[0] for each in ("block", "parry")]
    assert [sum(modifier.value for modifier in attack.defense_modifiers) for attack in attacks] == [50, 80]


def test_lucky_and_unlucky_numbers_override_the_target_number():
    gambler = hero(lucky=[91], unlucky=[11])
    assert roll("attack", gambler, foe(ap=0), dice=[91, 1]).damage == 5
    assert roll("attack", gambler, foe(ap=0), dice=[11]).damage == 0


def test_00_on_a_sheet_is_100():
    assert "success" in roll("attack", hero(lucky=["00"]), foe(ap=0), dice=[100, 1]).happened


def test_a_sheet_without_weapons_fights_with_fists():
    [attack] = odds("attack", npc(), foe()).attacks
    assert (attack.weapon, attack.damage) == ("fists", "1d4")


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"weapons": ["brodsword"]}, "broadsword"),
        ({"armor": "full stel"}, "full steel"),
        ({"shield": "paper shield"}, "block_rating"),
        ({"skills": {"evade": "jorneyman"}}, "journeyman"),
        ({"size": "medium"}, "size"),
        ({"lucky": [101]}, "lucky"),
        ({"conditions": ["grappled"]}, "grappled"),
        ({"armor_on": {"tail": "full iron"}}, "tail"),
        ({"characteristics": {"dex": 30}}, "dex"),
        ({"ap": -1}, "ap"),
    ],
)
def test_a_mistake_on_a_sheet_is_named(fields, named):
    assert named in faults(hero, **fields)[0]
