"""The name of a piece of gear, such as `+1 holy composite longbow (+4 Str bonus)`."""

import re
from collections.abc import Callable
from typing import NamedTuple

_RATING = re.compile(r"[(\[] *(?:\+([0-9]{1,2}) *str[a-z ]*|str *\+([0-9]{1,2})) *[)\]]")
_PLUS = re.compile(r"\+([0-9]{1,2})\b")
_MASTERWORK = re.compile(r"\b(masterwork|mwk?)\b\.?")
_ADJECTIVES = re.compile(
    r"(adamantine|anarchic|axiomatic|cold iron|dancing|darkwood|defending|flaming(?: burst)?|frost|ghost touch"
    r"|holy|icy burst|keen|merciful|mithral|returning|shock(?:ing burst)?|silver(?:ed)?|speed|thundering"
    r"|unholy|vicious|vorpal|wounding) +"
)


class ItemName(NamedTuple):
    base: str
    plus: int
    masterwork: bool
    strength_rating: int
    adjectives: tuple[str, ...]


def read_item_name(text: str, known: Callable[[str], object]) -> ItemName:
    """Adjectives come off only where they leave a `known` name: a frost giant's `frost breath` keeps its own."""
    name = text.lower()
    rating = _RATING.search(name)
    name = _RATING.sub("", name)
    plus = _PLUS.search(name)
    whole = base = " ".join(_MASTERWORK.sub("", _PLUS.sub("", name)).split())
    adjectives = []
    while adjective := _ADJECTIVES.match(base):
        adjectives.append(adjective[1].replace("silvered", "silver"))
        base = base[adjective.end() :]
    return ItemName(
        base if known(base) else whole,
        int(plus[1]) if plus else 0,
        bool(_MASTERWORK.search(name)),
        int(rating[1] or rating[2]) if rating else 0,
        tuple(adjectives) if known(base) else (),
    )
