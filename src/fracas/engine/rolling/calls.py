"""What a player may say of a roll: its faces, its total, or how it went."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fracas.engine.modifiers import total
from fracas.engine.table import CONFIRMATION, DAMAGE, TO_HIT, Roll
from fracas.errors import blaming
from fracas.reading import names

_TOTAL = re.compile(r"(?:=|total ?)(-?[0-9]{1,5})|(-?[0-9]{1,5}) ?(total|to hit|to confirm|damage|dmg)")
_PURPOSES = {"to hit": TO_HIT, "to confirm": CONFIRMATION, "damage": DAMAGE, "dmg": DAMAGE}
_NATURAL = re.compile(r"nat(?:ural)? ?([0-9]{1,3})")
_WELL, _BADLY = ("hit", "pass", "passed", "saved"), ("miss", "missed", "fail", "failed")
_WORD = re.compile(rf"{_TOTAL.pattern}|{_NATURAL.pattern}|[^\s,]+")
_PLAIN_PASS = 11
"""On a roll-under, a face with one degree and no luck in it."""


class DiceResult(NamedTuple):
    """How one roll came out."""

    faces: tuple[int, ...]
    """Empty where only a total of several dice was called."""
    sum: int
    """Of the dice alone."""
    typed: bool = False
    called: str | None = None
    """The total or the outcome that was given in place of faces."""


def words(text: str) -> list[str]:
    return [match[0] for match in _WORD.finditer(text.lower())]


def is_a_call(word: str) -> bool:
    return is_an_outcome(word) or bool(_TOTAL.fullmatch(word) or _NATURAL.fullmatch(word))


def is_an_outcome(word: str) -> bool:
    return word in _WELL + _BADLY


def purpose_of(word: str) -> str | None:
    """For a total that says which roll it is of."""
    match = _TOTAL.fullmatch(word)
    return _PURPOSES.get(match[3]) if match else None


def read_cast(said: Sequence[str], roll: Roll, *, open_ended: bool) -> DiceResult:
    """An `open_ended` roll is an amount, which may be called beyond what its dice can show."""
    sides = roll.dice.sides
    if len(said) == 1 and is_a_call(said[0]):
        return _called(said[0], roll, open_ended)
    if len(said) != len(sides):
        raise ValueError(f"{roll.dice} takes {names.counted(len(sides), 'face')}, one for each die; or a total, as =12")
    faces = tuple(_face(word, each) for word, each in zip(said, sides, strict=True))
    return DiceResult(faces, sum(faces), typed=True)


def read_for(said: Sequence[str], roll: Roll, open_ended: bool) -> DiceResult:
    """As `read_cast`, for dice that were given beforehand: an error says which roll they fell to."""
    with blaming(f"dice, for {described(roll)}"):
        return read_cast(said, roll, open_ended=open_ended)


def described(roll: Roll) -> str:
    return f"{roll.owner}'s {roll.label} ({roll.dice})"


def _called(word: str, roll: Roll, open_ended: bool) -> DiceResult:
    sides = roll.dice.sides
    least, most = len(sides), sum(sides)
    if natural := _NATURAL.fullmatch(word):
        return read_cast([natural[1]], roll, open_ended=False)
    if called := _TOTAL.fullmatch(word):
        added = roll.dice.flat + (0 if roll.under else total(roll.modifiers))
        rolled = _before_multiplying(int(called[1] or called[2]), roll) - added
        if not least <= rolled <= most and not open_ended:
            raise ValueError(
                f"with {added:+d} it comes to {least + added} to {most + added}, not {rolled + added}; give what is "
                "missing as a modifier to the roll, or call hit or miss"
            )
    else:
        rolled = _face_that_goes(word, roll)
        if not least <= rolled <= most:
            raise ValueError(f"it cannot be a {word}, for it needs {roll.needs}")
    return DiceResult((rolled,) if len(sides) == 1 and least <= rolled <= most else (), rolled, True, word)


def _before_multiplying(called: int, roll: Roll) -> int:
    bonus = total(roll.modifiers)
    once, over = divmod(called - bonus, roll.times)
    if over:
        raise ValueError(
            f"with the dice x{roll.times} and then {bonus:+d}, it may come to {called - over} or "
            f"{called - over + roll.times}, but not {called}"
        )
    return once + bonus


def _face_that_goes(word: str, roll: Roll) -> int:
    """The least remarkable face with that outcome."""
    if roll.needs is None:
        raise ValueError(f"'{word}' will not do, for its number counts; give the face, or a total as =12")
    if roll.under:
        return min(roll.needs, _PLAIN_PASS) if word in _WELL else max(roll.needs, 0) + 1
    return roll.needs if word in _WELL else min(roll.needs - 1, sum(roll.dice.sides))


def _face(word: str, sides: int) -> int:
    if sides == 100 and word == "00":
        return 100
    if not re.fullmatch("[0-9]{1,3}", word) or not 1 <= int(word) <= sides:
        raise ValueError(f"'{word}' is not a face of a d{sides}")
    return int(word)
