"""What an ACTOR may be: a file, an example, or the name of a creature in the working folder's library."""

import os.path
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

import fracas as api
from fracas.api.library import INDEX
from fracas.api.request import Who
from fracas.errors import Faults
from fracas.reading import names
from fracas.reading.text.files import STDIN, plain


def actors(words: Sequence[str], packs: api.Packs, rules: str | None = None) -> list[Who]:
    """A name is looked for in the game that the others play. A file or an example is left for the API to load."""
    named = [word for word in dict.fromkeys(words) if _may_be_a_name(word)]
    if Path(INDEX).is_file():
        _say_which_are_examples(words)
    if not named:
        return list(words)
    library, faults = api.Library(), Faults()
    rules = rules or _game_of(library, [word for word in words if word not in named], named, packs)
    found: dict[str, Who] = {}
    for word in named:
        with faults.gathering():
            found[word] = _from_the_library(library, word, rules, packs)
    faults.raise_any()
    return [found.get(word, word) for word in words]


def in_place_of_names(
    entrants: Sequence["api.Entrant"], packs: api.Packs, rules: str | None = None
) -> list["api.Entrant"]:
    found = actors([str(each.who) for each in entrants], packs, rules)
    return [replace(each, who=who) for each, who in zip(entrants, found, strict=True)]


def _say_which_are_examples(words: Sequence[str]) -> None:
    """Where the library has a creature of the same name."""
    for word in (each for each in dict.fromkeys(words) if names.find(each, api.examples())):
        own = [each.address for each in api.Library().search(word) if names.find(word, [each.name])]
        if own and not os.path.isfile(word):  # noqa: PTH113
            click.echo(plain(f"note: '{word}' is the shipped example; for your own, name '{own[0]}'"), err=True)


def _may_be_a_name(word: str) -> bool:
    is_a_file = os.path.exists(word) or os.path.exists(word.partition("#")[0])  # noqa: PTH110 (Path's raises on a long name)
    return bool(word) and word != STDIN and not is_a_file and not names.find(word, api.examples())


def _game_of(library: "api.Library", others: Sequence[str], named: Sequence[str], packs: api.Packs) -> str | None:
    if len({each.rules for word in named for each in library.search(word)}) < 2:
        return None
    for word in others:
        if os.path.isfile(word.partition("#")[0]) or names.find(word, api.examples()):  # noqa: PTH113
            with suppress(api.InputError):  # It is reported when the command loads it.
                return api.load_all(word, packs=packs)[0].rules
    games = set.intersection(*({each.rules for each in library.search(word)} for word in named))
    return games.pop() if len(games) == 1 else None


def _from_the_library(library: "api.Library", word: str, rules: str | None, packs: api.Packs) -> Who:
    if library.search(word, rules=rules):
        return library.load(word, rules=rules, packs=packs)
    if guess := names.nearest(word, [each.name for each in library.search(rules=rules)], likeness=0.75):
        raise api.InputError(api.Fault(f"no such file, example or creature; did you mean '{guess}'?", word))
    return word
