"""Gathering those who start a fight, or join one. The list so far is in the page's address."""

from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

import fracas
from fracas import Fault, InputError
from fracas.reading.forms import Flag, Form, Text
from fracas.web.campaign import campaign
from fracas.web.entrants import Arrival, entrants_of
from fracas.web.fields import Names, Number, checked, flattened, nested
from fracas.web.pages.sheets import filled_in, of_the_game
from fracas.web.players import PLAYERS_SIDES

page = Blueprint("roster", __name__)

_CHARACTERS_HAVE = {"class", "classes", "lucky"}


class Row(Arrival):
    file: Text
    initiative: Number | None = None


class Draft(Form):
    rules: Text
    fight: Text | None = None
    """The one that they will join."""
    title: Text | None = None
    turns_by: Text = "group"
    in_order: Flag = False
    average_hp: Flag = False
    rows: list[Row] = []
    editing: Text | None = None
    """The file that the form is filled in from."""

    def address(self, **changes: object) -> str:
        fields = self.model_copy(update=changes).model_dump(exclude_defaults=True)
        return f"{url_for('roster.show')}?{urlencode(list(flattened({'draft': fields})))}"


class _Step(Form):
    """What the button that was pressed asks for."""

    add: Text | None = None
    drop: Number | None = None
    edit: Text | None = None
    accept: Flag = False
    begin: Flag = False
    chosen: Names = []


@page.get("/roster")
def show() -> str:
    draft, cast = checked(Draft, nested(request.args).get("draft", {})), campaign().cast
    game = fracas.game(draft.rules)
    own, unreadable = cast.listing(game.id)
    sheet = cast.find(draft.editing).creatures[0].sheet if draft.editing else {"rules": game.id}
    return render_template(
        "roster.html",
        draft=draft,
        game=game,
        listed=[cast.find(row.file) for row in draft.rows],
        own=own,
        unreadable=unreadable,
        examples=list(map(cast.find, fracas.examples(game.id))),
        version=_version(draft.fight) if draft.fight else None,
        **filled_in(sheet),
    )


def _version(name: str) -> int:
    with campaign().fight(name) as fight:
        return fight.status().version


@page.post("/roster")
def change() -> Response:
    fields = nested(request.form)
    draft = checked(Draft, fields.get("draft", {}))
    step = checked(_Step, {name: fields.get(name) for name in _Step.field_names()})
    if step.begin:
        return redirect(url_for("table.show", name=_begin(draft)), 303)
    rows = [row for number, row in enumerate(draft.rows) if number != step.drop]
    if step.add:
        rows.append(_row(step.add))
    if step.accept:
        rows = _with_the_accepted(draft, step, request.form["text"])
    return redirect(draft.address(rows=rows, editing=step.edit), 303)


def _row(file: str) -> Row:
    """The side is a first guess, which stands in plain sight until the fight begins."""
    character = _CHARACTERS_HAVE & campaign().cast.find(file).creatures[0].sheet.keys()
    return Row(file=file, side=PLAYERS_SIDES[0] if character else "foes")


def _with_the_accepted(draft: Draft, step: _Step, text: str) -> list[Row]:
    cast = campaign().cast
    read = of_the_game(cast.read(text), draft.rules)
    chosen = [each for number, each in enumerate(read) if str(number) in step.chosen]
    if not chosen:
        raise InputError(Fault("Tick at least one of them."))
    if draft.editing and request.form.get("read_from") == "form":
        file = cast.keep(chosen, chosen[0].name, replacing=draft.editing)
        return [row.model_copy(update={"file": file}) if row.file == draft.editing else row for row in draft.rows]
    return [*draft.rows, *(_row(cast.keep([each], each.name)) for each in chosen)]


def _begin(draft: Draft) -> str:
    """Gives the fight's name."""
    called = {each.name: row.initiative for row in draft.rows if row.initiative is not None for each in row.creatures()}
    settings: dict[str, Any] = {"initiative": called, "roll_hp": not draft.average_hp}
    if draft.fight:
        with campaign().fight(draft.fight) as fight:
            fight.at(request.form.get("version", -1, type=int)).join(*entrants_of(draft.rows), **settings)
        return draft.fight
    settings |= {"turns_by": draft.turns_by, "in_order": draft.in_order}
    return campaign().start(draft.title or "fight", entrants_of(draft.rows), **settings)
