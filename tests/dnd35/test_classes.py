"""What comes with a class."""

from fractions import Fraction

import pytest

import fracas
from fracas import odds
from tests.fight.table import enemy, fight_of, friend, has, skip_to
from tests.support import actor, creature, faults, routine, swordsman, target


def hero(name="Hero", scores=None, **fields):
    abilities = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 10) | (scores or {})
    return creature(name, abilities=abilities, **{"weapons": ["longsword"]} | fields)


def save_of(who, kind, **options):
    return odds("effect", target("Caster"), who, condition="dazed", save=kind, dc=15, **options).checks[0].bonus


def ac_of(who, **options):
    return odds("attack", swordsman("Foe"), who, **options).attacks[0].against


def barbarians_fight(level=6, **fields):
    barbarian = hero(classes={"barbarian": level}, scores={"con": 14}, hp=60, **fields)
    return fight_of(friend(barbarian), enemy(target()))


@pytest.mark.parametrize(("level", "blow", "will"), [(1, "+3 1d8+2", 2), (11, "+14 1d8+3", 6), (20, "+24 1d8+4", 10)])
def test_a_rage_grows_at_the_eleventh_level_and_the_twentieth(level, blow, will):
    barbarian = hero(classes={"barbarian": level}, conditions=["raging"])
    assert routine(odds("attack", barbarian, target())) == [blow]
    assert (save_of(barbarian, "will"), ac_of(barbarian)) == (will, 8)


def test_a_rage_lends_hit_points_for_its_length_and_leaves_fatigue():
    fight = barbarians_fight()
    fight.do("rage", "Hero")
    fight.damage("Hero", 65)
    assert (fight.status()["Hero"].hp, fight.status()["Hero"].uses["rage"]) == (7, 1)
    assert has(skip_to(fight, 7, "Target"), "Hero", "raging")
    fight.next(seed=1)
    assert {"fatigued", "dying"} <= set(fight.status()["Hero"].conditions)


def test_the_rage_switch_spends_one_use_however_long_it_is_left_on():
    fight = barbarians_fight()
    fight.do("attack", "Hero", "Target", rage=True, dice=[1])
    skip_to(fight, 2, "Hero").do("attack", "Hero", "Target", rage=True, dice=[1])
    assert (fight.status()["Hero"].full_hp, fight.status()["Hero"].uses["rage"]) == (72, 1)


@pytest.mark.parametrize(("level", "tired"), [(16, True), (17, False)])
def test_a_rage_that_is_ended_early_tires_all_but_the_tireless(level, tired):
    fight = barbarians_fight(level)
    fight.add_condition("Hero", "raging")
    fight.remove_condition("Hero", "raging")
    assert (has(fight, "Hero", "fatigued"), fight.status()["Hero"].hp) == (tired, 60)


def test_there_is_one_rage_to_a_fight():
    fight = barbarians_fight()
    fight.do("rage", "Hero")
    fight.remove_condition("Hero", "raging")
    assert "only once in an encounter" in fight.do("rage", "Hero").reasons[0]


def test_a_stat_block_gives_the_features_that_it_prints():
    brute = hero(hit_dice="7d8", special_attacks=["Rage 3/day", "smite good"], special_qualities=["evasion"])
    assert fight_of(brute, target()).status()["Hero"].uses == {"rage": 3, "smite good": 1}
    blow = odds("attack", brute, target(alignment="LG"), smite=True)
    assert (routine(blow), blow.not_applied) == (["+0 1d8+7"], {})


@pytest.mark.parametrize(("level", "stated", "taken"), [(6, [], 10), (7, [], 9), (13, [], 7), (13, ["3/-"], 7)])
def test_a_barbarians_damage_reduction_counts_once(level, stated, taken):
    barbarian = hero(classes={"barbarian": level}, dr=stated)
    assert odds("effect", target(), barbarian, damage=10, damage_type="slashing").damage.mean == taken


@pytest.mark.parametrize(
    ("fields", "speed"),
    [
        ({"classes": {"barbarian": 1}}, 40),
        ({"classes": {"barbarian": 1}, "armor": "breastplate"}, 30),
        ({"classes": {"barbarian": 1}, "armor": "full plate"}, 20),
        ({"classes": {"barbarian": 1}, "speed": "40 ft."}, 40),
        ({"classes": {"monk": 6}}, 50),
        ({"classes": {"monk": 6}, "conditions": ["haste"]}, 60),
        ({"race": "dwarf", "armor": "full plate"}, 20),
        ({"race": "gnome", "armor": "full plate"}, 15),
        ({"race": "gnome", "conditions": ["haste"]}, 40),
    ],
)
def test_speed_follows_race_class_armor_and_spells(fields, speed):
    fight = fight_of(friend(hero(**fields), "A1"), enemy(target(), "Z26"))
    assert f"at most {4 * speed} ft" in fight.move("Hero", "A60").reasons[0]


def paladin(level=6):
    return hero(classes={"paladin": level}, scores={"cha": 16})


def test_a_smite_is_for_the_first_blow_and_only_hurts_the_evil():
    assert routine(odds("full-attack", paladin(), target(alignment="CE"), smite=True)) == ["+9 1d8+6", "+1 1d8"]
    assert routine(odds("attack", paladin(), target(alignment="neutral"), smite=True)) == ["+6 1d8"]


def test_a_smite_on_one_of_unknown_alignment_is_the_gms_call():
    assert "its sheet does not say" in " ".join(odds("attack", paladin(), target(), smite=True).reasons)


def test_a_smite_adds_nothing_to_a_disarm_or_to_the_touch_of_a_trip():
    fiend = swordsman(alignment="CE")
    assert odds("disarm", paladin(), fiend, smite=True).checks[0].bonus == 6
    assert odds("trip", paladin(), fiend, smite=True).attacks[0].bonus == 6


def test_a_smite_that_misses_is_spent():
    fight = fight_of(paladin(), target(subtypes=["evil"]))
    fight.do("attack", "Hero", "Target", smite=True, dice=[1])
    assert fight.status()["Hero"].uses == {"lay on hands": 18, "smite evil": 1, "turn undead": 6}


def test_divine_grace_is_in_a_stated_save_already_and_follows_charisma():
    stated = hero(classes={"paladin": 6}, scores={"cha": 16}, saves={"will": 5})
    assert (save_of(paladin(), "will"), save_of(stated, "will")) == (5, 5)
    assert save_of(stated, "will", target_is="eagles-splendor") == 7


def test_a_paladin_is_immune_to_fear():
    fright = odds("effect", target(), paladin(3), condition="shaken", damage=4, against="fear", save="will", dc=30)
    assert (fright.chance["target.shaken"], fright.damage.mean) == (0, 0)


def test_laying_on_hands_spends_only_what_is_needed():
    fight = fight_of(friend(paladin()), friend(target("Squire", damage_taken=7)), enemy(target()))
    fight.do("lay-on-hands", "Hero", "Squire")
    assert (fight.status()["Squire"].hp, fight.status()["Hero"].uses["lay on hands"]) == (200, 11)


def test_laying_hands_on_the_undead_is_a_touch_attack():
    touch = odds("lay-on-hands", paladin(), target(type="undead", ac={"total": 20, "touch": 11}), points=10)
    assert touch.damage.mean == 10 * Fraction(16, 20)


def test_a_monk_heals_twice_its_level():
    fight = fight_of(hero(classes={"monk": 7}, damage_taken=30), target())
    fight.do("wholeness-of-body", "Hero")
    assert fight.status()["Hero"].hp == 184


@pytest.mark.parametrize(
    ("foe", "damage"),
    [
        ({"type": "undead"}, "1d8+4"),
        ({"race": "half-orc"}, "1d8+2"),
        ({"type": "outsider", "subtypes": ["evil"]}, "1d8+2"),
        ({"type": "outsider", "subtypes": ["good"]}, "1d8"),
        ({"type": "monstrous humanoid"}, "1d8+6"),
        ({"race": "elf"}, "1d8+2"),
    ],
)
def test_a_ranger_deals_more_to_a_favored_enemy(foe, damage):
    enemies = ["undead +4", "humanoid (orc)", "evil outsiders", "monstrous humanoids +6", "elves"]
    assert (
        odds("attack", hero(classes={"ranger": 20}, favored_enemies=enemies), target(**foe)).attacks[0].damage == damage
    )


def test_a_favored_enemy_that_is_no_kind_of_creature_is_refused():
    assert "did you mean 'undead'" in faults(hero, favored_enemies=["undaed"])[0]


def test_a_ranger_whose_choices_are_not_stated_is_asked_for_them():
    [unnamed, unstyled] = odds("attack", hero(classes={"ranger": 2}), target()).not_applied["Hero"]
    assert "favored_enemies" in unnamed
    assert "combat_style" in unstyled


@pytest.mark.parametrize(("armor", "bonuses"), [("leather", [4, -1, 4, -1]), ("breastplate", [2, -3, -2])])
def test_a_combat_style_needs_light_armor(armor, bonuses):
    ranger = hero(
        classes={"ranger": 6},
        combat_style="two-weapon",
        armor=armor,
        weapons=["longsword", "dagger"],
        feats=["Armor Proficiency (medium)"],
    )
    assert [each.bonus for each in odds("full-attack", ranger, target(), off_hand="dagger").attacks] == bonuses


@pytest.mark.parametrize(
    ("fields", "mean"),
    [
        ({"classes": {"rogue": 1}}, 15),
        ({"classes": {"rogue": 2}}, 10),
        ({"classes": {"rogue": 2}, "armor": "breastplate"}, 15),
        ({"classes": {"monk": 9}}, 5),
    ],
)
def test_evasion_spares_the_nimble(fields, mean):
    blast = odds("effect", target(), hero(saves={"ref": 4}, **fields), damage=20, save="reflex", dc=15)
    assert blast.damage.mean == mean


def test_a_monks_ac_follows_wisdom_and_is_lost_when_helpless():
    monk = hero(classes={"monk": 5}, scores={"wis": 18})
    assert [ac_of(monk), ac_of(monk, target_is="owls-wisdom"), ac_of(monk, target_is="paralyzed")] == [15, 17, 1]


@pytest.mark.parametrize(("classes", "tries"), [({"monk": 3}, 3), ({"fighter": 8}, 2), ({"monk": 2, "rogue": 5}, 3)])
def test_stunning_fist_has_a_try_for_each_monk_level_and_every_four_others(classes, tries):
    fight = fight_of(hero(classes=classes, feats=["Stunning Fist", "Improved Unarmed Strike"]), target())
    fight.do("attack", "Hero", "Target", stunning_fist=True, dice=[1])
    assert fight.status()["Hero"].uses["Stunning Fist"] == tries - 1


def test_the_quivering_palm_slays_on_a_failed_save():
    palm = odds("attack", hero(classes={"monk": 15}), target(), weapon="unarmed", quivering_palm=True)
    assert palm.chance["target.dead"] == Fraction(19, 20) * Fraction(16, 20)


def test_a_crippling_strike_goes_only_with_a_sneak_attack():
    rogue = hero(classes={"rogue": 10}, special_qualities=["crippling strike"])
    lost = [
        fracas.roll("attack", rogue, target(), flanking=each, dice=[15, 1, 1, 1, 1, 1, 1] if each else [15, 1])
        .targets[0]
        .ability_damage
        for each in (True, False)
    ]
    assert lost == [{"strength": 2}, {}]


@pytest.mark.parametrize(
    ("classes", "bonus", "dice"),
    [
        ({"rogue": 5, "assassin": 3}, 5, "5d6"),
        ({"rogue": 3, "arcane trickster": 4}, 4, "4d6"),
        ({"blackguard": 7}, 7, "2d6"),
    ],
)
def test_prestige_classes_add_to_attack_and_sneak_attack(classes, bonus, dice):
    [blow] = odds("attack", hero(classes=classes, weapons=["dagger"]), target(), target_is="flat-footed").attacks
    assert blow.bonus == bonus
    assert f"plus {dice} sneak attack" in blow.remarks


@pytest.mark.parametrize(("level", "blow"), [(7, "+9 1d8+5"), (8, "+10 1d8+6"), (20, "+12 1d8+8")])
def test_a_bard_inspires_courage_by_its_level(level, blow):
    fight = fight_of(friend(hero(classes={"bard": level})), friend(actor(weapons=["longsword"])), enemy(target()))
    fight.do("bardic-music", "Hero", "Actor")
    assert routine(skip_to(fight, 1, "Actor").odds("attack", "Actor", "Target")) == [blow]
    assert (has(fight, "Hero", "inspire-courage"), fight.status()["Hero"].uses["bardic music"]) == (True, level - 1)


def test_greatness_brings_two_hit_dice_of_temporary_hit_points():
    fight = fight_of(friend(hero(classes={"bard": 9})), friend(hero("Ally", {"con": 14})), enemy(target()))
    fight.do("bardic-music", "Hero", "Ally", song="greatness", dice=[3, 4])
    assert fight.status()["Ally"].hp == 211


def test_an_opportunist_strikes_out_of_turn_once_a_round():
    rogue = hero(classes={"rogue": 10}, special_qualities=["opportunist"], weapons=["dagger"])
    fight = skip_to(fight_of(rogue, target()), 2, "Target")
    fight.do("opportunist", "Hero", "Target", dice=[10, 3])
    assert fight.status()["Target"].hp == 197
    assert "no use of opportunist left" in fight.do("opportunist", "Hero", "Target").reasons[0]


def test_a_rage_that_begins_with_the_attack_bars_combat_expertise():
    barbarian = hero(classes={"barbarian": 6}, feats=["Combat Expertise", "Power Attack"])
    assert "cannot use Combat Expertise" in odds("attack", barbarian, target(), rage=True, expertise=2).reasons[0]
    assert odds("attack", barbarian, target(), rage=True, power_attack=2).verdict == "yes"


@pytest.mark.parametrize(
    ("fields", "options", "blow"),
    [
        ({}, {}, "+3 1d10+3"),
        ({}, {"hands": 1}, "-1 1d10+2"),
        ({}, {"off_hand": "dagger"}, "-5 1d10+2"),
        ({"shield": "heavy steel shield"}, {}, "-1 1d10+2"),
        ({"feats": ["Exotic Weapon Proficiency (bastard sword)"]}, {}, "+3 1d10+2"),
    ],
)
def test_a_bastard_sword_takes_both_hands_of_one_who_cannot_use_it_in_one(fields, options, blow):
    fighter = hero(classes={"fighter": 1}, scores={"str": 14}, weapons=["bastard sword", "dagger"], **fields)
    assert routine(odds("full-attack", fighter, target(), **options))[0] == blow


def test_a_ranger_is_told_that_its_armor_costs_it_the_combat_style():
    ranger = hero(classes={"ranger": 2}, combat_style="archery", favored_enemies=["orc"], armor="breastplate")
    assert ranger.not_applied == ("combat style (its feats need light armor or none)",)


def test_natural_cunning_is_never_caught_flat_footed():
    cunning = target("Bull", special_qualities=["natural cunning"])
    fight = fight_of(friend(hero()), enemy(cunning), enemy(target("Ox")))
    assert (has(fight, "Bull", "flat-footed"), has(fight, "Ox", "flat-footed"), cunning.not_applied) == (
        False,
        True,
        (),
    )


@pytest.mark.parametrize("maneuver", ["grapple", "bull-rush", "overrun"])
def test_a_rage_begins_with_any_action_of_the_turn(maneuver):
    fight = barbarians_fight()
    calm, raging = (fight.odds(maneuver, "Hero", "Target", rage=rage).checks[0].bonus for rage in (False, True))
    assert raging == calm + 2
    fight.do(maneuver, "Hero", "Target", rage=True)
    assert has(fight, "Hero", "raging")
    assert fight.status()["Hero"].uses["rage"] == 1


def test_a_rage_does_not_begin_on_anothers_turn():
    assert "rage" in str(faults(odds, "soft-fall", hero(classes={"barbarian": 1}), rage=True))


def test_a_defending_weapon_defends_one_who_does_not_swing_it():
    fight = fight_of(friend(hero(weapons=["+2 defending longsword"])), enemy(swordsman()))
    fight.do("feint", "Hero", "Target", defending=2)
    assert has(fight, "Hero", "defending")


@pytest.mark.parametrize(
    ("level", "fields", "state", "ac"),
    [
        (2, {}, None, 12),
        (6, {}, None, 14),
        (6, {}, "flat-footed", 10),
        (6, {}, "disarmed", 10),
        (6, {"armor": "leather"}, None, 12),
        (6, {"ac": 17}, None, 17),
        (7, {}, "fighting-defensively", 23),
    ],
)
def test_an_unarmored_duelist_adds_intelligence_to_ac_up_to_its_level(level, fields, state, ac):
    assert ac_of(hero(classes={"duelist": level}, scores={"int": 18}, **fields), target_is=state) == ac


def test_a_dwarven_defender_has_a_dodge_bonus_and_damage_reduction():
    defender = hero(classes={"dwarven defender": 7})
    assert ac_of(defender) == 13
    assert "damage reduction 3/-" in str(odds("attack", swordsman(), defender).attacks[0].remarks)
