"""The games. Each is imported when first asked for, so that a command pays only for the one in use."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from fracas.engine.game.game import Game
from fracas.reading import names


class Listing(NamedTuple):
    package: str
    """It has a `GAME`, and a folder of `examples`."""
    telltales: tuple[str, ...] = ()
    """Words that its stat blocks and exports have, and other games' do not."""


LISTINGS = {
    "dnd35": Listing("fracas.games.dnd35", ("Full Attack", "Space/Reach", "Fort ", "Grp ", '"cmb"')),
    "adnd2e": Listing("fracas.games.adnd2e", ("THAC", "#AT", "HD ", "thaco")),
    "uesrpg": Listing("fracas.games.uesrpg", ("characteristics", "Wound Thr")),
}
IDS = tuple(LISTINGS)


def game(name: str) -> Game[Any]:
    found: Game[Any] = import_module(LISTINGS[names.pick("game", name, IDS)].package).GAME
    return found


def likeliest_for(text: str) -> Iterator[Game[Any]]:
    """Every game, those with a telltale word in this text first, so that the others need not be imported."""
    return map(game, sorted(IDS, key=lambda id: not any(word in text for word in LISTINGS[id].telltales)))


def examples(ids: Sequence[str] | None = None) -> dict[str, Path]:
    """The shipped sheets, by name."""
    return {path.stem: path for id in ids or IDS for path in sorted(_folder(id).glob("examples/*.yaml"))}


def _folder(id: str) -> Path:
    """Found without importing the game."""
    spec = find_spec(LISTINGS[id].package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the game {id} is listed, but there is no package {LISTINGS[id].package}")
    return Path(spec.origin).parent
