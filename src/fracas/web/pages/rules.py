"""Browsing the maneuvers, and switching the rulings and packs of the campaign or of one fight."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from werkzeug import Response

import fracas
from fracas import Fault, InputError, ManeuverInfo, Packs
from fracas.api.packs import packs_from
from fracas.reading.forms.fields import Flag, Form, Text
from fracas.reading.text.files import decode
from fracas.web.campaign import campaign
from fracas.web.errors import fragment
from fracas.web.fields import Names, checked, json_field, nested
from fracas.web.fight_rules import FightRules, is_the_fights_own
from fracas.web.house_rules import HouseRules, as_a_pack, is_for_rulings
from fracas.web.pages.controls import Control
from fracas.web.pages.merging import merged
from fracas.web.pages.refusals import beside_their_controls

page = Blueprint("rules", __name__)


class _Switches(Form):
    packs: Names = []
    rulings: dict[Text, Text] = {}
    fight: Text | None = None
    apply: Flag = False
    """To the fight, as well as to the campaign."""
    only_here: Flag = False
    """To the fight alone."""


@page.get("/rules/<rules>")
def browse(rules: str) -> str:
    words = request.args.get("q", "").casefold().split()
    every = fracas.maneuvers(rules, packs=_packs_of(request.args.get("fight")))
    found = [each for each in every if all(word in _text_of(each) for word in words)]
    by_name_first = sorted(found, key=lambda each: not all(word in each.name.casefold() for word in words))
    return render_template("rules.html", maneuvers=by_name_first, **around(rules, request.args.get("fight")))


def _packs_of(name: str | None) -> Packs:
    if not name:
        return campaign().house_rules.packs()
    with campaign().fight(name) as fight:
        return fight.packs


def _text_of(maneuver: ManeuverInfo) -> str:
    return " ".join((maneuver.id, maneuver.name, maneuver.action, maneuver.summary, *maneuver.text)).casefold()


def around(rules: str, fight: str | None) -> dict[str, Any]:
    """What the heading and the tabs need."""
    games = [fracas.game(each) for each in fracas.GAMES]
    return {"game": fracas.game(rules), "games": games, "fight": fight, "title": fight and campaign().title(fight)}


@contextmanager
def _rules_of(name: str | None) -> Iterator[HouseRules | FightRules]:
    """A fight's, or else the campaign's."""
    if not name:
        yield campaign().house_rules
        return
    with campaign().fight(name) as fight:
        yield FightRules(fight, campaign().house_rules)


def _state_of(held: HouseRules | FightRules, rules: str) -> dict[str, Any]:
    packs = {name: True for name in held.in_force() if not is_for_rulings(name)}
    return {"packs": packs, "rulings": dict(held.rulings(rules))}


@page.get("/rules/<rules>/house")
def house(rules: str) -> str:
    return _house(rules, request.args.get("fight"))


def _house(rules: str, fight: str | None, **notice: object) -> str:
    """It reads no pack that is in force, so that a broken one can be switched off here."""
    game = fracas.game(rules)
    with _rules_of(fight) as held:
        drawn, offered = _state_of(held, game.id), held.on_offer()
    controls = [Control.of(each, drawn["rulings"].get(each.name, ""), boxes=False) for each in game.rulings]
    packs = {name: name in drawn["packs"] for name in offered}
    return render_template("house.html", packs=packs, drawn=drawn, controls=controls, **around(rules, fight), **notice)


@page.post("/rules/<rules>/house")
def switch(rules: str) -> Response:
    switches, game = _switches_sent(), fracas.game(rules).id
    _check_the_rulings(game, switches.rulings)
    fight = switches.fight if switches.apply or switches.only_here else None
    if fight:
        with _rules_of(fight) as held:
            held.switch(game, *_wanted(held, game, switches))
    if not (fight and switches.only_here):
        house_rules = campaign().house_rules
        packs, rulings = _wanted(house_rules, game, switches)
        house_rules.switch(game, [each for each in packs if not is_the_fights_own(each)], rulings)
    if fight:
        return redirect(url_for("table.show", name=fight), 303)
    news = "Saved. New fights, and commands that are run in the campaign folder, use these rules."
    return make_response(_house(rules, switches.fight, faults=[news], good=True))


def _wanted(held: HouseRules | FightRules, rules: str, switches: _Switches) -> tuple[list[str], dict[str, str]]:
    """The packs and rulings that it has, with those that were switched on the page."""
    current = _state_of(held, rules)
    typed = {"packs": dict.fromkeys(switches.packs, True), "rulings": switches.rulings}
    wanted = merged(json_field("drawn") or current, typed, current)
    return list(wanted.get("packs", ())), wanted.get("rulings", {})


def _switches_sent() -> _Switches:
    fields = nested(request.form)
    return checked(_Switches, {name: fields.get(name) for name in _Switches.field_names()})


def _check_the_rulings(rules: str, rulings: dict[str, str]) -> None:
    with beside_their_controls("rulings"):
        if rulings:
            packs_from([("rulings", as_a_pack(rules, rulings))])


@page.post("/rules/<rules>/packs")
def add_a_pack(rules: str) -> Response:
    """Only the list of packs is drawn again, so that what has not been saved stays as it was typed."""
    if not (upload := request.files.get("upload")):
        raise InputError(Fault("Choose a file first."))
    title, switches = upload.filename or "pack", _switches_sent()
    added = campaign().house_rules.add(title, decode(upload.read(), title), in_force=not switches.fight)
    if "HX-Request" not in request.headers:
        return redirect(url_for("rules.house", rules=rules, fight=switches.fight), 303)
    with _rules_of(switches.fight) as held:
        packs = {name: name in (*switches.packs, added) for name in held.on_offer()}
    drawn = json_field("drawn")
    if not switches.fight:
        drawn = merged({}, {"packs": {added: True}}, drawn)
    return fragment("#packs", render_template("parts/packs.html", packs=packs, drawn=drawn))
