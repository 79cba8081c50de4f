"""What `import` and `check` have to say about some files."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import fracas
from fracas import Creature, Fault, InputError, Packs, load_all, load_packs
from fracas.api.loading import is_pack
from fracas.cli.actors import actors
from fracas.cli.output import bold, wrapped
from fracas.display.sheets import creature_json, findings
from fracas.reading.fight_header import is_a_fight
from fracas.reading.text.files import STDIN, plain, read_file


@dataclass
class Report:
    creatures: list[Creature] = field(default_factory=list)
    packs: list[str] = field(default_factory=list)
    """The files of those that are valid."""
    fights: list[str] = field(default_factory=list)
    fight_warnings: dict[str, Sequence[str]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    slips: Sequence[Fault] = ()
    """What is likely not meant, in packs that are valid."""

    def to_json(self) -> dict[str, Any]:
        found = {"creatures": list(map(creature_json, self.creatures)), "errors": list(map(asdict, self.faults))}
        warnings = [{"file": file, "message": each} for file, all_ in self.fight_warnings.items() for each in all_]
        return found | ({"warnings": [*map(asdict, self.slips), *warnings]} if self.fights or self.packs else {})


def read(files: Iterable[str], packs: Packs) -> Report:
    """A bad file does not keep the others from being read."""
    report = Report()
    for file in files:
        try:
            [found] = actors([file], packs)
            report.creatures += [found] if isinstance(found, Creature) else load_all(found, packs=packs)
        except InputError as error:
            report.faults += error.faults
    return report


def check(files: Sequence[str], in_force: Sequence[str]) -> Report:
    """Packs are checked in order, after those in force, and the sheets are then read with them all."""
    fights = [file for file in files if is_a_fight(Path(file))]
    named = [file for file in files if file not in fights and _is_a_pack(file)]
    sheets = [file for file in files if file not in named + fights]
    try:
        packs = load_packs(*in_force, *named)
        slips = packs.warnings if named else ()
        report = replace(read(sheets, packs), packs=named, slips=slips)
    except InputError as error:
        report = read(sheets, Packs())
        report.faults[:0] = error.faults
    for file in fights:
        try:
            report.fight_warnings[file] = fracas.Fight.open(file).status().warnings
            report.fights.append(file)
        except InputError as error:
            report.faults += error.faults
    return report


def _is_a_pack(file: str) -> bool:
    """A pipe is not looked into, for it can be read only once."""
    try:
        return (file == STDIN or Path(file).is_file()) and is_pack(read_file(Path(file)))
    except (OSError, ValueError):
        return False


def as_findings(report: Report) -> Iterator[str]:
    for file in report.packs:
        yield f"{plain(file)}: the house rules are valid."
    for slip in report.slips:
        yield from wrapped(plain(str(slip)), "  Warning: ")
    for file in report.fights:
        warnings = report.fight_warnings[file]
        yield f"{plain(file)}: the fight {'can go on' if warnings else 'is whole'}."
        for warning in warnings:
            yield from wrapped(warning, "  - ")
    for creature in report.creatures:
        yield f"{plain(creature.file)}: {bold(creature.name)} is valid ({creature.rules})."
        for finding in findings(creature):
            yield from wrapped(finding, "  - ")
