"""A move as one line for a pencil."""

from collections.abc import Sequence
from textwrap import shorten

from fracas.api.card.parts import CardMove
from fracas.api.card.ways import Strike

WIDEST = 105


def box_line(move: CardMove, strikes: Sequence[Strike]) -> str:
    """It has as many of the remarks as fit. With no numbers at all, it has the summary."""
    line = move.line
    strikes = strikes or [Strike("", line.to_hit, line.damage)]
    already_named = [move.name, *(each.weapon for each in strikes)]
    figures = ", ".join(map(_struck, strikes, already_named))
    parts = [figures] if figures else []
    for remark in (each for each in line.also if not each.startswith("critical")):
        if len(_written(move.name, [*parts, remark])) <= WIDEST:
            parts.append(remark)
    return _written(move.name, parts or [shorten(move.summary.removesuffix("."), WIDEST, placeholder=" …")])


def _struck(strike: Strike, before: str) -> str:
    weapon = "" if strike.weapon.lower() in before.lower() else strike.weapon
    damage = f"({strike.damage})" if strike.to_hit and strike.damage else strike.damage
    return " ".join(filter(None, (weapon, strike.to_hit, damage)))


def _written(name: str, parts: list[str]) -> str:
    return f"{name}: {'; '.join(parts)}".removesuffix(": ")
