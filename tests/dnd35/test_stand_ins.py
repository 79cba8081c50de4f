from fractions import Fraction

import pytest

from fracas import load, odds, roll
from tests.support import actor, faults, labels, monk, swordsman, target


def veteran(weapon="flail", **fields):
    """+10/+5."""
    return actor(**{"bab": 6, "weapons": [weapon]} | fields)


def foe(name="Target", **fields):
    return target(name, ac={"total": 19, "touch": 13}, **fields)


def attacks(answer):
    return [(attack.weapon, attack.bonus) for attack in answer.attacks]


def test_a_trip_stands_in_for_any_attack_at_that_attacks_bonus():
    answer = odds("full-attack", veteran(), foe(), instead="attack,trip")
    assert (attacks(answer), answer.checks[0].bonus) == ([("flail", 10), ("trip with flail", 5)], 4)


@pytest.mark.parametrize(("maneuver", "bonus"), [("disarm", 5 + 2), ("sunder", 5), ("grapple", 5)])
def test_an_opposed_roll_in_place_of_a_later_attack_has_its_lower_bonus(maneuver, bonus):
    assert odds("full-attack", veteran(), swordsman(), instead=["attack", maneuver]).checks[0].bonus == bonus


def test_a_stand_in_takes_the_penalty_of_a_flurry():
    assert attacks(odds("flurry", monk(1), foe(), instead="trip")) == [("trip", 2), ("unarmed strike", 2)]


def test_a_stand_in_takes_the_penalty_and_the_weapon_of_the_off_hand():
    answer = odds(
        "full-attack", actor(weapons=["longsword", "sickle"]), foe(), off_hand="sickle", instead="attack,trip"
    )
    assert attacks(answer) == [("longsword", 4), ("trip with sickle", 0)]


def test_a_swordsman_trips_unarmed_whether_or_not_the_routine_names_the_sword():
    answer = odds("full-attack", veteran("longsword"), foe(), weapon="longsword", instead="trip")
    assert (answer.verdict, attacks(answer)) == ("yes", [("trip", 10), ("longsword", 5)])


def test_a_spell_on_the_sword_does_not_help_the_hand_that_trips():
    answer = odds("full-attack", veteran("longsword"), foe(), magic_weapon=2, instead="trip")
    assert attacks(answer) == [("trip", 10), ("longsword", 7)]


def test_the_attacks_after_a_trip_find_the_foe_prone():
    assert roll("full-attack", veteran(), foe(), instead="trip", dice=[10, 20, 1, 1]).rolls[-1].against == "AC 15"


def test_one_who_is_tripped_in_return_fights_on_from_the_ground():
    assert (
        roll("full-attack", veteran(), foe(), instead="trip", dice=[10, 1, 20, 20, 1, 1]).rolls[-1].total == 1 + 5 - 4
    )


def test_a_trip_that_has_become_pointless_is_an_attack_after_all():
    def last(*faces):
        return labels(roll("full-attack", veteran(), foe(), instead="trip,trip", dice=faces))[-1]

    assert (last(10, 20, 1, 1), last(1, 1)) == ("Actor: flail at Target", "Actor: trip with flail at Target")


def test_one_that_is_pointless_from_the_start_is_shown_as_the_attack_that_it_will_be():
    answer = odds("full-attack", veteran(), foe(), instead="attack,trip", target_is="prone")
    assert attacks(answer) == [("flail", 10), ("flail", 5)]


def test_improved_trips_attack_has_the_bonus_of_the_one_that_the_trip_replaced():
    answer = odds("full-attack", veteran(feats=["Improved Trip"]), foe(), instead="attack,trip")
    assert attacks(answer)[1:] == [("trip with flail", 5), ("flail", 5)]


def test_damage_ends_a_disarm_but_not_the_rest_of_the_routine():
    outcome = roll("full-attack", veteran(), swordsman(), instead="disarm", dice=[15, 1, 1])
    assert labels(outcome)[2:] == ["Actor: flail at Target"]


def test_a_weapon_that_is_lost_in_return_makes_no_more_attacks():
    outcome = roll("full-attack", veteran(), swordsman(), instead="disarm", dice=[1, 1, 20, 20, 1])
    assert (len(outcome.rolls), outcome.actor.conditions) == (5, {"disarmed"})


def test_one_who_has_seized_a_foe_cannot_go_on_to_strike_another():
    outcome = roll("flurry", monk(1), foe(), foe("Other"), instead="grapple", targets="1,2", dice=[15, 20, 1, 1])
    assert "Actor: unarmed strike at Other" not in labels(outcome)


@pytest.mark.parametrize("maneuver", ["bull-rush", "overrun", "feint", "charge", "full-attack"])
def test_what_takes_an_action_of_its_own_cannot_stand_in(maneuver):
    assert odds("full-attack", veteran(), foe(), instead=maneuver).verdict == "no"


def test_nothing_stands_in_for_a_missile():
    assert odds("full-attack", veteran("longbow"), foe(), instead="trip").verdict == "no"


def test_there_cannot_be_more_stand_ins_than_attacks():
    [fault] = faults(odds, "full-attack", veteran(), foe(), instead="trip,trip,trip")
    assert "2 attacks" in fault


def test_the_gm_may_allow_a_stand_in_that_the_rules_do_not():
    giant = foe(size="huge")
    assert odds("full-attack", veteran(), giant, instead="trip").verdict == "no"
    assert odds("full-attack", veteran(), giant, instead="trip", force=True).chance["target.prone"] > 0


def test_leaving_a_square_provokes_once_from_each_foe_named():
    outcome = roll("provoke", actor(), swordsman(), swordsman("Other"), dice=[1, 1])
    assert [throw.owner for throw in outcome.rolls] == ["Target", "Other"]


@pytest.mark.parametrize(("feats", "harmed"), [([], False), (["Combat Reflexes"], True)])
def test_a_flat_footed_foe_makes_no_attack_of_opportunity_without_combat_reflexes(feats, harmed):
    assert ("actor" in odds("provoke", actor(), swordsman(feats=feats), target_is="flat-footed").damage_to) == harmed


@pytest.mark.parametrize(
    ("maneuver", "faces", "condition"),
    [
        ("trip", [15, 20, 1], "prone"),
        ("disarm", [20, 1], "disarmed"),
        ("sunder", [20, 1, 8], "weapon-broken"),
        ("grapple", [15, 20, 1, 1], "grappling"),
    ],
)
def test_a_trip_disarm_sunder_or_grapple_stands_in_for_an_attack_of_opportunity(maneuver, faces, condition):
    guard = veteran(name="Guard", feats=["Improved Disarm", "Improved Sunder", "Improved Grapple"])
    outcome = roll("provoke", swordsman(weapons=["club"]), guard, opportunity=maneuver, dice=faces)
    assert outcome.actor.conditions == {condition}


def test_a_stand_in_for_an_attack_of_opportunity_provokes_in_its_turn():
    answer = odds("provoke", veteran(), swordsman(), opportunity="trip")
    assert [(each.attacker, each.weapon) for each in answer.reactions] == [("Actor", "flail"), ("Target", "trip")]


def test_a_foes_success_in_its_stand_in_is_not_the_actors():
    outcome = roll("attack", actor(), swordsman(weapons=["flail"]), opportunity="trip", dice=[15, 20, 1, 1])
    assert outcome.happened == ("actor.prone",)


def test_a_foe_who_cannot_make_the_stand_in_makes_a_plain_attack():
    answer = odds("provoke", actor(), swordsman(), opportunity="disarm")
    assert (answer.reactions[0].weapon, answer.reactions[0].chance) == ("longsword", Fraction(15, 20))


@pytest.mark.parametrize(
    ("maneuver", "options"), [("sunder", {"weapon": "flail"}), ("full-attack", {"instead": "sunder"})]
)
def test_an_attempt_ends_when_the_attack_of_opportunity_takes_its_weapon(maneuver, options):
    guard = swordsman(feats=["Improved Disarm"])
    outcome = roll(maneuver, veteran(), guard, opportunity="disarm", dice=[20, 1], **options)
    assert outcome.happened == ("actor.disarmed",)


def test_a_blow_is_spoiled_when_the_attack_of_opportunity_seizes_the_attacker():
    guard = swordsman(feats=["Improved Grapple"])
    outcome = roll("attack", actor(), guard, opportunity="grapple", dice=[15, 20, 1, 1])
    assert set(outcome.happened) == {"actor.grappling", "target.grappling"}


@pytest.mark.parametrize("maneuver", ["trip", "disarm", "sunder", "bull-rush", "overrun", "charge", "coup-de-grace"])
@pytest.mark.parametrize("pair", [("centipede-swarm", "cat"), ("cat", "centipede-swarm")])
def test_whatever_the_gm_allows_is_played_out(maneuver, pair):
    assert sum(odds(maneuver, *map(load, pair), force=True).damage.distribution.values()) == 1
