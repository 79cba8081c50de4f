"""The JSON routes for a study that is followed as it goes, and may be stopped."""

from typing import Any

from flask import Blueprint
from typing_extensions import TypedDict

from fracas import Advice, Forecast, Sweep
from fracas.web.fields import json_body
from fracas.web.openapi.describing import OneOf, described
from fracas.web.studies.kinds import STUDIES, study_in
from fracas.web.studies.running import RunningStudy, Stage, studies

api = Blueprint("studies", __name__, url_prefix="/api")

_LONGEST_WAIT = 0.5


class StudyStatus(TypedDict):
    id: str
    stage: Stage
    done: int
    of: int
    found: Advice | Forecast | Sweep | None


@api.post("/fights/<name>/studies/start")
@described(StudyStatus, body=OneOf("study", STUDIES), status=202)
def start(name: str) -> tuple[dict[str, Any], int]:
    """Start a study, and do not wait for it."""
    study = studies().start(study_in(json_body()).work_on(name))
    return {"id": study.id, "stage": "waiting", "done": 0, "of": 0, "found": None}, 202


@api.get("/studies/<id>")
@described(StudyStatus)
def follow(id: str) -> dict[str, Any]:
    """How far a study has got, and what it has found. One that is not asked after for ten seconds is stopped."""
    (study := studies()[id]).wait(_LONGEST_WAIT)
    return _status(study)


@api.post("/studies/<id>/stop")
@described(StudyStatus)
def stop(id: str) -> dict[str, Any]:
    """Stop a study. The runs so far are kept."""
    (study := studies()[id]).stop()
    return _status(study)


def _status(study: RunningStudy) -> dict[str, Any]:
    stage, (done, of, _), found = study.stage, study.progress, study.found()
    done = of if stage == "finished" else done
    return {"id": study.id, "stage": stage, "done": done, "of": of, "found": found and found.to_json()}
