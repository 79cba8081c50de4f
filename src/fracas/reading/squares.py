"""The squares of a grid, as people name them: `C4`."""

import re
from string import ascii_uppercase

Square = tuple[int, int]
"""Column and row, from 0 at the north-west."""

COLUMNS, ROWS = 26 * 27, 999


def read_square(text: str) -> Square:
    match = re.fullmatch(r"([A-Z]?)([A-Z]) ?([1-9][0-9]{0,2})", text.strip().upper())
    if not match:
        raise ValueError(f"'{text}' is not a square; write its column and row, like C4")
    alphabets = ascii_uppercase.index(match[1]) + 1 if match[1] else 0
    return 26 * alphabets + ascii_uppercase.index(match[2]), int(match[3]) - 1


def written(square: Square) -> str:
    column, row = square
    return f"{ascii_uppercase[column // 26 - 1] if column >= 26 else ''}{ascii_uppercase[column % 26]}{row + 1}"
