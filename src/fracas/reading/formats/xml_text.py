"""XML as nested fields, each of which remembers its line."""

import re
from dataclasses import dataclass, field
from xml.parsers import expat

from fracas.errors import Fault, InputError
from fracas.reading.formats.document import Document, Place
from fracas.reading.limits import DEEPEST_EXPORT, MOST_EXPORTED_VALUES, too_deep, too_large

_DECLARATION = re.compile(r"<\?xml\s[^<>]*>")


@dataclass(slots=True)
class _Element:
    place: Place
    children: dict[str, object] = field(default_factory=dict)
    text: list[str] = field(default_factory=list)


def read_xml(text: str, file: str) -> Document:
    """An element is its children by tag, or else its text. A repeated tag is numbered, and attributes are dropped."""
    if text.count("<") - text.count("</") > MOST_EXPORTED_VALUES:
        raise too_large(MOST_EXPORTED_VALUES, "values", file)
    # The text is decoded already, and a paste may have put a blank line above the declaration.
    return _Reader(file).document(_DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text, count=1))


class _Reader:
    def __init__(self, file: str) -> None:
        self._file = file
        self._open = [_Element(())]
        self._lines: dict[Place, int] = {(): 1}
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype
        self._parser.StartElementHandler = self._start
        self._parser.CharacterDataHandler = lambda text: self._open[-1].text.append(text)
        self._parser.EndElementHandler = self._end

    def document(self, text: str) -> Document:
        try:
            self._parser.Parse(text, True)
        except expat.ExpatError as error:
            problem = f"is not whole XML: {expat.ErrorString(error.code)} at column {error.offset + 1}; export it again"
            raise InputError(Fault(problem, self._file, error.lineno)) from None
        return Document(self._file, self._open[0].children, self._lines)

    def _refuse_doctype(self, *_: object) -> None:
        """Only a DOCTYPE can define entities, which may expand without end or name other files."""
        raise self._error("has a DOCTYPE, which no export needs and which is not safe to read; take it out")

    def _start(self, tag: str, _: object) -> None:
        if len(self._open) > DEEPEST_EXPORT:
            raise too_deep(DEEPEST_EXPORT, self._file, self._parser.CurrentLineNumber)
        parent = self._open[-1]
        place = (*parent.place, f"{tag} {len(parent.children) + 1}" if tag in parent.children else tag)
        self._lines[place] = self._parser.CurrentLineNumber
        self._open.append(_Element(place))

    def _end(self, _: str) -> None:
        element = self._open.pop()
        self._open[-1].children[str(element.place[-1])] = element.children or "".join(element.text).strip()

    def _error(self, problem: str) -> InputError:
        return InputError(Fault(problem, self._file, self._parser.CurrentLineNumber))
