"""Browsing the maneuvers, and switching the campaign's rulings and packs."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

import fracas
from fracas import Fault, InputError, ManeuverInfo
from fracas.reading.forms import Flag, Form, Text
from fracas.reading.text import decode
from fracas.web.campaign import campaign
from fracas.web.errors import fragment
from fracas.web.fields import Names, checked, nested
from fracas.web.pages.controls import Control

page = Blueprint("rules", __name__)


class _Switches(Form):
    packs: Names = []
    rulings: dict[Text, Text] = {}
    fight: Text | None = None
    apply: Flag = False


@page.get("/rules/<rules>")
def browse(rules: str) -> str:
    words = request.args.get("q", "").casefold().split()
    every = fracas.maneuvers(rules, packs=campaign().house_rules.packs())
    found = [each for each in every if all(word in _text_of(each) for word in words)]
    by_name_first = sorted(found, key=lambda each: not all(word in each.name.casefold() for word in words))
    return render_template("rules.html", game=fracas.game(rules), games=_games(), maneuvers=by_name_first)


def _text_of(maneuver: ManeuverInfo) -> str:
    return " ".join((maneuver.id, maneuver.name, maneuver.action, maneuver.summary, *maneuver.text)).casefold()


def _games() -> list[fracas.GameInfo]:
    return [fracas.game(rules) for rules in fracas.GAMES]


@page.get("/rules/<rules>/house")
def house(rules: str) -> str:
    """It reads no pack that is in force, so that a broken one can be switched off here."""
    game, house_rules = fracas.game(rules), campaign().house_rules
    ruled = dict(house_rules.rulings(game.id))
    if name := request.args.get("fight"):
        with campaign().fight(name) as fight:
            ruled |= fight.rulings
    controls = [Control.of(each, ruled.get(each.name, ""), boxes=False) for each in game.rulings]
    return render_template("house.html", game=game, games=_games(), house_rules=house_rules, controls=controls)


@page.post("/rules/<rules>/house")
def switch(rules: str) -> Response:
    switches, house_rules = checked(_Switches, nested(request.form)), campaign().house_rules
    house_rules.switch(fracas.game(rules).id, switches.packs, switches.rulings)
    if not (switches.fight and switches.apply):
        news = "Saved. New fights, and commands that are run in the campaign folder, use these rules."
        return fragment("#notice", render_template("parts/notice.html", faults=[news], good=True))
    with campaign().fight(switches.fight) as fight:
        fight.set_rules(rulings=dict.fromkeys(fight.rulings), packs=house_rules.packs())
    return redirect(url_for("table.show", name=switches.fight), 303)


@page.post("/rules/<rules>/packs")
def add_a_pack(rules: str) -> Response:
    if not (upload := request.files.get("upload")):
        raise InputError(Fault("Choose a file first."))
    title = upload.filename or "pack"
    campaign().house_rules.add(title, decode(upload.read(), title))
    return redirect(url_for("rules.house", rules=rules, fight=request.form.get("fight") or None), 303)
