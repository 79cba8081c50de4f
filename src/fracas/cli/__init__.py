"""The `fracas` command: it parses, calls the API, and renders."""

import errno
import gc
import io
import os
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

import click

from fracas.cli.commands import fracas
from fracas.cli.output import BAD_INPUT, INTERRUPTED, OUR_BUG, OUTPUT_LOST, PIPE_CLOSED, complain
from fracas.cli.pipes import PipeClosedError
from fracas.errors import InputError
from fracas.reading.text.files import plain

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def start() -> NoReturn:
    """The program's entry point."""
    # Loading a game makes many objects and no garbage. Collecting less often, and not at all on the way
    # out, saves a tenth of a command's time.
    gc.set_threshold(200_000)
    # Nor is there reason to search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        main()
    finally:
        gc.freeze()


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe its local code page, in which most names cannot be written.
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if chosen else "utf-8", errors="backslashreplace")
    sys.exit(_run(arguments))


def _run(arguments: Sequence[str] | None) -> int:
    try:
        return _answer(arguments)
    except PipeClosedError:
        _abandon_the_output()
        return PIPE_CLOSED
    except Exception as error:  # noqa: BLE001 (the last resort, so that a bug has an exit status of its own)
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            with suppress(OSError):
                click.echo(f"error: the output cannot be written: {error.strerror}", err=True)
            _abandon_the_output()
            return OUTPUT_LOST
        traceback.print_exc()
        click.echo("This is a bug in Fracas, not a fault in your input. Please report it.", err=True)
        return OUR_BUG


def _abandon_the_output() -> None:
    """Left open, the streams would be flushed on the way out, and fail again."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.close()


def _answer(arguments: Sequence[str] | None) -> int:
    colour = False if os.environ.get("NO_COLOR") else None
    try:
        return int(fracas.main(arguments, "fracas", standalone_mode=False, color=colour) or 0)
    except click.ClickException as error:
        error.show(said := io.StringIO())
        click.echo("\n".join(map(plain, said.getvalue().splitlines())), err=True)
        return BAD_INPUT
    except InputError as error:
        complain(error.faults)
        return BAD_INPUT
    except click.Abort:
        return INTERRUPTED
