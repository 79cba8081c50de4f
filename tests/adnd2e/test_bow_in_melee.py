"""Garrote, poke, club and stab. Each hits AC 0 on a 13: THAC0 14, and +1 for Strength."""

from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.adnd2e.support import fighter, foe
from tests.support import creature, routine

with_any_blow_of_a_bow = pytest.mark.parametrize("maneuver", ["bow-garrote", "bow-poke", "bow-club"])


def archer(bow="long bow", slots=1, *, strength=17, dexterity=16, race="human", **item):
    """Qualifies for all four."""
    weapon, known = {"name": bow} | item, {"also": {"club": 1, "dagger": 1}, "skills": ["anatomy"]}
    return fighter(weapon, slots, strength=strength, dexterity=dexterity, race=race, **known)


def proof_against(damage_type):
    return foe(resists={damage_type: "immune"})


@pytest.mark.parametrize("maneuver", ["bow-garrote", "bow-poke", "bow-club", "arrow-stab"])
class TestAllFour:
    def test_dexterity_specialization_race_and_magic_add_nothing_to_hit(self, maneuver):
        [attack] = odds(maneuver, archer(slots=3, dexterity=18, race="elf", plus=3), foe()).attacks
        assert (attack.thac0, attack.bonus, attack.needs) == (14, 1, 13)

    def test_strength_and_the_situation_count_to_hit(self, maneuver):
        [attack] = odds(maneuver, archer(strength="18/00"), foe(), facing="rear").attacks
        assert attack.bonus == 3 + 2

    def test_the_die_is_the_same_against_a_large_target(self, maneuver):
        assert routine(odds(maneuver, archer(), foe(size="large"))) == routine(odds(maneuver, archer(), foe()))

    def test_a_grand_master_deals_no_more_than_anyone(self, maneuver):
        assert routine(odds(maneuver, archer(slots=5), foe())) == routine(odds(maneuver, archer(), foe()))

    def test_the_target_must_be_within_reach(self, maneuver):
        assert [odds(maneuver, archer(), foe(), distance=feet).verdict for feet in (5, 10)] == ["yes", "no"]


@with_any_blow_of_a_bow
class TestABowAtRisk:
    def test_it_needs_proficiency_in_the_bow(self, maneuver):
        assert odds(maneuver, archer(slots=0), foe()).verdict == "no"

    @pytest.mark.parametrize("weapon", ["light crossbow", "sling", "quarterstaff"])
    def test_nothing_but_a_bow_will_do(self, maneuver, weapon):
        assert odds(maneuver, archer(weapon, 2), foe()).verdict == "no"

    def test_a_fumble_breaks_a_mundane_bow_with_no_save(self, maneuver):
        outcome = roll(maneuver, archer(), foe(), dice=[1])
        assert ("weapon.broken" in outcome.happened, "success" in outcome.happened, outcome.damage) == (True, False, 0)

    def test_an_ordinary_miss_breaks_nothing(self, maneuver):
        assert roll(maneuver, archer(), foe(), dice=[2]).happened == ()

    @pytest.mark.parametrize(("plus", "failing_faces"), [(1, 11), (2, 10), (5, 7)])
    def test_a_magical_bow_saves_as_thin_wood_with_its_plus(self, maneuver, plus, failing_faces):
        assert odds(maneuver, archer(plus=plus), foe()).chance["weapon.broken"] == Fraction(failing_faces, 400)

    def test_by_ruling_it_saves_as_thick_wood(self, maneuver):
        answer = odds(maneuver, archer(plus=2), foe(), rulings={"bow-wood": "thick"})
        assert answer.chance["weapon.broken"] == Fraction(7, 400)

    def test_an_artifact_never_breaks(self, maneuver):
        assert odds(maneuver, archer(artifact=True), foe()).chance["weapon.broken"] == 0

    @pytest.mark.parametrize(("fumble", "faces"), [("none", 0), ("1", 1), ("1-2", 2)])
    def test_a_ruling_says_which_rolls_are_fumbles(self, maneuver, fumble, faces):
        chance = odds(maneuver, archer(), foe(), rulings={"fumble": fumble}).chance
        assert (chance["weapon.broken"], chance["success"]) == (Fraction(faces, 20), Fraction(2, 5))


@pytest.mark.parametrize(("save", "broken"), [(9, True), (10, False)])
def test_each_special_power_of_a_bow_adds_one_to_its_save(save, broken):
    outcome = roll("bow-poke", archer(plus=1, powers=2), foe(), dice=[1, save])
    assert ("weapon.broken" in outcome.happened) == broken


def test_a_garrote_needs_anatomy():
    assert odds("bow-garrote", fighter("long bow", 2), foe()).verdict == "no"


def test_a_garrote_names_both_missing_proficiencies():
    assert len(odds("bow-garrote", fighter("long bow", 0), foe()).reasons) == 2


@pytest.mark.parametrize("body", [{"neck": False}, {"breathes": False}, {"kind": "undead"}, {"kind": "fluid"}])
def test_a_garrote_needs_a_target_that_has_a_neck_and_breathes(body):
    assert odds("bow-garrote", archer(), foe(**body)).verdict == "no"


@pytest.mark.parametrize("facing", ["front", "flank", "rear"])
def test_a_garrote_works_from_any_side(facing):
    assert odds("bow-garrote", archer(), foe(), facing=facing).verdict == "yes"


@pytest.mark.parametrize(("strength", "attack"), [(17, "+1 1d6+1"), (12, "+0 1d6"), (5, "-2 1d6")])
def test_a_garrote_deals_1d6_with_any_strength_bonus_and_no_penalty(strength, attack):
    assert routine(odds("bow-garrote", archer(strength=strength), foe())) == [attack]


@pytest.mark.parametrize("plus", [0, 2])
def test_the_string_of_a_magical_bow_is_not_magical(plus):
    answer = odds("bow-garrote", archer(plus=plus), foe())
    assert (answer.chance["success"], answer.damage.mean) == (Fraction(2, 5), Fraction(2, 5) * Fraction(9, 2))


@pytest.mark.parametrize(("constitution", "failing_faces"), [(12, 8), (18, 2), (20, 1)])
def test_a_garroted_target_checks_constitution_and_a_20_always_fails(constitution, failing_faces):
    chance = odds("bow-garrote", archer(), foe(abilities={"con": constitution})).chance
    assert chance["target.unconscious"] == Fraction(2, 5) * Fraction(failing_faces, 20)


def test_a_target_without_constitution_is_said_to_check_at_10():
    answer = odds("bow-garrote", archer(), creature("Orc", rules="adnd2e", ac=0))
    assert answer.chance["target.unconscious"] == Fraction(2, 5) * Fraction(1, 2)
    assert any("Constitution" in line for line in answer.assumptions)


def test_a_failed_check_is_1d4_rounds_unconscious():
    outcome = roll("bow-garrote", archer(), foe(), dice=[13, 4, 13, 3, 51])
    assert (outcome.rolls[3].dice, outcome.targets[0].durations) == ("1d4", {"unconscious": "3 rounds"})


def test_the_string_breaks_on_half_of_the_hits():
    assert odds("bow-garrote", archer(), foe()).chance["bowstring.broken"] == Fraction(2, 5) / 2


def test_a_broken_string_undoes_neither_the_damage_nor_the_choking():
    outcome = roll("bow-garrote", archer(), foe(), dice=[13, 4, 13, 3, 50])
    assert outcome.damage == 5
    assert {"bowstring.broken", "target.unconscious"} <= set(outcome.happened)


@pytest.mark.parametrize("bow", [{"bow": "short bow"}, {"bow": "long bow"}, {"plus": 2}])
def test_a_poke_deals_1d3_with_strength_and_without_magic(bow):
    answer = odds("bow-poke", archer(**bow), foe())
    assert (routine(answer), answer.damage.mean) == (["+1 1d3+1"], Fraction(6, 5))


@pytest.mark.parametrize("bow", [{}, {"bow": "composite long bow"}, {"bow": "short bow", "grounding_end": True}])
def test_a_poke_with_a_grounding_end_pierces_and_long_bows_have_one(bow):
    assert odds("bow-poke", archer(**bow), proof_against("piercing")).damage.mean == 0
    assert odds("bow-poke", archer(**bow), proof_against("bludgeoning")).damage.mean == Fraction(6, 5)


@pytest.mark.parametrize(
    ("bow", "options"), [({"bow": "short bow"}, {}), ({"grounding_end": False}, {}), ({}, {"blunt_end": True})]
)
def test_a_poke_with_any_other_end_is_blunt(bow, options):
    assert odds("bow-poke", archer(**bow), proof_against("bludgeoning"), **options).damage.mean == 0
    assert odds("bow-poke", archer(**bow), proof_against("piercing"), **options).damage.mean == Fraction(6, 5)


@pytest.mark.parametrize(
    ("slots", "also", "verdict"),
    [(1, {"club": 1}, "yes"), (1, {"quarterstaff": 1}, "yes"), (2, {}, "yes"), (1, {}, "no"), (0, {"club": 2}, "no")],
)
def test_clubbing_needs_the_bow_with_club_or_staff_or_else_a_bow_specialist(slots, also, verdict):
    assert odds("bow-club", fighter("long bow", slots, also=also), foe()).verdict == verdict


def test_a_rangers_expertise_is_not_specialization():
    assert odds("bow-club", fighter("long bow", 2, classes={"ranger": 7}), foe()).verdict == "no"


@pytest.mark.parametrize(
    ("bow", "die"),
    [("short bow", "1d4"), ("composite short bow", "1d4"), ("long bow", "1d6"), ("composite long bow", "1d6")],
)
def test_clubbing_damage_goes_by_the_length_of_the_bow(bow, die):
    assert routine(odds("bow-club", archer(bow), foe())) == [f"+1 {die}+1"]


def test_the_bows_plus_adds_to_clubbing_damage_only():
    answer = odds("bow-club", archer(plus=1), foe())
    assert (routine(answer), answer.damage.mean) == (["+1 1d6+2"], Fraction(11, 5))


def test_clubbing_is_blunt():
    assert odds("bow-club", archer(), proof_against("bludgeoning")).damage.mean == 0


def test_a_hardened_bow_does_not_break_as_a_club():
    answer = odds("bow-club", archer("short bow", 2, hardened=True), foe())
    assert (answer.chance["weapon.broken"], answer.damage.mean) == (0, Fraction(7, 5))


@pytest.mark.parametrize("maneuver", ["bow-garrote", "bow-poke"])
def test_hardening_is_no_help_to_a_garrote_or_a_poke(maneuver):
    assert odds(maneuver, archer(hardened=True), foe()).chance["weapon.broken"] == Fraction(1, 20)


@pytest.mark.parametrize("race", ["elf", "gnome"])
def test_hardening_goes_with_the_bow_and_not_with_the_race(race):
    assert odds("bow-club", archer(race=race), foe()).chance["weapon.broken"] == Fraction(1, 20)


@pytest.mark.parametrize(
    ("slots", "also", "verdict"),
    [(1, {"dagger": 1}, "yes"), (1, {"dirk": 1}, "yes"), (2, {}, "yes"), (1, {}, "no"), (0, {"dagger": 2}, "no")],
)
@pytest.mark.parametrize(("launcher", "ammo"), [("long bow", "flight"), ("light crossbow", "quarrel")])
def test_a_stab_needs_the_launcher_with_dagger_or_dirk_or_else_a_specialist(launcher, ammo, slots, also, verdict):
    assert odds("arrow-stab", fighter(launcher, slots, also=also), foe(), ammo=ammo).verdict == verdict


@pytest.mark.parametrize(("launcher", "ammo"), [("long bow", "quarrel"), ("light crossbow", "flight")])
def test_the_launcher_must_be_one_that_shoots_what_is_in_the_fist(launcher, ammo):
    assert odds("arrow-stab", archer(launcher, 2), foe(), ammo=ammo).verdict == "no"


@pytest.mark.parametrize(
    ("launcher", "ammo", "damage", "mean"),
    [
        ("long bow", "flight", "1d4+1", "7/5"),
        ("long bow", "sheaf", "1d6+1", "9/5"),
        ("hand crossbow", "quarrel", "1d4+1", "7/5"),
        ("heavy crossbow", "quarrel", "1d4+1", "7/5"),
    ],
)
def test_a_sheaf_arrow_stabs_for_1d6_and_a_flight_arrow_or_any_quarrel_for_1d4(launcher, ammo, damage, mean):
    answer = odds("arrow-stab", archer(launcher), foe(), ammo=ammo)
    assert (routine(answer), answer.damage.mean) == ([f"+1 {damage}"], Fraction(mean))


def test_a_stab_pierces():
    assert odds("arrow-stab", archer(), proof_against("piercing")).damage.mean == 0


def test_the_arrows_plus_adds_to_a_stabs_damage_and_the_bows_does_not():
    assert routine(odds("arrow-stab", archer(plus=3), foe(), plus=2)) == ["+1 1d4+3"]


def test_a_fumbled_stab_breaks_nothing():
    assert roll("arrow-stab", archer(), foe(), dice=[1]).happened == ()


@pytest.mark.parametrize("maneuver", ["bow-garrote", "bow-poke", "bow-club"])
def test_a_broken_bow_cannot_shoot(maneuver):
    assert odds("attack", roll(maneuver, archer(), foe(), dice=[1]).actor, foe()).verdict == "no"


def test_a_bow_with_a_broken_string_cannot_shoot():
    outcome = roll("bow-garrote", archer(), foe(), dice=[13, 4, 1, 50])
    assert odds("attack", outcome.actor, foe()).verdict == "no"
