"""Text from bytes, in the encodings that editors and shells save."""

import codecs
import re
from contextlib import suppress

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Patterns that few files need are compiled on use, to keep the start quick.
_SURELY_UTF8 = rb"\xef\xbb\xbf|\xe2[\x80\x88][\x80-\xbf]|\xc3[\xa0-\xbf]"
_ANOTHER_SCRIPT = rb"[\xc0-\xff]{4}"
"""No word of a Western language has so many accents in a row."""
_NOT_UTF8 = "[\udc80-\udcff]+"
_GARBLED = re.compile("\u00e2[\u20ac\u02c6][\u201c\u201d\u2019\u02dc\u2122\u0153\u00a2]|\u00c3\u2014|\u00c2\u00a0")
"""Dashes, quotes and signs in UTF-8 that some program has read as Windows-1252."""


def decoded(raw: bytes) -> str:
    """Raises `ValueError` with what the bytes are not."""
    with suppress(UnicodeError):
        if "\0" not in (text := _text(raw)):
            return _GARBLED.sub(lambda garbled: garbled[0].encode("cp1252").decode(), text.removeprefix("\ufeff"))
    raise ValueError("is not a text file")


def _text(raw: bytes) -> str:
    if marked := next((encoding for mark, encoding in _MARKS.items() if raw.startswith(mark)), None):
        return raw.decode(marked)
    if raw.count(0) > len(raw) // 10:
        # The zeros are the high bytes of digits, spaces and Latin letters.
        return raw.decode("utf-16-be" if raw[::2].count(0) > raw[1::2].count(0) else "utf-16-le")
    with suppress(UnicodeError):
        return raw.decode()
    if re.search(_SURELY_UTF8, raw):
        # Two editors have had a hand in it.
        mixed = raw.decode(errors="surrogateescape")
        return re.sub(_NOT_UTF8, lambda odd: odd[0].encode(errors="surrogateescape").decode("cp1252"), mixed)
    if re.search(_ANOTHER_SCRIPT, raw):
        raise ValueError("is in neither UTF-8, UTF-16 nor Windows-1252")
    return raw.decode("cp1252")
