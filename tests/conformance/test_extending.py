"""A pack's maneuver that only `extends` another is that maneuver in all but name."""

import json
from functools import cache

import fracas
from fracas import Entrant, Fight
from fracas.api.packs import packs_from
from tests.conformance.cases import GAMES, MANEUVERS, each_of, pairs, verdicts

every_maneuver = each_of([each for each in MANEUVERS if GAMES[each.rules].bindings])

_SUFFIX = "-again"


def copy_of(maneuver):
    return maneuver.id + _SUFFIX


@cache
def copies(game):
    listed = [{"id": copy_of(each), "name": each.name, "extends": each.id} for each in MANEUVERS if each.rules == game]
    return packs_from([("copies.json", json.dumps({"pack": "Copies", "rules": game, "maneuvers": listed}))])


def but_for_its_id(answer):
    return json.loads(json.dumps(answer.to_json()).replace(_SUFFIX, ""))


@every_maneuver
def test_an_extension_has_the_same_verdict_odds_and_preview(maneuver):
    for pair, force in ((pairs(maneuver)[0], True), (pairs(maneuver)[-1], False)):
        original, copy = (
            fracas.odds(id, *pair, packs=copies(maneuver.rules), force=force) for id in (maneuver.id, copy_of(maneuver))
        )
        assert but_for_its_id(copy) == but_for_its_id(original)


def played_on_a_grid(maneuver, id, target_at):
    """With a friend and a second foe at the actor's elbow. It is tried twice, to show what the first try used up."""
    actor, target = pairs(maneuver)[0]
    entrants = Entrant(actor, "party", at="E5"), Entrant(target, "foes", at=target_at)
    bystanders = Entrant(target, "foes", at="D5"), Entrant(actor, "party", at="E12")
    fight = Fight.new(None, *entrants, *bystanders, in_order=True, packs=copies(maneuver.rules), seed=1)
    first, second = (each.name for each in fight.status().combatants[:2])
    options = verdicts(actor, target)[maneuver.id].options
    entries = [fight.do(id, first, second, options=options, force=True, seed=seed) for seed in (1, 2)]
    return [but_for_its_id(each) for each in entries], fight.status()


@every_maneuver
def test_an_extension_behaves_the_same_in_a_fight_on_a_grid(maneuver):
    for square in ("F5", "L5"):
        assert played_on_a_grid(maneuver, copy_of(maneuver), square) == played_on_a_grid(maneuver, maneuver.id, square)
