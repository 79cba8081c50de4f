"""What the Tab key offers in a shell."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

import fracas as api
from fracas.cli.output import DONE, show

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Offer = Callable[[click.Context, str], Iterable[str]]


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> int:
    """Print the script that makes Tab complete commands, maneuvers and names.

    Example: eval "$(fracas completion bash)"
    """
    from click.shell_completion import get_completion_class

    script = get_completion_class(shell)
    assert script is not None, "click knows each of these shells"
    show([script(context.find_root().command, {}, "fracas", "_FRACAS_COMPLETE").source()])
    return DONE


def _files(_context: click.Context, typed: str) -> list[str]:
    folder, slash, _ = typed.rpartition("/")
    paths = Path(folder + slash).expanduser().glob("[!.]*")
    return sorted(f"{folder}{slash}{path.name}{'/' if path.is_dir() else ''}" for path in paths)


def _creatures(context: click.Context, typed: str) -> list[str]:
    if fight := context.params.get("file") or context.params.get("fight"):
        return [each.name for each in api.Fight.open(fight).status().combatants]
    return _sheets(context, typed)


def _sheets(context: click.Context, typed: str) -> list[str]:
    return [*_files(context, typed), *api.examples()]


def _maneuvers(context: click.Context, _typed: str) -> Iterable[str]:
    if file := context.params.get("file"):
        fight = api.Fight.open(file)
        return [each.id for each in api.maneuvers(fight.status().rules, packs=fight.packs)]
    return dict.fromkeys(each.id for each in api.maneuvers(packs=context.params.get("packs")))


def _options(context: click.Context, _typed: str) -> Iterable[str]:
    known = api.maneuvers(packs=context.params.get("packs"))
    named = [each for each in known if context.params.get("maneuver") in (None, each.id)]
    return dict.fromkeys(f"{option.name}=" for each in named for option in each.options)


_OFFERS: dict[str, Offer] = {
    **dict.fromkeys(("maneuver", "only", "against"), _maneuvers),
    **dict.fromkeys(("actor", "target", "targets", "first", "second", "who", "name", "until"), _creatures),
    **dict.fromkeys(("file", "files", "fight", "packs", "output"), _files),
    "sheet": _sheets,
    "options": _options,
    "rules": lambda _context, _typed: api.GAMES,
    "rulings": lambda _context, _typed: (f"{each.name}=" for game in api.GAMES for each in api.game(game).rulings),
}


class _Offering(click.types.StringParamType):
    def __init__(self, offer: Offer) -> None:
        self._offer = offer

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        with suppress(api.InputError):
            return [CompletionItem(each) for each in self._offer(ctx, incomplete) if each.startswith(incomplete)]
        return []


def teach_to_complete(command: click.Command) -> None:
    """A parameter's name says what it takes. Those who join a fight are sheets, and not yet combatants."""
    for parameter in command.params:
        if parameter.type is click.STRING and parameter.name in _OFFERS:
            joining = parameter.name == "who" and command.name in ("new", "join")
            parameter.type = _Offering(_sheets if joining else _OFFERS[parameter.name])
    for each in command.commands.values() if isinstance(command, click.Group) else ():
        teach_to_complete(each)
