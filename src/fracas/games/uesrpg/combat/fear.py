"""Panic and Horror tests, and what comes of failing one."""

from typing import NamedTuple

from fracas.dice import D100, Dice
from fracas.engine.afflictions import inflict
from fracas.engine.maneuver import Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.table import Roll, Table
from fracas.games.uesrpg.combat.d100 import endures, resisting
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.wounds import drained
from fracas.games.uesrpg.traits import afflictions
from fracas.games.uesrpg.traits.book import FEAR, HORROR, PANIC
from fracas.games.uesrpg.traits.conditions import DEAD, PRONE, UNCONSCIOUS

_FOR_GOOD, _A_ROUND, _D4, _D6 = Dice(), Dice(flat=1), Dice.of(1, 4), Dice.of(1, 6)


class _Row(NamedTuple):
    up_to: int
    told: str
    """It follows a name."""
    conditions: tuple[tuple[str, Dice], ...]
    stamina: Dice = _FOR_GOOD
    may_kill: bool = False


_DESPAIR = ((PRONE, _FOR_GOOD), (afflictions.OVERCOME, _D6))
_TABLES = {
    PANIC: (
        _Row(30, "has no reactions until its next turn", ((afflictions.STARTLED, _A_ROUND),)),
        _Row(60, "has -10 until it snaps out of it", ((afflictions.SPOOKED, _FOR_GOOD),)),
        _Row(90, "has -10, and will come no nearer", ((afflictions.FRIGHTENED, _FOR_GOOD),)),
        _Row(95, "loses its nerve", ((afflictions.FROZEN_WITH_FEAR, _FOR_GOOD), (afflictions.FRIGHTENED, _FOR_GOOD))),
        _Row(100, "must run, and can snap out of it only once it is safe", ((afflictions.FLEEING, _FOR_GOOD),)),
    ),
    HORROR: (
        _Row(40, "faints", ((UNCONSCIOUS, _A_ROUND), (afflictions.FRIGHTENED, _FOR_GOOD))),
        _Row(60, "is violently sick", ((afflictions.OVERCOME, _A_ROUND),), Dice(flat=1)),
        _Row(80, "must attack whoever is nearest, friend or foe", ((afflictions.MANIC, _FOR_GOOD),), _D4),
        _Row(90, "falls down in despair", _DESPAIR, _D4),
        _Row(95, "is senseless for 1d4 hours", ((UNCONSCIOUS, _FOR_GOOD),)),
        _Row(99, "loses 1d8 Willpower or Personality for good, and will not face the horror again", _DESPAIR),
        _Row(100, "is senseless for 1d4 hours, if it lives", ((UNCONSCIOUS, _FOR_GOOD),), may_kill=True),
    ),
}


def frighten(table: Table, scene: Scene, victim: Fighter, kind: str, modifier: int) -> Scene:
    name, rows = victim.name, _TABLES[kind]
    if trait := victim.ignores(FEAR):
        table.tell(f"{name} knows no fear ({trait}).")
        return scene
    if resisting(victim, ("willpower",), f"{kind.title()} test", FEAR, kind, modifier=modifier).passes(table):
        return scene
    row = rows[table.roll(Roll(name, f"{kind} table", D100), lambda face: sum(face > each.up_to for each in rows))]
    table.tell(f"{name} {row.told}.")
    for condition, lasts in row.conditions:
        scene = inflict(table, scene, name, condition, lasts)
    if row.stamina:
        lost = table.roll(Roll(name, "stamina lost", row.stamina), int) if row.stamina.groups else row.stamina.flat
        scene = drained(table, scene, name, lost)
    if row.may_kill and not endures(table, victim, "Endurance test against dying of fright"):
        scene = inflict(table, scene, name, DEAD, _FOR_GOOD)
    return scene.noting(SUCCESS)


def snap_out(victim: Fighter, condition: str) -> Plan:
    test = resisting(victim, ("willpower",), "Willpower test to snap out of it", FEAR)

    def play(table: Table, scene: Scene) -> Scene:
        if not test.passes(table):
            return scene
        table.tell(f"{victim.name} snaps out of it.")
        return scene.losing(victim.name, condition)

    return play
