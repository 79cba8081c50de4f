import errno
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from fracas import Entrant, Fight, MovedOnError
from fracas.fight.save import locking
from fracas.games.dnd35.sheet.sheet import Sheet
from tests.support import faults

HOUSE = """
pack: Our table
rules: dnd35
weapons: [{name: cleaver, damage: 1d10}]
conditions: [{name: winded, modifiers: [-1]}]
"""


@pytest.fixture
def file(tmp_path):
    """Its lines are the header, the start, and 1, 2 and 4 damage to the ogre's 29 hit points."""
    file = tmp_path / "ambush.fight"
    fight = Fight.new(file, "fighter", "ogre", in_order=True)
    for amount in (1, 2, 4):
        fight.damage("Ogre", amount)
    return file


def lines(file):
    return file.read_bytes().splitlines(keepends=True)


def ogres_hp(file):
    return Fight.open(file).status()["Ogre"].hp


def no_space(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class FillingUp:
    """A file on a disk that has room for only so many more bytes."""

    def __init__(self, file, room):
        self.file, self.room = file, room

    def __getattr__(self, name):
        return getattr(self.file, name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()

    def write(self, data):
        written = self.file.write(data[: self.room]) if self.room else no_space()
        self.room -= written
        return written


@pytest.fixture(params=["no room", "room for part of it", "the flush fails"])
def fill_the_disk(request, monkeypatch):
    real, room = open, 40 if "part" in request.param else 0

    def filling_up(path, mode="r", *more, **keywords):
        file = real(path, mode, *more, **keywords)
        return file if mode in ("r", "rb") else FillingUp(file, room)

    if "flush" in request.param:
        return lambda: monkeypatch.setattr(os, "fsync", no_space)
    return lambda: [monkeypatch.setattr(name, filling_up) for name in ("builtins.open", "io.open")]


def test_a_save_cut_at_any_byte_of_its_last_record_loses_only_that_action_and_plays_on(file):
    *earlier, last = lines(file)
    for length in range(len(last)):
        cut = b"".join(earlier) + last[:length]
        file.write_bytes(cut)
        whole = length == len(last) - 1
        fight = Fight.open(file)
        assert fight.status()["Ogre"].hp == (22 if whole else 26)
        assert bool(fight.status().warnings) == (length > 0 and not whole)
        assert file.read_bytes() == cut

        fight.damage("Ogre", 10)
        reopened = Fight.open(file).status()
        assert (reopened["Ogre"].hp, reopened.warnings) == (12 if whole else 16, ())


def test_the_zeros_that_a_power_cut_leaves_are_passed_over(file):
    file.write_bytes(file.read_bytes() + bytes(300))
    Fight.open(file).damage("Ogre", 10)
    assert ogres_hp(file) == 12


def test_whoever_plays_on_after_a_torn_record_is_warned_once(file):
    file.write_bytes(file.read_bytes()[:-20])
    fight = Fight.open(file)
    fight.next()
    assert fight.status().warnings == ("An action was cut off as it was saved, and is left out.",)
    fight.next()
    assert fight.status().warnings == ()


def test_a_save_cut_off_as_it_was_made_says_so(file):
    file.write_bytes(file.read_bytes()[:100])
    assert faults(Fight.open, file) == [f"{file}: holds no fight; it was cut off as it was made"]
    assert faults(Fight.recover, file) == [f"{file}: has no whole action left to go back to"]


def test_a_full_disk_loses_only_the_action_in_hand(file, fill_the_disk, monkeypatch):
    fight, before = Fight.open(file), file.read_bytes()
    fill_the_disk()
    assert faults(fight.damage, "Ogre", 10) == [f"{file}: cannot be written: No space left on device"]
    assert (fight.status()["Ogre"].hp, file.read_bytes()) == (22, before)

    monkeypatch.undo()
    fight.damage("Ogre", 1)
    assert ogres_hp(file) == 21


def test_a_new_fight_on_a_full_disk_leaves_no_file(tmp_path, fill_the_disk):
    fill_the_disk()
    assert "No space left" in faults(Fight.new, tmp_path / "new.fight", "fighter")[0]
    assert list(tmp_path.iterdir()) == []


def test_recovery_cuts_nothing_unless_its_copy_is_safe(file, fill_the_disk):
    file.write_bytes(damaged := file.read_bytes() + b"scribble\n")
    fill_the_disk()
    assert "No space left" in faults(Fight.recover, file)[0]
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], damaged)


def test_processes_that_write_at_once_lose_nothing(tmp_path):
    file, names = tmp_path / "crowd.fight", ["Troll 1", "Troll 2", "Troll 3"]
    Fight.new(file, Entrant("troll", count=3), in_order=True, roll_hp=False)
    script = (
        "import sys, fracas; fight = fracas.Fight.open(sys.argv[1]); fight.status(); print(flush=True); input()\n"
        "for _ in range(25): fight.damage(['Troll 1', sys.argv[2]], 1)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", script, file, name], **pipes) for name in names]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()

    fight = Fight.open(file)
    assert [writer.returncode for writer in writers] == [0, 0, 0]
    assert Counter(each.kind for each in fight.log()) == {"new": 1, "damage": 75}
    assert [each.full_hp - each.hp for each in fight.status().combatants] == [75, 25, 25]


def test_an_action_that_was_asking_for_dice_is_refused_if_another_got_in_first(file):
    def answer_slowly(_question):
        Fight.open(file).damage("Ogre", 10)
        return "1"

    with pytest.raises(MovedOnError):
        Fight.open(file).do("attack", "Fighter", "Ogre", ask=answer_slowly)
    assert [each.kind for each in Fight.open(file).log()] == ["new", *["damage"] * 4]


def test_a_writer_gives_up_on_a_lock_that_is_never_released(file, monkeypatch):
    monkeypatch.setattr(locking, "_PATIENCE", 0)
    fight = Fight.open(file)
    with locking.locked(file, to_write=True):
        assert "another program is holding it" in faults(fight.next)[0]
    assert fight.status().turn == "Fighter"


@pytest.mark.parametrize("contents", [b"", b"my campaign notes"])
def test_a_new_fight_never_replaces_a_file_and_says_so_before_it_asks_for_dice(file, contents):
    file.write_bytes(contents)
    [fault] = faults(Fight.new, file, "fighter", ask=pytest.fail)
    assert fault == f"{file}: is there already, and a new fight never replaces a file"
    assert file.read_bytes() == contents


def test_a_new_fight_never_replaces_a_file_that_appears_while_it_asks_for_dice(tmp_path):
    file = tmp_path / "new.fight"
    assert "is there already" in faults(Fight.new, file, "fighter", ask=lambda _: file.write_text("notes"))[0]
    assert file.read_text() == "notes"


DAMAGE = {
    "a changed figure": lambda old: [*old[:3], old[3].replace(b"takes 2", b"takes 9"), old[4]],
    "a missing line": lambda old: [*old[:3], old[4]],
    "a missing line, and no final line end": lambda old: [*old[:3], old[4].rstrip()],
    "a line twice": lambda old: [*old[:3], *old[2:]],
    "two lines run together": lambda old: [*old[:3], old[3].rstrip(), old[4].rstrip()],
    "a merge conflict": lambda old: [*old[:3], b"<<<<<<< HEAD\n", *old[3:]],
    "bytes that are no text": lambda old: [*old[:3], b"\xff\x00\xfe\n", old[4]],
    "half a line, among old Mac line ends": lambda old: [
        each.rstrip() + b"\r" for each in (*old[:3], old[3][:50], old[4])
    ],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_line_is_reported_left_untouched_and_recovered_on_request(file, damage):
    file.write_bytes(damaged := b"".join(damage(lines(file))))
    assert faults(Fight.open, file)[0].startswith(f"{file}:4: is damaged here, and is left as it is")
    assert file.read_bytes() == damaged

    copy, lost = Fight.recover(file)
    assert (copy.name, copy.read_bytes(), lost) == ("ambush.fight.damaged", damaged, len(damaged.splitlines()) - 3)
    Fight.open(file).damage("Ogre", 10)
    assert ogres_hp(file) == 18


def test_damage_is_reported_at_the_line_that_an_editor_shows(file):
    file.write_bytes(b"\n".join(lines(file)) + b"scribble\n")
    assert faults(Fight.open, file)[0].startswith(f"{file}:10: ")


def test_a_second_recovery_keeps_the_first_ones_copy(file):
    for scribble in (b"one\n", b"two\n"):
        file.write_bytes(file.read_bytes() + scribble)
        Fight.recover(file)
    assert [lines(each)[-1] for each in sorted(file.parent.glob("*.damaged*"))] == [b"one\n", b"two\n"]


def test_recovering_a_whole_fight_does_nothing(file):
    assert Fight.recover(file) == (None, 0)
    assert (list(file.parent.iterdir()), ogres_hp(file)) == ([file], 22)


@pytest.mark.parametrize("use", [Fight.open, Fight.recover])
def test_a_newer_format_is_refused_and_left_untouched(file, use):
    file.write_bytes(newer := file.read_bytes().replace(b'"format":1', b'"format":2') + b"something new\n")
    assert faults(use, file) == [f"{file}: is in format 2, which needs a newer Fracas; this one reads 1"]
    assert file.read_bytes() == newer


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("end", [b"\r\n", b"\r", b"\n\n", b"  \n"])
def test_a_byte_order_mark_and_other_line_ends_change_nothing(file, start, end):
    log = Fight.open(file).log()
    file.write_bytes(start + file.read_bytes().replace(b"\n", end))
    assert Fight.open(file).log() == log
    Fight.open(file).damage("Ogre", 10)
    assert ogres_hp(file) == 12


@pytest.mark.parametrize("change", [Path.unlink, lambda path: path.write_text("rules: nonsense")])
def test_a_fight_is_the_same_after_its_sheets_and_packs_change_or_are_deleted(tmp_path, change):
    sheet, pack, file = tmp_path / "cook.yaml", tmp_path / "house.yaml", tmp_path / "kitchen.fight"
    sheet.write_text("rules: dnd35\nname: Cook\nhp: 9\nweapons: [cleaver]")
    pack.write_text(HOUSE)
    fight = Fight.new(file, sheet, "ogre", in_order=True, packs=pack)
    fight.add_condition("Cook", "winded")
    change(sheet)
    change(pack)

    reopened = Fight.open(file)
    assert (reopened.status(), reopened.log()) == (fight.status(), fight.log())
    [attack] = reopened.odds("attack", "Cook", "Ogre").attacks
    assert (attack.weapon, attack.bonus, attack.damage) == ("cleaver", -1, "1d10")


def test_a_corrected_rule_does_not_rewrite_what_has_happened(file, monkeypatch):
    before = Fight.open(file).status(), Fight.open(file).log()
    monkeypatch.setattr(Sheet, "health", lambda _, harm: frozenset({"dead"} if harm.lethal else ()))
    fight = Fight.open(file)
    assert (fight.status(), fight.log()) == before
    fight.damage("Fighter", 1)
    assert "dead" in fight.status()["Fighter"].conditions


def test_a_weapon_taken_in_uesrpg_is_still_held_after_a_reload_until_that_is_undone(tmp_path):
    file = tmp_path / "road.fight"
    fight = Fight.new(file, "ilvara", "highwayman", in_order=True)
    fight.do("disarm", "Ilvara", "Highwayman", keep=True, force=True, dice="12,95")
    fight = Fight.open(file)
    assert "weapon-taken" in fight.status()["Highwayman"].conditions
    assert fight.odds("attack", "Ilvara", "Highwayman", weapon="war axe").attacks[0].weapon == "war axe"
    fight.undo()
    assert "taken_weapons" not in Fight.open(file).creatures("Ilvara")[0].sheet


def test_a_fight_that_is_kept_open_follows_its_file(file):
    mine, theirs = Fight.open(file), Fight.open(file)
    theirs.damage("Ogre", 10)
    assert mine.status()["Ogre"].hp == 12
    theirs.undo()
    mine.damage("Ogre", 1)
    assert theirs.status()["Ogre"].hp == 21
    assert mine.log() == theirs.log()


def test_a_fight_that_is_kept_open_misses_nothing_across_damage_and_recovery(file):
    mine = Fight.open(file)
    Fight.open(file).damage("Ogre", 10)
    file.write_bytes(file.read_bytes() + b"scribble\n")
    assert "is damaged here" in faults(mine.status)[0]
    Fight.recover(file)
    assert mine.status()["Ogre"].hp == 12


def test_a_fight_that_is_kept_open_never_writes_to_another_in_its_place(file):
    mine = Fight.open(file)
    file.unlink()
    assert "cannot be read" in faults(mine.next)[0]
    Fight.new(file, "monk", "troll")
    theirs = file.read_bytes()
    assert "has been replaced" in faults(mine.next)[0]
    assert file.read_bytes() == theirs


def test_a_writer_that_is_killed_loses_nothing_that_it_reported_and_leaves_no_lock(tmp_path):
    file = tmp_path / "killed.fight"
    Fight.new(file, "troll")
    script = (
        "import sys, fracas; fight = fracas.Fight.open(sys.argv[1])\n"
        "while True: fight.damage('Troll', 1); print(flush=True)"
    )
    with subprocess.Popen([sys.executable, "-c", script, file], stdout=subprocess.PIPE) as writer:
        early = [writer.stdout.readline() for _ in range(5)]
        writer.kill()
        reported = len(early) + len(writer.stdout.readlines())

    fight = Fight.open(file)
    assert len(fight.log()) - 1 in (reported, reported + 1)
    assert fight.heal("Troll", 1).verdict == "yes"
