"""The games. Each is imported when first asked for, so that a command pays only for the one in use."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from fracas.engine.game import Game
from fracas.reading import names

IDS = ("dnd35", "adnd2e")


def game(name: str) -> Game[Any]:
    found: Game[Any] = import_module(f"{__name__}.{names.pick('game', name, IDS)}").GAME
    return found


def examples(ids: Sequence[str] = IDS) -> dict[str, Path]:
    """The shipped sheets, by name."""
    folder = Path(__file__).parent
    return {path.stem: path for id in ids for path in sorted((folder / id / "examples").glob("*.yaml"))}
