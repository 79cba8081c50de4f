from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import routine


def rider(weapon="claymore"):
    return fighter(weapon, skills={"riding": 15})


def mailed(**fields):
    return foe(armor="chain mail", **fields)


def twist(twister, victim=None, **options):
    return odds("twist", twister, victim or mailed(), after="natural-20", **options)


def twisted(twister, dice, victim=None, **options):
    return roll("twist", twister, victim or mailed(), dice=dice, after="natural-20", **options)


def test_beheading_is_a_called_shot_at_minus_six():
    answer = odds("behead", fighter("long sword"), foe())
    assert (routine(answer), answer.chance["success"]) == (["-5 1d8+1"], Fraction(1, 10))


@pytest.mark.parametrize("axe", ["hand axe", "battle axe", {"name": "two-handed axe", "single_bladed": True}])
def test_a_single_bladed_axe_beheads_at_minus_four(axe):
    assert odds("behead", fighter(axe), foe()).chance["success"] == Fraction(1, 5)


@pytest.mark.parametrize("axe", ["two-handed axe", {"name": "battle axe", "single_bladed": False}])
def test_any_other_axe_beheads_at_minus_six(axe):
    assert odds("behead", fighter(axe), foe()).chance["success"] == Fraction(1, 10)


@pytest.mark.parametrize("sword", ["claymore", "claighmor", "khopesh", "kopesh"])
def test_a_claymore_or_a_khopesh_beheads_at_minus_four(sword):
    assert odds("behead", fighter(sword), foe()).chance["success"] == Fraction(1, 5)


@pytest.mark.parametrize("weapon", ["club", "rapier", "long bow"])
def test_beheading_needs_a_slashing_weapon(weapon):
    assert odds("behead", fighter(weapon), foe()).verdict == "no"


@pytest.mark.parametrize("body", [{"neck": False}, {"kind": "fluid"}])
def test_beheading_needs_a_neck(body):
    assert odds("behead", fighter("battle axe"), foe(**body)).verdict == "no"


def test_beheading_needs_no_proficiency_but_takes_its_penalty():
    assert routine(odds("behead", fighter("battle axe", 0), foe())) == ["-5 1d8+1"]


def test_a_helmet_does_not_guard_the_neck():
    assert routine(odds("behead", fighter("battle axe"), foe(helmet=True))) == ["-3 1d8+1"]


@pytest.mark.parametrize("maneuver", ["called-shot", "behead", "cleave"])
def test_a_called_shot_is_one_phase_later_or_one_worse_on_initiative(maneuver):
    assert any("one phase later" in note and "+1" in note for note in odds(maneuver, fighter("sabre"), foe()).notes)


@pytest.mark.parametrize("maneuver", ["behead", "cleave"])
def test_a_natural_20_lands_a_lethal_blow_on_any_ac(maneuver):
    assert odds(maneuver, fighter("long sword"), foe(ac=-10)).chance["success"] == Fraction(1, 20)


@pytest.mark.parametrize(("hp", "conditions"), [(6, set()), (5, {"dead"})])
def test_a_beheading_blow_deals_normal_damage_and_kills_if_that_drops_the_target(hp, conditions):
    outcome = roll("behead", fighter("battle axe"), foe(hp=hp), dice=[17, 4])
    assert (outcome.damage, outcome.targets[0].conditions - {"unconscious"}) == (5, conditions)
    assert "beheading.lands" in outcome.happened


def test_the_answer_says_when_a_beheading_blow_kills():
    assert any("kills only if" in note for note in odds("behead", fighter("battle axe"), foe()).notes)


@pytest.mark.parametrize(("ruling", "deaths"), [("damage", 0), ("kills", Fraction(1, 5)), ("save", Fraction(1, 10))])
def test_by_ruling_a_beheading_blow_always_kills_or_calls_for_a_save(ruling, deaths):
    answer = odds("behead", fighter("battle axe"), foe(saves={"death": 11}), rulings={"beheading": ruling})
    assert answer.chance["target.dead"] == deaths


@pytest.mark.parametrize(("face", "needs"), [(15, 14), (16, 16)])
def test_a_rider_with_a_claymore_beheads_at_minus_two_on_a_riding_check_and_else_at_minus_four(face, needs):
    assert roll("behead", rider(), foe(), mounted=True, dice=[face, 2]).rolls[1].needs == needs


@pytest.mark.parametrize("who", [rider("khopesh"), rider("battle axe"), fighter("claymore")])
def test_riding_down_needs_both_a_claymore_and_riding(who):
    assert odds("behead", who, foe(), mounted=True).chance["success"] == Fraction(5, 20)


def test_a_charge_adds_to_riding_down():
    assert roll("behead", rider(), foe(), mounted=True, charging=True, dice=[15, 2]).rolls[1].needs == 12


def test_a_cleave_is_at_minus_six_and_kills_on_a_hit_and_a_strength_check_at_minus_five():
    chance = odds("cleave", fighter("long sword"), foe()).chance
    assert (chance["success"], chance["target.dead"]) == (Fraction(1, 10), Fraction(3, 50))


def test_a_cleave_that_is_not_followed_through_deals_normal_damage():
    outcome = roll("cleave", fighter("long sword"), foe(), dice=[19, 4, 13])
    assert (outcome.damage, outcome.targets[0].conditions) == (5, set())


def test_exceptional_strength_follows_through_as_18():
    chance = odds("cleave", fighter("long sword", strength="18/00"), foe()).chance
    assert chance["target.dead"] / chance["success"] == Fraction(13, 20)


def test_a_cleave_needs_proficiency():
    assert odds("cleave", fighter("long sword", 0), foe()).verdict == "no"


@pytest.mark.parametrize("weapon", ["battle axe", "rapier", "short sword"])
def test_a_cleave_needs_a_slashing_sword(weapon):
    assert odds("cleave", fighter(weapon), foe()).verdict == "no"


@pytest.mark.parametrize(
    ("own", "other", "verdict"),
    [("medium", "small", "yes"), ("medium", "large", "no"), ("large", "large", "yes"), ("small", "medium", "no")],
)
def test_nothing_larger_than_the_attacker_can_be_cleft(own, other, verdict):
    assert odds("cleave", fighter("long sword", size=own), foe(size=other)).verdict == verdict


@pytest.mark.parametrize(("ruling", "deaths"), [("kills", Fraction(3, 50)), ("save", Fraction(3, 100)), ("gm", 0)])
def test_by_ruling_a_cleave_allows_a_save_or_is_left_to_the_gm(ruling, deaths):
    chance = odds("cleave", fighter("long sword"), foe(saves={"death": 11}), rulings={"cleave": ruling}).chance
    assert (chance["cleave.followed-through"], chance["target.dead"]) == (Fraction(3, 50), deaths)


@pytest.mark.parametrize(("weapon", "verdict"), [("knife", "yes"), ("dirk", "yes"), ("sabre", "yes"), ("spear", "no")])
def test_only_a_knife_or_a_sword_is_twisted(weapon, verdict):
    assert twist(fighter(weapon)).verdict == verdict


@pytest.mark.parametrize("weapon", ["dagger", "long sword"])
def test_a_twist_needs_proficiency(weapon):
    assert twist(fighter(weapon, 0)).verdict == "no"


@pytest.mark.parametrize(("after", "verdict"), [(None, "no"), ("natural-20", "yes"), ("special-attack", "yes")])
def test_a_twist_needs_the_blade_fully_in(after, verdict):
    assert odds("twist", fighter("dagger"), mailed(), after=after).verdict == verdict


@pytest.mark.parametrize(
    ("maneuver", "weapon", "dice", "verdict"),
    [
        ("attack", "dagger", [20, 1], "yes"),
        ("attack", "dagger", [19, 1], "no"),
        ("called-shot", "dagger", [19, 1], "yes"),
        ("called-shot", "dagger", [2], "no"),
        ("stiletto-pierce", "stiletto", [19, 1], "yes"),
        ("cleave", "long sword", [19, 1, 20], "yes"),
        ("sap", "long sword", [20, 1, 100], "no"),
        ("flat-strike", "long sword", [20, 1], "no"),
        ("flat-spare", "long sword", [20, 1], "no"),
    ],
)
def test_a_natural_20_or_a_special_attack_leaves_the_blade_in_but_not_a_sap_or_a_flat(maneuver, weapon, dice, verdict):
    first = roll(maneuver, fighter(weapon), foe(), facing="flank", dice=dice)
    assert odds("twist", first.actor, *first.targets).verdict == verdict


def test_only_the_last_attack_counts():
    first = roll("attack", fighter("dagger"), foe(), dice=[20, 1])
    second = roll("attack", first.actor, *first.targets, dice=[2])
    assert odds("twist", second.actor, *second.targets).verdict == "no"


def test_one_twist_does_not_open_another():
    first = twisted(fighter("dagger"), [1, 1, 20, 1])
    assert odds("twist", first.actor, *first.targets).verdict == "no"


def test_a_twist_needs_a_dexterity_check_a_strength_check_and_a_new_attack_roll():
    answer = twist(fighter("dagger"))
    assert (answer.chance["success"], answer.damage.mean) == (Fraction(16 * 17 * 18, 20**3), Fraction(459, 125))


@pytest.mark.parametrize("dice", [[17], [16, 18]])
def test_failing_either_check_loses_the_grip_and_leaves_the_blade_in_the_wound(dice):
    outcome = twisted(fighter("dagger"), dice)
    assert (outcome.damage, set(outcome.happened)) == (0, {"actor.disarmed", "weapon.stuck"})


@pytest.mark.parametrize(
    ("defenses", "ac"),
    [
        ({"armor": "plate mail +2", "shield": "shield +1"}, 10),
        ({"armor": "plate mail", "abilities": {"dex": 16}, "protection": 1}, 7),
        ({"ac": 2, "kind": "monster"}, 10),
    ],
)
def test_a_twist_ignores_armor_and_hide_but_not_dexterity_or_other_magic(defenses, ac):
    assert twist(fighter("dagger"), foe(**defenses)).attacks[0].against == ac


@pytest.mark.parametrize(("ruling", "damage"), [({}, 3 * 2 + 4), ({"twist-multiplies": "total"}, (3 + 4) * 2)])
def test_a_twist_doubles_the_dice_or_by_ruling_the_total(ruling, damage):
    assert twisted(fighter({"name": "dagger", "plus": 1}, 2), [1, 1, 10, 3], rulings=ruling).damage == damage


@pytest.mark.parametrize(("face", "damage"), [(1, 7), (4, 16)])
def test_anatomy_makes_it_one_plus_1d4_times_with_no_check(face, damage):
    assert twisted(fighter("dagger", skills=["anatomy"]), [1, 1, 10, 3, face]).damage == damage


def test_anatomy_must_cover_the_target_and_covers_humanoids_unless_told():
    surgeon, beast, connects = fighter("dagger", skills=["anatomy"]), mailed(kind="animal"), Fraction(153, 250)
    assert twist(surgeon).damage.mean == Fraction(5967, 1000)
    assert twist(surgeon, beast).damage.mean == connects * 6
    assert twist(surgeon, beast, anatomy_covers=True).damage.mean == connects * Fraction(39, 4)


def test_a_sword_twisted_in_a_large_target_rolls_its_large_dice():
    assert twisted(fighter("long sword"), [1, 1, 10, 12], foe(size="large")).damage == 25


def test_a_twist_of_fifty_or_more_calls_for_a_save_against_death():
    ogre = foe(size="large", saves={"death": 11})
    outcome = twisted(fighter("long sword", skills=["anatomy"]), [1, 1, 10, 10, 4, 10], ogre)
    assert (outcome.damage, outcome.targets[0].conditions) == (51, {"dead"})


def test_naming_the_mount_is_enough_to_ride_down():
    assert len(odds("behead", fighter("claymore", skills=["riding"]), foe(), mount="trained").checks) == 1


def test_a_rider_may_hold_the_claymore_in_one_hand():
    assert odds("behead", fighter("claymore", skills=["riding"]), foe(), mounted=True, hands=1).verdict == "yes"


def test_the_neck_must_be_within_reach():
    assert odds("behead", fighter("hand axe"), foe(size="gargantuan")).verdict != "yes"
