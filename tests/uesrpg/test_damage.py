from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import labels
from tests.uesrpg.support import foe, npc, told

BODY, RIGHT_LEG, RIGHT_ARM, HEAD = 55, 56, 58, 50


def soldier(weapon="quarterstaff", **fields):
    """Combat 60, a Strength bonus of 4, and 3 stamina."""
    return npc(**{"combat": 60, "weapons": [weapon], "characteristics": {"str": 40, "end": 30}} | fields)


def struck(weapon, dice, victim=None, **options):
    """A hit on more degrees than the evade, so with no Advantage. `dice` is the attack and what follows the evade."""
    return roll("attack", soldier(weapon), victim or foe(), dice=[dice[0], 5, *dice[1:]], defense="evade", **options)


def blocked(weapon, die, shield="hide shield", victim=None, **options):
    blocker = foe(shield=shield, **victim or {})
    return roll("attack", soldier(weapon), blocker, dice=[BODY, 5, die], defense="block", **options)


def frail(**fields):
    """Wounded by 5 damage, and passes a shock test on 40."""
    return foe(wound_threshold=4, characteristics={"end": 40}, **fields)


def left_with(outcome):
    return set(outcome.targets[0].conditions)


@pytest.mark.parametrize(
    ("face", "location"),
    [
        (51, "body"),
        (55, "body"),
        (56, "right leg"),
        (57, "left leg"),
        (58, "right arm"),
        (59, "left arm"),
        (50, "head"),
    ],
)
def test_the_ones_digit_of_the_attack_gives_the_location(face, location):
    assert struck("quarterstaff", [face, 6], foe(armor_on={location: "partial steel"})).damage == 6 - 4


def test_a_counter_lands_where_its_own_roll_says():
    helmed, fencer = soldier(armor_on={"head": "partial steel"}), foe(combat=60, weapons=["quarterstaff"])
    assert roll("attack", helmed, fencer, dice=[15, HEAD, 6], defense="counter").damage_to == {"actor": 2}


def test_a_precision_strike_ignores_the_ones_digit():
    victim = foe(armor="full steel", armor_on={"head": "none"})
    assert struck("quarterstaff", [35, 6], victim, precision=True, location="head").damage == 6


def test_strength_is_not_added_to_plain_damage():
    assert struck("quarterstaff", [BODY, 3]).damage == 3


def test_mean_damage_is_the_chance_to_hit_times_what_passes_the_armor():
    answer = odds("attack", soldier(), foe(ap=0, armor="partial steel"))
    assert answer.damage.mean == Fraction(3, 5) * Fraction(1 + 2, 6)


@pytest.mark.parametrize(
    ("material", "bonus"),
    [("iron", 0), ("steel", 1), ("dwemer", 2), ("moonstone", 2), ("orichalcum", 2), ("adamantium", 3), ("daedric", 4)],
)
def test_the_material_adds_to_the_die(material, bonus):
    assert struck(f"{material} mace", [BODY, 3]).damage == 3 + bonus


def test_two_hands_roll_the_larger_die():
    assert [struck("longsword", [BODY, 3], hands=hands).rolls[2].dice for hands in (1, 2)] == ["1d8", "1d10"]


@pytest.mark.parametrize(
    ("material", "partial", "full"),
    [("leather", 1, 3), ("iron", 3, 5), ("steel", 4, 6), ("dwemer", 5, 7), ("ebony", 6, 8)],
)
def test_armor_takes_its_rating_off_the_damage(material, partial, full):
    taken = [struck("great sword", [BODY, 12], foe(armor=f"{each} {material}")).damage for each in ("partial", "full")]
    assert taken == [12 - partial, 12 - full]


def test_damage_is_never_below_zero():
    assert struck("quarterstaff", [BODY, 1], foe(armor="full steel")).damage == 0


def test_slashing_adds_strength_only_on_a_bare_location():
    assert [struck("broadsword", [BODY, 5], foe(armor=each)).damage for each in ("none", "partial leather")] == [9, 4]


def test_a_listed_figure_replaces_the_strength_bonus():
    assert struck("hook sword", [BODY, 5]).damage == 6


def test_natural_toughness_lowers_damage_but_leaves_a_location_bare():
    assert struck("broadsword", [BODY, 5], foe(natural_toughness=2)).damage == 5 + 4 - 2


@pytest.mark.parametrize(("die", "damage"), [(4, 0), (5, 1 + 4)])
def test_splitting_adds_strength_once_the_die_gets_through(die, damage):
    assert struck("war axe", [BODY, die], foe(armor="partial steel")).damage == damage


@pytest.mark.parametrize(("armor", "damage"), [("none", 5), ("partial iron", 5 + 3 - 3), ("full steel", 5 + 4 - 6)])
def test_crushing_adds_strength_up_to_the_armor_struck(armor, damage):
    assert struck("mace", [BODY, 5], foe(armor=armor)).damage == damage


@pytest.mark.parametrize(
    ("armor", "conditions", "damage"),
    [("partial iron", [], 6 + 4 - 3), ("full iron", [], 6 - 5), ("full iron", ["prone"], 6 + 4 - 5)],
)
def test_exploit_weakness_finds_gaps_in_partial_armor_and_in_full_armor_on_the_prone(armor, conditions, damage):
    assert struck("shortsword", [BODY, 6], foe(evade=40, armor=armor, conditions=conditions)).damage == damage


@pytest.mark.parametrize(("shield", "rating"), [("hide", 6), ("leather", 7), ("iron", 9), ("steel", 10)])
def test_a_shield_stops_all_damage_up_to_its_rating_and_none_above(shield, rating):
    club = {"name": "club", "damage": "1d12"}
    assert [blocked(club, die, f"{shield} shield").damage for die in (rating, rating + 1)] == [0, rating + 1]


def test_what_gets_past_a_block_meets_the_armor_of_the_shield_arm():
    assert blocked("broadsword", 8, victim={"armor_on": {"left arm": "full iron"}}).damage == 8 - 5


def test_crushing_counts_against_a_shield():
    assert [blocked("mace", die).damage for die in (2, 3)] == [0, 3 + 4]


def test_a_shield_splitter_halves_the_rating_rounding_up():
    splitter = {"name": "cleaver", "damage": "1d8", "qualities": ["shield splitter"]}
    assert [blocked(splitter, die, "iron shield").damage for die in (5, 6)] == [0, 6]


def test_a_power_block_doubles_the_rating_for_one_stamina():
    outcome = blocked("great sword", 12, power_block=True)
    assert (outcome.damage, outcome.spent["target"]["stamina"]) == (0, 1)


@pytest.mark.parametrize("points", [1, 2, 3])
def test_a_power_attack_adds_two_damage_for_each_point_of_stamina(points):
    outcome = struck("quarterstaff", [BODY, 3], power_attack=points)
    assert (outcome.damage, outcome.spent["actor"]["stamina"]) == (3 + 2 * points, points)


def test_damage_that_only_equals_the_threshold_after_armor_is_no_wound():
    assert left_with(struck("quarterstaff", [BODY, 5], frail(armor="partial leather"))) == set()


@pytest.mark.parametrize(
    ("face", "shock", "conditions"),
    [
        (BODY, 40, set()),
        (BODY, 41, {"crippled-body"}),
        (RIGHT_LEG, 40, {"crippled-limb", "useless-right-leg"}),
        (RIGHT_ARM, 41, {"lost-limb", "useless-right-arm"}),
        (HEAD, 40, {"stunned"}),
        (HEAD, 41, {"stunned", "lost-eye-or-ear"}),
    ],
)
def test_a_wound_does_its_harm_by_location_and_more_if_the_shock_test_fails(face, shock, conditions):
    assert left_with(struck("quarterstaff", [face, 5, shock], frail())) == {"wounded", "untreated", *conditions}


def test_a_wound_to_the_body_costs_an_ap_beyond_the_defense():
    assert struck("quarterstaff", [BODY, 5, 40], frail()).spent["target"]["ap"] == 2


def test_a_wound_to_the_head_stuns_for_one_round():
    assert struck("quarterstaff", [HEAD, 5, 40], frail()).targets[0].durations["stunned"] == "1 round"


@pytest.mark.parametrize(("face", "stunned"), [(40, False), (41, True)])
def test_iron_jaw_is_an_endurance_test_against_the_stun(face, stunned):
    assert ("stunned" in left_with(struck("quarterstaff", [HEAD, 5, 40, face], frail(talents=["Iron Jaw"])))) == stunned


@pytest.mark.parametrize("condition", ["crippled-body", "bleeding"])
def test_a_crippled_body_or_bleeding_lowers_the_threshold(condition):
    assert "Target: shock test" in labels(struck("quarterstaff", [BODY, 4, 40], frail(conditions=[condition])))


def test_an_earlier_wound_hinders_the_shock_test():
    assert struck("quarterstaff", [BODY, 5, 40], frail(evade=40, conditions=["wounded"])).rolls[-1].needs == 20


@pytest.mark.parametrize(("die", "down"), [(4, False), (5, True)])
def test_at_zero_hit_points_a_creature_is_unconscious(die, down):
    assert ("target.unconscious" in struck("quarterstaff", [BODY, die], foe(hp=5)).happened) == down


@pytest.mark.parametrize("conditions", [["unconscious"], ["restrained", "prone"]])
def test_a_coup_de_grace_kills_the_helpless_with_no_test(conditions):
    assert "target.dead" in roll("coup-de-grace", soldier(), foe(conditions=conditions), dice=[]).happened


@pytest.mark.parametrize("condition", ["restrained", "prone", "stunned"])
def test_a_coup_de_grace_is_refused_on_anyone_else(condition):
    assert odds("coup-de-grace", soldier(), foe(conditions=[condition])).verdict == "no"


def wounded(location, shock, **fields):
    return roll("attack", soldier(), foe(wound_threshold=1, **fields), dice=[location, 4, shock], defense="none")


def test_a_body_wound_at_no_ap_is_owed_next_round():
    assert "next round" in told(wounded(BODY, 5, ap=0))


def test_a_wound_warns_of_its_five_rounds():
    assert "5 rounds" in told(wounded(BODY, 5))


def test_a_stun_takes_the_ap_away():
    assert wounded(HEAD, 5).targets[0].resources["ap"] == 0


def test_a_crippled_body_has_one_less_stamina():
    hardy = {"characteristics": {"end": 40}}
    victims = [wounded(BODY, 90, **hardy).targets[0], foe(conditions=["crippled-body"], **hardy)]
    assert [each.resources["stamina"] for each in victims] == [3, 3]
