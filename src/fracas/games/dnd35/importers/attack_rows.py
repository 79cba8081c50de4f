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

_NAME_IN_THE_BRACKETS = re.compile(
    r"(?P<roll>[+-] ?[0-9][^(]*)"
    r"\((?:(?P<damage>.*?)[,;] )??(?P<name>(?:[0-9]+ |\+[0-9](?:/\+[0-9])? )*[a-z][^,;]*)\)\.?"
)
"""The one-paragraph block's order: `+9 melee (1d8+5/19-20, masterwork longsword)`."""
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
    return write_attack_line(filter(None, routines)), list(dict.fromkeys(problems))


def _name_first(piece: str) -> str:
    match = _NAME_IN_THE_BRACKETS.fullmatch(piece)
    if not match or not _ONLY_A_ROLL.fullmatch(match["roll"]):
        return piece
    return f"{match['name']} {match['roll'].strip()}" + (f" ({match['damage']})" if match["damage"] else "")


def _attack(piece: str, problems: list[str]) -> PrintedAttack | None:
    """Words after its damage may be all that is odd."""
    try:
        return read_attack(piece)
    except ValueError as error:
        problems.append(f"{error}; the rest of the line is used")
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
