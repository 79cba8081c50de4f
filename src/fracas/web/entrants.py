"""How a request names a creature, and how it joins a fight."""

import json
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from fracas import Creature, Entrant, Fault, InputError
from fracas.reading.forms.fields import Flag, Form, Text, one_of
from fracas.web.campaign import campaign
from fracas.web.fields import Number, Settings


class Who(Form):
    shorthand = "file"

    file: Text | None = None
    """In the campaign folder, or an example."""
    text: str | None = None
    """A whole export, so it has a file's limit and not a field's."""
    sheet: dict[str, Any] | None = None

    def creatures(self) -> Sequence[Creature]:
        if [self.file, self.text, self.sheet].count(None) != 2:
            raise InputError(Fault("give one of file, text and sheet"))
        sheets = campaign().sheets
        return sheets.find(self.file).creatures if self.file else sheets.read(self.text or json.dumps(self.sheet))

    def creature(self) -> Creature:
        first, *others = self.creatures()
        if others:
            raise InputError(Fault(f"has {len(others) + 1} creatures, where one is needed", self.file))
        return first


class Arrival(Who):
    side: Text | None = None
    count: Number = 1
    at: Text | None = None
    surprised: Flag = False
    hidden: Flag = False
    initiative: Number | None = None


def entrants_of(arrivals: Iterable[Arrival]) -> list[Entrant]:
    return [
        Entrant(creature, each.side, each.count, each.at, each.surprised, each.hidden, each.initiative)
        for each in arrivals
        for creature in each.creatures()
    ]


class NewFight(Form):
    title: Text = "fight"
    entrants: list[Arrival]
    in_order: Flag = False
    turns_by: Annotated[str, one_of("value", ("group", "individual", "side"))] = "group"
    initiative: dict[Text, Number] = {}
    roll_hp: Flag = True
    rulings: Settings = {}
    seed: Number | None = None

    def start(self) -> str:
        """Gives the name of its file."""
        settings = self.model_dump(exclude={"title", "entrants"})
        return campaign().start(self.title, entrants_of(self.entrants), **settings)
