"""A pack's file, read but not yet checked against its game."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from fracas.engine.game.bindings import PackBindings
from fracas.engine.maneuver import Maneuver
from fracas.errors import Fault, Faults, InputError
from fracas.packs.expression import Vocabulary
from fracas.packs.fields import Fields
from fracas.packs.form import FORMAT, HOLD_STEPS, PackForm
from fracas.packs.maneuver import compile_maneuver
from fracas.packs.mending import Mender
from fracas.packs.moment import game_facts
from fracas.reading import names
from fracas.reading.formats.document import Document
from fracas.reading.formats.yaml_text import read_yaml
from fracas.reading.limits import over
from fracas.reading.text.files import tidy
from fracas.records import record

MOST_PACK_VALUES = 20_000
MOST_PACK_STEPS = 3000


@record
class Pack:
    form: PackForm
    document: Document
    text: str
    set_aside: Sequence[str] = ()
    """Its faulty fields, which the form leaves out or has a stand-in for."""


def read_packs(text: str, file: str, faults: Faults) -> list[Pack]:
    """A fault that does not keep the rest from being checked is added to `faults`. Any other is raised."""
    text = tidy(text)
    documents = read_yaml(text, file, MOST_PACK_VALUES)
    if not documents:
        raise InputError(Fault("is empty", file))
    return [_pack(document, text, faults) for document in documents]


def _pack(document: Document, text: str, faults: Faults) -> Pack:
    if not names.find("pack", document.fields):
        raise InputError(document.fault([], "is not a pack, which starts with a line such as 'pack: Our house rules'"))
    # Before anything else, since a later format may have fields that would each be refused.
    version = str(document.fields.get(names.find("format", document.fields) or ""))
    if version.isdecimal() and len(version) < 5 and int(version) > FORMAT:
        raise InputError(document.fault(["format"], f"format {version} needs a newer Fracas; this one reads {FORMAT}"))
    if _steps_in(document.fields) > MOST_PACK_STEPS:
        raise InputError(
            document.fault(["maneuvers"], f"{over(MOST_PACK_STEPS, 'steps')}; split it into smaller packs")
        )
    mender = Mender(document, faults)
    return Pack(mender.form(), mender.document, text, mender.set_aside)


def _steps_in(value: object) -> int:
    """As they are written, so that too many are refused before any is compiled."""
    if isinstance(value, list):
        return sum(map(_steps_in, value))
    if not isinstance(value, Mapping):
        return 0
    listed = (each for name, each in value.items() if isinstance(each, list) and names.find(name, HOLD_STEPS))
    return sum(map(len, listed)) + sum(map(_steps_in, value.values()))


def read_shipped(path: Path, bindings: PackBindings) -> Maneuver[Any]:
    """A game's own maneuver, from a pack that holds nothing else."""
    faults = Faults()
    [pack] = read_packs(path.read_text("utf-8"), path.name, faults)
    vocabulary = Vocabulary(game_facts(bindings), {**bindings.names, "figure": bindings.numbers})
    fields = Fields(pack.document, vocabulary, faults)
    maneuver = compile_maneuver(fields / "maneuvers" / 0, pack.form.maneuvers[0], bindings, None, pack.text)
    faults.raise_any()
    return maneuver
