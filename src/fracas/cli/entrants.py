"""Reading `foes=orc.txt:6@H4`."""

from __future__ import annotations

import os.path
import re
from collections.abc import Sequence

import fracas as api
from fracas.reading import names

_ENTRANT = re.compile(
    r"(?:(?P<side>[^=/\\]+)=)?(?P<who>.+?)(?::(?P<count>[0-9]{1,9}))?(?:@(?P<at>\w{1,9}))?", re.DOTALL
)


def entrants(words: Sequence[str], surprised: Sequence[str], hidden: Sequence[str]) -> list[api.Entrant]:
    """A side holds for the sheets after it. A file's own name wins over all this."""
    found, side, known = [], None, []
    for word in words:
        match = None if os.path.exists(word) else _ENTRANT.fullmatch(word)  # noqa: PTH110 (Path's raises on a long name)
        parts = match.groupdict() if match else {"who": word}
        side, who = parts.get("side") or side, parts["who"]
        called = [each for each in (side, who) if each]
        marked = [any(names.find(each, called) for each in flagged) for flagged in (surprised, hidden)]
        found.append(api.Entrant(who, side, int(parts.get("count") or 1), parts.get("at"), *marked))
        known += called
    if strange := [each for each in (*surprised, *hidden) if not names.find(each, known)]:
        raise api.InputError(api.Fault(names.unknown("side or sheet", strange[0], known)))
    return found
