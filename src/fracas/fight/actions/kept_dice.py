"""An action's dice and choices, kept with it, so that an amendment finds each one by its blow and its purpose."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from fracas.dice import Dice
from fracas.engine.rolling import calls
from fracas.engine.rolling.called_out import IsCaller, typed_dice
from fracas.engine.rolling.calls import DiceResult
from fracas.engine.rolling.sources import Source
from fracas.engine.table import CONFIRMATION, DAMAGE, TO_HIT, Choice, Roll, Stretch, blow_name
from fracas.errors import InputError
from fracas.fight.save.codec import Data


class KeptRoll(NamedTuple):
    during: Stretch | None
    """None in a save from before rolls were tied to blows, where it serves the first roll that is like it."""
    owner: str
    purpose: str
    sides: tuple[int, ...]
    """Empty for damage that was called, and never rolled."""
    cast: DiceResult


class KeptChoice(NamedTuple):
    owner: str
    label: str
    answer: str | None
    during: Stretch | None = None
    default: str | None = None


class KeptDice(Source):
    """Answers from the action that is being amended, if there is one, and notes every answer for the next amendment."""

    def __init__(self, amended: Mapping[str, Any], is_caller: IsCaller, otherwise: Source) -> None:
        self._old_rolls = list(_rolls_in(amended))
        self._old_choices = [KeptChoice(*map(_tuples, each)) for each in amended.get("choices", ())]
        self._rolls: list[KeptRoll] = []
        self._choices: list[KeptChoice] = []
        self._given = otherwise
        self._spare = typed_dice(", ".join(amended.get("spare_dice", ())), is_caller, _Unanswered(), complete=False)
        self.notes: list[str] = []
        self.chose = False
        """Somebody took an answer other than the usual one."""

    def cast(self, roll: Roll, open_ended: bool) -> DiceResult:
        new = KeptRoll(
            _place(roll.during, roll.purpose), roll.owner, roll.purpose or roll.label, roll.dice.sides, _NONE
        )
        old = next((each for each in self._old_rolls if _serves(each, new, roll.label)), None)
        if old:
            self._old_rolls.remove(old)
        cast = self._reused(old, roll, open_ended) if old else None
        # Dice that are not wanted now, such as those of a critical hit, may be wanted again.
        whole = old if old and cast and Counter(old.sides) > Counter(new.sides) else None
        cast = cast or self._fresh(roll, open_ended)
        self._rolls.append(whole._replace(during=new.during) if whole else new._replace(cast=cast))
        return cast

    def answer(self, choice: Choice) -> str:
        """An answer stands, unless the amendment has changed what the usual one is."""
        alike = (each for each in self._old_choices if each[:2] == choice[:2] and each.during in (None, choice.during))
        if old := next(alike, None):
            self._old_choices.remove(old)
        stands = old and old.answer in choice.answers and old.default in (None, choice.default)
        answer = old.answer if old and old.answer and stands else self._given.answer(choice)
        self._choices.append(KeptChoice(choice.owner, choice.label, answer, choice.during, choice.default))
        self.chose |= answer != choice.default
        return answer

    def stored(self, *, cut_short: bool) -> Data:
        """The fields of the action's record, with what this version of the action left unused."""
        given, older = self._given.finish(cut_short=cut_short), self._spare.finish(cut_short=True)
        called = [
            KeptRoll(during, owner, DAMAGE, (), DiceResult((), 0, True, said))
            for during, owner, said in (*older.damage, *given.damage)
        ]
        if spare := [*older.spare, *given.spare]:
            self.notes.append(f"No roll was made for {', '.join(spare)}.")
        rolls = [[*each[:-1], *each.cast] for each in (*self._rolls, *called, *self._old_rolls)]
        choices = [list(each) for each in (*self._choices, *self._old_choices)]
        return {"dice": rolls, "choices": choices, "spare_dice": spare}

    def _fresh(self, roll: Roll, open_ended: bool) -> DiceResult:
        """Dice that were typed for rolls which were never made come first, for as long as they fit."""
        try:
            return self._spare.cast(roll, open_ended)
        except InputError:
            self._spare = _Unanswered()
            self.notes.append(f"The dice that were left over do not fit {calls.described(roll)}, and are not used.")
        except LookupError:
            pass
        return self._given.cast(roll, open_ended)

    def _reused(self, old: KeptRoll, roll: Roll, open_ended: bool) -> DiceResult | None:
        """Each die that is still wanted is kept, and only the others are rolled."""
        was = old.cast
        if was.called and not old.sides:
            return calls.read_for([was.called], roll, open_ended)
        if was.called and calls.is_an_outcome(was.called) and roll.needs is not None:
            with suppress(ValueError):  # Where that outcome can no longer be, the face that stood for it is kept.
                return calls.read_cast([was.called], roll, open_ended=False)
        had, wanted = Counter(old.sides), Counter(roll.dice.sides)
        if not had & wanted or (had - wanted and not was.faces):  # No die can be taken out of a called total.
            if was.typed:
                given = was.called or ", ".join(map(str, was.faces))
                self.notes.append(f"{calls.described(roll)} takes other dice now, so the typed {given} is not used.")
            return None
        extra = Dice(tuple((count, sides) for sides, count in (wanted - had).items()))
        only_those = Roll(roll.owner, roll.label, extra, purpose=roll.purpose, during=roll.during)
        more = self._fresh(only_those, False) if extra.groups else _NONE
        if was.faces:
            faces = _faces_for(roll.dice, zip((*old.sides, *extra.sides), was.faces + more.faces, strict=False))
            rolled = sum(faces) + (0 if more.faces else more.sum)
        else:
            faces, rolled = (), was.sum + more.sum
        whole = len(faces) == len(roll.dice.sides)
        return DiceResult(faces if whole else (), rolled, was.typed or more.typed, was.called or more.called)


class _Unanswered(Source):
    def cast(self, roll: Roll, open_ended: bool) -> DiceResult:
        raise LookupError


_NONE = DiceResult((), 0)


def _place(during: Stretch, purpose: str) -> Stretch:
    """The one attack roll of a trip or the like is that of a first blow."""
    return during[:-1] if purpose in (TO_HIT, CONFIRMATION) and during[-1:] == (blow_name(),) else during


def _serves(old: KeptRoll, new: KeptRoll, label: str) -> bool:
    if old.during is None:
        return old.owner == new.owner and old.purpose in (new.purpose, label)
    return old[:3] == new[:3]


def _faces_for(dice: Dice, on_the_table: Iterable[tuple[int, int]]) -> tuple[int, ...]:
    """Each die takes the next face of a die with as many sides, as long as there is one."""
    by_sides = defaultdict(list)
    for sides, face in on_the_table:
        by_sides[sides].append(face)
    return tuple(by_sides[sides].pop(0) for sides in dice.sides if by_sides[sides])


def _rolls_in(record: Mapping[str, Any]) -> Iterable[KeptRoll]:
    if "dice" in record:
        rows = ([_tuples(value) for value in row] for row in record["dice"])
        return (KeptRoll(row[0], row[1], row[2], row[3], DiceResult(*row[4:])) for row in rows)
    account = record.get("entry", {}).get("account", ())
    return (_from_the_log(each) for each in account if isinstance(each, dict) and Dice.parse(each["dice"]).groups)


def _from_the_log(throw: Mapping[str, Any]) -> KeptRoll:
    """A save from before `dice` was kept has only the label to tell what a roll was for."""
    label, dice = throw["label"], Dice.parse(throw["dice"])
    purpose = TO_HIT if " at " in label else DAMAGE if label.startswith(("damage (", "damage with")) else label
    added = 0 if throw["under"] else sum(each["value"] for each in throw["modifiers"] if each["applied"])
    cast = DiceResult(tuple(throw["faces"]), throw["total"] - dice.flat - added, throw["typed"], throw["called"])
    return KeptRoll(None, throw["owner"], purpose, dice.sides, cast)


def _tuples(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
