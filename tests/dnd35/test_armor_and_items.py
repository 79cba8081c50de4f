from fractions import Fraction

import pytest

import fracas
from fracas import odds, roll
from fracas.display.phrases import itemised
from fracas.engine.modifiers import Modifier
from tests.support import actor, creature, routine, target

SWORD = actor(weapons=["longsword"])


def wearer(dexterity=10, **fields):
    return creature("Wearer", abilities={"dex": dexterity, "con": 10}, **fields)


def ac(victim, attacker=SWORD, maneuver="attack"):
    return sum(each.value for each in odds(maneuver, attacker, victim).attacks[0].defense_modifiers if each.applied)


def save(victim, kind):
    return odds("effect", SWORD, victim, options={"save": kind, "dc": 15, "condition": "dazed"}).checks[0].bonus


@pytest.mark.parametrize(
    ("fields", "whole", "touch"),
    [
        ({"items": ["ring of protection +2"]}, 12, 12),
        ({"items": ["+2 Ring of Protection", "ring of protection (+1)"]}, 12, 12),
        ({"items": ["ring of protection +2"], "ac": {"deflection": 2}}, 12, 12),
        ({"items": ["ring of protection +2"], "ac": 17}, 17, 12),
        ({"items": ["amulet of natural armor +2"], "ac": {"natural": 3}}, 15, 10),
        ({"items": ["bracers of armor +3"]}, 13, 10),
        ({"items": ["bracers of armor +3"], "armor": "chain shirt"}, 14, 10),
        ({"items": ["Ioun stone (dusty rose prism)"]}, 11, 11),
        ({"items": ["gloves of dexterity +4"]}, 12, 12),
        ({"items": ["gloves of dexterity +4"], "armor": "full plate"}, 19, 11),
        ({"items": ["gloves of dexterity +4"], "ac": 12}, 12, 12),
    ],
)
def test_items_add_to_ac_by_type_and_a_stated_total_holds_them(fields, whole, touch):
    assert (ac(wearer(**fields)), ac(wearer(**fields), maneuver="trip")) == (whole, touch)


def test_a_stated_score_holds_no_item_and_a_printed_line_does():
    belt = ["belt of giant strength +4"]
    assert routine(odds("attack", actor(weapons=["club"], items=belt), target())) == ["+10 1d6+6"]
    assert routine(odds("attack", actor(attack="club +10 melee (1d6+6)", items=belt), target())) == ["+10 1d6+6"]


def test_a_cloak_adds_to_saves_that_are_not_stated():
    cloaked = wearer(items=["cloak of resistance +2", "amulet of health +2"], saves={"will": 5})
    assert [save(cloaked, kind) for kind in ("fortitude", "reflex", "will")] == [3, 2, 5]


def test_stated_hit_points_hold_an_amulet_of_health():
    healthy = wearer(hp=5, classes={"fighter": 4}, items=["amulet of health +4"], ac=10)
    assert odds("effect", SWORD, healthy, options={"damage": 6}).chance["target.dying"] == 1


def test_an_item_that_no_rule_applies_is_named():
    listed = wearer(
        items=["wand of wonder", "ring of protection", "ring of protecton +1"], armor="+1 reflecting buckler"
    )
    assert set(listed.not_applied) == {
        "wand of wonder",
        "ring of protection (give its bonus, as in ring of protection +1)",
        "ring of protecton +1 (did you mean ring of protection?)",
        "reflecting property",
    }


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"dexterity": 18, "armor": "full plate", "conditions": ["entangled"]}, 19),
        ({"dexterity": 14, "armor": "full plate", "conditions": ["entangled"]}, 18),
        ({"dexterity": 18, "armor": "mithral full plate"}, 21),
        ({"dexterity": 18, "shield": "tower shield"}, 16),
        ({"dexterity": 18, "load": "heavy"}, 11),
    ],
)
def test_armor_caps_dexterity_as_it_stands(fields, expected):
    assert ac(wearer(**fields)) == expected


@pytest.mark.parametrize(
    ("fields", "penalty"),
    [
        ({"armor": "chainmail", "shield": "heavy steel shield"}, -7),
        ({"armor": "+1 chainmail"}, -4),
        ({"armor": "mithral chainmail"}, -2),
        ({"armor": "mithral chain shirt"}, 0),
        ({"shield": "darkwood heavy wooden shield"}, 0),
        ({"armor": "chain shirt", "load": "medium"}, -3),
        ({"armor": "chainmail", "skills": {"Escape Artist": 0}}, 0),
    ],
)
def test_the_check_penalty_counts_in_a_skill_that_is_not_stated(fields, penalty):
    netted = creature(abilities={"dex": 14, "str": 1}, conditions=["entangled"], **fields)
    stated = 2 if "skills" in fields else 0
    assert odds("escape-net", netted).checks[0].bonus == penalty - stated


@pytest.mark.parametrize(
    ("fields", "bonus"),
    [
        ({"classes": {"rogue": 1}, "armor": "breastplate"}, 0),
        ({"classes": {"rogue": 1}, "armor": "mithral breastplate"}, 4),
        ({"classes": {"rogue": 1}, "armor": "breastplate", "feats": ["Armor Proficiency (medium)"]}, 4),
        ({"classes": {"wizard": 1}, "armor": "chain shirt", "shield": "light steel shield"}, 1),
        ({"classes": {"cleric": 1}, "shield": "tower shield"}, -8),
        ({"classes": {"fighter": 1}, "shield": "tower shield"}, 3),
        ({"bab": 0, "armor": "full plate"}, 4),
    ],
)
def test_unfamiliar_armor_and_a_tower_shield_hamper_attacks(fields, bonus):
    assert odds("attack", actor(weapons=["club"], **fields), target()).attacks[0].bonus == bonus


@pytest.mark.parametrize(
    ("shield", "dexterity", "bonus"),
    [("heavy steel shield", 18, 6), ("+1 buckler", 18, 8), ("heavy steel shield", 12, 4)],
)
def test_a_shield_hampers_weapon_finesse_but_strength_is_left(shield, dexterity, bonus):
    fencer = actor(10, dexterity, weapons=["rapier"], feats=["Weapon Finesse"], shield=shield)
    assert odds("attack", fencer, target()).attacks[0].bonus == bonus


@pytest.mark.parametrize(
    ("weapon", "bonus", "lowered"),
    [("longsword", 8, 0), ("greatsword", 7, 1), ("longbow", 4, 0), ("light crossbow", 4, 0)],
)
def test_a_buckler_arm_that_wields_costs_1_and_the_bucklers_ac(weapon, bonus, lowered):
    answer = odds("attack", actor(weapons=[weapon], shield="buckler"), target())
    assert (answer.attacks[0].bonus, answer.chance["actor.shield-lowered"]) == (bonus, lowered)


@pytest.mark.parametrize(
    ("shield", "swing"),
    [
        ("+2 heavy steel shield", "+8 1d4+4"),
        ("spiked light steel shield", "+8 1d4+4"),
        ("+1 bashing heavy shield", "+9 1d8+5"),
    ],
)
def test_a_bash_is_made_with_the_shield_that_is_carried(shield, swing):
    assert routine(odds("attack", actor(shield=shield), target(), options={"weapon": "shield"})) == [swing]


@pytest.mark.parametrize(("feats", "after"), [([], 10), (["Improved Shield Bash"], 12)])
def test_a_bash_loses_the_shields_ac_until_the_next_turn(feats, after):
    fight = fracas.Fight.new(None, actor(shield="heavy steel shield", feats=feats), target(), in_order=True)
    fight.do("attack", "Actor", "Target", options={"weapon": "shield"}, dice=[1])
    fight.next()
    assert sum(each.value for each in fight.odds("attack", "Target", "Actor").attacks[0].defense_modifiers) == after
    fight.next()
    assert not fight.status().combatants[0].conditions


@pytest.mark.parametrize(
    ("fields", "damage"),
    [
        ({"armor": "adamantine chain shirt"}, 11),
        ({"armor": "adamantine full plate"}, 9),
        ({"armor": "adamantine full plate", "dr": "3/-"}, 9),
        ({"armor": "+1 leather armor of invulnerability"}, 7),
        ({"armor": "+1 chain shirt of fire resistance"}, 6),
        ({"items": ["ring of energy resistance, minor (fire)"]}, 6),
    ],
)
def test_armor_and_rings_reduce_damage(fields, damage):
    torch = actor(weapons=[{"name": "longsword", "extra": "1d6 fire"}])
    assert roll("attack", torch, target(**fields), dice=[10, 2, 6]).damage == damage


@pytest.mark.parametrize(("grade", "share"), [("light", Fraction(3, 4)), ("moderate", Fraction(1, 4)), ("heavy", 0)])
def test_fortification_turns_a_critical_hit_and_a_sneak_attack(grade, share):
    rogue, flanking = actor(weapons=["heavy mace"], sneak_attack="2d6"), {"flanking": True}
    mean = odds("attack", rogue, target(armor=f"+1 full plate of {grade} fortification"), options=flanking).damage.mean
    hit, critical = Fraction(18, 20), Fraction(18, 400)
    assert mean == hit * Fraction(17, 2) + share * (hit * 7 + critical * Fraction(17, 2))


def test_ghost_touch_armor_and_force_count_against_an_incorporeal_touch():
    wraith = actor(subtypes=["incorporeal"], attack="incorporeal touch +4 melee (1d4)")
    worn = [{"armor": "+1 chain shirt"}, {"armor": "+1 ghost touch chain shirt"}, {"items": ["bracers of armor +2"]}]
    assert [ac(wearer(**fields), wraith) for fields in worn] == [10, 15, 12]


@pytest.mark.parametrize(
    ("fields", "hurts"), [({}, True), ({"armor": "padded"}, False), ({"ac": {"natural": 3}}, False)]
)
def test_a_whip_does_nothing_through_armor(fields, hurts):
    assert (odds("attack", actor(weapons=["whip"]), wearer(**fields)).damage.mean > 0) is hurts


@pytest.mark.parametrize(("size", "chance"), [("large", Fraction(15, 20)), ("huge", 0)])
def test_a_net_entangles_a_creature_within_one_size(size, chance):
    victim = target(size=size, ac={"total": 20, "touch": 10})
    assert odds("attack", actor(weapons=["net"]), victim).chance["target.entangled"] == chance


def test_a_net_that_has_been_thrown_takes_4_until_it_is_folded():
    assert odds("attack", actor(weapons=["net"]), target()).chance["actor.net-unfolded"] == 1
    assert odds("attack", actor(weapons=["net"], conditions=["net-unfolded"]), target()).attacks[0].bonus == 0


def test_the_netted_wriggle_out_or_burst_it_whichever_is_easier():
    assert odds("escape-net", actor(10, 18, conditions=["entangled"])).chance["success"] == Fraction(3, 20)
    assert odds("escape-net", actor(26, 10, conditions=["entangled"])).chance["success"] == Fraction(4, 20)
    assert odds("escape-net", actor()).verdict == "no"


def test_a_bash_is_among_the_weapons_to_choose_from():
    assert "shield bash" in actor(shield="light steel shield").weapons
    assert "shield bash" not in actor(shield="buckler").weapons


def test_armor_may_give_spell_resistance():
    warded = wearer(armor="+1 breastplate of spell resistance (15)")
    assert "DC 15" in odds("effect", SWORD, warded, options={"damage": 5, "spell_resistance": True}).checks[0].label


@pytest.mark.parametrize(
    ("fields", "spell", "whole", "touch"),
    [
        ({"items": ["ring of protection +1"]}, "shield-of-faith", 12, 12),
        ({"items": ["ring of protection +3"], "ac": 15}, "shield-of-faith", 15, 13),
        ({"items": ["amulet of natural armor +1"]}, "barkskin", 12, 10),
        ({"armor": "leather"}, "mage-armor", 14, 10),
        ({"shield": "heavy steel shield", "ac": 12}, "shield", 14, 10),
        ({"dexterity": 14, "armor": "breastplate"}, "cats-grace", 18, 13),
    ],
)
def test_a_spell_adds_to_ac_only_what_gear_does_not_give_already(fields, spell, whole, touch):
    warded = wearer(conditions=[spell], **fields)
    assert (ac(warded), ac(warded, maneuver="trip")) == (whole, touch)


def test_speed_does_not_stack_with_haste():
    hasted = actor(weapons=["+1 speed club"], conditions=["haste"])
    assert len(odds("full-attack", hasted, target()).attacks) == 2


def test_a_shield_of_arrow_deflection_turns_a_missile_on_a_reflex_save():
    warded = target(shield="+1 heavy steel shield of arrow deflection", saves={"ref": 6})
    assert odds("attack", actor(weapons=["+1 longbow"]), warded).chance["success"] == Fraction(13, 20) * Fraction(
        14, 20
    )


def test_a_bonus_does_not_run_into_the_plus_of_the_armor_that_gives_it():
    assert itemised([Modifier(6, "+1 breastplate")]) == "+6 for +1 breastplate"
