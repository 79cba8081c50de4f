"""Answers are put as a GM would say them."""

import io

import pytest

import fracas
from fracas.display.chances import fraction
from fracas.display.phrases import condition_tags, on_a_hit, outcomes
from fracas.engine.wording import amount_of, wording_of
from fracas.reading import names
from tests.support import actor, target


def labels(*attempt, **options):
    return [label for label, _ in outcomes(fracas.odds(*attempt, **options))]


@pytest.mark.parametrize("rules", fracas.GAMES)
def test_every_condition_of_a_game_has_its_own_words(rules):
    game = fracas.game(rules)
    assert set(game.wordings) == set(game.conditions)


@pytest.mark.parametrize(
    ("condition", "gained", "lost"),
    [
        ("prone", "Wren is now prone", "Wren is no longer prone"),
        ("blade-in", "Wren has the blade in", "Wren can no longer twist the blade"),
        ("bless", "Wren is under bless", "Wren is no longer under bless"),
        ("blessed", "Wren is now blessed", "Wren is no longer blessed"),
    ],
)
def test_a_condition_is_told_in_a_sentence_that_reads(condition, gained, lost):
    wording = wording_of(condition, fracas.game("adnd2e").wordings)
    assert (wording.gained("Wren"), wording.lost("Wren")) == (gained, lost)


def test_the_dead_are_only_dead_and_the_unconscious_are_not_flat_footed():
    assert condition_tags(["dead", "flat-footed", "prone"], "dnd35") == {"dead": "dead"}
    assert list(condition_tags(["unconscious", "flat-footed", "prone"], "dnd35")) == ["prone", "unconscious"]


def test_a_resource_is_counted_in_words():
    amounts = [amount_of("ap", 2), amount_of("attacks_left", 1), amount_of("stamina", 0.456)]
    assert amounts == ["2 AP", "1 attack left", "0.46 stamina"]


def test_a_trip_leads_with_the_fall():
    assert labels("trip", "fighter", "ogre") == ["Ogre prone", "a hit", "Fighter prone"]


def test_a_chance_is_not_listed_twice_under_two_names():
    assert labels("disarm", "fighter", "rogue") == ["Rogue disarmed", "Fighter disarmed"]
    assert labels("attack", "fighter", "cat") == ["a hit", "Cat dead", "Cat dying"]


def test_states_that_were_there_already_are_left_out(run):
    assert labels("attack", "rogue", "troll", target_is="prone") == ["a hit"]
    rolled = run("roll", "attack", "fighter", "ogre", "--dice", "15,1", "--set", "target_is=prone").out
    assert "Afterwards\n  - Ogre: took 4, 25 hp\n" in rolled


def test_only_a_fraction_that_reads_at_a_glance_is_shown():
    shown = [fraction(fracas.odds(each, "fighter", "ogre").chance["target.prone"]) for each in ("trip", "attack")]
    assert (shown, fraction(fracas.odds("attack", "fighter", "ogre").chance["success"])) == (["", ""], "7/10")


def test_like_attacks_are_told_once_and_two_numbers_do_not_run_together(run):
    shown = run("odds", "multiple-arrows", "wren", "bear").out
    assert shown.count("short bow at Bear") == 1
    assert "short bow at Bear, 3 times: " in shown
    assert "-3 for 3 arrows" in shown


def test_a_defense_is_named_whole(run):
    assert "touch AC  8, -4 prone" in run("odds", "trip", "monk", "ogre", "--set", "target_is=prone", "--force").out


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        ("attack --set mage=true", "did you mean 'rage'?"),
        ("attack --set yodel=true", "unknown option 'yodel'"),
        ("attack --set actor_is=rage", "did you mean 'raging'?"),
        ("yodel", "unknown maneuver 'yodel'"),
        ("tirp", "did you mean 'trip'?"),
        ("bull", "did you mean 'bull-rush'?"),
    ],
)
def test_only_a_near_name_is_suggested(run, line, ending):
    maneuver, *flags = line.split()
    assert run("odds", maneuver, "fighter", "ogre", *flags).err.rstrip().endswith(ending)


def test_a_few_names_are_listed_when_none_is_near():
    assert names.unknown("side", "x", ["party", "foes"]) == "unknown side 'x'; use party or foes"


def test_advice_has_its_risks_in_words_and_assumes_only_for_what_it_shows(run):
    shown = run("advise", "wren", "bear").out
    assert "risk: broken weapon 38%" in shown
    assert "Point-blank shot: " in shown
    assert "ammo is taken as special" not in shown
    assert "ammo is taken as special" in run("advise", "wren", "bear", "--all").out


def test_a_condition_as_a_goal_or_a_measure_is_in_words(run):
    assert fracas.advise("fighter", "ogre", goal="gear-damaged").measure == "the chance that Ogre has damaged gear"
    assert run("sweep", "sunder", "fighter", "ogre").out.startswith("Chance that Ogre has damaged gear, ")


def test_can_allows_what_another_weapon_allows_and_says_which(run, tmp_path):
    (sheet := tmp_path / "archer.yaml").write_text("rules: adnd2e\nname: Archer\nweapons: [long bow, long sword]")
    verdicts = {each.id: each for each in fracas.can(sheet, "guard", after="natural-20")}
    assert (verdicts["twist"].verdict, verdicts["twist"].options) == ("yes", {"weapon": "long sword"})
    assert verdicts["attack"].options == {}
    assert "Twist the blade, with the long sword" in run("can", sheet, "guard", "--set", "after=natural-20").out
    assert {each.id: each.verdict for each in fracas.can(sheet, "guard", weapon="long bow")}["flat-strike"] == "no"


def test_with_called_dice_ask_wants_only_the_rest_and_offer_only_the_choices(run, monkeypatch):
    called = ("roll", "attack", "brawler", "cat", "--dice", "nat20, 18 to confirm")
    monkeypatch.setattr("sys.stdin", io.StringIO("no\n1 1\n"))
    asked = run(*called, "--ask")
    assert (asked.err.count(" > "), "Cat takes 6 nonlethal damage." in asked.out) == (2, True)
    monkeypatch.setattr("sys.stdin", io.StringIO("no\n"))
    offered = run(*called, "--offer")
    assert (offered.err.count(" > "), "critical hit" in offered.out) == (1, True)


def test_a_damage_modifier_that_does_not_count_has_only_its_own_brackets():
    [shot] = fracas.odds("attack", actor(weapons=["shortbow"]), target()).attacks
    assert on_a_hit(shot).startswith("1d6 [no +4 Strength: ")
