import pytest

import fracas
from fracas import odds, roll
from tests.support import faults
from tests.uesrpg.support import foe, hero, npc

CHARACTERISTICS = "characteristics: {str: 45, end: 41, ag: 35, wp: 30, lck: 29}"


def sheet(*lines):
    """The first of `lines` is line 3."""
    return fracas.loads("\n".join(["rules: uesrpg", "name: Target", *lines]))


def evades_on(defender):
    return roll("attack", npc(), defender, dice=[97, 97], defense="evade").rolls[1].needs


def swung(attacker, dice=(97,), **options):
    return roll("attack", attacker, foe(ap=0), dice=list(dice), **options)


def test_a_name_and_the_rules_are_enough_and_the_answer_says_what_it_assumed():
    answer = odds("attack", sheet(), foe(name="Other", ap=0))
    assert (answer.verdict, answer.attacks[0].weapon, answer.attacks[0].damage) == ("yes", "fists", "1d4")
    assert "Target's Strength is taken as 10." in answer.assumptions


def test_hit_points_stamina_and_luck_come_from_the_characteristics():
    derived = sheet(CHARACTERISTICS)
    assert (derived.hp, derived.resources) == (21, {"ap": 3, "attacks_left": 2, "stamina": 4, "luck_points": 2})


def test_a_stated_figure_replaces_the_derived_one():
    stated = sheet(CHARACTERISTICS, "hp: 30", "stamina: 1", "luck_points: 0", "ap: 4")
    assert (stated.hp, stated.resources) == (30, {"ap": 4, "attacks_left": 2, "stamina": 1, "luck_points": 0})


@pytest.mark.parametrize(("dice", "wounded"), [([11], False), ([12, 5], True)])
def test_the_wound_threshold_is_the_bonuses_of_endurance_strength_and_willpower(dice, wounded):
    brute = npc(combat=60, weapons=[{"name": "club", "damage": "1d12"}])
    outcome = roll("attack", brute, sheet(CHARACTERISTICS, "ap: 0"), dice=[55, *dice])
    assert ("target.wounded" in outcome.happened) == wounded


@pytest.mark.parametrize(
    ("rank", "number"),
    [
        ("untrained", 15),
        ("novice", 35),
        ("apprentice", 45),
        ("journeyman", 55),
        ("adept", 65),
        ("expert", 75),
        ("master", 85),
        ("42", 42),
    ],
)
def test_a_skill_is_a_rank_on_its_characteristic_or_a_final_number(rank, number):
    assert evades_on(sheet(CHARACTERISTICS, f"skills: {{evade: {rank}}}")) == number


def test_a_skill_left_out_is_untrained():
    assert evades_on(sheet(CHARACTERISTICS)) == 15


@pytest.mark.parametrize(
    ("gear", "penalty"),
    [
        (["armor: partial leather"], 0),
        (["armor: full leather"], 10),
        (["armor: full iron"], 20),
        (["armor: full ebony"], 30),
        (["shield: steel shield"], 10),
        (["armor: partial steel", "shield: steel shield", "armor_on: {head: full steel}"], 20),
    ],
)
def test_the_heaviest_piece_or_shield_hinders_evade(gear, penalty):
    assert evades_on(sheet(CHARACTERISTICS, "skills: {evade: adept}", *gear)) == 65 - penalty


def test_armor_hinders_neither_a_stated_number_nor_a_combat_style():
    assert evades_on(sheet("skills: {evade: 60}", "armor: full steel")) == 60
    assert swung(hero(armor="full ebony", characteristics={"ag": 40})).rolls[0].needs == 70


def test_the_first_weapon_is_in_hand_unless_another_is_named():
    armed = hero(weapons=["broadsword", "steel dagger"])
    attacks = [odds("attack", armed, foe(ap=0), **options).attacks[0] for options in ({}, {"weapon": "dagger"})]
    assert [attack.damage for attack in attacks] == ["1d8", "1d4+1"]


def test_a_style_covers_a_weapon_of_any_material():
    assert swung(hero(weapons=["ebony broadsword"])).rolls[0].needs == 70


def test_a_weapon_like_another_has_its_dice_its_qualities_and_its_training():
    outcome = swung(hero(weapons=[{"name": "Oathkeeper", "like": "broadsword", "material": "steel"}]), [65, 8])
    assert outcome.damage == 8 + 1 + 4


def test_stated_dice_already_hold_the_material_in_the_weapons_name():
    assert swung(npc(weapons=[{"name": "steel mace", "damage": "1d8+1"}]), [5, 8]).damage == 9


def test_the_best_style_is_rolled_unless_one_is_named():
    styles = [{"name": name, "rank": rank, "equipment": ["broadsword"]} for name, rank in (("Old", 40), ("New", 60))]
    both = hero(combat_styles=styles)
    assert (swung(both).rolls[0].needs, swung(both, style="Old").rolls[0].needs) == (60, 40)


def test_a_double_zero_among_the_lucky_numbers_is_one_hundred():
    assert "success" in swung(hero(lucky=["00"]), [100, 4]).happened


def test_an_npcs_own_lucky_numbers_replace_the_usual_ones():
    assert "success" not in swung(npc(combat=0, lucky=[1]), [2]).happened


def test_an_answer_names_each_talent_and_trait_that_it_did_not_apply():
    gifted = hero(talents=["Duelist", "Swashbuckler", "Iron Jaw", "Eye of Night"], traits=["Deaf"])
    answer = roll("attack", gifted, foe(ap=0, talents=["Sixth Sense"]), dice=[97])
    assert [list(each) for each in answer.not_applied.values()] == [
        ["Swashbuckler", "Eye of Night", "Deaf"],
        ["Sixth Sense"],
    ]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("talents: [Duellist]", "Duellist (did you mean Duelist?)"),
        ("skills: {athletcs: adept}", "athletcs (did you mean athletics?)"),
        ("weapons: [{name: whip, damage: 1d4, qualities: [cruel]}]", "cruel (whip)"),
        ("traits: [Resistance (fire)]", "Resistance (fire) (it needs its figure)"),
    ],
)
def test_a_near_miss_or_an_unknown_quality_is_named_as_not_applied(line, named):
    assert sheet(line).not_applied == (named,)


@pytest.mark.parametrize(
    ("line", "field", "help"),
    [
        ("size: medium", "size", "standard"),
        ("weapons: [brodsword]", "weapons[1]", "did you mean 'broadsword'"),
        ("weapons: [zweihander]", "weapons[1]", "state its damage"),
        ("weapons: [{name: dagger, material: stel}]", "weapons[1].material", "did you mean 'steel'"),
        ("weapons: [{name: dagger, damage: lots}]", "weapons[1].damage", "1d6"),
        ("armor: chitin", "armor", "state its rating"),
        ("armor_on: {torso: full steel}", "armor_on.torso", "body"),
        ("shield: pavise", "shield", "state its block_rating"),
        ("skills: {evade: adpet}", "skills.evade", "did you mean 'adept'"),
        ("characteristics: {dex: 30}", "characteristics.dex", "ag"),
        ("combat_styles: [{name: Legionary}]", "combat_styles[1].rank", "required"),
        ("lucky: [7, 101]", "lucky[2]", "1 to 100"),
        ("conditions: [pronne]", "conditions[1]", "did you mean 'prone'"),
        ("ap: -1", "ap", "0 to"),
    ],
)
def test_a_mistake_is_reported_with_its_line_its_field_and_a_way_out(line, field, help):
    [fault] = faults(sheet, line)
    assert f":3: {field}: " in fault
    assert help in fault


def test_every_mistake_in_a_sheet_is_reported_at_once():
    assert len(faults(sheet, "size: medium", "armor: chitin", "lucky: [0]")) == 3


def test_stated_dice_already_hold_a_stated_material():
    assert swung(npc(weapons=[{"name": "mace", "material": "steel", "damage": "1d8+1"}]), [5, 8]).damage == 9


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"weapons": [{"name": "spear", "reach": 1}]}, "less than its nearest"),
        ({"weapons": [{"name": "dagger", "range": [1, 2]}]}, "close, effective and long"),
        ({"conditions": ["grappled"]}, "'restrained'"),
    ],
)
def test_a_mistake_is_explained_in_the_games_own_words(fields, words):
    assert words in faults(npc, **fields)[0]


@pytest.mark.parametrize(
    ("fields", "metres"),
    [
        ({}, 10),
        ({"armor": "full steel"}, 8),
        ({"armor": "full steel", "speed": 9}, 9),
        ({"armor": "partial steel", "conditions": ["slowed"]}, 5),
        ({"conditions": ["immobilized"]}, 0),
    ],
)
def test_speed_is_the_strength_bonus_and_twice_the_agility_bonus_less_armor(fields, metres):
    assert fracas.attacks(hero(**fields)).figures["Speed"] == f"{metres} m"
