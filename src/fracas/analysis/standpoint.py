"""Where advice is given from: two sheets, or a moment in a fight."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from fracas.analysis import bout
from fracas.analysis.ways import Way
from fracas.api.answer import Hearing
from fracas.api.creature import Creature, as_it_stands
from fracas.api.request import Request
from fracas.engine.footwork import turn_of
from fracas.engine.rulebook import Rulebook
from fracas.engine.scene import Combatant, Sheet
from fracas.engine.settings import NO_SETTINGS
from fracas.errors import Fault, InputError
from fracas.fight.acting import Action, Order
from fracas.fight.sitting import Sitting
from fracas.fight.state import NEVER, State


class Standpoint(NamedTuple):
    rulebook: Rulebook
    actor: Creature
    name: str
    target: Combatant[Sheet]
    side: str
    hear: Callable[[Way], Hearing]
    bout: Callable[[], State]
    """The fight to play on, with the actor about to act."""
    notes: tuple[str, ...] = ()


def between(request: Request) -> Standpoint:
    actor, target = request.attempt("attack", NO_SETTINGS).scene.combatants
    creatures = [as_it_stands(*each) for each in zip(request.creatures, (actor, target), strict=True)]

    return Standpoint(
        request.rulebook,
        creatures[0],
        actor.name,
        target,
        actor.name,
        lambda way: way.heard(creatures, request.rulings_typed, request.packs),
        lambda: bout.face_off(request, in_order=True),
    )


def within(state: State, actor: str, target: str, rulings: Mapping[str, str]) -> Standpoint:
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

    notes += [f"{target} is on {actor}'s own side."] * (state.members[target].side == member.side)
    notes += [f"Each way starts from the square that {actor} is on; to move first is not weighed."] * bool(
        member.square
    )

    def hear(way: Way) -> Hearing:
        order = Order(way.maneuver, actor, options=dict(way.options))
        return Action(Sitting.looking_at(state), order, actor, [target]).hearing

    return Standpoint(
        state.rulebook,
        member.creature,
        actor,
        state.members[target].combatant,
        member.side,
        hear,
        lambda: bout.off_the_grid(state),
        tuple(notes),
    )
