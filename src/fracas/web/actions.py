"""What a request may do to a fight. Each is one call of the Python API."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Annotated, Any

from fracas import Entry, Fight, Pending
from fracas.reading.forms.fields import Flag, Form, Text, one_of
from fracas.web.entrants import Arrival, Who, entrants_of
from fracas.web.fields import Names, Number, Settings, picked_from

Result = Entry | Pending


class Action(Form):
    version: Number | None = None

    @abstractmethod
    def on(self, fight: Fight) -> Result: ...

    def given(self, *but: str) -> dict[str, Any]:
        return self.model_dump(exclude={"version", "ask", "rolled_by", *but}, exclude_unset=True)


class Rolled(Action):
    dice: Names | None = None
    seed: Number | None = None


class Asked(Rolled):
    ask: Annotated[str, one_of("value", ("nothing", "choices", "everything"))] = "nothing"
    rolled_by: Names = []

    def through(self, fight: Fight) -> Any:
        if self.rolled_by and self.ask != "everything":
            return fight.offering.rolled_by(*self.rolled_by)
        return {"nothing": fight, "choices": fight.offering, "everything": fight.asking}[self.ask]


class Changes(Form):
    options: Settings = {}
    mod: Number = 0
    rulings: Settings = {}
    force: Flag = False


class Do(Asked, Changes):
    maneuver: Text
    actor: Text
    targets: Names = []

    def on(self, fight: Fight) -> Any:
        settings = self.given("maneuver", "actor", "targets")
        return self.through(fight).do(self.maneuver, self.actor, *self.targets, **settings)


class Amend(Asked, Changes):
    maneuver: Text | None = None
    targets: Names = []
    without: Names = []

    def on(self, fight: Fight) -> Any:
        return self.through(fight).amend(**self.given())


class Next(Asked):
    initiative: dict[Text, Number] = {}

    def on(self, fight: Fight) -> Any:
        return self.through(fight).next(**self.given())


class Delay(Asked):
    until: Text | None = None

    def on(self, fight: Fight) -> Any:
        return self.through(fight).delay(self.until, **self.given("until"))


class Move(Asked):
    who: Text
    squares: Names
    withdraw: Flag = False
    tumble: Text | None = None
    force: Flag = False

    def on(self, fight: Fight) -> Any:
        return self.through(fight).move(self.who, *self.squares, **self.given("who", "squares"))


class Answer(Action):
    pending: dict[str, Any]
    answer: Text | None = None

    def on(self, fight: Fight) -> Result:
        return fight.asking.resume(self.pending, self.answer)


class Finish(Answer):
    def on(self, fight: Fight) -> Result:
        onward = super().on(fight)
        return fight.asking.finish(onward) if isinstance(onward, Pending) else onward


class Undo(Action):
    def on(self, fight: Fight) -> Result:
        return fight.undo()


class Redo(Action):
    def on(self, fight: Fight) -> Result:
        return fight.redo()


class Join(Rolled):
    entrants: list[Arrival]
    initiative: dict[Text, Number] = {}
    roll_hp: Flag = True

    def on(self, fight: Fight) -> Result:
        return fight.join(*entrants_of(self.entrants), **self.given("entrants"))


class Edit(Action):
    who: Names


class Leave(Edit):
    def on(self, fight: Fight) -> Result:
        return fight.leave(self.who)


class Damage(Edit):
    amount: Text
    nonlethal: Flag = False
    ability: Text | None = None

    def on(self, fight: Fight) -> Result:
        return fight.damage(**self.given())


class Heal(Edit):
    amount: Text
    ability: Text | None = None

    def on(self, fight: Fight) -> Result:
        return fight.heal(**self.given())


class AddCondition(Edit):
    condition: Text
    rounds: Number | None = None
    until: Text | None = None
    through: Text | None = None
    amount: Number = 0
    modifier: Number = 0
    to: Names = ["attack"]

    def on(self, fight: Fight) -> Result:
        return fight.add_condition(**self.given())


class RemoveCondition(Edit):
    condition: Text

    def on(self, fight: Fight) -> Result:
        return fight.remove_condition(self.who, self.condition)


class Spend(Edit):
    resource: Text
    amount: Number = 1

    def on(self, fight: Fight) -> Result:
        return fight.spend(**self.given())


class Rest(Edit):
    def on(self, fight: Fight) -> Result:
        return fight.rest(self.who)


class Place(Edit):
    square: Text | None = None

    def on(self, fight: Fight) -> Result:
        return fight.place(self.who, self.square)


class Declare(Edit):
    maneuver: Text
    options: Settings = {}

    def on(self, fight: Fight) -> Result:
        return fight.declare(self.maneuver, self.who, options=self.options)


class SetInitiative(Edit):
    count: Number

    def on(self, fight: Fight) -> Result:
        return fight.set_initiative(dict.fromkeys(self.who, self.count))


class SetHidden(Edit):
    hidden: Flag = True

    def on(self, fight: Fight) -> Result:
        return fight.set_hidden(self.who, self.hidden)


class SetSide(Edit):
    side: Text

    def on(self, fight: Fight) -> Result:
        return fight.set_side(self.who, self.side)


class SetSheet(Action):
    who: Text
    to: Who

    def on(self, fight: Fight) -> Result:
        return fight.set_sheet(self.who, self.to.creature())


class SetRulings(Action):
    rulings: Settings

    def on(self, fight: Fight) -> Result:
        return fight.set_rules(rulings=self.rulings)


ACTIONS: Mapping[str, type[Action]] = {
    "do": Do,
    "amend": Amend,
    "next": Next,
    "delay": Delay,
    "move": Move,
    "declare": Declare,
    "answer": Answer,
    "finish": Finish,
    "undo": Undo,
    "redo": Redo,
    "join": Join,
    "leave": Leave,
    "damage": Damage,
    "heal": Heal,
    "add-condition": AddCondition,
    "remove-condition": RemoveCondition,
    "spend": Spend,
    "rest": Rest,
    "place": Place,
    "set-initiative": SetInitiative,
    "set-hidden": SetHidden,
    "set-side": SetSide,
    "set-sheet": SetSheet,
    "set-rulings": SetRulings,
}


def carry_out(fight: Fight, fields: Mapping[str, Any]) -> Result:
    """With a `version`, it is refused if the fight has moved on from there."""
    action = picked_from(ACTIONS, fields)
    return action.on(fight if action.version is None else fight.at(action.version))
