"""The page that asks whether it is worth it: advice, a duel, the whole fight, and a sweep."""

from typing import Any

from flask import Blueprint, make_response, render_template, request
from werkzeug import Response

from fracas import InputError, Suggestion, Sweep
from fracas.display import analysis as words
from fracas.web.analysis import STUDIES, USUAL_RUNS, Sweeping, fight_to_study
from fracas.web.charts import line_chart
from fracas.web.fields import checked, nested
from fracas.web.pages.selection import Selection
from fracas.web.pages.table_view import TableView

page = Blueprint("analysis", __name__, url_prefix="/fights/<name>")


@page.get(f"/<any({', '.join(STUDIES)}):kind>")
def show(name: str, kind: str) -> tuple[str, int]:
    """With nothing asked, it shows just the form."""
    fight = fight_to_study(name)
    at_table = TableView(
        name, fight, Selection(actor=request.args.get("actor"), targets=request.args.getlist("target"))
    )
    shown: dict[str, Any] = {"found": None, "problems": ()}
    try:
        if "go" in request.args:
            shown["found"] = found = checked(STUDIES[kind], _asked()).of(fight)
            shown |= _charted(found) if isinstance(found, Sweep) else {}
    except InputError as error:
        shown = {"found": None, "problems": error.faults}

    def to_the_table(actor: str, target: str, way: Suggestion) -> str:
        chosen = Selection(actor=actor, targets=[target], maneuver=way.maneuver, options=dict(way.options), exact=True)
        return chosen.address(name)

    html = render_template(
        "analysis.html",
        at_table=at_table,
        kind=kind,
        usual_runs=USUAL_RUNS,
        words=words,
        to_the_table=to_the_table,
        **shown,
    )
    return html, 400 if shown["problems"] else 200


@page.get("/sweep.csv")
def as_csv(name: str) -> Response:
    sweep = checked(Sweeping, _asked()).of(fight_to_study(name))
    saved_as = {"Content-Type": "text/csv; charset=utf-8", "Content-Disposition": "attachment"}
    return make_response(words.as_csv(sweep) + "\n", saved_as)


def _asked() -> dict[str, Any]:
    """Where the form says things otherwise than a program would."""
    fields = {name: value for name, value in nested(request.args).items() if name not in ("go", "measure")}
    if span := fields.pop("range", None):
        fields["over"] = f"{fields.get('over', '')}={span}"
    if typed := fields.pop("set", None):
        fields["options"] = {
            name.strip(): value for name, _, value in (each.partition("=") for each in str(typed).split(";"))
        }
    return fields


def _charted(sweep: Sweep) -> dict[str, Any]:
    wanted = request.args.get("measure")
    measure = words.measure_for(sweep, wanted if wanted in words.measures_of(sweep) else None)
    ours = [words.measured(point.maneuver, measure) for point in sweep.points]
    theirs = [words.measured(point.against, measure) for point in sweep.points]
    return {"measure": measure, "chart": line_chart([point.value for point in sweep.points], ours, theirs)}
