"""A sheet goes into its form, and comes out the same."""

import json

import pytest

import fracas
from tests.support import FIXTURES
from tests.web.support import Page

BLOCKS = sorted(each.name for each in FIXTURES.iterdir() if each.is_file() and not each.name.startswith("format-"))
AWKWARD_TEXTS = ["None", "none", "a: b", "a, b", "a: 1, b: 2", '"a"', '"a": "b"', "a\nb", "(a", "12", "<b>&amp;"]
AWKWARD = [
    *(
        {"rules": "dnd35", "feats": [text], "skills": {text: 0}, "details": {text: text}, "race": text, "notes": text}
        for text in AWKWARD_TEXTS
    ),
    *({"rules": "uesrpg", "specializations": {text: [text, "c"]}, "talents": [text]} for text in AWKWARD_TEXTS),
    {"rules": "dnd35", "initiative": 0, "regeneration": {"amount": 2, "overcome_by": []}, "notes": "a\n\n b\n"},
    {"rules": "adnd2e", "nonweapon_proficiencies": {"riding: land-based": 15, "anatomy": True}, "ac": 0},
    {"rules": "adnd2e", "weapon_proficiencies": {}, "shield": True, "natural_weapons": [{"name": "attack"}]},
    {"rules": "adnd2e", "lasting": {"cursed": ["-2 to attack", "-1 to ac"], "diseased": [], "geas: north": ["3"]}},
    {"rules": "uesrpg", "lucky": [], "ap": 0, "armor": "full iron", "armor_on": {"head": "none"}},
]


def through_the_form(client, rules, file="", **typed):
    form = Page(client.get("/roster", query_string={"draft.rules": rules, "draft.editing": file})).form("rules")
    typed = {f"sheet.{name}": text for name, text in typed.items()}
    reply = client.post("/preview", data=form.to_dict() | typed | {"source": "form"})
    assert reply.status_code == 200, Page(reply).text
    return fracas.loads(next(given["value"] for _, given in Page(reply).tags if given.get("name") == "text"))


@pytest.mark.parametrize("example", fracas.examples())
def test_an_example_comes_through_its_form_unchanged(client, example):
    creature = fracas.load(example)
    assert through_the_form(client, creature.rules, example).sheet == creature.sheet


@pytest.mark.parametrize("file", BLOCKS)
def test_every_creature_of_every_layout_comes_through_its_form_unchanged(client, folder, file):
    (folder / file).write_bytes((FIXTURES / file).read_bytes())
    creatures = fracas.load_all(folder / file)
    for number, creature in enumerate(creatures, start=1):
        named = f"{file}#{number}" if len(creatures) > 1 else file
        assert through_the_form(client, creature.rules, named).sheet == creature.sheet


@pytest.mark.parametrize("sheet", AWKWARD)
def test_an_awkward_value_comes_through_its_form_unchanged(client, folder, sheet):
    (folder / "odd.json").write_text(json.dumps({"name": "Odd", **sheet}))
    assert through_the_form(client, sheet["rules"], "odd.json").sheet == fracas.load(folder / "odd.json").sheet


@pytest.mark.parametrize("rules", fracas.GAMES)
def test_a_form_needs_only_a_name(client, rules):
    assert through_the_form(client, rules, name="Bob").name == "Bob"


@pytest.mark.parametrize(
    ("rules", "field", "typed", "read"),
    [
        ("dnd35", "feats", "Dodge, Weapon Focus (bite, claw)\nRun", ["Dodge", "Weapon Focus (bite, claw)", "Run"]),
        ("dnd35", "skills", "hide: 4, spot: 2\nlore: arcana: 3", {"hide": 4, "spot": 2, "lore: arcana": 3}),
        ("adnd2e", "weapon_proficiencies", "dagger, club", {"dagger": 1, "club": 1}),
        ("uesrpg", "lucky", "7, 23", [7, 23]),
    ],
)
def test_commas_part_a_list_as_lines_do(client, rules, field, typed, read):
    assert through_the_form(client, rules, name="Bob", **{field: typed}).sheet[field] == read


def test_the_form_offers_names_and_each_is_one_that_a_sheet_applies(client):
    page = Page(client.get("/roster", query_string={"draft.rules": "dnd35", "draft.editing": "fighter"}))
    assert all(
        name in page.text for name in ("Power Attack", "cloak of resistance +3", "undead bane", "bulls-strength")
    )
    assert {"longsword", "full plate", "buckler"} <= set(page.values("option"))
    offered = {name: fracas.schema("dnd35")["properties"][name]["items"]["examples"] for name in ("feats", "items")}
    offered["feats"] = [name.replace("()", "(club)") for name in offered["feats"]]
    assert not fracas.loads(json.dumps({"rules": "dnd35", "name": "Hoarder", **offered})).not_applied


@pytest.mark.parametrize("classes", ["Fighter 4/Rogue 2", "Ftr4 / Rog2", "fighter 4, rogue 2", "fighter: 4\nRogue 2"])
def test_classes_and_skills_need_no_colons(client, classes):
    sheet = through_the_form(
        client, "dnd35", name="Pip", classes=classes, skills="Hide +9; Craft (bows, arrows) -1"
    ).sheet
    assert (sheet["classes"], sheet["skills"]) == ({"fighter": 4, "rogue": 2}, {"Hide": 9, "Craft (bows, arrows)": -1})


def test_alignment_is_asked_before_everything_else(client):
    page = client.get("/roster", query_string={"draft.rules": "dnd35", "draft.editing": "fighter"}).text
    assert page.index('name="sheet.alignment"') < page.index("Everything else")
