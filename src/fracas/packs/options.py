"""The options that a pack declares for a maneuver."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from fracas.engine.settings import FLAG, ON, Kind, Setting, counting, one_of, whole
from fracas.packs.fields import Fields
from fracas.packs.form import DeclarationForm, OptionForm

_TAKEN = ("actor", "target", "weapon", "hit", "won", "damage", "passed", "given", "mod", "seed", "dice", "ask", "force")
_MOST_TRIED = 30


def read_options(fields: Fields, forms: Mapping[str, OptionForm]) -> list[Setting[Any]]:
    """With `values` it is a word, with `least` or `most` a number, and otherwise true or false."""
    options = []
    for name, entry in forms.items():
        here = fields / "options" / name
        refuse_a_taken_name(here, name)
        kind, default = _kind(entry)
        with (here / "default").checking():
            default = kind.read(entry.default) if entry.default else default
        options.append(Setting(name, kind, default, entry.help, _tried(entry) if entry.choice else ()))
    return options


def read_declared(fields: Fields, form: DeclarationForm, trait: str) -> Setting[Any]:
    """The option of a trait. With `most` it is a number, and 0 is not to declare it."""
    refuse_a_taken_name(fields, form.name, fields.vocabulary.facts)
    help = form.help or f"The actor uses {trait}."
    if form.most is None:
        return Setting(form.name, FLAG, False, help, ON)
    return Setting(form.name, whole(f"0..{form.most}", 0, form.most), 0, help, counting(1, form.most)[:_MOST_TRIED])


def refuse_a_taken_name(fields: Fields, name: str, also_taken: Collection[str] = ()) -> None:
    if name in _TAKEN or name in also_taken:
        fields.refuse(f"'{name}' already means something; pick another name")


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
