"""JSON that a program wrote, with every scalar kept as text and the line of every field.

A sheet is read as YAML, which refuses a name that is given twice in any spelling. An export may well have both
`tokensize` and `tokenSize`.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from fracas.errors import Fault, InputError
from fracas.reading.formats.document import Document, Place
from fracas.reading.limits import DEEPEST_EXPORT, MOST_EXPORTED_VALUES, too_deep, too_large

_DECODER = json.JSONDecoder(parse_int=str, strict=False)
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s,:"\[\]{}]+')
COMMENT = re.compile(r"^[ \t]*+//.*", re.MULTILINE)
_NOT_BLANK = re.compile(r"\S")


class _Token(NamedTuple):
    text: str
    line: int


def read_json(text: str, file: str) -> list[Document]:
    """Each object in the text, be it alone, in a list, or one of several in a row as in a compendium."""
    text = COMMENT.sub("", text)
    _check_syntax(text, file)
    tokens, documents = _tokens(text, file), []
    for token in tokens:
        if token.text not in ("[", "]"):
            lines: dict[Place, int] = {}
            fields = _value(token, tokens, (), lines, file)
            if not isinstance(fields, dict):
                raise InputError(Fault("expected an object, in curly brackets", file, token.line))
            documents.append(Document(file, fields, lines))
    return documents


def _check_syntax(text: str, file: str) -> None:
    end = 0
    try:
        while start := _NOT_BLANK.search(text, end):
            _, end = _DECODER.raw_decode(text, start.start())
    except json.JSONDecodeError as error:
        cause = error.msg.lower().removesuffix(" at")
        problem = f"is not whole JSON: {cause} at column {error.colno}; export it again"
        raise InputError(Fault(problem, file, error.lineno)) from None
    except RecursionError:
        raise too_deep(DEEPEST_EXPORT, file, 1) from None


def _tokens(text: str, file: str) -> Iterator[_Token]:
    line, counted, values = 1, 0, 0
    for match in _TOKEN.finditer(text):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        values += match[0] not in "]}" and not text.startswith(":", match.end())
        if values > MOST_EXPORTED_VALUES:
            raise too_large(MOST_EXPORTED_VALUES, "values", file, line)
        yield _Token(match[0], line)


def _value(token: _Token, rest: Iterator[_Token], place: Place, lines: dict[Place, int], file: str) -> object:
    if len(place) > DEEPEST_EXPORT:
        raise too_deep(DEEPEST_EXPORT, file, token.line)
    lines[place] = token.line
    if token.text == "[":
        items: list[object] = []
        while (token := next(rest)).text != "]":
            items.append(_value(token, rest, (*place, len(items)), lines, file))
        return items
    if token.text == "{":
        fields = {}
        while (token := next(rest)).text != "}":
            name = _scalar(token.text)
            fields[name] = _value(next(rest), rest, (*place, name), lines, file)
        return fields
    return None if token.text == "null" else _scalar(token.text)


def _scalar(token: str) -> str:
    if "\\" not in token:
        return token.strip('"')
    # Half of a surrogate pair is valid JSON, and cannot be printed.
    return str(_DECODER.decode(token)).encode(errors="replace").decode()
