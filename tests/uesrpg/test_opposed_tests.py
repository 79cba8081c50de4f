from fractions import Fraction

import pytest

from fracas import InputError, odds, roll
from tests.support import faults
from tests.uesrpg.support import foe, hero, npc


def trip(ours, theirs, **options):
    return odds("trip", npc(combat=ours), foe(evade=theirs), **options).chance


def result(ours, theirs, dice, **options):
    happened = roll("trip", npc(combat=ours), foe(evade=theirs), dice=dice, **options).happened
    named = {"success": "won", "contest.tied": "tied", "contest.both-failed": "both failed"}
    return next((named[event] for event in happened if event in named), "lost")


@pytest.mark.parametrize(
    ("ours", "theirs", "wins", "ties", "both_fail"),
    [(30, 30, 2367, 366, 4900), (50, 50, 3467, 566, 2500), (55, 35, 4603, 425, 2925), (70, 55, 5118, 625, 1350)],
)
def test_the_odds_are_those_of_all_10000_pairs_of_rolls(ours, theirs, wins, ties, both_fail):
    chance = trip(ours, theirs)
    assert [chance[event] * 10000 for event in ("success", "contest.tied", "contest.both-failed")] == [
        wins,
        ties,
        both_fail,
    ]


@pytest.mark.parametrize(
    ("dice", "expected"), [([67, 45], "won"), ([68, 44], "lost"), ([68, 45], "both failed"), ([4, 45], "won")]
)
def test_a_roll_at_or_under_the_target_number_passes_and_a_lone_pass_wins(dice, expected):
    assert result(67, 44, dice) == expected


@pytest.mark.parametrize(
    ("dice", "expected"),
    [([47, 21], "won"), ([29, 30], "lost"), ([39, 30], "tied"), ([4, 19], "tied"), ([20, 19], "won")],
)
def test_degrees_are_the_tens_digit_of_the_roll_and_at_least_one(dice, expected):
    assert result(67, 44, dice) == expected


@pytest.mark.parametrize(("face", "degrees"), [(68, "1 degree"), (76, "1 degree"), (77, "2 degrees")])
def test_a_failure_has_a_degree_and_another_for_each_full_ten_over(face, degrees):
    assert roll("trip", npc(combat=67), foe(ap=0), dice=[face]).rolls[0].remark.endswith(degrees)


@pytest.mark.parametrize(("dice", "expected"), [([3, 44], "won"), ([67, 1], "lost"), ([1, 3], "tied")])
def test_a_critical_success_beats_any_degrees_and_ties_with_another(dice, expected):
    assert result(67, 44, dice) == expected


def test_a_critical_failure_is_only_a_failure():
    assert result(67, 44, [80, 99]) == "both failed"


@pytest.mark.parametrize(("mod", "percent"), [(-80, 3), (80, 97)])
def test_an_npc_always_passes_on_1_to_3_and_fails_on_98_to_100(mod, percent):
    assert odds("trip", npc(combat=50), foe(ap=0), mod=mod).chance["success"] == Fraction(percent, 100)


def test_a_characters_lucky_and_unlucky_numbers_override_the_target_number():
    actor = hero(lucky=[7, 23, 91], unlucky=[12, 30])
    assert odds("trip", actor, foe(ap=0)).chance["success"] == Fraction(60 + 1 - 2, 100)


def test_a_character_has_no_criticals_but_its_own():
    assert "success" not in roll("trip", hero(), foe(evade=44), dice=[1, 44]).happened
    assert "success" in roll("trip", hero(lucky=[7]), foe(evade=44), dice=[7, 44]).happened


@pytest.mark.parametrize(("theirs", "expected"), [(39, "won"), (40, "tied"), (50, "lost")])
def test_a_target_number_of_125_adds_two_degrees(theirs, expected):
    assert result(125, 90, [20, theirs]) == expected


def test_by_a_ruling_it_adds_twelve():
    assert result(125, 90, [10, 90], rulings={"over-100": "hundreds"}) == "won"


def test_a_target_number_of_exactly_100_adds_none():
    assert result(100, 90, [20, 20], rulings={"over-100": "hundreds"}) == "tied"


def test_a_passing_100_is_ten_degrees():
    assert "success" in roll("trip", npc(combat=100, unlucky=[]), foe(evade=95), dice=[100, 95]).happened


@pytest.mark.parametrize(("typed", "faces"), [("00,07", [100, 7]), ("100,7", [100, 7]), ("01,00", [1, 100])])
def test_percentile_dice_are_typed_as_they_are_read(typed, faces):
    assert roll("trip", npc(), foe(), dice=typed).faces == faces


def test_a_face_over_100_is_bad_input():
    with pytest.raises(InputError):
        roll("trip", npc(), foe(), dice="101,7")


@pytest.mark.parametrize(
    ("ours", "theirs", "wins"),
    [(30, 30, "2367/9634"), (50, 50, "3467/9434"), (55, 35, "4603/9575"), (70, 55, "1706/3125")],
)
def test_by_a_ruling_ties_are_rolled_again(ours, theirs, wins):
    assert trip(ours, theirs, rulings={"ties": "reroll"})["success"] == Fraction(wins)


def test_a_rerolled_tie_costs_no_more_ap():
    outcome = roll("trip", npc(combat=67), foe(evade=44), dice=[30, 30, 47, 21], rulings={"ties": "reroll"})
    assert outcome.spent == {"actor": {"ap": 1}, "target": {"ap": 1}}


def test_by_a_ruling_fewer_degrees_of_failure_win():
    level = 9**2 + 4 * 10**2 + 1
    assert trip(50, 50, rulings={"both-fail": "fewer-degrees"})["success"] * 10000 == 3467 + (2500 - level) // 2


def test_as_a_combat_roll_any_two_criticals_cancel():
    assert trip(50, 50, rulings={"opposed": "combat-roll"})["success"] * 10000 == 3467 - 3 * 3


@pytest.mark.parametrize(
    ("reading", "chance"), [("test", 0), ("combat-roll", Fraction(50 * 50 - 3 * 3 + 3 * 47, 10000))]
)
def test_only_as_a_combat_roll_does_a_win_gain_an_advantage(reading, chance):
    answer = odds("trip", npc(combat=50), foe(evade=50), rulings={"opposed": reading})
    assert answer.chance["advantage.gained"] == chance


@pytest.mark.parametrize(
    "fields", [{"ap": 0}, *({"conditions": [each]} for each in ("unaware", "restrained", "stunned", "paralyzed"))]
)
def test_against_a_target_that_cannot_oppose_the_actor_must_still_pass(fields):
    assert odds("trip", npc(combat=67), foe(evade=44, **fields)).chance["success"] == Fraction(67, 100)


def test_a_target_may_decline_and_keep_its_ap():
    outcome = roll("trip", npc(combat=67), foe(evade=44), dice=[67], oppose="none")
    assert ("prone" in outcome.targets[0].conditions, outcome.targets[0].resources["ap"]) == (True, 3)


def test_by_a_ruling_an_unopposed_action_needs_no_roll():
    assert trip(67, 44, oppose="none", rulings={"unopposed": "automatic"})["success"] == 1


@pytest.mark.parametrize("ap", [0, 3])
def test_by_a_ruling_opposing_is_free(ap):
    outcome = roll("trip", npc(combat=67), foe(evade=44, ap=ap), dice=[21, 44], rulings={"opposing-costs-ap": False})
    assert ("success" in outcome.happened, outcome.targets[0].resources["ap"]) == (False, ap)


@pytest.mark.parametrize(("crowd", "wins"), [(False, True), (True, False)])
def test_a_duelist_has_one_more_degree_against_a_lone_foe(crowd, wins):
    outcome = roll("trip", npc(combat=67, talents=["Duelist"]), foe(evade=44), dice=[30, 30], crowd=crowd)
    assert ("success" in outcome.happened) == wins


def test_a_duelist_has_that_degree_when_it_opposes_too():
    assert "contest.tied" in roll("trip", npc(combat=67), foe(combat=44, talents=["Duelist"]), dice=[40, 30]).happened


def test_duelist_does_not_help_athletics():
    assert "contest.tied" in roll("trip", npc(physical=67, talents=["Duelist"]), foe(evade=44), dice=[30, 30]).happened


def test_luck_rerolls_a_failure_once_but_never_a_critical_one():
    chance = odds("trip", hero(unlucky=[99, 100]), foe(ap=0), luck="reroll").chance
    assert chance["success"] == Fraction(60, 100) + Fraction(38, 100) * Fraction(60, 100)


@pytest.mark.parametrize(("dice", "left"), [([50], 3), ([70, 50], 2), ([70, 70], 2)])
def test_the_luck_point_is_spent_only_on_a_reroll(dice, left):
    assert roll("trip", hero(), foe(ap=0), dice=dice, luck="reroll").actor.resources["luck_points"] == left


def test_luck_may_add_a_degree_to_a_pass_instead():
    outcome = roll("trip", hero(), foe(evade=44), dice=[30, 30], luck="degree")
    assert ("success" in outcome.happened, outcome.actor.resources["luck_points"]) == (True, 2)


def test_the_target_may_spend_luck_too():
    outcome = roll("trip", npc(combat=67), hero("Target"), dice=[30, 70, 50], target_luck="reroll")
    assert ("success" in outcome.happened, outcome.targets[0].resources["luck_points"]) == (False, 2)


@pytest.mark.parametrize("actor", [hero(luck_points=0), npc(physical=60, characteristics={"lck": 50})])
def test_there_is_no_reroll_without_luck_points_which_npcs_lack(actor):
    assert odds("trip", actor, foe(ap=0), luck="reroll").chance["success"] == Fraction(60, 100)


def test_luck_and_stamina_never_go_on_one_test():
    assert odds("trip", hero(), foe(ap=0), luck="reroll", exertion=True).chance["success"] == Fraction(80, 100)


def test_a_stat_block_may_give_an_npc_other_critical_numbers():
    assert "success" in roll("trip", npc(lucky=[1, 2, 3, 4, 5]), foe(combat=90), dice=[5, 90]).happened


def test_a_lucky_number_succeeds_critically_even_above_the_target_number():
    assert "success" in roll("trip", hero(lucky=[88]), foe(combat=95), dice=[88, 95]).happened


def test_two_failures_are_not_a_tie_to_roll_again():
    assert result(50, 50, [60, 60], rulings={"ties": "reroll"}) == "both failed"


def test_an_unopposed_failure_never_wins_on_degrees_of_failure():
    assert result(50, 50, [51], oppose="none", rulings={"both-fail": "fewer-degrees"}) == "lost"


@pytest.mark.parametrize("dice", [[40], [40, 20, 5]])
def test_too_few_or_too_many_faces_are_refused(dice):
    assert "too" in faults(result, 50, 50, dice)[0]


def test_a_sheet_may_write_its_critical_numbers_as_the_dice_show_them():
    gambler = hero(lucky=["00"], unlucky=["07"])
    assert ["success" in roll("trip", gambler, foe(ap=0), dice=[face]).happened for face in (100, 7)] == [True, False]


def test_luck_spent_on_a_tie_that_is_rerolled_stays_spent():
    outcome = roll("trip", hero(), foe(combat=50), dice=[80, 30, 30, 40, 90], luck="reroll", rulings={"ties": "reroll"})
    assert outcome.spent["actor"]["luck_points"] == 1


@pytest.mark.parametrize(("dice", "spent"), [([30, 90], 0), ([10, 40], 0), ([30, 30], 1), ([30, 40], 1)])
def test_luck_buys_a_degree_only_where_that_changes_the_outcome(dice, spent):
    outcome = roll("trip", hero(), foe(evade=44), dice=dice, luck="degree")
    assert outcome.spent["actor"].get("luck_points", 0) == spent


@pytest.mark.parametrize(("target_ap", "dice", "gained"), [(0, [10], True), (3, [2, 40], True), (3, [50, 40], False)])
def test_as_a_combat_roll_no_defense_or_a_critical_against_a_pass_gives_an_advantage(target_ap, dice, gained):
    outcome = roll("trip", npc(combat=60), foe(evade=44, ap=target_ap), dice=dice, rulings={"opposed": "combat-roll"})
    assert ("advantage.gained" in outcome.happened) == gained
