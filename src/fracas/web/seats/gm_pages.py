"""The GM's side of the seats: giving them out, and seeing to what waits."""

from collections.abc import Mapping

import segno
from flask import Blueprint, current_app, redirect, render_template, request, url_for
from werkzeug import Response

from fracas.api.sides import is_ours
from fracas.web.campaign import campaign
from fracas.web.fields import nested, picked_from
from fracas.web.seats.gm_requests import SEATING_REQUESTS, links_to
from fracas.web.seats.referee import refereeing
from fracas.web.seats.seating import seating

page = Blueprint("seats", __name__, url_prefix="/fights/<name>")


@page.get("/share")
def share(name: str) -> str:
    with refereeing(name) as referee:
        campaign().put_on_show(name)
        combatants = referee.fight.status().combatants
        return render_template(
            "share.html",
            name=name,
            title=campaign().title(name),
            combatants=sorted(combatants, key=lambda each: not is_ours(each.side)),
            heroes=[each.name for each in combatants if is_ours(each.side)],
            playing=referee.playing,
            seats={each: _codes(links_to(each)) for each in seating().players},
            shown=request.args.get("seat", type=int),
            rules=seating().rules,
            players=_codes(current_app.config.get("PLAYERS_LINKS", [])),
            gms=_codes(current_app.config.get("GMS_LINKS", [])),
        )


@page.post("/seats")
def change(name: str) -> Response:
    """A seat that has just been given is shown open, with its code."""
    before = {each.number for each in seating().players}
    with refereeing(name) as referee:
        picked_from(SEATING_REQUESTS, nested(request.form)).on(referee)
    new = next((each.number for each in seating().players if each.number not in before), None)
    return redirect(url_for("seats.share", name=name, seat=new), 303)


def _codes(links: list[str]) -> Mapping[str, str]:
    return {link: segno.make(link).svg_inline(scale=5, light="#fff") for link in links}
