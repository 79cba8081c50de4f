"""What the players may see. It is built up from an allow-list, and never cut down from the GM's view."""

import hashlib
import json
from functools import lru_cache
from itertools import islice
from typing import Any, TypedDict

from flask import Blueprint, render_template

import fracas
from fracas import Fight, InputError, Standing
from fracas.api.wording import Is, Quality, Wordings, flagged
from fracas.reading import names
from fracas.web.board import Figure, board_of
from fracas.web.campaign import campaign
from fracas.web.players_events import told

players = Blueprint("players", __name__)

PLAYERS_SIDES = ("party", "players", "pcs")
_RECENT = 12
_LOOKS_BACK = 200


class Seen(TypedDict):
    name: str
    ours: bool
    acting: bool
    health: str
    conditions: list[str]
    tags: list[str]
    square: str | None
    squares_across: int
    hp: int | None
    full_hp: int | None
    nonlethal: int | None
    left: list[str]


class PlayersView(TypedDict):
    round: int | None
    combatants: list[Seen]
    events: list[str]


def is_ours(side: str) -> bool:
    return names.find(side, PLAYERS_SIDES) is not None


def view_of(fight: Fight) -> PlayersView:
    return _view_at(fight, fight.status().version)


@lru_cache(maxsize=4)
def _view_at(fight: Fight, _version: int) -> PlayersView:
    """Kept, since every phone asks for it again and again."""
    status = fight.status()
    wordings = fracas.game(status.rules, packs=fight.packs).wordings
    maneuvers = {each.id: each for each in fracas.maneuvers(status.rules, packs=fight.packs)}
    events = (told(each, maneuvers, status, is_ours) for each in reversed(fight.log(last=_LOOKS_BACK)))
    return PlayersView(
        round=status.round,
        combatants=[_seen(each, wordings) for each in status.combatants if not each.hidden],
        events=list(islice(filter(None, events), _RECENT))[::-1],
    )


def _seen(standing: Standing, wordings: Wordings) -> Seen:
    ours = is_ours(standing.side)
    conditions = [each for each in standing.conditions if ours or flagged(each, Quality.PLAIN_TO_SEE, wordings)]
    in_sight = ours or not any(flagged(each, Is.UNSEEN, wordings) for each in standing.conditions)
    return Seen(
        name=standing.name,
        ours=ours,
        acting=standing.acting,
        health=_health(standing),
        conditions=conditions,
        tags=[tag for condition, tag in standing.tags.items() if condition in conditions],
        square=standing.square if in_sight else None,
        squares_across=standing.squares_across,
        hp=standing.hp if ours else None,
        full_hp=standing.full_hp if ours else None,
        nonlethal=standing.nonlethal if ours else None,
        left=list(standing.left) if ours else [],
    )


def _health(standing: Standing) -> str:
    if standing.down:
        return "down"
    if standing.hp is None or standing.full_hp is None or standing.hp - standing.nonlethal >= standing.full_hp:
        return "unhurt"
    return "hurt" if (standing.hp - standing.nonlethal) * 2 > standing.full_hp else "badly hurt"


def _on_show() -> PlayersView:
    """An error's message is not for the players either."""
    try:
        with campaign().fight(campaign().on_show or "") as fight:
            return view_of(fight)
    except InputError:
        return PlayersView(round=None, combatants=[], events=[])


def _stamp(view: PlayersView) -> str:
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
