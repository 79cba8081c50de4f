"""Foundry actors and pasted NPC stat blocks."""

from fracas.engine.game import Imported
from fracas.games.uesrpg.sheets.foundry import is_export, read_actors
from fracas.games.uesrpg.sheets.stat_block import read_stat_blocks
from fracas.reading.text import tidy


def read_creatures(text: str, file: str) -> list[Imported]:
    """Every creature in the text; none if the text is not of this game."""
    text = tidy(text)
    return read_actors(text, file) if is_export(text) else read_stat_blocks(text, file)
