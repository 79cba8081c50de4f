"""A closed pipe. Click would exit with 1, which here means that the rules say no."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click


class PipeClosedError(Exception):
    """Not an `OSError`, so that Click lets it by."""


@contextmanager
def _watching() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError as error:
        raise PipeClosedError from error


class PipeAwareGroup(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """This is where `--help` is printed."""
        with _watching():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _watching():
            return super().invoke(ctx)
