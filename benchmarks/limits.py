"""How time and memory grow at ten times the usual size, and how soon each limit is refused.

Usage: python benchmarks/limits.py

Times are CPU time, the least of a few runs in this one process. Memory is the peak of Python's own allocations.
"""

import gc
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import fracas

RUNS = 5
FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
BLOCK_35, BLOCK_2E, PAGES = (
    (FIXTURES / f"{name}.txt").read_text(encoding="utf-8")
    for name in ("marsh-stalker", "adnd2e-fen-lurker", "uesrpg-pages")
)
SHEET = "rules: dnd35\nname: Wren\n"
FOLDER = TemporaryDirectory()
NUMBERS = count()

Job = Callable[[], object]


def new_file(suffix: str) -> Path:
    return Path(FOLDER.name, f"{next(NUMBERS)}.{suffix}")


def reading(text: str) -> Job:
    return lambda: fracas.loads_all(text)


def pack(maneuvers: int, steps: int) -> Job:
    listed = "".join(f"  - {{id: m{n}, steps: [{'damage: 1d4, ' * steps}]}}\n" for n in range(maneuvers))
    file = new_file("yaml")
    file.write_text(f"pack: Many\nrules: dnd35\nmaneuvers:\n{listed}", encoding="utf-8")
    return lambda: fracas.load_packs(file)


def routine(call: Callable[..., object], attacks: int, dice: str, **options: int) -> Job:
    beast = fracas.loads(f"{SHEET}natural_weapons: [{{name: claw, count: {attacks}, damage: {dice}}}]")
    foe = fracas.loads("rules: dnd35\nname: Foe\nhp: 100000")
    return lambda: call("full-attack", beast, foe, **options)


def fight(combatants: int) -> Job:
    return lambda: fracas.Fight.new(new_file("fight"), fracas.Entrant("ogre", count=combatants - 1), "monk", seed=0)


GROWTH: dict[str, tuple[int, Callable[[int], Job]]] = {
    "3.5 stat blocks in a file": (50, lambda n: reading(BLOCK_35 * n)),
    "2e stat blocks in a file": (50, lambda n: reading(BLOCK_2E * n)),
    "One-line blocks in a file": (50, lambda n: reading("Goat: AC 7; HD 1+2; #AT 1; Dmg 1-3\n" * n)),
    "Pairs of UESRPG pages in a file": (10, lambda n: reading(PAGES * n)),
    "Sheets in a file": (50, lambda n: reading(f"{SHEET}weapons: [dagger]\n---\n" * n)),
    "Lines of prose below a block": (500, lambda n: reading(BLOCK_2E + "\nIt lurks in the reeds, and waits." * n)),
    "Weapons on a sheet": (10, lambda n: reading(f"{SHEET}weapons: [{'dagger, ' * n}]")),
    "Maneuvers in a pack": (20, lambda n: pack(n, 5)),
    "Steps in a maneuver": (50, lambda n: pack(1, n)),
    "Combatants in a new fight": (20, fight),
    "Attacks in a roll": (3, lambda n: routine(fracas.roll, n, "1d6", seed=0)),
    "Attacks in exact odds": (3, lambda n: routine(fracas.odds, n, "1d6")),
    "Dice in exact odds": (2, lambda n: routine(fracas.odds, 1, f"{n}d6")),
}
REFUSALS: dict[str, Callable[[], Job]] = {
    "A file of 3 MB": lambda: reading("x" * 3_000_000),
    "A million nested brackets": lambda: reading(f"{SHEET}notes: {'[' * 1_000_000}"),
    "100,000 aliases": lambda: reading(f"{SHEET}a: &a [1]\n" + "".join(f"b{n}: [{'*a,' * 500}]\n" for n in range(200))),
    "2 MB of sheets": lambda: reading(f"{SHEET}---\n" * 70_000),
    "2 MB of stat blocks": lambda: reading(BLOCK_35 * 2000),
    "A pack of 5,000 steps": lambda: pack(10, 500),
    "201 combatants": lambda: fight(201),
    "The odds of 30 attacks of 100d100": lambda: routine(fracas.odds, 30, "100d100"),
}


def seconds(job: Job, runs: int = RUNS) -> float:
    times = []
    for _ in range(runs):
        gc.collect()
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return min(times)


def megabytes(job: Job) -> float:
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def refused(job: Job) -> Job:
    def run() -> None:
        with suppress(fracas.InputError):
            job()
            raise SystemExit("This should have been refused.")

    return run


def main() -> None:
    print("| What | Usual | Time | At ten times | Time | Memory |\n|---|---|---|---|---|---|")
    for title, (usual, make) in GROWTH.items():
        small, large = make(usual), make(10 * usual)
        before, after = seconds(small), seconds(large)
        ratios = f"{after / before:.1f}x | {megabytes(large) / megabytes(small):.1f}x"
        print(f"| {title} | {usual} | {before * 1000:.1f} ms | {after * 1000:.0f} ms | {ratios} |")
    print("\n| Refusal of | Time | Memory |\n|---|---|---|")
    for title, make_job in REFUSALS.items():
        job = refused(make_job())
        print(f"| {title} | {seconds(job, runs=1):.2f} s | {megabytes(job):.0f} MB |")


if __name__ == "__main__":
    with FOLDER:
        main()
