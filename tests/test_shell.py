"""The command as a shell meets it: help, completion, colour and encodings."""

import os
import shlex
import subprocess
import sys
from functools import partial
from importlib.metadata import version
from pathlib import Path

import click
import pytest
from click.shell_completion import ShellComplete

import fracas
from fracas.cli.commands import fracas as root


def leaves(command=root, path=()):
    if not isinstance(command, click.Group):
        return {" ".join(path): command}
    return {name: leaf for word, each in command.commands.items() for name, leaf in leaves(each, (*path, word)).items()}


def offered(line):
    *words, typed = line.split(" ")
    return [each.value for each in ShellComplete(root, {}, "fracas", "").get_completions(words, typed)]


def in_a_process(*arguments, **environment):
    outside = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "PYTHONIOENCODING")}
    return [sys.executable, "-m", "fracas", *map(str, arguments)], outside | environment


@pytest.mark.parametrize("name", sorted(leaves().keys() - {"completion"}))
def test_each_commands_help_has_an_example_that_it_accepts(name):
    command = leaves()[name]
    example = " ".join(command.help.partition("Example:")[2].split("\n\n")[0].partition(" > ")[0].split())
    assert example.startswith(f"fracas {name}")
    assert command.make_context(name, shlex.split(example)[1 + len(name.split()) :]).params


def test_it_gives_its_version(run):
    assert run("--version").out == f"fracas {version('fracas')}\n"


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_it_prints_a_completion_script(run, shell):
    assert f"_FRACAS_COMPLETE={shell}_complete" in run("completion", shell).out


def test_tab_offers_maneuvers_options_files_and_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ogre-mage.txt").touch()
    assert offered("odds cru") == ["crush"]
    assert offered("odds crush og") == ["ogre-mage.txt", "ogre"]
    assert offered("odds crush ogre cat --set air") == ["airborne="]


def test_in_a_fight_tab_offers_its_own_maneuvers_and_combatants(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fracas.Fight.new("a.fight", "wren", "bear")
    assert offered("fight do a.fight c") == ["called-shot", "charge", "cleave"]
    assert offered("fight do a.fight attack W") == ["Wren"]
    assert offered("fight join a.fight ske") == ["skeleton"]
    assert offered("fight do missing.fight attack W") == []


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
@pytest.mark.parametrize(("environment", "styled"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_bold_type_unless_no_color_is_set(environment, styled):
    command, variables = in_a_process("odds", "attack", "brawler", "cat", **environment)
    ours, theirs = os.openpty()
    subprocess.run(command, env=variables, stdout=theirs, check=True)
    assert (b"\x1b[" in os.read(ours, 1000)) is styled


def test_what_is_redirected_is_utf_8_whatever_the_system_prefers(tmp_path):
    (tmp_path / "a.yaml").write_text("rules: dnd35\nname: Добрыня", encoding="utf-8")
    narrow = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command, variables = in_a_process("import", tmp_path / "a.yaml", **narrow)
    assert fracas.loads(subprocess.check_output(command, env=variables).decode()).name == "Добрыня"


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX pipe")
@pytest.mark.parametrize("argument", ["list", "--help"])
def test_a_closed_pipe_is_not_taken_for_the_rules_saying_no(argument):
    command, variables = in_a_process(argument)
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        ended = subprocess.run(command, env=variables, stdout=pipe, stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs /dev/full")
@pytest.mark.parametrize("argument", ["list", "--help"])
def test_a_full_output_is_not_called_a_bug(argument):
    command, variables = in_a_process(argument)
    with Path("/dev/full").open("wb") as full:
        ended = subprocess.run(command, env=variables, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ended.returncode, ended.stderr) == (74, "error: the output cannot be written: No space left on device\n")


@pytest.mark.parametrize("line", ["fight party a.fight party", "fight log a.fight", "card wren", "sweep trip ogre cat"])
def test_a_file_that_cannot_be_written_whole_is_left_as_it_was(tmp_path, line):
    resource = pytest.importorskip("resource")
    fracas.Fight.new(tmp_path / "a.fight", fracas.Entrant("wren", "party"), "bear")
    (tmp_path / "old").write_text("as it was")
    command, variables = in_a_process(*line.split(), "-o", "old", PYTHONDONTWRITEBYTECODE="1")
    fill_the_disk = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (20, 20))
    ended = subprocess.run(command, env=variables, cwd=tmp_path, capture_output=True, preexec_fn=fill_the_disk)
    assert (ended.returncode, ended.stderr) == (2, b"error: old: cannot be written: File too large\n")
    assert (tmp_path / "old").read_text() == "as it was"
    assert sorted(each.name for each in tmp_path.iterdir()) == ["a.fight", "old"]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs links and POSIX permissions")
def test_a_file_that_is_written_over_keeps_its_link_and_its_permissions(run, tmp_path):
    (real := tmp_path / "real.md").touch(0o600)
    (link := tmp_path / "link.md").symlink_to(real)
    run("card", "wren", "-o", link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777, real.read_text()[:6]) == (True, 0o600, "# Wren")
