from fractions import Fraction

import pytest

from fracas import odds, roll
from tests.support import actor, monk, swordsman, target


def fencer(**fields):
    return actor(**{"weapons": ["longsword"], "ac": 14} | fields)


def to_hit(answer):
    return [attack.bonus for attack in answer.attacks]


def armor_class(creature, **options):
    return odds("attack", swordsman(), creature, **options).attacks[0].against


def aided(ally, **options):
    return roll("aid-another", swordsman("Helper"), target(), ally, dice=[6], **options).targets[1]


def trickster(**fields):
    return fencer(skills={"bluff": 7}, **fields)


def nimble(**fields):
    return target(**{"abilities": {"dex": 16}, "ac": {"total": 15, "touch": 13, "flat_footed": 12}} | fields)


def feinted(rogue):
    return roll("feint", rogue, nimble(), dice=[20, 1]).actor


def stunner(level=4, **fields):
    return target("Actor", classes={"monk": level}, abilities={"wis": 16}, feats=["Stunning Fist"], **fields)


def test_aid_is_an_attack_roll_against_armor_class_10_that_does_no_harm_and_does_not_provoke():
    answer = odds("aid-another", actor(strength=10), swordsman(ac=30))
    assert (answer.chance["success"], answer.damage_to) == (Fraction(15, 20), {})


def test_the_helper_must_be_able_to_reach_the_foe():
    assert odds("aid-another", fencer(), target(), distance=10).verdict == "no"


def test_aid_gives_2_on_the_allys_next_attack_on_that_foe_alone():
    ally = aided(fencer(bab=6))
    assert to_hit(odds("full-attack", ally, target())) == [12, 5]
    assert to_hit(odds("attack", ally, target("Other"))) == [10]


def test_aid_may_give_2_armor_class_against_that_foes_next_attack_instead():
    ally = aided(fencer(), aid="defense")
    assert [attack.against for attack in odds("full-attack", swordsman(bab=6), ally).attacks] == [16, 14]
    assert odds("attack", swordsman("Other"), ally).attacks[0].against == 14


def test_the_aid_of_several_helpers_adds_up():
    assert to_hit(odds("attack", aided(aided(fencer())), target())) == [12]


def test_an_opposed_attack_roll_has_the_aid_and_uses_it_up():
    outcome = roll("disarm", aided(fencer(feats=["Improved Disarm"])), swordsman(), dice=[10, 1])
    assert (outcome.rolls[0].total, outcome.actor.conditions) == (10 + 12 + 2, set())


def test_a_feint_must_beat_sense_motive_plus_base_attack_bonus_and_does_not_provoke():
    answer = odds("feint", trickster(), swordsman(skills={"sense motive": 1}))
    assert (answer.chance["success"], answer.damage_to) == (Fraction(264, 400), {})


@pytest.mark.parametrize(
    ("sheet", "bonus"), [({}, 7), ({"type": "giant"}, 3), ({"type": "animal", "abilities": {"int": 2}}, -1)]
)
def test_a_feint_has_4_less_against_a_nonhumanoid_or_8_less_against_an_animals_mind(sheet, bonus):
    assert odds("feint", trickster(), target(**sheet)).checks[0].bonus == bonus


def test_the_mindless_cannot_be_feinted():
    assert odds("feint", trickster(), target(abilities={"int": "none"})).verdict == "no"


def test_a_feint_denies_dexterity_against_the_next_melee_attack_alone():
    rogue = feinted(trickster(bab=6))
    assert [attack.against for attack in odds("full-attack", rogue, nimble()).attacks] == [12, 15]
    assert odds("attack", rogue, nimble(), weapon="longbow").attacks[0].against == 15
    assert odds("attack", rogue, nimble(name="Other")).attacks[0].against == 15


def test_a_feint_opens_the_way_to_a_sneak_attack():
    assert roll("attack", feinted(trickster(sneak_attack="2d6")), nimble(), dice=[10, 1, 6, 6]).damage == 17


@pytest.mark.parametrize(("feats", "action"), [([], "standard action"), (["Improved Feint"], "move action")])
def test_improved_feint_makes_it_a_move_action(feats, action):
    assert action in odds("feint", trickster(feats=feats), target()).title


@pytest.mark.parametrize(("tumble", "defensively", "totally"), [(4, 2, 4), (5, 3, 6)])
def test_fighting_defensively_gives_2_and_total_defense_4_or_3_and_6_with_5_ranks_in_tumble(
    tumble, defensively, totally
):
    acrobat = fencer(dexterity=14, skills={"tumble": tumble + 2})
    assert armor_class(roll("attack", acrobat, target(), defensively=True, dice=[1]).actor) == 14 + defensively
    assert armor_class(roll("total-defense", acrobat).actor) == 14 + totally


def test_fighting_defensively_costs_4_on_every_attack_until_the_next_turn():
    outcome = roll("full-attack", fencer(bab=6), target(), defensively=True, dice=[1, 1])
    assert [throw.total for throw in outcome.rolls] == [1 + 6, 1 + 1]
    assert odds("provoke", target(), outcome.actor).reactions[0].bonus == 6


def test_the_bonus_counts_against_an_attack_of_opportunity_that_the_attack_draws():
    assert odds("trip", fencer(), swordsman(), defensively=True).reactions[0].against == 16


def test_a_dodge_bonus_counts_against_a_touch_and_is_lost_with_dexterity():
    guarded = roll("total-defense", fencer(ac={"total": 14, "touch": 10, "flat_footed": 14})).actor
    assert odds("trip", swordsman(), guarded).attacks[0].against == 14
    assert armor_class(guarded, target_is="flat-footed") == 14


def test_one_in_total_defense_makes_no_attack_of_opportunity():
    assert not odds("provoke", target(), roll("total-defense", fencer()).actor).reactions


def test_combat_expertise_trades_attack_for_armor_class_and_adds_to_fighting_defensively():
    outcome = roll("attack", fencer(feats=["Combat Expertise"]), target(), expertise=3, defensively=True, dice=[1])
    assert (outcome.rolls[0].total, armor_class(outcome.actor)) == (1 + 8 - 3 - 4, 14 + 3 + 2)


@pytest.mark.parametrize(("bab", "points", "verdict"), [(4, 4, "yes"), (4, 5, "no"), (9, 5, "yes"), (9, 6, "no")])
def test_combat_expertise_trades_at_most_5_or_the_base_attack_bonus(bab, points, verdict):
    assert odds("attack", fencer(bab=bab, feats=["Combat Expertise"]), target(), expertise=points).verdict == verdict


@pytest.mark.parametrize("sheet", [{}, {"feats": ["Combat Expertise"], "weapons": ["longbow"]}])
def test_combat_expertise_needs_the_feat_and_a_melee_attack(sheet):
    assert odds("attack", fencer(**sheet), target(), expertise=1).verdict == "no"


def test_stunning_fist_calls_for_a_save_against_10_plus_half_the_level_plus_wisdom():
    answer = odds("attack", stunner(level=5), target(saves={"fort": 2}), stunning_fist=True)
    assert answer.chance["target.stunned"] == Fraction(11, 20) * Fraction(12, 20)


def test_a_stunned_foe_drops_its_weapon_and_is_easier_to_hit_for_the_rest_of_the_flurry():
    outcome = roll("flurry", stunner(), nimble(weapons=["longsword"]), stunning_fist=True, dice=[19, 1, 1, 1])
    assert (outcome.targets[0].conditions, outcome.rolls[-1].against) == ({"stunned", "disarmed"}, "AC 10")


def test_a_stunned_foe_does_not_drop_a_gauntlet():
    outcome = roll("attack", stunner(), target(weapons=["spiked gauntlet"]), stunning_fist=True, dice=[19, 1, 1])
    assert outcome.targets[0].conditions == {"stunned"}


def test_a_miss_wastes_the_rounds_one_try_to_stun():
    assert len(roll("flurry", stunner(), target(), stunning_fist=True, dice=[1, 19, 1]).rolls) == 3


@pytest.mark.parametrize("sheet", [{"dr": "20/-"}, {"type": "undead"}, {"type": "ooze"}])
def test_nobody_is_stunned_who_takes_no_damage_or_is_immune_to_critical_hits(sheet):
    assert odds("attack", stunner(), target(**sheet), stunning_fist=True).chance["target.stunned"] == 0


def test_a_stunning_blow_needs_the_feat_and_a_fist():
    assert odds("attack", monk(4), target(), stunning_fist=True).verdict == "no"
    assert odds("attack", stunner(), target(), stunning_fist=True, weapon="kama").verdict == "no"
