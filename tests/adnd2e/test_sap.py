from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import labels, routine


def sap(sapper, victim=None, **options):
    return odds("sap", sapper, victim or foe(), **{"before_combat": True} | options)


def sapped(sapper, victim, dice, **options):
    return roll("sap", sapper, victim, dice=dice, **{"before_combat": True} | options)


def expert(weapon="long sword", **fields):
    """Passes the sap check on 12 or less."""
    return fighter(weapon, **{"skills": {"sap": 12}} | fields)


def guard(**fields):
    """Hits a fighter, whose AC is 8, on a 12."""
    return foe(weapons=["short sword"], thac0=20, **fields)


def test_a_sap_needs_proficiency_in_the_weapon_even_for_an_expert():
    assert sap(expert(slots=0)).verdict == "no"


@pytest.mark.parametrize(
    ("kind", "attack"),
    [("small-soft", "-3 1d2+1"), ("small-hard", "-3 1d3+1"), ("large-soft", "-3 1d4+1"), ("large-hard", "-3 1d6+1")],
)
def test_an_improvised_object_needs_no_proficiency_and_rolls_pummeling_dice(kind, attack):
    assert routine(sap(fighter("dagger", 0), object=kind)) == [attack]


def test_a_sap_is_minus_four():
    answer = sap(fighter("long sword"))
    assert (routine(answer), answer.chance["success"]) == (["-3 1d8+1"], Fraction(1, 5))
    assert answer.damage.mean == Fraction(11, 10)


def test_a_helmet_makes_a_sap_minus_eight():
    answer = sap(fighter("long sword"), foe(helmet=True))
    assert (routine(answer), answer.chance["success"]) == (["-7 1d8+1"], Fraction(1, 20))


def test_a_sap_comes_one_phase_later_even_for_an_expert():
    assert any("one phase later" in note and "+1" in note for note in sap(expert()).notes)


@pytest.mark.parametrize(
    ("size", "verdict"), [("tiny", "yes"), ("small", "yes"), ("medium", "yes"), ("large", "no"), ("huge", "no")]
)
def test_nothing_larger_than_medium_can_be_sapped(size, verdict):
    assert sap(fighter("long sword"), foe(size=size)).verdict == verdict


@pytest.mark.parametrize(("facing", "verdict"), [("front", "no"), ("flank", "yes"), ("rear", "yes")])
def test_in_a_battle_a_sap_cannot_come_from_the_front(facing, verdict):
    assert odds("sap", fighter("long sword"), foe(), facing=facing).verdict == verdict


def test_an_expert_may_sap_from_the_front():
    assert odds("sap", expert(), foe()).verdict == "yes"


def test_proficiency_in_the_blackjack_is_not_the_nonweapon_proficiency():
    assert odds("sap", fighter("sap"), foe()).verdict == "no"
    assert sap(fighter("sap")).checks == ()


def test_anyone_may_sap_from_the_front_before_the_battle():
    assert sap(fighter("long sword")).verdict == "yes"


@pytest.mark.parametrize("name", ["sap", "blackjack"])
def test_a_blackjack_saps_at_plus_two(name):
    assert routine(sap(fighter(name))) == ["-1 1d2+1"]


def test_a_main_gauche_saps_as_a_blackjack():
    assert routine(sap(fighter("main-gauche"))) == ["-1 1d2+1"]


@pytest.mark.parametrize(("name", "attack"), [("sai", "-3 1d4+1"), ("parrying dagger", "-3 1d3+1")])
def test_no_other_parrying_weapon_saps_as_a_blackjack(name, attack):
    assert routine(sap(fighter(name))) == [attack]


@pytest.mark.parametrize("sword", ["cutlass", {"name": "broad sword", "basket_hilt": True}])
def test_a_basket_hilt_saps_at_plus_two(sword):
    assert sap(fighter(sword)).chance["success"] == Fraction(3, 10)


def test_a_basket_hilt_does_not_add_to_a_blackjacks_bonus():
    assert routine(sap(fighter({"name": "main-gauche", "basket_hilt": True}))) == ["-1 1d2+1"]


def test_the_sap_check_is_dexterity_which_is_said_to_be_assumed():
    answer = sap(fighter("long sword", skills=["sap"]))
    assert [check.bonus for check in answer.checks] == [16]
    assert any("sap proficiency" in line for line in answer.assumptions)


def test_anatomy_adds_two_to_the_check_and_nothing_to_the_attack():
    answer = sap(expert("sap", skills={"sap": 12, "anatomy": 10}))
    assert ([check.bonus for check in answer.checks], routine(answer)) == ([14], ["+1 1d2+1"])
    assert answer.chance["success"] == Fraction(37, 100)


@pytest.mark.parametrize(("helmet", "needs"), [(False, 15), (True, 17)])
def test_a_passed_check_halves_the_penalty_and_the_blow_must_still_hit(helmet, needs):
    outcome = sapped(expert(), foe(helmet=helmet), [12, needs - 1])
    assert (outcome.rolls[1].needs, outcome.damage) == (needs, 0)


def test_a_failed_check_leaves_a_normal_sap():
    assert sapped(expert(), foe(), [13, 2]).rolls[1].needs == 17


@pytest.mark.parametrize("weapon", ["sap", "cutlass"])
@pytest.mark.parametrize(
    ("halving", "bare", "helmeted"), [("penalty", 0, -2), ("base", 0, -4), ("after-bonus", -1, -3)]
)
def test_a_ruling_says_what_is_halved_and_when_the_plus_two_comes(weapon, halving, bare, helmeted):
    def bonus(helmet):
        answer = sap(expert(weapon, strength=10), foe(helmet=helmet), rulings={"sap-halving": halving})
        return answer.attacks[0].bonus

    assert (bonus(False), bonus(True)) == (bare, helmeted)


def test_by_default_the_plus_two_is_added_after_the_whole_penalty_is_halved():
    assert sap(expert("sap", strength=10), foe(helmet=True)).attacks[0].bonus == -2


IN_BATTLE = {"before_combat": False, "force": True}


def test_a_sap_before_the_battle_draws_no_free_attack():
    assert sap(fighter("long sword"), guard()).reactions == ()


def test_a_target_that_threatens_the_sapper_attacks_first_with_no_bonus():
    answer = sap(fighter("long sword"), guard(), **IN_BATTLE)
    assert [(attack.bonus, attack.needs, attack.damage) for attack in answer.reactions] == [(0, 12, "1d6")]
    assert sapped(fighter("long sword"), guard(), [2, 2], **IN_BATTLE).rolls[0].owner == "Target"


def test_a_passed_check_avoids_the_attack_of_opportunity():
    assert [throw.owner for throw in sapped(expert(), guard(), [12, 2], **IN_BATTLE).rolls] == ["Actor", "Actor"]
    assert [throw.owner for throw in sapped(expert(), guard(), [13, 2, 2], **IN_BATTLE).rolls] == [
        "Actor",
        "Target",
        "Actor",
    ]


@pytest.mark.parametrize("options", [{"facing": "rear"}, {"target_is": "surprised"}, {"target_is": "asleep"}])
def test_a_target_that_does_not_threaten_the_sapper_gets_no_attack(options):
    assert sap(fighter("long sword"), guard(), **IN_BATTLE, **options).reactions == ()


def test_a_wound_from_the_free_attack_does_not_stop_the_sap():
    outcome = sapped(fighter("long sword"), guard(), [12, 6, 17, 3, 100], **IN_BATTLE)
    assert outcome.damage_to == {"actor": 6, "target": 4}


def test_a_sapper_who_is_dropped_by_the_free_attack_never_strikes():
    outcome = sapped(fighter("long sword", hp=6), guard(), [12, 6], **IN_BATTLE)
    assert (len(labels(outcome)), outcome.damage, outcome.actor.conditions) == (2, 0, {"unconscious"})


def test_magic_and_specialization_add_to_hit_but_not_to_damage():
    assert routine(sap(fighter({"name": "long sword", "plus": 2}, 2))) == ["+0 1d8+1"]


@pytest.mark.parametrize(("ruling", "damage"), [("weapon", "1d8+1"), ("pommel", "1d3+1"), ("all-bonuses", "1d8+5")])
def test_a_ruling_gives_a_sap_the_pommels_die_or_every_bonus(ruling, damage):
    answer = sap(fighter({"name": "long sword", "plus": 2}, 2), rulings={"sap-damage": ruling})
    assert answer.attacks[0].damage == damage


@pytest.mark.parametrize(("face", "real", "temporary"), [(2, 0, 3), (3, 1, 3), (6, 1, 6), (8, 2, 7)])
def test_a_quarter_of_the_damage_rounded_down_is_real(face, real, temporary):
    [victim] = sapped(fighter("long sword"), foe(), [17, face, 100]).targets
    assert (200 - victim.hp, victim.nonlethal) == (real, temporary)


@pytest.mark.parametrize(("face", "percent"), [(1, 10), (4, 25), (7, 40), (8, 40)])
def test_each_point_is_a_five_percent_chance_of_a_knockout_up_to_forty(face, percent):
    assert "target.unconscious" in sapped(fighter("long sword"), foe(), [17, face, percent, 1, 1, 1]).happened
    assert "target.unconscious" not in sapped(fighter("long sword"), foe(), [17, face, percent + 1]).happened


def test_the_odds_of_a_knockout_cover_every_damage_roll():
    assert sap(fighter("long sword")).chance["target.unconscious"] == Fraction(43, 800)


@pytest.mark.parametrize("state", ["surprised", "asleep", "restrained", "held"])
def test_the_chance_is_ten_percent_a_point_up_to_eighty_against_the_unready(state):
    chance = sap(fighter("long sword"), target_is=state).chance
    assert chance["target.unconscious"] / chance["success"] == Fraction(20 + 30 + 40 + 50 + 60 + 70 + 80 + 80, 800)


@pytest.mark.parametrize("state", ["asleep", "held"])
def test_a_sleeping_or_held_target_is_sapped_with_no_attack_roll(state):
    assert sap(fighter("long sword"), foe(helmet=True), target_is=state).chance["success"] == 1


def test_a_knockout_lasts_3d10_rounds():
    [victim] = sapped(fighter("long sword"), foe(), [17, 4, 25, 10, 7, 2]).targets
    assert victim.durations == {"unconscious": "19 rounds"}


@pytest.mark.parametrize("health", [{"hp": 5}, {"hp": 20, "damage_taken": 15}, {"hp": 20, "nonlethal_taken": 15}])
def test_damage_that_reaches_the_hit_points_left_knocks_out_anyway(health):
    assert "target.unconscious" in sapped(fighter("long sword"), foe(**health), [17, 4, 1, 1, 1]).happened
    assert "target.unconscious" not in sapped(fighter("long sword"), foe(**health), [17, 3, 100]).happened


@pytest.mark.parametrize("kind", ["undead", "golem", "plant", "fluid"])
def test_what_is_immune_to_pummeling_has_no_chance_of_a_knockout(kind):
    assert sap(fighter("long sword"), foe(kind=kind)).chance["target.unconscious"] == 0


def test_a_grand_masters_larger_die_is_not_for_a_sap():
    assert odds("sap", fighter("long sword", 5, level=9), foe(), facing="rear").attacks[0].damage == "1d8+1"


def test_the_undead_are_not_knocked_out_by_a_saps_temporary_damage():
    assert odds("sap", fighter("long sword"), foe(kind="undead", hp=5), facing="rear").chance["target.unconscious"] == 0
