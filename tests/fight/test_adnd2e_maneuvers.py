"""2e's special attacks in a fight: the time that they take, and what they leave for later."""

import pytest

from fracas import Fight
from tests.adnd2e.support import fighter, foe
from tests.fight.table import (
    Answers,
    allowed,
    enemy,
    fight_of,
    friend,
    has,
    refusal,
    rolled,
    rollers,
    skip_to,
)

SWORDSMAN, ARCHER = fighter("long sword"), fighter("long bow")
GUARD = fighter("long sword", name="Target", ac=5)


def aiming():
    """In round 3, with the foe to act first."""
    fight = skip_to(fight_of(GUARD, ARCHER), 1, "Actor")
    fight.do("ready-shot", "Actor")
    return skip_to(fight, 3, "Target")


def test_a_held_arrow_waits_for_rounds_and_goes_before_initiative_but_only_that_one():
    fight = aiming()
    assert allowed(fight.do("ready-shot", "Actor", "Target", dice=[2]))
    assert "Target's turn" in refusal(fight.do("ready-shot", "Actor", "Target"))
    fight.next()
    assert fight.status()["Actor"].left == ("1 attack",)


@pytest.mark.parametrize(
    ("maneuver", "how", "held"),
    [("attack", {"dice": [2]}, True), ("attack", {"dice": [19, 1]}, False), ("effect", {"damage": 3}, False)],
)
def test_a_held_arrow_is_lost_to_a_hit_or_a_spells_damage(maneuver, how, held):
    fight = aiming()
    fight.do(maneuver, "Target", "Actor", **how)
    assert has(fight, "Actor", "aiming") == held


def test_an_archer_who_drops_holds_no_arrow():
    fight = aiming()
    fight.damage("Actor", 200)
    assert not has(fight, "Actor", "aiming")


def test_defending_gives_up_the_round_for_an_ac_2_better_until_the_next_turn():
    fight = fight_of(GUARD, SWORDSMAN)
    fight.do("defend", "Target")
    assert not allowed(fight.do("attack", "Target", "Actor"))
    fight.next()
    assert fight.do("attack", "Actor", "Target", dice=[2]).rolls[0].against == "AC 3"
    assert skip_to(fight, 2, "Actor").do("attack", "Actor", "Target", dice=[2]).rolls[0].against == "AC 5"


def test_one_attack_of_two_may_be_given_up_to_defend_against_one_blow():
    fight = skip_to(fight_of(GUARD, SWORDSMAN), 2, "Target")
    assert len(fight.do("defend", "Target", "Actor", blows=1, dice=[2]).rolls) == 1
    fight.next()
    assert [each.against for each in fight.do("full-attack", "Actor", "Target", dice=[2, 2]).rolls] == ["AC 3", "AC 5"]


def test_a_blade_that_went_in_on_a_natural_20_is_twisted_in_the_next_round_for_double_dice():
    fight = fight_of(SWORDSMAN, foe())
    fight.do("attack", "Actor", "Target", dice=[20, 1])
    assert skip_to(fight, 2, "Actor").do("twist", "Actor", "Target", dice=[1, 1, 10, 4]).damage == 2 * 4 + 1


def test_a_blade_that_went_in_on_a_later_attack_waits_for_its_owners_next_turn():
    fight = skip_to(rolled(SWORDSMAN, GUARD, dice=[1, 2]), 1, "Target")
    fight.do("attack", "Actor", "Target", dice=[20, 1])
    fight.next(dice=[9, 1])
    fight.next()
    assert allowed(fight.do("twist", "Actor", "Target", dice=[1, 1, 10, 4]))


@pytest.mark.parametrize(("maneuver", "face"), [("attack", 20), ("called-shot", 19)])
def test_two_rounds_on_it_is_too_late_to_twist(maneuver, face):
    fight = fight_of(SWORDSMAN, foe())
    fight.do(maneuver, "Actor", "Target", dice=[face, 1])
    assert has(skip_to(fight, 2, "Target"), "Actor", "blade-in")
    assert "must be fully in" in refusal(skip_to(fight, 3, "Actor").do("twist", "Actor", "Target"))


def test_the_flat_stays_pressed_only_while_a_check_is_made_each_round():
    fight = fight_of(SWORDSMAN, foe())
    fight.do("press-flat", "Actor", "Target", dice=[19, 1])
    skip_to(fight, 2, "Actor").do("press-flat", "Actor", "Target", dice=[1])
    assert has(skip_to(fight, 3, "Actor"), "Actor", "pressing")
    assert not has(skip_to(fight, 4, "Actor"), "Actor", "pressing")


@pytest.mark.parametrize(("round_number", "ac"), [(1, 11), (2, 8)])
def test_a_charger_loses_its_dexterity_and_1_more_until_its_next_turn(round_number, ac):
    fight = fight_of(SWORDSMAN, GUARD)
    fight.do("charge", "Actor", "Target", dice="2")
    blow = skip_to(fight, round_number, "Target").do("attack", "Target", "Actor", seed=1)
    assert blow.rolls[0].needs == 14 - 1 - ac


def test_a_partial_defense_that_meets_no_blow_ends_at_the_next_turn():
    fight = fight_of(SWORDSMAN, GUARD)
    fight.do("defend", "Actor", blows=1)
    assert skip_to(fight, 2, "Actor").status()["Actor"].left == ("2 attacks",)


def test_one_whom_a_saps_damage_drops_stays_out_for_3d10_rounds_though_the_damage_fades():
    fight = fight_of(SWORDSMAN, foe(hp=5))
    fight.do("sap", "Actor", "Target", facing="rear", dice=[19, 4, 1, 1, 2])
    assert has(skip_to(fight, 4, "Actor"), "Target", "unconscious")
    assert not has(skip_to(fight, 5, "Actor"), "Target", "unconscious")


def test_a_defense_may_be_declared_before_the_defenders_turn_and_takes_that_turn():
    fight = fight_of(SWORDSMAN, GUARD)
    fight.do("defend", "Target")
    assert fight.do("attack", "Actor", "Target", dice=[2]).rolls[0].against == "AC 3"
    assert not allowed(skip_to(fight, 1, "Target").do("attack", "Target", "Actor"))
    assert has(skip_to(fight, 2, "Actor"), "Target", "defending")
    assert allowed(skip_to(fight, 2, "Target").do("attack", "Target", "Actor", dice=[2]))


def test_attacks_that_are_not_given_up_to_defend_are_still_to_be_made():
    fight = fight_of(fighter("long sword", attacks_per_round="3"), GUARD)
    fight.do("defend", "Actor", blows=2)
    assert fight.status()["Actor"].left == ("1 attack",)
    assert [allowed(fight.do("attack", "Actor", "Target", ask=Answers(2))) for _ in range(2)] == [True, False]


def test_attacks_that_are_left_may_be_given_up_to_defend_but_no_more_and_only_once():
    fight = fight_of(fighter("long sword", attacks_per_round="3"), GUARD)
    fight.do("attack", "Actor", "Target", dice=[2])
    assert "only 2 attacks" in refusal(fight.do("defend", "Actor", blows=3))
    assert allowed(fight.do("defend", "Actor", blows=1))
    assert "already" in refusal(fight.do("defend", "Actor", blows=1))


def test_a_weapon_that_is_destroyed_defends_no_more():
    fight = fight_of(SWORDSMAN, GUARD)
    fight.do("defend", "Target")
    fight.do("attack", "Actor", "Target", dice=[20, 1, 1])
    assert "lost the use" in refusal(skip_to(fight, 2, "Target").do("defend", "Target"))


def test_one_who_defends_takes_no_attack_of_opportunity():
    fight = fight_of(SWORDSMAN, GUARD)
    fight.do("defend", "Target")
    assert rollers(fight.do("sap", "Actor", "Target", before_combat=True, dice=[2])) == ["Actor"]


def test_a_weapon_that_only_defends_makes_no_attack():
    fight = fight_of(fighter("rapier", weapons=["rapier", "sai"], also={"sai": 1}), GUARD)
    fight.do("parrying-weapon", "Actor")
    assert "only defends" in refusal(fight.do("attack", "Actor", "Target", weapon="sai"))


def test_nobody_attacks_and_then_parries_with_both_hands():
    fight = fight_of(fighter({"name": "sai", "count": 2}), GUARD)
    fight.do("attack", "Actor", "Target", dice=[2])
    assert "begun its attacks" in refusal(fight.do("parrying-weapon", "Actor", both_hands=True))


def standoff():
    fight = fight_of(ARCHER, fighter("short bow", 2, name="Target", dexterity=10))
    fight.do("ready-shot", "Actor")
    skip_to(fight, 1, "Target").do("ready-shot", "Target")
    return skip_to(fight, 2, "Actor")


@pytest.mark.parametrize(
    ("dice", "shooters"),
    [
        ([1, 7, 2], ["Actor"]),
        ([1, 5, 2, 2], ["Target", "Actor"]),
        ([1, 5, 19, 1], ["Target"]),
        ([1, 6, 19, 1, 2], ["Target", "Actor"]),
    ],
    ids=["ahead", "behind and missed", "behind and hit", "tied and hit"],
)
def test_rival_held_shots_roll_off_at_minus_6_or_12_and_the_slower_is_lost_to_a_hit(dice, shooters):
    shots = standoff().do("ready-shot", "Actor", "Target", dice=dice).rolls
    assert [each.total for each in shots[:2]] == [dice[0] - 6 - 1, dice[1] - 12]
    assert [each.owner for each in shots if each.against] == shooters


def test_a_shot_that_is_loosed_in_answer_counts_against_its_archers_rate():
    fight = standoff()
    fight.do("ready-shot", "Actor", "Target", dice=[1, 5, 2, 2])
    assert skip_to(fight, 2, "Target").status()["Target"].left == ("2 attacks",)
    assert skip_to(fight, 3, "Target").status()["Target"].left == ("3 attacks",)


def test_a_shot_that_was_never_held_does_not_go_first():
    assert "holds no shot" in refusal(fight_of(ARCHER, GUARD).do("ready-shot", "Actor", "Target"))


def test_a_held_shot_lets_nothing_else_go_early():
    assert "Target's turn" in refusal(aiming().do("bow-poke", "Actor", "Target"))


def test_a_heavy_crossbow_that_is_held_is_loosed_in_any_round():
    fight = fight_of(fighter("heavy crossbow"), GUARD)
    fight.do("ready-shot", "Actor")
    assert allowed(skip_to(fight, 2, "Actor").do("ready-shot", "Actor", "Target", dice=[2]))


def test_no_arrow_is_pulled_from_one_who_has_none_in_it_unless_the_gm_describes_one():
    fight = fight_of(ARCHER, foe())
    assert "No arrow" in refusal(fight.do("remove-arrow", "Actor", "Target"))
    assert fight.do("remove-arrow", "Actor", "Target", ammo="quarrel", wound=3).damage == 3


def test_each_sheaf_arrow_comes_out_once_for_the_damage_that_it_dealt_going_in(tmp_path):
    fight = Fight.new(tmp_path / "a.fight", ARCHER, foe(), in_order=True, roll_hp=False)
    fight.do("full-attack", "Actor", "Target", ammo="sheaf", dice=[19, 7, 19, 4])
    fight = Fight.open(tmp_path / "a.fight")
    assert skip_to(fight, 2, "Actor").do("remove-arrow", "Actor", "Target", dice=[50]).damage == 7
    assert skip_to(fight, 3, "Actor").do("remove-arrow", "Actor", "Target", method="push", dice=[50]).damage == 2
    assert "No arrow" in refusal(skip_to(fight, 4, "Actor").do("remove-arrow", "Actor", "Target"))


def test_flight_arrows_come_out_together_for_no_damage():
    fight = fight_of(ARCHER, foe())
    fight.do("full-attack", "Actor", "Target", dice=[19, 6, 19, 4])
    assert skip_to(fight, 2, "Actor").do("remove-arrow", "Actor", "Target", dice=[]).damage == 0
    assert "No arrow" in refusal(skip_to(fight, 3, "Actor").do("remove-arrow", "Actor", "Target"))


@pytest.mark.parametrize("maneuver", ["remove-arrow", "first-aid"])
def test_a_wound_is_tended_only_from_within_reach(maneuver):
    fight = fight_of(friend(ARCHER, "A1"), enemy(foe(hp=4), "J1"))
    fight.do("attack", "Actor", "Target", dice=[19, 6])
    assert "reach" in refusal(skip_to(fight, 2, "Actor").do(maneuver, "Actor", "Target"))


def test_a_blade_is_not_kept_pressed_on_one_who_is_out_of_reach():
    fight = fight_of(SWORDSMAN, foe())
    fight.do("press-flat", "Actor", "Target", dice=[19, 1])
    assert "reach" in refusal(skip_to(fight, 2, "Actor").do("press-flat", "Actor", "Target", distance=20))


def test_one_riding_check_serves_all_of_a_rounds_shots_for_better_or_worse():
    fight = fight_of(fighter("short bow", skills=["riding"]), foe())
    fight.do("mounted-shot", "Actor", "Target", pace="full", dice=[1, 2])
    assert len(fight.do("mounted-shot", "Actor", "Target", pace="full", dice=[2]).rolls) == 1
    skip_to(fight, 2, "Actor").do("mounted-shot", "Actor", "Target", pace="full", dice=[20])
    assert "riding check" in refusal(fight.do("mounted-shot", "Actor", "Target", pace="full"))


@pytest.mark.parametrize("maneuver", ["bow-poke", "bow-club", "arrow-stab"])
def test_a_bow_or_an_arrow_in_melee_strikes_at_a_melee_rate_and_not_at_the_rate_of_fire(maneuver):
    fight = fight_of(fighter("long bow", 2), foe())
    assert [allowed(fight.do(maneuver, "Actor", "Target", ask=Answers(2))) for _ in range(2)] == [True, False]


def test_bar_darts_fly_at_a_darts_rate_whatever_is_in_hand():
    fight = fight_of(fighter("long sword", also={"dart": 1}), foe())
    assert sum(allowed(fight.do("bar-darts", "Actor", "Target", ask=Answers(2))) for _ in range(4)) == 3


def test_slow_ammunition_cuts_the_whole_rounds_attacks():
    flask = {"name": "glass arrow", "rate": 1, "effect": {"name": "acid"}}
    fight = fight_of(fighter("long bow", ammunition=[flask]), foe())
    assert allowed(fight.do("special-ammo", "Actor", "Target", dice=[2]))
    assert not allowed(fight.do("attack", "Actor", "Target"))
    skip_to(fight, 2, "Actor").do("attack", "Actor", "Target", dice=[2])
    assert not allowed(fight.do("special-ammo", "Actor", "Target"))


def test_a_staggered_volley_throws_two_on_initiative_and_the_rest_when_the_others_have_acted():
    fight = fight_of(fighter("dart"), foe())
    fight.do("missile-volley", "Actor", "Target", staggered=True, missiles=2, dice=[2, 2])
    fight.next()
    assert [allowed(fight.do("attack", "Actor", "Target", ask=Answers(2))) for _ in range(2)] == [True, False]


def test_a_lance_that_is_pulled_or_not_is_the_rounds_charge():
    fight = fight_of(friend(fighter("light lance", skills=["jousting"]), "A1"), enemy(foe(), "K1"))
    assert allowed(fight.do("pull-lance", "Actor", "Target", dice=[20, 2]))
    assert "spent this round" in refusal(fight.do("pull-lance", "Actor", "Target"))


def test_a_beheading_at_the_end_of_a_charge_takes_the_round():
    fight = fight_of(fighter("battle axe", attacks_per_round="2"), foe())
    fight.do("behead", "Actor", "Target", charging=True, dice=[2])
    assert "spent this round" in refusal(fight.do("attack", "Actor", "Target"))


@pytest.mark.parametrize(
    ("start", "step", "mounted", "may"),
    [("B1", None, False, True), ("A1", None, False, False), ("A1", "B1", False, False), ("A1", None, True, True)],
)
def test_a_charge_on_foot_covers_half_as_much_again_as_a_move_with_any_steps_before_it(start, step, mounted, may):
    fight = fight_of(friend(fighter("long sword", movement="6"), start), enemy(foe(), "U1"))
    if step:
        fight.move("Actor", step)
    assert allowed(fight.do("charge", "Actor", "Target", mounted=mounted, ask=Answers(2))) == may


@pytest.mark.parametrize(
    ("weapon", "maneuver", "how"),
    [
        ("dart", "attack", {}),
        ("dart", "missile-volley", {}),
        ("dagger", "attack", {"thrown": True}),
        ("club", "ranged-sap", {"facing": "rear"}),
    ],
)
def test_a_throw_provokes_a_bystander_as_a_shot_does(weapon, maneuver, how):
    bystander = fighter("long sword", name="Bystander")
    fight = fight_of(friend(fighter(weapon), "B1"), enemy(foe(), "F1"), enemy(bystander, "A1"))
    assert rollers(fight.do(maneuver, "Actor", "Target", seed=1, **how))[0] == "Bystander"
