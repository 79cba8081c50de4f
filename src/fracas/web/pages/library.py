"""Finding a creature in the campaign's files, and adding files to them."""

from pathlib import PurePosixPath, PureWindowsPath

from flask import Blueprint, render_template, request
from werkzeug.datastructures import FileStorage

import fracas
from fracas import Fault, InputError
from fracas.api.library.files import SUFFIXES
from fracas.reading import names
from fracas.reading.forms.fields import Form, Text
from fracas.reading.text.files import check_size
from fracas.web.campaign import campaign
from fracas.web.fields import checked, nested

page = Blueprint("library", __name__)

_UPLOADS = "library"
_MOST_SHOWN = 12


class _Search(Form):
    name: Text = ""
    type: Text | None = None
    challenge: Text | None = None
    hit_dice: Text | None = None


@page.get("/library")
def search() -> str:
    return _results()


@page.get("/library/creature")
def look() -> str:
    creature, packs = campaign().sheets.find(request.args["file"]).creatures[0], campaign().house_rules.packs()
    return render_template("parts/creature.html", creature=creature, attacks=fracas.attacks(creature, packs=packs))


@page.post("/library")
def upload() -> str:
    """Each is kept as it is, so that a later and better reading of it needs no second upload."""
    uploads = [each for each in request.files.getlist("books") if each.filename]
    if not uploads:
        raise InputError(Fault("Choose one or more files first."))
    files, refusals = [], list[Fault]()
    for each in uploads:
        try:
            files.append(kept(each))
        except InputError as error:
            refusals += error.faults
    library = campaign().sheets.library
    refusals += [each for each in library.unreadable() if each.file in files]
    return _results(added=[each for each in library.search() if each.source in files], refusals=refusals)


def kept(upload: FileStorage) -> str:
    named = PurePosixPath(PureWindowsPath(upload.filename or "").name)
    if named.suffix.lower() not in SUFFIXES:
        raise InputError(Fault(f"is no file that the library reads: {names.listed(SUFFIXES, 'or')}", str(named)))
    content = upload.read()
    check_size(len(content), str(named))
    return campaign().folder.add(named.stem, named.suffix.lower(), _UPLOADS, content)


def _results(**news: object) -> str:
    fields, library = nested(request.values).get("find", {}), campaign().sheets.library
    rules, problem = fracas.game(request.values["rules"]).id, None
    try:
        wanted = checked(_Search, fields).model_dump(exclude_defaults=True)
        found = library.search(rules=rules, **wanted) if wanted else []
    except InputError as error:
        # It is being typed, so a range may be half written.
        wanted, found, problem = {}, [], error.faults[0]
    name = "" if found else wanted.get("name", "")
    is_misspelt = name and not library.search(name, rules=rules)
    return render_template(
        "parts/found.html",
        **{"added": None, "refusals": (), **news},
        rules=rules,
        asked=bool(wanted),
        found=found[:_MOST_SHOWN],
        more=max(len(found) - _MOST_SHOWN, 0),
        elsewhere=len(library.search(**wanted)) if wanted and not found else 0,
        meant=is_misspelt and names.nearest(name, (each.name for each in library.search(rules=rules))),
        problem=problem,
    )
