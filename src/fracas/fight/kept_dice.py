"""The dice of an action that is being amended."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from fracas.api.roll import Throw
from fracas.dice import Dice
from fracas.engine import calls
from fracas.engine.calls import Cast
from fracas.engine.modifiers import total
from fracas.engine.sources import Source
from fracas.engine.table import Choice, Roll


class KeptDice(Source):
    """Dice are matched by whose they were and what for, since an amended action may roll more of them, or fewer."""

    def __init__(self, throws: Sequence[Throw], choices: Sequence[Sequence[str | None]], otherwise: Source) -> None:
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
        if old.called and calls.is_an_outcome(old.called) and roll.needs is not None:
            with suppress(ValueError):  # Where that outcome can no longer be, the face that stood for it is kept.
                return calls.read_cast([old.called], roll, open_ended=False)
        was = Dice.parse(old.dice)
        had, wanted = Counter(was.sides), Counter(roll.dice.sides)
        if not had & wanted or (had - wanted and not old.faces):  # No die can be taken out of a called total.
            return self._otherwise.cast(roll, open_ended)
        extra = Dice(tuple((count, sides) for sides, count in (wanted - had).items()))
        more = self._otherwise.cast(Roll(roll.owner, roll.label, extra), False) if extra.groups else Cast((), 0)
        if old.faces:
            faces = _faces_for(roll.dice, zip((*was.sides, *extra.sides), old.faces + more.faces, strict=False))
            rolled = sum(faces) + (0 if more.faces else more.sum)
        else:
            faces, rolled = (), old.total - was.flat - total(old.modifiers) + more.sum
        whole = len(faces) == len(roll.dice.sides)
        return Cast(faces if whole else (), rolled, old.typed or more.typed, old.called or more.called)

    def answer(self, choice: Choice) -> str:
        old = next((each for each in self._choices if list(each[:2]) == [choice.owner, choice.label]), None)
        if old is None:
            return self._otherwise.answer(choice)
        self._choices.remove(old)
        return old[2] if old[2] and old[2] in choice.answers else self._otherwise.answer(choice)

    def finish(self) -> None:
        self._otherwise.finish()


def throws_of(versions: Iterable[Sequence[Throw]]) -> list[Throw]:
    """Those of an action's latest version, which comes first, and then any that an amendment has left unused."""
    kept: list[Throw] = []
    for throws in versions:
        have = Counter((each.owner, _purpose(each.label)) for each in kept)
        for throw in throws:
            have[throw.owner, _purpose(throw.label)] -= 1
            if have[throw.owner, _purpose(throw.label)] < 0:
                kept.append(throw)
    return kept


def _faces_for(dice: Dice, on_the_table: Iterable[tuple[int, int]]) -> tuple[int, ...]:
    """Each die takes the next face of a die with as many sides, as long as there is one."""
    by_sides = defaultdict(list)
    for sides, face in on_the_table:
        by_sides[sides].append(face)
    return tuple(by_sides[sides].pop(0) for sides in dice.sides if by_sides[sides])


def _purpose(label: str) -> str:
    """An attack is one whatever its weapon or target, and damage is damage whatever multiplies it."""
    return "attack" if " at " in label else re.split(r" \(| with ", label)[0]
