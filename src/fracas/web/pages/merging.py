"""A form that was drawn some time ago changes only what was changed in it."""

from collections.abc import Mapping
from typing import Any


def merged(drawn: Mapping[str, Any], typed: Mapping[str, Any], current: Mapping[str, Any]) -> dict[str, Any]:
    """What is so now, with whatever differs between the form as it was drawn and as it was sent."""
    result = {}
    for name in {**typed, **current}:
        was, mine, theirs = drawn.get(name), typed.get(name), current.get(name)
        if mine == was:
            value = theirs
        elif theirs != was and all(isinstance(each or {}, dict) for each in (was, mine, theirs)):
            value = merged(was or {}, mine or {}, theirs or {})
        else:
            value = mine
        if value is not None:
            result[name] = value
    return result
