from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import routine


def defender(weapon="long sword", slots=1, **fields):
    """AC 5."""
    return fighter(weapon, slots, name="Defender", dexterity=10, armor="chain mail", **fields)


def duelist(*weapons):
    return defender(weapons=list(weapons), weapon_proficiencies=list(weapons))


def after(maneuver, who, *targets, dice=(), **options):
    return roll(maneuver, who, *targets, dice=list(dice), **options).actor


def ac_of(who, weapon="long sword", **options):
    return odds("attack", fighter(weapon), who, **options).attacks[0].against


def test_defending_needs_proficiency_in_the_weapon():
    assert odds("defend", defender(slots=0)).verdict == "no"


@pytest.mark.parametrize("weapon", ["long sword", "quarterstaff", "battle axe"])
def test_defending_with_a_sword_or_any_other_weapon_makes_ac_two_better(weapon):
    assert ac_of(after("defend", defender(weapon))) == 3


def test_a_whole_defense_meets_every_blow_of_the_round():
    guarded = after("defend", defender())
    assert [attack.against for attack in odds("full-attack", fighter("long sword", 2), guarded).attacks] == [3, 3]
    assert guarded.durations == {"defending": "1 round"}


@pytest.mark.parametrize("maneuver", ["attack", "full-attack", "called-shot", "cleave"])
def test_a_defender_cannot_attack(maneuver):
    assert odds(maneuver, after("defend", defender()), foe()).verdict == "no"


@pytest.mark.parametrize(
    ("weapon", "facing"), [("long sword", "flank"), ("long sword", "rear"), ("short bow", "front")]
)
def test_defending_is_only_against_melee_from_the_front(weapon, facing):
    assert ac_of(after("defend", defender()), weapon, facing=facing) == 5


def test_defending_adds_to_a_shield():
    assert ac_of(after("defend", defender(shield=True))) == 2


@pytest.mark.parametrize(
    ("weapon", "needs"), [("long sword", 7), ("quarterstaff", 10), ({"name": "long sword", "plus": 2}, 5)]
)
def test_a_natural_20_hits_and_the_weapon_saves_by_its_material_and_plus_or_is_destroyed(weapon, needs):
    guarded = after("defend", defender(weapon))
    saved, failed = (roll("attack", fighter("club"), guarded, dice=[20, 3, face]) for face in (needs, needs - 1))
    assert (saved.damage, saved.targets[0].conditions) == (4, {"defending"})
    assert (failed.damage, failed.targets[0].conditions) == (4, {"weapon-broken"})


def test_only_a_natural_20_on_a_defended_blow_can_break_the_weapon():
    guarded = after("defend", defender())
    assert odds("attack", fighter("club"), guarded).chance["target.weapon-broken"] == Fraction(1, 20) * Fraction(6, 20)
    assert odds("attack", fighter("club"), guarded, facing="flank").chance["target.weapon-broken"] == 0


def test_one_with_three_attacks_may_deflect_two_blows_and_attack_once():
    assert routine(odds("defend", defender(attacks_per_round="3"), foe(), blows=2)) == ["+1 1d8+1"]


def test_each_attack_given_up_meets_one_blow():
    guarded = after("defend", defender(attacks_per_round="3"), foe(), blows=2, dice=[2])
    answer = odds("full-attack", fighter("club", attacks_per_round="3"), guarded)
    assert [attack.against for attack in answer.attacks] == [3, 3, 5]


def test_a_deflected_blow_may_still_hit():
    guarded = after("defend", defender(slots=2), foe(), blows=1, dice=[2])
    outcome = roll("attack", fighter("club"), guarded, dice=[10, 3])
    assert (outcome.damage, outcome.targets[0].conditions) == (4, set())


@pytest.mark.parametrize(("round_number", "verdict"), [(1, "no"), (2, "yes")])
def test_no_more_blows_are_deflected_than_there_are_attacks_this_round(round_number, verdict):
    assert odds("defend", defender(), foe(), blows=2, round=round_number).verdict == verdict


@pytest.mark.parametrize("weapon", ["main-gauche", "sai", "parrying dagger"])
def test_a_parrying_weapon_that_only_defends_makes_ac_two_better(weapon):
    assert ac_of(after("parrying-weapon", duelist("rapier", weapon))) == 3


def test_a_plain_dagger_is_no_parrying_weapon():
    assert odds("parrying-weapon", duelist("rapier", "dagger")).verdict == "no"


def test_parrying_needs_proficiency_in_the_weapon():
    assert odds("parrying-weapon", defender("main-gauche", 0)).verdict == "no"


def test_parrying_with_both_hands_makes_ac_four_better():
    assert ac_of(after("parrying-weapon", duelist("main-gauche", "sai"), both_hands=True)) == 1


def test_both_hands_need_two_parrying_weapons():
    assert odds("parrying-weapon", duelist("rapier", "sai"), both_hands=True).verdict == "no"
    assert odds("parrying-weapon", defender({"name": "sai", "count": 2}), both_hands=True).verdict == "yes"


@pytest.mark.parametrize(("weapon", "facing"), [("long sword", "flank"), ("short bow", "front")])
def test_parrying_is_only_against_melee_from_the_front(weapon, facing):
    assert ac_of(after("parrying-weapon", duelist("rapier", "sai")), weapon, facing=facing) == 5


def test_the_other_hand_attacks_with_no_two_weapon_penalty():
    assert routine(odds("attack", after("parrying-weapon", duelist("rapier", "sai")), foe())) == ["+1 1d6+1"]


def test_a_defending_sword_and_a_parrying_weapon_make_four():
    assert ac_of(after("defend", after("parrying-weapon", duelist("rapier", "sai")))) == 1


def test_one_weapon_never_counts_twice():
    assert ac_of(after("defend", after("parrying-weapon", duelist("sai")))) == 3


def test_two_hands_never_make_more_than_four():
    assert ac_of(after("defend", after("parrying-weapon", duelist("main-gauche", "sai"), both_hands=True))) == 1


def test_a_natural_20_does_not_break_a_parrying_weapon():
    guarded = after("parrying-weapon", duelist("sai"))
    assert odds("attack", fighter("club"), guarded).chance["target.weapon-broken"] == 0
