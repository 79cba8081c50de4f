"""The options that a pack declares for a maneuver."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from fracas.engine.settings import FLAG, Kind, Setting, counting, one_of, whole
from fracas.packs.fields import Fields
from fracas.packs.form import OptionForm

_TAKEN = ("actor", "target", "weapon", "hit", "won", "damage", "passed", "given", "mod", "seed", "dice", "ask", "force")
_MOST_TRIED = 30


def read_options(fields: Fields, forms: Mapping[str, OptionForm]) -> list[Setting[Any]]:
    """With `values` it is a word, with `least` or `most` a number, and otherwise true or false."""
    options = []
    for name, entry in forms.items():
        here = fields / "options" / name
        if name in _TAKEN:
            here.refuse(f"'{name}' already means something; pick another name")
        kind, default = _kind(entry)
        with (here / "default").checking():
            default = kind.read(entry.default) if entry.default else default
        options.append(Setting(name, kind, default, entry.help, _tried(entry) if entry.choice else ()))
    return options


def _kind(entry: OptionForm) -> tuple[Kind[Any], object]:
    if entry.values:
        return one_of(*entry.values), entry.values[0]
    if entry.least is None and entry.most is None:
        return FLAG, False
    least = entry.least or 0
    most = 1000 if entry.most is None else entry.most
    return whole(f"{least}..{most}", least, most), least


def _tried(entry: OptionForm) -> tuple[str, ...]:
    if entry.least is None and entry.most is None:
        return tuple(entry.values) or ("true", "false")
    return counting(entry.least or 0, 1000 if entry.most is None else entry.most)[:_MOST_TRIED]


def variants(options: Sequence[Setting[Any]]) -> Iterator[Mapping[str, str]]:
    for option in options:
        if option.kind is FLAG:
            yield {option.name: str(not option.default).lower()}
        elif "|" in option.kind.shown:
            yield from ({option.name: word} for word in option.kind.shown.split("|") if word != option.default)
