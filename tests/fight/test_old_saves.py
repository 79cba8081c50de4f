"""Fights as each format saved them, beside what they showed then. Never make these files again: mend the code."""

import json
import re
import shutil

import pytest

from fracas import Fight
from tests.support import FIXTURES

SAVES = [f"format-1-{game}" for game in ("dnd35", "adnd2e", "uesrpg")]


@pytest.fixture(params=SAVES)
def file(request, tmp_path):
    return shutil.copyfile(FIXTURES / f"{request.param}.fight", tmp_path / f"{request.param}.fight")


def shown_then(file):
    return json.loads((FIXTURES / f"{file.stem}.json").read_text(encoding="utf-8"))


def as_far_as(then, now):
    """A later release may add fields, so only those that were there are compared."""
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    if isinstance(then, dict) and then.keys() & {"combatants", "name", "title", "label", "source"}:
        return {field: as_far_as(value, now[field]) for field, value in then.items()}
    return now


def test_an_old_save_has_the_status_that_it_had(file):
    then = shown_then(file)["status"]
    assert as_far_as(then, Fight.open(file).status().to_json()) == then


def test_an_old_save_has_the_log_that_it_had(file):
    then = shown_then(file)["log"]
    assert as_far_as(then, [each.to_json() for each in Fight.open(file).log()]) == then


def test_an_old_save_is_undone_to_its_start_and_redone(file):
    fight = Fight.open(file)
    before = fight.status().combatants
    undone = 0
    while fight.status().can_undo:
        fight.undo()
        undone += 1
    assert all(each.hp == each.full_hp for each in fight.status().combatants)
    for _ in range(undone):
        fight.redo()
    assert fight.status().combatants == before


def test_an_old_saves_last_action_is_amended_with_its_dice_and_its_pack(file):
    fight = Fight.open(file)
    old, new = fight.log()[-1], fight.amend(mod=1, seed=1)
    assert new.rolls[0].faces == old.rolls[0].faces
    assert "Our table" in fight.set_rules().account[0]


def test_an_old_save_plays_on_until_its_timed_conditions_end(file):
    fight = Fight.open(file)
    timed = {condition for each in fight.status().combatants for condition in each.durations}
    for seed in range(20):
        fight.next(seed=seed)
    assert {"blessed", "rattled"} <= timed
    assert not any(timed.intersection(each.conditions) for each in Fight.open(file).status().combatants)


def test_an_old_save_names_no_folder(file):
    assert not re.search(r'"(/|[A-Za-z]:\\)', file.read_text(encoding="utf-8"))
