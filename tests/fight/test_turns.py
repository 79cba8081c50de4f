"""Turns as every game has them, played in 3.5."""

import json

import pytest

import fracas
from tests.fight.table import allowed, enemy, fight_of, friend, has, hp, now, order, refusal, rolled, rollers, skip_to
from tests.support import actor, creature, faults, swordsman, target

ANN, BOB, CAL = map(swordsman, ("Ann", "Bob", "Cal"))
ORC = swordsman("Orc", hp=9, hit_dice="2d8")


def test_the_turn_goes_round_the_order_and_then_a_new_round_begins():
    fight = fight_of(ANN, BOB)
    fight.next()
    assert now(fight) == (1, "Bob")
    fight.next()
    assert now(fight) == (2, "Ann")


def test_a_typed_initiative_is_not_rolled():
    fight = rolled(ANN, BOB, initiative={"Bob": 17}, dice=[16])
    assert [(each.name, each.initiative) for each in fight.status().combatants] == [("Bob", 17), ("Ann", 16)]


@pytest.mark.parametrize(
    ("turns_by", "dice", "expected"),
    [
        ("individual", [10, 15, 5, 1], ["Orc 1", "Ann", "Orc 2", "Bob"]),
        ("group", [10, 15, 12], ["Orc 1", "Orc 2", "Bob", "Ann"]),
        ("side", [10, 5], ["Ann", "Bob", "Orc 1", "Orc 2"]),
    ],
)
def test_initiative_is_rolled_by_individual_by_group_or_by_side(turns_by, dice, expected):
    assert order(rolled(friend(ANN), enemy(ORC, count=2), friend(BOB), turns_by=turns_by, dice=dice)) == expected


def test_a_new_initiative_gives_nobody_a_second_turn_in_the_round():
    fight = rolled(ANN, BOB, CAL, dice=[15, 10, 5])
    fight.next()
    fight.set_initiative({"Ann": 1})
    fight.next()
    fight.next()
    assert (order(fight), now(fight)) == (["Bob", "Cal", "Ann"], (2, "Bob"))


def test_six_orcs_get_six_names_and_six_hit_point_totals():
    fight = fight_of(enemy(ORC, count=6), roll_hp=True, dice=[1, 1, 1, 2, 1, 3, 1, 4, 1, 5, 8, 8])
    assert {each.name: each.hp for each in fight.status().combatants} == {
        f"Orc {number}": total for number, total in enumerate([2, 3, 4, 5, 6, 16], 1)
    }


def test_one_action_makes_all_of_a_bands_attacks_and_one_undo_takes_them_back():
    fight = fight_of(enemy(ORC, count=3), friend(ANN), friend(BOB))
    entry = fight.do("attack", "Orc", "party", dice=[15, 1, 15, 2, 15, 3])
    assert entry.damage_to == {"Ann": (1 + 2) + (3 + 2), "Bob": 2 + 2}
    fight.undo()
    assert (hp(fight, "Ann"), hp(fight, "Bob")) == (200, 200)


def test_a_band_turns_from_a_target_who_has_dropped_and_its_own_fallen_do_not_act():
    fight = fight_of(enemy(ORC, count=4), friend(target("Ann", hp=1)), friend(BOB))
    fight.damage("Orc 2", 30)
    entry = fight.do("attack", "Orc", "party", dice=[15, 1, 15, 1, 15, 1])
    assert entry.damage_to == {"Ann": 3, "Bob": 6}
    assert "Orc 2" not in rollers(entry)


def test_the_dead_have_no_turn():
    fight = fight_of(ANN, BOB, CAL)
    fight.damage("Bob", 300)
    fight.next()
    assert now(fight) == (1, "Cal")


def test_only_the_aware_act_in_the_surprise_round():
    fight = fight_of(enemy(ORC, surprised=True), friend(ANN))
    assert now(fight) == (0, "Ann")
    fight.next()
    assert now(fight) == (1, "Orc")


def test_one_who_is_surprised_sits_out_the_turn_that_it_shares_with_its_side():
    fight = fight_of(friend(ANN), friend(BOB, surprised=True), enemy(ORC), turns_by="side")
    assert "Bob has no turn" in refusal(fight.do("attack", "Bob", "Orc"))
    assert has(fight, "Bob", "flat-footed")
    assert allowed(fight.do("attack", "Ann", "Orc", dice=[2]))


def test_one_who_delays_acts_after_the_one_it_waits_for_and_keeps_that_place():
    fight = fight_of(ANN, BOB, CAL)
    fight.delay("Cal")
    turns = [now(fight)]
    for _ in range(3):
        fight.next()
        turns.append(now(fight))
    assert turns == [(1, "Bob"), (1, "Cal"), (1, "Ann"), (2, "Bob")]


def test_delaying_does_not_bring_the_start_of_a_turn_twice():
    fight = fight_of(creature("Imp", fast_healing=2), BOB)
    fight.damage("Imp", 10)
    skip_to(fight, 2, "Imp").delay()
    fight.next()
    assert (now(fight), hp(fight, "Imp")) == ((2, "Imp"), 192)


def test_nobody_delays_until_a_turn_that_has_gone_by():
    fight = skip_to(fight_of(ANN, BOB, CAL), 1, "Bob")
    assert "Ann has no turn left in this round" in faults(fight.delay, "Ann")[0]


@pytest.mark.parametrize(("count", "next_turn"), [(7, (1, "Cal")), (20, (2, "Cal"))])
def test_a_latecomer_acts_in_this_round_unless_its_count_has_gone_by(count, next_turn):
    fight = skip_to(rolled(ANN, BOB, dice=[15, 10]), 1, "Bob")
    fight.join(CAL, dice=[count])
    fight.next()
    assert now(fight) == next_turn


def test_reinforcements_go_on_with_their_bands_numbers():
    fight = fight_of(friend(ANN), enemy(ORC, count=2))
    fight.join(enemy(ORC, count=2), roll_hp=False)
    assert order(fight) == ["Ann", "Orc 1", "Orc 2", "Orc 3", "Orc 4"]


def test_one_who_leaves_in_its_own_turn_passes_the_turn_on():
    fight = fight_of(ANN, BOB, CAL)
    fight.leave("Ann")
    assert (order(fight), now(fight)) == (["Bob", "Cal"], (1, "Bob"))


def test_what_was_tied_to_the_turn_of_one_who_left_ends_with_that_round():
    fight = fight_of(ANN, BOB, CAL)
    fight.add_condition("Bob", "shaken", rounds=1)
    fight.leave("Ann")
    assert has(skip_to(fight, 2, "Cal"), "Bob", "shaken")
    assert not has(skip_to(fight, 3, "Bob"), "Bob", "shaken")


def test_a_grappler_who_leaves_lets_go():
    fight = fight_of(actor(), target())
    fight.do("grapple", "Actor", "Target", dice=[15, 20, 1, 1])
    assert has(fight, "Target", "grappling")
    fight.leave("Actor")
    assert not has(fight, "Target", "grappling")


def test_a_saved_party_joins_in_one_step_with_its_wounds_and_without_what_passes(tmp_path):
    first = fight_of(friend(ANN), friend(BOB), enemy(ORC))
    first.damage("Ann", 12)
    first.add_condition("Bob", "prone")
    saved = tmp_path / "heroes.yaml"
    saved.write_text("\n---\n".join(json.dumps(each.sheet) for each in first.creatures("party")))
    second = fight_of(enemy(ORC))
    second.join(fracas.Entrant(saved))
    assert [(each.name, each.side, each.hp) for each in second.status().combatants[1:]] == [
        ("Ann", "heroes", 188),
        ("Bob", "heroes", 200),
    ]
    assert not has(second, "Bob", "prone")


def test_a_delay_that_names_nobody_waits_for_the_next_who_stands():
    fight = fight_of(ANN, BOB, CAL)
    fight.damage("Bob", 300)
    fight.delay()
    assert now(fight) == (1, "Cal")


def test_one_who_joins_the_side_that_is_acting_starts_its_turn():
    fight = fight_of(friend(ANN), enemy(BOB), turns_by="side")
    fight.join(friend(CAL))
    assert fight.status()["Cal"].acting
    assert not has(fight, "Cal", "flat-footed")


def test_a_side_with_a_plural_name_is_spoken_of_as_one():
    assert "It is foes' turn." in fight_of(friend(ANN), enemy(BOB), turns_by="side").next().account
