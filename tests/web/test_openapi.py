"""The OpenAPI document. A fixture in conftest.py checks every JSON reply of every web test against it."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import fracas
from fracas.web.openapi.document import path_of
from tests.web.described import faults_against
from tests.web.support import API

DUELS = {"dnd35": ("monk", "troll"), "adnd2e": ("knight", "guard"), "uesrpg": ("ilvara", "highwayman")}


@pytest.fixture
def document(client):
    return client.get("/api/openapi.json").json


def operations(document):
    return {(method, path): each for path, methods in document["paths"].items() for method, each in methods.items()}


def test_every_json_route_is_described(client, document):
    rules = [rule for rule in client.application.url_map.iter_rules() if rule.rule.startswith("/api/")]
    served = {(method.lower(), path_of(rule.rule)) for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}}
    assert served == operations(document).keys()
    assert [route for route, each in operations(document).items() if not each["summary"]] == []


def test_each_operation_has_its_own_id_and_each_reference_leads_to_a_sound_schema(document):
    ids, schemas = [each["operationId"] for each in operations(document).values()], document["components"]["schemas"]
    assert len(set(ids)) == len(ids)
    assert set(re.findall(r'"\$ref": "#/components/schemas/([^"]*)"', json.dumps(document))) == schemas.keys()
    Draft202012Validator.check_schema({"$defs": schemas})


@pytest.mark.parametrize(
    ("change", "fault"),
    [({"round": "1"}, "not of type 'integer'"), ({"weather": "wet"}, "'weather' was unexpected")],
)
def test_a_reply_that_strays_from_its_type_is_caught(client, fight, document, change, fault):
    described = document["paths"]["/api/fights/{name}"]["get"]["responses"]["200"]
    [found] = faults_against(document, described, client.get(API).json | change)
    assert fault in found


def test_the_manuals_requests_are_as_described(document):
    manual = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    requests = re.findall(r"```http\nPOST (\S+)\n(.*?)\n\n", manual.replace("PENDING", "{}"), re.DOTALL)
    described = {
        re.sub("{.*?}", "[^/]+", path): each["post"] for path, each in document["paths"].items() if "post" in each
    }
    found = [
        faults_against(document, operation["requestBody"], json.loads(body))
        for path, body in requests
        for pattern, operation in described.items()
        if re.fullmatch(pattern, path)
    ]
    assert found.count([]) == len(requests) - 1  # One shows an error.


@pytest.mark.parametrize("game", fracas.GAMES)
def test_each_games_replies_are_as_described(client, game):
    entrants = [{"file": who, "side": side} for who, side in zip(DUELS[game], ("party", "foes"), strict=True)]
    begun = client.post("/api/fights", json={"entrants": entrants, "in_order": True}).json
    fight, (actor, target) = f"/api/fights/{begun['name']}", (each["name"] for each in begun["status"]["combatants"])
    outside = {"maneuver": "attack", "actor": DUELS[game][0], "targets": DUELS[game][1]}
    inside = {"maneuver": "attack", "actor": actor, "targets": target}
    replies = [
        client.post("/api/import", json={"file": DUELS[game][1]}),
        client.post("/api/odds", json=outside),
        client.post("/api/roll", json=outside),
        client.post(f"{fight}/odds", json=inside),
        client.post(f"{fight}/actions", json={"action": "do", **inside, "rolled_by": actor}),
        client.post(f"{fight}/actions", json={"action": "do", **inside}),
        client.get(f"{fight}/log"),
        client.get(f"{fight}/players"),
        client.post(f"{fight}/actions", json={"action": "undo"}),
    ]
    assert [each.status_code for each in replies] == [200] * len(replies)
    assert "pending" in replies[4].json
    assert replies[-1].json["message"].startswith("Undone: Attack")
