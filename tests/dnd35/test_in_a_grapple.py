from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, labels, routine, swordsman, target

WIN, LOSE = [20, 1], [1, 20]


def after(maneuver, *creatures, **options):
    outcome = roll(maneuver, *creatures, **options)
    assert outcome.verdict == "yes", outcome.reasons
    return outcome.actor, *outcome.targets


def locked(holder=None, victim=None):
    """The victim has taken 5 nonlethal damage."""
    return after("grapple", holder or actor(), victim or target(), opportunity=False, dice=[10, *WIN, 1])


def pinned(holder=None, victim=None):
    return after("pin", *locked(holder, victim), dice=WIN)


def joined(victim, name="Ally"):
    return after("grapple", actor(name=name), victim, dice=[*WIN, 1])


def nimble(**fields):
    return target(**{"abilities": {"dex": 16}, "ac": {"total": 13, "touch": 13, "flat_footed": 10}} | fields)


def armor_class(attacker, victim, **options):
    return odds("attack", attacker, victim, **options).attacks[0].against


@pytest.mark.parametrize(
    "maneuver",
    ["grapple-damage", "pin", "break-pin", "turn-weapon", "move-grapple", "draw-weapon", "escape-grapple", "release"],
)
def test_each_option_needs_a_grapple(maneuver):
    assert "Actor must be grappling (actor_is=grappling)." in odds(maneuver, actor(), target()).reasons


def test_a_grappler_acts_only_on_those_it_holds():
    holder, _ = locked()
    assert [odds(it, holder, target("Other")).verdict for it in ("pin", "attack")] == ["no", "no"]


def test_an_attack_in_a_grapple_is_at_minus_four_and_needs_a_light_weapon():
    pair = locked(actor(weapons=["dagger", "longsword"]))
    assert routine(odds("attack", *pair)) == ["+4 1d4+4"]
    assert odds("attack", *pair, weapon="longsword").verdict == "no"


def test_there_is_no_two_weapon_fighting_in_a_grapple():
    assert odds("full-attack", *locked(actor(weapons=["dagger", "kukri"])), off_hand="kukri").verdict == "no"


def test_a_stat_blocks_off_hand_attack_and_its_penalty_are_left_out_in_a_grapple():
    rogue = actor(feats=["Two-Weapon Fighting"], full_attack="short sword +6 melee (1d6+4) and dagger +6 melee (1d4+2)")
    assert routine(odds("full-attack", *locked(rogue))) == ["+4 1d6+4"]


def test_a_grappler_loses_its_dexterity_bonus_against_outsiders_only():
    holder, victim = locked(victim=nimble())
    assert (armor_class(holder, victim), armor_class(swordsman("Other"), victim)) == (13, 10)


def test_a_grappler_makes_no_attack_of_opportunity():
    assert not odds("attack", actor(name="Other"), locked(victim=swordsman())[1]).reactions


def test_a_won_check_deals_unarmed_damage_and_a_lost_one_none():
    assert roll("grapple-damage", *locked(), dice=[*WIN, 3]).targets[0].nonlethal == 5 + 7
    assert roll("grapple-damage", *locked(), dice=LOSE).damage == 0


def test_lethal_damage_costs_four_on_the_check():
    assert roll("grapple-damage", *locked(), lethal=True, dice=[*WIN, 3]).targets[0].hp == 193
    assert odds("grapple-damage", *locked(), lethal=True).checks[0].bonus == 4


def test_each_attack_of_a_routine_may_be_a_check_at_its_own_base_attack_bonus():
    answer = odds("full-attack", *locked(actor(bab=11)), instead="grapple-damage,pin,escape-grapple")
    assert [check.bonus for check in answer.checks if check.owner == "Actor"] == [15, 10, 5]


def test_a_pin_is_one_opposed_check_and_lasts_a_round():
    # +8 loses to +0 only when its die is 9 or more behind.
    assert odds("pin", *locked()).chance["target.pinned"] == Fraction(400 - 66, 400)
    assert pinned()[1].durations == {"pinned": "1 round"}


def test_a_pinned_creature_has_dexterity_zero_and_four_less_in_melee_against_all_but_its_pinner():
    pinner, victim = pinned(victim=nimble())
    ally, shared = joined(victim)
    assert armor_class(pinner, victim) == 13
    assert armor_class(swordsman("Other"), victim) == armor_class(ally, shared) == 10 - 5 - 4
    assert armor_class(actor(name="Other", weapons=["longbow"]), victim) == 10 - 5


def test_a_pinned_creature_is_not_helpless():
    assert odds("coup-de-grace", swordsman("Other"), pinned()[1]).verdict == "no"


@pytest.mark.parametrize("maneuver", ["attack", "grapple-damage", "pin", "move-grapple", "escape-grapple"])
def test_a_pinned_creature_must_escape_the_pin_first(maneuver):
    assert odds(maneuver, *reversed(pinned())).verdict == "no"


@pytest.mark.parametrize(
    ("maneuver", "verdict"),
    [
        *((allowed, "yes") for allowed in ("grapple-damage", "turn-weapon", "move-grapple", "pin", "release")),
        *((barred, "no") for barred in ("attack", "draw-weapon", "escape-grapple")),
    ],
)
def test_a_pinner_may_hurt_move_or_let_go_but_not_use_a_weapon_of_its_own(maneuver, verdict):
    assert odds(maneuver, *pinned(actor(weapons=["dagger"]), target(weapons=["dagger"]))).verdict == verdict


def test_nobody_pins_two_at_once():
    pinner, _ = pinned()
    newcomer, pinner = joined(pinner)
    assert odds("pin", pinner, newcomer).verdict == "no"


def test_breaking_a_pin_leaves_everyone_grappling():
    pinner, victim = pinned()
    everyone = after("break-pin", *joined(pinner), victim, dice=WIN)
    assert [each.conditions for each in everyone] == [{"grappling"}] * 3


def test_breaking_a_pin_needs_a_pin_and_the_name_of_the_one_pinned():
    assert odds("break-pin", *locked()).verdict == "no"
    assert odds("break-pin", *joined(pinned()[0])).reasons == ("Actor is pinning Target; name Target after it.",)


def test_a_foes_light_weapon_is_turned_on_it_with_a_check_and_then_an_attack_at_minus_four():
    outcome = roll("turn-weapon", *locked(victim=target(weapons=["dagger"])), dice=[*WIN, 9, 2])
    assert (outcome.rolls[2].total, outcome.damage, outcome.targets[0].conditions) == (13, 6, {"grappling"})
    assert odds("turn-weapon", *locked(victim=swordsman())).verdict == "no"


def test_a_grapple_is_moved_at_half_speed():
    outcome = roll("move-grapple", *locked(actor(speed="30 ft.")), dice=WIN)
    assert "grapple.moved" in outcome.happened
    assert "Actor moves the whole grapple up to 15 ft." in outcome.account


def test_moving_a_lone_pinned_foe_is_at_plus_four():
    assert [odds("move-grapple", *pair).checks[0].bonus for pair in (locked(), pinned())] == [8, 12]


def test_moving_a_grapple_means_beating_everyone_in_it_even_one_whom_the_mover_does_not_hold():
    pinner, victim = pinned()
    ally, victim = joined(victim)
    assert odds("move-grapple", pinner, victim).verdict == "no"
    assert odds("move-grapple", pinner, victim, ally, target("Other")).verdict == "no"
    answer = odds("move-grapple", pinner, victim, ally)
    assert (answer.verdict, [check.bonus for check in answer.checks]) == ("yes", [8, 0, 8])


def test_drawing_a_weapon_is_a_move_action_with_a_check():
    answer = odds("draw-weapon", *locked())
    assert ("move action" in answer.title, answer.chance["success"]) == (True, Fraction(334, 400))


def test_letting_go_of_a_pinned_foe_ends_the_grapple_with_no_check():
    assert [each.conditions for each in after("release", *pinned(), dice=[])] == [set(), set()]
    assert odds("release", *locked()).verdict == "no"


def test_a_pin_on_one_foe_does_not_free_the_pinner_from_another():
    newcomer, pinner = joined(pinned()[0])
    assert odds("release", pinner, newcomer).verdict == "no"


def test_a_helpless_foe_may_be_let_go():
    assert after("release", *locked(victim=target(hp=4)), dice=[])[0].conditions == set()


def test_death_ends_a_grapple():
    pair = locked(actor(weapons=[{"name": "dagger", "plus": 20}]), target(hp=6))
    holder, victim = after("attack", *pair, dice=[15, 1])
    assert (holder.conditions, victim.conditions) == (set(), {"dead"})


def test_a_pinner_who_is_knocked_out_loses_its_pin():
    pinner, _ = pinned(actor(hp=1))
    assert "pinning" not in after("attack", swordsman("Other"), pinner, dice=[15, 1])[1].conditions


def test_one_roll_must_beat_every_holder():
    holder, victim = locked()
    ally, victim = joined(victim)
    assert odds("escape-grapple", victim, holder).verdict == "no"
    assert "grappling" in after("escape-grapple", victim, holder, ally, dice=[15, 1, 20])[0].conditions
    assert not any(each.conditions for each in after("escape-grapple", victim, holder, ally, dice=[15, 1, 1]))


def test_the_chance_against_two_holders_is_not_the_product_of_two_chances():
    # With +0 against +8, a die of 9 + n beats n faces of each.
    holder, victim = locked()
    ally, victim = joined(victim)
    expected = sum(Fraction(beaten, 20) ** 2 for beaten in range(1, 12)) / 20
    assert odds("escape-grapple", victim, holder, ally).chance["success"] == expected


def test_a_pin_is_escaped_only_against_the_pinner():
    ally, victim = joined(pinned()[1])
    assert odds("escape-pin", victim, ally).verdict == "no"


@pytest.mark.parametrize(
    ("skill", "chosen", "label", "action"),
    [
        (9, None, "Escape Artist check", "standard action"),
        (1, None, "grapple check", "melee attack"),
        (9, False, "grapple check", "melee attack"),
        (1, True, "Escape Artist check", "standard action"),
    ],
)
def test_escape_artist_is_a_standard_action_and_is_rolled_where_it_is_better(skill, chosen, label, action):
    holder, victim = locked(victim=target(bab=2, skills={"Escape Artist": skill}))
    answer = odds("escape-grapple", victim, holder, escape_artist=chosen)
    assert (answer.checks[0].label, action in answer.title) == (label, True)


def test_a_spell_in_a_grapple_needs_concentration_against_twenty_plus_its_level():
    wizard = actor(classes={"wizard": 5}, skills={"concentration": 8}, conditions=["grappling"])
    answer = odds("cast", wizard, level=3)
    assert (answer.verdict, answer.chance["actor.holding-spell"]) == ("gm", Fraction(6, 20))
    assert labels(roll("cast", wizard, level=3, dice=[14])) == ["Actor: Concentration check (DC 23)"]
