"""The routes for bots and virtual tabletops. `docs/http.md` describes each."""

from typing import Annotated, Any

from flask import Blueprint, current_app, request

import fracas
from fracas import Pending
from fracas.display.sheets import creature_json
from fracas.reading.forms.fields import ONE_OR_MORE, Form, Text
from fracas.web.actions import ACTIONS, Changes, carry_out
from fracas.web.campaign import campaign
from fracas.web.choices import choices
from fracas.web.entrants import NewFight, Who
from fracas.web.fields import Names, Number, checked, json_body, nested
from fracas.web.openapi import replies, results
from fracas.web.openapi.describing import OneOf, described
from fracas.web.openapi.document import document_for
from fracas.web.studies.kinds import STUDIES, study_in
from fracas.web.studies.running import studies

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


class _Game(Form):
    rules: Text | None = None


@api.get("/openapi.json")
@described(Json)
def openapi() -> Json:
    """This document."""
    return document_for(current_app)


@api.get("/maneuvers")
@described(replies.Maneuvers, query=_Game)
def maneuvers() -> Json:
    """Every maneuver, with its options and rulings."""
    found = fracas.maneuvers(request.args.get("rules"), packs=campaign().house_rules.packs())
    return {"maneuvers": [each.to_json() for each in found]}


@api.post("/import")
@described(replies.Creatures, body=Who)
def import_() -> Json:
    """Read creatures, and keep nothing."""
    return {"creatures": list(map(creature_json, checked(Who, json_body()).creatures()))}


@api.post("/odds")
@described(results.Odds, body=_Attempt)
def odds() -> Json:
    """A maneuver's odds, outside any fight."""
    return checked(_Attempt, json_body()).put_to(fracas.odds)


@api.post("/roll")
@described(results.Outcome, body=_Roll)
def roll() -> Json:
    """Roll a maneuver, outside any fight."""
    return checked(_Roll, json_body()).put_to(fracas.roll)


@api.get("/fights")
@described(replies.Fights)
def fights() -> Json:
    """The fights' names, the latest first."""
    return {"fights": [each.name for each in campaign().fights()]}


@api.post("/fights")
@described(replies.Begun, body=NewFight, status=201)
def new_fight() -> tuple[Json, int]:
    """Begin a fight."""
    name = checked(NewFight, json_body()).start()
    return {"name": name, "status": status(name)}, 201


@api.get("/fights/<name>")
@described(fracas.Status)
def status(name: str) -> Json:
    """How a fight stands."""
    with campaign().fight(name) as fight:
        return fight.status().to_json()


@api.get("/fights/<name>/log")
@described(replies.Log)
def log(name: str) -> Json:
    """A fight's actions, the earliest first."""
    with campaign().fight(name) as fight:
        return {"entries": [each.to_json() for each in fight.log()]}


@api.get("/fights/<name>/players")
@described(fracas.PlayersView)
def for_players(name: str) -> Json:
    """What the players may see of a fight."""
    with campaign().fight(name) as fight:
        return dict(fracas.players_view(fight))


@api.get("/fights/<name>/maneuvers")
@described(replies.Choices, query=_Aim)
def maneuvers_in_a_fight(name: str) -> Json:
    """What a combatant may try, with its chances or the reasons against it."""
    aim = checked(_Aim, nested(request.args))
    with campaign().fight(name) as fight:
        return {"maneuvers": [each.to_json() for each in choices(fight, aim.actor, aim.targets)]}


@api.post("/fights/<name>/odds")
@described(results.Odds, body=_AttemptInAFight)
def odds_in_a_fight(name: str) -> Json:
    """A maneuver's odds, as the fight stands."""
    asked = checked(_AttemptInAFight, json_body())
    settings = asked.model_dump(exclude={"maneuver", "actor", "targets"})
    with campaign().fight(name) as fight:
        return fight.odds(asked.maneuver, asked.actor, *asked.targets, **settings).to_json()


@api.post("/fights/<name>/studies")
@described(fracas.Advice | fracas.Forecast | fracas.Sweep, body=OneOf("study", STUDIES))
def study(name: str) -> Json:
    """Advice, a forecast or a sweep. It changes nothing."""
    return studies().answer(study_in(json_body()).work_on(name)).to_json()


@api.post("/fights/<name>/actions")
@described(replies.Done | replies.Waiting, body=OneOf("action", ACTIONS))
def act(name: str) -> Json:
    """Take an action, or answer one's question."""
    fields = json_body()
    with campaign().fight(name) as fight:
        result = carry_out(fight, fields)
        if isinstance(result, Pending):
            return {"pending": result.to_json()}
        return {"entry": result.to_json(), "message": result.message(), "status": fight.status().to_json()}
