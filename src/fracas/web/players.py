"""The page on which the players watch, and its JSON."""

import hashlib
import json
from typing import Any

from flask import Blueprint, render_template

from fracas import InputError, PlayersView, players_view
from fracas.web.board import Board, Figure, board_of
from fracas.web.campaign import campaign
from fracas.web.openapi.describing import described

players = Blueprint("players", __name__)


def _on_show() -> PlayersView:
    """An error's message is not for the players either."""
    try:
        with campaign().fight(campaign().on_show or "") as fight:
            return players_view(fight)
    except InputError:
        return PlayersView(round=None, combatants=[], events=[])


def stamp_of(shown: object) -> str:
    """Unlike the fight's version, it does not change when something hidden does."""
    return hashlib.sha256(json.dumps(shown).encode()).hexdigest()[:16]


def board_seen(view: PlayersView) -> Board | None:
    figures = [
        Figure(each["name"], each["square"], each["squares_across"], not each["ours"], each["acting"], down)
        for each in view["combatants"]
        for down in [each["health"] == "down"]
        if each["square"]
    ]
    return board_of(figures)


@players.get("/players")
def page() -> str:
    view = _on_show()
    return render_template("players.html", view=view, stamp=stamp_of(view), board=board_seen(view))


@players.get("/players/stamp")
def stamp() -> str:
    return stamp_of(_on_show())


@players.get("/api/players")
@described(PlayersView)
def as_json() -> dict[str, Any]:
    """What the players may see of the fight that is on show."""
    return dict(_on_show())
