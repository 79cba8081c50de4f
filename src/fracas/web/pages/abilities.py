"""A monster's special abilities: what was read of each, and a small form to correct one or fill it in."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

import fracas
from fracas import Creature, Entry, Fault, Fight, InputError, Packs
from fracas.web.campaign import campaign
from fracas.web.fields import nested
from fracas.web.pages.refusals import beside_their_controls
from fracas.web.pages.sheet_form import Field, sheet_form

page = Blueprint("abilities", __name__)

Sheet = Mapping[str, Any]

_FIELD = "special_abilities"
"""Of any game's sheet that has such."""
_ALWAYS_ASKED = ("when", "save", "dc")
_ASKED_OF_THE_UNREAD = ("damage", "condition", "lasts", "area", "range")
_NOT_ASKED = ("name", "text", "unknown")
_ASKED_LAST = ("reminder", "kind", "dc_from")
_MAGIC = re.compile(r"(?i)spell|psionic|summon")
_ITS_PLACE = re.compile(rf"{_FIELD}\[[0-9]+\]\.?")


@dataclass(frozen=True)
class Ability:
    rules: str
    fields: Mapping[str, Any]

    @property
    def name(self) -> str:
        return str(self.fields["name"])

    @property
    def is_applied(self) -> bool:
        return "when" in self.fields

    @property
    def unknown(self) -> Sequence[str]:
        return list(self.fields.get("unknown", ()))

    @property
    def needs_the_gm(self) -> bool:
        return bool(self.unknown) or not self.is_applied

    @property
    def shown(self) -> Mapping[str, Any]:
        """As its controls hold it."""
        return dict(_form(self.rules).shown(self.fields))

    @property
    def controls(self) -> tuple[list[Field], list[Field]]:
        """Those up front, led by what is wanted, and the rest."""
        every = [each for each in _form(self.rules).fields if each.name not in _NOT_ASKED]
        stated = [name for name in self.fields if name not in _ASKED_LAST]
        wanted = self.unknown or [*_ALWAYS_ASKED, *stated, *(() if self.is_applied else _ASKED_OF_THE_UNREAD)]
        first = sorted((each for each in every if each.name in wanted), key=lambda each: wanted.index(each.name))
        return first, [each for each in every if each not in first]


def _form(rules: str) -> Field:
    return next(replace(each, kind="group") for each in sheet_form(rules).fields if each.name == _FIELD)


def abilities_of(creature: Creature) -> list[Ability]:
    """Those on its sheet, and each other special attack that no rule applies."""
    sheet = creature.sheet
    if not any(each.name == _FIELD for each in sheet_form(creature.rules).fields):
        return []
    stated = list(sheet.get(_FIELD, ()))
    left = [each.lower() for each in sheet.get("special_attacks", ()) if each in creature.not_applied]
    bare = [{"name": name} for name in left if not any(name.startswith(each["name"].lower()) for each in stated)]
    return [
        Ability(creature.rules, fields)
        for fields in (*stated, *bare)
        if "when" in fields or (not _MAGIC.search(fields["name"]) and _is_left_out(fields["name"], creature))
    ]


def _is_left_out(name: str, creature: Creature) -> bool:
    return any(each.lower().startswith(name.lower()) for each in creature.not_applied)


@page.post("/preview/ability")
def form() -> str:
    """Drawn when it is asked for, since a paste may have hundreds."""
    creatures = dict(enumerate(campaign().sheets.read(request.form["text"])))
    whose, which = request.args.get("whose", type=int), request.args.get("which", type=int)
    found = dict(enumerate(abilities_of(creatures[whose]))) if whose in creatures else {}
    if which not in found:
        raise InputError(Fault("This is not as the page sent it. Read it again."))
    return render_template("parts/ability_form.html", ability=found[which], path=f"corrected.c{whose}.a{which}")


def corrected(creature: Creature, number: int, packs: Packs) -> Creature:
    """With whatever was typed in the forms of its abilities. `number` is its place in the preview."""
    for which, ability in enumerate(abilities_of(creature)):
        if f"corrected.c{number}.a{which}.name" in request.form:
            sheet = _with_the_form(creature.sheet, ability.name, f"corrected.c{number}.a{which}", packs)
            creature = replace(sheet, unread=creature.unread, assumptions=creature.assumptions)
    return creature


def _with_the_form(sheet: Sheet, name: str, path: str, packs: Packs) -> Creature:
    typed: Any = nested(request.form)
    for step in path.split("."):
        typed = typed.get(step, {}) if isinstance(typed, dict) else {}
    old = next((each for each in sheet.get(_FIELD, ()) if each["name"] == name), {"name": name})
    with beside_their_controls(path):
        new = _form(sheet["rules"]).read(typed) | {each: old[each] for each in _NOT_ASKED if each in old}
        new["unknown"] = [each for each in old.get("unknown", ()) if each not in new]
        stated = list(sheet.get(_FIELD, ()))
        abilities = [new if each is old else each for each in stated] + ([] if old in stated else [new])
        try:
            return fracas.loads(json.dumps({**sheet, _FIELD: abilities}), packs=packs)
        except InputError as error:
            raise InputError(
                *(replace(each, field=_ITS_PLACE.sub("", each.field or "")) for each in error.faults)
            ) from None


def asked_after(entry: Entry, fight: Fight) -> Iterator[tuple[str, Ability]]:
    """Each ability that has just come up, and that the GM could fill in. With its owner's name."""
    told = " ".join(line for line in entry.account if isinstance(line, str)).lower()
    if "gm" not in told:
        return
    asked = set()
    for who in (each.name for each in fight.status().combatants if each.name in (*entry.actors, *entry.targets)):
        for ability in abilities_of(fracas.loads(json.dumps(fight.sheet(who)), packs=fight.packs)):
            if ability.needs_the_gm and ability.name.lower() in told and ability.name not in asked:
                asked.add(ability.name)
                yield who, ability


@page.post("/fights/<name>/ability")
def fill_in(name: str) -> Response:
    """For its owner, and for all of its kind."""
    ability, path = request.form["ability"], request.form["path"]
    with campaign().fight(name) as fight:
        model = fight.sheet(request.form["who"])
        sheets = {each.name: fight.sheet(each.name) for each in fight.status().combatants}
        alike = [who for who, sheet in sheets.items() if _kind_of(sheet) == _kind_of(model)]
        for who, creature in [(who, _with_the_form(sheets[who], ability, path, fight.packs)) for who in alike]:
            fight.set_sheet(who, creature)
    return redirect(url_for("table.show", name=name), 303)


def _kind_of(sheet: Sheet) -> tuple[object, ...]:
    return sheet["name"], sheet.get("special_attacks"), sheet.get(_FIELD)
