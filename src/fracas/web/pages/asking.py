"""Asking the GM about a monster's abilities: before it is accepted, and when one first comes up in a fight."""

import json
from collections.abc import Iterator
from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

import fracas
from fracas import Creature, Entry, Fault, Fight, InputError, MovedOnError, Packs
from fracas.web.campaign import campaign
from fracas.web.pages.abilities import Ability, Sheet, abilities_of

page = Blueprint("asking", __name__)


@page.post("/preview/ability")
def form() -> str:
    """It is drawn when it is asked for, since a paste may have hundreds."""
    creatures = dict(enumerate(campaign().sheets.read(request.form["text"])))
    whose, which = request.args.get("whose", -1, type=int), request.args.get("which", -1, type=int)
    abilities = dict(enumerate(abilities_of(creatures[whose]))) if whose in creatures else {}
    if which not in abilities:
        raise InputError(Fault("This is not as the page sent it. Read it again."))
    return render_template("parts/ability_form.html", ability=abilities[which], path=_path(whose, which))


def _path(whose: int, which: int) -> str:
    return f"ability_{whose}_{which}"


def corrected(creature: Creature, whose: int, packs: Packs) -> Creature:
    """With whatever was typed in the forms of its abilities. `whose` is its place in the preview."""
    for which, ability in enumerate(abilities_of(creature)):
        if (path := _path(whose, which)) in request.form.getlist("opened"):
            filled = ability.filled_in(creature.sheet, path, packs)
            creature = replace(filled, unread=creature.unread, assumptions=creature.assumptions)
    return creature


def asked_after(entry: Entry, fight: Fight) -> Iterator[tuple[str, Ability]]:
    """Each ability that has just come up and needs the GM, with its owner's name."""
    told = " ".join(line for line in (*entry.account, *entry.assumptions) if isinstance(line, str)).lower()
    present = (each.name for each in fight.status().combatants if each.name in (*entry.actors, *entry.targets))
    one_of_each_kind = {_kind_of(fight.sheet(who)): who for who in present} if entry.rolls else {}
    for who in one_of_each_kind.values():
        for ability in _abilities_in(fight, who):
            if ability.needs_the_gm and ability.name.lower() in told:
                yield who, ability


@page.post("/fights/<name>/ability")
def fill_in(name: str) -> Response:
    """For its owner, and for all of its kind."""
    with campaign().fight(name) as fight:
        owner, wanted = request.form["who"], request.form["ability"]
        ability = next((each for each in _abilities_in(fight, owner) if each.name == wanted), None)
        if ability is None or not ability.needs_the_gm:
            raise MovedOnError(Fault(f"{owner}'s {wanted} has been filled in since. Edit its sheet to change it."))
        sheets = {each.name: fight.sheet(each.name) for each in fight.status().combatants}
        alike = {who: sheet for who, sheet in sheets.items() if _kind_of(sheet) == _kind_of(fight.sheet(owner))}
        for who, sheet in alike.items():
            fight.set_sheet(who, ability.filled_in(sheet, request.form["opened"], fight.packs))
    return redirect(url_for("table.show", name=name), 303)


def _abilities_in(fight: Fight, who: str) -> list[Ability]:
    return abilities_of(fracas.loads(json.dumps(fight.sheet(who)), packs=fight.packs))


def _kind_of(sheet: Sheet) -> str:
    """Members of a band differ only in the hit points that were rolled for them."""
    return json.dumps({name: value for name, value in sheet.items() if name != "hp"})
