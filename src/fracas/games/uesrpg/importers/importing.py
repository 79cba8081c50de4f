"""Foundry actors and pasted NPC stat blocks."""

from fracas.engine.game.game import Imported
from fracas.games.uesrpg.importers.foundry import is_export, read_actors
from fracas.games.uesrpg.importers.stat_block import read_stat_blocks
from fracas.reading.text.files import tidy


def read_creatures(text: str, file: str) -> list[Imported]:
    """Every creature in the text; none if the text is not of this game."""
    text = tidy(text)
    return read_actors(text, file) if is_export(text) else read_stat_blocks(text, file)
