"""A GM and two phones, each in a browser of its own, against a server with keys on the loopback."""

from threading import Thread

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from fracas import Entrant, Fight
from tests.web.seated import KEYS, Table
from tests.web.support import TABLE, Tab, needs_chromium, varied

pytestmark = needs_chromium

CASTS = {
    "dnd35": ("fighter", "rogue", "ogre"),
    "adnd2e": ("knight", "wren", "guard"),
    "uesrpg": ("ilvara", "net-fighter", "highwayman"),
}
PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
FOLLOW_FASTER = "{ const later = setTimeout; setTimeout = (then, ms) => later(then, ms === 1000 ? 300 : ms); }"


class Evening:
    """Ana and Bo play the first two of the cast. Nobody can fall in one round."""

    def __init__(self, table, open_page, cast, squares=(None,) * 3):
        sides = zip(cast, ("party", "party", "foes"), squares, strict=True)
        entrants = (Entrant(varied(who, hp=200), side, at=at) for who, side, at in sides)
        self.fight = Fight.new(table.folder / "ambush.fight", *entrants, in_order=True, roll_hp=False)
        self.table, self.names = table, [each.name for each in self.fight.status().combatants]
        self.gm, self.phones = open_page(f"{TABLE}/share?key={KEYS.gm}"), {}
        for player, name in zip(("Ana", "Bo"), self.names, strict=False):
            self.gm[f".giving [value='{name}']"].check()
            self.gm["#player"].fill(player)
            self.gm.click("#give")
            self.phones[player] = open_page(self.gm[".seat[open] code"].inner_text(), **PHONE)
        self.gm.click(".crumb")

    def answer_everything(self):
        """Each on the page of whoever is asked. Gives who those were."""
        asked = []
        while question := self.table.question:
            asked.append(question["player"])
            if question["player"]:
                self.phones[question["player"]].click(f"#asked-{question['id']} .primary")
            else:
                self.gm.click(f"#answer-{question['id']} .primary")
        return asked

    def catch_up(self):
        expect(self.gm["main"]).to_have_attribute("data-stamp", str(self.fight.status().version))
        self.gm.settle()


@pytest.fixture
def evening(browser, folder):
    table, contexts, troubles = Table(folder), [], []
    server = make_server("127.0.0.1", 0, lambda *asked: table.app(*asked), threaded=True)
    Thread(target=server.serve_forever, args=(0.05,)).start()

    def open_page(address, **device):
        contexts.append(context := browser.new_context(base_url=f"http://127.0.0.1:{server.port}", **device))
        context.add_init_script(FOLLOW_FASTER)
        context.on("weberror", lambda raised: troubles.append(raised.error))
        context.on("response", lambda reply: reply.status < 500 or troubles.append(reply.url))
        page = context.new_page()
        page.goto(address)
        return Tab(page)

    expect.set_options(timeout=20_000)
    yield lambda *cast: Evening(table, open_page, *cast)
    for each in contexts:
        each.close()
    server.shutdown()
    server.server_close()
    assert troubles == []


def fits(phone):
    return phone.page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize("game", CASTS)
def test_a_gm_and_two_phones_play_a_round(evening, game):
    night = evening(CASTS[game])
    for phone in night.phones.values():
        expect(phone["#whose"]).to_contain_text("Your turn")
        before = phone.clicks
        for tap in ("#target-0", "#maneuver-attack", "#roll"):
            assert fits(phone)
            phone.click(tap)
        assert phone.clicks - before == 3
        night.answer_everything()
        expect(phone["#account"]).to_contain_text(f"Attack on {night.names[2]}")
        phone.click("#end")
        night.answer_everything()
    night.catch_up()
    night.gm.click("#roll")
    assert ("Ana" in night.answer_everything()) == (game == "uesrpg")  # Only there is a defense chosen and rolled.
    night.catch_up()
    night.gm.click("#next")
    night.answer_everything()
    assert [each.actors[0] for each in night.fight.log() if each.maneuver] == night.names
    for phone in night.phones.values():
        expect(phone["#whose"]).to_contain_text("Round 2")


def test_a_phone_moves_types_its_dice_and_pleads_and_loses_nothing_on_the_way(evening):
    night = evening(CASTS["dnd35"], ("B3", "H8", "D3"))
    fight, gm, ana = night.fight, night.gm, night.phones["Ana"]
    fight.add_condition("Ogre", "stunned")
    expect(ana[".order"]).to_contain_text("stunned")
    ana.click("[data-square=C3]")
    ana.click("#go")
    ana.click("#type")
    ana["#faces"].fill("24")
    fight.damage("Rogue", 7)
    expect(ana[".order"]).to_contain_text("193")
    ana.click("#total")
    expect(gm[".waits"]).to_contain_text("damage")
    with gm.page.expect_event("dialog", lambda asked: asked.dismiss() or "under way" in asked.message):
        gm.click("#undo")
    night.table.restart()
    ana.page.reload()
    ana["#faces"].fill("4")
    ana.click("#enter")
    assert (fight.status()["Fighter"].square, [each.faces for each in fight.log()[-1].rolls]) == ("C3", [(15,), (4,)])

    for tap in ("#barred summary", "#barred #maneuver-attack", "#plead"):
        ana.click(tap)
    gm.click(".approve")
    assert fight.log()[-1].overruled

    night.table.seats("take-back", seat=1)
    expect(ana["main"]).to_contain_text("the GM has taken it back")
