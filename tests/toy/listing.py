"""The toy game is not shipped, so its tests add the line that `fracas.games` would have for it."""

from contextlib import contextmanager
from unittest.mock import patch

import fracas
from fracas import games


@contextmanager
def with_the_toy_game():
    with patch.dict(games.LISTINGS, brawl=games.Listing("tests.toy")):
        ids = tuple(games.LISTINGS)
        with patch.object(games, "IDS", ids), patch.object(fracas, "GAMES", ids):
            yield
