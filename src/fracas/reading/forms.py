"""From a document's text fields to checked, typed ones. Every fault is reported, with its line."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from fracas.dice import Dice
from fracas.errors import Fault, InputError
from fracas.reading import names, values
from fracas.reading.document import Document

F = TypeVar("F", bound="Form")
Schema = dict[str, Any]


class Form(BaseModel):
    """Fields that a person fills in. Their names take any case, and an empty one counts as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    shorthand: ClassVar[str | None] = None
    """The field that a bare value stands for, as `ac: 17` does for `ac: {total: 17}`."""

    @classmethod
    def field_names(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: object) -> object:
        if not isinstance(given, dict):
            return {cls.shorthand: given} if cls.shorthand and isinstance(given, str | int) else given
        return {
            names.find(name, cls.field_names()) or name: value
            for name, value in given.items()
            if value not in (None, "")
        }


@dataclass(frozen=True)
class _Reader:
    read: Callable[[Any], object]
    as_written: Callable[[Schema], Schema] | None = None
    """From the JSON Schema of what a field becomes, to that of what may be written for it."""

    def __call__(self, value: object) -> object:
        return self.read(value)


def reshaped(read: Callable[[Any], object], as_written: Callable[[Schema], Schema]) -> BeforeValidator:
    """For a field that may be written in more than one shape."""
    return BeforeValidator(_Reader(read, as_written))


def read_with(read: Callable[[str], object], as_written: Schema | None = None) -> BeforeValidator:
    """Give a field its meaning by a function of its text."""

    def validate(value: object) -> object:
        if isinstance(value, dict | list):
            raise ValueError("expected one value here, not several")
        if value in (None, ""):
            raise ValueError("a value is missing here")
        return read(values.as_text(value))

    return BeforeValidator(_Reader(validate, lambda _: as_written or {"type": ["string", "number", "boolean"]}))


def between(least: int, most: int) -> BeforeValidator:
    return read_with(
        lambda text: values.whole(text, least, most), {"type": "integer", "minimum": least, "maximum": most}
    )


def kept_if(read: Callable[[str], object]) -> BeforeValidator:
    """Keep a field's text as it was written, provided that it can be read."""

    def check(text: str) -> str:
        read(text)
        return text

    return read_with(check)


def one_of(what: str, known: Collection[str]) -> BeforeValidator:
    return read_with(lambda text: names.pick(what, text, known), {"enum": list(known)})


Text = Annotated[str, read_with(str)]
Flag = Annotated[bool, read_with(values.flag, {"enum": [True, False, "yes", "no"]})]
Bonus = Annotated[int, between(-200, 200)]
Points = Annotated[int, between(0, 100_000)]
DiceText = Annotated[str, read_with(lambda text: str(Dice.parse(text)))]
ONE_OR_MORE = reshaped(
    lambda given: given if isinstance(given, list) else [given], lambda many: {"anyOf": [many["items"], many]}
)
"""For a list that may be written as its only item."""


def fill(form: type[F], document: Document) -> F:
    try:
        return form.model_validate(document.fields)
    except ValidationError as error:
        faults = [_fault(form, document, details) for details in error.errors()]
        raise InputError(*sorted(faults, key=lambda fault: fault.line or 0)) from None


def _fault(form: type[Form], document: Document, details: ErrorDetails) -> Fault:
    place = [step for step in details["loc"] if step != "[key]"]
    match details["type"]:
        case "extra_forbidden":
            message = names.unknown("field", str(place[-1]), _form_at(form, place[:-1]).field_names())
        case "missing":
            message = "this field is required"
        case "list_type":
            message = "expected a list, such as [one, two]"
        case "dict_type" | "model_type":
            message = "expected names with values, such as {name: value}"
        case _:
            message = details["msg"].removeprefix("Value error, ")
    return document.fault(place, message)


def _form_at(form: type[Form], place: list[str | int]) -> type[Form]:
    for step in place:
        if step in form.model_fields:
            form = _form_within(form.model_fields[str(step)].annotation) or form
    return form


def _form_within(annotation: Any) -> type[Form] | None:
    if isinstance(annotation, type) and issubclass(annotation, Form):
        return annotation
    return next(filter(None, map(_form_within, get_args(annotation))), None)
