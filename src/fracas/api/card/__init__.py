"""What goes in the special attacks box of my sheet?"""

from fracas.api.card.moves import MoveFinder
from fracas.api.card.parts import Card, CardEntry, CardLine, CardMove, Prospect
from fracas.api.card.reckoner import Reckoner
from fracas.api.packs import PacksGiven
from fracas.api.request import Given, Request, Who
from fracas.engine.attempt import PLAIN_ATTACK
from fracas.engine.settings import NO_SETTINGS

__all__ = ["Card", "CardEntry", "CardLine", "CardMove", "Prospect", "card"]


def card(actor: Who, /, *, rulings: Given | None = None, packs: PacksGiven = None) -> Card:
    """A character's best moves, all else that it qualifies for, and what is one step away, with its own numbers."""
    request = Request.of([actor], {}, rulings, packs)
    attempt = request.attempt(PLAIN_ATTACK, NO_SETTINGS)
    [creature], game = request.creatures, request.rulebook.game
    if not game.stand_ins:
        raise game.lacks("cards; `fracas can` lists what a character may do")
    reckoner, entries, prospects = Reckoner(request, attempt.fine_print), [], []
    for maneuver in request.rulebook.maneuvers.values():
        if entry := reckoner.entry(maneuver, creature):
            entries.append(entry)
        elif needs := reckoner.what_would_open(maneuver, creature):
            prospects.append(Prospect(maneuver.id, maneuver.name, maneuver.summary, needs))
    figures = game.figures(attempt)
    # What is assumed of a stand-in, or of an option, is no part of this character.
    own = [line for line in attempt.fine_print.assumptions if line.startswith(creature.name)]
    moves, others, box = MoveFinder(request, Reckoner(request, attempt.fine_print.scratch())).find()
    return Card(
        creature.name,
        game.title,
        figures,
        tuple(entries),
        tuple(prospects),
        request.rulebook.packs,
        (*creature.assumptions, *own),
        request.not_applied(creature),
        moves,
        others,
        box,
    )
