"""The flags that several commands share."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from fracas import GAMES, Fault, Packs, load_packs
from fracas.api.packs import CAMPAIGN
from fracas.cli.prompts import prompt, prompt_for_choices
from fracas.errors import Faults
from fracas.reading import names

Command = TypeVar("Command", bound=Callable[..., Any])


def pairs(_context: click.Context, flag: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    """A name without a value is passed on as such, so that its message can list the values."""
    found: dict[str, str] = {}
    faults = Faults()
    for pair in given:
        name, _, value = (part.strip() for part in pair.partition("="))
        if names.find(name, found) is not None:
            faults.add(Fault("is given twice; for several values, use commas", field=f"{flag.opts[0]} {name}"))
        found[name] = value
    faults.raise_any()
    return found


as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
game = click.option("--rules", metavar="GAME", help=f"Only this game: {names.listed(GAMES, 'or')}.")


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
    "--ruling", "rulings", metavar="NAME=VALUE", multiple=True, callback=pairs, help="A table's ruling."
)


initiative = click.option(
    "--initiative", metavar="NAME=N", multiple=True, callback=pairs, help="An initiative that is not to be rolled."
)
seed = click.option("--seed", type=int, metavar="N", help="Roll the same dice as an earlier time.")
force = click.option("--force", is_flag=True, help="Overrule a no.")
_options = click.option(
    "--set",
    "options",
    metavar="KEY=VALUE",
    multiple=True,
    callback=pairs,
    help="A choice or a circumstance. `fracas show MANEUVER` lists them.",
)
_mod = click.option(
    "--mod",
    type=int,
    multiple=True,
    callback=lambda _context, _flag, given: sum(given),
    metavar="N",
    help="A one-off modifier to the actor's roll. Several add up.",
)
_WHO = (click.argument("maneuver"), click.argument("actor"), click.argument("targets", nargs=-1, metavar="[TARGET]..."))


def all_of(command: Command, *decorators: Callable[[Command], Command]) -> Command:
    for decorate in reversed(decorators):
        command = decorate(command)
    return command


def settings(command: Command) -> Command:
    return all_of(command, _options, rulings, packs, as_json)


def options(command: Command) -> Command:
    return all_of(command, _options, as_json)


def changes(command: Command) -> Command:
    return all_of(command, _mod, force, _options, rulings, as_json)


def attempt(command: Command) -> Command:
    """What `odds` and `roll` both take."""
    return all_of(command, *_WHO, _mod, force, settings)


def attempt_in_a_fight(command: Command) -> Command:
    """A fight has its packs already."""
    return all_of(command, *_WHO, changes)


def dice(command: Command) -> Command:
    return all_of(
        command,
        seed,
        click.option(
            "--dice",
            metavar="14,3,5",
            help="Your own faces, totals (=19) or outcomes (hit), in order; or: 19 to hit, 12 damage.",
        ),
        click.option(
            "--ask", is_flag=True, help="Ask for each choice, and each roll not in --dice. A blank answer rolls it."
        ),
        click.option(
            "--offer", is_flag=True, help="Ask for each choice, such as a reaction, and roll what is not in --dice."
        ),
    )


def with_prompts(settings: dict[str, Any]) -> dict[str, Any]:
    """The flags of `dice`, as the API takes them."""
    every, choices = settings["ask"], settings["offer"]
    rest = {name: value for name, value in settings.items() if name != "offer"}
    return rest | {"ask": prompt if every else prompt_for_choices if choices else None}
