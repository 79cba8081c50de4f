"""Gear as the book words it, which is also how people type it into Foundry."""

import re
from typing import NamedTuple

from fracas.dice import Dice
from fracas.games.uesrpg.armor import WEIGHTS
from fracas.reading import names
from fracas.reading.stat_blocks.rows import Fields
from fracas.reading.text.files import split_outside_brackets

_PLUS = r"(?: ?[+-] ?[0-9]{1,3}\b)?"
_DICE = rf"(?:[0-9]{{0,3}}d[0-9]{{1,3}}\b{_PLUS}|[0-9]{{1,2}}-[0-9]{{1,3}}\b)"
_DAMAGE = re.compile(
    rf"(?P<one>{_DICE})(?: ?\((?P<two>{_DICE})\)(?P<both>{_PLUS}))?|(?P<flat>[0-9]{{1,3}}|-)(?= ?(?:[;,]|$))",
    re.IGNORECASE,
)
_TWO_TERMS = re.compile(r"([0-9]{1,3}|[0-9]{0,3}d[0-9]{1,3}) ?\+ ?(?=[0-9]{0,3}d[0-9])", re.IGNORECASE)
_BROKEN_LINK = re.compile(r"Compendium\[[^\[\]]{0,200}\]\{([^{}]{0,100})\}")
_REACH = re.compile(r"\bReach:? ?(?:([0-9]{1,3})m? ?- ?)?([0-9]{1,3}) ?m?(?= ?(?:[;,]|\.?$|[12]))", re.IGNORECASE)
_RANGE = re.compile(
    r"(?:Ranged?:? ?)?\(?\b([0-9]{1,4}) ?/ ?([0-9]{1,4}) ?/ ?([0-9]{1,4}) ?m?\b\)?m?(?: Range)?", re.IGNORECASE
)
_HANDS = re.compile(r"\b(1\.5|1|2) ?H\b", re.IGNORECASE)
_QUALITY = re.compile(
    r"([a-z][a-z' -]{0,40}?)(?: weapon)? ?(?:\( ?([+-]?[0-9]{1,2})(?: AP)?(, min [0-9])? ?\))?", re.IGNORECASE
)
_WEIGHT = re.compile(r"\b(super.?)?(light|medium|heavy)\b", re.IGNORECASE)
_COVERAGE = re.compile(r"\b(partial|full)\b", re.IGNORECASE)
_PIECES = {
    ("head",): "helm|helmet|hood|cowl|coif|cap|mask",
    ("right arm", "left arm"): "gauntlet|bracer|glove|pauldron|vambrace|arm",
    ("right leg", "left leg"): "boot|greave|legging|sabaton|leg",
    ("body",): "cuirass|chest|chestplate|breastplate",
}


class Properties(NamedTuple):
    fields: Fields
    choices: list[str]
    """Such as `Crushing or Splitting`, of which the first is in `fields`."""
    left: list[str]
    """What was not understood."""


def first_term(text: str) -> str | None:
    """The 2 of `2 + 1d4`, which is how the bestiary writes the elemental part of a blow."""
    return first[1] if (first := _TWO_TERMS.match(text)) else None


def split_damage(text: str) -> tuple[Fields, str]:
    """The dice that the text starts with, and the rest of it. In `1d8(1d10) +1` the bonus is for both grips."""
    if first := _TWO_TERMS.match(text):
        fields, rest = split_damage(text[first.end() :])
        return {grip: str(Dice.parse(dice) + Dice.parse(first[1])) for grip, dice in fields.items()}, rest
    match = _DAMAGE.match(text)
    if not match:
        return {}, text
    rest = text[match.end() :]
    if match["flat"]:
        return {"damage": match["flat"].replace("-", "0")}, rest
    grips = {"damage": match["one"], "two_handed": match["two"]}
    return {grip: str(Dice.parse(dice + (match["both"] or ""))) for grip, dice in grips.items() if dice}, rest


def read_properties(text: str) -> Properties:
    """A weapon's hands, reach, range and qualities, which come in any order."""
    fields: Fields = {}
    text = _BROKEN_LINK.sub(r"\1", text)
    if hands := _HANDS.search(text):
        fields["hands"] = int(hands[1][0])
    if reach := _REACH.search(text):
        fields |= {"reach": int(reach[2])} | ({"nearest": int(reach[1])} if reach[1] else {})
    if ranges := _RANGE.search(text):
        fields["range"] = [int(metres) for metres in ranges.groups()]
    for pattern in (_REACH, _HANDS, _RANGE):
        text = pattern.sub(",", text, count=1)
    qualities, choices, left = [], [], []
    for part in filter(None, (part.strip(" .-") for part in split_outside_brackets(text, "[;,]"))):
        first, *choice = re.split("(?i) or ", part)
        if quality := _QUALITY.fullmatch(first):
            qualities.append(quality[1] + (f" ({quality[2]}{quality[3] or ''})" if quality[2] else ""))
            choices += [part] if choice else []
        else:
            left.append(part)
    return Properties(fields | {"qualities": list(dict.fromkeys(qualities))}, choices, left)


def rating(label: str, text: str) -> int | None:
    """`AR 3` or `3 AR`. One that follows a slash or an element is against magic."""
    physical = re.sub(r"(?i)\b(fire|frost|shock|magic|poison) (AR|BR)\b", "", text.partition("/")[0])
    match = re.search(rf"\b{label}:? ?\(?([0-9]{{1,3}})\b|\b([0-9]{{1,3}}) ?{label}\b", physical, re.IGNORECASE)
    return int(match[1] or match[2]) if match else None


def magic_rating(text: str) -> str | None:
    """Of a stat block's line: what follows a slash, as in `AR 3 / 1 Fire`, or is named for an element."""
    named = re.findall(r"(?i)\b(fire|frost|shock|magic|poison) [AB]R:? ?\(?([0-9]{1,3})", text)
    after = re.search(r"(?i)/ ?(?:M[AB]?R:? ?)?([0-9]{1,3})(?: ?(fire|frost|shock|magic|poison))?", text)
    found = named or ([(after[2] or "magic", after[1])] if after else [])
    return ", ".join(f"{figure} {kind.lower()}" for kind, figure in found if int(figure)) or None


def is_magic(text: str) -> bool | None:
    """The quality, and not a rating against magic. None if it is not."""
    return True if re.search(r"(?i)(?:^|[,;] ?)magic\b(?! ?[AB]R)", text) else None


def weight(text: str) -> str | None:
    """Super-light armor costs nothing."""
    match = _WEIGHT.search(text.replace("_", " "))
    return (names.find(match[0], WEIGHTS) or "none") if match else None


def coverage(text: str) -> str | None:
    match = _COVERAGE.search(text)
    return match[0].lower() if match else None


def worn_on(name: str) -> tuple[str, ...]:
    """Where a piece of this name can go; nowhere if the name does not say."""
    places = next((places for places, words in _PIECES.items() if re.search(rf"(?i)\b({words})s?\b", name)), ())
    return tuple(place for place in places if place.split()[0] in re.findall("[a-z]+", name.lower())) or places


def stated(**fields: object) -> Fields:
    return {name: value for name, value in fields.items() if value is not None}
