"""Spending the Advantages that a combat roll gave, a special action among them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver
from fracas.engine.scene import SUCCESS, Scene, Tie
from fracas.engine.settings import Settings
from fracas.engine.table import Choice, Table
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.conditions import OVEREXTENDED, OVERWHELMED, PRESSING
from fracas.games.uesrpg.sheets.sheet import Sheet
from fracas.reading import names

PRECISION, PENETRATE, FORCEFUL = "precision-strike", "penetrate-armor", "forceful-impact"
PRESS, OVEREXTEND, OVERWHELM = "press-advantage", "overextend", "overwhelm"
OF_AN_ATTACK = (PENETRATE, PRESS, PRECISION, FORCEFUL, OVERWHELM)
OF_A_DEFENSE = (OVEREXTEND, OVERWHELM)

_A_ROUND = Dice(flat=1)


class Won(NamedTuple):
    winner: str
    loser: str
    number: int
    uses: tuple[str, ...]
    """`OF_AN_ATTACK` or `OF_A_DEFENSE`."""
    wanted: tuple[str, ...]
    special_options: tuple[tuple[str, str], ...]
    """For a special action that is taken."""


def special_actions(attempt: Attempt[Sheet], fighter: Fighter, style: str | None = None) -> list[str]:
    return list(filter(None, (names.find(name, attempt.maneuvers) for name in fighter.special_advantages(style))))


def spend(table: Table, scene: Scene, attempt: Attempt[Sheet], won: Won) -> tuple[Scene, frozenset[str]]:
    """Also gives those that were taken, since some bear on the damage that follows."""
    taken: list[str] = []
    for index in range(won.number):
        turned = attempt.turned(scene, won.winner, won.loser)
        open_to_it = [use for use in (*_useful(turned, won.uses), *_specials(turned, won)) if use not in taken]
        wanted = names.find("".join(won.wanted[index : index + 1]), open_to_it)
        use = table.choose(Choice(won.winner, "Advantage", tuple(open_to_it), wanted or open_to_it[0]))
        taken.append(use)
        scene = _special(table, scene, turned, use, won) if use not in won.uses else _plain(table, scene, use, won)
    return scene, frozenset(taken)


def _useful(attempt: Attempt[Sheet], uses: Sequence[str]) -> list[str]:
    """The first is the default, so Penetrate Armor goes last against a foe with none."""
    bare = not any(piece.rating for piece in attempt.targets[0].sheet.armor.values())
    return sorted(uses, key=lambda use: bare and use == PENETRATE)


def _specials(attempt: Attempt[Sheet], won: Won) -> list[str]:
    listed = special_actions(attempt, Fighter.actor_of(attempt), dict(won.special_options).get(options.STYLE.name))
    allowed = []
    for id in listed:
        maneuver = attempt.maneuvers[id]
        if options.ADVANTAGE in maneuver.options:
            asking = replace(attempt, fine_print=attempt.fine_print.scratch())
            objections = maneuver.objections(_as_an_advantage(asking, maneuver, won))
            allowed += [id] * all(objection.gms_call for objection in objections)
    return allowed


def _as_an_advantage(attempt: Attempt[Sheet], maneuver: Maneuver[Any], won: Won) -> Attempt[Sheet]:
    known = [option.name for option in maneuver.options]
    given = {name: value for name, value in won.special_options if name in known}
    return replace(attempt, options=Settings.read("option", given, maneuver.options))


def _special(table: Table, scene: Scene, attempt: Attempt[Sheet], id: str, won: Won) -> Scene:
    """Its success is its own, and not the attack's."""
    maneuver = attempt.maneuvers[id]
    after = maneuver.plan(_as_an_advantage(attempt, maneuver, won)).play(table, replace(scene, events=frozenset()))
    return replace(after, events=scene.events | (after.events - {SUCCESS}))


def _plain(table: Table, scene: Scene, use: str, won: Won) -> Scene:
    if use == PRESS:
        return inflict(table, scene, won.winner, PRESSING, _A_ROUND).tying(won.winner, Tie(PRESSING, won.loser, ""))
    if use in (OVEREXTEND, OVERWHELM):
        return inflict(table, scene, won.loser, OVEREXTENDED if use == OVEREXTEND else OVERWHELMED, _A_ROUND)
    return scene
