"""The kinds of damage, and the ratings that armor and shields have against them."""

import re

PHYSICAL, MAGIC, FIRE, FROST, SHOCK, POISON, SHADOW, SUNLIGHT = DAMAGE_TYPES = (
    *("physical", "magic", "fire", "frost"),
    *("shock", "poison", "shadow", "sunlight"),
)
ELEMENTS = DAMAGE_TYPES[2:]
"""The kinds of magic damage. A weapon that lists one among its qualities deals it."""

Ratings = tuple[tuple[str, int], ...]

_RATING = re.compile(rf"\(?([0-9]{{1,3}})\)? ?(?:vs\.? )?({'|'.join(DAMAGE_TYPES[1:])})?(?: ?[ab]r\b)?[ ,;/]*")


def read_ratings(text: str) -> Ratings:
    """`2`, `1 fire` or `2 magic, 1 fire`. A bare number is against all magic damage."""
    if _RATING.sub("", text.lower()).strip(" -"):
        raise ValueError(f"'{text}' is not a rating such as 2, or 1 fire")
    return tuple((kind or MAGIC, int(rating)) for rating, kind in _RATING.findall(text.lower()) if int(rating))


def written(ratings: Ratings) -> str:
    return ", ".join(f"{rating} {kind}" for kind, rating in ratings) or "0"
