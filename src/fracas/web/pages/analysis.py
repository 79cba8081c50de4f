"""The page that asks whether it is worth it: advice, a duel, the whole fight, and a sweep."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Blueprint, make_response, render_template, request, url_for
from werkzeug import Response

from fracas import InputError, Suggestion, Sweep
from fracas.display import analysis as words
from fracas.web.campaign import campaign
from fracas.web.charts import line_chart
from fracas.web.fields import checked, nested
from fracas.web.pages.selection import Selection
from fracas.web.pages.table_view import TableView
from fracas.web.studies.kinds import STUDIES, USUAL_RUNS, Sweeping
from fracas.web.studies.running import RunningStudy, studies

page = Blueprint("analysis", __name__, url_prefix="/fights/<name>")

_KIND = f"<any({', '.join(STUDIES)}):kind>"
NOTHING_YET: dict[str, Any] = {"stage": None, "found": None, "problems": (), "following": None}
_FIRST_WAIT, _LATER_WAIT = 2.0, 0.5
"""In seconds. Most studies are over within the first, and then need no progress bar."""


@page.get(f"/{_KIND}")
def show(name: str, kind: str) -> tuple[str, int]:
    """With nothing asked, it shows just the form. A browser follows a long study, and anything else waits for it."""
    shown = NOTHING_YET
    try:
        if "go" in request.args:
            work = checked(STUDIES[kind], _asked()).work_on(name)
            if _is_a_browser():
                shown = _begun(studies().start(work), name, kind)
            else:
                shown = NOTHING_YET | {"stage": "finished", "found": studies().answer(work)}
    except InputError as error:
        shown = NOTHING_YET | {"problems": error.faults}
    return _drawn("analysis.html", name, kind, usual_runs=USUAL_RUNS, **shown), 400 if shown["problems"] else 200


@page.route(f"/{_KIND}/<id>", methods=["GET", "POST"])
def follow(name: str, kind: str, id: str) -> tuple[str, int]:
    return followed(id, partial(_drawn, "parts/analysis_found.html", name, kind))


@page.get("/sweep.csv")
def as_csv(name: str) -> Response:
    sweep = studies().answer(checked(Sweeping, _asked()).work_on(name))
    assert isinstance(sweep, Sweep)
    saved_as = {"Content-Type": "text/csv; charset=utf-8", "Content-Disposition": "attachment"}
    return make_response(words.as_csv(sweep) + "\n", saved_as)


def followed(id: str, draw: Callable[..., str]) -> tuple[str, int]:
    """A study as it stands, for `studies.js`. A POST stops it, and 202 says that there is more to come."""
    study = studies()[id]
    if request.method == "POST":
        study.stop()
        return "", 204
    study.wait(_LATER_WAIT)
    shown = _as_it_stands(study)
    return draw(**shown), 202 if shown["stage"] in ("waiting", "running") else 200


def _is_a_browser() -> bool:
    return "HX-Request" in request.headers or "text/html" in request.accept_mimetypes.values()


def _begun(study: RunningStudy, name: str, kind: str) -> dict[str, Any]:
    if study.wait(_FIRST_WAIT):
        return _as_it_stands(study)
    address = url_for(".follow", name=name, kind=kind, id=study.id)
    return _as_it_stands(study) | {"following": f"{address}?{request.query_string.decode()}"}


def _as_it_stands(study: RunningStudy) -> dict[str, Any]:
    shown = NOTHING_YET | {"stage": study.stage, "progress": study.progress}
    try:
        return shown | {"found": study.found()}
    except InputError as error:
        return shown | {"problems": error.faults}


def _drawn(template: str, name: str, kind: str, **shown: Any) -> str:
    def to_the_table(actor: str, target: str, way: Suggestion) -> str:
        chosen = Selection(actor=actor, targets=[target], maneuver=way.maneuver, options=dict(way.options), exact=True)
        return chosen.address(name)

    if isinstance(found := shown["found"], Sweep):
        shown |= _charted(found)
    with campaign().fight(name) as fight:
        asked = Selection(actor=request.args.get("actor"), targets=request.args.getlist("target"))
        at_table = TableView(name, fight, asked)
        return render_template(template, at_table=at_table, kind=kind, words=words, to_the_table=to_the_table, **shown)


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
