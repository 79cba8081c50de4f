"""A maneuver of the table's own: who has it, and what it is done with."""

from fractions import Fraction

import pytest

import fracas

CLOAK = """
wields: no-weapon
steps:
  - attack: {label: cloak, mode: missile, ranges: 10, damage: 0, hit: [gains: {name: blinded, rounds: 1}]}
"""
SWORDSMEN = {
    "adnd2e": "classes: {fighter: 5}\nabilities: {str: 17}\nweapons: [long sword +2]\nshield: medium shield",
    "dnd35": "classes: {fighter: 5}\nabilities: {str: 16}\nweapons: [+2 longsword]\nshield: heavy steel shield",
    "uesrpg": "characteristics: {str: 45}\nweapons: [ebony longsword]\nshield: steel shield",
}
FOES = {"adnd2e": "guard", "dnd35": "ogre", "uesrpg": "highwayman"}


def swordsman(rules, name="Brann"):
    return fracas.loads(f"rules: {rules}\nname: {name}\n{SWORDSMEN[rules]}")


@pytest.mark.parametrize(("rules", "damage"), [("adnd2e", "1d3+1"), ("dnd35", "1d3+3"), ("uesrpg", "1d3")])
def test_a_shield_bash_takes_strength_once_and_nothing_from_the_sword(trick, rules, damage):
    packs = trick("wields: shield\nsteps: [attack: {damage: 1d3}]", rules)
    [blow] = fracas.odds("trick", swordsman(rules), FOES[rules], packs=packs).attacks
    assert "shield" in blow.weapon
    assert blow.damage == damage


@pytest.mark.parametrize(("rules", "bonus"), [("adnd2e", 1), ("dnd35", 5)])
def test_a_thrown_cloak_has_no_weapons_magic_and_needs_no_training(trick, rules, bonus):
    odds = fracas.odds("trick", swordsman(rules), FOES[rules], packs=trick(CLOAK, rules))
    [throw] = odds.attacks
    assert (throw.weapon, throw.bonus, throw.damage) == ("cloak", bonus, "0")
    assert odds.chance["target.blinded"] == Fraction(21 - throw.needs, 20)


def test_a_cloak_is_not_outside_a_combat_style(trick):
    [throw] = fracas.odds("trick", "ilvara", "highwayman", packs=trick(CLOAK, "uesrpg")).attacks
    assert not [each for each in throw.modifiers if each.value < 0]


@pytest.mark.parametrize("rules", FOES)
def test_one_who_has_no_bite_is_refused_and_can_still_be_asked_about(trick, rules):
    packs = trick("wields: bite\nsteps: [attack]", rules)
    [verdict] = [each for each in fracas.can(swordsman(rules), packs=packs) if each.id == "trick"]
    assert verdict.reasons == ("This needs a bite, which Brann lacks.",)


def test_a_bite_is_the_creatures_own(trick):
    [bite] = fracas.odds("trick", "bear", "guard", packs=trick("wields: bite\nsteps: [attack]")).attacks
    assert (bite.weapon, bite.damage) == ("bite", "1d8")


def test_a_granted_maneuver_is_in_the_lists_and_on_the_cards_of_those_named_alone(trick):
    packs = trick("granted_to: [brann]\njustification: He fought bulls." + CLOAK)
    for name, has_it in (("Brann", True), ("Odo", False)):
        who = swordsman("adnd2e", name)
        fight = fracas.Fight.new(None, who, packs=packs)
        card = fracas.card(who, packs=packs)
        at_the_table = fight.can(name), fracas.Seat(fight, name).can(name)
        for listed in (fracas.can(who, packs=packs), *at_the_table, (*card.entries, *card.prospects)):
            assert ("trick" in [each.id for each in listed]) == has_it
    [info] = [each for each in fracas.maneuvers("adnd2e", packs=packs) if each.id == "trick"]
    assert (info.justification, info.granted_to) == ("He fought bulls.", ("brann",))


def test_anyone_else_is_refused_a_granted_maneuver_unless_the_gm_overrules(trick):
    packs = trick("granted_to: [Brann, Wren]" + CLOAK)
    assert fracas.odds("trick", "knight", "guard", packs=packs).reasons == ("This is granted only to Brann and Wren.",)
    assert fracas.odds("trick", "knight", "guard", packs=packs, force=True).attacks


def test_an_extension_keeps_a_grant_unless_it_makes_its_own(pack):
    packs = pack("""
        maneuvers:
          - {id: first, granted_to: Wren, steps: [attack]}
          - {id: kept, extends: first}
          - {id: own, extends: first, granted_to: Knight}
    """)
    assert [fracas.odds(id, "knight", "guard", packs=packs).verdict for id in ("kept", "own")] == ["no", "yes"]


@pytest.mark.parametrize("rules", FOES)
def test_an_attack_with_no_weapon_is_named_for_its_maneuver(trick, rules):
    packs = trick("name: Head butt\nwields: no-weapon\nsteps: [attack: {damage: 1d3}]", rules)
    assert fracas.odds("trick", swordsman(rules), FOES[rules], packs=packs).attacks[0].weapon == "head butt"


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("save: {against: fortitude, dc: 15, tags: poison, failed: [damage: 1d4]}", "is immune to poison"),
        ("save: {against: fortitude, dc: 15, failed: [gains: {name: dazed, rounds: 1}]}", "calls for a Fortitude save"),
        ("gains: {name: stunned, rounds: 1}", "cannot become stunned"),
    ],
)
def test_the_undead_keep_their_immunities_against_an_invention_and_the_odds_say_so(trick, step, reason):
    odds = fracas.odds("trick", "fighter", "barrow-ghoul", packs=trick(f"steps: [{step}]", "dnd35"))
    assert (list(odds.chance), odds.checks, odds.damage_to) == (["success"], (), {})
    assert reason in " ".join(odds.notes)


def test_a_fortitude_save_against_damage_is_still_rolled_by_the_undead(trick):
    packs = trick("steps: [save: {against: fortitude, dc: 15, failed: [damage: 4]}]", "dnd35")
    assert fracas.odds("trick", "fighter", "barrow-ghoul", packs=packs).damage_to["target"].mean == Fraction(13 * 4, 20)


@pytest.mark.parametrize(
    ("save", "level", "if_it_passes", "if_it_fails"),
    [("reflex", 1, 4, 8), ("reflex", 2, 0, 8), ("reflex", 9, 0, 4), ("will", 9, 4, 8)],
)
def test_evasion_counts_against_an_invented_reflex_save_for_half(trick, save, level, if_it_passes, if_it_fails):
    branches = "passed: [damage: {amount: 8, half: true}], failed: [damage: 8]"
    packs = trick(f"steps: [save: {{against: {save}, dc: 15, {branches}}}]", "dnd35")
    monk = fracas.loads(f"rules: dnd35\nname: Monk\nhp: 40\nclasses: {{monk: {level}}}")
    odds = fracas.odds("trick", "fighter", monk, packs=packs)
    passes = Fraction(21 - odds.checks[0].needs, 20)
    assert odds.damage_to["target"].mean == passes * if_it_passes + (1 - passes) * if_it_fails


def test_the_gms_own_effect_still_has_the_undead_roll_a_fortitude_save():
    odds = fracas.odds("effect", "cleric", "barrow-ghoul", damage="8", save="fortitude", dc=15)
    assert odds.damage_to["target"].mean == Fraction(13 * 8 + 7 * 4, 20)
