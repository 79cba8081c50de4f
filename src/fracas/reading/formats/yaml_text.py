"""YAML and JSON, with every scalar kept as text.

A YAML loader guesses types, and reads `3:2` as 182 and `no` as false. Here the field gives the meaning.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator

import yaml

from fracas.errors import Fault, Faults, InputError
from fracas.reading.formats import yaml_slips as slips
from fracas.reading.formats.document import Document, Place, field_name
from fracas.reading.formats.json_text import COMMENT
from fracas.reading.limits import MOST_FAULTS, over, too_deep, too_large, too_many_faults
from fracas.reading.names import key
from fracas.reading.text.files import plain

DEEPEST = 20
MOST_VALUES = 100_000
LONGEST_LIST = 1000

_LONGEST_NAME = 200
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SURROGATE_PAIR = re.compile(r"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def read_yaml(text: str, file: str, most_values: int = MOST_VALUES) -> list[Document]:
    """Each document in the text; `---` parts them."""
    text = slips.as_typed(text)
    if text.lstrip().startswith(("{", "[", "//")):
        text = _json_as_yaml(text)
    try:
        return _Reader(text, file, most_values).documents()
    except yaml.YAMLError as error:
        if "nesting depth" in str(error):  # The parser looks ahead, and may meet its own limit before ours.
            raise too_deep(DEEPEST, file, slips.syntax_fault(error, text, file).line or 1) from None
        raise InputError(slips.syntax_fault(error, text, file)) from None


def _json_as_yaml(text: str) -> str:
    """Mend what JSON and its editors allow, and the YAML parser does not."""
    whole_characters = _SURROGATE_PAIR.sub(lambda pair: str(json.loads(f'"{pair[0]}"')), text)
    return COMMENT.sub("", whole_characters).replace("\t", " ")


class _Reader:
    def __init__(self, text: str, file: str, most_values: int) -> None:
        self._most_values = most_values
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=_PARSER)
        self._text = text.split("\n")
        self._file = file
        self._lines: dict[Place, int] = {}
        self._faults = Faults()
        self._values = self._refused = 0

    def documents(self) -> list[Document]:
        documents = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                self._lines = {(): _line(event)}
                fields = self._value(event, ())
                if isinstance(fields, dict):
                    documents.append(Document(self._file, fields, self._lines))
                elif isinstance(fields, list) and fields and all(isinstance(each, dict) for each in fields):
                    documents += self._parted(fields)
                elif fields:
                    self._refuse(event, (), "expected fields, such as 'name: Wren'")
        self._faults.raise_any()
        return documents

    def _parted(self, listed: list[dict[str, object]]) -> list[Document]:
        """A list of sheets is as good as several documents."""
        lines: dict[Place, dict[Place, int]] = defaultdict(dict)
        for place, line in self._lines.items():
            lines[place[:1]][place[1:]] = line
        return [Document(self._file, fields, lines[index,]) for index, fields in enumerate(listed)]

    def _value(self, event: yaml.Event, place: Place) -> object:
        self._values += 1
        if self._values > self._most_values:
            raise too_large(self._most_values, "values", self._file, _line(event))
        if len(place) > DEEPEST:
            raise too_deep(DEEPEST, self._file, _line(event))
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            problem = "YAML's aliases and tags are not read; a value that starts with *, & or ! needs quotes around it"
            self._refuse(event, place, problem)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(place, in_brackets=bool(event.flow_style))
        if isinstance(event, yaml.SequenceStartEvent):
            return self._sequence(place, in_brackets=bool(event.flow_style))
        return self._scalar(event, place) if isinstance(event, yaml.ScalarEvent) else None

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> str | None:
        if not event.style and event.value in ("~", "null"):
            return None
        if not event.style and (slip := slips.in_a_value(event, self._text, place)):
            self._refuse(event, place, slip)
        return " ".join(plain(event.value).split())

    def _sequence(self, place: Place, in_brackets: bool) -> list[object]:
        items: list[object] = []
        is_open = False
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            self._check_length(event, place, len(items))
            self._lines[(*place, len(items))] = _line(event)
            item = self._value(event, (*place, len(items)))
            if is_open and isinstance(item, str):
                item = f"{items.pop()}, {item}"
            items.append(item)
            # YAML parts `[Weapon Focus (sword, long)]` at its comma.
            bare = in_brackets and isinstance(item, str) and not getattr(event, "style", None)
            is_open = bare and slips.is_open(str(item))
        return items

    def _mapping(self, place: Place, in_brackets: bool) -> dict[str, object]:
        fields: dict[str, object] = {}
        first_lines: dict[str, int] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            self._check_length(event, place, len(fields))
            name = str(self._value(event, place))[:_LONGEST_NAME]
            before = next(reversed(fields.values()), None)
            self._lines[(*place, name)] = _line(event)
            fields[name] = self._value(next(self._events), (*place, name))
            if key(name) in first_lines:
                fix = "; part one sheet from the next with a line of ---" if key(name) == "rules" else ""
                self._refuse(event, (*place, name), f"is given twice, first on line {first_lines[key(name)]}{fix}")
            elif not fields[name] and (":" in name or (in_brackets and slips.lacks_a_colon(event, self._text))):
                self._refuse(event, place, slips.why_no_value(name, before))
            first_lines.setdefault(key(name), _line(event))
        return fields

    def _check_length(self, event: yaml.Event, place: Place, length: int) -> None:
        if length >= LONGEST_LIST:
            raise InputError(Fault(over(LONGEST_LIST, "entries"), self._file, _line(event), field_name(place)))

    def _refuse(self, event: yaml.Event, place: Place, message: str) -> None:
        self._refused += 1
        if self._refused > MOST_FAULTS:
            self._faults.add(too_many_faults(self._file))
            self._faults.raise_any()
        self._faults.add(Fault(message, self._file, _line(event), field_name(place)))


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
