"""The routes for bots and virtual tabletops. `docs/http.md` describes each."""

from typing import Annotated, Any

from flask import Blueprint, request

import fracas
from fracas import Pending
from fracas.display.sheets import creature_json
from fracas.errors import blaming
from fracas.reading import names
from fracas.reading.forms.fields import ONE_OR_MORE, Form, Text
from fracas.web.actions import Changes, carry_out
from fracas.web.analysis import STUDIES, fight_to_study
from fracas.web.campaign import campaign
from fracas.web.choices import choices
from fracas.web.entrants import NewFight, Who
from fracas.web.fields import Names, Number, checked, json_body, nested

api = Blueprint("api", __name__, url_prefix="/api")

Json = dict[str, Any]


class _Attempt(Changes):
    maneuver: Text
    actor: Who
    targets: Annotated[list[Who], ONE_OR_MORE] = []

    def put_to(self, question: Any) -> Json:
        who = [each.creature() for each in (self.actor, *self.targets)]
        settings = self.model_dump(exclude={"maneuver", "actor", "targets"})
        return dict(question(self.maneuver, *who, packs=campaign().house_rules.packs(), **settings).to_json())


class _Roll(_Attempt):
    dice: Names | None = None
    seed: Number | None = None


class _Aim(Form):
    actor: Text
    targets: Names = []


class _AttemptInAFight(_Aim, Changes):
    maneuver: Text


@api.get("/maneuvers")
def maneuvers() -> Json:
    found = fracas.maneuvers(request.args.get("rules"), packs=campaign().house_rules.packs())
    return {"maneuvers": [each.to_json() for each in found]}


@api.post("/import")
def import_() -> Json:
    return {"creatures": list(map(creature_json, checked(Who, json_body()).creatures()))}


@api.post("/odds")
def odds() -> Json:
    return checked(_Attempt, json_body()).put_to(fracas.odds)


@api.post("/roll")
def roll() -> Json:
    return checked(_Roll, json_body()).put_to(fracas.roll)


@api.get("/fights")
def fights() -> Json:
    return {"fights": [each.name for each in campaign().fights()]}


@api.post("/fights")
def new_fight() -> tuple[Json, int]:
    name = checked(NewFight, json_body()).start()
    return {"name": name, "status": status(name)}, 201


@api.get("/fights/<name>")
def status(name: str) -> Json:
    with campaign().fight(name) as fight:
        return fight.status().to_json()


@api.get("/fights/<name>/log")
def log(name: str) -> Json:
    with campaign().fight(name) as fight:
        return {"entries": [each.to_json() for each in fight.log()]}


@api.get("/fights/<name>/players")
def for_players(name: str) -> Json:
    with campaign().fight(name) as fight:
        return dict(fracas.players_view(fight))


@api.get("/fights/<name>/maneuvers")
def maneuvers_in_a_fight(name: str) -> Json:
    aim = checked(_Aim, nested(request.args))
    with campaign().fight(name) as fight:
        return {"maneuvers": [each.to_json() for each in choices(fight, aim.actor, aim.targets)]}


@api.post("/fights/<name>/odds")
def odds_in_a_fight(name: str) -> Json:
    asked = checked(_AttemptInAFight, json_body())
    settings = asked.model_dump(exclude={"maneuver", "actor", "targets"})
    with campaign().fight(name) as fight:
        return fight.odds(asked.maneuver, asked.actor, *asked.targets, **settings).to_json()


@api.post("/fights/<name>/studies")
def study(name: str) -> Json:
    fields = json_body()
    with blaming("study"):
        kind = STUDIES[names.pick("study", str(fields.pop("study", "")), STUDIES)]
    return checked(kind, fields).of(fight_to_study(name)).to_json()


@api.post("/fights/<name>/actions")
def act(name: str) -> Json:
    fields = json_body()
    with campaign().fight(name) as fight:
        result = carry_out(fight, fields)
        if isinstance(result, Pending):
            return {"pending": result.to_json()}
        return {"entry": result.to_json(), "message": result.message(), "status": fight.status().to_json()}
