"""What one entry of a Special Attacks or Special Defenses line states, as the fields that would say the same."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from fracas.dice import Dice
from fracas.engine.traits.trait import Bonus
from fracas.games.adnd2e.traits.book import ATTACK, TO_BE_HIT
from fracas.games.adnd2e.weapons import DAMAGE_TYPES

Fields = dict[str, Any]

_ROLL = r"\b(?:[0-9]{1,2}d[0-9]{1,3}(?: ?\+ ?[0-9]{1,2}(?![0-9d]))?|[0-9]{1,2}-[0-9]{1,3}\b)"
_CARRIES_ON = re.compile(rf"(?i)or |type |save |{_ROLL} (?:in|hp|points|damage|rounds)\b|[0-9]+/day")
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "once": "1 times", "twice": "2 times"}
_SYNONYMS = {"lightning": "electricity", "electrical": "electricity", "frost": "cold", "flame": "fire"} | _NUMBERS
_EDGES = {"edged": "slashing", "sharp": "slashing", "blunt": "bludgeoning", "pointed": "piercing"}
_IMMUNITIES = {"sleep": "sleep", "charm": "charm", "hold": "hold", "paraly": "paralysis", "poison": "poison"}

_ONLY_HIT = re.compile(
    r"\b(?:hit|struck|harm(?:ed)?|hurt|damaged?|wounded|affected|needed|needs?|requires?|required)\b"
)
_OF_WEAPONS = re.compile(
    r"\+ ?[1-5]|\b(?:only|by|can|be|is|an?|at|least|or|and|better|greater|higher|magic(?:al)?|enchanted|weapons?"
    r"|to|with|silver(?:ed)?|cold|wrought|forged|iron|see below)\b"
)
_TOO_WEAK = re.compile(
    r"immune to (?:all )?(?:(?:normal|non-?magic(?:al)?|mundane) weapons"
    r"|weapons (?:of )?(?:less than|below|under) (\+ ?[1-5])(?: enchantment)?)"
)


class Stated(NamedTuple):
    field: str
    figures: Any
    """None if the entry only names the ability."""


def rejoined(entries: Iterable[str]) -> list[str]:
    """A comma may have parted an ability from its figures, as in `fire breath, 2d8 in a cone`."""
    whole: list[str] = []
    for entry in entries:
        if whole and _CARRIES_ON.match(entry):
            whole[-1] += f", {entry}"
        else:
            whole.append(entry)
    return whole


def read_attack(entry: str) -> Stated | None:
    text = _plain(entry)
    if "breath" in text and not re.search("water|hold", text):
        return Stated("breath_weapon", _breath(text))
    if re.search(r"gaze|spell|spit|spray|gas|cloud|ray\b|skin", text):
        return None
    if re.search(r"\b(?:poison|venom)", text):
        letter = re.search(r"\b(?:type|class) ([a-p])\b|\(([a-p])[),;]", text)
        return Stated("poison", {"type": letter[1] or letter[2], **_save_modifier(text)} if letter else None)
    if "paraly" in text:
        return Stated("paralysis", _duration(text) | _save_modifier(text))
    if re.search(r"(?:energy|level|life)[ -]drain|drains? (?:[1-9] )?(?:life |energy )*(?:level|energy)", text):
        levels = re.search(r"\b([1-9]) (?:life |energy )*levels?|\(x?([1-9])\)", text)
        return Stated("energy_drain", {"levels": levels[1] or levels[2]} if levels else {})
    return _regeneration(text)


def read_defense(entry: str) -> tuple[list[Stated], bool]:
    """Also says whether that is all that it states."""
    text = _plain(entry)
    if banes := _banes(text):
        return [Stated("hit_only_by", banes)], True
    if percent := re.fullmatch(r"(?:magic resistance|mr)\W*([0-9]{1,3}) ?%\)?|([0-9]{1,3}) ?% magic resistan..?", text):
        return [Stated("magic_resistance", percent[1] or percent[2])], True
    if text == "magic resistance":
        return [Stated("magic_resistance", None)], True
    if listed := re.fullmatch(r"(immun(?:e|ity) to|(?:takes? )?(?:only )?(?:half|1/2) damage from) (.*)", text):
        degree = "immune" if listed[1].startswith("immun") else "half"
        found = [list(_spared(each, degree)) for each in re.split(r",? (?:and|or) |, ?|/", listed[2])]
        return [stated for each in found for stated in each], all(found)
    regeneration = _regeneration(text)
    return ([regeneration], True) if regeneration else ([], False)


def read_modifier(entry: str) -> Bonus | None:
    """One that always holds, for its own attack rolls or for its foes'. `+1 to hit` may be a magic weapon's plus."""
    text = _plain(entry)
    if found := re.fullmatch(r"(\+ ?[1-9]) (?:bonus )?(?:to|on) (?:all |its )?attack(?:s| rolls?)", text):
        return Bonus(ATTACK, int(found[1].replace(" ", "")))
    foes = r"(?:opponent|foe|attacker)(?:s'?|'s)?"
    if found := re.fullmatch(rf"(- ?[1-9]) (?:penalty )?(?:to|on) (?:{foes} attack(?:s| rolls?)|be hit)", text):
        return Bonus(TO_BE_HIT, int(found[1].replace(" ", "")))
    return None


def _plain(entry: str) -> str:
    return re.sub("[a-z]+", lambda word: _SYNONYMS.get(word[0], word[0]), entry.lower().strip(" ."))


def _spared(text: str, degree: str) -> Iterator[Stated]:
    word = re.sub(r"^all |(?:-based)? (?:attacks|spells|weapons|damage)$", "", text)
    if (kind := _EDGES.get(word, word)) in DAMAGE_TYPES:
        yield Stated("resists", {kind: degree})
    if degree == "immune" and (banes := _banes(f"immune to {text}") or _banes(text)):
        yield Stated("hit_only_by", banes)
    elif degree == "immune" and " " not in word:
        yield from (Stated("immune_to", [name]) for start, name in _IMMUNITIES.items() if word.startswith(start))


def _banes(text: str) -> list[str]:
    """Every word must be one that such a defense is written with, or else it may mean something else."""
    if weak := _TOO_WEAK.fullmatch(text):
        return [(weak[1] or "+1").replace(" ", "")]
    if not _ONLY_HIT.search(text) or re.search("[a-z0-9]", _OF_WEAPONS.sub("", _ONLY_HIT.sub("", text))):
        return []
    metals = [metal for metal in ("silver", "iron") if metal in text]
    if not (metals or re.search("weapon|better|magic", text)):
        return []
    plus = re.search(r"\+ ?([1-5])", text)
    return metals + ([f"+{plus[1]}"] if plus else ["+1"] if re.search("magic|enchanted", text) else [])


def _regeneration(text: str) -> Stated | None:
    if not text.startswith("regenerat"):
        return None
    points = re.search(r"(?<![0-9d-])([1-9][0-9]?)(?![0-9]|d[0-9]|-[0-9])", text)
    if not points or re.search("turn|hour|day", text):
        return Stated("regeneration", None)
    return Stated("regeneration", {"points": points[1], "stopped_by": _kinds_in(text)})


def _breath(text: str) -> Fields | None:
    if not (damage := _dice(re.search(rf"({_ROLL})(?! ?(?:rounds|turns|times|ft|feet|'|/))", text))):
        return None
    per_day = re.search(r"([1-9][0-9]?)(?: ?x| times)? ?(?:/|per |a )day", text)
    every = re.search(r"(?:every|per|/) ?([1-9]) rounds", text)
    area = re.search(r"([1-9][0-9]{0,2})(?:'? ?x ?[0-9]+)*[ -]?(?:'|ft\.?|foot|feet)(?:[ -]long)? (cone|line)", text)
    return {
        "damage": damage,
        "damage_type": next(iter(_kinds_in(text)), None),
        "area": area and f"{area[1]}-ft. {area[2]}",
        "on_save": "none" if re.search("negates|for none", text) else "half",
        "per_day": per_day and per_day[1],
        "every": every and every[1],
    }


def _duration(text: str) -> Fields:
    rounds = _dice(re.search(rf"({_ROLL}|\b[0-9]{{1,2}}) (?:rounds|rds)", text))
    return {"rounds": rounds} if rounds else {}


def _save_modifier(text: str) -> Fields:
    signed = r"(?<![0-9])([+-][0-9])\b"
    found = re.search(rf"saves?\b[^+0-9-]*{signed}|{signed} (?:to |on |penalty to |bonus to )?sav", text)
    return {"save_modifier": found[1] or found[2]} if found else {}


def _kinds_in(text: str) -> list[str]:
    return [kind for kind in DAMAGE_TYPES if kind in text]


def _dice(found: re.Match[str] | None) -> str | None:
    with suppress(ValueError):
        return str(Dice.parse(found[1])) if found else None
    return None
