import pytest

import fracas
from fracas.web.actions import ACTIONS
from tests.support import FIXTURES
from tests.web.support import API, PACK, errors

ATTACK = {"maneuver": "attack", "actor": "Fighter", "targets": ["Ogre"]}
HIT = {"action": "do", **ATTACK, "dice": "19 to hit, 12 damage"}


@pytest.fixture
def act(client, fight):
    return lambda **fields: client.post(f"{API}/actions", json=fields)


def test_the_maneuvers_include_the_campaigns_packs(client, folder):
    (folder / "hook.yaml").write_text(PACK)
    (folder / "fracas.yaml").write_text("packs: [hook.yaml]")
    expected = fracas.maneuvers("adnd2e", packs=folder / "hook.yaml")
    assert client.get("/api/maneuvers?rules=adnd2e").json == {"maneuvers": [each.to_json() for each in expected]}


def test_an_import_tells_what_was_read_and_keeps_nothing(client, folder):
    text = (FIXTURES / "marsh-stalker.txt").read_text(encoding="utf-8")
    [creature] = client.post("/api/import", json={"text": text}).json["creatures"]
    assert (creature["sheet"]["hp"], creature["unread"], list(folder.iterdir())) == (52, [], [])


def test_odds_are_those_of_the_library(client):
    asked = {"maneuver": "flurry", "actor": "monk", "targets": "ogre", "options": {"flanking": True}, "mod": 1}
    expected = fracas.odds("flurry", "monk", "ogre", flanking=True, mod=1)
    assert client.post("/api/odds", json=asked).json == expected.to_json()


@pytest.mark.parametrize("source", [{"seed": 7}, {"dice": [15, 4]}, {"dice": "15,4"}])
def test_a_roll_is_that_of_the_library(client, source):
    reply = client.post("/api/roll", json={"maneuver": "attack", "actor": "fighter", "targets": ["ogre"], **source})
    assert reply.json["rolls"] == fracas.roll("attack", "fighter", "ogre", **source).to_json()["rolls"]


def test_a_creature_is_a_file_a_text_or_a_sheet(client, folder):
    (folder / "a.yaml").write_text("rules: dnd35\nname: A")
    entrants = ["a.yaml", {"text": "rules: dnd35\nname: B"}, {"sheet": {"rules": "dnd35", "name": "C"}, "count": 2}]
    reply = client.post("/api/fights", json={"title": "Three ways", "entrants": entrants, "in_order": True})
    assert (reply.status_code, reply.json["name"]) == (201, "three-ways.fight")
    assert [each["name"] for each in reply.json["status"]["combatants"]] == ["A", "B", "C 1", "C 2"]


def test_a_new_fight_never_replaces_an_old_one(client, fight):
    assert client.post("/api/fights", json={"title": "Ambush", "entrants": ["imp"]}).json["name"] == "ambush-2.fight"
    assert sorted(client.get("/api/fights").json["fights"]) == ["ambush-2.fight", "ambush.fight"]


def test_status_log_and_odds_are_those_of_the_save(client, fight):
    fight.damage("Ogre", 5)
    assert client.get(API).json == fight.status().to_json()
    assert client.get(f"{API}/log").json == {"entries": [each.to_json() for each in fight.log()]}
    assert client.post(f"{API}/odds", json=ATTACK).json == fight.odds("attack", "Fighter", "Ogre").to_json()


def test_every_maneuver_is_listed_with_its_chances_or_its_reasons(client, fight):
    def listed():
        return {
            each["id"]: each for each in client.get(f"{API}/maneuvers?actor=Fighter&targets=Ogre").json["maneuvers"]
        }

    before = listed()
    assert list(before) == [each.id for each in fracas.maneuvers("dnd35")]
    assert before["attack"]["chance"]["success"] == "4/5"
    assert (before["flurry"]["verdict"], before["flurry"]["chance"]) == ("no", None)
    assert "monk" in before["flurry"]["reasons"][0]
    fight.add_condition("Ogre", "prone")
    assert listed()["attack"]["chance"]["success"] == "19/20"


# Each follows the fighter's hit, which leaves the ogre 17 hit points.
EFFECTS = [
    ({**HIT, "force": True}, "Ogre", "hp", 5),
    ({"action": "amend", "mod": -15}, "Ogre", "hp", 29),
    ({"action": "next"}, "Rogue", "acting", True),
    ({"action": "move", "who": "Fighter", "squares": ["C4"]}, "Fighter", "square", "C4"),
    ({"action": "undo"}, "Ogre", "hp", 29),
    ({"action": "join", "entrants": [{"file": "imp", "side": "foes", "hidden": True}]}, "Imp", "hidden", True),
    ({"action": "leave", "who": "Fighter"}, "Rogue", "acting", True),
    ({"action": "damage", "who": "foes", "amount": 7, "nonlethal": True}, "Ogre", "nonlethal", 7),
    ({"action": "heal", "who": ["Ogre"], "amount": "3"}, "Ogre", "hp", 20),
    ({"action": "add-condition", "who": "Fighter", "condition": "prone"}, "Fighter", "conditions", ("prone",)),
    ({"action": "remove-condition", "who": "Ogre", "condition": "flat-footed"}, "Ogre", "conditions", ()),
    ({"action": "place", "who": "Ogre"}, "Ogre", "square", None),
    ({"action": "rest", "who": "foes"}, "Ogre", "hp", 17),
    ({"action": "set-initiative", "who": "Ogre", "count": 30}, "Ogre", "initiative", 30),
    ({"action": "set-hidden", "who": "Ogre"}, "Ogre", "hidden", True),
    ({"action": "set-side", "who": "Ogre", "side": "party"}, "Ogre", "side", "party"),
    ({"action": "set-sheet", "who": "Ogre", "to": "hill-giant"}, "Ogre", "hp", 90),
]


@pytest.mark.parametrize(("fields", "who", "figure", "value"), EFFECTS, ids=[each[0]["action"] for each in EFFECTS])
def test_each_action_is_saved(act, fight, fields, who, figure, value):
    act(**HIT)
    assert act(**fields).json["status"] == fight.status().to_json()
    assert getattr(fight.status()[who], figure) == value


def test_no_action_goes_untested():
    below = {"redo", "delay", "set-rulings", "spend", "answer", "finish", "declare"}
    assert {fields["action"] for fields, *_ in EFFECTS} | below == ACTIONS.keys()


def test_a_declaration_is_refused_in_a_game_that_has_none(act):
    assert "no declarations" in errors(act(action="declare", who="Fighter", maneuver="trip"))[0][1]


def test_a_delay_is_undone_and_redone(act):
    turns = [act(action=action).json["status"]["turn"] for action in ("delay", "undo", "redo")]
    assert turns == ["Rogue", "Fighter", "Rogue"]


def test_a_ruling_is_set_and_null_takes_it_back(act, fight):
    act(action="set-rulings", rulings={"crush-dr": False})
    assert fight.rulings == {"crush-dr": "false"}
    act(action="set-rulings", rulings={"crush-dr": None})
    assert fight.rulings == {}


def test_a_resource_is_spent(client):
    client.post("/api/fights", json={"entrants": ["ilvara", "highwayman"], "in_order": True})
    reply = client.post("/api/fights/fight.fight/actions", json={"action": "spend", "who": "Ilvara", "resource": "ap"})
    assert reply.json["status"]["combatants"][0]["resources"]["ap"] == 2


def test_nothing_is_saved_until_the_last_question_is_answered(act, fight):
    first = act(action="do", ask="everything", **ATTACK).json["pending"]
    second = act(action="answer", pending=first, answer=15).json["pending"]
    assert ([each["question"]["dice"] for each in (first, second)], len(fight.log())) == (["1d20", "1d10"], 1)
    assert act(action="answer", pending=second, answer="=9").json["entry"]["damage"] == 9


def test_finish_leaves_the_rest_to_the_engine(act):
    pending = act(action="do", ask="everything", **ATTACK).json["pending"]
    rolls = act(action="finish", pending=pending, answer="15").json["entry"]["rolls"]
    assert [each["typed"] for each in rolls] == [True, False]


def test_a_question_is_answered_only_once(act, fight):
    pending = act(action="do", ask="everything", **ATTACK).json["pending"]
    assert [act(action="finish", pending=pending).status_code for _ in range(2)] == [200, 409]
    assert len(fight.log()) == 2


@pytest.mark.parametrize("fields", [{"action": "damage", "who": "Ogre", "amount": 3}, {**ATTACK, "action": "do"}])
def test_an_action_with_a_version_is_applied_only_once(act, fight, fields):
    version = fight.status().version
    assert [act(**fields, version=version).status_code for _ in range(2)] == [200, 409]
    assert len(fight.log()) == 2


def test_what_the_rules_refuse_is_an_answer_and_no_error(act, fight):
    reply = act(action="do", **ATTACK | {"actor": "Rogue"})
    assert (reply.status_code, reply.json["entry"]["verdict"], len(fight.log())) == (200, "no", 1)


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({}, "action"),
        ({"action": "dance"}, "action"),
        ({"action": "next", "colour": "red"}, "colour"),
        ({"action": "next", "version": "last"}, "version"),
        ({"action": "damage", "who": "Ogre"}, "amount"),
        ({"action": "do", **ATTACK, "ask": "twice"}, "ask"),
        ({"action": "answer", "pending": {}}, "pending"),
    ],
)
def test_a_bad_field_is_named(act, fields, field):
    reply = act(**fields)
    assert (reply.status_code, errors(reply)[0][0]) == (400, field)


@pytest.mark.parametrize("odd", [None, [], [[1]], {"a": {}}, 1e308, -1, "", "\0", True])
def test_a_value_of_the_wrong_shape_is_never_a_crash(act, odd):
    samples = [fields for fields, *_ in EFFECTS] + [{**HIT, "options": {}, "rulings": {}, "seed": 1}]
    assert {act(**fields | {name: odd}).status_code for fields in samples for name in fields} <= {200, 400}


@pytest.mark.parametrize("body", [{"data": "{}"}, {"json": []}, {"data": "{", "content_type": "application/json"}])
def test_a_body_must_be_a_json_object(client, body):
    assert "must be a JSON object" in errors(client.post("/api/odds", **body))[0][1]


@pytest.mark.parametrize(("address", "status"), [("/api/fights/none.fight", 404), ("/api/x", 404), ("/api/odds", 405)])
def test_every_error_is_json(client, address, status):
    reply = client.get(address)
    assert (reply.status_code, len(errors(reply))) == (status, 1)
