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
        "Trouble at the ford",
        "Six heroes of 6th level, with rage, smites, volleys and trips, meet two ogres, a troll and three ghouls.",
        (
            Arrival(file="barbarian", side="party", at="E3"),
            Arrival(file="paladin", side="party", at="E6"),
            Arrival(file="tripper", side="party", at="D8"),
            Arrival(file="knife-fighter", side="party", at="H2"),
            Arrival(file="cleric", side="party", at="C5"),
            Arrival(file="archer", side="party", at="A4"),
            Arrival(file="ogre", side="foes", at="F2"),
            Arrival(file="ogre", side="foes", at="F8"),
            Arrival(file="troll", side="foes", at="F5"),
            Arrival(file="barrow-ghoul", side="foes", at="J5", count=3),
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
