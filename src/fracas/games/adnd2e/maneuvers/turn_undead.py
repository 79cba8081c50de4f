"""A priest or a paladin turns the undead."""

from collections.abc import Iterator

from fracas.dice import D20, Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.effect import MOST_CAUGHT
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.preview import Check
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.table import Roll, Table
from fracas.engine.traits.flags import Is
from fracas.games.adnd2e.combat.actions import THE_ROUND, OnInitiative
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.memory import count_of, counting
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.conditions import (
    DEAD,
    TURNED,
)
from fracas.games.adnd2e.undead import TURNED_AS, row_by_hit_dice, undead_called

_TRIED = "tries at turning"
_TURNS, _DESTROYS, _DESTROYS_MORE = 3, 5, 7
"""How many steps the priest must be ahead on the table to do each with no roll."""
_NEEDS = {-4: 20, -3: 19, -2: 16, -1: 13, 0: 10, 1: 7, 2: 4}
_FEWEST_AFFECTED = 2


def _level(priest: Fighter) -> int:
    levels = priest.levels.classes
    return max(levels.get("cleric", 0), levels.get("priest", 0), levels.get("paladin", 0) - 2, 0)


def _row(undead: Fighter) -> str:
    if row := undead.sheet.form.turned_as or undead_called(undead.sheet.name):
        return row
    undead.relies_on("thac0")
    return row_by_hit_dice(undead.sheet.levels.in_all)


def _lead(level: int, undead: Fighter) -> int:
    """Each row of the table is the one above it, moved a column to the right."""
    column = level - 1 if level < 10 else min(level // 2 + 4, 11)
    return column - TURNED_AS.index(_row(undead))


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    priest = Fighter.actor_of(attempt)
    if not _level(priest):
        yield Objection(f"Turning needs a cleric, or a paladin of level 3; {priest.name} is neither.")
    if count_of(attempt.actor, _TRIED):
        yield Objection(f"{priest.name} has had its one try in this encounter.", situational=True)
    for target in Fighter.targets_of(attempt):
        if target.sheet.kind != "undead":
            yield Objection(f"{target.name} is not undead, by its sheet's kind.", situational=True)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    priest = Fighter.actor_of(attempt)
    standing = [each for each in Fighter.targets_of(attempt) if Is.DEAD not in each.traits]
    weakest_first = sorted(standing, key=lambda each: each.sheet.levels.in_all)
    leads = {each.name: _lead(max(_level(priest), 1), each) for each in weakest_first}
    modifiers = (attempt.one_off,) if attempt.mod else ()
    needs = {name: _NEEDS[lead] - attempt.mod for name, lead in leads.items() if lead in _NEEDS}
    check = Check(priest.name, "turning", modifiers, min(needs.values())) if needs else None
    commands = "evil" in priest.sheet.alignment
    for each in standing:
        attempt.fine_print.note(_as_it_stands(each, leads[each.name]))
    if commands:
        attempt.fine_print.note(f"{priest.name} is evil, and commands those whom another would turn or destroy.")

    def within_its_power(face: int) -> tuple[str, ...]:
        return tuple(name for name, lead in leads.items() if lead >= _TURNS or face >= needs.get(name, 21))

    def play(table: Table, scene: Scene) -> Scene:
        scene, reached = counting(scene, priest.name, _TRIED, 1), within_its_power(0)
        if check:
            table.foretell(check)
            reached = table.roll(Roll(priest.name, check.label, D20, modifiers, needs=check.needs), within_its_power)
        if not reached:
            table.tell("None of them is turned.")
            return scene
        count = _so_many(table, priest, "undead affected", Dice.of(2, 6), len(reached))
        weak = [name for name in reached[count:] if leads[name] >= _DESTROYS_MORE]
        for name in (*reached[:count], *weak[: _so_many(table, priest, "more destroyed", Dice.of(2, 4), len(weak))]):
            if leads[name] >= _DESTROYS and not commands:
                scene = inflict(table, scene.gaining(name, TURNED), name, DEAD, Dice())
            else:
                scene = inflict(table, scene, name, TURNED, Dice())
        return scene.noting(SUCCESS)

    return play


def _so_many(table: Table, priest: Fighter, label: str, dice: Dice, most: int) -> int:
    return most if most <= _FEWEST_AFFECTED else table.roll(Roll(priest.name, label, dice), lambda n: min(n, most))


def _as_it_stands(undead: Fighter, lead: int) -> str:
    sure = "is destroyed with no roll" if lead >= _DESTROYS else "is turned with no roll"
    result = f"needs {_NEEDS[lead]}" if lead in _NEEDS else sure if lead > 0 else "cannot be turned"
    return f"{undead.sheet.name}, on the {_row(undead)} row, {result}."


TURN_UNDEAD = Maneuver[Sheet](
    id="turn-undead",
    name="Turn undead",
    action=THE_ROUND,
    summary="Drive off 2d6 undead, or destroy those that are far weaker.",
    rules=(
        "A cleric turns at its level, and a paladin at two less. A druid cannot. There is one try in an encounter.",
        "One d20 is read against each target's number in the table. The row is the sheet's turned_as, or that of its "
        "name, or else that of its Hit Dice. The weak are turned with no roll, and the weaker still destroyed.",
        "2d6 are affected, those with the fewest Hit Dice first. Of the very weakest, 2d4 more are destroyed.",
        "The turned make no attack until the GM ends it, as when someone presses within 10 feet of them. An evil "
        "priest commands them instead, and destroys none.",
    ),
    options=(),
    rulings=(),
    objections=_objections,
    plan=_plan,
    targets=range(1, MOST_CAUGHT + 1),
    behaviour=(OnInitiative(0, with_the_weapon=False),),
)
