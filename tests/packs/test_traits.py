"""A pack's feats, abilities and conditions: their types, flags, options, uses and triggers."""

from fractions import Fraction

import pytest

import fracas
from fracas import Fight, odds
from tests.adnd2e.support import fighter, foe
from tests.support import actor, faults, routine, swordsman, target


@pytest.fixture
def feat(pack):
    """A 3.5 pack with one feat, Knack, from its fields."""
    return lambda fields, more="": pack(f"feats: [{{name: Knack, {fields}}}]\n{more}", "dnd35")


def adept(**fields):
    return actor(**{"feats": ["Knack"], "weapons": ["longsword"]} | fields)


def test_of_one_type_only_the_best_bonus_counts(feat):
    packs = feat("modifiers: [{value: 1, type: luck}, {value: 3, type: Luck}, 1]")
    assert routine(odds("attack", adept(), target(), packs=packs)) == ["+12 1d8+4"]


def test_a_modifier_to_a_score_cannot_depend_on_itself(feat):
    packs = feat("modifiers: {to: strength score, value: actor.strength_modifier}")
    assert routine(odds("attack", adept(), target(), packs=packs)) == ["+10 1d8+6"]


def test_a_trait_sees_the_options_as_they_were_given(feat):
    packs = feat("modifiers: {value: 5, when: distance > 15}")
    assert routine(odds("charge", adept(), target(), packs=packs, distance=20)) == ["+15 1d8+4"]


def test_a_bonus_type_counts_once_in_armor_class_in_2e(pack):
    packs = pack(
        "conditions: [{name: warded, modifiers: [{to: ac, value: 1, type: ward}, {to: ac, value: 2, type: ward}]}]"
    )
    plain, warded = (odds("attack", "knight", "guard", packs=packs, target_is=it) for it in (None, "warded"))
    assert warded.attacks[0].against == plain.attacks[0].against - 2


def test_a_condition_has_what_its_flags_mean(pack):
    packs = pack("conditions: [{name: spellbound, flags: unable-to-act}]", "dnd35")
    assert odds("attack", actor(), target(), packs=packs, actor_is="spellbound").reasons == (
        "Actor is spellbound, and cannot take a standard action.",
    )


def test_an_option_counts_only_when_its_owner_declares_it(feat):
    packs = feat("option: {name: reckless, most: 5}, modifiers: {value: reckless}")
    assert routine(odds("attack", adept(), target(), packs=packs)) == ["+8 1d8+4"]
    assert routine(odds("attack", adept(), target(), packs=packs, reckless=3)) == ["+11 1d8+4"]
    assert odds("attack", actor(), target(), packs=packs, reckless=3).reasons == (
        "This needs Knack, which Actor lacks.",
    )


def test_a_foe_with_the_same_feat_has_not_declared_the_actors_option(feat):
    packs = feat("option: guard, modifiers: {to: ac, value: 4, when: guard}")
    plain, guarded = (odds("attack", adept(), target(feats=["Knack"]), packs=packs, guard=on) for on in (False, True))
    assert guarded.chance["success"] == plain.chance["success"]


def test_an_option_may_have_requirements(feat):
    packs = feat("option: {name: heave, requires: [{that: weapon.two_hands, otherwise: Use both hands.}]}")
    assert odds("attack", adept(), target(), packs=packs, heave=True).reasons == ("Use both hands.",)
    assert odds("attack", adept(weapons=["greatsword"]), target(), packs=packs, heave=True).reasons == ()


@pytest.mark.parametrize(("moment", "chance"), [("on_hit", "4/5"), ("on_miss", "1/5"), ("after_routine", "1")])
def test_a_trigger_fires_at_its_moment(feat, moment, chance):
    packs = feat(f"{moment}: [gains: shaken]")
    assert odds("attack", adept(), target(), packs=packs).chance["target.shaken"] == Fraction(chance)


def test_a_hit_that_is_shrugged_off_deals_no_damage(feat):
    packs = feat("on_damage: [gains: shaken]")
    assert odds("attack", adept(), target(dr="50/-"), packs=packs).chance.get("target.shaken", 0) == 0


def test_one_who_is_struck_is_the_actor_of_its_own_trigger(feat):
    packs = feat("when_struck: {when: weapon.melee, steps: [gains: shaken]}")
    answer = odds("attack", actor(weapons=["longsword"]), target(feats=["Knack"]), packs=packs)
    assert answer.chance["actor.shaken"] == answer.chance["success"]


def test_a_triggers_attack_sets_off_no_further_one(feat):
    packs = feat(
        "uses: 1000, on_miss: {spends_a_use: true, steps: [attack: {miss: [gains: {name: shaken, who: actor}]}]}"
    )
    answer = odds("attack", adept(), target(), packs=packs)
    assert (answer.chance["success"], answer.chance["actor.shaken"]) == (Fraction(24, 25), Fraction(1, 25))


def test_a_trigger_that_spends_a_use_stops_when_they_are_gone(feat):
    packs = feat("uses: {count: 1, per: round}, on_miss: {spends_a_use: true, steps: [damage: 1]}")
    outcome = fracas.roll("full-attack", adept(bab=6), target(), packs=packs, dice=[1, 1])
    assert outcome.targets[0].hp == 199


@pytest.mark.parametrize(
    ("rules", "attacker", "victim"),
    [("adnd2e", lambda: fighter("long sword", skills=["knack"]), foe), ("uesrpg", "ilvara", "highwayman")],
)
def test_the_other_games_fire_a_conditions_triggers(pack, rules, attacker, victim):
    packs = pack("conditions: [{name: charged, on_hit: [gains: prone]}]", rules)
    pair = (each() if callable(each) else each for each in (attacker, victim))
    assert odds("attack", *pair, packs=packs, actor_is="charged").chance["target.prone"] > 0


def test_a_turns_triggers_fire_and_its_uses_come_back_each_round(feat):
    packs = feat(
        "uses: {count: 1, per: round}, turn_end: {spends_a_use: true, steps: [damage: {amount: 2, who: actor}]}"
    )
    fight = Fight.new(None, adept(), swordsman(), in_order=True, packs=packs)
    for _ in range(3):
        fight.next()
    assert fight.status()["Actor"].hp == 196


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ("flags: sleepy", "flags[1]: unknown flag 'sleepy'"),
        ("flags: boon", "flags: only a condition can be"),
        ("modifiers: {to: luck, value: 1}", "modifiers[1].to: unknown value 'luck'"),
        ("option: power_attack", "has an option 'power_attack' already"),
        ("option: flanking", "option: 'flanking' already means something"),
        ("uses: target.level", "uses: uses are counted from their owner alone"),
        ("on_hit: [attack]", "on_hit: a trigger that attacks or provokes must have 'spends_a_use: true'"),
        ("when_struck: [provoke]", "when_struck: a trigger that attacks or provokes"),
        ("on_hit: {spends_a_use: true, steps: [attack]}", "on_hit.spends_a_use: Knack has no uses to spend"),
        ("on_hit: [damage: damage]", "on_hit[1].damage.amount: `damage` is that of the trigger's own attack"),
        ("turn_start: [gains: prone]", "turn_start[1].gains: there is no target at this moment"),
        ("turn_end: {steps: [attack]}", "turn_end.steps[1].do: this step needs a target"),
        ("turn_end: {when: target.down, steps: [say: x]}", "turn_end.when: there is no target at this moment"),
        ("on_expiry: [say: x]", "on_expiry: only a condition runs out"),
        ("when_declared: [say: x]", "when_declared: Knack has no option to declare"),
    ],
)
def test_a_trait_that_could_not_work_is_refused_when_it_is_loaded(feat, fields, fault):
    assert fault in faults(feat, fields)[0]


def test_a_maneuver_can_spend_only_what_has_uses(feat):
    [fault] = faults(feat, "flags: []", "maneuvers: [{id: trick, spends_a_use: Knack, steps: [attack]}]")
    assert "spends_a_use: unknown trait with uses 'Knack'" in fault
