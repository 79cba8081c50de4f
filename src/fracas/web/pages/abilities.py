"""A monster's special abilities, each with a small form to correct it or to fill it in."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from flask import request

import fracas
from fracas import Creature, InputError, Packs
from fracas.api.creature import lacking_in
from fracas.web.fields import nested
from fracas.web.pages.refusals import beside_their_controls
from fracas.web.pages.sheet_form import Field, sheet_form

Sheet = Mapping[str, Any]

_LIST = "special_abilities"
_ALWAYS_ASKED = ("when", "save", "dc")
_ASKED_OF_THE_UNREAD = ("damage", "condition", "lasts", "area", "range")
_NOT_ASKED = ("name", "text", "unknown")
_ASKED_LAST = ("reminder", "kind", "dc_from")
_ASKED_OF_A_LATER_SAVE = ("ability_damage", "after")
_EXAMPLES = {
    "damage": "2d6 fire",
    "ability_damage": "strength: 1d6",
    "ability_drain": "wisdom: 1d4",
    "modifiers": "-2 to attack",
    "lasts": "1d4 rounds",
    "after": "1 minute",
    "area": "30-ft. cone",
    "range": "in feet",
    "recharge": "1d4 rounds",
    "save": "fortitude",
    "dc": "by the formula",
}
_MAGIC = re.compile(r"(?i)spell|psionic|summon")
_ITS_PLACE = re.compile(rf"^{_LIST}\[[0-9]+\]\.?")


@dataclass(frozen=True)
class Ability(ABC):
    name: str
    form: Field
    fields: Mapping[str, Any]
    """What the form holds now."""
    text: str | None
    """What the entry says of it."""
    unknown: Sequence[str]
    is_applied: bool

    @property
    def needs_the_gm(self) -> bool:
        return bool(self.unknown) or not self.is_applied

    @property
    @abstractmethod
    def controls(self) -> tuple[Sequence[Field], Sequence[Field]]:
        """Those up front, and the rest."""

    @abstractmethod
    def _merged(self, sheet: Sheet, typed: Mapping[str, Any]) -> Sheet: ...

    def filled_in(self, sheet: Sheet, path: str, packs: Packs) -> Creature:
        """Its owner, with what the request has in the controls under `path`."""
        with beside_their_controls(path):
            merged = self._merged(sheet, self.form.read(nested(request.form).get(path, {})))
            try:
                return fracas.loads(json.dumps(merged), packs=packs)
            except InputError as error:
                faults = (replace(each, field=_ITS_PLACE.sub("", each.field or "")) for each in error.faults)
                raise InputError(*faults) from None


class _InTheList(Ability):
    """One of the general shape."""

    @property
    def controls(self) -> tuple[Sequence[Field], Sequence[Field]]:
        every = [each for each in self.form.fields if each.name not in _NOT_ASKED]
        stated = [name for name in self.fields if name not in _ASKED_LAST]
        wanted = self.unknown or [*_ALWAYS_ASKED, *stated, *(() if self.is_applied else _ASKED_OF_THE_UNREAD)]
        first = sorted((each for each in every if each.name in wanted), key=lambda each: wanted.index(each.name))
        rest = [each for each in every if each not in first]
        if later := next((each for each in first if each.name == "later"), None):
            usual = [
                each for each in later.fields if each.name in (*_ASKED_OF_A_LATER_SAVE, *self.fields.get("later", ()))
            ]
            first[first.index(later)] = replace(later, fields=usual)
            rest.insert(0, replace(later, fields=[each for each in later.fields if each not in usual]))
        return first, rest

    def _merged(self, sheet: Sheet, typed: Mapping[str, Any]) -> Sheet:
        new = {
            **typed,
            "name": self.name,
            "text": self.text,
            "unknown": [each for each in self.unknown if each not in typed],
        }
        listed = list(sheet.get(_LIST, ()))
        place = next((at for at, each in enumerate(listed) if each["name"] == self.name), len(listed))
        listed[place : place + 1] = [new]
        return {**sheet, _LIST: listed}


class _AFieldOfItsOwn(Ability):
    @property
    def controls(self) -> tuple[Sequence[Field], Sequence[Field]]:
        return self.form.fields, ()

    def _merged(self, sheet: Sheet, typed: Mapping[str, Any]) -> Sheet:
        return {**sheet, **typed}


def abilities_of(creature: Creature) -> list[Ability]:
    """Those that have figures, and those that lack them."""
    sheet, forms = creature.sheet, {each.name: each for each in sheet_form(creature.rules).fields}
    abilities: list[Ability] = [
        _AFieldOfItsOwn(name.replace("_", " "), Field(name, "group", fields=[forms[name]]), sheet, said, [name], True)
        for name, said in lacking_in(creature).items()
    ]
    for fields in _listed(creature) if _LIST in forms else ():
        form, unknown = _with_examples(replace(forms[_LIST], kind="group")), list(fields.get("unknown", ()))
        abilities.append(_InTheList(fields["name"], form, fields, fields.get("text"), unknown, "when" in fields))
    return abilities


def _with_examples(field: Field) -> Field:
    return replace(field, own_example=_EXAMPLES.get(field.name, ""), fields=list(map(_with_examples, field.fields)))


def _listed(creature: Creature) -> list[Mapping[str, Any]]:
    """Those on its sheet that apply, and each other special attack that no rule applies. Magic stays the GM's."""
    sheet, left_out = creature.sheet, [each.lower() for each in creature.not_applied]
    stated = list(sheet.get(_LIST, ()))
    named = [each.lower() for each in sheet.get("special_attacks", ())]
    bare = [{"name": name} for name in named if not any(name.startswith(each["name"].lower()) for each in stated)]
    return [
        fields
        for fields in (*stated, *bare)
        if "when" in fields or (fields["name"].lower() in left_out and not _MAGIC.search(fields["name"]))
    ]
