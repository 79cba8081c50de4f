"""The first page: the examples, a new fight, and those that are saved."""

from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

import fracas
from fracas.errors import blaming
from fracas.reading import names
from fracas.web.campaign import campaign
from fracas.web.entrants import Arrival, entrants_of

page = Blueprint("start", __name__)


class Example(NamedTuple):
    title: str
    story: str
    entrants: tuple[Arrival, ...]


EXAMPLES = {
    "dnd35": Example(
        "Ogres at the ford",
        "A fighter and a rogue have one ogre between them. The monk has the other to herself.",
        (
            Arrival(file="fighter", side="party", at="D3"),
            Arrival(file="rogue", side="party", at="G4"),
            Arrival(file="monk", side="party", at="I3"),
            Arrival(file="ogre", side="foes", at="E3"),
            Arrival(file="ogre", side="foes", at="J3"),
        ),
    ),
    "adnd2e": Example(
        "The barrow door",
        "A knight and a halfling archer meet six skeletons. There is no map: the GM says who is where.",
        (
            Arrival(file="knight", side="party"),
            Arrival(file="wren", side="party"),
            Arrival(file="skeleton", side="foes", count=6),
        ),
    ),
    "uesrpg": Example(
        "Toll on the Gold Road",
        "A legionary and a net fighter decline to pay two highwaymen.",
        (
            Arrival(file="ilvara", side="party"),
            Arrival(file="net-fighter", side="party"),
            Arrival(file="highwayman", side="foes", count=2),
        ),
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
    name = campaign().start(chosen.title, entrants_of(chosen.entrants))
    campaign().put_on_show(name)
    return redirect(url_for("table.show", name=name), 303)
