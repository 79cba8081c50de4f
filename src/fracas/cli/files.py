"""The commands that read, check and write files."""

import json
from typing import Any

import click

import fracas as api
from fracas.api.creature import grave_warnings
from fracas.cli import flags, sheets
from fracas.cli.actors import actors
from fracas.cli.output import BAD_INPUT, DONE, complain, show, show_json, warn, write
from fracas.display import cards
from fracas.display.sheets import as_yaml


@click.command("import")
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


@click.command()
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


@click.command()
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


@click.command()
@click.argument("kind")
def schema(kind: str) -> int:
    """Print a JSON Schema for editors: pack, campaign, or a game for its sheets.

    Example: fracas schema pack > pack.schema.json
    """
    show_json(api.schema(kind))
    return DONE
