from fracas import Entrant, Fight
from tests.dnd35.monsters import BREATH, SAVE, WEB, monster, victim
from tests.web.support import Page, needs_chromium, send

ROAR = {"name": "roar", "when": "action", "area": "30-ft. burst", **SAVE, "condition": "shaken"}


def lair(file, *abilities):
    heroes = (Entrant(victim(name), "party", at=at) for name, at in [("Hero", "D3"), ("Squire", "F3")])
    return Fight.new(file, Entrant(monster(*abilities), "foes", at="B3"), *heroes, in_order=True, roll_hp=False)


def test_a_monster_with_several_special_attacks_picks_one_from_a_menu(folder, client, show):
    fight = lair(folder / "ambush.fight", ROAR, WEB)
    page = show(maneuver="special-attack")
    assert {"roar", "web"} <= set(page.values("option"))
    page = Page(client.get("/fights/ambush.fight?maneuver=special-attack&options.ability=web"))
    send(client, page.form("maneuver"), dice="20")
    assert "entangled" in fight.status()["Hero"].conditions


@needs_chromium
def test_a_breath_catches_those_in_its_cone_on_a_phone(served, tab):
    file, address = served.new_file()
    fight, page = lair(file, BREATH), tab(f"{address}?maneuver=breath-weapon", width=390)
    page.click("#roll")
    assert [each.name for each in fight.status().combatants if each.hp < each.full_hp] == ["Hero", "Squire"]
    assert "out of breath" in page["body"].inner_text()
