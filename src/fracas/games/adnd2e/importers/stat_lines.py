"""The simple lines of a stat block, as fields of a sheet. A line that cannot be read raises `ValueError`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from fracas.games.adnd2e.classes import HitDice
from fracas.games.adnd2e.sizes import SIZES, read_size
from fracas.reading import names, values
from fracas.reading.stat_blocks.rows import Fields, matched, number
from fracas.reading.text.files import split_outside_brackets

NIL = r"(?:nil|none|n/a|-{1,2})"

# What may stand before the first figure: `nil or 20`, or whose figure it is, as in `Males 6, females 7`.
_LEAD = rf"(?:{NIL} or |(?!see |as |per |by |page )[a-z]{{2,20}}:? )?"
_SIGNED = r"(?:- ?)?[0-9]{1,2}\b"
_SIZE = rf"\b(?:(?i:{'|'.join(SIZES)})|[TSMLHG])(?![A-Za-z])"
_HIT_POINTS = r"(?:hp|hit points?)\b"
_FOR_DICE = (
    r"(?P<low>[0-9]{1,2})(?:\+[0-9]{0,2})?(?: ?(?:-|to) ?(?P<high>[0-9]{1,2})(?:\+[0-9]{0,2})?)? ?(?:HD|Hit Dic?e)"
)
_THAC0_BY_DICE = (rf"{_FOR_DICE} ?[:=]? ?(?P<thac0>{_SIGNED})", rf"(?P<thac0>{_SIGNED}) ?\((?:at )?{_FOR_DICE}\)")
_LARGEST_PENALTY = 3
"""`1-1` Hit Dice is one die minus one. Beyond this, the second number is the other end of a range."""


class Reading(NamedTuple):
    fields: Fields
    taken: str | None = None
    """The default that was taken, if the line says more than the fields do."""
    left: str | None = None
    """What is wrong with the part that could not be read."""


def is_nil(text: str) -> bool:
    return re.fullmatch(f"{NIL}?", text, re.IGNORECASE) is not None


def _figure(field: str, value: object, whole_line: bool) -> Reading:
    return Reading({field: value}, None if whole_line else f"{value} is used")


def _first_number(field: str, text: str, least: int, most: int, pattern: str = _SIGNED) -> Reading:
    figure = matched(rf"{_LEAD}({pattern})", text, "5")[1]
    return _figure(field, values.whole(figure.replace(" ", ""), least, most), figure == text)


def _armor_class(text: str) -> Reading:
    return _first_number("ac", text, -20, 20)


def _hit_points(text: str) -> Reading:
    return _first_number("hp", text.removesuffix(" each"), 1, 9999, r"[0-9]{1,4}\b")


def _hit_dice(text: str) -> Reading:
    if points := re.match(rf"([1-9][0-9]{{0,3}})( ?[-d] ?[0-9]{{1,4}})? ?{_HIT_POINTS}", text, re.IGNORECASE):
        return _points_for_dice(int(points[1]), text, whole_line=not points[2] and points[0] == text)
    match = matched(rf"{_LEAD}(1/[248]|[0-9]{{1,2}})(?![0-9])(?: ?([+-]) ?([0-9]{{1,2}})\b)?", text, "4+1")
    dice, sign, other = match.groups("")
    if sign == "-" and dice.isdigit() and int(other) > min(int(dice), _LARGEST_PENALTY):
        dice, sign, other = min(dice, other, key=int), "", ""
    HitDice.parse(written := dice + sign + other)
    return _figure("hit_dice", written, written == text.replace(" ", ""))


def _points_for_dice(hp: int, text: str, whole_line: bool) -> Reading:
    """`1-4 hp`, or `300 hp (70 HD)`."""
    taken = f"it is taken to have {names.counted(hp, 'hit point')}"
    if dice := re.search(r"\b([1-9][0-9]?) ?HD", text, re.IGNORECASE):
        return Reading({"hp": hp, "hit_dice": dice[1]}, f"{taken} and {dice[1]} Hit Dice")
    return Reading({"hp": hp}, None if whole_line else taken)


def thac0(text: str, hit_dice: str | None) -> Reading:
    """Of several, the one that goes with the Hit Dice."""
    if is_nil(text):
        return Reading({})
    dice = HitDice.parse(hit_dice).dice if hit_dice else 0
    listed = [match for pattern in _THAC0_BY_DICE for match in re.finditer(pattern, text, re.IGNORECASE)]
    fitting = [match for match in listed if int(match["low"]) <= dice <= int(match["high"] or match["low"])]
    if listed:
        chosen = (fitting or listed)[0]["thac0"]
    elif span := re.fullmatch(rf"({_SIGNED}) ?(?:-|to) ?({_SIGNED})", text):
        chosen = max(span.groups(), key=number)  # The fewest Hit Dice hit worst.
    elif re.match(_FOR_DICE, text, re.IGNORECASE):
        raise ValueError("expected something like 3-4 HD: 17")
    else:
        return _first_number("thac0", text, -20, 30)
    return _figure("thac0", values.whole(chosen.replace(" ", ""), -20, 30), whole_line=False)


def _size(text: str) -> Reading:
    size = read_size(matched(_SIZE, re.sub("(?i)^man-sized?", "M", text), "M (6' tall)")[0])
    return Reading({"size": size}, f"{size.title()} is used" if re.search(_SIZE, text[1:]) else None)


def _movement(text: str) -> Reading:
    if not (is_nil(text) or re.search("[0-9]", text)):
        raise ValueError("expected something like 12, Fl 18")
    return Reading({"movement": text})


def _specials(field: str) -> Callable[[str], Reading]:
    def read(text: str) -> Reading:
        if text.lower() == "see below":
            raise ValueError("the description is not read")
        # The commas of `Immune to cold, poison` are within one defense.
        separator = ";" if re.search("immun|:", text, re.IGNORECASE) else ";|,(?![0-9])"
        return Reading({} if is_nil(text) else {field: split_outside_brackets(text, separator)})

    return read


READERS: dict[str, Callable[[str], Reading]] = {
    "Armor Class": _armor_class,
    "Movement": _movement,
    "Hit Dice": _hit_dice,
    "Hit Points": _hit_points,
    "Special Attacks": _specials("special_attacks"),
    "Special Defenses": _specials("special_defenses"),
    "Size": _size,
}
"""The lines that can be read without any other."""
