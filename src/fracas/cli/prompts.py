"""Asking the person at the keyboard."""

import sys

import click

import fracas as api
from fracas.cli.output import complain


def prompt(question: "api.Question") -> str:
    """On standard error, so that the answer can still be piped. A slip is asked again."""
    while True:
        click.echo(f"{question.text} > ", nl=False, err=True)
        if not (line := sys.stdin.readline()):
            click.echo(err=True)
            raise api.InputError(api.Fault(f"the input ended at '{question.owner}, {question.label}'", field="ask"))
        try:
            question.check(line.strip())
        except api.InputError as error:
            complain(error.faults)
        else:
            return line


def prompt_for_choices(question: "api.Question") -> str:
    return "" if question.dice else prompt(question)
