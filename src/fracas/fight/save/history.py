"""What a save's records add up to. Each action holds a JSON merge patch (RFC 7386) of the state before it."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any

from fracas.fight.save.codec import Data

UNDO, REDO = "undo", "redo"


class History:
    """The state is kept up as records come, so nothing here grows slower as a fight grows longer."""

    def __init__(self) -> None:
        self.version = 0
        """How many records there are. It never goes back, even on an undo."""
        self.done: list[Data] = []
        self.undone: list[Data] = []
        self._state: Data = {}
        self._reversals: list[Data] = []
        """For each that is done, the patch that takes it back."""

    def add(self, records: Iterable[Data]) -> None:
        for record in records:
            self.version += 1
            if record["kind"] == UNDO:
                self.undone.append(self.done.pop())
                _apply(self._reversals.pop(), self._state)
            elif record["kind"] == REDO:
                self._do(self.undone.pop())
            else:
                self._do(record)
                self.undone.clear()

    def _do(self, record: Data) -> None:
        self.done.append(record)
        self._reversals.append(_apply(record["changes"], self._state))

    def state(self, without_the_last: int = 0) -> Mapping[str, Any]:
        if not without_the_last:
            return self._state
        earlier = deepcopy(self._state)
        for reversal in reversed(self._reversals[-without_the_last:]):
            _apply(reversal, earlier)
        return earlier

    def latest_first(self) -> Iterator[Data]:
        """The actions that are neither undone nor amended."""
        number = len(self.done) - 1
        while number >= 0:
            yield self.done[number]
            number -= 1 + self.done[number].get("amends", 0)


def changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> Data:
    patch: Data = dict.fromkeys(key for key in before if key not in after)
    for key, value in after.items():
        if value != before.get(key):
            both = isinstance(value, dict) and isinstance(before.get(key), dict)
            patch[key] = changes(before[key], value) if both else value
    return patch


def _apply(patch: Mapping[str, Any], data: Data) -> Data:
    """Gives the patch that takes it back."""
    reversal: Data = {}
    for key, value in patch.items():
        reversal[key] = data.get(key)
        if value is None:
            data.pop(key, None)
        elif not isinstance(value, dict):
            data[key] = value
        elif key in data:
            reversal[key] = _apply(value, data[key])
        else:
            _apply(value, data.setdefault(key, {}))
    return reversal
