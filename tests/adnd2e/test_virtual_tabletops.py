import json

import pytest

import fracas


def item(kind, name, state="equipped", effects=(), **system):
    system = {"location": {"state": state}} | system
    return {"_id": name, "name": name, "type": kind, "effects": list(effects), "system": system}


def weapon(name, normal="1d8", large="1d12", plus=0, used="melee", damage=None, **system):
    damage = {"type": "slashing", "normal": normal, "large": large, "magicBonus": plus} | (damage or {})
    return item("weapon", name, attack={"type": used, "magicBonus": plus}, damage=damage, **system)


def armor(name, kind, ac=0, plus=0, **system):
    return item("armor", name, protection={"type": kind, "ac": ac, "modifier": plus}, **system)


def calling(name, level, **system):
    return item("class", name, advancement=[{"level": each + 1} for each in range(level)], **system)


def effect(name, key, value, mode=2, **more):
    return {"name": name, "changes": [{"key": key, "mode": mode, "value": value}]} | more


def ars(*items, strength=None, thaco=17, kind="character", effects=(), ac=10, **system):
    system = {
        "abilities": {"str": strength or {"value": 12, "percent": None}, "dex": {"value": 15}, "wis": {"value": 13}},
        "saves": {"poison": {"value": 13}, "death": {"value": 13}, "spell": {"value": 16}},
        "attributes": {"ac": {"value": ac}, "thaco": {"value": thaco}, "hp": {"value": 28, "max": 28}},
    } | system
    actor = {"name": "Odda", "type": kind, "system": system, "items": list(items), "effects": list(effects)}
    return fracas.loads(json.dumps(actor, indent=1))


def fields(**values):
    return "".join(f"<{tag}>{value}</{tag}>\n" for tag, value in values.items())


def numbered(*entries):
    return fields(**{f"id-{number:05}": entry for number, entry in enumerate(entries, start=1)})


def listed(name, *dice, bonus=0, **more):
    rolls = [fields(dice=each, bonus=bonus, type="piercing") for each in dice]
    return fields(name=name, damagelist=numbered(*rolls), **more)


def npc(*weapons, **more):
    usual = {"name": "Bog Raider", "ac": 7, "hitDice": "2+1", "hp": 0, "thaco": 19, "numberattacks": 1}
    return fields(**usual | {"damage": "1-6 (weapon)", "weaponlist": numbered(*weapons)} | more)


def xml(**sections):
    return f'<?xml version="1.0" encoding="iso-8859-1"?>\n<root version="3.3">\n{fields(**sections)}</root>'


def grounds(*weapons, **more):
    return fracas.loads(xml(npc=npc(*weapons, **more)))


def unread(creature):
    return "\n".join(map(str, creature.unread))


def assumed(creature):
    return " ".join(creature.assumptions)


def hit_chance(target):
    return fracas.odds("attack", fracas.loads("{rules: adnd2e, name: Foe, thac0: 12, weapons: [club]}"), target).chance


def has_ac(creature, ac):
    return hit_chance(creature)["success"] == hit_chance(fracas.loads(f"rules: adnd2e\nname: A\nac: {ac}"))["success"]


BRAWL = weapon("Brawl", "1d2", "1d2", attributes={"type": "No-Drop"})
SWORD = weapon("Sword, Long")
CHAIN, SHIELD = armor("Chain Mail", "armor", 5), armor("Shield, Large +1", "shield", 1, 1)
RING = armor("Ring of Protection +2", "ring", plus=2)


def test_a_level_is_the_length_of_a_classs_advancement():
    odda = ars(calling("Fighter", 4), calling("Magic-User", 3), item("race", "Half Elf"), SWORD)
    assert (odda.sheet["classes"], odda.sheet["race"]) == ({"fighter": 4, "magic-user": 3}, "half elf")
    assert (odda.hp, odda.sheet["saves"]) == (28, {"death": 13, "spell": 16})
    assert (odda.unread, odda.mismatches, odda.assumptions) == ((), (), ())


def test_a_stored_thac0_that_the_class_does_not_give_is_used_and_reported():
    (mismatch,) = ars(calling("Fighter", 4), thaco=15).mismatches
    assert (mismatch.field, mismatch.printed, mismatch.computed) == ("thac0", "15", "17")


def test_a_class_that_2e_lacks_is_taken_as_its_nearest_or_reported():
    odda = ars(calling("Assassin", 5), calling("Jester", 2))
    assert odda.sheet["classes"] == {"thief": 5}
    assert "Assassin levels taken as thief" in assumed(odda)
    assert "unknown class 'Jester'" in unread(odda)


@pytest.mark.parametrize(
    ("score", "percent", "strength"),
    [(18, 76, "18/76"), (18, 5, "18/05"), (18, 100, "18/00"), (18, 0, "18"), (18, None, "18"), (17, 30, "17")],
)
def test_a_percentile_counts_only_with_a_strength_of_18(score, percent, strength):
    assert ars(strength={"value": score, "percent": percent}).sheet["abilities"]["str"] == strength


@pytest.mark.parametrize(
    ("worn", "ac"),
    [
        ([], 9),
        ([CHAIN, SHIELD], 2),
        ([armor("Chain Mail", "armor", 5, state="carried")], 9),
        ([armor("Banded Armour", "armor", 4), CHAIN], 3),
        ([armor("Bracers of Defense", "warding", 6), RING], 3),
        ([CHAIN, RING, armor("Ring of Protection +1", "ring", plus=1)], 2),
        ([armor("Chain Mail +1", "armor", 5, 1), RING], 3),
        ([CHAIN, armor("Cloak of Protection", "cloak", plus=1)], 4),
        ([armor("Helmet, Great", "armor")], 9),
        ([item("item", "Ioun Stone", effects=[effect("Rose", "system.mods.ac.value", "1")])], 8),
    ],
)
def test_ac_comes_from_what_is_equipped(worn, ac):
    assert has_ac(ars(*worn), ac)


def test_a_ring_that_gives_no_ac_beside_magic_armor_is_named():
    assert "no AC from its Ring of Protection +2" in assumed(ars(armor("Chain Mail +1", "armor", 5, 1), RING))


def test_neither_brawl_nor_ammunition_is_a_weapon():
    arrows = weapon("Arrow +1", plus=1, used="ranged", attributes={"type": "Ammunition"})
    odda = ars(BRAWL, arrows, weapon("Quiver"), weapon("Bow, Short", "", "", used="ranged"))
    assert odda.sheet["weapons"] == [{"name": "short bow"}]
    assert odda.sheet["ammunition"] == [{"name": "arrow", "plus": 1}]


def test_with_nothing_but_brawl_a_character_is_said_to_be_unarmed():
    assert "taken as unarmed" in assumed(ars(BRAWL))


def test_the_weapon_in_hand_is_equipped_for_melee_known_and_leaves_an_arm_for_the_shield():
    others = weapon("Scimitar", state="carried"), weapon("Dart", used="thrown"), weapon("Club"), weapon("Halberd")
    known = [item("proficiency", name) for name in ("Scimitar", "Dart", "Halberd", "Sword, Long")]
    odda = ars(*others, SWORD, SHIELD, *known)
    assert "its long sword in hand, and not its halberd, club, dart or scimitar" in assumed(odda)


@pytest.mark.parametrize(
    ("stored", "entry"),
    [
        (weapon("Sword, Long +2", plus=2), {"name": "long sword", "plus": 2}),
        (weapon("Flail, Heavy", "1d6+1", "2d4"), {"name": "footman's flail"}),
        (weapon("Hammer (War), Light (Melee)", "1d4+1", "1d4"), {"name": "warhammer"}),
        (weapon("Thorn", alias="Sword, Long"), {"name": "thorn", "like": "long sword"}),
        (weapon("Sword, Long", damage={"modifier": 1}), {"name": "long sword", "damage": "1d8+1", "large": "1d12+1"}),
        (weapon("Oar"), {"name": "oar", "damage": "1d8", "large": "1d12", "damage_type": ["slashing"]}),
        (
            weapon("Sword, Long", damage={"otherdmg": [{"formula": "1d4", "type": "fire"}]}),
            {"name": "long sword", "effect": {"name": "fire", "damage": "1d4", "damage_type": "fire"}},
        ),
    ],
)
def test_a_weapon_is_the_books_with_whatever_is_stored_beyond_that(stored, entry):
    assert ars(stored).sheet["weapons"] == [entry]


def test_a_weapon_whose_damage_is_not_dice_is_left_out_and_reported():
    assert "items[1]: Maul is left out" in unread(ars(weapon("Maul", "(1d4+1)*2")))


def test_a_proficiency_covers_the_weapons_linked_to_it_and_its_bonuses_show_a_specialist():
    blades = item("proficiency", "Blades", appliedto=[{"id": "Sword, Long"}], hit="1", damage="2")
    odda = ars(SWORD, blades, item("proficiency", "Brawl (P)"), item("proficiency", "Axe, Hand"))
    assert odda.sheet["weapon_proficiencies"] == {"long sword": 2, "hand axe": 1}


def test_a_skill_that_checks_an_ability_is_a_nonweapon_proficiency():
    healing = item("skill", "Healing", features={"ability": "wis", "modifiers": {"formula": "-2"}})
    odda = ars(healing, item("skill", "Hear Noise", features={"ability": "none"}))
    assert odda.sheet["nonweapon_proficiencies"] == {"healing": 11}


def test_worn_gear_changes_a_score_and_a_passing_effect_is_reported():
    might = effect("Might", "system.abilities.str.value", "19", mode=5)
    gear = item("item", "Girdle", effects=[might]), item("item", "Belt", "carried", [might | {"name": "Packed"}])
    bless = effect("Bless", "system.mods.attack.value", "1")
    odda = ars(*gear, effects=[bless, bless | {"name": "Off", "disabled": True}, effect("Torch", "special.light", "")])
    assert odda.sheet["abilities"]["str"] == "19"
    assert [each.message for each in odda.unread] == ["the active effect Bless is not applied"]


def test_an_ars_monster_has_its_stored_ac_and_the_routine_of_its_damage_line():
    claws = weapon("Claw", "1d4", "1d4")
    beast = ars(claws, kind="npc", ac=4, hitdice="3", numberAttacks="2", damage="1-4/1-4")
    assert (beast.sheet["ac"], beast.sheet["hit_dice"]) == (4, "3")
    assert beast.sheet["natural_weapons"] == [{"name": "claw", "damage": "1d4", "count": 2}]


def test_a_fantasy_grounds_npc_is_read_as_its_stat_block_would_be():
    weapons = listed("attack #1", "d4"), listed("attack #2", "d4"), listed("attack #3", "d6,d6")
    beast = grounds(*weapons, damage="1-4/1-4/2-12", numberattacks=3, size="L (9' long)", type="Animal")
    assert beast.sheet["natural_weapons"] == [{"damage": "1d4", "count": 2}, {"damage": "2d6"}]
    assert [beast.sheet[field] for field in ("ac", "thac0", "hit_dice", "size", "kind")] == [
        7,
        19,
        "2+1",
        "large",
        "animal",
    ]
    assert not beast.unread


def test_hit_points_of_0_are_not_rolled_yet():
    assert (grounds().hp, grounds(hp=13).hp) == (10, 13)


def test_with_no_line_of_damage_the_listed_attacks_serve():
    beast = grounds(listed("attack #1", "d6,d6", bonus=1), damage="See below")
    assert beast.sheet["natural_weapons"] == [{"damage": "2d6+1"}]
    assert "See below" in unread(beast)


def test_of_an_npcs_weapons_the_one_with_its_printed_damage_is_in_hand():
    dagger, thrown = listed("Dagger", "d4", "d3"), listed("Dagger", "d4", "d3", type=2)
    raider = grounds(listed("Shortbow", "d6", type=1), dagger, thrown, listed("Spear", "d6", "d8"))
    assert raider.sheet["weapons"] == [{"name": "spear"}, {"name": "dagger"}, {"name": "short bow"}]


def test_a_magic_weapons_bonus_to_damage_is_counted_once():
    raider = grounds(listed("Spear +1", "d6", "d8", bonus=1, attackbonus=1))
    assert raider.sheet["weapons"] == [{"name": "spear", "plus": 1}]


def test_resistances_are_applied_unless_they_have_a_condition():
    wight = grounds(damageresistances="slashing and piercing", damageimmunities="bludgeoning, nonmagical")
    assert wight.sheet["resists"] == {"slashing": "half", "piercing": "half"}
    assert "'bludgeoning, nonmagical' is not applied" in unread(wight)


def test_a_bare_number_is_no_special_attack():
    raider = grounds(specialAttacks=1, specialDefense="Hides in reeds")
    assert ("special_attacks" in raider.sheet, raider.sheet["special_defenses"]) == (False, ["Hides in reeds"])
    assert "only a number for its special attacks" in assumed(raider)


def test_a_fantasy_grounds_character_has_its_classes_totals_and_wounds():
    character = fields(
        name="Odda",
        abilities=fields(strength=fields(score=18, percent=51)),
        classes=numbered(fields(name="Ranger", level=4)),
        combat=fields(thaco=fields(score=17)),
        defenses=fields(ac=fields(total=3)),
        hp=fields(total=30, wounds=4),
        weaponlist=numbered(listed("Dagger", "d4", carried=1), listed("Spear", "d6", carried=2)),
    )
    odda = fracas.loads(xml(character=character))
    assert (odda.hp, odda.sheet["classes"], odda.sheet["ac"]) == (26, {"ranger": 4}, 3)
    assert (odda.sheet["abilities"], odda.sheet["weapons"][0]) == ({"str": "18/51"}, {"name": "spear"})


def test_a_name_picks_one_of_a_files_npcs_in_whatever_category(run, tmp_path):
    path = tmp_path / "db.xml"
    groups = f"<category>{numbered(npc())}</category><category>{numbered(npc(name='Fen Hæg'))}</category>"
    path.write_bytes(xml(npc=groups).encode("cp1252"))
    assert [each.name for each in fracas.load_all(path)] == ["Bog Raider", "Fen Hæg"]
    assert run("odds", "attack", f"{path}#Bog Raider", f"{path}#fen hæg").status == 0
    assert "pick one" in run("attacks", path).err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<?xml version="1.0"?>\n<!DOCTYPE root [<!ENTITY a "b">]><root>&a;</root>', "<text>:2: has a DOCTYPE"),
        ("<root>\n<npc>&a;</npc></root>", "<text>:2: is not whole XML: undefined entity"),
        (xml(npc=npc())[:-20], r"<text>:\d+: is not whole XML"),
        (xml(item=fields(name="Rope")), "has no NPC or character"),
        ("<root>" + "<a>" * 5000, "nested more than"),
        ('{"name": "Odda", "type": "lootable", "thaco": 20}', "Odda is a Foundry 'lootable'"),
    ],
    ids=["doctype", "entity", "cut", "no creature", "deep", "loot"],
)
def test_what_is_no_whole_export_is_refused_with_its_place(text, message):
    with pytest.raises(fracas.InputError, match=message):
        fracas.loads(text)
