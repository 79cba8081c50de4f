"""What one roll leaves behind for the next."""

from fractions import Fraction

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe


def test_a_twist_is_only_in_the_target_that_the_blade_went_into():
    first = roll("attack", fighter("dagger"), foe(), dice=[20, 1])
    assert odds("twist", first.actor, foe("Other")).verdict == "no"


def test_a_twist_is_only_with_the_blade_that_went_in():
    first = roll("attack", fighter("dagger", also={"two-handed sword": 1}), foe(), dice=[20, 1])
    assert odds("twist", first.actor, *first.targets, weapon="two-handed sword").verdict == "no"


def test_pressing_a_new_target_needs_a_new_attack_roll():
    first = roll("press-flat", fighter("long sword"), foe(), dice=[10, 1])
    assert len(odds("press-flat", first.actor, foe("Other")).attacks) == 1


def test_attacking_lifts_a_pressed_blade():
    first = roll("press-flat", fighter("long sword"), foe(), dice=[10, 1])
    assert "pressing" not in roll("attack", first.actor, *first.targets, dice=[2]).actor.conditions


def test_parrying_needs_proficiency_in_the_very_weapon_that_is_carried():
    assert odds("parrying-weapon", fighter("main-gauche", 0, also={"sai": 1})).verdict == "no"


def test_both_parrying_weapons_need_proficiency():
    assert odds("parrying-weapon", fighter("sai", weapons=["sai", "main-gauche"]), both_hands=True).verdict == "no"


def test_one_who_parries_with_both_hands_cannot_attack():
    guarded = roll("parrying-weapon", fighter({"name": "sai", "count": 2}), both_hands=True, dice=[]).actor
    assert odds("attack", guarded, foe()).verdict == "no"


def test_a_weapon_that_parries_does_not_attack():
    duelist = fighter("rapier", weapons=["rapier", "main-gauche"], also={"main-gauche": 1})
    guarded = roll("parrying-weapon", duelist, dice=[]).actor
    assert odds("full-attack", guarded, foe(), off_hand="main-gauche").verdict == "no"


def test_a_hand_that_parries_is_not_free_for_a_two_handed_weapon():
    duelist = fighter("two-handed sword", weapons=["two-handed sword", "sai"], also={"sai": 1})
    guarded = roll("parrying-weapon", duelist, dice=[]).actor
    assert odds("attack", guarded, foe()).verdict == "no"


def test_it_is_the_weapon_that_defends_that_must_save():
    both = fighter("long sword", name="Defender", weapons=["long sword", "quarterstaff"], also={"quarterstaff": 1})
    guarded = roll("defend", both, weapon="quarterstaff", dice=[]).actor
    assert roll("attack", fighter("club"), guarded, dice=[20, 1, 20]).rolls[-1].needs == 10


def test_attacks_given_up_to_defend_are_not_made_afterwards():
    guarded = roll("defend", fighter("long sword", 2), foe(), blows=2, dice=[]).actor
    assert odds("full-attack", guarded, foe()).attacks == ()


def test_a_stuck_stiletto_must_be_freed_before_it_strikes_again():
    first = roll("attack", fighter("stiletto"), foe(armor="chain mail"), dice=[10, 1, 18])
    assert odds("attack", first.actor, *first.targets).verdict == "no"


def test_another_try_frees_a_stuck_stiletto():
    stuck = roll("attack", fighter("stiletto"), foe(armor="chain mail"), dice=[10, 1, 18])
    assert not roll("stiletto-pierce", stuck.actor, *stuck.targets, dice=[17]).actor.conditions


def test_a_bolt_is_pulled_out_for_the_damage_that_it_was_rolled_going_in():
    shot = roll("attack", fighter("light crossbow"), foe(), dice=[19, 3])
    assert odds("remove-arrow", shot.actor, *shot.targets).damage.distribution == {3: 1}


def test_each_separate_roll_from_horseback_has_its_own_riding_check():
    first = roll("mounted-shot", fighter("short bow", skills=["riding"]), foe(), pace="full", dice=[1, 2])
    assert len(odds("mounted-shot", first.actor, foe(), pace="full").checks) == 1


def test_a_held_shot_against_another_is_lost_when_the_rival_is_first_and_hits():
    rival = roll("ready-shot", fighter("short bow", name="Rival", dexterity=10, ac=10), dice=[]).actor
    chance = odds("ready-shot", fighter("short bow", dexterity=10, ac=10), rival).chance["success"]
    behind, hits = Fraction(45, 100), Fraction(17, 20)
    assert chance == (1 - behind * hits) * hits


def test_against_a_magical_claim_to_go_first_the_archers_initiative_is_rolled():
    assert roll("ready-shot", fighter("short bow"), foe(), contested=True, dice=[9, 2]).rolls[0].total == 9 - 6 - 1


def test_a_bar_dart_by_gaming_provokes_within_the_targets_reach():
    gambler, guard = fighter("club", skills=["gaming"]), fighter("long sword", name="Guard")
    assert [len(odds("bar-darts", gambler, guard, distance=feet).reactions) for feet in (5, 20)] == [1, 0]
