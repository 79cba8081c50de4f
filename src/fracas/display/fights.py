"""A fight's turn and its figures."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from itertools import product
from string import ascii_lowercase, ascii_uppercase

import fracas as api
from fracas.reading import names


def round_named(number: int) -> str:
    return f"Round {number}" if number else "Surprise round"


def who_acts(status: api.Status) -> str:
    bands = Counter(each.band for each in status.combatants if each.acting)
    acting = (each for each in status.combatants if each.acting)
    named = (f"{each.band} x{bands[each.band]}" if bands[each.band] > 1 else each.name for each in acting)
    return names.listed(list(dict.fromkeys(named)))


def whose_turn(status: api.Status) -> str:
    if not (who := who_acts(status)):
        return f"{round_named(status.round)}: nobody is left to act in this turn."
    left = {names.listed(each.left) or "nothing" for each in status.combatants if each.acting}
    return f"{round_named(status.round)}, {who} to act" + (f": {left.pop()} left." if len(left) == 1 else ".")


def what_it_did(entry: api.Entry) -> list[str]:
    """Its sentences without its rolls, for telling what an undo took back."""
    return [each for each in entry.account if isinstance(each, str)]


def tokens_for(everyone: Iterable[str]) -> dict[str, str]:
    """A name's initial and its number, or else the next letter that no other has."""
    tokens: dict[str, str] = {}
    for name in everyone:
        letters = re.sub("[^A-Za-z]", "", name) or "x"
        number = re.search(" ([0-9])$", name)
        own = [letters[0].upper() + end for end in ([number[1]] if number else letters[1:].lower())]
        spare = map("".join, product(ascii_uppercase, ascii_lowercase))
        tokens[name] = next(token for token in (*own, *spare) if token not in tokens.values())
    return tokens
