"""The commands that may stop for an answer. Each is made from plain data, so that it can be kept and run again."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, replace
from typing import Any

from fracas.engine.footwork import turn_of
from fracas.engine.sources import Source
from fracas.errors import Fault, InputError
from fracas.fight import moving, order
from fracas.fight.acting import Order, act, actors_in
from fracas.fight.entry import restored
from fracas.fight.kept_dice import KeptDice, throws_of
from fracas.fight.record import Command, Record
from fracas.fight.state import State
from fracas.reading import names, values

Asked = Mapping[str, Any]
"""A command's `kind`, and its arguments."""


def as_typed(settings: Mapping[str, object] | None) -> dict[str, str]:
    return {name: values.as_text(value) for name, value in (settings or {}).items() if value is not None}


def command_for(asked: Asked, record: Record) -> Command:
    try:
        return _BUILDERS[asked["kind"]](asked, record)
    except (KeyError, TypeError):
        raise InputError(Fault("this is no command that Fracas made", field="pending")) from None


def _do(asked: Asked, _record: Record) -> Command:
    return _doing(Order(**asked["order"]))


def _doing(wanted: Order, amends: int = 0) -> Command:
    def title(state: State) -> str:
        known = state.rulebook.maneuvers
        id = names.find(wanted.maneuver, known)
        on = f" on {', '.join(wanted.targets)}" if wanted.targets else ""
        return f"{known[id].name if id else wanted.maneuver}: {wanted.actor}{on}"

    return Command("do", title, lambda sitting: act(sitting, wanted), asdict(wanted), amends)


def _amend(asked: Asked, record: Record) -> Command:
    """Its options and rulings are laid over the old ones, and its modifier is added to theirs."""
    last = record.history.done[-1]
    if "order" not in last:
        raise InputError(Fault(f"only a maneuver is amended, and the last action was: {last['entry']['title']}"))
    old = Order(**last["order"])
    for name in asked["without"]:
        if not names.find(name, old.options):
            raise InputError(Fault(f"was not set; the action has {', '.join(old.options) or 'no options'}", field=name))
    amended = replace(
        old,
        maneuver=asked["maneuver"] or old.maneuver,
        targets=asked["targets"] or old.targets,
        options=_less(old.options, [*asked["options"], *asked["without"]]) | asked["options"],
        mod=old.mod + asked["mod"],
        rulings=_less(old.rulings, asked["rulings"]) | asked["rulings"],
        force=old.force or asked["force"],
    )
    return _doing(amended, amends=last.get("amends", 0) + 1)


def _less(settings: Mapping[str, str], dropped: Collection[str]) -> dict[str, str]:
    return {name: value for name, value in settings.items() if not names.find(name, dropped)}


def player_of(command: Command, record: Record) -> str:
    """Whose rolls a call such as "19 to hit" is for."""
    return actors_in(record.state(command.amends), command.kept["actor"])[0] if command.kept else ""


def with_its_old_dice(command: Command, record: Record, source: Source) -> Source:
    if not command.amends:
        return source
    versions = record.history.done[-command.amends :][::-1]
    throws = throws_of(restored(each["entry"]).rolls for each in versions)
    return KeptDice(throws, versions[0].get("choices", []), source)


def _next(asked: Asked, _record: Record) -> Command:
    counts = asked["initiative"]
    return Command(
        "next", lambda state: f"{turn_of(str(state.turn))} ends", lambda sitting: order.next_turn(sitting, counts)
    )


def _delay(asked: Asked, _record: Record) -> Command:
    until = asked["until"]
    return Command("delay", lambda state: f"{state.turn} delays", lambda sitting: order.delay(sitting, until))


def _move(asked: Asked, _record: Record) -> Command:
    name, squares, withdraw, force = (asked[key] for key in ("name", "squares", "withdraw", "force"))
    return Command(
        "move",
        lambda state: f"{'Withdraw' if withdraw else 'Move'}: {state.the_one(name)}",
        lambda sitting: moving.move(sitting, sitting.state.the_one(name), squares, withdraw=withdraw, force=force),
    )


_BUILDERS = {"do": _do, "amend": _amend, "next": _next, "delay": _delay, "move": _move}
