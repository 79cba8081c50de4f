"""Parts of a game that are imported when they are first used, so that a command pays only for what it needs."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import Any

from fracas.engine.game.game import Imported
from fracas.reading.text.files import is_json, is_xml

Importer = Callable[[str, str], Sequence[Imported]]


class OnUse:
    """For one game's package. Each part is named by its module in that package, and its own name."""

    def __init__(self, package: str) -> None:
        self._package = package

    def value(self, module: str, name: str) -> Callable[[], Any]:
        return cache(lambda: getattr(import_module(f"{self._package}.{module}"), name))

    def function(self, module: str, name: str) -> Callable[..., Any]:
        fetch = self.value(module, name)
        return lambda *arguments: fetch()(*arguments)


def by_format(*, stat_blocks: Importer, json: Importer | None = None, xml: Importer | None = None) -> Importer:
    """For `Game.import_text`."""

    def import_text(text: str, file: str) -> Sequence[Imported]:
        if json and is_json(text):
            return json(text, file)
        if xml and is_xml(text):
            return xml(text, file)
        return stat_blocks(text, file)

    return import_text
