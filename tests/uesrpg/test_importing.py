import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import fracas
from fracas.errors import InputError
from fracas.games.uesrpg.importers.importing import read_creatures
from fracas.games.uesrpg.sheet.build import read_sheet
from tests.support import FIXTURES

PAGES, KEEPER, ILVANE = (
    (FIXTURES / f"uesrpg-{name}").read_text(encoding="utf-8")
    for name in ("pages.txt", "toll-keeper.yml", "ilvane.json")
)
TABLE = "Characteristics Attributes Skills"


def imported(text):
    creatures = read_creatures(text, "camp.txt")
    for creature in creatures:
        read_sheet(creature.document)
    return creatures


def named(text, name):
    return next(creature for creature in imported(text) if creature.document.fields["name"] == name)


def sheet(text, name=None):
    return (named(text, name) if name else imported(text)[0]).document.fields


def weapons(fields):
    return {weapon["name"]: weapon for weapon in fields["weapons"]}


def assumes(creature, words):
    return any(words in sentence for sentence in creature.assumptions)


def test_an_npc_has_flat_target_numbers_and_the_usual_criticals():
    keeper = sheet(KEEPER)
    assert keeper["npc"] is True
    assert keeper["skills"] == {"combat": 61, "evade": 34, "physical": 52, "acrobatics": 48}
    assert keeper["characteristics"] == {"str": 41, "end": 37, "ag": 32, "int": 28, "wp": 33, "prc": 44, "prs": 26}
    assert [keeper[field] for field in ("hp", "wound_threshold", "initiative", "speed")] == [19, 10, 9, 10]
    assert "unlucky" not in keeper


def test_an_npc_keeps_its_talents_immunity_and_special_advantages():
    keeper = sheet(KEEPER)
    assert (keeper["talents"], keeper["traits"], keeper["immune"]) == (["Duelist"], ["Rooted"], ["prone"])
    assert keeper["special_advantages"] == ["blind-opponent", "trip"]
    assert (keeper["natural_toughness"], keeper["details"]) == (1, {"spells": "Spark 1"})


@pytest.mark.parametrize("text", ["not immune to becoming prone", "immune to fear while prone"])
def test_a_trait_that_only_mentions_being_prone_gives_no_immunity(text):
    assert "immune" not in sheet(KEEPER.replace("immune to becoming prone", text))


def test_the_weapon_in_hand_is_the_first_melee_weapon_that_deals_damage():
    (keeper,) = imported(KEEPER)
    assert keeper.document.fields["weapons"][0] == {
        "name": "Steel Pike Pole",
        "damage": "1d6+1",
        "two_handed": "1d8+1",
        "reach": 2,
        "qualities": ["Slashing (1)", "Dueling"],
    }
    assert assumes(keeper, "Steel Pike Pole in hand")


def test_an_equipped_weapon_is_in_hand():
    assert list(weapons(sheet(ILVANE))) == ["Sabre", "Dagger"]


def test_a_net_has_no_damage_and_keeps_its_reach_and_range():
    net = weapons(sheet(KEEPER))["Weighted Net"]
    assert (net["damage"], net["reach"], net["range"]) == ("0", 2, [2, 4, 6])
    assert net["qualities"] == ["Entangling", "Thrown"]


def test_a_bow_with_no_range_is_not_taken_for_a_melee_weapon():
    (keeper,) = imported(KEEPER)
    bow = read_sheet(keeper.document).weapons[-1]
    assert (str(bow.dice), bow.hands, bow.reach) == ("1d8", 2, None)
    assert assumes(keeper, "no range for its Yew Longbow")


def test_an_npc_bears_its_shield_even_unequipped_and_a_player_character_does_not():
    assert sheet(KEEPER)["shield"] == {"name": "Oak Shield", "block_rating": 8, "weight": "light"}
    assert "shield" not in sheet(ILVANE)


def test_an_npc_has_its_own_armor_ratings_with_the_coverage_of_its_items():
    assert sheet(KEEPER)["armor_on"] == {
        "head": {"rating": 5, "coverage": "full", "weight": "heavy"},
        "body": {"rating": 2, "coverage": "partial", "weight": "light"},
    }


def test_a_player_character_wears_the_armor_that_is_equipped():
    ratings = {location: piece["rating"] for location, piece in sheet(ILVANE)["armor_on"].items()}
    assert ratings == {"body": 3, "right leg": 1, "left leg": 1}


def test_a_player_character_has_ranks_unless_a_modifier_makes_a_target_number():
    assert sheet(ILVANE)["skills"] == {"athletics": "apprentice", "evade": 47 + 20 + 5}


def test_a_player_character_keeps_its_lucky_numbers():
    assert (sheet(ILVANE)["lucky"], sheet(ILVANE)["unlucky"]) == ([7, 21, 64], [13, 88])


def test_the_active_combat_style_comes_first():
    active, other = sheet(ILVANE)["combat_styles"]
    assert active == {
        "name": "Canal Fencing",
        "rank": "adept",
        "equipment": ["Sabre", "Dagger"],
        "special_advantages": ["feint", "force-movement"],
    }
    assert other["equipment"] == ["Unarmed"]


def test_lost_hit_points_are_damage_taken():
    assert sheet(ILVANE.replace('"value": 18', '"value": 11'))["damage_taken"] == 7


def test_an_actor_reads_the_same_as_json_and_as_yaml():
    assert sheet(json.dumps(yaml.safe_load(KEEPER))) == sheet(KEEPER)


def test_a_legacy_actor_has_its_gear_in_tables_and_its_talents_in_text():
    data = {
        "characteristics": {name: {"value": 30} for name in ("agi", "prc", "prs", "lck")},
        "weapons": {"w1": {"name": "Flail", "dmg": "1d8", "hands": "2H", "reach": "2m"}, "w2": {"name": ""}},
        "shield": {"name": "Lid", "br": "4"},
        "talents": "<ul><li><strong>Leap Up (1 SP):</strong> Stands.</li></ul>",
    }
    old = sheet(json.dumps({"name": "Thresher", "type": "npc", "data": data}))
    assert old["weapons"] == [{"name": "Flail", "damage": "1d8", "hands": 2, "reach": 2, "qualities": []}]
    assert (old["characteristics"]["ag"], old["shield"]["block_rating"], old["talents"]) == (30, 4, ["Leap Up"])


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("combat: 61", "combat: high", 53, "'high' is not a whole number"),
        ("combat: 61", "combat: 6100", 53, "outside the range"),
        ("damage: 1d6+1", "damage: 1d6+@str", 19, "Steel Pike Pole is left out"),
        ("type: spell", "type: mount", 37, "its type 'mount' is unknown"),
        ("size: standard", "size: vast", 43, "unknown size"),
        ("description: <p>Fights best alone.</p>", "characteristicBonus: {strChaBonus: 5}", 7, "is not added"),
    ],
)
def test_what_an_actor_has_that_cannot_be_used_is_reported_with_its_line(old, new, line, words):
    (fault,) = imported(KEEPER.replace(old, new))[0].unread
    assert fault.line == line
    assert words in fault.message


def test_a_foundry_item_is_refused_as_an_item():
    with pytest.raises(InputError, match=r"camp.txt:2: type: Swim is a Foundry item of type 'skill'"):
        imported("name: Swim\ntype: skill\nimg: systems/uesrpg-3ev4/a.webp\nsystem: {rank: novice}")


@pytest.mark.parametrize("more", ["a: &a [1]\nb: *a", "a: " + "[" * 5000, "a: !!python/name:os.system", "a: 'open"])
def test_aliases_tags_deep_nesting_and_broken_yaml_are_refused_with_a_line(more):
    with pytest.raises(InputError) as refused:
        imported(KEEPER + more)
    assert all(fault.line for fault in refused.value.faults)


def test_each_pasted_block_is_found_under_its_mended_name():
    creatures = imported(PAGES)
    assert [each.document.fields["name"] for each in creatures] == ["Ferry Tough", "Eel Catcher", "Weir Lurker"]
    assert not any(each.unread for each in creatures)


def test_a_table_gives_characteristics_attributes_and_skills():
    lurker = sheet(PAGES, "Weir Lurker")
    assert lurker["skills"] == {"combat": 66, "evade": 20, "observe": 44, "stealth": 63, "physical": 71}
    figures = ("hp", "wound_threshold", "stamina", "initiative", "ap", "speed", "size")
    assert [lurker[figure] for figure in figures] == [41, 13, 5, 6, 2, 8, "large"]


def test_interleaved_blocks_take_the_tables_in_order_and_say_so():
    tough, catcher, lurker = imported(PAGES)
    assert [each.document.fields["hp"] for each in (tough, catcher)] == [19, 16]
    assert [assumes(each, "order of the names") for each in (tough, catcher, lurker)] == [True, True, False]


def test_a_table_that_could_be_either_creatures_is_given_to_neither():
    text = PAGES[: PAGES.index(TABLE, PAGES.index("Physical 57"))]
    tough, catcher, nameless = imported(text)
    assert [each.document.fields.get("hp") for each in (tough, catcher, nameless)] == [None, None, 19]
    assert "no table of figures is surely its own" in tough.unread[0].message


def test_gear_under_a_lost_name_is_not_given_to_the_creature_before():
    text = PAGES.replace("Eel Catcher\nAny Race, Humanoid; Average; Black Soul (1500)", "")
    tough = named(text, "Ferry Tough")
    assert list(weapons(tough.document.fields)) == ["Iron Boat Hook", "Steel Knife"]
    assert any("Gaff" in fault.message for fault in tough.unread)


def test_a_weapon_is_read_across_the_lines_that_it_wraps_over():
    hook, knife = sheet(PAGES)["weapons"]
    assert (hook["damage"], hook["two_handed"], hook["nearest"], hook["reach"]) == ("1d6+1", "1d8+1", 2, 3)
    assert hook["qualities"] == ["Hooked", "Concussive"]
    assert (knife["range"], knife["qualities"]) == ([4, 8, 12], ["Slashing (1)", "Dueling", "Thrown", "Small"])


def test_of_alternatives_the_first_is_taken_and_named():
    tough = named(PAGES, "Ferry Tough")
    assert tough.document.fields["armor"]["rating"] == 2
    assert tough.document.fields["shield"]["block_rating"] == 5
    assert assumes(tough, "Partial Eelskin, and not Full Iron")
    assert assumes(tough, "Wicker Shield, which is optional")


def test_an_optional_shield_is_left_off_when_the_weapon_needs_both_hands():
    assert "shield" not in sheet(PAGES.replace("1.5H", "2H"))


def test_traits_go_by_their_bare_names():
    catcher = sheet(PAGES, "Eel Catcher")
    assert (catcher["traits"], catcher["talents"], catcher["immune"]) == (["Haul", "Sea Legs"], ["Duelist"], ["prone"])
    assert catcher["details"]["spells"] == "Still Water 2"


def test_a_beast_has_natural_weapons_and_nothing_of_its_variant_or_its_loot():
    lurker = sheet(PAGES, "Weir Lurker")
    assert weapons(lurker)["Claws & Teeth"]["qualities"] == ["Crushing", "Natural"]
    assert (lurker["natural_toughness"], lurker["armor"]["rating"], lurker["traits"]) == (2, 3, ["Amphibious"])
    assert "talents" not in lurker


@pytest.mark.parametrize(
    ("old", "new", "line"), [("Hit Points 19", "Hit Points 1 9", 35), ("1d4+1,", "1d4+1 + 1d6 Fire,", 13)]
)
def test_what_a_block_has_that_cannot_be_read_is_reported_with_its_line(old, new, line):
    assert [fault.line for fault in imported(PAGES.replace(old, new))[0].unread] == [line]


@pytest.mark.parametrize("text", [PAGES, KEEPER, ILVANE], ids=["pages", "npc", "pc"])
def test_each_assumption_is_a_sentence_that_starts_with_the_name(text):
    for creature in imported(text):
        name = creature.document.fields["name"]
        assert all(sentence.startswith(name) and sentence.endswith(".") for sentence in creature.assumptions)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Wound Thr. 9 is what a bandit has, in that game.",
        "rules: uesrpg\nname: Wren\ncharacteristics: {prc: 30, prs: 30, lck: 30}\ndetails: {system: UESRPG}",
        '{"name": "Orc", "type": "npc", "system": {"skills": {"prc": {"value": 1}}}}',
        (FIXTURES / "marsh-stalker.txt").read_text(encoding="utf-8"),
        (FIXTURES / "adnd2e-fen-lurker.txt").read_text(encoding="utf-8"),
    ],
    ids=["empty", "prose", "sheet", "another system", "3.5", "2e"],
)
def test_text_of_another_kind_gives_no_creature(text):
    assert imported(text) == []


@given(st.sampled_from([PAGES, KEEPER, ILVANE]), st.data(), st.text("0123456789dmH+-/(),;:•\"'[]{}*& \n", max_size=6))
def test_damaged_input_gives_a_sheet_or_a_located_error(text, data, noise):
    start, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 40))
    try:
        creatures = read_creatures(text[:start] + noise + text[start + length :], "camp.txt")
    except InputError as error:
        faults = error.faults
    else:
        faults = [fault for creature in creatures for fault in creature.unread]
        for creature in creatures:
            read_sheet(creature.document)
    assert all(fault.file == "camp.txt" and fault.line for fault in faults)


def exported(*items, kind="NPC"):
    scores = {name: {"base": 40} for name in ("str", "end", "agi", "int", "wp", "prc", "prs", "lck")}
    return fracas.loads(
        json.dumps({"name": "Made Up", "type": kind, "system": {"characteristics": scores}, "items": items})
    )


def item(name, kind, **system):
    return {"name": name, "type": kind, "system": system}


def test_armor_with_every_location_ticked_covers_only_its_category():
    everywhere = dict.fromkeys(("Head", "Body", "RightArm", "LeftArm", "RightLeg", "LeftLeg"), True)
    helm = item("Sallet", "armor", hitLocations=everywhere, category="head", armor=6, equipped=True, magic_ar="1 Fire")
    worn = exported(helm, kind="Player Character").sheet["armor_on"]
    assert worn == {"head": {"rating": 6, "coverage": "partial", "magic_rating": "1 fire"}}


@pytest.mark.parametrize(
    ("name", "stored", "read"),
    [
        ("Saber", {"damage": "1d8", "material": "ebony"}, {"damage": "1d8+4"}),
        ("Saber", {"damage": "1d8+4", "material": "ebony"}, {"damage": "1d8+4"}),
        ("Bite", {"damage": "2 + 1d6"}, {"damage": "1d6+2"}),
        ("Axe", {"damage": "1d4 + 1d12+3", "qualities": "Shock"}, {"damage": "1d12+1d4+3", "elemental": "1d4"}),
        ("Old Barrow Longbow", {"damage": "1d8", "qualities": "Reload (2)"}, {"range": [10, 250, 350]}),
        ("Crossbow", {"damage": "1d10", "qualities": "Reload (2, min 1)"}, {"qualities": ["Reload (2, min 1)"]}),
    ],
)
def test_an_exported_weapon_has_its_own_figures(name, stored, read):
    [weapon] = exported(item(name, "weapon", **stored)).sheet["weapons"]
    assert weapon.items() >= read.items()


def test_a_bow_shoots_its_arrows():
    bow, arrows = (
        item("Shortbow", "weapon", damage="1d6"),
        item("Arrows", "ammunition", damage="1", qualities="Splitting"),
    )
    [weapon] = exported(bow, arrows).sheet["weapons"]
    assert (weapon["damage"], weapon["qualities"]) == ("1d6+1", ["Splitting"])


def test_an_export_keeps_each_abilitys_text():
    actor = exported(item("Howl", "power", description="<p>Cost: 1 SP</p><p>Wolves come.</p>"))
    assert actor.sheet["descriptions"] == {"Howl": "Cost: 1 SP Wolves come."}


def test_a_word_glued_to_a_sentence_is_no_name_and_a_range_of_hit_points_is_its_middle():
    warden = fracas.loads(
        "Toll Keeper\nThey keep the bridge.Few\npass unasked.\nAny Race, Humanoid; Minor; Black Soul (1500)\n"
        "Characteristics Attributes Skills\nStrength 40 Hit Points 10-20 Combat 60\nEndurance 40 Wound Thr. 9\n"
    )
    assert (warden.name, warden.hp) == ("Toll Keeper", 15)


@pytest.mark.parametrize(
    ("system", "kept"),
    [
        ({"attributes": "[Frost], {AoE} (5m, cone)"}, [{"damage_type": "frost", "area": "5 m cone"}]),
        ({"description": "<p>It deals shock damage.</p>"}, [{"damage_type": "shock"}]),
        ({"attributes": "[Fire, Frost, Shock]"}, [{"damage_type": "magic"}]),
        ({"school": "restoration"}, []),
        ({"damage": ""}, []),
    ],
)
def test_a_spell_that_deals_damage_is_kept_as_an_effect(system, kept):
    actor = yaml.safe_load(KEEPER)
    spell = next(item for item in actor["items"] if item["type"] == "spell")
    spell["system"] = {"damage": "1d6", "school": "destruction"} | system
    assert sheet(json.dumps(actor)).get("effects", []) == [{"name": "Spark 1", "damage": "1d6"} | each for each in kept]
