"""The fight's page, and what its buttons do."""

import json
from typing import Any

import segno
from flask import Blueprint, current_app, make_response, redirect, render_template, request
from werkzeug import Response

from fracas import Entry, Fault, Fight, InputError, MovedOnError, Pending
from fracas.web.actions import carry_out
from fracas.web.campaign import campaign
from fracas.web.errors import fragment
from fracas.web.fields import checked, nested
from fracas.web.pages.scene import Scene
from fracas.web.pages.selection import Selection

page = Blueprint("table", __name__, url_prefix="/fights/<name>")


@page.get("")
def show(name: str) -> str:
    with campaign().fight(name) as fight:
        campaign().on_show = name
        return render_template("table.html", scene=Scene(name, fight, checked(Selection, nested(request.args))))


@page.get("/odds")
def odds(name: str) -> Response:
    """Only the part of the page that follows the options."""
    given = nested(request.args)
    asked = checked(Selection, {field: given.get(field) for field in Selection.field_names()})
    with campaign().fight(name) as fight:
        scene = Scene(name, fight, asked)
        return make_response(render_template("parts/odds.html", scene=scene), {"HX-Replace-Url": scene.address()})


@page.get("/stamp")
def stamp(name: str) -> str:
    with campaign().fight(name) as fight:
        return str(fight.status().version)


@page.post("")
def act(name: str) -> Response:
    with campaign().fight(name) as fight:
        try:
            result = carry_out(fight, _as_an_action(nested(request.form), fight))
        except MovedOnError as stale:
            page = render_template("table.html", scene=Scene(name, fight, Selection()), faults=stale.faults)
            return make_response(page, 409)
    if isinstance(result, Pending):
        title = request.form.get("title", "")
        return fragment("#action", render_template("parts/question.html", pending=result, name=name, title=title))
    if result.verdict == "no":
        return fragment("#notice", render_template("parts/refusal.html", entry=result))
    return redirect(_afterwards(result).address(name), 303)


def _afterwards(entry: Entry) -> Selection:
    """One who has moved is likely to act next, and a resource is spent a point at a time."""
    if entry.kind == "move" or "squares" in request.form:
        return Selection(actor=request.form.get("who") or next(iter(entry.actors), None))
    return Selection(edit=request.form.get("who") if entry.kind == "spend" else None)


def _as_an_action(fields: dict[str, Any], fight: Fight) -> dict[str, Any]:
    """Where a form says things otherwise than a program would."""
    fields.pop("title", None)
    if "pending" in fields:
        fields.setdefault("action", "answer")
        try:
            fields["pending"] = json.loads(fields["pending"])
        except (ValueError, TypeError, RecursionError):
            raise InputError(Fault("is not as the page sent it", field="pending")) from None
    if "dice" in fields:
        fields.pop("ask", None)
    if fields.get("action") == "amend":
        fields["without"] = [name for name in fight.log()[-1].options if name not in fields.get("options", {})]
    if fields.get("action") in ("move", "withdraw"):
        path = str(fields.get("squares", "")).replace(",", " ").split()
        fields |= {"action": "move", "withdraw": fields["action"] == "withdraw", "squares": path}
    if fields.get("action") == "place" and "squares" in fields:
        fields["square"] = fields.pop("squares")
        fields.pop("ask", None)
    return fields


@page.get("/log.md")
def log(name: str) -> Response:
    with campaign().fight(name) as fight:
        saved_as = {"Content-Type": "text/markdown; charset=utf-8", "Content-Disposition": "attachment"}
        return make_response(fight.markdown(), saved_as)


@page.get("/share")
def share(name: str) -> str:
    players, gms = (
        {link: segno.make(link).svg_inline(scale=6, light="#fff") for link in current_app.config.get(links, [])}
        for links in ("PLAYERS_LINKS", "GMS_LINKS")
    )
    with campaign().fight(name) as fight:
        return render_template("share.html", scene=Scene(name, fight, Selection()), players=players, gms=gms)
