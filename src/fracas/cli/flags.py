"""The flags that several commands share."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from fracas import Fault, Packs, load_packs
from fracas.errors import Faults
from fracas.reading import names

Command = TypeVar("Command", bound=Callable[..., Any])

CAMPAIGN = "fracas.yaml"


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
game = click.option("--rules", metavar="GAME", help="Only this game: dnd35, adnd2e or uesrpg.")


def _load(_context: click.Context, _flag: click.Parameter, given: tuple[str, ...]) -> Packs:
    return load_packs(*pack_files(given))


def pack_files(given: Sequence[str]) -> list[str]:
    """The campaign file in the working folder comes first."""
    return [CAMPAIGN, *given] if Path(CAMPAIGN).is_file() else list(given)


_WITH = partial(
    click.option,
    "--with",
    "packs",
    metavar="PACK",
    multiple=True,
    help=f"A pack of house rules, after those that ./{CAMPAIGN} lists.",
)
packs = _WITH(callback=_load)
unread_packs = _WITH(callback=lambda _context, _flag, given: pack_files(given))
rulings = click.option(
    "--ruling", "rulings", metavar="NAME=VALUE", multiple=True, callback=_pairs, help="A table's ruling."
)


def settings(command: Command) -> Command:
    options = click.option(
        "--set",
        "options",
        metavar="KEY=VALUE",
        multiple=True,
        callback=_pairs,
        help="A choice or a circumstance. `fracas show MANEUVER` lists them.",
    )
    return options(rulings(packs(as_json(command))))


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
