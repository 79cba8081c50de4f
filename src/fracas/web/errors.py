"""A refusal, in the form that the asker can use: JSON, a notice on the page in hand, or a page of its own."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import PurePath

from flask import Flask, make_response, render_template, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException, InternalServerError, RequestEntityTooLarge

from fracas import Fault, InputError, MovedOnError, NotYoursError
from fracas.web.campaign import DamagedFightError, NoSuchFightError, campaign

LARGEST_BODY = 60_000_000

_STATUSES = {NotYoursError: 403, NoSuchFightError: 404, MovedOnError: 409}
_SENTENCES = {
    RequestEntityTooLarge: f"This is larger than the limit of {LARGEST_BODY:,} bytes.",
    InternalServerError: "This is a bug in Fracas, and no fault of yours. The terminal has the details.",
}


def explain_errors(app: Flask) -> None:
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_BODY, MAX_FORM_MEMORY_SIZE=LARGEST_BODY, MAX_FORM_PARTS=10_000)
    app.register_error_handler(InputError, _bad_input)
    app.register_error_handler(HTTPException, _refusal)


def _bad_input(error: InputError) -> Response:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)
    return _reply(list(map(_within_the_folder, error.faults)), status, damaged=isinstance(error, DamagedFightError))


def _refusal(error: HTTPException) -> Response:
    sentence = next((text for kind, text in _SENTENCES.items() if isinstance(error, kind)), error.description)
    return _reply([Fault(sentence or error.name)], error.code or 500)


def _within_the_folder(fault: Fault) -> Fault:
    file, folder = PurePath(fault.file or ""), campaign().folder.path
    return replace(
        fault, file=file.relative_to(folder).as_posix() if file.is_relative_to(folder) else fault.file or None
    )


def _reply(faults: Sequence[Fault], status: int, *, damaged: bool = False) -> Response:
    if request.path.startswith("/api/"):
        return make_response({"errors": list(map(asdict, faults))}, status)
    if "HX-Request" in request.headers:
        return fragment("#notice", render_template("parts/notice.html", faults=faults), status)
    return make_response(render_template("error.html", faults=faults, status=status, damaged=damaged), status)


def fragment(target: str, html: str, status: int = 200) -> Response:
    """It takes the place of what is in the target, and the rest of the page stays as it is, with all that was typed."""
    swap = {"HX-Retarget": target, "HX-Reswap": "innerHTML", "HX-Push-Url": "false"}
    return make_response(html, status, swap)
