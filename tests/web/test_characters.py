"""A character's own features, on the fight's page."""

from fracas import Fight
from tests.dnd35.test_classes import hero
from tests.web.support import TABLE, Page, send


def test_a_barbarian_rages_on_the_page_and_ending_it_brings_fatigue(client, folder):
    file = folder / "ambush.fight"
    Fight.new(file, hero(classes={"barbarian": 4}, hp=40), "ogre", in_order=True)
    send(client, Page(client.get(f"{TABLE}?maneuver=rage")).form("maneuver"))
    assert Fight.open(file).status()["Hero"].hp == 48
    client.post(TABLE, data={"action": "remove-condition", "who": "Hero", "condition": "raging"})
    assert Fight.open(file).status()["Hero"].conditions == ("fatigued",)
