"""Reading a creature in, editing its sheet, and printing its card."""

import json
from collections.abc import Sequence
from typing import Any

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from werkzeug import Response

import fracas
from fracas import Creature, Fault, InputError
from fracas.display.cards import as_html
from fracas.reading.text import decode
from fracas.web.campaign import campaign
from fracas.web.errors import fragment
from fracas.web.fields import nested
from fracas.web.pages.sheet_form import sheet_form

page = Blueprint("sheets", __name__)


@page.post("/preview")
def preview() -> Response:
    """What was understood, and what was not. Nothing is kept until it is accepted."""
    rules, source = request.form["rules"], request.form["source"]
    text = _text_from(source, rules)
    creatures = of_the_game(campaign().cast.read(text), rules)
    packs = campaign().house_rules.packs()
    read = [(each, fracas.attacks(each, packs=packs)) for each in creatures]
    return fragment("#preview", render_template("parts/preview.html", read=read, text=text, source=source))


def of_the_game(creatures: Sequence[Creature], rules: str) -> Sequence[Creature]:
    for each in creatures:
        if each.rules != rules:
            theirs, ours = fracas.game(each.rules).title, fracas.game(rules).title
            raise InputError(Fault(f"{each.name} is for {theirs}, and this fight is in {ours}"))
    return creatures


def _text_from(source: str, rules: str) -> str:
    if source == "form":
        fields = sheet_form(rules).read(nested(request.form).get("sheet", {}))
        return json.dumps({"rules": rules} | fields, ensure_ascii=False)
    if source == "file" and (upload := request.files.get("upload")):
        return decode(upload.read(), upload.filename or "the file")
    if source == "paste" and request.form.get("pasted", "").strip():
        return request.form["pasted"]
    raise InputError(Fault("Choose a file first." if source == "file" else "Paste a stat block first."))


def filled_in(sheet: dict[str, Any]) -> dict[str, Any]:
    form = sheet_form(sheet["rules"])
    return {"form": form, "sheet": form.shown(sheet)}


@page.get("/fights/<name>/sheet")
def edit(name: str) -> str:
    who = request.args["who"]
    with campaign().fight(name) as fight:
        sheet = fight.sheet(who)
    return render_template("sheet.html", name=name, who=who, rules=sheet["rules"], **filled_in(sheet))


@page.post("/fights/<name>/sheet")
def replace(name: str) -> Response:
    with campaign().fight(name) as fight:
        fight.set_sheet(request.form["who"], fracas.loads(request.form["text"], packs=fight.packs))
    return redirect(url_for("table.show", name=name), 303)


@page.post("/fights/<name>/keep")
def keep(name: str) -> Response:
    side = request.form["side"]
    with campaign().fight(name) as fight:
        file = campaign().cast.keep(fight.creatures(side), f"{side} after {name.removesuffix('.fight')}")
    news = f"They are kept in {file}, wounds and all. Any new fight now offers them."
    return fragment("#notice", render_template("parts/notice.html", faults=[news], good=True))


@page.get("/fights/<name>/card")
def card_in_a_fight(name: str) -> Response:
    with campaign().fight(name) as fight:
        creature = fracas.loads(json.dumps(fight.sheet(request.args["who"])), packs=fight.packs)
        return _printable(fracas.card(creature, rulings=fight.rulings, packs=fight.packs))


@page.get("/card")
def card() -> Response:
    creature = campaign().cast.find(request.args["file"]).creatures[0]
    return _printable(fracas.card(creature, packs=campaign().house_rules.packs()))


def _printable(card: fracas.Card) -> Response:
    """It carries its own style, so that it can be saved as one file."""
    return make_response(as_html(card), {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"})
