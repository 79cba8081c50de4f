"""What the fight works out once combatants have squares."""

import pytest

from tests.adnd2e import support as adnd2e
from tests.fight.table import (
    Answers,
    allowed,
    bonus,
    enemy,
    fight_of,
    friend,
    has,
    refusal,
    rollers,
    skip_to,
    square,
)
from tests.support import actor, swordsman, target
from tests.uesrpg import support as uesrpg

FIGHTER, ALLY = actor(weapons=["longsword"]), swordsman("Ally")
SOLDIER = uesrpg.npc(combat=60, physical=60, weapons=["broadsword"], speed=6)
SENTRY = uesrpg.foe(weapons=["broadsword"])
WARRIOR, GUARD = adnd2e.fighter("long sword"), adnd2e.fighter("long sword", name="Target")


def board(*entrants):
    """In Actor's turn of round 2, when nobody is flat-footed."""
    return skip_to(fight_of(*entrants), 2, "Actor")


def flanking_bonus(fight, **options):
    return bonus(fight.do("attack", "Actor", "Target", dice=[1], **options)) - 8


def test_with_no_map_the_gm_declares_flanking_and_distance():
    fight = board(FIGHTER, target())
    assert not allowed(fight.do("attack", "Actor", "Target", distance=10))
    assert flanking_bonus(fight, flanking=True) == 2


@pytest.mark.parametrize(
    ("weapon", "at", "reaches"),
    [
        *[("longsword", "D4", True), ("longsword", "E3", False)],
        *[("longspear", "D3", False), ("longspear", "E3", True), ("longspear", "E5", True), ("longspear", "F3", False)],
    ],
)
def test_a_weapon_reaches_only_its_own_squares(weapon, at, reaches):
    fight = board(friend(actor(weapons=[weapon]), "C3"), enemy(target(), at))
    assert allowed(fight.do("attack", "Actor", "Target", seed=1)) == reaches


def test_a_shot_takes_its_range_from_the_grid():
    fight = board(friend(actor(weapons=["shortbow"]), "A1"), enemy(target(), "N1"))
    assert bonus(fight.do("attack", "Actor", "Target", dice=[1])) == 4 - 2


@pytest.mark.parametrize(
    ("size", "mine", "allys", "flanks"),
    [
        *[("medium", "C4", "E4", True), ("medium", "C3", "E5", True), ("medium", "C4", "E5", False)],
        *[("large", "C4", "F5", True), ("large", "C3", "F6", True), ("large", "C4", "E6", False)],
    ],
)
def test_flankers_stand_on_opposite_sides_or_corners(size, mine, allys, flanks):
    fight = board(friend(FIGHTER, mine), friend(ALLY, allys), enemy(target(size=size), "D4"))
    assert flanking_bonus(fight) == 2 * flanks


def test_a_large_ally_flanks_from_any_of_its_squares():
    fight = board(friend(FIGHTER, "C4"), friend(swordsman("Ally", size="large"), "E3"), enemy(target(), "D4"))
    assert flanking_bonus(fight) == 2


@pytest.mark.parametrize(("condition", "flanks"), [("stunned", False), ("total-defense", True)])
def test_only_an_ally_who_threatens_flanks(condition, flanks):
    fight = board(friend(FIGHTER, "C4"), friend(ALLY, "E4"), enemy(target(), "D4"))
    fight.add_condition("Ally", condition)
    assert flanking_bonus(fight) == 2 * flanks


def test_what_the_gm_declares_wins_over_the_grid():
    fight = board(friend(FIGHTER, "C4"), friend(ALLY, "E4"), enemy(target(), "D4"))
    assert flanking_bonus(fight, flanking=False) == 0


def test_a_charge_runs_in_and_flanks_from_where_it_ends():
    fight = board(friend(FIGHTER, "A6"), friend(ALLY, "G4"), enemy(target(), "F4"))
    assert bonus(fight.do("charge", "Actor", "Target", dice=[1])) == 8 + 2 + 2
    assert square(fight, "Actor") == "E4"


@pytest.mark.parametrize(("allys", "clear"), [("C2", False), ("C3", True)])
def test_a_charge_goes_in_a_straight_line_which_even_an_ally_blocks(allys, clear):
    fight = board(friend(FIGHTER, "A1"), friend(ALLY, allys), enemy(target(), "I4"))
    assert allowed(fight.do("charge", "Actor", "Target", seed=1)) == clear


@pytest.mark.parametrize(("to", "left"), [("E5", ("standard action",)), ("F6", ())])
def test_every_second_diagonal_counts_double(to, left):
    fight = board(friend(FIGHTER, "A1"), enemy(target(), "Z1"))
    fight.move("Actor", to)
    assert fight.status()["Actor"].left == left


def test_one_walks_through_allies_but_not_through_foes_and_stops_on_nobody():
    fight = board(friend(FIGHTER, "C3"), friend(ALLY, "D3"), enemy(target(), "C4"))
    assert "Target is in Actor's way" in refusal(fight.move("Actor", "C5"))
    assert "Ally is in Actor's way" in refusal(fight.move("Actor", "D3"))
    assert allowed(fight.move("Actor", "E3"))


def test_leaving_threatened_squares_provokes_once_from_each_foe():
    guard = swordsman(feats=["Combat Reflexes"], abilities={"dex": 18})
    fight = board(friend(FIGHTER, "C3"), enemy(guard, "D4"))
    assert rollers(fight.move("Actor", "G3", dice=[1])) == ["Target"]


def test_closing_with_a_foe_who_has_reach_provokes():
    fight = board(friend(FIGHTER, "A4"), enemy(swordsman(size="large", reach=10), "F4"))
    assert rollers(fight.move("Actor", "E4", dice=[1])) == ["Target"]


def test_a_foe_may_let_a_mover_go():
    fight, answers = board(friend(FIGHTER, "C3"), enemy(swordsman(), "D3")), Answers("no")
    assert not fight.move("Actor", "A3", ask=answers).rolls
    assert answers.offered == ["Target"]


def test_a_mover_who_is_cut_down_falls_where_it_was_struck():
    fight = board(friend(actor(hp=2), "C3"), enemy(swordsman(), "D3"))
    fight.move("Actor", "A3", dice=[15, 4])
    assert square(fight, "Actor") == "C3"


def test_a_5_foot_step_provokes_nothing_and_leaves_a_full_attack_but_no_other_move():
    fight = board(friend(FIGHTER, "C3"), enemy(swordsman(), "D3"))
    assert not fight.move("Actor", "C4").rolls
    assert "5-foot step" in refusal(fight.move("Actor", "A4"))
    assert allowed(fight.do("full-attack", "Actor", "Target", dice=[1]))


def test_withdrawing_makes_only_the_first_square_safe():
    fight = board(friend(FIGHTER, "C3"), enemy(swordsman(), "D3"))
    assert not fight.move("Actor", "A3", withdraw=True).rolls
    fight.undo()
    assert rollers(fight.move("Actor", "C4", "C6", withdraw=True, dice=[1])) == ["Target"]


def test_the_staggered_withdraw_up_to_their_speed():
    fight = board(friend(FIGHTER, "K3"), enemy(swordsman(), "L3"))
    fight.damage("Actor", 200, nonlethal=True)
    assert not allowed(fight.move("Actor", "D3", withdraw=True))
    assert allowed(fight.move("Actor", "E3", withdraw=True))


@pytest.mark.parametrize(("taken", "expected"), [(True, ["Guard", "Actor"]), (False, ["Actor"])])
def test_a_shot_provokes_from_a_bystander_unless_that_is_waived(taken, expected):
    fight = board(friend(actor(weapons=["shortbow"]), "C3"), enemy(swordsman("Guard"), "C4"), enemy(target(), "J3"))
    assert rollers(fight.do("attack", "Actor", "Target", opportunity=taken, dice=[1] * len(expected))) == expected


def test_standing_up_provokes_from_every_foe_who_threatens():
    fight = board(friend(FIGHTER, "C3"), enemy(swordsman("Orc"), "C4"), enemy(swordsman(), "B2"))
    fight.add_condition("Actor", "prone")
    assert rollers(fight.do("stand", "Actor", dice=[1, 1])) == ["Orc", "Target"]


def test_each_of_a_band_attacks_the_nearest():
    fight = fight_of(enemy(swordsman("Orc"), "C3", count=2), friend(target("Ann"), "E3"), friend(target("Bob"), "B3"))
    assert fight.do("attack", "Orc", "party", dice=[15, 1, 15, 2]).damage_to == {"Bob": 3, "Ann": 4}


def test_a_bull_rush_pushes_5_feet_and_5_more_for_each_5_of_the_margin():
    fight = board(friend(FIGHTER, "C3"), enemy(target(), "D3"))
    fight.do("bull-rush", "Actor", "Target", dice=[11, 10])
    assert (square(fight, "Actor"), square(fight, "Target")) == ("E3", "F3")


def test_a_push_stops_at_whoever_is_behind():
    fight = board(friend(FIGHTER, "C3"), enemy(target(), "D3"), enemy(target("Orc"), "F3"))
    fight.do("bull-rush", "Actor", "Target", dice=[20, 1])
    assert (square(fight, "Actor"), square(fight, "Target")) == ("D3", "E3")


def test_a_dropped_weapon_lies_where_it_fell_and_is_picked_up_only_from_there():
    fight = board(friend(FIGHTER, "C3"), enemy(swordsman(), "D3"))
    fight.do("disarm", "Actor", "Target", opportunity=False, dice=[20, 1])
    fight.next()
    fight.place("Target", "H3")
    assert "lies at D3" in refusal(fight.do("pick-up", "Target"))
    fight.place("Target", "E3")
    fight.do("pick-up", "Target")
    assert fight.status()["Target"].weapon_at is None


def test_in_2e_a_foe_between_two_is_struck_on_its_flank():
    ally = adnd2e.fighter("long sword", name="Ally")
    fight = board(friend(WARRIOR, "C4"), friend(ally, "E4"), enemy(adnd2e.foe(), "D4"))
    assert bonus(fight.do("attack", "Actor", "Target", dice=[2])) == 1 + 1


def test_in_2e_turning_away_provokes_but_circling_and_withdrawing_do_not():
    fight = board(friend(WARRIOR, "C3"), enemy(GUARD, "D3"))
    assert not fight.move("Actor", "C4").rolls
    assert not fight.move("Actor", "A4", withdraw=True).rolls
    fight.undo()
    assert rollers(fight.move("Actor", "A4", dice=[2])) == ["Target"]


def test_in_2e_nobody_attacks_and_then_withdraws():
    fight = board(friend(WARRIOR, "C3"), enemy(GUARD, "D3"))
    fight.do("attack", "Actor", "Target", dice=[2])
    assert "takes the round" in refusal(fight.move("Actor", "A3", withdraw=True))


@pytest.mark.parametrize(("start", "attacks"), [("B1", True), ("A1", False)])
def test_in_2e_half_a_move_leaves_time_to_attack(start, attacks):
    fight = board(friend(WARRIOR, start), enemy(adnd2e.foe(), "O1"))
    fight.move("Actor", "N1")
    assert allowed(fight.do("attack", "Actor", "Target", seed=1)) == attacks


def test_in_2e_a_full_move_of_120_feet_may_be_made_in_legs():
    fight = board(friend(WARRIOR, "A1"), enemy(adnd2e.foe(), "A9"))
    assert [allowed(fight.move("Actor", to)) for to in ("P1", "Y1", "Z1")] == [True, True, False]


def test_in_uesrpg_speed_is_free_and_each_speed_more_is_a_dash():
    fight = board(friend(SOLDIER, "A1"), enemy(SENTRY, "A20"))
    fight.move("Actor", "G7")
    assert fight.status()["Actor"].resources["ap"] == 3
    fight.move("Actor", "N7")
    assert fight.status()["Actor"].resources["ap"] == 1


def test_in_uesrpg_leaving_reach_provokes_unless_one_disengages_for_an_action_point():
    fight = board(friend(SOLDIER, "E3"), enemy(SENTRY, "F3"))
    assert "Target" in rollers(fight.move("Actor", "A3", dice=[90, 90]))
    fight.undo()
    assert not fight.move("Actor", "A3", withdraw=True).rolls
    assert fight.status()["Actor"].resources["ap"] == 2


def test_a_bash_knocks_its_target_back_1_metre():
    fight = board(friend(SOLDIER, "C3"), enemy(SENTRY, "D4"))
    fight.do("bash", "Actor", "Target", dice=[30, 90, 90])
    assert (square(fight, "Target"), has(fight, "Target", "prone")) == ("E5", True)


@pytest.mark.parametrize(("way", "ends"), [("away", ("H5", "I5")), ("toward", ("B5", "C5")), ("north", ("E2", "F2"))])
def test_forced_movement_takes_both_3_metres_the_same_way(way, ends):
    fight = board(friend(SOLDIER, "E5"), enemy(SENTRY, "F5"))
    fight.do("force-movement", "Actor", "Target", way=way, dice=[30, 90])
    assert (square(fight, "Actor"), square(fight, "Target")) == ends


def test_two_who_are_moved_together_both_stop_when_either_is_blocked():
    fight = board(friend(SOLDIER, "C3"), enemy(SENTRY, "D3"), enemy(uesrpg.npc("Blocker"), "D5"))
    fight.do("force-movement", "Actor", "Target", way="south", dice=[30, 90])
    assert (square(fight, "Actor"), square(fight, "Target")) == ("C4", "D4")


def test_a_monk_with_a_reach_weapon_strikes_one_who_leaves_its_side_with_a_fist():
    fight = board(friend(FIGHTER, "C3"), enemy(target("Monk", classes={"monk": 1}, weapons=["longspear"]), "D3"))
    assert "unarmed strike" in fight.move("Actor", "A3", dice=[1]).rolls[0].label


def test_a_2e_dagger_that_is_thrown_because_its_target_is_far_provokes_a_bystander():
    bystander = adnd2e.foe("Bystander", weapons=["club"])
    fight = fight_of(friend(adnd2e.fighter("dagger"), "C3"), enemy(adnd2e.foe(), "F3"), enemy(bystander, "B3"))
    assert fight.do("attack", "Actor", "Target", dice=[2, 2]).rolls[0].owner == "Bystander"


def test_a_flung_weapon_lands_1d4_metres_off_in_the_direction_of_a_d8():
    fight = board(friend(SOLDIER, "C3"), enemy(SENTRY, "D3"))
    fight.do("disarm", "Actor", "Target", dice=[30, 90, 4, 3])
    assert fight.status()["Target"].weapon_at == "H3"


def test_even_an_ally_blocks_a_charge():
    fight = board(friend(FIGHTER, "C4"), enemy(target(), "H4"), friend(ALLY, "E4"))
    assert "Ally is in Actor's way" in refusal(fight.do("charge", "Actor", "Target"))


@pytest.mark.parametrize(("at", "within_speed"), [("J4", True), ("K4", False)])
def test_a_charge_in_the_surprise_round_goes_no_further_than_ones_speed(at, within_speed):
    fight = fight_of(friend(FIGHTER, "C4"), enemy(target(), at, surprised=True))
    assert allowed(fight.do("charge", "Actor", "Target", seed=1)) == within_speed


def test_a_push_stops_at_the_edge_of_the_map():
    pushed = board(friend(FIGHTER, "B1"), enemy(target(), "A1")).do("bull-rush", "Actor", "Target", dice="8,10")
    assert "Target stays at A1, stopped by the edge of the map." in pushed.account


def test_an_archer_does_not_flank_from_afar():
    ally = adnd2e.fighter("long sword", name="Ally")
    fight = board(friend(adnd2e.fighter("short bow"), "C4"), enemy(adnd2e.foe(), "P4"), friend(ally, "Q4"))
    assert fight.do("attack", "Actor", "Target", dice="2").rolls[0].needs == 14 - 1


def test_an_attack_of_opportunity_flanks_and_sneak_attacks():
    rogue = actor(name="Rogue", classes={"rogue": 5}, weapons=["dagger"])
    fight = board(enemy(FIGHTER, "D4"), friend(ALLY, "C4"), friend(rogue, "E4"))
    entry = fight.move("Actor", "D8", dice="1, 15, 1, 2, 3, 4")
    assert (bonus(entry, 0), bonus(entry, 1), entry.rolls[2].dice) == (4 + 2, 7 + 2, "1d4+3d6")


def test_a_charge_is_not_told_that_it_has_no_action_left():
    entry = board(friend(FIGHTER, "A1"), enemy(target(), "F1")).do("charge", "Actor", "Target", dice=[1])
    assert (entry.reasons, entry.overruled) == ((), False)


@pytest.mark.parametrize(("at", "reaches"), [("E1", True), ("F1", False)])
def test_the_disabled_charge_at_half_speed(at, reaches):
    fight = board(friend(FIGHTER, "A1"), enemy(target(), at))
    fight.damage("Actor", 200)
    assert allowed(fight.do("charge", "Actor", "Target", seed=1)) == reaches


@pytest.mark.parametrize(
    ("mover", "foe", "condition"),
    [
        *[(FIGHTER, target(), "sleeping"), (FIGHTER, target(), "paralyzed")],
        *[(WARRIOR, GUARD, "asleep"), (SOLDIER, SENTRY, "paralyzed")],
    ],
)
def test_the_helpless_are_in_nobodys_way(mover, foe, condition):
    fight = board(friend(mover, "A1"), enemy(foe, "B1"))
    assert not allowed(fight.move("Actor", "C1"))
    fight.add_condition("Target", condition)
    assert allowed(fight.move("Actor", "C1"))


@pytest.mark.parametrize(("squares", "still_in"), [(["A2"], True), (["A5"], False), (["A5", "A1"], False)])
def test_a_blade_stays_in_only_while_the_two_stay_close(squares, still_in):
    fight = board(friend(WARRIOR, "A1"), enemy(GUARD, "B1"))
    fight.do("attack", "Actor", "Target", dice=[20, 1])
    fight.move("Actor", *squares, withdraw=True, force=True)
    assert has(fight, "Actor", "blade-in") == still_in


def test_a_bash_that_is_blocked_tells_of_no_move():
    fight = board(friend(SOLDIER, "C3"), enemy(SENTRY, "D3"), enemy(uesrpg.foe(name="Wall"), "E3"))
    account = fight.do("bash", "Actor", "Target", dice=[40, 95, 10]).account
    assert "Target stays at D3, stopped by Wall." in account
    assert not any("knocked back" in str(line) for line in account)


def test_the_way_of_a_forced_movement_is_asked_after_the_roll():
    fight = board(friend(SOLDIER, "C3"), enemy(SENTRY, "D3"))
    fight.do("force-movement", "Actor", "Target", ask=Answers("", 40, 95, "south"))
    assert (square(fight, "Actor"), square(fight, "Target")) == ("C6", "D6")


def test_aid_goes_to_the_ally_who_threatens_the_foe_unless_another_is_chosen():
    fight = board(friend(FIGHTER, "C4"), friend(swordsman("Far"), "Z9"), friend(ALLY, "E4"), enemy(target(), "D4"))
    fight.do("aid-another", "Actor", "Target", dice=[15])
    assert has(fight, "Ally", "aided-attack")
    fight.undo()
    fight.do("aid-another", "Actor", "Target", ask=Answers("Far", 15))
    assert (has(fight, "Far", "aided-attack"), has(fight, "Ally", "aided-attack")) == (True, False)


def test_aid_needs_an_ally():
    assert "no ally" in refusal(board(FIGHTER, target()).do("aid-another", "Actor", "Target"))


def test_the_log_says_so_when_a_square_that_was_typed_is_taken():
    fight = fight_of(friend(FIGHTER, "C3"), enemy(target(), "C3", count=2))
    entries = [fight.log()[0], fight.join(friend(ALLY, "C3")), fight.place("Ally", "C3")]
    for entry, name in zip(entries, ("Target 1", "Ally", "Ally"), strict=True):
        told = [line for line in entry.account if "no room" in str(line)]
        assert told == [f"{name} is at {square(fight, name)}, since there is no room at C3."]


def test_a_band_s_title_names_only_those_whom_it_attacked_and_one_who_cannot_act_is_said_to_take_no_part():
    band = enemy(swordsman("Orc"), "C3", count=3)
    fight = fight_of(band, friend(FIGHTER, "H3"), friend(ALLY, "P16"))
    fight.place("Orc 1", "G3")
    fight.place("Orc 2", "I3")
    entry = fight.do("attack", "Orc", "Actor", "Ally", seed=1)
    assert entry.title == "Attack: Orc on Actor"
    assert any(str(line).startswith("Orc 3 takes no part. ") for line in entry.account)
