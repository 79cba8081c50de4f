"""How time and memory grow with the size of an export, and how soon one that is too large is refused.

Usage: python benchmarks/exports.py

The files are invented, in the shape of real ones. Times are CPU time, beside the standard library's bare parse of the
same text in the same run. Memory is the peak of Python's own allocations.
"""

import json
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from limits import FOLDER, megabytes, new_file, refused, seconds

import fracas

PROSE = "<p>It keeps to the reeds by day, and comes out at dusk to feed on whatever the river has left.</p>"
ABILITIES = ("str", "dex", "con", "int", "wis", "cha")


def actor(name: str, spells: int) -> dict[str, object]:
    """Of ARS. Most of a real one's bulk is its spells, each with many small fields and a description."""
    figures = {f"field{number}": {"value": number, "on": False, "label": ""} for number in range(20)}
    spell = {"name": "Reed Whistle", "type": "spell", "system": {"description": PROSE * 8, **figures}}
    system = {
        "abilities": {ability: {"value": 12} for ability in ABILITIES},
        "attributes": {"thaco": {"value": 17}, "hp": {"value": 20, "max": 20}, "size": "medium"},
    }
    return {"name": name, "type": "character", "system": system, "items": [spell] * spells}


def character(spells: int) -> Path:
    return written("json", json.dumps(actor("Odda", spells), indent=2))


def compendium(actors: int) -> Path:
    return written("db", "\n".join(json.dumps(actor(f"Odda {number}", 24)) for number in range(actors)))


def records(count: int) -> str:
    def tags(**fields: object) -> str:
        return "".join(f'\t\t<{tag} type="string">{value}</{tag}>\n' for tag, value in fields.items())

    def record(number: int) -> str:
        figures = tags(name=f"Reed Lurker {number}", ac=5, hitDice="4+1", thaco=17, numberattacks=3, size="M")
        rest = tags(damage="1-4/1-4/2-8", text=PROSE * 50, **{f"field{each}": each for each in range(112)})
        return f"\t<id-{number:05}>\n{figures}{rest}\t</id-{number:05}>\n"

    return f'<root version="3.3">\n<npc>\n{"".join(map(record, range(count)))}</npc>\n</root>\n'


def written(suffix: str, text: str) -> Path:
    file = new_file(suffix)
    file.write_text(text, encoding="utf-8")
    return file


def module(text: str) -> Path:
    file = new_file("mod")
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("db.xml", text)
    return file


def text_of(file: Path) -> bytes:
    return zipfile.Path(file, "db.xml").read_bytes() if file.suffix == ".mod" else file.read_bytes()


EXPORTS: dict[str, tuple[Callable[[], Path], Callable[[bytes], object]]] = {
    "A character": (lambda: character(900), json.loads),
    "A larger character": (lambda: character(6300), json.loads),
    "A module of 567 records": (lambda: module(records(567)), ElementTree.fromstring),
    "A module of 2,050 records": (lambda: module(records(2050)), ElementTree.fromstring),
    "A compendium of 100 actors": (lambda: compendium(100), lambda text: list(map(json.loads, text.splitlines()))),
    "A compendium of 400 actors": (lambda: compendium(400), lambda text: list(map(json.loads, text.splitlines()))),
}
TOO_LARGE: dict[str, Callable[[], Path]] = {
    "An export of 50 MB": lambda: written("json", '{"notes": "' + "a" * 50_000_000 + '"}'),
    "A module that unpacks to 200 MB": lambda: module("<root>" + " " * 200_000_000),
    "5 million JSON values": lambda: written("json", '{"type": "npc", "cmb": [' + "1," * 5_000_000 + "1]}"),
    "4 million XML elements": lambda: written("xml", f"<root>{'<a/>' * 4_000_000}</root>"),
}


def measured(file: Path, parse: Callable[[bytes], object]) -> str:
    text = text_of(file)
    size, bare = len(text) / 1e6, seconds(lambda: parse(text), runs=2)
    time, memory = seconds(lambda: fracas.load_all(file), runs=2), megabytes(lambda: fracas.load_all(file))
    return f"{size:.1f} MB | {time:.2f} s | {time / size:.2f} s | {time / bare:.0f}x | {memory:.0f} MB"


def main() -> None:
    print("| Export | Size | Time | For each MB | Beside a bare parse | Memory |\n|---|---|---|---|---|---|")
    for title, (make, parse) in EXPORTS.items():
        print(f"| {title} | {measured(make(), parse)} |")
    print("\n| Refusal of | Time | Memory |\n|---|---|---|")
    for title, make in TOO_LARGE.items():
        job = refused(partial(fracas.load_all, make()))
        print(f"| {title} | {seconds(job, runs=1):.2f} s | {megabytes(job):.0f} MB |")


if __name__ == "__main__":
    with FOLDER:
        main()
