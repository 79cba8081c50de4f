"""The fight's page keeps what was typed, and where the GM was. In real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.web.support import ambush, needs_chromium

pytestmark = needs_chromium


def refusing(gm, selector):
    """Clicks, and says no to what the page then asks. Gives the question."""
    asked = []
    gm.page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    gm.click(selector)
    return asked[0]


def test_a_fireball_and_its_dice_outlast_targets_damage_and_a_question(table):
    fight, gm = table
    gm.click("#maneuver-effect")
    gm.click("#rule summary")
    typed = {"[name='options.damage']": "2d6", "[name='options.name']": "fireball", "#dice": "3", "#harm-0": "4"}
    for selector, text in typed.items():
        gm[selector].fill(text)
    gm.click("#also-1")
    gm["#harm-2"].focus()
    gm.enter("1")
    gm.click("#type")
    expect(gm["#notice"]).to_contain_text("Dice: too few")
    assert {selector: gm[selector].input_value() for selector in typed} == typed
    expect(gm["#rule p"]).to_be_visible()
    gm["#dice"].fill("3 4")
    gm.click("#roll")
    assert fight.log()[-1].damage_to == {"Ogre": 7, "Rogue": 7}
    assert gm["#harm-0"].input_value() == "4"


def test_dice_are_dropped_only_when_the_gm_agrees(table):
    fight, gm = table
    gm["#dice"].fill("19 to hit")
    assert "19 to hit" in refusing(gm, "#next")
    gm.click("#type")
    gm["#answer"].fill("5")
    assert "Attack: Fighter on Ogre" in refusing(gm, "#next")
    assert (len(fight.log()), gm["#answer"].input_value()) == (1, "5")
    fight.next()
    expect(gm["#notice"]).to_contain_text("not used: “Attack: Fighter on Ogre”, with the dice 19")
    assert gm["#dice"].input_value() == ""


def test_a_double_click_acts_once_however_quick_the_server(table):
    fight, gm = table
    gm["#next"].hover()
    for count in (1, 2):
        gm.page.mouse.down(click_count=count)
        gm.page.mouse.up(click_count=count)
        gm.settle()
    assert fight.status().turn == "Rogue"


def test_end_turn_stays_dark_under_the_pointer(table):
    _, gm = table
    gm["#next"].hover()
    expect(gm["#next"]).to_have_css("background-color", "rgb(35, 31, 26)")


def test_a_move_that_is_overruled_goes_on_to_its_question(table):
    fight, gm = table
    fight.remove_condition("Ogre", "flat-footed")
    gm.page.reload()
    gm["#squares"].fill("C40")
    gm.click("button[value=move]")
    notice, targets = gm["#notice"].bounding_box(), gm[".aim"].bounding_box()
    assert notice["y"] + notice["height"] <= targets["y"]
    gm.click("#notice >> text=Allow it anyway")
    gm.click(".question [name=answer] >> text=/^(No|False|None)/")
    assert fight.status()["Fighter"].square == "C40"


@pytest.mark.parametrize("width", [390, 1024])
def test_a_tap_on_a_scrolled_page_leaves_it_where_it_was(served, tab, width):
    file, address = served.new_file()
    ambush(file)
    gm = tab(address, width)
    gm.page.set_viewport_size({"width": width, "height": 600})
    gm.page.evaluate("scrollTo(0, 50)")
    chip = gm["#target-1"].bounding_box()
    gm.page.mouse.click(chip["x"] + 20, chip["y"] + 20)
    expect(gm["#target-1"]).to_have_attribute("aria-current", "true")
    gm.settle()
    assert gm.page.evaluate("scrollY") == 50


def test_a_fight_that_has_just_begun_opens_at_its_top_and_guards_its_dice(tab):
    gm = tab("/roster?draft.rules=dnd35&draft.rows.0.file=fighter&draft.rows.1.file=ogre&draft.in_order=true", 390)
    gm["[name='draft.rows.1.side']"].fill("foes")
    gm.click("[name=begin]")
    assert gm.page.evaluate("scrollY") == 0
    gm.click("#type")
    assert "Attack: Fighter on Ogre" in refusing(gm, "#next")
    gm.click("text=Cancel")
    expect(gm[".question"]).to_have_count(0)


def test_amend_shows_its_form_from_the_foot_of_a_phone(served, tab):
    file, address = served.new_file()
    fight = ambush(file)
    fight.remove_condition("Ogre", "flat-footed")
    fight.move("Fighter", "A3")
    gm = tab(address, 390)
    gm.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    gm.click("#amend")
    expect(gm["#amending"]).to_be_in_viewport()
