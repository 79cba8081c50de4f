"""What conditions, proficiencies and abilities do, by whatever way an attack is made."""

import json

import pytest

import fracas
from fracas.api.packs import packs_from
from tests.adnd2e.support import fighter, foe
from tests.fight.table import Answers, allowed, enemy, fight_of, friend, has, refusal, square


def pack(**entries):
    return packs_from([("house.json", json.dumps({"pack": "House", "rules": "adnd2e"} | entries))])


def ghoul(condition):
    claw = {"name": "claw", "damage": "1", "effect": {"name": "touch", "condition": condition}}
    return foe("Ghoul", hit_dice="2", natural_weapons=[claw])


@pytest.mark.parametrize("condition", ["paralyzed", "asleep"])
@pytest.mark.parametrize(("face", "ends_on"), [(19, "B1"), (2, "H1")])
def test_a_knight_who_is_made_helpless_by_an_opportunity_attack_stops_walking(condition, face, ends_on):
    fight = fight_of(friend("knight", "B1"), enemy(ghoul(condition), "A1"))
    fight.move("Knight", "H1", ask=Answers("yes", face))
    assert square(fight, "Knight") == ends_on
    assert has(fight, "Knight", condition) == (ends_on == "B1")


def test_a_thrower_who_is_paralyzed_by_an_opportunity_attack_throws_nothing():
    outcome = fracas.roll("full-attack", fighter("dart"), ghoul("paralyzed"), distance=5, dice=[19])
    assert [throw.owner for throw in outcome.rolls] == ["Ghoul"]


RUSH = pack(maneuvers=[{"id": "rush", "extends": "charge"}])


@pytest.mark.parametrize("maneuver", ["charge", "rush"])
def test_an_extension_of_a_charge_runs_in_as_a_charge_does(maneuver):
    fight = fight_of(friend("knight", "A1"), enemy(foe(), "H1"), packs=RUSH)
    assert allowed(fight.do(maneuver, "Knight", "Target", dice=[1]))
    assert square(fight, "Knight") == "G1"


def test_an_extension_of_a_charge_runs_no_farther_than_a_charge():
    fight = fight_of(friend(fighter("long sword", movement="3"), "A1"), enemy(foe(), "U1"), packs=RUSH)
    assert "covers at most 45 ft." in refusal(fight.do("rush", "Actor", "Target"))


def test_a_new_maneuver_runs_in_if_it_says_that_it_charges():
    packs = pack(maneuvers=[{"id": "leap", "behaves": ["charges"], "steps": ["attack"]}])
    fight = fight_of(friend("knight", "A1"), enemy(foe(), "D1"), packs=packs)
    fight.do("leap", "Knight", "Target", dice=[1])
    assert square(fight, "Knight") == "C1"


OMEN = {
    "on_hit": [{"say": "Omen: hit."}],
    "on_miss": [{"say": "Omen: miss."}],
    "after_routine": [{"say": "Omen: end."}],
}
OMENS = pack(abilities=[{"name": "omen"} | OMEN])


def ominous(weapon, **fields):
    return fighter(weapon, special_attacks=["omen"], **fields)


def omens(outcome):
    told = [each for each in outcome.account if isinstance(each, str) and each.startswith("Omen: ")]
    return [each.removeprefix("Omen: ").rstrip(".") for each in told]


@pytest.mark.parametrize(
    ("maneuver", "weapon", "options", "dice", "expected"),
    [
        ("attack", "long sword", {}, [19, 1], ["hit", "end"]),
        ("attack", "long sword", {}, [2], ["miss", "end"]),
        ("full-attack", "long sword", {"round": 2}, [19, 1, 2], ["hit", "miss", "end"]),
        ("multiple-arrows", "long bow", {}, [2, 19, 1], ["miss", "hit", "end"]),
        ("missile-volley", "dart", {"missiles": 2}, [19, 1, 2], ["hit", "miss", "end"]),
        ("skiprock", "thrown rock", {}, [19, 1], ["hit", "end"]),
    ],
)
def test_a_trigger_fires_on_each_attack_and_once_after_the_routine(maneuver, weapon, options, dice, expected):
    outcome = fracas.roll(maneuver, ominous(weapon, race="halfling"), foe(), options=options, dice=dice, packs=OMENS)
    assert omens(outcome) == expected


def test_a_trigger_fires_on_an_opportunity_attack():
    swordsman = ominous("long sword", name="Target", ac=0)
    outcome = fracas.roll("attack", fighter("dart"), swordsman, distance=5, dice=[19, 1, 2], packs=OMENS)
    assert omens(outcome) == ["hit", "end"]


def test_a_defender_who_has_lost_its_parrying_weapon_is_no_easier_to_hit_for_that():
    defender = fighter("sai", name="Target", ac=0, conditions=["defending", "disarmed"])
    [attack] = fracas.odds("attack", fighter("long sword"), defender).attacks
    assert attack.against == -2


def test_an_answer_names_only_what_is_the_gms_and_could_matter():
    listed = {"skills": ["heraldry", "tumbling", "moon lore"], "special_attacks": ["poison"]}
    hag = fighter("long sword", name="Hag", special_defenses=["regeneration"], **listed)
    assert set(hag.not_applied) == {"heraldry", "tumbling", "moon lore", "poison", "regeneration"}
    assert fracas.odds("attack", hag, foe()).not_applied == {"Hag": ("tumbling", "moon lore", "poison")}
    for maneuver, options in (("attack", {}), ("effect", {"damage": 3})):
        left = fracas.odds(maneuver, fighter("long sword"), hag, options=options).not_applied["Hag"]
        assert "regeneration" in left
        assert "poison" not in left
