"""From a file's bytes to plain text."""

import codecs
import re
import unicodedata
from pathlib import Path

from fracas.errors import Fault, InputError

LARGEST_FILE = 2_000_000

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u00ad\u200b\ufeff", "")
    | dict.fromkeys("\u00d7\uf0b4\uf0d7", "x")  # The last two are the Symbol font's, left by a paste from a PDF.
    | {"\u00bd": "1/2", "\u00bc": "1/4", "\ufb01": "fi", "\ufb02": "fl"}
)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(LARGEST_FILE + 1), str(path))
    except OSError as error:
        raise InputError(Fault(f"cannot be read: {error.strerror}", str(path))) from None


def decode(raw: bytes, file: str) -> str:
    """UTF-8 or UTF-16; failing those, what older Windows editors save."""
    if len(raw) > LARGEST_FILE:
        raise InputError(Fault(f"is larger than the limit of {LARGEST_FILE:,} bytes", file))
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in raw:
        encodings = ["utf-16-be" if raw.startswith(b"\0") else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise InputError(Fault("is not a text file; save it as plain text in UTF-8", file))


def tidy(text: str) -> str:
    """Undo what an editor or a chat window does to a text, and keep its line numbers."""
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return re.sub(r"(?m)^```\w* *$", "", lines.replace("\u00a0", " "))


def is_json(text: str) -> bool:
    """By how it opens: as an object or a list of them, perhaps under a comment."""
    return re.match(r'\s*+(?://.*+\s*+)*+(?:\[\s*+)?\{\s*+"', text) is not None


def is_xml(text: str) -> bool:
    """By how it opens. Markdown may open with a comment or a tag too, though not with one of these."""
    return re.match(r"(?s)\s*+(?:<!--.*?-->\s*+)*+<(?:\?xml|!DOCTYPE|root\b|npc\b|character\b)", text) is not None


def plain(text: str) -> str:
    """Text without a typesetter's dashes, quotes and spaces, and without codes that steer a terminal."""
    composed = unicodedata.normalize("NFC", _COLOUR.sub("", text))
    return _CONTROL.sub(" ", composed.translate(_TYPOGRAPHY))


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """Split at each match of the pattern `separator` that is not inside round or square brackets."""
    parts, start, depth = [], 0, 0
    for match in re.finditer(rf"[(\[]|[)\]]|{separator}", text, re.IGNORECASE):
        if match[0] in "([":
            depth += 1
        elif match[0] in ")]":
            depth = max(depth - 1, 0)
        elif depth == 0:
            parts.append(text[start : match.start()])
            start = match.end()
    return [part.strip() for part in [*parts, text[start:]] if part.strip()]
