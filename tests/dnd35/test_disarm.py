from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, labels, routine, swordsman, target

IMPROVED = ["Improved Disarm"]


def fencer(weapon="longsword", **fields):
    return actor(weapons=[weapon], **fields)


def bonuses(answer):
    return [check.bonus for check in answer.checks]


def test_improved_disarm_gives_4_does_not_provoke_and_allows_nothing_in_return():
    answer = odds("disarm", fencer(bab=3, feats=IMPROVED), swordsman(weapons=["greatsword"], abilities={"str": 12}))
    assert (bonuses(answer), answer.reactions) == ([11, 7], ())
    assert (answer.chance["target.disarmed"], answer.chance["actor.disarmed"]) == (Fraction(264, 400), 0)


def test_the_attack_of_opportunity_comes_first_and_its_damage_ends_the_attempt():
    outcome = roll("disarm", fencer(), swordsman(), dice=[15, 1])
    assert ([throw.owner for throw in outcome.rolls], outcome.happened) == (["Target", "Target"], ())


def test_the_attempt_goes_ahead_only_if_the_attack_of_opportunity_misses():
    assert odds("disarm", fencer(ac=14), swordsman()).chance["success"] == Fraction(9, 20) * Fraction(264, 400)


def test_a_hit_that_damage_reduction_stops_does_not_end_the_attempt():
    assert "target.disarmed" in roll("disarm", fencer(dr="5/-"), swordsman(), dice=[15, 1, 20, 1]).happened


def test_a_flat_footed_foe_makes_no_attack_of_opportunity():
    assert odds("disarm", fencer(), swordsman(), target_is="flat-footed").chance["success"] == Fraction(264, 400)


def test_a_disarm_provokes_from_the_target_alone():
    answer = odds("full-attack", fencer(), swordsman(), swordsman("Bystander"), instead="disarm", distance=5)
    assert [reaction.attacker for reaction in answer.reactions] == ["Target"]


def test_a_weapon_used_from_beyond_the_targets_reach_does_not_provoke():
    assert not odds("disarm", fencer("ranseur"), swordsman(), distance=10).reactions
    assert odds("disarm", fencer("ranseur"), swordsman(weapons=["glaive"]), distance=10).reactions


@pytest.mark.parametrize(
    ("weapon", "change"),
    [
        ("longsword", 0),
        ("greatsword", 4),
        ("dagger", -4),
        ("unarmed", -4),
        ("flail", 2),
        ("heavy flail", 4 + 2),
        ("nunchaku", -4 + 2),
        ("ranseur", 4 + 2),
        ("spiked chain", 4 + 2),
        ("whip", 2),
        ("sai", -4 + 4),
    ],
)
def test_the_attackers_roll_goes_by_its_weapon(weapon, change):
    assert bonuses(odds("disarm", actor(), swordsman(), weapon=weapon))[0] == 8 + change


@pytest.mark.parametrize(("weapon", "change"), [("greatsword", 4), ("dagger", -4), ("longbow", -4), ("flail", 0)])
def test_the_targets_roll_goes_by_its_weapon(weapon, change):
    assert bonuses(odds("disarm", fencer(), swordsman(weapons=[weapon])))[1] == 4 + change


def test_a_lance_held_in_one_hand_is_still_a_melee_weapon():
    knight = swordsman(weapons=["lance"], shield="heavy steel shield", conditions=["mounted"])
    assert bonuses(odds("disarm", fencer(feats=IMPROVED), knight))[1] == 4 + 1


def test_the_larger_has_4_for_each_size_beside_its_usual_size_modifier():
    assert bonuses(odds("disarm", fencer(size="large"), swordsman(size="small")))[:2] == [8 - 1 + 8, 4 + 1]
    assert bonuses(odds("disarm", fencer(), swordsman(size="huge")))[:2] == [8, 4 - 2 + 8]


def test_a_locked_gauntlet_gives_10():
    assert bonuses(odds("disarm", fencer(), swordsman(), locked_gauntlet=True))[1] == 14


@pytest.mark.parametrize(
    "gear", [{}, {"weapons": ["spiked gauntlet"]}, {"natural_weapons": [{"name": "claw", "damage": "1d4"}]}]
)
def test_a_fist_a_spiked_gauntlet_or_a_claw_cannot_be_taken(gear):
    assert odds("disarm", fencer(), target(**gear)).verdict == "no"


def test_a_tie_goes_to_the_defender_or_by_ruling_to_the_higher_modifier():
    def disarms(**rulings):
        return "success" in roll("disarm", fencer(feats=IMPROVED), swordsman(), dice=[2, 10], rulings=rulings).happened

    assert (disarms(), disarms(beating_ties="higher-modifier")) == (False, True)


def test_a_natural_20_or_1_decides_nothing():
    assert "success" in roll("disarm", fencer(bab=20, feats=IMPROVED), swordsman(), dice=[1, 20]).happened


def test_after_a_failure_the_target_tries_once_in_return_without_provoking():
    answer = odds("disarm", fencer(), swordsman(), opportunity=False)
    assert (answer.chance["actor.disarmed"], answer.damage.mean) == (Fraction(136, 400) * Fraction(120, 400), 0)


def test_a_disarming_weapon_helps_its_wielder_to_keep_it():
    assert bonuses(odds("disarm", fencer("flail"), swordsman())) == [10, 4, 4, 10]


@pytest.mark.parametrize(
    ("weapon", "options"), [("longbow", {}), ("longsword", {"counter": False}), ("longsword", {"item": "held"})]
)
def test_there_is_no_return_unless_a_melee_weapon_was_at_stake_and_its_owner_wishes(weapon, options):
    assert odds("disarm", fencer(), swordsman(weapons=[weapon]), **options).chance["actor.disarmed"] == 0


def test_a_disarmed_foe_fights_unarmed_until_it_picks_the_weapon_up_which_provokes():
    outcome = roll("disarm", fencer(feats=IMPROVED), swordsman(), dice=[20, 1])
    [loser] = outcome.targets
    assert routine(odds("attack", loser, outcome.actor)) == ["+4 1d3+2"]
    picked = roll("pick-up", loser, outcome.actor, dice=[1])
    assert labels(picked) == ["Actor: attack of opportunity with longsword"]
    assert routine(odds("attack", picked.actor, outcome.actor)) == ["+4 1d8+2"]


def test_an_unarmed_winner_holds_the_weapon_so_it_cannot_be_picked_up():
    [loser] = roll("disarm", actor(feats=IMPROVED), swordsman(), dice=[20, 1]).targets
    assert (loser.conditions, odds("pick-up", loser).verdict) == ({"disarmed", "weapon-taken"}, "no")


def test_only_one_who_has_dropped_something_picks_it_up():
    assert odds("pick-up", fencer()).verdict == "no"


def test_something_loosely_worn_gives_the_attacker_4_and_is_no_melee_weapon():
    assert bonuses(odds("disarm", fencer(), swordsman(), item="loose")) == [8 + 4, 4 - 4]


@pytest.mark.parametrize(("weapon", "event"), [("unarmed", "item.taken"), ("longsword", "item.dropped")])
def test_an_item_is_snatched_by_a_hand_and_knocked_down_by_a_weapon(weapon, event):
    outcome = roll("disarm", fencer(), target(), item="held", weapon=weapon, dice=[20, 1])
    assert set(outcome.happened) == {"success", event}


def test_something_well_secured_needs_a_pin_and_gives_the_target_4():
    def snatch(item, **options):
        return odds("disarm", actor(), target(), item=item, **options)

    assert snatch("secured").verdict == "no"
    secured, held = snatch("secured", target_is="pinned"), snatch("held", target_is="pinned")
    assert (secured.verdict, bonuses(secured)[1] - bonuses(held)[1]) == ("yes", 4)


def test_nothing_is_assumed_about_an_armor_class_that_is_not_attacked():
    answer = odds("disarm", fencer(feats=IMPROVED), swordsman(ac={}))
    assert not any("AC" in line for line in answer.assumptions)
