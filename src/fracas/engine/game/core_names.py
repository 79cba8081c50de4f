"""The names that every pack may count on. Any other is one that a pack may have taken for itself."""

from functools import cached_property
from pathlib import Path

from fracas.reading import names
from fracas.reading.formats.tables import read_table


class CoreNames:
    """Nothing is ever added to a game's table of them, or a pack that has that name would change its meaning."""

    def __init__(self, table: Path | None = None) -> None:
        self._table = table

    def has_trait(self, name: str) -> bool:
        """A pack's entry of this name adds to the game's. It replaces any other."""
        return ("trait", names.key(name)) in self._listed

    def has_option(self, name: str) -> bool:
        """A pack may not declare it again. Its own option of any other name hides the game's."""
        return ("option", names.key(name)) in self._listed

    @cached_property
    def _listed(self) -> set[tuple[str, str]]:
        return {(row["kind"], names.key(row["name"])) for row in read_table(self._table)} if self._table else set()
