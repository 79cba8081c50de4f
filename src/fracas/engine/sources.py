"""Where a roll's faces and a choice's answer come from: a seed, a typed list, or a person."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from fracas.engine import calls
from fracas.engine.calls import Cast
from fracas.engine.modifiers import total
from fracas.engine.table import Choice, Roll
from fracas.errors import Fault, InputError, blaming
from fracas.reading import names, values

ENGINES = "roll"
"""In a list of faces, the word for a roll that is left to the engine."""


class Source(Protocol):
    def cast(self, roll: Roll, open_ended: bool) -> Cast: ...

    def answer(self, choice: Choice) -> str:
        return choice.default

    def finish(self) -> None:
        """Called when the rule has asked its last question."""
        return


class Seeded(Source):
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def cast(self, roll: Roll, open_ended: bool) -> Cast:
        # Of Random's methods, Python promises a stable sequence for random() alone.
        faces = tuple(int(self._random.random() * sides) + 1 for sides in roll.dice.sides)
        return Cast(faces, sum(faces))


class Typed(Source):
    """Faces, totals and outcomes in the order that they are asked for. There must be exactly enough."""

    def __init__(self, words: Sequence[str], otherwise: Source) -> None:
        self._typed = words
        self._otherwise = otherwise
        self._used = 0

    def cast(self, roll: Roll, open_ended: bool) -> Cast:
        first = "".join(self._typed[self._used : self._used + 1])
        wanted = 1 if first == ENGINES or calls.is_a_call(first) else len(roll.dice.sides)
        said = self._typed[self._used : self._used + wanted]
        if len(said) < wanted:
            missing = names.counted(wanted - len(said), "more face")
            raise InputError(Fault(f"too few: {_purpose(roll)} needs {missing}", field="dice"))
        self._used += wanted
        return self._otherwise.cast(roll, open_ended) if first == ENGINES else _read(said, roll, open_ended)

    def finish(self) -> None:
        if spare := self._typed[self._used :]:
            used = names.counted(self._used, "face")
            raise InputError(Fault(f"too many: it took {used}, which leaves {','.join(spare)}", field="dice"))


class CalledOut(Source):
    """A player's "19 to hit, 12 damage". Each answers its next roll of that kind; the engine rolls the rest."""

    def __init__(self, words: Sequence[str], player: str, otherwise: Source) -> None:
        self._waiting = list(words)
        self._damage_follows = calls.purpose_of(words[0]) != "damage"
        self._player = player
        self._otherwise = otherwise

    def cast(self, roll: Roll, open_ended: bool) -> Cast:
        purpose = _kind_of(roll)
        said = next((word for word in self._waiting if (calls.purpose_of(word) or "to hit") == purpose), None)
        if said is None or roll.owner != self._player:
            return self._otherwise.cast(roll, open_ended)
        place = self._waiting.index(said)
        # Damage that still waits ahead of this attack was called for an earlier one, which missed.
        start = 0 if purpose == "to hit" and self._damage_follows else place
        del self._waiting[start : place + 1]
        return _read([said], roll, open_ended)

    def finish(self) -> None:
        """Damage may be called before anyone knows whether the attack hits."""
        if spare := [word for word in self._waiting if calls.purpose_of(word) != "damage"]:
            problem = f"{self._player} made no attack roll for '{spare[0]}'; give other rolls in order, as =19"
            raise InputError(Fault(problem, field="dice"))


def leaves_some_to_the_engine(text: str) -> bool:
    return any(word == ENGINES or calls.purpose_of(word) for word in calls.words(text))


def typed_dice(text: str, player: str, otherwise: Source) -> Source:
    said = calls.words(text)
    if not any(map(calls.purpose_of, said)):
        return Typed(said, otherwise)
    if bare := [word for word in said if not calls.is_a_call(word)]:
        raise InputError(Fault(f"say what '{bare[0]}' is, as in '19 to hit, 12 damage'", field="dice"))
    return CalledOut(said, player, otherwise)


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
    _read: Callable[[str], object] = field(default=str, repr=False, compare=False)

    def check(self, answer: str) -> None:
        """Raise `InputError` if this answer would be refused."""
        if answer.strip():
            with blaming(f"{self.owner}, {self.label}"):
                self._read(answer.strip())


class Asked(Source):
    def __init__(self, ask: Callable[[Question], str | None], otherwise: Source) -> None:
        self._ask = ask
        self._otherwise = otherwise

    def cast(self, roll: Roll, open_ended: bool) -> Cast:
        def read(typed: str) -> Cast:
            return calls.read_cast(calls.words(typed), roll, open_ended=open_ended)

        bonus = total(roll.modifiers)
        text = f"{roll.owner}, {roll.label}: {roll.dice}"
        text += f" ({bonus:+d} is added)" if bonus and not roll.under else ""
        text += f", needs {roll.needs}{' or less' * roll.under}" if roll.needs is not None else ""
        typed = self._put(Question(roll.owner, roll.label, text, str(roll.dice), _read=read))
        return read(typed) if typed else self._otherwise.cast(roll, open_ended)

    def answer(self, choice: Choice) -> str:
        def read(typed: str) -> str:
            started = [answer for answer in choice.answers if names.key(answer).startswith(names.key(typed))]
            return started[0] if len(started) == 1 else names.pick("answer", typed, choice.answers)

        text = f"{choice.owner}, {choice.label}? {'/'.join(choice.answers)} [{choice.default}]"
        typed = self._put(Question(choice.owner, choice.label, text, None, choice.answers, choice.default, read))
        return read(typed) if typed else choice.default

    def _put(self, question: Question) -> str:
        reply = self._ask(question)
        typed = "" if reply is None else values.as_text(reply).strip()
        question.check(typed)
        return typed


def _kind_of(roll: Roll) -> str | None:
    """In the words of `calls.purpose_of`. A multiplier of damage is not the damage."""
    if " at " in roll.label:
        return "to hit"
    return "damage" if "damage" in roll.label and "multiplier" not in roll.label else None


def _purpose(roll: Roll) -> str:
    return f"{roll.owner}'s {roll.label} ({roll.dice})"


def _read(said: Sequence[str], roll: Roll, open_ended: bool) -> Cast:
    with blaming(f"dice, for {_purpose(roll)}"):
        return calls.read_cast(said, roll, open_ended=open_ended)
