"""Where advice is given from: two sheets, or a moment in a fight."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from fracas.analysis import setup
from fracas.analysis.candidate import Candidate
from fracas.api.answer import CheckedAttempt
from fracas.api.creature import Creature, as_it_stands
from fracas.api.request import Request
from fracas.engine.game.grid_rules import turn_of
from fracas.engine.game.rulebook import Rulebook
from fracas.engine.scene import Combatant, Sheet
from fracas.engine.settings import NO_SETTINGS
from fracas.errors import Fault, InputError
from fracas.fight.actions.maneuvers import Action, ManeuverRequest
from fracas.fight.state import NEVER, State
from fracas.fight.transaction import Transaction


class AdviceContext(NamedTuple):
    rulebook: Rulebook
    actor: Creature
    name: str
    target: Combatant[Sheet]
    side: str
    check: Callable[[Candidate], CheckedAttempt]
    setup: Callable[[], State]
    """The fight to play on, with the actor about to act."""
    notes: tuple[str, ...] = ()


def between(request: Request) -> AdviceContext:
    actor, target = request.attempt("attack", NO_SETTINGS).scene.combatants
    creatures = [as_it_stands(*each) for each in zip(request.creatures, (actor, target), strict=True)]

    return AdviceContext(
        request.rulebook,
        creatures[0],
        actor.name,
        target,
        actor.name,
        lambda candidate: candidate.checked(creatures, request.rulings_typed, request.packs),
        lambda: setup.face_off(request, in_order=True),
    )


def within(state: State, actor: str, target: str, rulings: Mapping[str, str]) -> AdviceContext:
    """One who waits for its turn is advised as if that had come."""
    state, actor, target = state.copy(), state.the_one(actor), state.the_one(target)
    member, notes = state.members[actor], []
    if actor == target:
        raise InputError(Fault(f"{actor} cannot be its own target"))
    state.rulings = {**state.rulings, **rulings}
    if member.turn != state.turn:
        notes.append(f"It is {turn_of(str(state.turn))}. This is as if it were {actor}'s, with all else as it stands.")
        state.turn = member.turn
        state.change(actor, used=(), done=NEVER)

    if state.members[target].side == member.side:
        notes.append(f"{target} is on {actor}'s own side.")
    if member.square:
        notes.append(f"Each way starts from the square that {actor} is on; to move first is not weighed.")

    def check(candidate: Candidate) -> CheckedAttempt:
        order = ManeuverRequest(candidate.maneuver, actor, options=dict(candidate.options))
        return Action(Transaction.looking_at(state), order, actor, [target]).checked

    return AdviceContext(
        state.rulebook,
        member.creature,
        actor,
        state.members[target].combatant,
        member.side,
        check,
        lambda: setup.off_the_grid(state),
        tuple(notes),
    )
