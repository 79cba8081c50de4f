"""A readied action, and the place in the order that it earns."""

from collections.abc import Iterator
from contextlib import contextmanager

from fracas.engine.traits.flags import Is
from fracas.fight.transaction import Transaction
from fracas.fight.turns import order


@contextmanager
def watching(transaction: Transaction, actor: str) -> Iterator[None]:
    """Around an action or a move. It may be the actor's readied one, or set off another's, as a charge does."""
    state, readiness = transaction.state, transaction.rulebook.book.conditions_that(Is.READY)
    waiting = [
        name for name, each in state.members.items() if each.combatant.has(*readiness) and each.turn != state.turn
    ]
    earlier = len(state.members[actor].used)
    yield
    if actor in waiting and transaction.turns.is_a_whole_action(state.members[actor].used[earlier:]):
        transaction.keep(transaction.attempt(actor, []).scene.losing(actor, *readiness))
    for name in waiting:
        if not state.members[name].combatant.has(*readiness):
            order.put_ahead_of_this_turn(transaction, name)
