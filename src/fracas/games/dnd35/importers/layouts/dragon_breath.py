"""A true dragon's breath weapons. Its table has the dice and the DC, and its write-up the shape and the energy."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fracas.games.dnd35.importers.block_draft import BlockDraft
from fracas.games.dnd35.weapons import ENERGY
from fracas.reading.stat_blocks.rows import Fields

_WRITE_UP = re.compile(
    r"(?is)Breath Weapons? ?\(Su\)[:.]? ?(.{1,1500}?)(?=\n [\w' /-]{1,40}(?: \(..\))?:|\n [\w ]+ Dragon |$)"
)
_SHAPE = re.compile(r"(?i)\b(cone|line) of ([\w() -]+?)(?=,|\.| and | or | that | which |$)")
_ENERGY_OF = {energy: energy for energy in ENERGY} | {
    "lightning": "electricity",
    "corrosive": "acid",
    "flame": "fire",
    "frost": "cold",
    "sound": "sonic",
}
_USUAL = {
    "Black": "line of acid",
    "Blue": "line of lightning",
    "Green": "cone of acid",
    "Red": "cone of fire",
    "White": "cone of cold",
    "Brass": "line of fire",
    "Bronze": "line of lightning",
    "Copper": "line of acid",
    "Gold": "cone of fire",
    "Silver": "cone of cold",
}
_CONDITIONS = {"asleep": "sleeping", "paralyzed": "paralyzed", "slowed": "slowed", "stunned": "stunned"}
_RECHARGE = "1d4 rounds"


class Breath(NamedTuple):
    """What an age's row and size give."""

    dice: str
    dc: int
    cone: int
    """Its length. A line is twice as long."""
    age_category: int


def breath_weapons(draft: BlockDraft, variety: str, prose: str, breath: Breath) -> Iterator[Fields]:
    text = " ".join(found[1].split()) if (found := _WRITE_UP.search(prose)) else ""
    shapes = {what.lower(): shape.lower() for shape, what in _SHAPE.findall(text.partition(". ")[0])}
    if not shapes and variety in _USUAL:
        draft.assume(f"{{}}'s breath is taken to be a {_USUAL[variety]}, for no write-up says what it is.")
        shapes = {what: shape for shape, what in _SHAPE.findall(_USUAL[variety])}
    common = {"when": "action", "dc": breath.dc, "dc_from": "con", "recharge": _RECHARGE, "text": text or None}
    for_half = {"name": "breath weapon", **common, "save": "reflex", "half": True}
    if not shapes:
        yield for_half | {"damage": [breath.dice], "unknown": ["area"]}
    for place, (what, shape) in enumerate(shapes.items()):
        area = {"area": f"{breath.cone * (2 if shape == 'line' else 1)}-ft. {shape}"}
        energy = next((energy for word, energy in _ENERGY_OF.items() if word in what), "")
        name = {"name": f"{what.removesuffix(' gas')} breath"} if place else {}
        if energy or not place:
            yield for_half | name | area | {"damage": [f"{breath.dice} {energy}".strip()]}
        else:
            yield name | common | area | _gas(text.partition(". ")[2], breath.age_category)


def _gas(text: str, age_category: int) -> Fields:
    """What a second breath does, which grows with each age category."""
    save = re.search(r"(?i)\b(fortitude|reflex|will) sav", text)
    fields: Fields = {"save": save[1].lower() if save else None}
    if loss := re.search(r"(?i)\b([1-9]) points? of (str|dex|con|int|wis|cha)\w* damage per age", text):
        return fields | {"ability_damage": {loss[2].lower(): str(int(loss[1]) * age_category)}}
    condition = next((condition for word, condition in _CONDITIONS.items() if word in text.lower()), None)
    lasts = re.search(r"(?i)\b([1-9]d[1-9][0-9]?) rounds,? plus 1 round per age", text)
    if condition and lasts:
        return fields | {"condition": [condition], "lasts": f"{lasts[1].lower()}+{age_category} rounds"}
    return fields | {"unknown": ["condition", "lasts"]}
