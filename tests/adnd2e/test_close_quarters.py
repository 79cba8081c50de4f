"""Punching, wrestling and overbearing, and the attack options of Combat & Tactics."""

from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe
from tests.fight.table import allowed, enemy, fight_of, friend, has, hp, refusal, rollers
from tests.support import faults, routine


def brawler(**fields):
    """THAC0 14, with no adjustment for Strength or Dexterity."""
    return fighter("dagger", **{"strength": 12, "dexterity": 10} | fields)


def armed(weapon="long sword", name="Target", **fields):
    """THAC0 18, and AC 10."""
    return fighter(weapon, **{"name": name, "level": 3, "strength": 12, "dexterity": 10} | fields)


def test_a_punchs_damage_and_knockout_come_from_the_table():
    answer = odds("punch", brawler(), foe())  # The rolls from 14 to 20 hit.
    assert answer.damage.mean == Fraction(1 + 2 + 1 + 1 + 1 + 0 + 2, 20)
    assert answer.chance["target.stunned"] == Fraction(8 + 6 + 2 + 5 + 3 + 1 + 10, 2000)


def test_a_punch_is_looked_up_by_its_modified_roll_and_adds_strength():
    outcome = roll("punch", brawler(strength="18/00"), foe(), dice=[12, 6, 4])  # 15 is a jab: 2 damage and 6%.
    assert (outcome.damage, outcome.targets[0].nonlethal, outcome.targets[0].durations) == (
        8,
        6,
        {"stunned": "4 rounds"},
    )


def test_a_punch_may_hit_on_a_natural_one():
    assert odds("punch", brawler(level=12), foe(ac=10)).chance["success"] == 1


def test_a_pulled_punch_may_still_stun():
    answer = odds("punch", brawler(), foe(), pulled=True)
    assert (answer.damage.mean, answer.chance["target.stunned"]) == (0, Fraction(35, 2000))


@pytest.mark.parametrize("maneuver", ["punch", "wrestle", "overbear"])
def test_an_armed_foe_strikes_first_at_plus_four(maneuver):
    assert [(each.bonus, each.damage) for each in odds(maneuver, brawler(), armed()).reactions] == [(4, "1d8+4")]


@pytest.mark.parametrize(("armor", "penalty"), [("leather", 0), ("chain mail", -2), ("full plate", -10)])
def test_armor_hampers_a_wrestler(armor, penalty):
    assert odds("wrestle", brawler(armor=armor), foe()).attacks[0].bonus == penalty


def held(victim=None):
    fight = fight_of(friend(brawler()), enemy(victim or foe(ac=10, hp=30)))
    fight.do("wrestle", "Actor", "Target", dice=[15], opportunity=False)
    return fight


def test_a_hold_that_is_kept_deals_one_more_each_round():
    fight = held()
    for _ in range(2):
        fight.next(), fight.next()
        fight.do("wrestle", "Actor", "Target", dice=[])
    assert (hp(fight, "Target"), has(fight, "Target", "grappled")) == (30 - 1 - 2 - 3, True)


@pytest.mark.parametrize(("face", "still_held"), [(12, False), (11, False), (14, True)])
def test_a_throw_or_a_gouge_breaks_a_hold(face, still_held):
    fight = held()
    fight.next()
    fight.do("wrestle", "Target", "Actor", dice=[face], opportunity=False)
    assert has(fight, "Target", "grappled") == has(fight, "Actor", "holding") == still_held


def test_in_a_hold_only_a_small_weapon_serves_and_its_hit_ends_the_hold():
    fight = held(armed(weapons=["long sword", "dagger"]))
    fight.next()
    assert "only a Small weapon" in refusal(fight.do("attack", "Target", "Actor"))
    fight.do("attack", "Target", "Actor", weapon="dagger", dice=[19, 1])
    assert not has(fight, "Target", "grappled")


@pytest.mark.parametrize(
    ("target", "options", "bonus"),
    [({"size": "small"}, {}, 4), ({"size": "large", "legs": 4}, {}, -8), ({}, {"helpers": 3, "largest": "large"}, 7)],
)
def test_overbearing_goes_by_size_legs_and_numbers(target, options, bonus):
    assert odds("overbear", brawler(), foe(**target), **options).attacks[0].bonus == bonus


def test_overbearing_the_prone_pins_them_with_no_bonus():
    assert odds("overbear", brawler(), foe(), target_is="prone").chance["target.pinned"] == Fraction(7, 20)


@pytest.mark.parametrize(
    ("faces", "disarmed"), [([15, 16], True), ([15, 15], False), ([15, 14], False), ([15, 13], True), ([13], False)]
)
def test_a_disarm_goes_to_the_lowest_roll_that_hits(faces, disarmed):
    assert ("target.disarmed" in roll("disarm", brawler(), armed(), dice=faces).happened) == disarmed


def test_two_hands_make_a_disarm_four_easier_for_either_side():
    answer = odds("disarm", fighter("two-handed sword", strength=12), armed("halberd"))
    assert [check.needs for check in answer.checks] == [14 - 4, 18 - 8]


def test_a_dagger_cannot_disarm_a_staff():
    assert "two sizes larger" in odds("disarm", brawler(), armed("quarterstaff")).reasons[0]


def test_one_who_picks_up_its_weapon_may_still_attack_but_not_after_standing_too():
    fight = fight_of(friend(brawler(conditions=["disarmed"])), enemy(armed(conditions=["disarmed", "prone"])))
    assert allowed(fight.do("pick-up", "Actor"))
    assert allowed(fight.do("attack", "Actor", "Target", dice=[1]))
    fight.next()
    assert allowed(fight.do("stand", "Target"))
    assert allowed(fight.do("pick-up", "Target"))
    assert "spent this round" in refusal(fight.do("attack", "Target", "Actor"))


@pytest.mark.parametrize(("faces", "damage"), [([16, 15], 0), ([15, 15, 3], 3), ([16, 13, 3], 3), ([2], 0)])
def test_a_block_stops_a_blow_with_a_lower_roll_that_hits_ac_4(faces, damage):
    assert roll("attack", brawler(), armed(), target_is="blocking", dice=faces).damage == damage


def test_a_block_costs_an_attack_and_meets_one_blow_before_the_blockers_turn():
    fight = fight_of(friend(brawler(level=13)), enemy(armed()))
    fight.do("block", "Target")
    assert rollers(fight.do("full-attack", "Actor", "Target", dice=[16, 15, 16, 2])) == [
        "Actor",
        "Target",
        "Actor",
        "Actor",
    ]
    fight.next()
    assert "no attack left" in refusal(fight.do("attack", "Target", "Actor"))


def test_a_defensive_disarm_comes_before_the_blow():
    outcome = roll("full-attack", brawler(level=13), armed(), target_is="disarming", dice=[18, 19])
    assert (outcome.damage, outcome.actor.conditions) == (0, {"disarmed"})


@pytest.mark.parametrize(
    ("faces", "fallen"),
    [([15, 9, 8], {"target"}), ([15, 9, 9], {"actor", "target"}), ([15, 9, 10], set()), ([15, 13], set())],
)
def test_a_trip_is_a_hit_and_then_opposed_strength(faces, fallen):
    happened = roll("pull-trip", fighter("halberd", strength=12), armed(), dice=faces).happened
    assert {event.partition(".")[0] for event in happened if event.endswith("prone")} == fallen


def test_a_monster_resists_a_trip_with_its_size_or_its_movement():
    horse = foe(size="large", hit_dice="3", legs=4, movement="18")
    assert [check.needs for check in odds("pull-trip", fighter("halberd"), horse, unaware=True).checks] == [14, 18]


@pytest.mark.parametrize(("shield", "dice"), [("buckler", "1d3"), (True, "1d4"), ("body shield +1", "1d6")])
def test_a_shield_punch_deals_by_the_shields_size(shield, dice):
    assert routine(odds("shield-punch", brawler(shield=shield), foe())) == [f"+0 {dice}"]


def test_a_shield_punch_as_an_extra_attack_costs_the_shields_ac_for_the_round():
    knight = fighter("long sword", strength=12, dexterity=10, shield=True)
    assert routine(odds("full-attack", knight, foe(), off_hand="shield")) == ["-2 1d8", "-4 1d4"]
    fight = fight_of(friend(knight), enemy(armed()))
    fight.do("full-attack", "Actor", "Target", off_hand="shield", dice=[2, 2])
    fight.next()
    assert fight.odds("attack", "Target", "Actor").attacks[0].against == 10
    fight.next(), fight.next()
    assert fight.odds("attack", "Target", "Actor").attacks[0].against == 9


@pytest.mark.parametrize(
    ("faces", "fallen"),
    [
        ([15, 1, 9, 9], {"target"}),
        ([15, 1, 8, 9], set()),
        ([15, 1, 7, 9], {"actor"}),
        ([15, 1, 13, 13], {"actor", "target"}),
        ([2, 11], {"actor"}),
    ],
)
def test_the_loser_of_a_shield_rush_falls(faces, fallen):
    happened = roll("shield-rush", brawler(shield=True), armed(), dice=faces).happened
    assert {event.partition(".")[0] for event in happened if event.endswith("prone")} == fallen


@pytest.mark.parametrize("maneuver", ["charge", "shield-rush"])
def test_a_set_spear_strikes_a_charger_first_for_double_and_may_stop_it(maneuver):
    fight = fight_of(friend(brawler(hp=10, shield=True)), enemy(armed("spear")))
    fight.do("set-spear", "Target")
    assert rollers(fight.do(maneuver, "Actor", "Target", dice=[15, 5])) == ["Target", "Target"]
    assert hp(fight, "Actor") == 0


def test_a_set_spear_does_nothing_to_one_who_walks_up():
    assert odds("attack", brawler(), armed("spear"), target_is="set-for-a-charge").reactions == ()


@pytest.mark.parametrize(("level", "times"), [(1, 2), (4, 2), (5, 3), (9, 4), (13, 5), (20, 5)])
def test_a_backstab_multiplies_the_dice_alone(level, times):
    thief = fighter("dagger +1", **{"class": "thief"}, level=level, also={"dagger": 1})
    assert roll("backstab", thief, foe(ac=10), dice=[19, 3]).damage == 3 * times + 2


def test_a_backstab_is_plus_four_against_no_shield_or_dexterity():
    [attack] = odds("backstab", brawler(**{"class": "thief"}), armed(dexterity=18, shield=True)).attacks
    assert (attack.bonus, attack.against) == (4, 10)


def test_only_a_thief_backstabs():
    assert odds("backstab", brawler(**{"class": "bard"}), foe()).verdict == "no"


def test_damage_that_is_called_for_a_backstab_is_already_multiplied():
    thief = fighter("dagger", classes={"thief": 5})
    assert roll("backstab", thief, foe(), dice="22 to hit, 10 damage").damage == 3 * 3 + 1
    assert "may come to 10 or 13, but not 11" in str(
        faults(roll, "backstab", thief, foe(), dice="22 to hit, 11 damage")
    )
