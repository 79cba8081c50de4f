"""A creature's powers and descriptions on the page."""

import pytest

from fracas import Entrant, Fight
from tests.uesrpg.support import foe, npc

TEXTS = {
    "Cinders": "Cost: 1 SP + 1 AP It deals 2d6 fire damage.",
    "Gouge": "Cost: 1 SP As part of an attack, it deals an extra 3 damage.",
    "Ill Omen": "Milk sours <b>wherever</b> it goes.",
}


@pytest.fixture(autouse=True)
def drake_fight(folder):
    drake = npc("Drake", combat=60, traits=list(TEXTS), descriptions=TEXTS)
    Fight.new(folder / "ambush.fight", Entrant(drake, "foes"), Entrant(foe(), "party"), in_order=True)


@pytest.mark.parametrize(("maneuver", "offered"), [("attack", "Gouge"), ("use-power", "Cinders")])
def test_a_maneuver_offers_the_powers_that_suit_it(show, maneuver, offered):
    assert {*show(maneuver=maneuver).values("option")} & {*TEXTS} == {offered}


def test_a_crowd_of_rare_outcomes_is_folded_away(folder, show):
    fight = Fight.open(folder / "ambush.fight")
    fight.set_sheet("Target", foe(wound_threshold=1))
    assert "more, each under 5%" in show(maneuver="attack").text
    assert "under 5%" not in show(maneuver="trip").text


def test_one_who_has_no_power_is_not_asked_for_one(show):
    assert "options.power" not in show(actor="Target", maneuver="attack").form("maneuver")


def test_what_is_left_to_the_gm_shows_its_own_text(show):
    assert TEXTS["Ill Omen"] in show(maneuver="attack").text
    assert "Ill Omen (the GM's)" in show(edit="Drake").text
