"""A combatant's own options are in sight on its turn and stay as they were set, and a spell goes on many at once."""

import pytest

from fracas import Entrant, Fight
from tests.web.support import HTMX, TABLE, Page, send


@pytest.fixture
def begin(folder):
    def begin(*heroes):
        party = (Entrant(each, "party") for each in heroes)
        return Fight.new(folder / "ambush.fight", *party, Entrant("hill-giant", "foes"), in_order=True, seed=1)

    return begin


def a_round_later(fight):
    for _ in fight.status().combatants:
        fight.next()


def test_a_switch_stays_as_it_was_set_unless_it_spends_a_use(client, show, begin):
    fight = begin("paladin")
    assert "Smite 2 of 2" in show().text
    send(client, show().form("maneuver"), **{"options.smite": "true", "options.power_attack": "3"}, dice="1")
    a_round_later(fight)
    form = show().form("maneuver")
    assert (form["options.power_attack"], form.get("options.smite")) == ("3", None)
    assert "Smite 1 of 2" in show().text


def test_a_switch_outlasts_a_maneuver_that_does_not_take_it(show, begin):
    fight = begin("archer")
    fight.do("full-attack", "Archer", "Hill Giant", rapid_shot=True, seed=1)
    a_round_later(fight)
    fight.do("total-defense", "Archer")
    a_round_later(fight)
    assert show().form("maneuver")["options.rapid_shot"] == "true"


def test_a_switch_that_is_turned_off_stays_off_with_another_maneuver(show, begin):
    fight = begin("barbarian")
    fight.do("attack", "Barbarian", "Hill Giant", power_attack=2, seed=1)
    a_round_later(fight)
    assert show(maneuver="full-attack").form("maneuver")["options.power_attack"] == "2"
    assert show(maneuver="full-attack", seen="power_attack").form("maneuver")["options.power_attack"] == ""


def test_one_click_puts_a_spell_on_several_for_its_usual_time(client, begin):
    fight = begin("barbarian", "archer", "cleric")
    page = Page(client.get(TABLE))
    assert "haste" in page.values("button")
    casting = {"action": "add-condition", "who": ["Barbarian", "Archer"], "amount": "6", "condition": "haste"}
    client.post(TABLE, data=casting | {"version": fight.status().version}, headers=HTMX)
    assert [each.durations.get("haste") for each in fight.status().combatants] == [
        *["until Barbarian's turn in round 7"] * 2,
        *[None] * 2,
    ]
