import io
import json
import shlex
from pathlib import Path

import pytest

from fracas import Fight
from fracas.cli.fight import fight as group

FILE = Path("a.fight")

ACTIONS = {
    "rest Rogue": "Rogue rests.",
    "do attack Fighter 'Ogre 2' --dice 15,5 --force": "Ogre 2 takes 8 damage.",
    "amend --set flanking=true": "(amended)",
    "next": "It is Rogue's turn.",
    "delay Rogue": "Fighter delays until after Rogue.",
    "move Fighter B3": "to B3.",
    "join foes=troll --seed 1": "Troll (",
    "leave 'Ogre 2'": "Ogre 2 leaves the fight.",
    "undo": "Undone: Attack",
    "redo": "Redone: GM: damage",
    "damage 7 Rogue --nonlethal": "Rogue takes 7 nonlethal damage.",
    "heal 1d8 'Ogre 1' --dice 3": "Ogre 1 recovers 3 hit points.",
    "condition blessed party --modifier +1 --rounds 2": "Rogue is now blessed (+1 to attack)",
    "condition flat-footed Rogue --remove": "Rogue is no longer flat-footed.",
    "place Rogue off": "Rogue is off the grid.",
    "initiative Rogue=17": "Rogue (17)",
    "hide foes": "The players no longer see Ogre 1 and Ogre 2.",
    "side party 'Ogre 2'": "Ogre 2",
    "sheet Rogue monk": "Rogue has a new sheet.",
    "rules --ruling opposed-ties=defender": "opposed-ties=defender",
}
LOOKS = {
    "status": ("21/29 hp", "combatants"),
    "log": ("Ogre 1 takes 8 damage.", "entries"),
    "can Fighter 'Ogre 1'": ("trip", "maneuvers"),
    "odds attack Fighter 'Ogre 1' --force": ("bastard sword", "chance"),
    "party party": ("name: Rogue", "sheets"),
    "recover": ("It is whole already.", "lines_cut"),
}


@pytest.fixture
def fight(run, tmp_path, monkeypatch):
    """Runs a command on a fight in which the fighter has just hit an ogre, and some damage was undone."""
    monkeypatch.chdir(tmp_path)

    def fight(line, file=FILE):
        command, *rest = shlex.split(line)
        return run("fight", command, file, *rest)

    for line in (
        "new party=fighter@B2 rogue@A1 foes=ogre:2@C2 --in-order --average-hp",
        "do attack Fighter 'Ogre 1' --dice 10,5",
        "damage 1 Rogue",
        "undo",
    ):
        assert fight(line).status == 0
    return fight


def test_a_declaration_is_counted_and_listed(fight):
    fight("new cutpurse guard --dice 6,5", "b.fight")
    assert "Guard (8), Cutpurse (9)" in fight("declare sap Cutpurse --set weapon=sap", "b.fight").out
    assert "declared: Sap in round 1" in fight("status", "b.fight").out


def test_every_subcommand_is_tried_here():
    assert {line.split()[0] for line in (*ACTIONS, *LOOKS, "new", "spend", "declare")} == set(group.commands)


@pytest.mark.parametrize(("line", "told"), ACTIONS.items())
def test_an_action_is_saved_and_says_what_happened_and_who_is_to_act(fight, line, told):
    status, out, err = fight(line)
    assert (status, err) == (0, "")
    assert told in out
    assert out.splitlines()[-1].startswith("Round 1, ")
    assert Fight.open(FILE).status().version == 5


@pytest.mark.parametrize("line", ACTIONS)
def test_an_actions_json_has_the_entry_and_the_status(fight, line):
    answer = json.loads(fight(f"{line} --json").out)
    assert {"verdict", "happened", "damage", "rolls"} <= set(answer)
    assert answer["status"] == json.loads(fight("status --json").out)


@pytest.mark.parametrize("line", LOOKS)
def test_a_look_answers_in_text_or_json_and_changes_nothing(fight, line):
    before, (told, key) = FILE.read_bytes(), LOOKS[line]
    assert told in fight(line).out
    assert key in json.loads(fight(f"{line} --json").out)
    assert FILE.read_bytes() == before


def test_the_status_json_has_the_round_the_turn_and_each_combatant(fight):
    status = json.loads(fight("status --json").out)
    ogre = status["combatants"][2]
    assert (status["round"], status["turn"]) == (1, "Fighter")
    assert (ogre["name"], ogre["hp"], ogre["conditions"]) == ("Ogre 1", 21, ["flat-footed"])


def test_new_takes_sides_counts_squares_surprise_and_hiding(fight):
    line = "new party=fighter monk foes=ogre:2@H4 --surprised foes --hidden ogre --in-order --json"
    status = json.loads(fight(line, "b.fight").out)["status"]
    assert (status["round"], status["combatants"][2]["square"]) == (0, "H4")
    assert [(each["side"], each["hidden"]) for each in status["combatants"]] == [
        *[("party", False)] * 2,
        *[("foes", True)] * 2,
    ]


def test_spend_takes_a_resource_and_a_negative_amount_gives_it_back(fight):
    fight("new ilvara highwayman --in-order", "b.fight")
    assert "Ilvara has 1 AP." in fight("spend ap Ilvara --amount 2", "b.fight").out
    answer = json.loads(fight("spend ap Ilvara --amount -1 --json", "b.fight").out)
    assert answer["status"]["combatants"][0]["resources"]["ap"] == 2


@pytest.mark.parametrize(
    "line", ["do attack Rogue 'Ogre 1'", "odds attack Rogue 'Ogre 1'", "move Fighter B30", "amend --maneuver crush"]
)
def test_a_no_is_printed_exits_1_and_saves_nothing(fight, line):
    before = FILE.read_bytes()
    text, data = fight(line), fight(f"{line} --json")
    assert (text.status, data.status, json.loads(data.out)["verdict"]) == (1, 1, "no")
    assert "Not allowed" in text.out
    assert FILE.read_bytes() == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new fighter", "is there already"),
        ("do atack Fighter Ogre", "attack"),
        ("do attack Figter Ogre", "Fighter"),
        ("do attack Fighter 'Ogre 1' --force --dice 10", "too few"),
        ("do attack Fighter 'Ogre 1' --force --dice 2,2", "too many"),
        ("do attack Fighter 'Ogre 1' --force --ask", "the input ended"),
        ("amend --set flanking=perhaps", "flanking"),
        ("next --initiative Rogue=3", "initiative"),
        ("delay Fighter", "no turn"),
        ("move Fighter nowhere", "square"),
        ("join wren", "adnd2e"),
        ("join ogre:0", "count"),
        ("join ogre --surprised foes", "foes"),
        ("leave Troll", "Troll"),
        ("damage lots Rogue", "damage"),
        ("heal 1d0 Rogue", "healing"),
        ("condition prone Rogue --rounds 0", "rounds"),
        ("condition prone Rogue --remove --rounds 2", "--remove does not go with --rounds"),
        ("spend ap Rogue", "nothing to spend"),
        ("place Rogue A0", "square"),
        ("initiative Rogue", "initiative"),
        ("hide", "NAME"),
        ("sheet Rogue nobody.yaml", "no such file"),
        ("rules --ruling luck=good", "luck"),
        ("rules --with nothing.yaml", "nothing.yaml"),
        ("can Ogre", "name one of them"),
        ("log --last 0", "--last"),
        ("log --json -o a.md", "--json does not go with Markdown"),
        ("log -o a.fight", "is a fight"),
        ("party party -o a.fight", "is a fight"),
    ],
)
def test_bad_input_names_its_cause_exits_2_and_saves_nothing(fight, monkeypatch, line, cause):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    before = FILE.read_bytes()
    status, out, err = fight(line)
    assert (status, out, FILE.read_bytes()) == (2, "", before)
    assert cause in err


def test_every_command_refuses_a_file_that_is_missing_or_no_fight(fight):
    Path("notes.txt").write_text("rules: dnd35")
    for line in (*ACTIONS, *LOOKS):
        for file, cause in (("gone.fight", "cannot be"), (".", "cannot be"), ("notes.txt", "is not a fight")):
            status, _, err = fight(line, file)
            assert (status, err.startswith(f"error: {file}: {cause}")) == (2, True)
    assert Path("notes.txt").read_text() == "rules: dnd35"


def test_ask_asks_again_after_a_slip(fight, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("21\n10\n5\n"))
    status, out, err = fight("do attack Fighter 'Ogre 1' --force --ask --json")
    assert (status, json.loads(out)["damage"]) == (0, 8)
    assert "'21' is not a face of a d20" in err


def test_offer_asks_for_choices_and_not_for_dice(fight, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("no\n" * 5))
    fight("condition flat-footed foes --remove")
    _, out, err = fight("do trip Fighter 'Ogre 1' --force --offer --seed 1")
    assert "Ogre 1 chooses not to" in out
    assert "1d20" not in err


def test_the_log_marks_typed_dice_and_overrulings_and_can_show_only_its_end(fight):
    fight("do attack Rogue 'Ogre 1' --force --dice 1")
    out = fight("log --last 1").out
    assert "Rogue on Ogre 1 (overruled by the GM)" in out
    assert "(typed)" in out
    assert "The fight begins" not in out


def test_the_log_is_written_as_markdown(fight):
    fight("log -o a.md")
    assert Path("a.md").read_text(encoding="utf-8") == fight("log --markdown").out == Fight.open(FILE).markdown()


def test_a_campaigns_packs_are_read_again_only_on_request(fight):
    Path("fracas.yaml").write_text("packs: [house.yaml]")
    Path("house.yaml").write_text("pack: Our table\nrules: dnd35\ndisable: [trip]")
    assert "the usual rules" in fight("rules").out
    assert "Our table" in fight("rules --reload").out


def test_a_torn_save_is_warned_of_by_the_action_that_replaces_it(fight):
    FILE.write_bytes(FILE.read_bytes()[:-9])
    assert "was cut off" in fight("status").out
    assert "was cut off" in fight("next").out
    assert "was cut off" not in fight("status").out


def test_check_passes_a_whole_fight_and_names_the_line_of_a_damaged_one_until_it_is_recovered(fight, run):
    assert run("check", FILE) == (0, "a.fight: the fight is whole.\n", "")
    assert json.loads(run("check", FILE, "--json").out)["fights"] == ["a.fight"]

    FILE.write_bytes(FILE.read_bytes().replace(b"Rogue takes 1", b"Rogue takes 2"))
    for ran in (run("check", FILE), fight("next")):
        assert (ran.status, ran.err.startswith("error: a.fight:4: is damaged here")) == (2, True)
    assert fight("recover").out == "Cut 2 lines. The file is kept as it was in a.fight.damaged.\n"
    assert run("check", FILE).status == 0


@pytest.mark.parametrize("first", ["party=fighter", "fighter"])
def test_new_does_not_take_a_combatant_for_the_file_that_was_left_out(fight, first):
    ran = fight("new ogre", file=first)
    assert (ran.status, Path(first).exists()) == (2, False)
    assert "file comes first" in ran.err


def test_undo_and_redo_tell_what_the_action_did(fight):
    assert fight("redo").out.startswith("Redone: GM: damage\n  - Rogue takes 1 damage.\n")
    assert fight("undo").out.startswith("Undone: GM: damage\n  - Rogue takes 1 damage.\n")
    assert "  - Ogre 1 takes 8 damage.\n" in fight("undo").out


def test_status_leads_with_the_title_as_it_was_typed(fight):
    fight("""new fighter ogre --title "Grak's lair, part II" """, "b.fight")
    assert fight("status", "b.fight").out.startswith("Grak's lair, part II\n")


def test_status_has_each_condition_in_words_with_its_modifiers(fight):
    for line in ("condition bless Fighter --modifier 1", "condition weapon-broken Fighter", "damage 99 'Ogre 2'"):
        fight(line)
    shown = fight("status").out
    assert "  bless (+1 to attack); broken weapon\n" in shown
    assert "  dead\n" in shown


def test_a_combatant_can_change_sides(fight):
    fight("side party 'Ogre 2'")
    assert Fight.open(FILE).status()["Ogre 2"].side == "party"


def test_can_says_once_what_bars_most_maneuvers(fight):
    shown = " ".join(fight("can Rogue 'Ogre 1'").out.split())
    assert shown.count("It is Fighter's turn") == 1
    assert "That rules out attack, full-attack, " in shown


def test_a_move_takes_dice_for_the_attack_it_draws_and_can_be_amended(fight):
    for line in ("leave 'Ogre 2'", "next", "next"):
        fight(line)
    drawn = fight("""move 'Ogre 1' E2 --dice "15 to hit, 9 damage" """).out
    assert "Fighter, attack of opportunity with bastard sword: 1d20 [6] [called: 15 to hit]" in drawn
    assert "takes" not in drawn
    assert "Ogre 1 takes 9 damage." in fight("amend --mod 1").out
