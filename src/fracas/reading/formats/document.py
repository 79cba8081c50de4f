"""Fields read from a file, each of which remembers its line."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from fracas.errors import Fault
from fracas.reading.names import key
from fracas.records import record

Place = tuple[str | int, ...]


@record
class Document:
    file: str
    fields: Mapping[str, object]
    lines: Mapping[Place, int]
    within: Place = ()
    """Where these fields are, if they are only a part of what `lines` covers."""

    def fault(self, place: Sequence[str | int], message: str) -> Fault:
        """A fault at a field, or at the closest field around it that has a line."""
        place = (*self.within, *place)
        if place in self.lines:
            return Fault(message, self.file, self.lines[place], field_name(place))
        lines = self._lines_however_spelled
        around = (_spelled(place[:depth]) for depth in range(len(place), -1, -1))
        line = next((lines[outer] for outer in around if outer in lines), None)
        return Fault(message, self.file, line, field_name(place))

    @cached_property
    def _lines_however_spelled(self) -> dict[Place, int]:
        return {_spelled(known): line for known, line in self.lines.items()}


def field_name(place: Sequence[str | int]) -> str | None:
    """`weapons[2].plus`, counting from 1 as a person would."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in place)
    return "".join(steps).removeprefix(".") or None


def _spelled(place: Sequence[str | int]) -> Place:
    return tuple(key(step) if isinstance(step, str) else step for step in place)
