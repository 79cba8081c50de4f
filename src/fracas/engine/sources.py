"""Where a roll's faces and a choice's answer come from: a seed, a typed list, or a person."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from fracas.dice import Dice
from fracas.engine.modifiers import total
from fracas.engine.table import Choice, Roll
from fracas.errors import Fault, InputError, blaming
from fracas.reading import names, values


class Source(Protocol):
    def faces(self, roll: Roll) -> tuple[int, ...]: ...

    def answer(self, choice: Choice) -> str:
        return choice.default

    def finish(self) -> None:
        """Called when the rule has asked its last question."""
        return


class Seeded(Source):
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def faces(self, roll: Roll) -> tuple[int, ...]:
        # Of Random's methods, Python promises a stable sequence for random() alone.
        return tuple(int(self._random.random() * sides) + 1 for sides in roll.dice.sides)


class Typed(Source):
    """Faces in the order that they are asked for. There must be exactly enough."""

    def __init__(self, faces: str) -> None:
        self._typed = _words(faces)
        self._used = 0

    def faces(self, roll: Roll) -> tuple[int, ...]:
        wanted = len(roll.dice.sides)
        words = self._typed[self._used : self._used + wanted]
        purpose = f"{roll.owner}'s {roll.label} ({roll.dice})"
        if len(words) < wanted:
            missing = names.counted(wanted - len(words), "more face")
            raise InputError(Fault(f"too few: {purpose} needs {missing}", field="dice"))
        self._used += wanted
        with blaming(f"dice, for {purpose}"):
            return _faces(words, roll.dice)

    def finish(self) -> None:
        if spare := self._typed[self._used :]:
            used = names.counted(self._used, "face")
            raise InputError(Fault(f"too many: it took {used}, which leaves {','.join(spare)}", field="dice"))


@dataclass(frozen=True)
class Question:
    """A roll or a choice that is put to a person. A blank answer rolls it, or takes the default."""

    owner: str
    label: str
    text: str
    """All of it as a prompt."""
    dice: str | None = None
    answers: tuple[str, ...] = ()
    default: str | None = None

    def check(self, answer: str) -> None:
        """Raise `InputError` if this answer would be refused."""
        if answer.strip():
            with blaming(f"{self.owner}, {self.label}"):
                if self.dice:
                    _faces(_words(answer), Dice.parse(self.dice))
                else:
                    _answer(answer, self.answers)


class Asked(Source):
    def __init__(self, ask: Callable[[Question], str | None], otherwise: Source) -> None:
        self._ask = ask
        self._otherwise = otherwise

    def faces(self, roll: Roll) -> tuple[int, ...]:
        bonus = total(roll.modifiers)
        text = f"{roll.owner}, {roll.label}: {roll.dice}"
        text += f" ({bonus:+d} is added)" if bonus and not roll.under else ""
        text += f", needs {roll.needs}{' or less' * roll.under}" if roll.needs is not None else ""
        typed = self._put(Question(roll.owner, roll.label, text, dice=str(roll.dice)))
        return _faces(_words(typed), roll.dice) if typed else self._otherwise.faces(roll)

    def answer(self, choice: Choice) -> str:
        text = f"{choice.owner}, {choice.label}? {'/'.join(choice.answers)} [{choice.default}]"
        typed = self._put(Question(choice.owner, choice.label, text, None, choice.answers, choice.default))
        return _answer(typed, choice.answers) if typed else choice.default

    def _put(self, question: Question) -> str:
        reply = self._ask(question)
        typed = "" if reply is None else values.as_text(reply).strip()
        question.check(typed)
        return typed


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,]+", text)


def _faces(words: Sequence[str], dice: Dice) -> tuple[int, ...]:
    if len(words) != len(dice.sides):
        raise ValueError(f"{dice} takes {names.counted(len(dice.sides), 'face')}, one for each die")
    return tuple(_face(word, sides) for word, sides in zip(words, dice.sides, strict=True))


def _face(word: str, sides: int) -> int:
    if sides == 100 and word == "00":
        return 100
    if not re.fullmatch("[0-9]{1,3}", word) or not 1 <= int(word) <= sides:
        raise ValueError(f"'{word}' is not a face of a d{sides}")
    return int(word)


def _answer(typed: str, answers: Sequence[str]) -> str:
    """The answer that was typed, or the only one that starts with it."""
    started = [answer for answer in answers if names.key(answer).startswith(names.key(typed))]
    return started[0] if len(started) == 1 else names.pick("answer", typed, answers)
