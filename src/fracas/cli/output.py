"""Writing to the terminal, and the exit statuses."""

import json
import shutil
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import click

from fracas import Fault, InputError
from fracas.api.saving import write_whole
from fracas.reading.fight_header import is_a_fight
from fracas.reading.text.files import plain

DONE, RULES_SAY_NO, BAD_INPUT, OUR_BUG, OUTPUT_LOST, INTERRUPTED, PIPE_CLOSED = 0, 1, 2, 70, 74, 130, 141

_WIDEST = 100


def show(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines))


def show_json(answer: Mapping[str, object]) -> None:
    click.echo(json.dumps(answer, indent=2))


def write(text: str, file: str | None) -> None:
    """To a file, or else the terminal. A slip of the hand must not put a log or a sheet in the place of a fight."""
    if file is None:
        show([text])
        return
    if is_a_fight(Path(file)):
        raise InputError(Fault("is a fight, and is not written over", file))
    try:
        write_whole(Path(file), text + "\n")
    except OSError as error:
        raise InputError(Fault(f"cannot be written: {error.strerror}", file)) from None


def complain(faults: Iterable[Fault]) -> None:
    for fault in faults:
        click.echo(f"error: {plain(str(fault))}", err=True)


def warn(sentences: Iterable[str]) -> None:
    """Apart from the output, which may be going to a file."""
    for sentence in sentences:
        click.echo(plain(sentence), err=True)


def bold(text: str) -> str:
    return click.style(text, bold=True)


def wrapped(text: str, first: str = "", rest: str | None = None) -> Iterator[str]:
    """`first` starts the first line. The others hang under it, unless `rest` starts them."""
    width = min(max(shutil.get_terminal_size((_WIDEST, 0)).columns, len(first) + 30), _WIDEST)
    rest = " " * len(first) if rest is None else rest
    lines = textwrap.wrap(plain(text), width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
    yield from lines


def section(title: str, items: Iterable[str]) -> Iterator[str]:
    """A titled list, or nothing if it is empty."""
    lines = [line for item in items for line in wrapped(item, "  - ")]
    if lines:
        yield from ("", bold(title), *lines)
