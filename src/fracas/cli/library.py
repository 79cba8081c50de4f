"""`fracas library`: the creatures in the working folder's files."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

import click

import fracas as api
from fracas.cli import flags
from fracas.cli.output import DONE, section, show, show_json
from fracas.display.sheets import listed_facts
from fracas.reading.text.files import plain


@click.command()
@click.argument("words", nargs=-1, metavar="[NAME]")
@flags.game
@click.option("--type", metavar="TYPE", help="Only this type, such as undead.")
@click.option("--challenge", metavar="N|N-M|N+", help="Only these challenge ratings.")
@click.option("--hit-dice", metavar="N|N-M|N+", help="Only these Hit Dice.")
@flags.as_json
def library(words: tuple[str, ...], as_json: bool, **filters: Any) -> int:
    """Find creatures in this folder's pages, modules, exports and sheets.

    Any command takes the name of one as an ACTOR, and `fracas import NAME` shows it whole.

    Example: fracas library --type undead --challenge 1-3
    """
    own = api.Library()
    found, unreadable = own.search(" ".join(words), **filters), own.unreadable()
    if as_json:
        show_json({"creatures": [each.to_json() for each in found], "unreadable": list(map(asdict, unreadable))})
    else:
        show(_rows(found) if found else ["No creature in this folder's files matches."])
        if not (found and (words or any(filters.values()))):
            show(section("Files that gave no creature", map(str, unreadable)))
    return DONE


def _rows(found: Sequence[api.Listing]) -> Iterator[str]:
    rows = [(each.name, each.rules, listed_facts(each), plain(each.address)) for each in found]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
