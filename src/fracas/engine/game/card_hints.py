"""What a character's card needs to know of a game, to find the moves that the character is built for."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

from fracas.engine.scene import Combatant


class Opening(NamedTuple):
    """Options that are worth trying. The card has them only if they make this character's blows the heavier."""

    name: str
    """`{maneuver}` in it is the maneuver's name."""
    options: Mapping[str, str]
    summary: str = ""


class CardHints(NamedTuple):
    openings: Callable[[Combatant[Any]], Iterable[Opening]] = lambda _combatant: ()
    favorites: Callable[[Combatant[Any]], Collection[str]] = lambda _combatant: ()
    """The names of the maneuvers that its sheet singles out, though anyone may try them."""
    own_name: Callable[[Combatant[Any], str], str | None] = lambda _combatant, _maneuver: None
    """What its sheet calls the one ability that a maneuver plays."""
    enablers: tuple[Opening, ...] = ()
    """Options that anyone may choose, and that a trait's move may need."""
    gear: tuple[str, ...] = ("weapons", "natural_weapons", "shield")
    """The fields of a sheet that anyone could have. What needs no more than these is nothing special."""
