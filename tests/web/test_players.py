"""The players' view gives nothing away."""

import shutil

import pytest

from fracas import Entrant, Fight
from fracas.web.app import app_for
from fracas.web.guard import Guard
from tests.support import FIXTURES
from tests.web.support import API, TABLE, Page, varied

ADDRESSES = ("/players", "/players/stamp", "/api/players", f"{API}/players")


@pytest.fixture
def view(client, fight):
    client.get(TABLE)
    return lambda: client.get("/api/players").json


def all_that_is_shown(client):
    return [client.get(address).text for address in ADDRESSES]


@pytest.mark.parametrize(
    ("hero", "foe", "secrets"),
    [
        ("fighter", "ogre", {"ac": 17, "abilities": {"str": 25}, "feats": ["Dodge"]}),
        ("knight", "skeleton", {"ac": 1, "thac0": 11}),
        ("ilvara", "highwayman", {"armor": "full iron"}),
    ],
)
def test_foes_that_differ_only_in_their_secrets_look_the_same(client, folder, hero, foe, secrets):
    shown = []
    for changes in ({"hp": 200}, {"hp": 311} | secrets):
        (folder / "ambush.fight").unlink(missing_ok=True)
        sheet = varied(foe, name="Foe", **changes)
        fight = Fight.new(folder / "ambush.fight", Entrant(hero, "party"), Entrant(sheet, "foes"), in_order=True)
        fight.do("attack", fight.status().turn, "Foe", ask=lambda asked: "miss" if asked.dice else None)
        fight.damage("Foe", changes["hp"] // 50)
        fight.next()
        client.get(TABLE)
        shown.append(all_that_is_shown(client))
    assert shown[0] == shown[1]
    assert "It fails." in shown[0][0]


def test_a_foe_has_only_these_fields(view, fight):
    fight.damage("Ogre", 15)
    fight.add_condition("Ogre", "prone")
    fight.add_condition("Ogre", "charmed", rounds=3, modifier=-2)
    assert view()["combatants"][2] == {
        "name": "Ogre",
        "ours": False,
        "acting": False,
        "health": "badly hurt",
        "conditions": ["prone"],
        "tags": ["prone"],
        "nonlethal": None,
        "square": "D3",
        "squares_across": 2,
        "hp": None,
        "full_hp": None,
        "left": [],
        "ability_damage": {},
        "uses": {},
    }


def test_the_party_sees_its_own_hit_points_and_not_the_damage_it_deals(view, fight):
    fight.do("attack", "Fighter", "Ogre", dice="19 to hit, 12 damage")
    fight.do("attack", "Ogre", "Rogue", dice="22 to hit, 11 damage", force=True)
    assert view()["events"] == ["Fighter: Attack on Ogre. Ogre is hurt.", "Ogre: Attack on Rogue. Rogue takes 11."]
    assert view()["combatants"][1]["hp"] == 13


def test_an_event_says_who_went_down_then(view, fight):
    fight.damage("Ogre", 10)
    for _ in range(2):
        fight.do("attack", "Fighter", "Ogre", dice="19 to hit, 12 damage", force=True)
    assert [each.partition(". ")[2] for each in view()["events"]] == ["Ogre is hurt.", "Ogre is down."]


def test_nothing_that_a_hidden_combatant_does_changes_the_view(client, view, fight):
    before = all_that_is_shown(client)
    fight.join(Entrant("imp", "foes", at="Z30", hidden=True))
    fight.do("total-defense", "Imp", force=True)
    fight.damage("Imp", 3)
    assert all_that_is_shown(client) == before


def test_what_was_done_in_hiding_stays_secret_afterwards(view, fight):
    fight.set_hidden("Ogre")
    fight.do("attack", "Ogre", "Fighter", dice="miss", force=True)
    fight.set_hidden("Ogre", False)
    assert view()["events"] == []


def test_a_hidden_member_is_left_out_of_its_bands_attack_and_of_a_fireball(view, fight):
    fight.join(Entrant("ogre", "foes", hidden=True))
    fight.do("attack", "Ogre,Ogre 2", "Fighter", dice="miss miss", force=True)
    fight.do("effect", "Rogue", "foes", name="fireball", damage=5, force=True)
    assert view()["events"] == ["Ogre: Attack on Fighter. It fails.", "Rogue: Fireball on Ogre. Ogre is hurt."]


def test_a_blow_from_hiding_is_felt_but_not_seen(view, fight):
    fight.set_hidden("Ogre")
    fight.do("attack", "Ogre", "Fighter", dice="25 to hit, 11 damage", force=True)
    assert view()["events"] == ["Fighter takes 11."]


def test_a_foe_who_has_left_keeps_its_past(view, fight):
    fight.do("attack", "Fighter", "Ogre", dice="19 to hit, 12 damage")
    fight.leave("Ogre")
    assert view()["events"] == ["Fighter: Attack on Ogre. Ogre is hurt."]


def test_a_spell_that_is_saved_for_half_does_not_fail(view, fight):
    fight.do("effect", "Rogue", "Ogre", name="fireball", damage=8, save="reflex", dc=10, dice="pass", force=True)
    assert view()["events"] == ["Rogue: Fireball on Ogre. Ogre is hurt."]


def test_a_heros_healing_and_nonlethal_damage_are_told(view, fight):
    fight.damage("Fighter", 9)
    fight.do("effect", "Rogue", "Fighter", name="cure light wounds", healing=4, force=True)
    fight.damage("Fighter", 3, nonlethal=True)
    told = [
        "Fighter takes 9.",
        "Rogue: Cure light wounds on Fighter. Fighter recovers 4.",
        "Fighter takes 3 nonlethal.",
    ]
    assert (view()["events"], view()["combatants"][0]["nonlethal"]) == (told, 3)


def test_the_view_stays_with_its_fight_through_a_glance_at_another_and_a_restart(client, view, folder):
    Fight.new(folder / "other.fight", "troll")
    client.get("/fights/other.fight")
    restarted = app_for(folder, Guard()).test_client()
    assert restarted.get("/api/players").json == view()
    assert view()["combatants"][0]["name"] == "Fighter"


def test_an_older_save_has_its_events_too(folder, client):
    shutil.copyfile(FIXTURES / "format-1-dnd35.fight", folder / "old.fight")
    assert client.get("/api/fights/old.fight/players").json["events"]


def test_an_invisible_foe_is_not_on_the_map(view, fight):
    fight.add_condition(["Ogre", "Rogue"], "invisible")
    assert [each["square"] for each in view()["combatants"]] == ["C3", "F3", None]


def test_the_gms_question_does_not_reach_the_players(client, view):
    before = all_that_is_shown(client)
    attack = {"action": "do", "maneuver": "attack", "actor": "Fighter", "targets": "Ogre", "ask": "everything"}
    assert "needs 5" in client.post(TABLE, data=attack).text
    assert all_that_is_shown(client) == before


def test_nothing_is_shown_until_the_gm_opens_a_fight(client, fight):
    assert "No fight yet." in Page(client.get("/players")).text


def test_a_damaged_save_is_not_described_to_the_players(view, folder):
    (folder / "ambush.fight").write_text("Ogre, AC 16\n")
    assert view() == {"round": None, "combatants": [], "events": []}
