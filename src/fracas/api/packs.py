"""A table's house rules, from packs and from a campaign file."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fracas import games
from fracas.engine.game.game import Game
from fracas.engine.game.rulebook import Rulebook
from fracas.errors import Fault, Faults, InputError
from fracas.reading import names
from fracas.reading.formats.yaml_text import read_yaml
from fracas.reading.text.files import read_file, tidy

if TYPE_CHECKING:
    from fracas.packs.pack import Pack

Source = str | os.PathLike[str]

CAMPAIGN = "fracas.yaml"


@dataclass(frozen=True, eq=False, repr=False)
class Packs:
    """Packs that have been read and checked. It comes from `load_packs`, and can be used again and again."""

    _rulebooks: Mapping[str, Rulebook] = field(default_factory=dict)
    _texts: tuple[tuple[str, str], ...] = ()
    _read: Mapping[str, Sequence["Pack"]] = field(default_factory=dict)

    @property
    def warnings(self) -> tuple[Fault, ...]:
        """What is valid in them but is likely a slip, such as Strength added twice."""
        from fracas.packs.slips import slips_in

        found = (slips_in(pack, self._rulebooks[game]) for game, packs in self._read.items() for pack in packs)
        return tuple(_in_reading_order([slip for slips in found for slip in slips]))

    @property
    def names(self) -> dict[str, tuple[str, ...]]:
        """For each game, the titles of its packs in order."""
        return {game: rulebook.packs for game, rulebook in self._rulebooks.items()}

    def __repr__(self) -> str:
        return f"<Packs {self.names}>"


PacksGiven = Packs | Source | Iterable[Source] | None


def load_packs(*files: Source) -> Packs:
    """Read packs, or campaign files that list packs. A later pack builds on those before it."""
    if not files:
        return Packs()
    faults = Faults()
    return packs_from(list(dict(_texts_in(files, faults)).items()), faults)


def texts_of(packs: Packs) -> tuple[tuple[str, str], ...]:
    """Each file's name and text, from which `packs_from` makes them again."""
    return packs._texts


def packs_from(texts: Sequence[tuple[str, str]], faults: Faults | None = None) -> Packs:
    if not texts and not faults:
        return Packs()
    # Imported here, so that a command with no packs does not pay for their compiler.
    from fracas.packs.pack import read_packs

    faults = faults or Faults()
    by_game: dict[str, list[Pack]] = {}
    for file, text in texts:
        with faults.gathering():
            for pack in read_packs(text, file, faults):
                by_game.setdefault(_game_of(pack), []).append(pack)
    rulebooks = {}
    for game, packs in by_game.items():
        with faults.gathering():
            rulebooks[game] = _compiled(game, packs)
    try:
        faults.raise_any()
    except InputError as error:
        raise InputError(*_in_reading_order(error.faults)) from None
    return Packs(rulebooks, tuple(texts), by_game)


def _compiled(game: str, packs: Sequence["Pack"]) -> Rulebook:
    """What only follows from a fault that has been told already is not told as well."""
    from fracas.packs.house_rules import with_packs
    from fracas.packs.mending import follows_from

    try:
        return with_packs(games.game(game), packs)
    except InputError as error:
        fresh = [
            fault
            for fault in error.faults
            if not any(fault.file == pack.document.file and follows_from(fault, pack.set_aside) for pack in packs)
        ]
        raise InputError(*fresh) from None


def _in_reading_order(faults: Sequence[Fault]) -> list[Fault]:
    files = list(dict.fromkeys(fault.file for fault in faults))
    return sorted(faults, key=lambda fault: (files.index(fault.file), fault.line is None, fault.line or 0))


@dataclass(frozen=True)
class Review:
    """All that `check` has to say of some packs. The `field` of each is its path, such as `maneuvers[1].wields`."""

    faults: tuple[Fault, ...]
    warnings: tuple[Fault, ...]
    """Of what is valid, and is likely a slip. There are none until the faults are mended."""
    packs: Packs | None


def review(texts: Sequence[tuple[str, str]]) -> Review:
    """It takes each file's name and text."""
    try:
        packs = packs_from(texts)
    except InputError as error:
        return Review(error.faults, (), None)
    return Review((), packs.warnings, packs)


def in_words(packs: Packs, rules: str, section: str, name: str) -> tuple[str, ...]:
    """One entry as plain sentences, made from its data. `section` is its list in the pack, such as `feats`."""
    from fracas.packs.prose.lookup import entry_in_words

    game = games.game(rules)
    return entry_in_words(packs._read.get(game.id, ()), rulebook_of(packs, game), section, name)


def wieldable(rules: str, packs: PacksGiven = None) -> list[str]:
    """The words that a maneuver's `wields` may be."""
    from fracas.packs import wielded

    game = games.game(rules)
    own = game.bindings().names["weapon"] if game.bindings else ()
    return wielded.wieldable([*rulebook_of(as_packs(packs), game).weapons, *own])


def as_packs(given: PacksGiven) -> Packs:
    if isinstance(given, Packs):
        return given
    return load_packs(given) if isinstance(given, str | os.PathLike) else load_packs(*(given or ()))


def rulebook_of(packs: Packs, game: Game[Any]) -> Rulebook:
    return packs._rulebooks.get(game.id) or Rulebook.of(game)


def _texts_in(files: Iterable[Source], faults: Faults) -> Iterator[tuple[str, str]]:
    """A campaign file stands for the packs that it lists, which are found from its own folder."""
    for path in map(Path, files):
        with faults.gathering():
            text = read_file(path)
            if (listed := listed_in(text, str(path))) is None:
                yield str(path), text
            for name in listed or ():
                with faults.gathering():
                    yield str(path.parent / name), read_file(path.parent / name)


def listed_in(text: str, file: str) -> list[str] | None:
    """None if it is no campaign file."""
    from fracas.packs.form import CampaignForm
    from fracas.reading.forms.fields import fill

    documents = read_yaml(tidy(text), file)
    is_one = documents and names.find("packs", documents[0].fields)
    return list(fill(CampaignForm, documents[0]).packs) if is_one else None


def _game_of(pack: "Pack") -> str:
    try:
        game = games.game(pack.form.rules)
        if game.bindings is None:
            raise ValueError(f"{game.title} takes no packs")
        return game.id
    except ValueError as error:
        raise InputError(pack.document.fault(["rules"], str(error))) from None
