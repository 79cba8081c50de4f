"""Feats, conditions and abilities are entries in one book, and every figure follows from them."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

import fracas
from fracas import odds
from fracas.engine.modifiers import Modifier, stacked, total
from fracas.engine.traits.book import TraitBook
from fracas.engine.traits.trait import Bonus
from tests.fight.table import enemy, fight_of, friend
from tests.support import actor, swordsman, target


def pack_of(tmp_path, body):
    (tmp_path / "p.yaml").write_text(f"pack: Test\nrules: dnd35\n{body}\n", "utf-8")
    return fracas.load_packs(tmp_path / "p.yaml")


@pytest.mark.parametrize(("condition", "lost"), [("fatigued", 1), ("entangled", 2), ("exhausted", 3)])
def test_a_lowered_dexterity_lowers_ac_the_reflex_save_and_the_skills_alike(tmp_path, condition, lost):
    packs = pack_of(tmp_path, "maneuvers: [{id: roll-away, target: optional, steps: [check: {using: tumble, dc: 15}]}]")
    rogue = actor(dexterity=18, ac=16, saves={"ref": 9}, skills={"Tumble": 12}, conditions=[condition])
    assert odds("attack", swordsman(), rogue).attacks[0].against == 16 - lost
    assert odds("effect", target(), rogue, damage=5, save="reflex", dc=15).checks[0].bonus == 9 - lost
    assert odds("roll-away", rogue, packs=packs).checks[0].bonus == 12 - lost


def test_a_stated_save_already_holds_the_feat_that_raises_it():
    def will(**fields):
        return odds("effect", actor(), target(feats=["Iron Will"], **fields), damage=1, save="will", dc=15).checks[0]

    assert (will(saves={"will": 5}).bonus, will().bonus) == (5, 2)


def test_doing_without_specialization_keeps_other_feats_that_start_with_weapon(tmp_path):
    packs = pack_of(
        tmp_path,
        "feats: [{name: Weapon Master, modifiers: +2}]\n"
        "maneuvers: [{id: wild, steps: [attack: {without: [specialization]}]}]",
    )
    master = actor(weapons=["longsword"], feats=["Weapon Focus (longsword)", "Weapon Master"])
    assert [odds(each, master, target(), packs=packs).attacks[0].bonus for each in ("attack", "wild")] == [11, 10]


def test_of_one_type_only_the_best_bonus_and_the_worst_penalty_count():
    assert total(stacked([Modifier(value, f"spell {value}", "morale") for value in (-1, 1, -3, 2)])) == -1


def test_dodge_bonuses_stack():
    assert total(stacked([Modifier(1, "one", "dodge"), Modifier(1, "another", "dodge")])) == 2


def test_a_foe_who_is_put_to_sleep_is_taken_alive(tmp_path):
    packs = pack_of(tmp_path, "maneuvers: [{id: lull, steps: [gains: sleeping]}]")
    best = fracas.advise(actor(), target(), goal="alive", packs=packs).suggestions[0]
    assert (best.maneuver, best.score) == ("lull", 1)


def test_an_extension_of_charge_runs_up_to_its_target(tmp_path):
    packs = pack_of(tmp_path, "maneuvers: [{id: rush, extends: charge}]")
    fight = fight_of(friend(actor(weapons=["longsword"]), "A1"), enemy(target(), "H1"), packs=packs)
    fight.do("rush", "Actor", "Target", seed=1)
    assert fight.status()["Actor"].square == "G1"


def test_an_answer_mentions_only_what_is_the_gms_and_could_matter():
    feats, qualities = ["Track", "Sand Dancer"], ["darkvision 60 ft.", "tremorsense"]
    spider = actor(weapons=["club"], feats=feats, special_qualities=qualities)
    assert odds("attack", spider, target()).not_applied == {"Actor": ("Sand Dancer", "tremorsense")}
    assert odds("effect", target(), spider, dc=10, save="will", condition="dazed").not_applied == {
        "Actor": ("Sand Dancer",)
    }
    assert set(spider.not_applied) == {*feats, *qualities}


def test_a_bonus_to_a_figure_that_the_game_lacks_is_refused_at_once():
    with pytest.raises(ValueError, match="atack"):
        TraitBook(["attack"]).talent("Aim", Bonus("atack", 1))


def test_no_rule_asks_for_a_feat_by_name():
    game = Path(fracas.__file__).parent / "games" / "dnd35"
    rules = [path for folder in ("combat", "maneuvers") for path in (game / folder).glob("*.py")]
    asking = re.compile(r"feats\.has\(|\.knows\(")
    assert [path.name for path in rules if asking.search(path.read_text("utf-8"))] == []


def test_an_option_for_one_blow_holds_for_the_first_attack_and_spends_one_use(tmp_path):
    smite = "{name: Smite, uses: {count: 2}, option: {name: smite, one_blow: true}, modifiers: {value: 3, when: smite}}"
    packs = pack_of(tmp_path, f"feats: [{smite}]")
    paladin = actor(bab=6, weapons=["longsword"], feats=["Smite"])
    assert [each.bonus for each in odds("full-attack", paladin, target(), smite=True, packs=packs).attacks] == [13, 5]
    fight = fight_of(paladin, target(), packs=packs)
    fight.do("full-attack", "Actor", "Target", smite=True, seed=1)
    assert fight.status()["Actor"].uses == {"Smite": 1}


def test_the_gm_is_not_reminded_of_an_ability_that_a_pack_plays(tmp_path):
    packs = pack_of(tmp_path, "abilities: [{name: venom, on_hit: {steps: [gains: sickened]}}]")
    snake = actor(natural_weapons=[{"name": "bite", "damage": "1d4"}], special_attacks=["venom", "rust"])
    account = fracas.roll("attack", snake, target(), dice=[15, 1], packs=packs).account
    assert "For the GM to settle: perhaps rust." in account


def test_a_blow_that_a_trigger_adds_counts_towards_the_actions_success(tmp_path):
    again = "{name: Backswing, uses: {count: 1, per: round}, on_miss: {spends_a_use: true, steps: [attack]}}"
    swinger = actor(weapons=["longsword"], feats=["Backswing"])
    answer = odds("attack", swinger, target(ac=19), packs=pack_of(tmp_path, f"feats: [{again}]"))
    assert answer.chance["success"] == Fraction(3, 4)


def test_a_fight_names_the_options_that_a_combatants_feats_give_it():
    status = fight_of(actor(feats=["Stunning Fist"]), target()).status()
    assert (status["Actor"].options, status["Target"].options) == (("stunning_fist",), ())


def test_a_pack_may_give_its_meaning_to_a_class_feature(tmp_path):
    packs = pack_of(tmp_path, "abilities: [{name: smite evil, modifiers: +3}]")
    paladin = actor(classes={"paladin": 4}, weapons=["longsword"])
    plain, housed = odds("attack", paladin, target()), odds("attack", paladin, target(), packs=packs)
    assert (plain.attacks[0].bonus, plain.not_applied) == (8, {})
    assert (housed.attacks[0].bonus, housed.not_applied) == (11, {})
