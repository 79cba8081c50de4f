"""Each kind of step, in each game."""

from fractions import Fraction

import pytest

from fracas import can, odds, roll
from tests.adnd2e.support import fighter, foe
from tests.brute_force import assert_agree, brute_force, checked_attempt
from tests.support import actor, faults, routine, swordsman, target

# Each hits on 13 for 1d8+1.
PAIRS = {
    "adnd2e": lambda **fields: (fighter("long sword"), foe(**fields)),
    "dnd35": lambda **fields: (
        actor(strength=12, weapons=["longsword"]),
        target(**{"ac": 18, "special_qualities": ["immunity to critical hits"]} | fields),
    ),
}
each_game = pytest.mark.parametrize("game", PAIRS)


@each_game
def test_a_plain_attack_step_is_the_games_own_attack(trick, game):
    own, plain = odds("trick", *PAIRS[game](), packs=trick("steps: [attack]", game)), odds("attack", *PAIRS[game]())
    assert (own.chance, own.damage, own.attacks) == (plain.chance, plain.damage, plain.attacks)


@each_game
def test_an_attack_step_changes_the_roll_and_the_dice(trick, game):
    packs = trick("steps: [{attack: {modifiers: [-2, {to: damage, value: 3}], damage: 1d4, without: strength}}]", game)
    answer = odds("trick", *PAIRS[game](), packs=packs)
    assert (answer.attacks[0].needs, answer.attacks[0].damage) == (16, "1d4+4")


@each_game
def test_an_attack_branches_on_a_hit_a_miss_and_a_fumble(trick, game):
    packs = trick("steps: [{attack: {hit: [event: a.hit], miss: [event: a.miss], fumble: [breaks: weapon]}}]", game)
    chance = odds("trick", *PAIRS[game](), packs=packs).chance
    assert [chance[event] * 20 for event in ("a.hit", "a.miss", "weapon.broken")] == [8, 12, 1]


@each_game
def test_a_later_step_may_ask_how_much_damage_was_dealt(trick, game):
    packs = trick("steps: [attack, {when: damage >= 8, gains: stunned}]", game)
    assert odds("trick", *PAIRS[game](), packs=packs).chance["target.stunned"] == Fraction(8, 20) * Fraction(2, 8)


@each_game
def test_an_attack_may_be_made_several_times_until_its_target_drops(trick, game):
    packs = trick("steps: [{attack: {times: 3}}]", game)
    assert len(odds("trick", *PAIRS[game](), packs=packs).attacks) == 3
    assert len(roll("trick", *PAIRS[game](hp=2), packs=packs, dice=[15, 8]).rolls) == 2


@pytest.mark.parametrize(("game", "dealt"), [("adnd2e", 5 * 2 + 1), ("dnd35", 5 + 5 + 2)])
def test_a_multiplier_works_as_its_game_has_it(trick, game, dealt):
    dice = [15, 5] if game == "adnd2e" else [15, 5, 5]
    assert (
        roll("trick", *PAIRS[game](), packs=trick("steps: [attack: {multiplier: 2}]", game), dice=dice).damage == dealt
    )


@pytest.mark.parametrize(
    ("game", "step", "chance"),
    [
        ("adnd2e", "check: {using: [dexterity, strength], modifiers: -4}", "13/20"),
        ("adnd2e", "check: riding", "0"),
        ("adnd2e", "contest: {using: strength, against: constitution}", Fraction(8 * 17 + 12 * 17 - 78, 400 - 12)),
        ("dnd35", "check: {using: strength, dc: 15}", "7/20"),
        ("dnd35", "check: {using: tumble, dc: 21}", "0"),
        ("dnd35", "contest: {using: grapple, against: strength}", "295/400"),
    ],
)
def test_with_no_attack_success_is_the_actors_check_or_contest(trick, game, step, chance):
    assert odds("trick", *PAIRS[game](), packs=trick(f"steps: [{step}]", game)).chance["success"] == Fraction(chance)


@pytest.mark.parametrize(
    ("game", "save", "failed"), [("adnd2e", "against: breath", "19/20"), ("dnd35", "against: reflex, dc: 12", "11/20")]
)
def test_a_save_is_the_targets(trick, game, save, failed):
    packs = trick(f"steps: [save: {{{save}, failed: [gains: prone]}}]", game)
    assert odds("trick", *PAIRS[game](), packs=packs).chance["target.prone"] == Fraction(failed)


@each_game
def test_a_chance_goes_two_ways(trick, game):
    packs = trick("steps: [chance: {percent: 30, label: luck, then: [damage: 1d2], otherwise: [stop]}]", game)
    answer = odds("trick", *PAIRS[game](), packs=packs)
    assert (answer.chance["success"], answer.damage.mean) == (Fraction(3, 10), Fraction(9, 20))


@each_game
def test_a_condition_has_a_duration_and_can_be_lost(trick, game):
    packs = trick("steps: [{gains: {name: stunned, rounds: 1d4 + 1}}, {loses: prone}]", game)
    [after] = roll("trick", *PAIRS[game](conditions=["prone"]), packs=packs, dice=[3]).targets
    assert (after.conditions, after.durations) == ({"stunned"}, {"stunned": "4 rounds"})


@pytest.mark.parametrize(
    ("game", "pair"),
    [
        ("adnd2e", (fighter("club", hp=1), foe(weapons=["long sword"]))),
        ("dnd35", (actor(weapons=["club"], hp=1), swordsman())),
    ],
)
def test_a_provoked_attack_that_drops_the_actor_ends_the_maneuver(trick, game, pair):
    dice = [19, 4] if game == "adnd2e" else [18, 4]
    outcome = roll("trick", *pair, packs=trick("steps: [provoke, attack]", game), dice=dice)
    assert (outcome.damage, outcome.account[-1]) == (0, "Actor's attempt is spoiled.")


def test_a_pack_can_aim_at_touch_ac_and_deal_energy_in_three_five(trick):
    packs = trick("steps: [attack: {against: touch, damage: 1d6, damage_type: fire}]", "dnd35")
    answer = odds("trick", actor(weapons=["club"]), target(ac={"total": 20, "touch": 11}, dr="5/-"), packs=packs)
    assert (answer.attacks[0].against, routine(answer), answer.damage.distribution[1] > 0) == (11, ["+8 1d6"], True)


@each_game
def test_options_requirements_and_sentences(trick, game):
    packs = trick(
        """
        options: {force_used: {least: 1, most: 5}, style: {values: [low, high]}, wild: {}}
        requires:
          - {that: force_used <= 3, otherwise: "{actor} cannot use {force_used}."}
          - {that: not wild, gms_call: true}
        steps:
          - damage: force_used * (2 if style == 'high' else 1)
        """,
        game,
    )
    pair = PAIRS[game]()
    assert odds("trick", *pair, packs=packs, force_used=3, style="high").damage.mean == 6
    assert odds("trick", *pair, packs=packs, force_used=4).reasons == ("Actor cannot use 4.",)
    assert can(*pair, packs=packs, wild=True)[-1].verdict == "gm"
    assert "The option style is taken as low." in odds("trick", *pair, packs=packs).assumptions


@each_game
def test_a_tangle_of_steps_equals_a_brute_force_count(trick, game):
    dc = ", dc: 10" * (game == "dnd35")
    packs = trick(
        f"""
        steps:
          - check: {{using: dexterity{dc}, failed: [damage: {{amount: 1d2, who: actor}}]}}
          - attack:
              times: 2
              damage: 1d3
              modifiers: {{value: 2, when: passed('dexterity')}}
              hit: [chance: {{label: daze, percent: 10 * damage, then: [gains: prone]}}]
        """,
        game,
    )
    pair = PAIRS[game](hp=5)
    assert_agree(odds("trick", *pair, packs=packs), brute_force(checked_attempt("trick", pair, {}, packs), 5000))


def test_dice_may_be_written_as_a_range(trick):
    assert odds("trick", *PAIRS["adnd2e"](), packs=trick("steps: [{damage: 2-8}]")).damage.mean == 5


def test_a_one_off_modifier_goes_on_the_check_where_there_is_no_attack(trick):
    packs = trick("steps: [{check: {using: strength, dc: 15}}]", "dnd35")
    assert odds("trick", actor(), target(), packs=packs, mod=2).checks[0].needs == 9


def test_a_later_attack_is_shown_with_a_condition_that_an_earlier_step_gives(trick):
    packs = trick("steps: [{gains: prone}, attack]", "dnd35")
    assert odds("trick", *PAIRS["dnd35"](), packs=packs).attacks[0].needs == 9


def test_a_maneuver_may_wield_a_weapon_of_its_own_pack(pack):
    packs = pack("weapons: [{name: mug, damage: 1d2}]\nmaneuvers: [{id: toast, wields: mug, steps: [attack]}]")
    assert odds("toast", *PAIRS["adnd2e"](), packs=packs).attacks[0].weapon == "mug"


def test_a_targets_broken_weapon_is_one_event(trick):
    packs = trick("steps: [{breaks: {item: weapon, who: target, save: never}}]")
    assert roll("trick", "knight", "guard", packs=packs).happened.count("target.weapon-broken") == 1


def test_a_branch_beside_its_step_is_told_to_move_inside(trick):
    [fault] = faults(trick, "steps: [{attack: {}, hit: [gains: prone]}]")
    assert "'hit' belongs inside the step before it" in fault


def test_an_attack_is_made_as_many_times_as_it_says_or_else_refused(trick):
    assert len(odds("trick", "knight", "guard", packs=trick("steps: [{attack: {times: 13}}]")).attacks) == 13
    [fault] = faults(odds, "trick", "knight", "guard", packs=trick("steps: [{attack: {times: 31}}]"))
    assert fault.endswith("times: comes to 31 attacks; the most is 30")


def test_an_option_is_asked_for_at_its_step_unless_it_was_given(trick):
    packs = trick("""
        options: {hand: {values: [left, right]}}
        steps: [chooses: hand, say: "The {hand}."]
    """)
    assert roll("trick", "knight", "guard", packs=packs, ask=lambda _: "right").account[-1] == "The right."
    assert roll("trick", "knight", "guard", packs=packs, ask=lambda _: "right", hand="left").account == ("The left.",)


def test_a_number_cannot_be_asked_for(trick):
    [fault] = faults(trick, "options: {far: {most: 3}}\nsteps: [chooses: far]")
    assert "only true or false, or a word" in fault
