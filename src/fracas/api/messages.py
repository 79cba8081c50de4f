"""Plain text for a chat."""

from collections.abc import Iterable
from fractions import Fraction

_LONGEST_MESSAGE = 1900


def for_a_chat(lines: Iterable[str]) -> str:
    """A zero-width space after each @ keeps a creature's name from calling everyone in a channel."""
    text = "\n".join(filter(None, lines)).replace("@", "@\u200b")
    return text if len(text) <= _LONGEST_MESSAGE else text[: _LONGEST_MESSAGE - 3] + "..."


def headed(title: str, verdict: str) -> str:
    return title + {"no": ": not allowed.", "gm": ": the GM's call."}.get(verdict, "")


def percent(chance: Fraction | float, places: int = 2) -> str:
    """Never rounded to a certainty that it is not."""
    shown, step = round(float(chance) * 100, places), 10**-places
    if shown == 0 and chance > 0:
        return f"<{step:g}%"
    return f">{100 - step:g}%" if shown == 100 and chance < 1 else f"{shown:g}%"
