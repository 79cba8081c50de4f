"""What the players may see. It is built up from an allow-list, and never cut down from the GM's view."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

from flask import Blueprint, render_template

import fracas
from fracas import Entry, Fight, InputError, ManeuverInfo, Standing
from fracas.reading import names
from fracas.web.board import Figure, board_of
from fracas.web.campaign import campaign

players = Blueprint("players", __name__)

PLAYERS_SIDES = ("party", "players", "pcs")
_PLAIN_TO_SEE = {
    *("asleep", "bleeding", "blinded", "burning", "charging", "cowering", "dazed", "dead", "defending", "disarmed"),
    *("entangled", "grappling", "held", "kneeling", "mounted", "paralyzed", "pinned", "pinning", "prone"),
    *("restrained", "sitting", "sleeping", "stunned", "weapon-broken"),
}
_OUT_OF_SIGHT = frozenset({"hidden", "invisible"})
_RECENT = 12


class Seen(TypedDict):
    name: str
    ours: bool
    acting: bool
    health: str
    conditions: list[str]
    square: str | None
    squares_across: int
    hp: int | None
    full_hp: int | None
    left: list[str]


class View(TypedDict):
    round: int | None
    combatants: list[Seen]
    events: list[str]


def is_ours(side: str) -> bool:
    return names.find(side, PLAYERS_SIDES) is not None


def view_of(fight: Fight) -> View:
    status = fight.status()
    seen = {each.name: _seen(each) for each in status.combatants if not each.hidden}
    maneuvers = {each.id: each for each in fracas.maneuvers(status.rules, packs=fight.packs)}
    open_deeds = [
        each
        for each in fight.log()
        if each.maneuver in maneuvers and not each.secret and seen.keys() >= {*each.actors, *each.targets}
    ]
    events = [" ".join(_told(each, maneuvers[str(each.maneuver)], seen)) for each in open_deeds[-_RECENT:]]
    return View(round=status.round, combatants=list(seen.values()), events=events)


def _seen(standing: Standing) -> Seen:
    ours = is_ours(standing.side)
    return Seen(
        name=standing.name,
        ours=ours,
        acting=standing.acting,
        health=_health(standing),
        conditions=[each for each in standing.conditions if ours or each in _PLAIN_TO_SEE],
        square=standing.square if ours or _OUT_OF_SIGHT.isdisjoint(standing.conditions) else None,
        squares_across=standing.squares_across,
        hp=standing.hp if ours else None,
        full_hp=standing.full_hp if ours else None,
        left=list(standing.left) if ours else [],
    )


def _health(standing: Standing) -> str:
    if standing.down:
        return "down"
    if standing.hp is None or standing.full_hp is None or standing.hp - standing.nonlethal >= standing.full_hp:
        return "unhurt"
    return "hurt" if (standing.hp - standing.nonlethal) * 2 > standing.full_hp else "badly hurt"


def _told(entry: Entry, maneuver: ManeuverInfo, seen: Mapping[str, Seen]) -> Iterator[str]:
    """None of the log's own sentences, which may hold any number."""
    # The target of one who only stands up is whoever may strike at it.
    aimed = entry.targets and (maneuver.least_targets or maneuver.id == "effect")
    on = f" on {names.listed(entry.targets)}" if aimed else ""
    yield f"{names.listed(entry.actors)}: {maneuver.name}{on}."
    yield from ["It fails."] * ("success" not in entry.happened)
    for name, each in seen.items():
        damage, down = entry.damage_to.get(name), _leaves_down(entry, name)
        if damage and each["ours"]:
            yield f"{name} takes {damage}{', and is down' * down}."
        elif damage or down:
            yield f"{name} is {'down' if down else 'hurt'}."


def _leaves_down(entry: Entry, name: str) -> bool:
    """Then, whatever has become of it since."""
    states = (line.removeprefix(f"{name}: ") for line in entry.afterwards if line.startswith(f"{name}: "))
    return any({"unconscious", "dead"}.intersection(each.split(", ")) for each in states)


def _on_show() -> View:
    """An error's message is not for the players either."""
    try:
        with campaign().fight(campaign().on_show or "") as fight:
            return view_of(fight)
    except InputError:
        return View(round=None, combatants=[], events=[])


def _stamp(view: View) -> str:
    """Unlike the fight's version, it does not change when something hidden does."""
    return hashlib.sha256(json.dumps(view).encode()).hexdigest()[:16]


@players.get("/players")
def page() -> str:
    view = _on_show()
    figures = [
        Figure(each["name"], each["square"], each["squares_across"], not each["ours"], each["acting"], down)
        for each in view["combatants"]
        for down in [each["health"] == "down"]
        if each["square"]
    ]
    return render_template("players.html", view=view, stamp=_stamp(view), board=board_of(figures))


@players.get("/players/stamp")
def stamp() -> str:
    return _stamp(_on_show())


@players.get("/api/players")
def as_json() -> dict[str, Any]:
    return dict(_on_show())
