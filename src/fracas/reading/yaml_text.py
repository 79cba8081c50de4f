"""YAML and JSON, with every scalar kept as text.

A YAML loader guesses types, and reads `3:2` as 182 and `no` as false. Here the field gives the meaning.
"""

import json
import re
from collections.abc import Iterator

import yaml

from fracas.errors import Fault, Faults, InputError
from fracas.reading.document import Document, Place, field_name
from fracas.reading.names import key
from fracas.reading.text import plain

DEEPEST = 20

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SURROGATE_PAIR = re.compile(r"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def read_yaml(text: str, file: str) -> list[Document]:
    """Each document in the text; `---` parts them."""
    if text.lstrip().startswith("{"):
        text = _json_as_yaml(text)
    try:
        return _Reader(text, file).documents()
    except yaml.YAMLError as error:
        raise InputError(_syntax_fault(error, text, file)) from None


def _json_as_yaml(text: str) -> str:
    """Mend the two things that JSON allows and the YAML parser does not."""
    whole_characters = _SURROGATE_PAIR.sub(lambda pair: str(json.loads(f'"{pair[0]}"')), text)
    return whole_characters.replace("\t", " ")


def _syntax_fault(error: yaml.YAMLError, text: str, file: str) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return Fault(f"is not YAML: {str(error).splitlines()[0]}", file)
    lines = text.split("\n")
    number = min(error.problem_mark.line, len(lines) - 1)
    if re.match(r" *\t", lines[number]):
        return Fault("the line is indented with a tab; use spaces", file, number + 1)
    if re.search(r": +- *$", lines[number]):
        return Fault("a lone - starts a list in YAML; write none, or leave the field out", file, number + 1)
    if error.context_mark and error.context_mark.line < number:
        start = error.context_mark.line + 1
        return Fault(f"{error.problem}, {error.context} that starts on line {start}", file, number + 1)
    return Fault(f"{error.problem}; check the colons, brackets and quotes here and above", file, number + 1)


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=_PARSER)
        self._text = text.split("\n")
        self._file = file
        self._lines: dict[Place, int] = {}
        self._faults = Faults()

    def documents(self) -> list[Document]:
        documents = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                self._lines = {(): _line(event)}
                fields = self._value(event, ())
                if isinstance(fields, dict):
                    documents.append(Document(self._file, fields, self._lines))
                elif fields:
                    self._refuse(event, (), "expected fields, such as 'name: Wren'")
        self._faults.raise_any()
        return documents

    def _value(self, event: yaml.Event, place: Place) -> object:
        if len(place) > DEEPEST:
            raise InputError(Fault(f"is nested more than {DEEPEST} deep", self._file, _line(event)))
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            self._refuse(event, place, "a value that starts with *, & or ! needs quotes around it")
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(place)
        if isinstance(event, yaml.SequenceStartEvent):
            return self._sequence(place)
        return self._scalar(event, place) if isinstance(event, yaml.ScalarEvent) else None

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> str | None:
        if not event.style and event.value in ("~", "null"):
            return None
        end = event.end_mark
        if not event.style and end and end.line < len(self._text):
            dropped = re.match(r" +#\d.*", self._text[end.line][end.column :])
            if dropped:
                whole = event.value + dropped[0]
                self._refuse(event, place, f'YAML drops what follows a #; write "{whole}", with the quotes')
        return " ".join(plain(event.value).split())

    def _sequence(self, place: Place) -> list[object]:
        items: list[object] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            self._lines[(*place, len(items))] = _line(event)
            items.append(self._value(event, (*place, len(items))))
        return items

    def _mapping(self, place: Place) -> dict[str, object]:
        fields: dict[str, object] = {}
        first_lines: dict[str, int] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            name = str(self._value(event, place))
            self._lines[(*place, name)] = _line(event)
            fields[name] = self._value(next(self._events), (*place, name))
            if key(name) in first_lines:
                self._refuse(event, (*place, name), f"is given twice, first on line {first_lines[key(name)]}")
            elif ":" in name and not fields[name]:
                self._refuse(event, place, f"put a space after the colon: '{name.replace(':', ': ', 1)}'")
            first_lines.setdefault(key(name), _line(event))
        return fields

    def _refuse(self, event: yaml.Event, place: Place, message: str) -> None:
        self._faults.add(Fault(message, self._file, _line(event), field_name(place)))


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
