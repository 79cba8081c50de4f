"""Which key opens which route. The routes come from the application, so a new one is tried too."""

import re

import pytest

from fracas import Entrant, Fight
from fracas.web.app import app_for
from fracas.web.guard import Guard
from tests.web.seated import KEYS, Caller, Table
from tests.web.support import API, TABLE, Page, errors

TO_WATCH = {"/players", "/players/stamp", "/api/players", "/static/<path:filename>"}
A_SEATS_PAGES = {f"/seat/<int:number>{each}" for each in ("", "/preview", "/stamp", "/dice", "/sheet", "/card")}
A_SEATS_JSON = {
    f"/api/seat{each}"
    for each in ("", "/sheet", "/maneuvers", "/options", "/preview", "/actions", "/answer", "/take-back")
}
FOR_ANY_SEAT = TO_WATCH | A_SEATS_JSON | {"/api/openapi.json"}


@pytest.fixture
def gm(folder, fight):
    return Table(folder)


def routes_opened_by(caller):
    """No route's own code is run, so that only the guard answers."""
    app, opened = caller.table.app, set()
    app.before_request_funcs[None].append(lambda: ("", 204))
    for route in app.url_map.iter_rules():
        address = re.sub("<.*?>", "1", re.sub(r"<any\((\w+).*?>", r"\1", route.rule))
        for method in route.methods - {"OPTIONS"}:
            assert app.url_map.bind("").match(address, method)[0] == route.endpoint
            status = caller.open(address, method).status_code
            assert status in (204, 401, 403), route
            if status == 204:
                opened.add(route.rule)
    return opened


def every_route(table):
    return {each.rule for each in table.app.url_map.iter_rules()}


def test_each_kind_of_key_opens_its_own_routes_and_no_others(gm):
    first, second, gone = gm.seat("Ana", "Fighter"), gm.seat("Bo", "Rogue"), gm.seat("Cy", "Ogre")
    gm.seats("take-back", seat=gone.number)
    assert routes_opened_by(first) == FOR_ANY_SEAT | A_SEATS_PAGES
    assert routes_opened_by(second) == FOR_ANY_SEAT
    assert routes_opened_by(Caller(gm, KEYS.players)) == TO_WATCH
    assert routes_opened_by(gm) == every_route(gm) - A_SEATS_PAGES - A_SEATS_JSON
    for stranger in (gone, Caller(gm, None), Caller(gm, "a-guess"), Caller(gm, first.key[:-1])):
        assert routes_opened_by(stranger) == set()


def test_on_this_machine_alone_a_seats_key_still_opens_only_a_seats_routes(gm, folder):
    ana = gm.seat("Ana", "Fighter")
    gm.app = app_for(folder, Guard())
    assert routes_opened_by(ana) == FOR_ANY_SEAT | A_SEATS_PAGES
    assert routes_opened_by(Caller(gm, None)) == every_route(gm) - A_SEATS_PAGES - A_SEATS_JSON


def test_a_seats_link_leaves_a_lasting_cookie_that_opens_nothing_of_the_gms(gm):
    ana, phone = gm.seat("Ana", "Fighter"), gm.app.test_client()
    assert phone.get(f"{ana.page}?key={ana.key}").location == f"http://localhost{ana.page}"
    cookie = phone.get_cookie("fracas-key-1")
    assert cookie.http_only
    assert cookie.expires
    assert [phone.get(each).status_code for each in (ana.page, "/players", TABLE, API)] == [200, 200, 403, 403]


def test_one_browser_may_be_the_gm_and_hold_two_seats(gm):
    seats, browser = [gm.seat("Ana", "Fighter"), gm.seat("Bo", "Rogue")], gm.app.test_client()
    for link in (f"/?key={KEYS.gm}", *(f"{each.page}?key={each.key}" for each in seats)):
        browser.get(link)
    assert ["Your turn" in browser.get(each.page).text for each in seats] == [True, False]
    assert browser.get(TABLE).status_code == 200


def test_a_seat_outlasts_a_restart_until_it_is_taken_back(gm):
    ana = gm.seat("Ana", "Fighter")
    gm.restart()
    assert ana.news["acting"] == ["Fighter"]
    gm.seats("take-back", seat=ana.number)
    gm.restart()
    assert "the GM has taken it back" in Page(ana.open(ana.page)).text


def test_a_seat_is_given_other_combatants_under_the_same_link(gm):
    ana = gm.seat("Ana", "Fighter")
    gm.seats("reassign", seat=ana.number, combatants=["fighter", "rogue"])
    assert ana.news["combatants"] == ["Fighter", "Rogue"]


@pytest.mark.parametrize(
    ("combatants", "fault"),
    [([], "pick at least one"), (["Fighter"], "in the seat of Ana already"), (["Dragon"], "Dragon")],
)
def test_a_seat_needs_combatants_who_are_there_and_free(gm, combatants, fault):
    gm.seat("Ana", "Fighter")
    [(field, message)] = errors(gm.seats("give", combatants=combatants))
    assert (field, fault in message) == ("combatants", True)


def test_a_seat_goes_on_to_the_next_fight_but_never_gains_a_foe_of_the_same_name(gm, folder):
    ana = gm.seat("Ana", "Fighter", "Rogue")
    Fight.new(folder / "next.fight", Entrant("fighter", "party"), Entrant("rogue", "foes"))
    gm.open("/fights/next.fight/share")
    assert ana.news["combatants"] == ["Fighter"]


def test_the_share_page_has_a_code_for_each_seat(gm):
    gm.open(f"{TABLE}/seats", "POST", data={"action": "give-each"})
    page, seats = Page(gm.open(f"{TABLE}/share")), gm.open(f"{API}/seats").json["seats"]
    assert [each["combatants"] for each in seats] == [["Fighter"], ["Rogue"]]
    assert all(each["links"][0] in page.text for each in seats)
    assert [tag for tag, _ in page.tags].count("svg") == 2


def test_a_damaged_list_of_seats_is_named_and_left_as_it_is(gm, folder):
    gm.seat("Ana", "Fighter")
    (folder / ".seats" / "seats.json").write_text("{")
    gm.restart()
    assert gm.seats("give-each").json["errors"][0]["file"] == ".seats/seats.json"
    assert (folder / ".seats" / "seats.json").read_text() == "{"
