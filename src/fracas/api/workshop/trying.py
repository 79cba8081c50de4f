"""Trying an invention out: giving it to a creature, and setting it against a range of defenses."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from fracas import games
from fracas.api.axes import turned
from fracas.api.creature import Creature
from fracas.api.loading import creature_from, examples, load
from fracas.api.packs import Packs
from fracas.api.workshop.entries import Entry
from fracas.api.workshop.listing import sheet_with, sheet_without

_MOST_DEFENSES = 8
_STAND_INS = Path(__file__).parent / "stand-ins"


@cache
def examples_of(rules: str) -> dict[str, Creature]:
    """By name. Where a game's own have no beast to try a venom on, a stand-in joins them."""
    stand_ins = {file.stem: load(file) for file in _STAND_INS.glob(f"{rules}-*.yaml")}
    return {name: load(name) for name in examples(rules)} | stand_ins


def with_and_without(creature: Creature, entry: Entry, packs: Packs) -> tuple[Creature, Creature]:
    sheet = creature.sheet
    return creature_from(sheet_with(sheet, entry), packs), creature_from(sheet_without(sheet, entry), packs)


class Defenses(NamedTuple):
    figure: str
    """Such as `AC`."""
    note: str
    targets: dict[int, Creature]
    """The same foe, by the figure that it has been given."""


def over_its_defenses(target: Creature, packs: Packs) -> Defenses:
    axis = next(each for each in games.game(target.rules).hints.axes.values() if each.role == "target")
    values = axis.usual[:: (len(axis.usual) - 1) // _MOST_DEFENSES + 1]
    targets = {value: turned(target, axis, value, packs) for value in values}
    return Defenses(axis.label, axis.note, targets)
