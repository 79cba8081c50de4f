"""A combatant's trained routines on the fight's page."""

from fracas import Fight
from tests.support import actor, target
from tests.web.support import TABLE, Page


def test_two_weapons_are_one_click_away_and_one_more_puts_the_second_down(client, folder):
    rogue = actor(weapons=["rapier", "dagger"], feats=["Two-Weapon Fighting"])
    Fight.new(folder / "ambush.fight", rogue, target(), in_order=True)
    paired = Page(client.get(Page(client.get(TABLE)).link("style-1")))
    assert (paired.form("maneuver")["maneuver"], paired.form("maneuver")["options.off_hand"]) == (
        "full-attack",
        "dagger",
    )
    assert not Page(client.get(paired.link("style-1"))).form("maneuver").get("options.off_hand")
