"""What is on a card."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class CardLine:
    """One way to do a maneuver, with the character's own numbers."""

    weapon: str
    choice: str
    """The option that sets it apart, if its weapon does not."""
    to_hit: str
    """Or its check, where there is no attack."""
    damage: str
    also: tuple[str, ...]
    """The checks that go with it, and other remarks."""


@dataclass(frozen=True)
class CardEntry:
    id: str
    name: str
    action: str
    summary: str
    lines: tuple[CardLine, ...]


@dataclass(frozen=True)
class CardMove:
    """A row of the printed card: one maneuver, done in one way."""

    name: str
    maneuver: str
    """Its id. With the `options`, that is what `odds` and `roll` take."""
    options: Mapping[str, str] = field(hash=False)
    action: str
    summary: str
    line: CardLine


@dataclass(frozen=True)
class Prospect:
    """A maneuver that one more proficiency or feat would open."""

    id: str
    name: str
    summary: str
    needs: tuple[str, ...]
    """Any one of these."""


@dataclass(frozen=True)
class Card:
    name: str
    game: str
    figures: Mapping[str, str]
    entries: tuple[CardEntry, ...]
    """All that the character qualifies for, with each weapon. The printed card has only `moves` and `others`."""
    prospects: tuple[Prospect, ...]
    packs: tuple[str, ...]
    assumptions: tuple[str, ...]
    not_applied: tuple[str, ...]
    moves: tuple[CardMove, ...] = ()
    """What the character is built for, the best first."""
    others: tuple[CardMove, ...] = ()
    """Its other ways to attack, each with its best weapon."""
    box: tuple[str, ...] = ()
    """A few short lines to copy into the special attacks box of a paper sheet."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
