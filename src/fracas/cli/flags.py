"""The flags that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from fracas import Fault
from fracas.errors import Faults
from fracas.reading import names

Command = TypeVar("Command", bound=Callable[..., Any])


def _pairs(_context: click.Context, flag: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    """A name without a value is passed on as such, so that its message can list the values."""
    pairs: dict[str, str] = {}
    faults = Faults()
    for pair in given:
        name, _, value = (part.strip() for part in pair.partition("="))
        if names.find(name, pairs) is not None:
            faults.add(Fault("is given twice; for several values, use commas", field=f"{flag.opts[0]} {name}"))
        pairs[name] = value
    faults.raise_any()
    return pairs


as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
game = click.option("--rules", metavar="GAME", help="Only this game, such as dnd35.")


def settings(command: Command) -> Command:
    options = click.option(
        "--set",
        "options",
        metavar="KEY=VALUE",
        multiple=True,
        callback=_pairs,
        help="A choice or a circumstance. `fracas show MANEUVER` lists them.",
    )
    rulings = click.option(
        "--ruling", "rulings", metavar="NAME=VALUE", multiple=True, callback=_pairs, help="A table's ruling."
    )
    return options(rulings(as_json(command)))


def attempt(command: Command) -> Command:
    """What `odds` and `roll` both take."""
    decorators = (
        click.argument("maneuver"),
        click.argument("actor"),
        click.argument("targets", nargs=-1, metavar="[TARGET]..."),
        click.option(
            "--mod",
            type=int,
            multiple=True,
            callback=lambda _context, _flag, given: sum(given),
            metavar="N",
            help="A one-off modifier to the actor's roll. Several add up.",
        ),
        click.option("--force", is_flag=True, help="Overrule a no."),
        settings,
    )
    for decorate in reversed(decorators):
        command = decorate(command)
    return command
