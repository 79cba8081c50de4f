"""The base rules of shooting and throwing."""

from fractions import Fraction

import pytest

from fracas import attacks, odds
from tests.adnd2e.support import fighter, foe
from tests.support import routine


def plain(weapon, slots=1, **fields):
    """With no adjustment for any ability."""
    return fighter(weapon, slots, **{"strength": 12, "dexterity": 10} | fields)


def shot(actor, target=None, **options):
    [attack] = routine(odds("attack", actor, target or foe(), **options))
    return attack


def rate_of_fire(actor, **options):
    [line] = [each.line for each in attacks(actor, **options).routines if each.name == "Missile"]
    return line.removesuffix(" a round").split()[-1]


@pytest.mark.parametrize(
    ("weapon", "ammo", "yards"),
    [
        ("short bow", None, (50, 100, 150)),
        ("composite short bow", None, (50, 100, 180)),
        ("long bow", "flight", (70, 140, 210)),
        ("long bow", "sheaf", (50, 100, 170)),
        ("composite long bow", "flight", (60, 120, 210)),
        ("composite long bow", "sheaf", (40, 80, 170)),
        ("hand crossbow", None, (20, 40, 60)),
        ("light crossbow", None, (60, 120, 180)),
        ("heavy crossbow", None, (80, 160, 240)),
        ("sling", "bullet", (50, 100, 200)),
        ("sling", "stone", (40, 80, 160)),
        ("dart", None, (10, 20, 40)),
        ("shuriken", None, (15, 30, 45)),
        *[(name, None, (10, 20, 30)) for name in ("dagger", "knife", "stiletto", "thrown rock", "hand axe", "club")],
    ],
)
def test_medium_range_is_minus_2_and_long_minus_5_and_each_band_includes_its_far_end(weapon, ammo, yards):
    answers = [
        odds("attack", plain(weapon), foe(), ammo=ammo, distance=3 * end + over) for end in yards for over in (0, 1)
    ]
    assert [answer.attacks[0].bonus for answer in answers[:-1]] == [0, -2, -2, -5, -5]
    assert answers[-1].verdict == "no"


def test_a_staff_sling_has_no_short_range_and_nothing_under_30_yards():
    slinger = plain("staff sling")
    assert [shot(slinger, distance=feet) for feet in (90, 180, 181)] == ["-2 1d4+1", "-2 1d4+1", "-5 1d4+1"]
    assert [odds("attack", slinger, foe(), distance=feet).verdict for feet in (89, 270, 271)] == ["no", "yes", "no"]


@pytest.mark.parametrize(
    ("weapon", "ammo", "usual", "large"),
    [
        ("short bow", None, "1d6", "1d6"),
        ("long bow", None, "1d6", "1d6"),
        ("long bow", "sheaf", "1d8", "1d8"),
        ("hand crossbow", None, "1d3", "1d2"),
        ("light crossbow", None, "1d4", "1d4"),
        ("heavy crossbow", None, "1d4+1", "1d6+1"),
        ("sling", "bullet", "1d4+1", "1d6+1"),
        ("sling", "stone", "1d4", "1d4"),
        ("dart", None, "1d3", "1d2"),
        ("shuriken", None, "1d4", "1d4"),
    ],
)
def test_damage_goes_by_the_missile_and_the_size_of_the_target(weapon, ammo, usual, large):
    found = [shot(plain(weapon), foe(size=size), ammo=ammo) for size in ("medium", "large")]
    assert found == [f"+0 {usual}", f"+0 {large}"]


@pytest.mark.parametrize(("weapon", "ammo"), [("short bow", "sheaf"), ("long bow", "quarrel"), ("sling", "flight")])
def test_a_launcher_takes_only_its_own_ammunition_and_sheaf_arrows_need_a_long_bow(weapon, ammo):
    assert odds("attack", plain(weapon), foe(), ammo=ammo).verdict == "no"


def test_a_melee_weapon_is_thrown_only_from_beyond_its_reach():
    assert [shot(plain("dagger", dexterity=18), distance=feet) for feet in (5, 6)] == ["+0 1d4", "+2 1d4"]


@pytest.mark.parametrize(
    ("weapon", "base", "specialist"),
    [
        ("long bow", "2", ["2", "3", "4"]),
        ("hand crossbow", "1", ["1", "3/2", "2"]),
        ("light crossbow", "1", ["1", "3/2", "2"]),
        ("heavy crossbow", "1/2", ["1/2", "1", "3/2"]),
        ("dagger", "2", ["3", "4", "5"]),
        ("knife", "2", ["3", "4", "5"]),
        ("shuriken", "2", ["3", "4", "5"]),
        ("dart", "3", ["4", "5", "6"]),
        ("sling", "1", ["3/2", "2", "5/2"]),
        ("staff sling", "1", ["1", "3/2", "2"]),
        ("hand axe", "1", ["1", "3/2", "2"]),
    ],
)
def test_only_a_specialists_rate_of_fire_rises_at_levels_7_and_13(weapon, base, specialist):
    assert rate_of_fire(fighter(weapon, level=13)) == base
    assert [rate_of_fire(plain(weapon, 2, level=level)) for level in (6, 7, 13)] == specialist


@pytest.mark.parametrize("weapon", ["thrown rock", "stiletto"])
def test_rocks_and_stilettos_are_thrown_two_a_round(weapon):
    assert rate_of_fire(plain(weapon)) == "2"


def test_three_per_two_is_one_shot_in_odd_rounds_and_two_in_even_ones():
    rounds = [odds("full-attack", plain("light crossbow", 2), foe(), round=number) for number in (1, 2, 3, 4)]
    assert [len(answer.attacks) for answer in rounds] == [1, 2, 1, 2]


def test_a_heavy_crossbow_shoots_every_other_round():
    rounds = [odds("full-attack", plain("heavy crossbow"), foe(), round=number) for number in (1, 2, 3)]
    assert [answer.verdict for answer in rounds] == ["yes", "no", "yes"]


@pytest.mark.parametrize(
    ("dexterity", "bonus"),
    [
        (1, -6),
        (2, -4),
        (3, -3),
        (4, -2),
        (5, -1),
        (6, 0),
        (15, 0),
        (16, 1),
        (17, 2),
        (18, 2),
        (19, 3),
        (21, 4),
        (24, 5),
    ],
)
def test_dexterity_adjusts_a_missile_to_hit_and_not_its_damage(dexterity, bonus):
    assert shot(plain("short bow", dexterity=dexterity)) == f"{bonus:+d} 1d6"


@pytest.mark.parametrize(("strength", "attack"), [("18/76", "+2 1d3+4"), (5, "-2 1d3-1")])
def test_strength_counts_in_full_for_a_thrown_weapon(strength, attack):
    assert shot(plain("dart", strength=strength)) == attack


@pytest.mark.parametrize(("built", "attack"), [(False, "+0 1d6"), (True, "+2 1d6+4")])
def test_a_bow_has_a_strength_bonus_only_if_built_for_it(built, attack):
    assert shot(plain({"name": "long bow", "strength_bow": built}, strength="18/76")) == attack


def test_any_bow_takes_a_strength_penalty():
    assert shot(plain("short bow", strength=5)) == "-2 1d6-1"


@pytest.mark.parametrize("strength", [5, "18/76"])
@pytest.mark.parametrize(("weapon", "attack"), [("light crossbow", "+0 1d4"), ("sling", "+0 1d4+1")])
def test_strength_never_counts_for_a_crossbow_or_a_sling(weapon, attack, strength):
    assert shot(plain(weapon, strength=strength)) == attack


def test_the_magic_of_a_bow_and_of_its_arrow_add_up():
    assert shot(plain({"name": "long bow", "plus": 1}), ammo="sheaf +2") == "+3 1d8+3"


@pytest.mark.parametrize(("weapon", "bonus"), [("short bow", 1), ("long bow", 1), ("light crossbow", 0), ("sling", 0)])
def test_an_elf_has_plus_1_with_bows(weapon, bonus):
    assert odds("attack", plain(weapon, race="elf"), foe()).attacks[0].bonus == bonus


def test_a_half_elf_has_no_bonus_with_bows():
    assert shot(plain("long bow", race="half-elf")) == "+0 1d6"


@pytest.mark.parametrize(
    ("weapon", "feet", "bonus"), [("sling", 20, 1), ("dagger", 20, 1), ("dagger", 5, 0), ("short bow", 20, 0)]
)
def test_a_halfling_has_plus_1_with_slings_and_thrown_weapons(weapon, feet, bonus):
    assert odds("attack", plain(weapon, race="halfling"), foe(), distance=feet).attacks[0].bonus == bonus


@pytest.mark.parametrize(
    ("slots", "attack"), [(0, "-2 1d6"), (1, "+0 1d6"), (2, "+1 1d6"), (3, "+2 1d6"), (4, "+2 1d6")]
)
def test_a_bow_specialist_has_plus_1_to_hit_and_a_master_plus_2_with_no_more_damage(slots, attack):
    assert shot(plain("long bow", slots)) == attack


@pytest.mark.parametrize(("weapon", "attack"), [("sling", "+1 1d4+1"), ("dagger", "+1 1d4")])
def test_a_specialist_who_slings_or_throws_has_plus_1_to_hit_only(weapon, attack):
    assert shot(plain(weapon, 2), distance=20) == attack


def test_a_high_master_reaches_a_third_farther_at_minus_10():
    assert shot(plain("short bow", 4), distance=600) == "-8 1d6"
    assert odds("attack", plain("short bow", 4), foe(), distance=601).verdict == "no"
    assert odds("attack", plain("short bow", 3), foe(), distance=451).verdict == "no"


def test_a_grand_master_has_one_more_shot_and_the_next_larger_die():
    assert routine(odds("full-attack", plain("long bow", 5, level=9), foe())) == ["+2 1d8"] * 4


@pytest.mark.parametrize("classes", [{"ranger": 7}, {"paladin": 7}, {"fighter": 7, "thief": 7}])
def test_expertise_gives_the_specialists_rate_and_nothing_else(classes):
    assert routine(odds("full-attack", plain("long bow", 2, classes=classes), foe(), distance=20)) == ["+0 1d6"] * 3


@pytest.mark.parametrize(
    ("archery", "slots", "point_blank", "farther"),
    [
        ("mixed", 2, "+2 1d6", "+1 1d6"),
        ("mixed", 3, "+3 1d6", "+2 1d6"),
        ("stacked", 2, "+3 1d6", "+1 1d6"),
        ("combat-and-tactics", 2, "+1 1d6+2", "+1 1d6"),
        ("combat-and-tactics", 3, "+3 1d6+3", "+2 1d6"),
        ("phb", 2, "+0 1d6", "+0 1d6"),
        ("phb", 3, "+2 1d6", "+0 1d6"),
        ("phb", 5, "+2 1d6", "+0 1d6"),
    ],
)
def test_the_archery_ruling_picks_the_book_for_a_bow_specialist(archery, slots, point_blank, farther):
    found = [shot(plain("long bow", slots), distance=feet, rulings={"archery": archery}) for feet in (30, 31)]
    assert found == [point_blank, farther]


def test_by_the_players_handbook_a_bow_specialist_has_no_extra_shots():
    assert rate_of_fire(plain("long bow", 3, level=13), rulings={"archery": "phb"}) == "2"


def test_by_the_players_handbook_a_crossbow_specialty_still_costs_two_slots():
    assert shot(plain("light crossbow", 2), distance=60, rulings={"archery": "phb"}) == "+2 1d4"


@pytest.mark.parametrize(("fumble", "faces"), [("none", 19), ("1", 19), ("1-2", 18)])
def test_a_natural_1_misses_under_any_ruling_and_a_fumble_always_does(fumble, faces):
    answer = odds("attack", plain("long bow", level=20), foe(ac=10), rulings={"fumble": fumble})
    assert answer.chance["success"] == Fraction(faces, 20)


def test_a_body_shield_is_worth_2_against_missiles():
    [attack] = odds("attack", plain("long bow"), foe(armor="chain mail", shield="body shield")).attacks
    assert attack.needs == 14 - (5 - 2)


def test_shooting_within_an_armed_targets_reach_provokes():
    assert len(odds("attack", plain("long bow"), foe(weapons=["long sword"]), distance=5).reactions) == 1


@pytest.mark.parametrize(("race", "attack"), [("half elf", "+0 1d6"), ("high-elf", "+1 1d6")])
def test_a_hyphen_does_not_decide_who_is_an_elf(race, attack):
    assert shot(plain("long bow", race=race)) == attack


def test_a_thrown_weapon_is_listed_though_its_figures_are_those_of_melee():
    assert [each.name for each in attacks(plain("dagger", level=13)).routines] == ["Melee", "Missile"]


def test_a_missile_weapon_without_proficiency_shoots_at_half_its_rate():
    assert len(odds("full-attack", fighter("long bow", 0), foe()).attacks) == 1
