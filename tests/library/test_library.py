"""A campaign's creatures are found by name, and the library follows its files."""

import json

import pytest

from fracas import Fight, InputError, Library
from tests.library.conftest import block

KNAVE = "rules: adnd2e\nname: Fen Gaunt\nhit_dice: 3\nac: 6\n"


def found(*words, **filters):
    return [each.name for each in Library().search(*words, **filters)]


@pytest.mark.parametrize(
    ("filters", "names"),
    [
        ({"name": "gau"}, ["Fen Gaunt", "Fen Gaunt Chief"]),
        ({"name": "young drake"}, ["Peat Drake, Young"]),
        ({"type": "Undead", "hit_dice": "3+"}, ["Fen Gaunt Chief"]),
        ({"challenge": "1/2"}, ["Gloom Moth"]),
        ({"challenge": "4-5"}, ["Fen Gaunt Chief", "Peat Drake, Young"]),
        ({"hit_dice": 9}, ["Peat Drake, Young"]),
        ({"rules": "uesrpg"}, []),
    ],
)
def test_a_search_is_by_name_game_type_challenge_and_hit_dice(campaign, filters, names):
    assert found(**filters) == names


def test_a_range_that_is_no_range_is_refused(campaign):
    with pytest.raises(InputError, match="challenge: expected a number or a range"):
        found(challenge="hard")


@pytest.mark.parametrize(("name", "hp"), [("fen gaunt", 9), ("FEN-GAUNT", 9), ("young peat drake", 40), ("chief", 27)])
def test_a_name_that_can_mean_only_one_loads_it(campaign, name, hp):
    assert Library().load(name).hp == hp


def test_two_of_one_name_are_told_apart_by_their_source(campaign):
    with pytest.raises(InputError, match=r"could be 'books/fens.txt#Gloom Moth' or 'moor.txt#Gloom Moth'"):
        Library().load("gloom moth")
    assert Library().load("moor.txt#Gloom Moth").hp == 4


def test_a_page_that_was_saved_twice_is_one_creature(campaign):
    (campaign / "copy.txt").write_text(block("Fen Gaunt"), "utf-8")
    assert Library().load("fen gaunt").hp == 9


def test_a_sheet_wins_over_a_book(campaign, run):
    (campaign / "mine.yaml").write_text(run("import", "fen gaunt").out.replace("hp: 9", "hp: 11"), "utf-8")
    assert Library().load("fen gaunt").hp == 11


def test_it_follows_files_that_are_changed_added_and_removed(campaign):
    library = Library()
    assert library.load("chief").hp == 27
    (campaign / "books" / "fens.txt").write_text(block("Fen Gaunt Chief", hp=30), "utf-8")
    (campaign / "moor.txt").rename(campaign / "heath.md")
    assert library.load("chief").hp == Library().load("chief").hp == 30
    assert library.find("gloom moth").address == "heath.md#Gloom Moth"


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"made by": 0}'])
def test_a_damaged_index_is_built_again(campaign, damage):
    before = Library().search()
    (campaign / ".fracas-library").write_text(damage, "utf-8")
    assert Library().search() == before
    assert json.loads((campaign / ".fracas-library").read_text("utf-8"))["files"]


def test_a_creature_from_the_index_is_as_it_is_from_its_file(campaign, run):
    Library().search()
    assert run("import", "chief").out == run("import", "books/fens.txt#Fen Gaunt Chief").out


def test_a_file_that_cannot_be_read_costs_no_other(campaign):
    (campaign / "notes.txt").write_text("Buy dice.", "utf-8")
    assert [each.file for each in Library().unreadable()] == ["notes.txt"]
    assert len(found()) == 5


def test_a_link_out_of_the_campaign_is_not_followed(campaign, tmp_path_factory):
    (outside := tmp_path_factory.mktemp("outside") / "secret.txt").write_text(block("Secret"), "utf-8")
    (campaign / "link.txt").symlink_to(outside)
    assert found("secret") == []


@pytest.mark.parametrize(
    "command",
    ["odds attack @ fighter", "roll attack fighter @", "can @", "attacks @", "card @", "sweep attack fighter @"],
)
def test_a_command_takes_a_name_as_an_actor(campaign, run, command):
    ran = run(*(word.replace("@", "chief") for word in command.split()))
    assert (ran.status, ran.err) == (0, "")
    assert "Fen Gaunt Chief" in ran.out


def test_a_name_is_looked_for_in_the_game_that_the_others_play(campaign, run):
    (campaign / "old.yaml").write_text(KNAVE, "utf-8")
    assert "AC 6" in run("odds", "attack", "knight", "fen gaunt").out
    assert "AC 14" in run("odds", "attack", "fighter", "fen gaunt").out
    assert "could be" in run("attacks", "fen gaunt").err


def test_a_fight_is_started_and_joined_by_name(campaign, run):
    run("fight", "new", "a.fight", "party=fighter", "foes=fen gaunt:2", "--in-order")
    run("fight", "join", "a.fight", "foes=chief")
    assert len(Fight.open("a.fight").creatures("foes")) == 3


def test_a_misspelt_name_is_met_with_the_nearest(campaign, run):
    assert "did you mean 'Fen Gaunt'?" in run("attacks", "fen guant").err


def test_the_command_lists_what_it_finds(campaign, run):
    assert run("library", "--type", "dragon").out.split("  ") == [
        *("Peat Drake, Young", "dnd35", "dragon, CR 5, 9 HD", "moor.txt#Peat Drake, Young\n")
    ]


def test_an_example_keeps_its_name_and_the_command_says_so(campaign, run):
    (campaign / "hills.txt").write_text(block("Ogre", "Giant"), "utf-8")
    run("library")
    ran = run("attacks", "ogre")
    assert "greatclub" in ran.out
    assert ran.err == "note: 'ogre' is the shipped example; for your own, name 'hills.txt'\n"


def test_a_column_is_found_by_its_tables_title_too(tmp_path):
    table = "Heron\n\tGrey\tNight\nARMOR CLASS:\t5\t6\nTHAC0:\t17\t15\n"
    (tmp_path / "herons.txt").write_text(table, "utf-8")
    assert (Library(tmp_path).find("night heron").name, len(Library(tmp_path).search("her"))) == ("Night", 2)


@pytest.mark.parametrize(("plural", "name"), [("mire wolves", "Mire Wolf"), ("Fen Gaunts", "Fen Gaunt")])
def test_a_plural_finds_the_creature(campaign, plural, name):
    (campaign / "wolf.txt").write_text(block("Mire Wolf"), "utf-8")
    assert Library(campaign).search(plural)[0].name == Library(campaign).find(plural).name == name
