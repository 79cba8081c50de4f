"""What a sheet may name that no rule applies, and whether an answer should mention it."""

import re
from collections.abc import Collection, Iterable

from fracas.reading import names

_PARTICULARS = re.compile(r"\s*(?:[(:]|[+-]?[0-9]).*", re.DOTALL)
"""What follows a name: `darkvision 60 ft.`, `Skill Focus (Hide)`."""


def bare_name(written: str) -> str:
    return _PARTICULARS.sub("", written)


class Relevance:
    """A name that is not listed here is always mentioned, since nothing is known about it."""

    def __init__(self) -> None:
        self.listed: dict[str, frozenset[str]] = {}
        """By name, the figures that each bears on."""
        self._figures: dict[str, frozenset[str]] = {}

    def no_bearing(self, *talents: str) -> None:
        """They change no fight, or only totals that a sheet states."""
        self.left_to_the_gm(*talents, bearing_on=())

    def left_to_the_gm(self, *talents: str, bearing_on: Iterable[str]) -> None:
        """They are mentioned when one of these figures of their owner's is used."""
        figures = frozenset(bearing_on)
        self.listed |= dict.fromkeys(talents, figures)
        self._figures |= dict.fromkeys(map(names.key, talents), figures)

    def that_may_matter(self, written: Iterable[str], used: Collection[str] | None = None) -> tuple[str, ...]:
        """To an action that has `used` these figures, or else to any."""
        return tuple(each for each in written if self._may_matter(each, used))

    def _may_matter(self, written: str, used: Collection[str] | None) -> bool:
        kind = written.lstrip("0123456789 ").partition(" of ")[0]  # `2 potions of flying` are potions.
        known = (self._figures.get(names.key(each)) for each in (written, bare_name(written), bare_name(kind)))
        figures = next((each for each in known if each is not None), None)
        if figures is None:
            return True
        return bool(figures) if used is None else not figures.isdisjoint(used)
