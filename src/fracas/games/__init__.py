"""The games. Each is imported when first asked for, so that a command pays only for the one in use."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from fracas.engine.game.game import Game
from fracas.reading import names

_TELLTALES = {
    "dnd35": ("Full Attack", "Space/Reach", '"cmb"'),
    "adnd2e": ("THAC", "#AT", "HD ", "thaco"),
    "uesrpg": ("characteristics", "Wound Thr"),
}
IDS = tuple(_TELLTALES)


def game(name: str) -> Game[Any]:
    found: Game[Any] = import_module(f"{__name__}.{names.pick('game', name, IDS)}").GAME
    return found


def likeliest_for(text: str) -> Iterator[Game[Any]]:
    """Every game, those with a telltale word in this text first, so that the others need not be imported."""
    return map(game, sorted(IDS, key=lambda id: not any(word in text for word in _TELLTALES[id])))


def examples(ids: Sequence[str] = IDS) -> dict[str, Path]:
    """The shipped sheets, by name."""
    folder = Path(__file__).parent
    return {path.stem: path for id in ids for path in sorted((folder / id / "examples").glob("*.yaml"))}
