"""What may be done only so often in a day: how much is left, and the GM's changes to that."""

from collections.abc import Sequence
from typing import NamedTuple

from fracas.errors import Fault, InputError
from fracas.fight.transaction import Transaction
from fracas.reading import names


class DailyUses(NamedTuple):
    left: int
    full: int


def daily_uses(transaction: Transaction, name: str) -> dict[str, DailyUses]:
    """By the name of the feat or ability."""
    combatant = transaction.state.members[name].combatant
    if not (daily := [trait for trait in combatant.traits if trait.uses and trait.uses.per == "day"]):
        return {}
    owner = transaction.state.game.fighter.actor_of(transaction.attempt(name, []))
    left = {trait.name: owner.view(trait).uses_left for trait in daily}
    return {trait: DailyUses(max(some, 0), some + combatant.uses_spent(trait)) for trait, some in left.items()}


def spend_uses(transaction: Transaction, name: str, trait: str, times: int) -> None:
    had, full = daily_uses(transaction, name)[trait]
    if not 0 <= had - times <= full:
        problem = f"{name} has {had} of {full} uses of {trait}, and cannot go to {had - times}"
        raise InputError(Fault(problem, field="amount"))
    scene = transaction.attempt(name, []).scene
    transaction.keep(scene.using(name, trait, full - (had - times) - scene[name].uses_spent(trait)))
    transaction.tell(f"{name} has {had - times} of {full} uses of {trait}.")


def rest(transaction: Transaction, who: Sequence[str]) -> None:
    for name in who:
        scene = transaction.attempt(name, []).scene
        spent = list(scene[name].spent_today)
        transaction.keep(scene.with_its_uses_back(name, spent))
        regained = f", and has all its uses of {names.listed(spent)} again" if spent else ""
        transaction.tell(f"{name} rests{regained}.")
