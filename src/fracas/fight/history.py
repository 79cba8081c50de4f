"""What a save's records add up to. Each action holds a JSON merge patch (RFC 7386) of the state before it."""

from collections.abc import Iterable, Mapping
from typing import Any

from fracas.fight.codec import Data

UNDO, REDO = "undo", "redo"


class History:
    def __init__(self) -> None:
        self.version = 0
        """How many records there are. It never goes back, even on an undo."""
        self.done: list[Data] = []
        self.undone: list[Data] = []

    def add(self, records: Iterable[Data]) -> None:
        for record in records:
            self.version += 1
            if record["kind"] == UNDO:
                self.undone.append(self.done.pop())
            elif record["kind"] == REDO:
                self.done.append(self.undone.pop())
            else:
                self.done.append(record)
                self.undone.clear()

    def state(self, without_the_last: int = 0) -> Data:
        data: Data = {}
        for record in self.done[: len(self.done) - without_the_last]:
            _apply(record["changes"], data)
        return data

    def standing(self) -> list[Data]:
        """The actions that are neither undone nor amended."""
        kept: list[Data] = []
        for record in self.done:
            if record.get("amends"):
                kept.pop()
            kept.append(record)
        return kept


def changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> Data:
    patch: Data = dict.fromkeys(key for key in before if key not in after)
    for key, value in after.items():
        if value != before.get(key):
            both = isinstance(value, dict) and isinstance(before.get(key), dict)
            patch[key] = changes(before[key], value) if both else value
    return patch


def _apply(patch: Mapping[str, Any], data: Data) -> None:
    for key, value in patch.items():
        if value is None:
            data.pop(key, None)
        elif isinstance(value, dict):
            _apply(value, data.setdefault(key, {}))
        else:
            data[key] = value
