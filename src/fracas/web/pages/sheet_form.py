"""A sheet as a form to fill in. It is made from the sheet's schema, so it has every field of every game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

import fracas
from fracas import Fault, InputError
from fracas.reading import values

Schema = Mapping[str, Any]

_FIRST_ASKED = (
    *("name", "size", "race", "class", "level", "classes", "npc", "hp", "abilities", "characteristics", "ac"),
    *("armor", "shield", "weapons", "feats", "weapon_proficiencies", "skills", "combat_styles"),
)
_EXAMPLES = {
    "classes": "fighter: 5",
    "skills": "name: figure",
    "weapon_proficiencies": "long sword: 2",
    "feats": "Power Attack",
    "damage": "if not the book's",
    "equipment": "broadsword",
}
_EMPTY = "none"
"""A list with nothing in it, where a blank would leave the book's."""
_KEY = "where"
"""In a row, the field for its own name, where the rows are a mapping."""
_FIRST_IN_A_ROW = (_KEY, "name", "damage", "rank", "equipment")


@dataclass(frozen=True)
class Field:
    name: str
    kind: Literal["word", "choice", "prose", "lines", "pairs", "group", "rows", "named rows"]
    choices: Sequence[str] = ()
    fields: Sequence["Field"] = ()
    shorthand: bool = False
    """A group whose first field may stand for it, or pairs that may be bare names."""
    of_lists: bool = False

    @property
    def example(self) -> str:
        return _EXAMPLES.get(self.name, "")

    @property
    def asked_first(self) -> bool:
        return self.name in _FIRST_ASKED

    @property
    def first_in_a_row(self) -> bool:
        return self.name in _FIRST_IN_A_ROW

    @property
    def blank(self) -> Any:
        """A row with nothing in it."""
        return replace(self, kind="group").shown(None)

    def says_something(self, shown: Any) -> bool:
        return (
            any(each.says_something(shown[each.name]) for each in self.fields) if self.kind == "group" else bool(shown)
        )

    def shown(self, value: Any) -> Any:
        """As its control holds it."""
        match self.kind:
            case "group" if value == {} and self.shorthand:
                # A plain shield has nothing but defaults, and blank controls would lose it.
                return self.shown({self.fields[0].name: self.name})
            case "group":
                return {each.name: each.shown((value or {}).get(each.name)) for each in self.fields}
            case "rows" | "named rows":
                named = [{_KEY: name, **row} for name, row in value.items()] if isinstance(value, dict) else value
                return [replace(self, kind="group").shown(row) for row in named or []]
            case "pairs":
                lines = (f"{name}: {values.as_text(each)}" for name, each in (value or {}).items())
                return "\n".join(" ".join(line.splitlines()).removesuffix(": None") for line in lines)
            case "lines":
                return _EMPTY if value == [] else "\n".join(map(values.as_text, value or ()))
        return "" if value is None else values.as_text(value)

    def read(self, given: Any) -> Any:
        """From what the controls sent, to what a sheet has."""
        if not isinstance(given, {"group": dict, "rows": list, "named rows": list}.get(self.kind, str)):
            raise InputError(Fault("is not as the form sends it", field=self.name))
        match self.kind:
            case "group":
                return {each.name: each.read(given[each.name]) for each in self.fields if each.name in given}
            case "rows":
                return [replace(self, kind="group").read(row) for row in given]
            case "named rows":
                return {row.pop(_KEY, ""): row for row in replace(self, kind="rows").read(given)}
            case "pairs":
                return self._pairs(_lines(given))
            case "lines":
                return [] if given.strip().lower() == _EMPTY else _lines(given)
        return "\n".join(given.strip().splitlines())

    def _pairs(self, lines: Sequence[str]) -> object:
        if self.shorthand and not any(":" in line for line in lines):
            return lines
        pairs = {name.strip(): value.strip() for name, _, value in (line.partition(":") for line in lines)}
        if len(pairs) < len(lines) or not (self.shorthand or all(pairs.values())):
            problem = f"write each once, on a line of its own, as '{self.example or 'name: value'}'"
            raise InputError(Fault(problem, field=self.name))
        return {name: value.split(",") for name, value in pairs.items()} if self.of_lists else pairs


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


@cache
def sheet_form(rules: str) -> Field:
    schema = fracas.schema(rules)
    whole = _field("sheet", schema, schema["$defs"])
    return replace(whole, fields=[each for each in whole.fields if each.name != "rules"])


def _field(name: str, schema: Schema, shared: Schema) -> Field:
    schema = shared[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    shapes = schema.get("anyOf", ())
    full = shapes[-1] if shapes else schema
    if "properties" in full:
        fields = [_field(inner, each, shared) for inner, each in full["properties"].items()]
        return Field(name, "group", fields=fields, shorthand=bool(shapes))
    if "items" in full:
        item = _field(name, full["items"], shared)
        return replace(item, kind="rows" if item.kind == "group" else "lines")
    if "additionalProperties" in full:
        item = _field(name, full["additionalProperties"], shared)
        if item.kind == "group":
            return Field(name, "named rows", fields=[Field(_KEY, "word"), *item.fields])
        return Field(name, "pairs", of_lists=item.kind == "lines", shorthand=bool(shapes))
    if "enum" in full:
        return Field(name, "choice", ("true", "false") if True in full["enum"] else full["enum"])
    return Field(name, "prose" if name == "notes" else "word")
