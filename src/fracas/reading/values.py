"""Single values from text. Sheets, options and rulings all read theirs here."""

import re

_TRUE = {"true", "yes", "y", "on"}
_FALSE = {"false", "no", "n", "off"}


def flag(text: str) -> bool:
    word = text.strip().lower()
    if word not in _TRUE | _FALSE:
        raise ValueError(f"'{text}' is neither true nor false")
    return word in _TRUE


def is_flag(text: str) -> bool:
    return text.strip().lower() in _TRUE | _FALSE


def whole(text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,18}", text.strip()):
        raise ValueError(f"'{text}' is not a whole number")
    if not least <= int(text) <= most:
        raise ValueError(f"{int(text)} is outside the range {least} to {most}")
    return int(text)


def score(text: str, most: int) -> int:
    """An ability score. With a sign it is more likely the modifier."""
    if text.strip().startswith(("+", "-")):
        raise ValueError(f"'{text}' looks like a modifier; give the score, such as 16")
    return whole(text, 0, most)


def as_text(value: object) -> str:
    """A Python value as it would be typed, so that one reader serves code and the command line."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict):
        return ",".join(f"{name}:{as_text(item)}" for name, item in value.items())
    if isinstance(value, list | tuple | set | frozenset):
        return ",".join(map(as_text, value))
    return str(value)
