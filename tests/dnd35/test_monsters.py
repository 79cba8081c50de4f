from fractions import Fraction

import pytest

from fracas import loads, odds, roll
from tests.support import actor, creature, labels, routine, swordsman, target

WIN, LOSE = [20, 1], [1, 20]
CLAWS_AND_BITE = [{"name": "claw", "count": 2, "damage": "1d6", "primary": True}, {"name": "bite", "damage": "1d8"}]

BLOCK = """Marsh Horror
Large Aberration
Hit Dice: 6d8+12 (39 hp)
Armor Class: 15 (-1 size, +6 natural), touch 9, flat-footed 15
Base Attack/Grapple: +4/+12
Attack: Claw +7 melee (1d6+4)
Full Attack: 2 claws +7 melee (1d6+4)
Space/Reach: 10 ft./5 ft.
Special Attacks: {attacks}
Special Qualities: {qualities}
Abilities: Str 18, Dex 10, Con 14, Int 2, Wis 10, Cha 6
"""


def beast(*special_attacks, **fields):
    """2 claws +7 (1d6+4) and a bite +2 (1d8+2); grapple +12."""
    return actor(**{"size": "large", "natural_weapons": CLAWS_AND_BITE, "special_attacks": special_attacks} | fields)


def block(attacks="-", qualities="-"):
    return loads(BLOCK.format(attacks=attacks, qualities=qualities))


def holding(monster, **options):
    outcome = roll("attack", monster, target(), dice=[15, 1, *WIN], **options)
    return outcome.actor, *outcome.targets


def reminders(outcome):
    return [line for line in outcome.account if str(line).startswith("For the GM")]


def test_improved_grab_starts_at_the_opposed_check_and_adds_no_damage():
    outcome = roll("attack", beast("improved grab"), swordsman(), dice=[15, 1, *WIN])
    assert labels(outcome)[2:] == ["Actor: grapple check", "Target: grapple check"]
    assert (outcome.damage, outcome.actor.conditions, outcome.targets[0].conditions) == (
        5,
        {"grappling"},
        {"grappling"},
    )


def test_the_chance_of_a_grab_is_the_hit_and_the_check():
    # +7 hits AC 13 on a 6; +12 loses to +0 only when its die is 13 or more behind.
    assert odds("attack", beast("improved grab"), target()).chance["target.grappling"] == Fraction(15 * 372, 20 * 400)


@pytest.mark.parametrize(
    ("stated", "size", "works"),
    [
        ("improved grab", "medium", True),
        ("improved grab", "large", False),
        ("improved grab (claw, large)", "large", True),
        ("improved grab (claw, small)", "medium", False),
        ("improved grab (claw, any size)", "huge", True),
        ("improved grab (bite)", "medium", False),
    ],
)
def test_a_grab_needs_its_own_weapon_and_a_smaller_foe_unless_the_sheet_says_otherwise(stated, size, works):
    assert bool(odds("attack", beast(stated), target(size=size)).chance["target.grappling"]) is works


@pytest.mark.parametrize(("size", "assumed"), [("medium", "grab with its claw"), ("large", "only smaller foes")])
def test_what_a_block_leaves_out_of_a_grab_is_said_to_be_assumed(size, assumed):
    assert any(assumed in line for line in odds("attack", block("Improved grab"), target(size=size)).assumptions)


def test_a_grab_may_be_declined():
    assert odds("attack", beast("improved grab"), target(), grab=False).chance["target.grappling"] == 0


def test_a_routine_gives_one_check_for_each_hit_until_one_holds():
    hits = [15, 1, 15, 1, 1]
    assert "target.grappling" in roll("full-attack", beast("improved grab"), target(), dice=hits + LOSE + WIN).happened
    assert "target.grappling" in roll("full-attack", beast("improved grab"), target(), dice=hits + WIN).happened


def test_a_hold_with_one_limb_is_at_minus_twenty_and_the_monster_is_not_grappling():
    monster, victim = holding(beast("improved grab"), grab="one-limb")
    assert (monster.conditions, victim.conditions) == ({"holding"}, {"grappling"})
    assert [check.bonus for check in odds("escape-grapple", victim, monster).checks] == [0, -8]
    assert odds("attack", actor(name="Other"), monster).reactions


def test_a_monster_that_holds_with_one_limb_has_the_rest_for_other_foes_but_not_its_rakes():
    monster, _ = holding(beast("improved grab", "rake +7 1d4+2"), grab="one-limb")
    assert routine(odds("full-attack", monster, target("Other"))) == ["+7 1d6+4", "+2 1d8+2"]


def test_a_monster_that_holds_one_foe_with_a_limb_can_be_grappled_by_another():
    monster, _ = holding(beast("improved grab"), grab="one-limb")
    [monster] = roll("grapple", actor(name="Other"), monster, opportunity=False, dice=[15, *WIN, 1]).targets
    assert monster.conditions == {"holding", "grappling"}


def test_later_checks_deal_the_damage_of_the_weapon_that_holds():
    outcome = roll("grapple-damage", *holding(beast("improved grab")), dice=[*WIN, 6])
    assert outcome.targets[0].hp == 200 - 5 - 10


def test_constriction_comes_with_the_hold_the_pin_and_the_damage():
    grab = roll("attack", beast("improved grab", "constrict 1d4+6"), target(), dice=[15, 1, *WIN, 1])
    pair = grab.actor, *grab.targets
    assert grab.damage == 5 + 7
    assert roll("pin", *pair, dice=[*WIN, 1]).damage == 7
    assert roll("grapple-damage", *pair, dice=[*WIN, 1, 1]).damage == 5 + 7
    assert roll("grapple-damage", *pair, dice=LOSE).damage == 0


def test_a_foe_crushed_to_death_is_not_held():
    outcome = roll("attack", beast("improved grab", "constrict 1d4+20"), target(hp=9), dice=[15, 1, *WIN, 1])
    assert (outcome.actor.conditions, outcome.targets[0].conditions) == (set(), {"dead"})


@pytest.mark.parametrize(
    ("dice", "damage"),
    [([15, 1, 15, 1, 1, 3, 3], 5 + 5 + 15), ([15, 1, 1, 15, 1], 5 + 3), ([20, 20, 1, 1, 15, 1, 1, 3, 3], 10 + 5 + 15)],
)
def test_a_rend_needs_both_claws_and_is_not_multiplied(dice, damage):
    assert roll("full-attack", beast("rend 2d6+9"), target(), dice=dice).damage == damage


def test_claws_that_hit_two_foes_rend_neither():
    outcome = roll(
        "full-attack", beast("rend 2d6+9"), target(), target("Other"), targets="1,2,1", dice=[15, 1, 15, 1, 1]
    )
    assert outcome.damage_to == {"target": 5, "target2": 5}


def test_in_a_grapple_a_monster_has_one_natural_weapon_at_minus_four_and_two_rakes_at_no_penalty():
    answer = odds("full-attack", *holding(beast("improved grab", "rake +6 1d4+2")))
    assert routine(answer) == ["+3 1d6+4", "+6 1d4+2", "+6 1d4+2"]


def test_beside_a_weapon_too_only_one_natural_weapon_is_free_in_a_grapple():
    answer = odds("full-attack", beast(weapons=["dagger"]), target(), natural=True, actor_is="grappling")
    assert [attack.weapon for attack in answer.attacks] == ["dagger", "claw"]


def test_a_monster_that_does_not_start_in_a_grapple_does_not_rake():
    assert len(odds("full-attack", beast("improved grab", "rake +6 1d4+2"), target()).attacks) == 3


def test_a_pounce_is_a_full_attack_and_the_rakes_all_at_plus_two():
    answer = odds("charge", beast("pounce", "rake +6 1d4+2"), target())
    assert routine(answer) == ["+9 1d6+4", "+9 1d6+4", "+4 1d8+2", "+8 1d4+2", "+8 1d4+2"]
    assert routine(odds("charge", beast("rake +6 1d4+2"), target())) == ["+9 1d6+4"]


def test_a_rake_with_no_bonus_is_said_to_have_the_primary_attacks():
    answer = odds("charge", block("Pounce, rake 1d4+2"), target())
    assert routine(answer)[-1] == "+9 1d4+2"
    assert any("bonus of its primary attack" in line for line in answer.assumptions)


@pytest.mark.parametrize(
    "named", [{"attacks": "Rend"}, {"attacks": "Rake"}, {"attacks": "Constrict"}, {"qualities": "Regeneration"}]
)
def test_an_ability_with_no_figures_is_not_applied_and_the_answer_says_how_to_state_them(named):
    [line] = odds("attack", block(**named), target()).not_applied["Marsh Horror"]
    assert "state it like" in line


def test_a_grab_with_no_natural_weapon_is_listed_as_not_applied():
    assert actor(special_attacks=["improved grab"]).not_applied == ("improved grab (it needs a natural weapon)",)


def test_a_swarm_deals_its_damage_with_no_attack_roll_whatever_hides_its_victim():
    swarm = creature(swarm="tiny", abilities={"str": 2}, attack="swarm (2d6)")
    answer = odds("attack", swarm, creature("Target"), concealment="total")
    assert (answer.attacks, answer.chance["success"], answer.damage.mean) == ((), 1, 7)
    assert not any("AC" in line for line in answer.assumptions)
    assert roll("attack", swarm, target(dr="5/-"), dice=[3, 4]).damage == 2


@pytest.mark.parametrize(
    ("dr", "weapon", "damage"),
    [
        ("5/-", "+5 adamantine longsword", 8 + 4 + 5 - 5),
        ("5/magic", "longsword", 7),
        ("5/magic", "+1 longsword", 13),
        ("5/bludgeoning", "longsword", 7),
        ("5/slashing", "longsword", 12),
        ("5/silver or good", "+1 holy longsword", 13),
        ("5/cold iron and good", "cold iron longsword", 7),
        ("5/cold iron and good", "+1 holy cold iron longsword", 13),
        (["5/-", "10/magic"], "longsword", 2),
        ("15/epic", "+1 longsword", 0),
    ],
)
def test_the_best_damage_reduction_that_the_weapon_does_not_overcome_applies(dr, weapon, damage):
    assert roll("attack", actor(weapons=[weapon]), target(dr=dr), dice=[15, 8]).damage == damage


@pytest.mark.parametrize(("own", "dr"), [({"dr": "5/magic"}, "5/magic"), ({"subtypes": ["evil"]}, "5/evil")])
def test_natural_weapons_are_magic_if_magic_overcomes_their_owner_and_share_its_alignment(own, dr):
    assert roll("attack", beast(**own), target(dr=dr), dice=[15, 1]).damage == 5


def test_damage_reduction_meets_each_claw_and_the_rend_apart():
    assert roll("full-attack", beast("rend 2d6+9"), target(dr="3/-"), dice=[15, 1, 15, 1, 1, 3, 3]).damage == 2 + 2 + 12


def test_regeneration_and_fast_healing_are_carried_on_the_sheet():
    sheet = block(qualities="Fast healing 2, regeneration 5, scent").sheet
    assert (sheet["fast_healing"], sheet["regeneration"], sheet["special_qualities"]) == (2, {"amount": 5}, ["scent"])


@pytest.mark.parametrize(("weapon", "wounds"), [("longsword", (200, 12)), ("cold iron longsword", (188, 0))])
def test_damage_to_a_regenerating_creature_is_nonlethal_unless_it_overcomes_that(weapon, wounds):
    regenerating = target(regeneration={"amount": 5, "overcome_by": "cold iron"})
    [victim] = roll("attack", actor(weapons=[weapon]), regenerating, dice=[15, 8]).targets
    assert (victim.hp, victim.nonlethal) == wounds


def test_fire_and_acid_are_said_to_be_assumed_where_nothing_is_stated_to_overcome_regeneration():
    assert any("fire and acid" in line for line in odds("attack", actor(), target(regeneration=5)).assumptions)


def test_any_other_ability_is_a_reminder_on_a_hit_and_not_on_a_miss():
    ghoul = beast("Rust", "breath weapon", "water mastery")
    assert reminders(roll("attack", ghoul, target(), dice=[15, 1])) == ["For the GM to settle: perhaps rust."]
    assert not reminders(roll("attack", ghoul, target(), dice=[1]))


def test_an_ability_on_one_weapons_line_belongs_to_that_weapon_alone():
    snake = beast("rust", natural_weapons=[CLAWS_AND_BITE[0], CLAWS_AND_BITE[1] | {"extra": "rust"}])
    assert reminders(roll("full-attack", snake, target(), dice=[15, 1] * 3)) == ["For the GM to settle: rust."]


@pytest.mark.parametrize(("ability", "left"), [("poison", set()), ("energy drain", {"drained"})])
def test_damage_reduction_that_stops_a_hit_stops_its_poison_but_not_its_energy_drain(ability, left):
    assert roll("attack", beast(ability), target(dr="10/-"), dice=[15, 1]).targets[0].conditions == left


def test_immunity_to_critical_hits_may_be_one_of_a_list():
    shapeless = block(qualities="Immunity to critical hits and transformation")
    assert roll("attack", actor(weapons=["longsword"]), shapeless, dice=[20, 1]).damage == 5
