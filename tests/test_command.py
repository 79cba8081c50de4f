"""The command: what it prints, and how it exits."""

import io
import json
import subprocess
import sys
from fractions import Fraction

import pytest

import fracas
from fracas.display.chances import percent
from tests.support import FIXTURES

STALKER = FIXTURES / "marsh-stalker.txt"


def answer(ran):
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def test_odds_in_json_are_exact_fractions(run):
    odds = answer(
        run("odds", "attack", "brawler", "fighter", "--set", "opportunity=no", "--mod", "+2", "--mod", "-3", "--json")
    )
    [attack] = odds["attacks"]
    assert (odds["verdict"], odds["reasons"], odds["chance"]["success"]) == ("yes", [], "2/5")
    assert (attack["bonus"], attack["damage"], attack["needs"]) == (3, "1d3+2", 13)
    assert attack["modifiers"][-1] == {"value": -1, "source": "one-off modifier", "applied": True}
    assert sum(map(Fraction, odds["damage"]["distribution"].values())) == 1


def test_a_roll_in_json_has_each_roll_with_its_faces_and_modifiers(run):
    outcome = answer(run("roll", "crush", STALKER, "cat", "--dice", "14, 3,5", "--json"))
    assert (outcome["happened"], outcome["damage"]) == (["success", "target.dead"], 15)
    assert [(each["faces"], each["total"]) for each in outcome["rolls"]] == [([14], 27), ([3, 5], 15)]
    assert (outcome["after"]["target"]["hp"], outcome["after"]["target"]["conditions"]) == (-13, ["dead"])


def test_a_modifier_that_does_not_apply_is_shown_with_the_reason(run):
    ran = run("odds", "attack", "cat", "ogre", "--set", "flanking=true")
    assert "[no +2 flanking: a creature with no reach cannot flank]" in " ".join(ran.out.split())


@pytest.mark.parametrize("command", ["odds", "roll"])
def test_a_no_exits_one_and_is_still_printed(run, command):
    ran = run(command, "flurry", "ogre", "cat")
    assert (ran.status, ran.err) == (1, "")
    assert "A flurry needs a level of monk" in ran.out
    assert "Allowed by the GM" in run(command, "flurry", "ogre", "cat", "--force").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("odds crush ogre cat --set pin", "needs a value: true|false"),
        ("odds crush ogre cat --set pin=no --set pin=yes", "is given twice"),
        ("odds crush ogre cat --set mod=2", "unknown option 'mod'"),
        ("odds crush ogre cat --seed 1", "No such option"),
        ("roll crush ogre cat --dice 21", "not a face of a d20"),
        ("attacks ogre --set flanking=true", "does not apply to a list of attacks"),
        ("show crsh", "did you mean 'crush'?"),
        ("list --rules gurps", "unknown game 'gurps'"),
    ],
)
def test_bad_input_exits_two_with_a_message_and_no_traceback(run, arguments, message):
    ran = run(*arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
    assert "Traceback" not in ran.err


def test_a_bug_exits_seventy(run, monkeypatch):
    monkeypatch.setattr(fracas, "odds", lambda *_, **__: 1 / 0)
    assert run("odds", "crush", "ogre", "cat").status == 70


def test_ask_prompts_on_standard_error_and_asks_again_after_a_slip(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("25\n14\n3 5\n"))
    ran = run("roll", "crush", "hill-giant", "cat", "--ask", "--json")
    assert answer(ran)["damage"] == 18
    assert ran.err.count("Hill giant, crush at Cat: 1d20 (+17 is added), needs 2 > ") == 2


def test_ask_does_not_roll_for_input_that_has_ended(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("14\n"))
    ran = run("roll", "crush", "hill-giant", "cat", "--ask")
    assert ran.status == 2
    assert "the input ended at 'Hill giant, damage'" in ran.err


def test_list_and_can_name_the_same_maneuvers(run):
    listed = answer(run("list", "--rules", "dnd35", "--json"))["maneuvers"]
    judged = answer(run("can", "ogre", "cat", "--json"))["maneuvers"]
    assert [each["id"] for each in listed] == [each["id"] for each in judged]
    assert all(each["id"] in run("list").out and each["id"] in run("can", "ogre").out for each in listed)


def test_show_explains_the_rules_the_options_and_the_rulings(run):
    out = run("show", "crush").out
    assert all(part in out for part in ("two sizes smaller", "pin=true|false", "crush-damage=SIZE:DICE"))
    assert answer(run("show", "Flurry of Blows", "--json"))["maneuvers"][0]["id"] == "flurry"


def test_attacks_are_written_as_a_stat_block_would(run):
    lines = [each["line"] for each in answer(run("attacks", STALKER, "--json"))["routines"]]
    assert "+1 longspear +12/+7 melee (2d6+8/x3) and bite +9 melee (1d8+2 plus poison)" in lines
    assert "2 claws +11 melee (1d6+5) and bite +9 melee (1d8+2 plus poison)" in lines


def test_options_narrow_the_attacks_to_one_choice(run):
    routines = answer(run("attacks", "fighter", "--set", "off_hand=unarmed", "--json"))["routines"]
    assert routines[0]["line"] == (
        "bastard sword +7/+2 melee (1d10+3/19-20) and unarmed strike +7 melee (1d3+1 nonlethal)"
    )


def test_what_import_prints_is_a_sheet(run, tmp_path):
    for source in (STALKER, FIXTURES / "mire-table.txt"):
        (tmp_path / "saved.yaml").write_text(run("import", source).out, encoding="utf-8")
        saved = fracas.load_all(tmp_path / "saved.yaml")
        assert [each.sheet for each in saved] == [each.sheet for each in fracas.load_all(source)]


def test_import_warns_of_a_creature_with_no_attack_apart_from_its_output(run, tmp_path):
    (tmp_path / "husk.txt").write_text("Husk\nHit Dice: 2d12 (13 hp)\nBase Attack/Grapple: +1/+1", encoding="utf-8")
    assert run("import", tmp_path / "husk.txt").err.startswith("Warning: Husk came in with no attack")


def test_import_reads_the_good_files_and_reports_the_bad(run):
    ran = run("import", "nowhere.txt", STALKER, "--json")
    report = json.loads(ran.out)
    assert ran.status == 2
    assert [each["file"] for each in report["errors"]] == ["nowhere.txt"]
    assert [(each["file"], each["unread"], each["mismatches"]) for each in report["creatures"]] == [
        (str(STALKER), [], [])
    ]


def test_check_says_what_is_odd_about_a_valid_sheet(run, tmp_path):
    (tmp_path / "a.yaml").write_text("rules: dnd35\nname: Wren\ngrapple: 9\nfeats: [Stunning Fist]")
    ran = run("check", tmp_path / "a.yaml")
    assert ran.status == 0
    assert all(part in ran.out for part in ("Wren is valid", "printed +9 is used", "Stunning Fist needs"))


def test_a_name_cannot_steer_the_terminal(run, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps({"rules": "dnd35", "name": "Wren\x1b]0;x\x07"}))
    assert "\x1b" not in run("odds", "attack", tmp_path / "a.json", "cat").out


def test_a_stat_block_may_come_on_standard_input():
    command = [sys.executable, "-m", "fracas", "odds", "crush", "-", "cat", "--json"]
    done = subprocess.run(command, input=STALKER.read_bytes(), capture_output=True, check=True)
    assert json.loads(done.stdout)["roles"]["actor"] == "Marsh Stalker"


@pytest.mark.parametrize(
    ("chance", "shown"),
    [("0", "0%"), ("1/100000", "<0.01%"), ("1/3", "33.33%"), ("99999/100000", ">99.99%"), ("1", "100%")],
)
def test_a_percentage_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown
