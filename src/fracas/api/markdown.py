"""Keeping text as text, in Markdown."""

import re

from fracas.reading.text.files import plain

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$]")
_LIST_MARKER = re.compile(r"^([0-9]+(?=[.)] )|(?=[-+]))")


def escaped(text: str) -> str:
    """On one line, and with nothing in it that Markdown would act on."""
    marked = _MARKUP.sub(r"\\\g<0>", " ".join(plain(text).split()))
    return _LIST_MARKER.sub(r"\1\\", marked)
