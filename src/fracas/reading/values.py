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
    """A spreadsheet writes `17.0`, and a book `+ 2`."""
    if not (match := re.fullmatch(r"([+-]?) ?([0-9]{1,18})(?:\.0)?", text.strip())):
        raise ValueError(f"'{text}' is not a whole number{_in_digits(text.strip())}")
    number = int(match[1] + match[2])
    if not least <= number <= most:
        raise ValueError(f"{number} is outside the range {least} to {most}")
    return number


def _in_digits(text: str) -> str:
    """The fix, for what YAML or a spreadsheet would have taken for a number."""
    if re.fullmatch(r"[0-9]{1,3}[eE]\+?0?[0-9]", text):
        return f"; write {int(float(text))}"
    if re.fullmatch(r"[0-9]{1,3}(?:[,._ ][0-9]{3}){1,3}", text):
        return f"; if it is in thousands, write {re.sub('[^0-9]', '', text)}"
    return "; write it in digits, such as 1" if is_flag(text) else ""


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
