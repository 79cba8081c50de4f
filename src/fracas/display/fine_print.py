"""What is said alike of several combatants, said once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from fracas.reading import names

_OF_ONE_IN_A_BAND = re.compile(r"(?P<band>.+?) (?P<number>[0-9]+)(?P<rest>'s .*)")


def assumed_together(assumptions: Iterable[str]) -> list[str]:
    """`Orc 1's Strength is taken as 10. Likewise for Orc 2 and Orc 3.`"""
    first: dict[tuple[str, ...], str] = {}
    others: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for line in assumptions:
        found = _OF_ONE_IN_A_BAND.fullmatch(line)
        gist = (found["band"], found["rest"]) if found else (line,)
        if gist not in first:
            first[gist] = line
        elif found:
            others[gist].append(f"{found['band']} {found['number']}")
    return [
        f"{line} Likewise for {names.listed(others[gist])}." if others[gist] else line for gist, line in first.items()
    ]


def not_applied_together(not_applied: Mapping[str, Sequence[str]]) -> list[tuple[list[str], str]]:
    """Who, and what is not applied for each of them."""
    whose: dict[str, list[str]] = defaultdict(list)
    for name, items in not_applied.items():
        whose[", ".join(items)].append(name)
    return [(who, items) for items, who in whose.items()]
