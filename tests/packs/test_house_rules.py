"""What a pack does to a game, and how it gets there."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import fracas
from fracas import attacks, games, load_packs, loads, odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import actor, faults, monk, routine, target

SCHEMAS = Path(__file__).parents[2] / "schemas"
SHIPPED = [each for each in fracas.maneuvers() if each.source]


def test_a_pack_sets_rulings_and_a_flag_wins_over_it(pack):
    packs, pair = pack("rulings: {beheading: kills}"), (fighter("battle axe"), foe())
    assert odds("behead", *pair, packs=packs).chance["target.dead"] * 5 == 1
    assert odds("behead", *pair, packs=packs, rulings={"beheading": "damage"}).chance["target.dead"] == 0


def test_a_disabled_maneuver_is_gone_and_says_why(pack):
    packs = pack("disable: cleave")
    assert "cleave" not in [each.id for each in fracas.can("knight", packs=packs)]
    assert faults(odds, "cleave", "knight", "guard", packs=packs) == ["cleave is disabled by the pack 'Test'"]


def test_an_extension_adds_requirements_modifiers_and_later_steps_to_a_python_maneuver(pack):
    packs = pack(
        """
        maneuvers:
          - id: storm
            extends: flurry
            requires: ["actor.level_in('monk') >= 4"]
            modifiers: [-1, {to: damage, value: 2}]
            steps: [{when: hit, gains: dazed}]
        """,
        "dnd35",
    )
    answer = odds("storm", monk(4), target(), packs=packs)
    assert routine(answer) == ["+4 1d8+6"] * 2
    assert answer.chance["target.dazed"] == answer.chance["success"]
    assert len(odds("storm", monk(3, armor="padded"), target(), packs=packs).reasons) == 2
    assert routine(odds("flurry", monk(4), target(), packs=packs)) == ["+5 1d8+4"] * 2


def test_an_extension_under_the_same_id_changes_the_shipped_maneuver(pack):
    packs = pack("maneuvers: [{id: cleave, extends: cleave, modifiers: +2}]")
    assert odds("cleave", fighter("long sword"), foe(), packs=packs).attacks[0].needs == 17


@pytest.mark.parametrize(
    ("game", "entry", "sheet", "attack"),
    [
        ("adnd2e", "{name: katana, like: long sword, damage: 1d10}", "weapons: [katana +1]", "+1 1d10+1"),
        (
            "dnd35",
            "{name: katana, damage: 1d10, training: exotic}",
            "classes: {fighter: 1}\nweapons: [+1 katana]",
            "-2 1d10+1",
        ),
    ],
)
def test_a_sheet_may_name_a_packs_weapon(pack, game, entry, sheet, attack):
    packs, text = pack(f"weapons: [{entry}]", game), f"rules: {game}\nname: A\n{sheet}"
    samurai = loads(text, packs=packs)
    assert routine(odds("attack", samurai, samurai, packs=packs)) == [attack]
    assert "unknown weapon 'katana'" in faults(loads, text)[0]


def test_a_feat_gives_its_modifiers_to_its_owner_alone_and_is_then_applied(pack):
    packs = pack("feats: [{name: Dodge, modifiers: {to: ac, value: 1}}, {name: Brawler, modifiers: +2}]", "dnd35")
    answer = odds(
        "attack", actor(feats=["Brawler", "Sand Dancer"]), target(feats=["Dodge"], weapons=["club"]), packs=packs
    )
    assert (answer.attacks[0].bonus, answer.attacks[0].against, answer.reactions[0].bonus) == (10, 14, 0)
    assert answer.not_applied == {"Actor": ("Sand Dancer",)}
    assert "unarmed strike +10" in attacks(actor(feats=["Brawler"]), packs=packs).routines[0].line


def test_a_proficiency_may_bear_on_one_maneuver_one_check_or_armor_class(pack):
    packs = pack(
        """
        proficiencies:
          - name: butchery
            modifiers: [{value: 3, when: maneuver == 'cleave'}, {to: strength, value: 2}, {to: ac, value: 1}]
        """
    )
    butcher = fighter("long sword", skills=["butchery"])
    cleave = odds("cleave", butcher, foe(), packs=packs)
    assert (cleave.attacks[0].bonus, cleave.checks[0].bonus) == (1 - 6 + 3, 17 - 5 + 2)
    assert odds("attack", butcher, foe(), packs=packs).attacks[0].bonus == 1
    assert odds("attack", foe(), butcher, packs=packs).attacks[0].against == 10 - 2 - 1


@pytest.mark.parametrize(("game", "pair"), [("adnd2e", (fighter("club"), foe())), ("dnd35", (actor(), target()))])
def test_a_packs_condition_can_be_inflicted_declared_and_saved(pack, game, pair):
    packs = pack("conditions: [{name: winded, modifiers: -3}]\nmaneuvers: [{id: jab, steps: [gains: winded]}]", game)
    [winded] = roll("jab", *pair, packs=packs).targets
    saved = loads(json.dumps(winded.sheet), packs=packs)
    assert odds("attack", saved, pair[0], packs=packs).attacks[0].bonus == -3
    assert odds("attack", pair[1], pair[0], packs=packs, actor_is="winded").attacks[0].bonus == -3


@pytest.mark.parametrize("maneuver", SHIPPED, ids=lambda each: each.id)
def test_a_shipped_maneuvers_source_is_a_valid_pack_that_gives_the_same_answer(run, tmp_path, maneuver):
    source = run("show", maneuver.id, "--rules", maneuver.rules, "--source").out
    jsonschema.validate(yaml.safe_load(source), fracas.schema("pack"))
    (tmp_path / "copy.yaml").write_text(source.replace(f"id: {maneuver.id}", "id: copy"), "utf-8")
    pair = {"adnd2e": ("wren", "guard"), "uesrpg": ("highwayman", "ilvara")}[maneuver.rules]
    copy = odds("copy", *pair, packs=tmp_path / "copy.yaml", force=True)
    original = odds(maneuver.id, *pair, force=True)
    assert (copy.chance, copy.damage, copy.reasons) == (original.chance, original.damage, original.reasons)


def test_most_of_the_second_edition_is_data_and_the_rest_says_that_it_is_not(run):
    assert sum(each.rules == "adnd2e" for each in SHIPPED) > len(fracas.maneuvers("adnd2e")) / 2
    assert "written in Python" in run("show", "skiprock", "--source").err


def test_a_campaign_file_in_the_working_folder_is_used_by_every_command(pack, run):
    pack("maneuvers: [{id: jab, steps: [attack]}]")
    Path("fracas.yaml").write_text("packs: [p.yaml]")
    for command in ("list", "show jab", "can knight", "odds jab knight guard", "roll jab knight guard", "card knight"):
        assert "jab" in run(*command.split()).out.lower()
    assert json.loads(run("odds", "attack", "knight", "guard", "--json").out)["packs"] == ["Test"]
    assert run("check", "fracas.yaml", "p.yaml").status == 0


def test_a_later_pack_builds_on_an_earlier_one(pack):
    pack("maneuvers: [{id: jab, steps: [attack]}]\nrulings: {fumble: none}")
    Path("q.yaml").write_text(
        "pack: More\nrules: adnd2e\nrulings: {fumble: 1-2}\nmaneuvers: [{id: hook, extends: jab}]"
    )
    assert odds("hook", "knight", "guard", packs=load_packs("p.yaml", "q.yaml")).rulings == {"fumble": "1-2"}


def test_a_pack_for_another_game_is_said_to_be_unused(pack):
    assert "The pack 'Test' is for adnd2e, and is not used." in odds("attack", "ogre", "cat", packs=pack("")).notes


@pytest.mark.parametrize("kind", ["pack", "campaign", *games.IDS])
def test_the_published_schema_is_up_to_date(kind):
    assert json.loads((SCHEMAS / f"{kind}.schema.json").read_text()) == fracas.schema(kind)


@pytest.mark.parametrize("name", fracas.examples())
def test_each_example_meets_its_schema_and_a_misspelt_field_does_not(name):
    sheet = yaml.safe_load(games.examples()[name].read_text())
    validator = jsonschema.Draft202012Validator(fracas.schema(sheet["rules"]))
    assert [validator.is_valid(each) for each in (sheet, sheet | {"wepons": []})] == [True, False]
