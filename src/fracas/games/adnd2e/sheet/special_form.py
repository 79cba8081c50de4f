"""The fields that give the figures of a monster's special attacks and defenses."""

import re
from typing import Annotated

from fracas.engine.areas import read_area
from fracas.games.adnd2e.poisons import POISONS
from fracas.games.adnd2e.traits.conditions import CONDITIONS
from fracas.games.adnd2e.weapons import BANES, DAMAGE_TYPES, SAVES
from fracas.reading import names, values
from fracas.reading.forms.fields import ONE_OR_MORE, DiceText, Flag, Form, Text, between, kept_if, one_of, read_with


def _bane(text: str) -> str:
    if re.fullmatch(r"\+?[1-5]", text):
        return f"{int(text):+d}"
    word = names.pick("weapon", text, (*BANES, "iron", "magic", "+1", "+2", "+3", "+4", "+5"))
    return {"iron": "cold iron", "magic": "+1"}.get(word, word)


DamageType = Annotated[str, one_of("damage type", DAMAGE_TYPES)]
Condition = Annotated[str, one_of("condition", CONDITIONS)]
SaveName = Annotated[str, one_of("save", SAVES)]
PoisonType = Annotated[str, one_of("type of poison", POISONS)]
Banes = Annotated[list[Annotated[str, read_with(_bane)]], ONE_OR_MORE]
Attacks = Annotated[list[Text], ONE_OR_MORE]
SaveModifier = Annotated[int, between(-10, 10)]
Percent = Annotated[int, read_with(lambda text: values.whole(text.removesuffix("%").strip(), 0, 100))]


class PoisonForm(Form):
    shorthand = "type"

    type: PoisonType
    save_modifier: SaveModifier = 0
    attacks: Attacks = []


class ParalysisForm(Form):
    shorthand = "rounds"

    rounds: DiceText | None = None
    save_modifier: SaveModifier = 0
    spares_elves: Flag = False
    attacks: Attacks = []


class EnergyDrainForm(Form):
    shorthand = "levels"

    levels: Annotated[int, between(1, 9)]
    attacks: Attacks = []


class BreathForm(Form):
    shorthand = "damage"

    damage: DiceText | None = None
    damage_type: DamageType | None = None
    area: Annotated[str, kept_if(read_area)] | None = None
    save: SaveName = "breath"
    on_save: Annotated[str, one_of("value", ("half", "none"))] = "half"
    condition: Condition | None = None
    rounds: DiceText | None = None
    per_day: Annotated[int, between(1, 99)] | None = None
    every: Annotated[int, between(1, 99)] | None = None


class RegenerationForm(Form):
    shorthand = "points"

    points: Annotated[int, between(1, 99)]
    stopped_by: Annotated[list[DamageType], ONE_OR_MORE] = []
    starts_after: Annotated[int, between(0, 20)] = 0
