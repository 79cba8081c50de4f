"""A character's feats and abilities from packs. No book has them, so the card says what they do."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from fracas.api.card.parts import CardLine, CardMove
from fracas.api.packs import in_words
from fracas.api.request import Request
from fracas.engine.attempt import PLAIN_ATTACK
from fracas.engine.traits.trait import Trait
from fracas.errors import InputError

_NO_NUMBERS = CardLine("", "", "", "", ())


def house_traits(request: Request, traits: Iterable[Trait]) -> Iterator[CardMove]:
    """One with an option to declare is a move like any other, and is not among them."""
    for trait in (each for each in traits if request.rulebook.packs and not each.option):
        with suppress(InputError):  # It is the game's own.
            rule = " ".join(in_words(request.packs, request.rulebook.game.id, "feats", trait.name))
            yield CardMove(trait.name, PLAIN_ATTACK, {}, "house rule", rule, _NO_NUMBERS)
