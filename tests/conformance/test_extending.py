"""A pack's maneuver that only `extends` another is that maneuver in all but name."""

import json
from functools import cache

import fracas
from fracas.api.packs import packs_from
from tests.conformance.cases import GAMES, MANEUVERS, each_of, pairs

every_maneuver = each_of([each for each in MANEUVERS if GAMES[each.rules].bindings])


def copy_of(maneuver):
    return f"{maneuver.id}-again"


@cache
def copies(game):
    listed = [{"id": copy_of(each), "name": each.name, "extends": each.id} for each in MANEUVERS if each.rules == game]
    return packs_from([("copies.json", json.dumps({"pack": "Copies", "rules": game, "maneuvers": listed}))])


def but_for_its_id(answer):
    return answer.to_json() | {"maneuver": None}


@every_maneuver
def test_an_extension_has_the_same_verdict_odds_and_preview(maneuver):
    for pair, force in ((pairs(maneuver)[0], True), (pairs(maneuver)[1], True), (pairs(maneuver)[-1], False)):
        original, copy = (
            fracas.odds(id, *pair, packs=copies(maneuver.rules), force=force) for id in (maneuver.id, copy_of(maneuver))
        )
        assert but_for_its_id(copy) == but_for_its_id(original)
