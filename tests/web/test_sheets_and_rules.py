"""Reading creatures in, editing them, and the campaign's house rules."""

import io

import pytest

import fracas
from tests.support import FIXTURES
from tests.web.support import PACK, TABLE, Page

STALKER = (FIXTURES / "marsh-stalker.txt").read_text(encoding="utf-8")


def previewed(client, form, source="form"):
    """The fields that the preview adds to the form."""
    reply = client.post("/preview", data={**form, "source": source})
    assert reply.status_code == 200, reply.text
    return {given["name"]: given["value"] for tag, given in Page(reply).tags if tag == "input"}


def editing(client, rules, file):
    return Page(client.get("/roster", query_string={"draft.rules": rules, "draft.editing": file})).form("rules")


def test_a_preview_shows_what_was_understood_and_what_was_not_and_keeps_nothing(client, folder):
    pasted = STALKER.replace("Initiative:\t+1", "Initiative:\tsluggish")
    text = Page(client.post("/preview", data={"rules": "dnd35", "source": "paste", "pasted": pasted})).text
    assert "AC19, touch 10, flat-footed 18" in text
    assert "Not understood: line 4" in text
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"source": "paste", "pasted": " "}, "Paste a stat block first."),
        ({"source": "paste", "pasted": PACK}, "Add it on the Rules page."),
        ({"source": "file"}, "Choose a file first."),
        ({"source": "paste", "pasted": "rules: uesrpg\nname: X"}, "X is for UESRPG, and this fight is in D&D 3.5"),
        ({"source": "form", "sheet.name": "X", "sheet.classes": "monk"}, "as 'fighter: 5'"),
    ],
)
def test_what_cannot_be_read_leaves_the_page_as_it_is(client, fields, said):
    reply = client.post("/preview", data={"rules": "dnd35", **fields}, headers={"HX-Request": "true"})
    assert (reply.headers["HX-Retarget"], said in Page(reply).text) == ("#notice", True)


def test_an_edit_writes_over_the_pages_own_sheet_and_never_a_persons(client, folder):
    (folder / "bob.yaml").write_text("rules: dnd35\nname: Bob\nhp: 5  # mine\n")
    for file, hp in (("bob.yaml", "6"), ("sheets/bob.yaml", "7")):
        form = editing(client, "dnd35", file).to_dict() | {"sheet.hp": hp}
        client.post("/roster", data=form | previewed(client, form) | {"accept": "true"})
    assert [fracas.load(each).hp for each in sorted(folder.rglob("*.yaml"))] == [5, 7]


def test_a_sheet_edited_in_a_fight_keeps_its_wounds(client, fight):
    fight.damage("Ogre", 4)
    form = Page(client.get(f"{TABLE}/sheet?who=Ogre")).form("who").to_dict() | {"sheet.hp": "40"}
    client.post(f"{TABLE}/sheet", data=form | previewed(client, form))
    assert fight.status()["Ogre"].hp == 36


def test_a_file_that_cannot_be_read_is_named_on_the_roster(client, folder):
    (folder / "broken.yaml").write_text("rules: dnd35\nname: X\nhp: many\n")
    assert "broken.yaml:3" in Page(client.get("/roster?draft.rules=dnd35")).text


def test_a_stale_roster_joins_nobody_twice(client, fight):
    form = Page(client.get("/roster?draft.rules=dnd35&draft.fight=ambush.fight&draft.rows.0.file=imp")).form("rules")
    replies = [client.post("/roster", data=form.to_dict() | {"begin": "true"}) for _ in range(2)]
    assert ([each.status_code for each in replies], len(fight.status().combatants)) == ([303, 409], 4)


def test_a_search_puts_names_first(client):
    found = [given["id"] for _, given in Page(client.get("/rules/dnd35?q=TRIP")).tags if given.get("class") == "rule"]
    assert found[0] == "trip"
    assert len(found) < len(fracas.maneuvers("dnd35"))


@pytest.mark.parametrize("rules", fracas.GAMES)
def test_house_rules_that_are_saved_untouched_write_nothing(client, folder, rules):
    form = Page(client.get(f"/rules/{rules}/house")).form("fight")
    assert (client.post(f"/rules/{rules}/house", data=form).status_code, list(folder.iterdir())) == (200, [])


def test_a_ruling_from_the_page_holds_on_the_command_line(client, folder, run, monkeypatch):
    client.post("/rules/dnd35/house", data={"rulings.crush-dr": "false"})
    monkeypatch.chdir(folder)
    assert "crush-dr=false" in run("odds", "crush", "hill-giant", "imp").out
    assert Page(client.get("/rules/dnd35/house")).form("fight")["rulings.crush-dr"] == "false"


def test_one_games_rulings_leave_anothers_alone(client, folder):
    client.post("/rules/dnd35/house", data={"rulings.crush-dr": "false"})
    client.post("/rules/adnd2e/house", data={"rulings.beheading": "kills"})
    assert set(fracas.load_packs(folder / "fracas.yaml").names) == {"dnd35", "adnd2e"}


@pytest.mark.parametrize(("apply", "ruled"), [("true", {"crush-dr": "false"}), ("", {})])
def test_a_fight_takes_new_rules_only_on_request(client, fight, apply, ruled):
    client.post("/rules/dnd35/house", data={"rulings.crush-dr": "false", "fight": "ambush.fight", "apply": apply})
    assert fight.rulings == ruled


def test_the_only_pack_can_be_switched_off(client, folder, run, monkeypatch):
    client.post("/rules/adnd2e/packs", data={"upload": (io.BytesIO(PACK.encode()), "../Hook.yaml")})
    assert (folder / "packs" / "hook.yaml").exists()
    assert "Ankle hook" in client.get("/rules/adnd2e").text
    client.post("/rules/adnd2e/house", data={})
    assert "Ankle hook" not in client.get("/rules/adnd2e").text
    monkeypatch.chdir(folder)
    assert run("odds", "attack", "knight", "guard").status == 0


def test_a_bad_pack_or_ruling_is_not_kept(client, folder):
    bad = io.BytesIO(PACK.replace("attack", "atack").encode())
    assert client.post("/rules/adnd2e/packs", data={"upload": (bad, "hook.yaml")}).status_code == 400
    assert client.post("/rules/dnd35/house", data={"rulings.crush-dr": "perhaps"}).status_code == 400
    assert list(folder.iterdir()) == []


def test_a_pack_that_has_gone_missing_can_be_switched_off(client, folder):
    (folder / "fracas.yaml").write_text("packs: [gone.yaml]")
    assert "Switch house packs" in client.get("/rules/dnd35").text
    assert Page(client.get("/rules/dnd35/house")).form("fight")["packs"] == "gone.yaml"
    client.post("/rules/dnd35/house", data={})
    assert client.get("/rules/dnd35").status_code == 200
