"""The commands. Each returns its exit status."""

import json
from typing import Any

import click

import fracas as api
from fracas.api.creature import grave_warnings
from fracas.cli import answers, flags, listings, sheets
from fracas.cli.actors import actors
from fracas.cli.analysis import advise, duel, simulate, sweep
from fracas.cli.completion import completion, teach_to_complete
from fracas.cli.fight import fight
from fracas.cli.fight_edits import EDITS
from fracas.cli.library import library
from fracas.cli.output import BAD_INPUT, DONE, RULES_SAY_NO, complain, show, show_json, warn, write
from fracas.cli.pipes import PipeAwareGroup
from fracas.cli.serve import serve
from fracas.display import cards
from fracas.display.sheets import as_yaml
from fracas.reading import names
from fracas.reading.text.files import plain


@click.group(cls=PipeAwareGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="fracas", message="%(package)s %(version)s")
def fracas() -> None:
    """A referee for special attacks in tabletop role-playing games.

    ACTOR and TARGET are each a sheet, a saved stat block, an example, or the name of a creature in the library.

    Try: fracas odds crush hill-giant cat
    """


for command in (advise, duel, simulate, sweep, library, serve, completion):
    fracas.add_command(command)
fracas.add_command(fight)
for edit in EDITS:
    fight.add_command(edit)


@fracas.command("list")
@flags.game
@flags.packs
@flags.as_json
def list_(rules: str | None, packs: api.Packs, as_json: bool) -> int:
    """List the maneuvers and the example creatures.

    Example: fracas list --rules dnd35
    """
    maneuvers = api.maneuvers(rules, packs=packs)
    if as_json:
        show_json({"maneuvers": [each.to_json() for each in maneuvers], "examples": api.examples(rules)})
    else:
        show(listings.catalogue(maneuvers))
    return DONE


@fracas.command("show")
@click.argument("maneuver")
@click.option("--source", is_flag=True, help="Print it as a pack, to copy and change.")
@flags.game
@flags.packs
@flags.as_json
def show_(maneuver: str, source: bool, rules: str | None, packs: api.Packs, as_json: bool) -> int:
    """Explain a maneuver, with its options and rulings.

    Example: fracas show crush
    """
    known = api.maneuvers(rules, packs=packs)
    found = [each for each in known if names.find(maneuver, (each.id, each.name))]
    if not found:
        raise api.InputError(api.Fault(names.unknown("maneuver", maneuver, [each.id for each in known])))
    if as_json:
        show_json({"maneuvers": [each.to_json() for each in found]})
    elif source:
        show([_source(found)])
    else:
        show(line for each in found for line in listings.explanation(each, first=each is found[0]))
    return DONE


def _source(found: list[api.ManeuverInfo]) -> str:
    texts = [each.source.rstrip() for each in found if each.source]
    if not texts:
        problem = f"{found[0].id} is a procedure written in Python; a pack can still build on it, with extends"
        raise api.InputError(api.Fault(problem, field="source"))
    return "\n".join(map(plain, "\n---\n".join(texts).split("\n")))


@fracas.command()
@click.argument("actor")
@click.argument("target", required=False)
@flags.settings
def can(actor: str, target: str | None, as_json: bool, **settings: Any) -> int:
    """Say what a character may do, and why not the rest.

    Example: fracas can hill-giant ogre
    """
    permissions = api.can(*actors([actor] if target is None else [actor, target], settings["packs"]), **settings)
    if as_json:
        show_json({"maneuvers": [each.to_json() for each in permissions]})
    else:
        show(listings.permissions(permissions))
    return DONE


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


@fracas.command()
@click.argument("actor")
@flags.settings
def attacks(actor: str, as_json: bool, **settings: Any) -> int:
    """Write out a character's attack routines, as a stat block would.

    Example: fracas attacks nalfeshnee
    """
    routines = api.attacks(*actors([actor], settings["packs"]), **settings)
    if as_json:
        show_json(routines.to_json())
    else:
        show(listings.routines(routines))
    return DONE


@fracas.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@flags.packs
@flags.as_json
def import_(files: tuple[str, ...], packs: api.Packs, as_json: bool) -> int:
    """Print stat blocks as sheets, with what did not add up or was not understood.

    Example: fracas import ogre.txt > ogre.yaml
    """
    report = sheets.read(files, packs)
    if as_json:
        show_json(report.to_json())
    elif report.creatures:
        show(as_yaml(report.creatures))
        warn(warning for creature in report.creatures for warning in grave_warnings(creature))
    complain(report.faults)
    return BAD_INPUT if report.faults else DONE


@fracas.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@flags.unread_packs
@flags.as_json
def check(files: tuple[str, ...], packs: list[str], as_json: bool) -> int:
    """Say whether each sheet, pack or fight is valid, and what is odd about it.

    Example: fracas check monk.yaml house.yaml
    """
    report = sheets.check(files, packs)
    if as_json:
        show_json({"valid": not report.faults, "packs": report.packs, "fights": report.fights} | report.to_json())
    elif report.creatures or report.packs or report.fights:
        show(sheets.as_findings(report))
    complain(report.faults)
    return BAD_INPUT if report.faults else DONE


@fracas.command()
@click.argument("actor")
@click.option("--markdown", is_flag=True, help="Write Markdown in place of HTML.")
@click.option("-o", "--output", metavar="FILE", help="Write it to this file. One that ends in .md is Markdown.")
@flags.rulings
@flags.packs
@flags.as_json
def card(actor: str, markdown: bool, output: str | None, as_json: bool, **settings: Any) -> int:
    """Make a printable page of a character's special attacks.

    Example: fracas card wren -o wren.html
    """
    found = api.card(*actors([actor], settings["packs"]), **settings)
    if as_json:
        text = json.dumps(found.to_json(), indent=2)
    else:
        text = cards.as_markdown(found) if markdown or (output or "").endswith(".md") else cards.as_html(found)
    write(text, output)
    return DONE


@fracas.command()
@click.argument("kind")
def schema(kind: str) -> int:
    """Print a JSON Schema for editors: pack, campaign, or a game for its sheets.

    Example: fracas schema pack > pack.schema.json
    """
    show_json(api.schema(kind))
    return DONE


teach_to_complete(fracas)
