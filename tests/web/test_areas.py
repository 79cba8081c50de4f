from fracas import Entrant, Fight
from tests.support import creature
from tests.web.support import Page, needs_chromium, send

FIREBALL = {"name": "fireball", "damage": 7, "area": "10-ft. burst"}


def wizard_and_orcs(file, **fields):
    orcs = (Entrant(creature(name), "foes", at=at) for name, at in [("Ug", "H3"), ("Og", "I3"), ("Zog", "H9")])
    return Fight.new(file, Entrant(creature("Wizard", **fields), "party", at="B3"), *orcs, in_order=True)


def hurt(fight):
    return [each.name for each in fight.status().combatants if each.hp < each.full_hp]


def test_a_kept_area_is_one_click_away_and_the_gm_may_spare_one_whom_it_catches(folder, client, show):
    fight = wizard_and_orcs(folder / "ambush.fight", effects=[FIREBALL])
    page = Page(client.get(show().link("kept-0")))
    assert sum("covered" in given.get("class", "") for _, given in page.tags) == 12
    send(client, page.form("maneuver"))
    assert hurt(fight) == ["Ug", "Og"]
    fight.undo()
    send(client, Page(client.get(f"{page.link('also-2')}&options.name=fireball")).form("maneuver"))
    assert hurt(fight) == ["Ug"]


@needs_chromium
def test_an_area_is_drawn_as_it_is_typed_and_is_aimed_by_picking_a_square(served, tab):
    file, address = served.new_file()
    fight, page = wizard_and_orcs(file), tab(f"{address}?maneuver=effect", width=390)
    page["[name='options.damage']"].fill("7")
    page["[name='options.area']"].fill("10-ft. burst")
    page[".covered"].first.wait_for()
    assert page[".chip.chosen"].count() == 2
    page.click("[data-square=G9]")
    page.click("#roll")
    assert hurt(fight) == ["Zog"]
