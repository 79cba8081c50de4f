"""Worn armor and shields."""

import re
from pathlib import Path
from typing import NamedTuple

from fracas.games.uesrpg.damage_types import MAGIC, PHYSICAL, Ratings, read_ratings
from fracas.games.uesrpg.materials import usual_name
from fracas.reading import names
from fracas.reading.formats.tables import read_table

LOCATIONS = ("body", "head", "right arm", "left arm", "right leg", "left leg")
WEIGHTS = ("none", "light", "medium", "heavy", "super-heavy", "crippling")
COVERAGES = ("bare", "partial", "full")
TOWER, TARGE, BUCKLER = SHIELD_KINDS = ("tower", "targe", "buckler")

_DATA = Path(__file__).parent / "data"
_HEAVIER_BY = {"inferior": 1, "superior": -1, TOWER: 1, TARGE: -1, BUCKLER: -1}
_RUNED = "runed"
_BESIDE_THE_MATERIAL = (*_HEAVIER_BY, *COVERAGES, _RUNED, "armor", "armour", "shield")


class Piece(NamedTuple):
    """The armor on one location."""

    rating: int = 0
    coverage: str = "bare"
    weight: str = "none"
    magic_ratings: Ratings = ()
    magic: bool = False

    def against(self, kind: str) -> int:
        if kind == PHYSICAL:
            return self.rating
        return sum(rating for each, rating in self.magic_ratings if each in (kind, MAGIC))


class Shield(NamedTuple):
    block_rating: int
    weight: str
    kind: str = "shield"
    """Or one of `SHIELD_KINDS`."""
    magic_ratings: Ratings = ()
    magic: bool = False

    def against(self, kind: str) -> int:
        if kind == PHYSICAL:
            return self.block_rating
        listed = [rating for each, rating in self.magic_ratings if each in (kind, MAGIC)]
        return max(listed, default=_half(self.block_rating))


ARMOR = {
    f"{row['coverage']} {row['material']}": Piece(
        int(row["rating"]), row["coverage"], row["weight"], read_ratings(row["magic_rating"]), bool(row["magic"])
    )
    for row in read_table(_DATA / "armor.csv")
}
SHIELDS = {
    row["material"]: Shield(
        int(row["block_rating"]), row["weight"], "shield", read_ratings(row["magic_rating"]), bool(row["magic"])
    )
    for row in read_table(_DATA / "shields.csv")
}


def known_armor(name: str) -> Piece | None:
    """`superior full steel armor`."""
    words = _words(name)
    coverage = next((word for word in words if word in COVERAGES), "")
    if (found := names.find(f"{coverage} {_material(words)}", ARMOR) or names.find(name, ARMOR)) is None:
        return None
    piece = ARMOR[found]._replace(weight=_weight(ARMOR[found].weight, words))
    return piece._replace(magic=True, magic_ratings=(*piece.magic_ratings, (MAGIC, 1))) if _RUNED in words else piece


def known_shield(name: str) -> Shield | None:
    """`steel tower shield`. Any other word, as in `old iron shield`, is let be."""
    words, kind = _words(name), shield_kind(name)
    material = names.find(_material(words), SHIELDS) or next((word for word in words if word in SHIELDS), None)
    if material is None:
        return Shield(0, "none", kind) if kind == BUCKLER else None
    model = SHIELDS[material]
    shield = model._replace(kind=kind, weight=_weight(model.weight, words), magic=model.magic or _RUNED in words)
    if kind != TARGE:
        return shield
    halved = tuple((each, _half(rating)) for each, rating in shield.magic_ratings)
    return shield._replace(block_rating=_half(shield.block_rating), magic_ratings=halved)


def shield_kind(name: str) -> str:
    return next((word for word in _words(name) if word in SHIELD_KINDS), "shield")


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", name.lower())


def _material(words: list[str]) -> str:
    return usual_name(" ".join(word for word in words if word not in _BESIDE_THE_MATERIAL))


def _weight(usual: str, words: list[str]) -> str:
    """Only poor work makes a thing crippling."""
    step = WEIGHTS.index(usual) + sum(_HEAVIER_BY.get(word, 0) for word in set(words))
    return WEIGHTS[min(max(step, 0), len(WEIGHTS) - 1 - ("inferior" not in words))]


def _half(rating: int) -> int:
    return (rating + 1) // 2
