import json
import subprocess
import sys

import pytest

import fracas

SCORES = {"str": 16, "dex": 14, "con": 12, "int": 10, "wis": 10, "cha": 8}


def item(kind, name, **system):
    return {"_id": f"{kind}-{name}", "type": kind, "name": name, "system": system}


def attack(name, *parts, ability=None, **system):
    usual = {"attackType": "weapon", "actionType": "mwak", "baseWeaponType": name, "primaryAttack": True}
    ability = {"attack": "str", "damage": "str", "damageMult": 1, "critRange": 20, "critMult": 2} | (ability or {})
    parts = [[part, "", ""] if isinstance(part, str) else part for part in parts]
    return item("attack", name, **usual | system, ability=ability, damage={"parts": parts})


def natural(name, *parts, **system):
    return attack(name, *parts, attackType="natural", ability={"damageMult": -1}, **system)


def full_attack(*slots):
    attacks = {f"attack{number}": slot for number, slot in enumerate([*slots, {"id": None}], start=1)}
    return item("full-attack", "Full Attack", attacks=attacks)


def slot(name, count=1, mode="primary"):
    return {"id": f"attack-{name}", "name": name, "count": count, "attackMode": mode}


def feat(name, kind="feat", **system):
    return item("feat", name, featType=kind, **system)


def actor(*items, attributes=None, **system):
    usual = {
        "bab": {"total": 3},
        "cmb": {"total": 6},
        "hp": {"value": 30, "max": 30},
        "ac": {"normal": {"total": 12}, "touch": {"total": 12}, "flatFooted": {"total": 10}},
        "savingThrows": {"fort": {"total": 4}, "ref": {"total": 3}, "will": {"total": 1}},
        "creatureType": "monstrousHumanoid",
    }
    system = {
        "abilities": {name: {"total": score, "value": score} for name, score in SCORES.items()},
        "attributes": usual | (attributes or {}),
        "traits": {"size": "med", "tokensize": "actor", "tokenSize": "actor"},
    } | system
    return {"name": "Reedwalker", "type": "npc", "system": system, "items": list(items)}


def load(*items, **system):
    return fracas.loads(json.dumps(actor(*items, **system), indent=1))


def unread(creature):
    return "\n".join(map(str, creature.unread))


def assumed(creature):
    return " ".join(creature.assumptions)


MACE = attack("Heavy Mace", "sizeRoll(1, 8, @size, @critMult)")
CLAW, BITE = natural("Claw", "1d4"), natural("Bite", "1d6", primaryAttack=False)


def test_the_stored_totals_are_the_sheets():
    walker = load(MACE)
    assert walker.rules == "dnd35"
    assert {field: walker.sheet[field] for field in ("type", "hp", "abilities", "bab", "grapple", "saves")} == {
        "type": "monstrous humanoid",
        "hp": 30,
        "abilities": SCORES,
        "bab": 3,
        "grapple": 6,
        "saves": {"fort": 4, "ref": 3, "will": 1},
    }
    assert (walker.unread, walker.mismatches, walker.assumptions) == ((), (), ())


def test_an_actor_from_before_foundry_10_reads_the_same():
    old = json.dumps(actor(MACE, CLAW)).replace('"system"', '"data"')
    assert fracas.loads(old).sheet == load(MACE, CLAW).sheet


def test_a_stored_total_that_the_rules_do_not_give_is_used_and_reported():
    walker = load(attributes={"cmb": {"total": 9}, "ac": {"normal": {"total": 15}}})
    assert [(each.field, each.printed, each.computed) for each in walker.mismatches] == [
        ("grapple", "+9", "+6"),
        ("ac", "15", "12"),
    ]


def test_worn_armor_and_the_changes_of_items_explain_the_stored_ac():
    shirt = item("equipment", "Chain Shirt", equipped=True, equipmentType="armor", armor={"value": 4, "enh": 1})
    packed = item("equipment", "Tower Shield", equipped=False, equipmentType="shield", armor={"value": 4})
    ring = item("equipment", "Ring", equipped=True, changes=[["1", "ac", "ac", "deflection"]])
    hide = item("class", "Giant*", classType="racial", levels=3, hd=8, changes=[["2", "ac", "nac", "racial"]])
    walker = load(shirt, packed, ring, hide, attributes={"ac": {"normal": {"total": 20}}})
    assert not walker.mismatches
    assert not {"shield", "classes"} & set(walker.sheet)


@pytest.mark.parametrize(
    ("formula", "size", "damage"),
    [
        ("sizeRoll(1, 8, @size, @critMult)", "lg", "2d6+3"),
        ("sizeRoll(1,8,@size)", "sm", "1d6+3"),
        ("1d8", "lg", "1d8+3"),
        ("1d8 + 2[bane]", "med", "1d8+5"),
        ("1d8+@attributes.bab.total", "med", "1d8+6"),
    ],
)
def test_a_damage_formula_is_worked_out_for_its_owner(formula, size, damage):
    assert f"({damage})" in load(attack("Heavy Mace", formula), traits={"size": size}).sheet["attack"]


@pytest.mark.parametrize("formula", ["floor(@level / 2)d6", "1d8 + @nowhere", "1d8-1d4", "1d4*2"])
def test_an_attack_whose_dice_cannot_be_worked_out_is_left_out_and_reported(formula):
    walker = load(attack("Heavy Mace", formula))
    assert f"items[1]: Heavy Mace is left out: the formula '{formula}'" in unread(walker)
    assert "taken as unarmed" in assumed(walker)


def test_an_attacks_own_bonus_is_used_and_reported_as_a_mismatch():
    walker = load(attack("Heavy Mace", "1d8", attackBonus="2"))
    assert fracas.odds("attack", walker, walker).to_json()["attacks"][0]["bonus"] == 8
    assert {each.field for each in walker.mismatches} == {"attack", "full_attack"}


def test_feats_and_magic_are_added_as_foundry_adds_them_when_it_rolls():
    weapon = {"chosen": {"name": "Weapon Name", "value": "Longsword"}}
    feats = [feat(name, customAttributes=weapon) for name in ("Weapon Focus", "Improved Critical (No Weapon)")]
    sword = attack("Nightfang", "1d8", baseWeaponType="Longsword", enh=1, ability={"critRange": 19})
    walker = load(sword, *feats, attributes={"bab": {"total": 8}, "cmb": {"total": 11}})
    assert walker.sheet["full_attack"] == "+1 longsword +13/+8 melee (1d8+4/17-20)"
    assert "Nightfang listed as longsword" in assumed(walker)
    assert not walker.mismatches


def test_each_stored_full_attack_is_a_routine_and_the_armed_one_leads():
    routines = full_attack(slot("Claw", 2), slot("Bite")), full_attack(slot("Heavy Mace"), slot("Bite"))
    walker = load(CLAW, BITE, MACE, feat("Multiattack"), *routines)
    assert walker.sheet["full_attack"] == (
        "heavy mace +6 melee (1d8+3) and bite +4 melee (1d6+1) or 2 claws +6 melee (1d4+3) and bite +4 melee (1d6+1)"
    )
    assert not walker.mismatches


def test_a_full_attack_with_two_weapons_takes_their_penalties():
    both = full_attack(slot("Heavy Mace", mode="main-offhand-light"), slot("Sickle", mode="offhand-light"))
    walker = load(MACE, attack("Sickle", "1d6"), feat("Two-Weapon Fighting"), both)
    assert walker.sheet["full_attack"] == "heavy mace +4 melee (1d8+3) and sickle +4 melee (1d6+1)"
    assert not walker.mismatches


def test_a_sole_natural_attack_adds_half_its_strength_again():
    assert load(natural("Slam", "1d6")).sheet["attack"] == "slam +6 melee (1d6+4)"


def test_with_no_stored_full_attack_each_natural_weapon_strikes_once():
    walker = load(CLAW, BITE)
    assert walker.sheet["full_attack"] == "claw +6 melee (1d4+3) and bite +1 melee (1d6+1)"
    assert "once with each natural weapon" in assumed(walker)


def test_an_equipped_melee_weapon_is_in_hand_before_a_missile_a_fist_or_one_that_is_put_away():
    javelin = attack("Javelin", "1d6", actionType="rwak", ability={"attack": "dex"})
    put_away = attack("Club", "1d6"), item("weapon", "Club", equipped=False)
    walker = load(attack("Unarmed Strike", "1d3"), javelin, *put_away, MACE)
    assert [each["name"] for each in walker.sheet["weapons"]] == ["heavy mace", "javelin", "club", "unarmed strike"]
    assert "its heavy mace in hand" in assumed(walker)


def test_a_weapon_of_which_no_attack_was_made_is_read_from_its_own_figures():
    figures = {"damageRoll": "1d12", "critRange": "20", "critMult": 3, "size": "med"}
    axe = item("weapon", "Greataxe", equipped=True, masterwork=True, weaponSubtype="2h", weaponData=figures)
    assert load(axe).sheet["attack"] == "greataxe +7 melee (1d12+4/x3)"


def test_a_monks_fist_has_the_dice_of_its_level():
    fist = attack("Unarmed Strike", "sizeMonkDamageRoll(@classes.monk.level, @size, @critMult)")
    monk = load(fist, item("class", "Monk", classType="base", levels=4, hd=8), classes={"monk": {"level": 4}})
    assert (monk.sheet["classes"], monk.sheet["attack"]) == ({"monk": 4}, "unarmed strike +6 melee (1d8+3)")


def test_further_damage_and_a_poison_are_written_as_in_a_stat_block():
    sting = natural("Sting", "1d4", ["1d6", None, "energy-fire"], effectNotes="Poison: [[/r 1d4]] Dex")
    assert load(sting, feat("Poison (Ex)", "trait")).sheet["attack"].endswith("(1d4+4 plus 1d6 fire plus poison)")


def test_a_swarm_makes_no_attack_roll_and_has_no_grapple_bonus():
    bites = attack("Swarm", "1d6", attackType="natural", actionType="other", ability={"attack": "", "damage": ""})
    swarm = load(bites, details={"type": "Swarm"})
    assert (swarm.sheet["attack"], swarm.sheet.get("grapple")) == ("swarm (1d6)", None)


def test_special_attacks_and_qualities_are_worded_as_in_a_stat_block():
    traits = [feat(name, "trait") for name in ("Improved Grab", "Constrict", "Regeneration", "Immunity to Poison")]
    notes = {"value": "<p><b>Constrict (Ex):</b> It deals 1d8+6 points of damage with a grapple check.</p>"}
    rend = natural("Rend", "2d6", actionType="other")
    walker = load(*traits, rend, traits={"regen": 5}, details={"notes": notes})
    assert walker.sheet["special_attacks"] == ["improved grab", "constrict 1d8+6", "rend 2d6+3"]
    pasted = "rules: dnd35\nname: A\nspecial_qualities: [immunity to poison, regeneration 5]"
    for field in ("special_qualities", "regeneration"):
        assert walker.sheet.get(field) == fracas.loads(pasted).sheet.get(field)


@pytest.mark.parametrize(
    ("rows", "dr"),
    [
        ([["10", "good"]], "10/good"),
        ([["3", "any"]], "3/-"),
        ([["10", "coldiron"], ["10", "good"]], "10/cold iron and good"),
        ([["5", "silver", True], ["5", "good", True]], "5/silver or good"),
    ],
)
def test_damage_reduction_keeps_what_overcomes_it(rows, dr):
    assert load(item("class", "Outsider", classType="racial", damageReduction=rows)).sheet["dr"] == [dr]


def test_damage_reduction_may_be_typed_in_or_set_on_the_actor():
    own = {"any": 0, "types": [{"uid": "magic", "value": 10}]}
    assert load(traits={"dr": "DR 5/bludgeoning"}, damageReduction=own).sheet["dr"] == ["5/bludgeoning", "10/magic"]


def test_the_undead_have_no_constitution():
    assert load(item("class", "Undead", changeFlags={"noCon": True})).sheet["abilities"]["con"] == "none"


def test_wounds_are_kept_and_conditions_are_stated_but_not_counted_twice():
    walker = load(attributes={"hp": {"value": 21, "max": 30, "nonlethal": 2}, "conditions": {"shaken": True}})
    assert (walker.hp, walker.nonlethal, walker.conditions) == (21, 2, frozenset())
    assert "is stored with shaken" in assumed(walker)


def test_an_odd_value_is_reported_at_its_line_and_the_rest_is_read():
    text = json.dumps(actor(MACE, item("vehicle", "Punt"), traits={"size": "vast"}), indent=1)
    size, punt = fracas.loads(text).unread
    assert (size.field, text.splitlines()[size.line - 1].strip()) == ("system.traits.size", '"size": "vast"')
    assert "Punt is left out" in punt.message


@pytest.mark.parametrize("joined", ["[{},\n{}]", "{}\n{}\n", "// the marsh\n{}\n{}"])
def test_a_list_or_a_compendium_holds_several_actors(tmp_path, joined):
    path = tmp_path / "marsh.db"
    path.write_text(joined.format(json.dumps(actor()), json.dumps(actor() | {"name": "Mudlark"})))
    assert fracas.load(f"{path}#Mudlark").name == "Mudlark"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps(actor(), indent=1)[:-40], r"<text>:\d\d: is not whole JSON"),
        (json.dumps(actor(), indent=1)[:40], "<text>:3: is not whole JSON"),
        (json.dumps(item("weapon", "Club") | {"img": "systems/D35E/club.png"}), "Club is a Foundry 'weapon'"),
        (json.dumps(actor(abilities=[])), "has no abilities"),
        (json.dumps(actor() | {"img": "systems/pf1/man.png"}), "nor is it an export that Fracas knows"),
        ('{"cmb": ' + "[" * 5000 + "]" * 5000 + "}", "nested more than"),
    ],
    ids=["cut late", "cut early", "item", "hollow", "pathfinder", "deep"],
)
def test_what_is_no_whole_actor_is_refused_with_its_place(text, message):
    with pytest.raises(fracas.InputError, match=message):
        fracas.loads(text)


def test_an_export_serves_as_actor_and_target_and_as_the_sheet_that_it_gives(run, tmp_path):
    export, sheet = tmp_path / "walker.json", tmp_path / "walker.yaml"
    export.write_text(json.dumps(actor(MACE, CLAW, BITE)))
    sheet.write_text(run("import", export).out)
    assert run("can", export, export).status == run("attacks", export).status == 0
    odds = [json.loads(run("odds", "attack", each, each, "--json").out)["damage"] for each in (export, sheet)]
    assert odds[0] == odds[1]


def test_an_export_costs_no_other_importer():
    script = "import sys, fracas; fracas.loads(sys.stdin.read()); print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", script], input=json.dumps(actor()), capture_output=True, text=True)
    assert "dnd35.importers.foundry" in ran.stdout
    assert not any(other in ran.stdout for other in ("adnd2e", "uesrpg", "importers.stat_block", "xml_text"))


def worn(name, *changes, **system):
    return item("equipment", name, equipped=True, equipmentType="misc", changes=list(changes), **system)


def enhanced(*names):
    return {"items": [item("enhancement", name, enh=1) for name in names]}


def test_a_stored_score_holds_its_item_which_does_not_count_again():
    walker = load(MACE, worn("Belt of Giant Strength", ["4", "ability", "str", "enh"]))
    assert (walker.sheet["items"], walker.sheet["abilities"]["str"]) == (["belt of giant strength +4"], 12)
    assert fracas.odds("attack", walker, "ogre").attacks[0].damage == "1d8+3"
    assert not walker.mismatches


def test_an_item_that_foundry_has_not_counted_is_left_out():
    assert "items" not in load(MACE, worn("Gauntlets of Ogre Power")).sheet


def test_a_ring_is_an_item_and_no_longer_a_part_of_ac():
    walker = load(MACE, worn("Ring of Protection +1", ["1", "ac", "ac", "deflection"]))
    assert walker.sheet["items"] == ["ring of protection +1"]
    assert not walker.sheet["ac"].get("deflection")


def test_a_weapons_enhancements_become_its_properties_and_count_once():
    sword = attack("Longsword", "1d8", ["1d6", "Fire", ""], enh=1, conditionals=[{"name": "Holy"}])
    walker = load(sword, item("weapon", "Longsword", equipped=True, enhancements=enhanced("Flaming", "Holy", "Speed")))
    assert walker.sheet["full_attack"] == "+1 flaming holy speed longsword +7/+7 melee (1d8+4 plus 1d6 fire)"
    assert fracas.roll("attack", walker, "imp", dice=[18, 2, 3, 4, 5]).damage == 6 + 7 + 5
    assert "Holy" not in unread(walker)


def test_armor_brings_its_properties():
    plate = worn("Full Plate", armor={"value": 8, "enh": 1}, enhancements=enhanced("Fortification, light"))
    plate["system"]["equipmentType"] = "armor"
    assert load(MACE, plate).sheet["armor"]["properties"] == ["light fortification"]


def test_a_feat_that_is_stored_as_a_trait_counts_as_a_feat():
    sheet = load(natural("Bite", "1d4"), feat("Weapon Finesse", "trait"), feat("Trample", "trait")).sheet
    assert (sheet["feats"], sheet["special_attacks"]) == (["Weapon Finesse"], ["trample"])


def test_a_secondary_attack_that_leads_a_routine_is_played_as_flagged_with_a_warning():
    claw = natural("Claw", "1d6", primaryAttack=False)
    beast = load(claw, natural("Bite", "1d8"), full_attack(slot("Claw", 2), slot("Bite")))
    claw, _, bite = fracas.odds("full-attack", beast, "ogre").attacks
    assert (bite.bonus - claw.bonus, claw.damage, bite.damage) == (5, "1d6+1", "1d8+3")
    assert "flagged as a secondary attack" in beast.warnings[0]


def test_ability_damage_is_taken_off_the_stored_score():
    weakened = load(attack("Club", "1d6"), abilities={"str": {"value": 16, "total": 16, "damage": 4, "mod": 1}})
    assert weakened.sheet["attack"].endswith("(1d6+1)")
    assert "Strength of 16 lowered by 4" in weakened.assumptions[0]
