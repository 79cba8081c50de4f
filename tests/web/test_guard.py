"""Who is answered, and which files are touched."""

import socket

import pytest

from fracas import InputError
from fracas.web import server
from fracas.web.app import app_for
from fracas.web.guard import Guard, Keys
from tests.web.support import API, PACK, TABLE, Page, ambush, errors

KEYS = Keys(gm="for-the-gm", players="for-the-players")
VTT = "https://vtt.example"
SECRET = "rules: dnd35\nname: Outsider\n"


@pytest.fixture
def shared(folder, fight):
    return app_for(folder, Guard(KEYS, [VTT])).test_client()


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *(("localhost:8420", 200), ("127.0.0.1:8420", 200), ("[::1]:8420", 200)),
        *(("other.example", 403), ("127.0.0.1.other.example", 403), ("192.0.2.7", 403)),
    ],
)
def test_only_this_machines_own_names_are_answered(client, host, status):
    assert client.get("/", headers={"Host": host}).status_code == status


def test_on_the_network_an_address_is_answered_and_a_name_is_not(shared):
    replies = [shared.get("/", headers={"Host": host} | bearer(KEYS.gm)) for host in ("192.0.2.7", "other.example")]
    assert [each.status_code for each in replies] == [200, 403]


@pytest.mark.parametrize(
    "source",
    [{"Origin": VTT}, {"Origin": "null"}, {"Origin": "http://localhost:9"}, {"Sec-Fetch-Site": "cross-site"}],
)
def test_another_site_cannot_act(client, fight, source):
    assert client.post(TABLE, data={"action": "next"}, headers=source).status_code == 403
    assert client.post(f"{API}/actions", json={"action": "next"}, headers=source).status_code == 403
    assert len(fight.log()) == 1


def test_another_site_may_link_to_the_page_but_not_embed_it(client):
    replies = [
        client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use})
        for use in ("document", "iframe", "script")
    ]
    assert [each.status_code for each in replies] == [200, 403, 403]


def test_an_invited_site_may_call_the_api_and_nothing_else(shared):
    invited = {"Origin": VTT} | bearer(KEYS.gm)
    assert shared.get(API, headers=invited).access_control_allow_origin == VTT
    assert shared.options(API, headers={"Origin": VTT}).status_code == 200
    assert shared.get(API, headers={"Origin": VTT}).status_code == 401
    assert shared.get(TABLE, headers=invited).status_code == 403


def test_a_page_may_run_only_our_own_scripts(client):
    assert client.get("/").headers["Content-Security-Policy"].startswith("default-src 'self'")


@pytest.mark.parametrize("address", ["/", "/players", API, "/?key=guess", "/?key=é"])
def test_on_the_network_nothing_is_served_without_a_key(shared, address):
    assert shared.get(address).status_code == 401


def test_the_players_key_opens_only_the_players_routes(shared):
    opened = set()
    for route in shared.application.url_map.iter_rules():
        address = route.rule.replace("<name>", "ambush.fight").replace("<rules>", "dnd35")
        for method in route.methods & {"GET", "POST"}:
            if shared.open(address, method=method, headers=bearer(KEYS.players)).status_code != 403:
                opened.add(route.rule)
    assert opened == {"/players", "/players/stamp", "/api/players", "/static/<path:filename>"}


def test_a_key_leaves_the_address_for_a_cookie(shared):
    reply = shared.get(f"{TABLE}?key={KEYS.gm}&edit=Ogre")
    assert reply.location == f"http://localhost{TABLE}?edit=Ogre"
    assert shared.get_cookie("fracas-key").http_only
    assert shared.get(TABLE).status_code == 200


def test_a_gm_who_opens_the_players_link_stays_the_gm(shared):
    for key in (KEYS.gm, KEYS.players):
        shared.get(f"/players?key={key}")
    assert shared.get(TABLE).status_code == 200


def test_each_start_has_new_keys():
    assert len({key for keys in (Keys(), Keys()) for key in (keys.gm, keys.players)}) == 4


@pytest.fixture
def listening(monkeypatch):
    """The hosts that were asked for, and the applications. It is the loopback that is really opened."""
    hosts, apps, listen = [], [], socket.create_server
    with listen(("127.0.0.1", 0)) as listener:
        monkeypatch.setattr(socket, "create_server", lambda address: hosts.append(address[0]) or listener)
        monkeypatch.setattr(server, "create_server", lambda app, **_: apps.append(app))
        monkeypatch.setattr(server, "_addresses", lambda: ["192.0.2.7"])
        monkeypatch.setattr(server.Server, "run", lambda _: None)
        yield hosts, apps


def test_the_network_is_served_only_on_request(run, folder, listening):
    alone, shared = (run("serve", folder, "--no-browser", *flags).out for flags in ([], ["--lan"]))
    assert listening[0] == ["127.0.0.1", "0.0.0.0"]
    assert "key=" not in alone
    assert shared.count("192.0.2.7") == 2


def test_the_share_page_has_a_code_for_each_link(folder, fight, listening):
    links = server.Server(folder, None, 0, Guard(KEYS)).players_links
    page = Page(listening[1][0].test_client().get(f"{TABLE}/share", headers=bearer(KEYS.gm)))
    assert links[0].endswith(f"/players?key={KEYS.players}")
    assert links[0] in page.text
    assert [tag for tag, _ in page.tags].count("svg") == 2


def test_a_port_that_is_taken_is_explained(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="leave it out for a free"):
        server.Server(folder, None, taken.getsockname()[1], Guard())


@pytest.mark.parametrize("name", ["../secret.yaml", "sheets/../../secret.yaml", "link.yaml", "ogre", "{outside}"])
def test_no_sheet_is_read_from_outside_the_folder(client, folder, name):
    outside = folder.parent / "secret.yaml"
    outside.write_text(SECRET)
    for link in ("link.yaml", "ogre"):
        (folder / link).symlink_to(outside)
    file = name.format(outside=outside)
    assert errors(client.post("/api/import", json={"file": file})) == [(None, "is outside the campaign folder")]
    assert client.get("/card", query_string={"file": file}).status_code == 400


def test_what_a_link_leads_to_outside_is_neither_listed_nor_opened(client, folder):
    ambush(folder.parent / "far.fight")
    (folder.parent / "secret.yaml").write_text(SECRET)
    for name in ("far.fight", "secret.yaml"):
        (folder / name).symlink_to(folder.parent / name)
    assert client.get("/api/fights").json == {"fights": []}
    assert client.get("/api/fights/far.fight").status_code == 404
    assert "Outsider" not in client.get("/roster?draft.rules=dnd35").text


def test_no_pack_is_read_from_outside_the_folder(client, folder):
    (folder.parent / "hook.yaml").write_text(PACK)
    assert client.post("/rules/adnd2e/house", data={"packs": "../hook.yaml"}).status_code == 400
    (folder / "fracas.yaml").write_text("packs: [../hook.yaml]")
    assert errors(client.get("/api/maneuvers")) == [(None, "is outside the campaign folder")]


@pytest.mark.parametrize(
    ("title", "name"),
    [("../../up", "up.fight"), ("C:\\x", "c-x.fight"), ("..", "untitled.fight"), ("nul", "nul-2.fight")],
)
def test_a_title_cannot_place_a_file(client, folder, title, name):
    client.post("/api/fights", json={"title": title, "entrants": ["ogre"]})
    assert list(folder.parent.rglob("*.fight")) == [folder / name]


def test_nothing_is_written_through_a_link_that_leads_outside(client, folder, fight):
    (folder.parent / "elsewhere").mkdir()
    (folder / "sheets").symlink_to(folder.parent / "elsewhere")
    assert client.post(f"{TABLE}/keep", data={"side": "party"}).status_code == 400
    assert list((folder.parent / "elsewhere").iterdir()) == []


def test_a_body_that_is_too_large_is_explained(client):
    reply = client.post("/api/import", json={"text": "x" * 60_000_000})
    assert (reply.status_code, errors(reply)) == (413, [(None, "This is larger than the limit of 60,000,000 bytes.")])
