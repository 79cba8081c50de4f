"""The web application, put together."""

import mimetypes
from pathlib import Path

from flask import Flask

from fracas.web import filters
from fracas.web.campaign import Campaign
from fracas.web.errors import explain_errors
from fracas.web.guard import Guard
from fracas.web.json_api import api
from fracas.web.pages import analysis, asking, deadliness, library, roster, rules, sheets, start, table
from fracas.web.players import players
from fracas.web.seats import api as seats_api
from fracas.web.seats import gm_pages, phone
from fracas.web.seats.seating import Seating
from fracas.web.seats.waiting import Queues
from fracas.web.studies import api as studies_api
from fracas.web.studies.running import Studies
from fracas.web.workshop import routes as workshop


def app_for(folder: Path, guard: Guard) -> Flask:
    # Windows may list these as plain text, and a browser that is told not to sniff then refuses them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__package__)
    campaign = Campaign(folder)
    app.extensions |= {"campaign": campaign, "seating": Seating(campaign.folder), "queues": Queues(campaign.folder)}
    app.extensions["studies"] = Studies()
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard.protect(app)
    explain_errors(app)
    filters.lend_to(app.jinja_env)
    pages = (start, roster, library, sheets, asking, table, rules, analysis, workshop)
    for routes in (api, players, *(each.page for each in pages)):
        app.register_blueprint(routes)
    for routes in (seats_api.for_a_seat, seats_api.for_the_gm, gm_pages.page, phone.page):
        app.register_blueprint(routes)
    for routes in (studies_api.api, deadliness.page):
        app.register_blueprint(routes)
    return app
