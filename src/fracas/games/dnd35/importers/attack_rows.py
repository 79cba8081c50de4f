"""As much of a pasted attack line as a sheet can hold, so that one odd piece does not lose the rest."""

import re
from contextlib import suppress
from dataclasses import replace

from fracas.games.dnd35.sheet.attack_line import (
    MOST_ATTACKS,
    PrintedAttack,
    first_bracket_end,
    pieces_of,
    read_attack,
    read_attack_line,
    write_attack_line,
)
from fracas.games.dnd35.weapons import singular
from fracas.reading.text.files import split_outside_brackets

_NAME_IN_THE_BRACKETS = re.compile(
    r"(?P<roll>[+-] ?[0-9][^(]*)"
    r"\((?:(?P<damage>.*?)[,;] )??(?P<name>(?:[0-9]+ |\+[0-9](?:/\+[0-9])? )*[a-z][^,;]*)\)\.?"
)
"""The one-paragraph block's order: `+9 melee (1d8+5/19-20, masterwork longsword)`."""
_BONUS_FIRST = re.compile(r"(?P<roll>[+-][0-9/+-]+(?: melee| ranged)?) (?P<name>[a-z][^(+]*?) ?(?P<rest>\([0-9].*)")
"""As in `+58 claw (4d6+16) melee`."""
_NEXT_DAMAGE = r"[,;] (?:or |and )?| or "
_DAMAGE_OF = re.compile(r"(?P<name>(?:\+[0-9] )?[^0-9]*)(?P<damage>[0-9].*)")
_ONLY_A_ROLL = re.compile(r"(?:[^a-z]|melee|ranged|touch)*")


def readable_part(line: str, *, ranged: bool = False) -> tuple[str, list[str]]:
    """The line, and what is wrong with each piece that it now lacks. `ranged` is for a row with that label."""
    with suppress(ValueError):
        if not ranged and not any(_name_first(piece) != piece for routine in pieces_of(line) for piece in routine):
            return (line if read_attack_line(line) else ""), []
    problems: list[str] = []
    routines = []
    for pieces in pieces_of(line):
        attacks = [attack for piece in pieces if (attack := _attack(_name_first(piece), problems))]
        routines.append(_within_the_limit([replace(each, ranged=each.ranged or ranged) for each in attacks], problems))
    line = write_attack_line(filter(None, routines))
    return line, [*dict.fromkeys(problems), *(["the rest of the line is used"] if line and problems else [])]


def with_its_damage(attacks: str, damage: str) -> str:
    """One line from the older pair of rows, `2 claws +9 melee, sting +4 melee` and `Claw 1d6+4, sting 1d4+2`."""
    amounts = [found for each in split_outside_brackets(damage, _NEXT_DAMAGE) if (found := _DAMAGE_OF.match(each))]

    def completed(piece: str) -> str:
        name = re.split(r" [+-][0-9]", piece)[0]
        own = [each for each in amounts if singular(each["name"].lower().strip()) in singular(name)]
        best = max(own, key=lambda each: len(each["name"]), default=None)
        if "(" in piece[len(name) :]:
            return piece
        if best is None:
            raise ValueError(f"it gives no damage for '{name}'")
        return f"{piece} ({best['damage']})"

    return " or ".join(" and ".join(map(completed, routine)) for routine in pieces_of(attacks))


def _name_first(piece: str) -> str:
    if (match := _BONUS_FIRST.fullmatch(piece)) and not _ONLY_A_ROLL.fullmatch(match["name"]):
        is_its_plus = re.search(r" -[0-9]", match["name"])
        return piece if is_its_plus else f"{match['name']} {match['roll']} {match['rest']}"
    match = _NAME_IN_THE_BRACKETS.fullmatch(piece)
    if not match or not _ONLY_A_ROLL.fullmatch(match["roll"]):
        return piece
    return f"{match['name']} {match['roll'].strip()}" + (f" ({match['damage']})" if match["damage"] else "")


def _attack(piece: str, problems: list[str]) -> PrintedAttack | None:
    """Words after its damage may be all that is odd."""
    try:
        return read_attack(piece)
    except ValueError as error:
        problems.append(str(error))
    with suppress(ValueError):
        return read_attack(piece[: first_bracket_end(piece)])
    return None


def _within_the_limit(attacks: list[PrintedAttack], problems: list[str]) -> tuple[PrintedAttack, ...]:
    kept, room = [], MOST_ATTACKS
    for attack in attacks:
        if fitting := attack.damages[: room // (len(attack.bonuses) or 1)]:
            kept.append(attack if fitting == attack.damages else replace(attack, damages=fitting, rolled_count=None))
            room -= kept[-1].rolls
    if kept != attacks:
        printed = sum(each.rolls for each in attacks)
        problems.append(f"of a routine's {printed} attacks, only the first {MOST_ATTACKS - room} are played")
    return tuple(kept)
