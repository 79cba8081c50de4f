"""Maneuvers that are fetched only when they are asked for, so that a command pays for the one that it uses."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from fracas.engine.maneuver import Maneuver


class LazyManeuvers(Mapping[str, Maneuver[Any]]):
    def __init__(self, fetchers: Mapping[str, Callable[[], Maneuver[Any]]]) -> None:
        self._fetchers = fetchers
        self._fetched: dict[str, Maneuver[Any]] = {}

    def having(self, id: str, fetch: Callable[[], Maneuver[Any]]) -> "LazyManeuvers":
        return LazyManeuvers({**{each: partial(self.__getitem__, each) for each in self}, id: fetch})

    def __contains__(self, id: object) -> bool:
        return id in self._fetchers

    def __getitem__(self, id: str) -> Maneuver[Any]:
        if id not in self._fetched:
            self._fetched[id] = self._fetchers[id]()
        return self._fetched[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fetchers)

    def __len__(self) -> int:
        return len(self._fetchers)
