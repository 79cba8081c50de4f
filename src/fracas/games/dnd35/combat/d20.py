"""The d20 roll of an attack or a saving throw."""

from fracas.engine.modifiers import Modifiers, total


def least_to_make(number: int, modifiers: Modifiers) -> int:
    """The lowest face that succeeds. A natural 1 always fails, and a natural 20 always succeeds."""
    return min(max(number - total(modifiers), 2), 20)
