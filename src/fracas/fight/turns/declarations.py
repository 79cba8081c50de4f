"""Actions that were declared before initiative, as the round's roll and its turns see them."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Objection
from fracas.engine.modifiers import total
from fracas.engine.settings import Settings
from fracas.errors import InputError
from fracas.fight.state import Declaration
from fracas.fight.transaction import Transaction


def attempt_at(transaction: Transaction, name: str, declared: Declaration) -> Attempt[Any]:
    maneuver = transaction.rulebook.maneuvers[declared.maneuver]
    options = Settings.read("option", dict(declared.options), maneuver.options)
    return replace(transaction.attempt(name, options=options), maneuver=maneuver.id)


def called(transaction: Transaction, declared: Declaration) -> str:
    """A spell goes by its own name."""
    return dict(declared.options).get("name", transaction.rulebook.maneuvers[declared.maneuver].name)


def in_force(transaction: Transaction, name: str) -> Attempt[Any] | None:
    """What it declared for this round, unless its sheet or the table's packs no longer have that."""
    for declared in transaction.state.members[name].declared:
        if declared.round == transaction.state.round and declared.maneuver in transaction.rulebook.maneuvers:
            with suppress(InputError):
                attempt = attempt_at(transaction, name, declared)
                delay_of(transaction, attempt)
                return attempt
    return None


def as_declared(transaction: Transaction, name: str) -> Attempt[Any]:
    """With no declaration, it is a plain attack."""
    return in_force(transaction, name) or transaction.attempt(name)


def delay_of(transaction: Transaction, attempt: Attempt[Any]) -> int:
    return total(transaction.turns.initiative_modifiers(attempt.quietly()))


def commit_to_them(transaction: Transaction) -> None:
    """As a round begins."""
    state = transaction.state
    for name in [name for name, member in state.members.items() if member.declared]:
        state.change(name, declared=tuple(each for each in state.members[name].declared if each.round >= state.round))
        if not state.members[name].down and (attempt := in_force(transaction, name)):
            transaction.keep(transaction.turns.committed(attempt))


def broken_by(transaction: Transaction, attempt: Attempt[Any]) -> Objection | None:
    """Its first action in the round may be anything that is no slower than what it declared."""
    name = attempt.actor.name
    declared = None if transaction.state.members[name].used else in_force(transaction, name)
    if declared is None or delay_of(transaction, attempt) <= delay_of(transaction, declared):
        return None
    said = transaction.rulebook.maneuvers[declared.maneuver].name
    return Objection(f"This is slower than what {name} declared: {said}.", gms_call=True, situational=True)
