"""The first page: the examples, a new fight, and those that are saved."""

from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

import fracas
from fracas import Entrant
from fracas.errors import blaming
from fracas.reading import names
from fracas.web.campaign import campaign

page = Blueprint("start", __name__)


class Example(NamedTuple):
    title: str
    story: str
    entrants: tuple[Entrant, ...]


EXAMPLES = {
    "dnd35": Example(
        "Ogres at the ford",
        "A fighter and a rogue have one ogre between them. The monk has the other to herself.",
        (
            Entrant("fighter", "party", at="D3"),
            Entrant("rogue", "party", at="G4"),
            Entrant("monk", "party", at="I3"),
            Entrant("ogre", "foes", at="E3"),
            Entrant("ogre", "foes", at="J3"),
        ),
    ),
    "adnd2e": Example(
        "The barrow door",
        "A knight and a halfling archer meet six skeletons. There is no map: the GM says who is where.",
        (Entrant("knight", "party"), Entrant("wren", "party"), Entrant("skeleton", "foes", count=6)),
    ),
    "uesrpg": Example(
        "Toll on the Gold Road",
        "A legionary and a net fighter decline to pay two highwaymen.",
        (Entrant("ilvara", "party"), Entrant("net-fighter", "party"), Entrant("highwayman", "foes", count=2)),
    ),
}


@page.get("/")
def index() -> str:
    games = [fracas.game(rules) for rules in fracas.GAMES]
    return render_template("start.html", games=games, examples=EXAMPLES, campaign=campaign())


@page.post("/examples")
def example() -> Response:
    with blaming("rules"):
        chosen = EXAMPLES[names.pick("game", request.form["rules"], EXAMPLES)]
    return redirect(url_for("table.show", name=campaign().start(chosen.title, chosen.entrants)), 303)
