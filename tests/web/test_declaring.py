"""Declaring an action, and a morale check, on the page."""

from fracas import Entrant, Fight
from tests.web.support import Page, send


def barrow(folder):
    """The priest's count is 5, and the wight's 6."""
    return Fight.new(folder / "ambush.fight", Entrant("priest", "party"), Entrant("barrow-wight", "foes"), dice=[1, 3])


def test_a_spell_is_declared_with_its_casting_time(client, folder, show):
    fight, spell = barrow(folder), {"options.name": "bless", "options.casting_time": "7"}
    send(client, show().form("options.casting_time"), maneuver="effect", **spell)
    assert (fight.status().turn, fight.status()["Priest"].initiative) == ("Barrow Wight", 8)
    assert "Declared: bless in round 1" in show().text


def test_each_is_offered_to_declare_only_what_it_could_ever_do(client, folder):
    barrow(folder)
    priest, wight = (client.get(f"/fights/ambush.fight{rest}").text for rest in ("", "/declarable?who=Barrow Wight"))
    assert '<option value="turn-undead">' in priest
    assert '<option value="bow-garrote">' not in priest
    assert '<option value="attack">' in wight
    assert '<option value="turn-undead">' not in wight


def test_what_was_declared_is_the_action_in_hand_when_the_turn_comes(folder, show):
    barrow(folder).declare("effect", "Priest", name="bless", casting_time=1)
    form = show().form("options.damage")
    assert (form["maneuver"], form["options.name"]) == ("effect", "bless")


def test_a_game_with_no_declarations_offers_none(fight, show):
    assert "Declare for" not in show().text


def test_a_morale_check_is_offered_as_the_turn_begins(client, folder):
    barrow(folder).damage("Barrow Wight", 11)
    assert "check morale" in Page(send(client, {}, action="next", ask="choices")).text.lower()
