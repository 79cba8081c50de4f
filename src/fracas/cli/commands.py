"""The root command, with `odds` and `roll`. Every command returns its exit status."""

from typing import Any

import click

import fracas as api
from fracas.cli import answers, flags
from fracas.cli.actors import actors
from fracas.cli.completion import completion, teach_to_complete
from fracas.cli.on_demand import CommandsOnDemand
from fracas.cli.output import DONE, RULES_SAY_NO, show, show_json
from fracas.cli.pipes import PipeAwareGroup


@click.group(
    cls=PipeAwareGroup,
    commands=CommandsOnDemand(
        **dict.fromkeys(("list", "show", "can", "attacks"), "looking_up"),
        **dict.fromkeys(("import", "check", "card", "schema"), "files"),
        **dict.fromkeys(("advise", "duel", "simulate", "sweep"), "analysis"),
        fight="fight_edits",
        library="library",
        serve="serve",
    ),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="fracas", message="%(package)s %(version)s")
def fracas() -> None:
    """A referee for special attacks in tabletop role-playing games.

    ACTOR and TARGET are each a sheet, a saved stat block, an example, or the name of a creature in the library.

    Try: fracas odds crush hill-giant cat
    """


fracas.add_command(completion)


@fracas.command()
@flags.attempt
def odds(maneuver: str, actor: str, targets: tuple[str, ...], as_json: bool, **settings: Any) -> int:
    """Show what to roll, and the exact chances.

    Example: fracas odds attack brawler ogre --set lethal=true
    """
    answer = api.odds(maneuver, *actors([actor, *targets], settings["packs"]), **settings)
    if as_json:
        show_json(answer.to_json())
    else:
        show(answers.odds(answer))
    return RULES_SAY_NO if answer.verdict == "no" else DONE


@fracas.command()
@flags.attempt
@flags.dice
def roll(maneuver: str, actor: str, targets: tuple[str, ...], as_json: bool, **settings: Any) -> int:
    """Resolve a maneuver, with the engine's dice or your own.

    Example: fracas roll crush hill-giant cat --dice 14,3,5
    """
    outcome = api.roll(maneuver, *actors([actor, *targets], settings["packs"]), **flags.with_prompts(settings))
    if as_json:
        show_json(outcome.to_json())
    else:
        show(answers.outcome(outcome, settings["ask"] or settings["offer"]))
    return RULES_SAY_NO if outcome.verdict == "no" else DONE


for command in (odds, roll, completion):
    teach_to_complete(command)
