"""The commands that may stop for an answer. Each is made from plain data, so that it can be kept and run again."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any

from fracas.engine.game.grid_rules import turn_of
from fracas.errors import Fault, InputError
from fracas.fight.actions.maneuvers import ManeuverRequest, act, actors_in, title_of
from fracas.fight.grid import moving
from fracas.fight.save.store import Command, FightStore
from fracas.fight.state import State
from fracas.fight.transaction import Transaction
from fracas.fight.turns import order
from fracas.reading import names, values

Asked = Mapping[str, Any]
"""A command's `kind`, and its arguments."""


@dataclass(frozen=True)
class _Walk:
    """A move, as it was asked for. An amendment's modifier and options go to the attacks that it draws."""

    name: str
    squares: Sequence[str]
    withdraw: bool
    force: bool
    mod: int = 0
    options: Mapping[str, str] = field(default_factory=dict)


def as_typed(settings: Mapping[str, object] | None) -> dict[str, str]:
    return {name: values.as_text(value) for name, value in (settings or {}).items() if value is not None}


def command_for(asked: Asked, record: FightStore) -> Command:
    try:
        return _BUILDERS[asked["kind"]](asked, record)
    except (KeyError, TypeError):
        raise InputError(Fault("this is no command that Fracas made", field="pending")) from None


def _do(asked: Asked, record: FightStore) -> Command:
    return _doing(ManeuverRequest(**asked["order"]), record)


def _doing(wanted: ManeuverRequest, record: FightStore, amends: int = 0) -> Command:
    def title(state: State) -> str:
        known = state.rulebook.maneuvers
        id = names.find(wanted.maneuver, known)
        return title_of(known[id].name if id else wanted.maneuver, wanted.actor, wanted.targets)

    actors = cache(lambda: actors_in(record.state(amends), wanted.actor))
    return Command("do", title, lambda it: act(it, wanted), asdict(wanted), amends, lambda name: name in actors())


def _amend(asked: Asked, record: FightStore) -> Command:
    """Its options and rulings are laid over the old ones, and its modifier is added to theirs."""
    last = record.history.done[-1]
    if "order" not in last:
        raise InputError(
            Fault(f"only a maneuver or a move is amended, and the last action was: {last['entry']['title']}")
        )
    old, amends = last["order"], last.get("amends", 0) + 1
    for name in asked["without"]:
        if not names.find(name, old["options"]):
            others = ", ".join(old["options"]) or "no options"
            raise InputError(Fault(f"was not set; the action has {others}", field=name))
    amended = old | {
        "options": _less(old["options"], [*asked["options"], *asked["without"]]) | asked["options"],
        "mod": old["mod"] + asked["mod"],
        "force": old["force"] or asked["force"],
    }
    if last["kind"] == "move":
        for name in filter(asked.__getitem__, ("maneuver", "targets", "rulings")):
            raise InputError(Fault("the last action was a move, which has none; undo it instead", field=name))
        return _moving(_Walk(**amended), record, amends)
    amended |= {
        "maneuver": asked["maneuver"] or old["maneuver"],
        "targets": asked["targets"] or old["targets"],
        "rulings": _less(old["rulings"], asked["rulings"]) | asked["rulings"],
    }
    return _doing(ManeuverRequest(**amended), record, amends)


def _less(settings: Mapping[str, str], dropped: Collection[str]) -> dict[str, str]:
    return {name: value for name, value in settings.items() if not names.find(name, dropped)}


def _next(asked: Asked, _store: FightStore) -> Command:
    counts = asked["initiative"]
    return Command(
        "next",
        lambda state: f"{turn_of(str(state.turn))} ends",
        lambda transaction: order.next_turn(transaction, counts),
    )


def _delay(asked: Asked, _store: FightStore) -> Command:
    until = asked["until"]
    return Command("delay", lambda state: f"{state.turn} delays", lambda transaction: order.delay(transaction, until))


def _move(asked: Asked, record: FightStore) -> Command:
    walk = _Walk(asked["name"], asked["squares"], asked["withdraw"], asked["force"], options=asked.get("options", {}))
    return _moving(walk, record)


def _moving(walk: _Walk, record: FightStore, amends: int = 0) -> Command:
    def title(state: State) -> str:
        return f"{'Withdraw' if walk.withdraw else 'Move'}: {state.the_one(walk.name)}"

    def run(transaction: Transaction) -> None:
        moving.move(
            transaction,
            mover(),
            walk.squares,
            withdraw=walk.withdraw,
            force=walk.force,
            mod=walk.mod,
            options=walk.options,
        )

    mover = cache(lambda: record.state(amends).the_one(walk.name))
    # The attacks in a move are those of the foes whom it provokes.
    return Command("move", title, run, asdict(walk), amends, lambda name: name != mover())


_BUILDERS = {"do": _do, "amend": _amend, "next": _next, "delay": _delay, "move": _move}
