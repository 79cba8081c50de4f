"""The dice of an action that is being amended."""

import re
from collections.abc import Callable, Sequence

from fracas.api.roll import Throw
from fracas.dice import Dice
from fracas.engine import calls
from fracas.engine.calls import Cast
from fracas.engine.modifiers import total
from fracas.engine.sources import Source
from fracas.engine.table import Choice, Roll


class KeptDice(Source):
    """Dice are matched by whose they were and what for, since an amended action may roll more of them, or fewer."""

    def __init__(self, throws: Sequence[Throw], choices: Sequence[Sequence[str]], otherwise: Source) -> None:
        self._throws = [each for each in throws if Dice.parse(each.dice).groups]
        self._choices = list(choices)
        self._otherwise = otherwise

    def cast(self, roll: Roll, open_ended: bool) -> Cast:
        likenesses: Sequence[Callable[[Throw], bool]] = (
            lambda old: old.label == roll.label,
            lambda old: _purpose(old.label) == _purpose(roll.label),
        )
        own = [each for each in self._throws if each.owner == roll.owner]
        old = next((each for alike in likenesses for each in own if alike(each)), None)
        if old is None:
            return self._otherwise.cast(roll, open_ended)
        self._throws.remove(old)
        return self._reused(old, roll, open_ended)

    def _reused(self, old: Throw, roll: Roll, open_ended: bool) -> Cast:
        """Each die that is still wanted is kept, and only the others are rolled."""
        was = Dice.parse(old.dice)
        if old.called and calls.is_an_outcome(old.called) and roll.needs is not None:
            return calls.read_cast([old.called], roll, open_ended=False)
        spare, kept, wanted = list(zip(was.sides, old.faces or [0] * len(was.sides), strict=True)), [], []
        for sides in roll.dice.sides:
            die = next((each for each in spare if each[0] == sides), None)
            kept.append(die and spare.pop(spare.index(die))[1])
            wanted += [] if die else [(1, sides)]
        if not old.faces and spare:
            return self._otherwise.cast(roll, open_ended)
        more = self._otherwise.cast(Roll(roll.owner, roll.label, Dice(tuple(wanted))), False) if wanted else Cast((), 0)
        if not old.faces or (wanted and not more.faces):
            rolled = sum(filter(None, kept)) if old.faces else old.total - was.flat - total(old.modifiers)
            return Cast((), rolled + more.sum, old.typed, old.called or more.called)
        fresh = iter(more.faces)
        faces = tuple(face or next(fresh) for face in kept)
        return Cast(faces, sum(faces), old.typed, old.called)

    def answer(self, choice: Choice) -> str:
        old = next((each for each in self._choices if list(each[:2]) == [choice.owner, choice.label]), None)
        if old is None or old[2] not in choice.answers:
            return self._otherwise.answer(choice)
        self._choices.remove(old)
        return old[2]

    def finish(self) -> None:
        self._otherwise.finish()


def _purpose(label: str) -> str:
    """An attack is one whatever its weapon or target, and damage is damage whatever multiplies it."""
    return "attack" if " at " in label else re.split(r" \(| with ", label)[0]
