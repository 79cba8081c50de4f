"""Fracas beside icepool, in one run. Each sample is a new process, so every cache is cold.

Usage: python benchmarks/run.py
"""

import compileall
import json
import platform
import shutil
import statistics
import subprocess
import sys
import time
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

SAMPLES = 15
CASES = Path(__file__).with_name("cases.py")
FIGHTS = Path(__file__).with_name("fights.py")


def sample(case: str) -> dict:
    return json.loads(subprocess.run([sys.executable, CASES, case], capture_output=True, check=True).stdout)


def wall_time(*arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], capture_output=True, check=True)
    return time.perf_counter() - start


def compare(title: str, pairs: list[tuple[float, float]], goal: float) -> None:
    ours, theirs = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"{title}: {ours * 1000:.1f} ms against {theirs * 1000:.1f} ms, {ours / theirs:.2f}x (goal {goal}x)")


def one_action(file: Path, actor: str, target: str) -> float:
    """On a copy, so that every sample starts from the same fight."""
    copy = shutil.copyfile(file, file.with_name("copy.fight"))
    return wall_time("-m", "fracas", "fight", "do", str(copy), "attack", actor, target, "--force", "--seed", "1")


def compare_fights() -> None:
    with TemporaryDirectory() as folder:
        long, new = Path(folder, "long.fight"), Path(folder, "new.fight")
        subprocess.run([sys.executable, FIGHTS, long, new], check=True)
        pairs = [(one_action(long, "Fighter 1", "Ogre 1"), one_action(new, "Fighter", "Ogre")) for _ in range(SAMPLES)]
        compare(f"One action on a long fight ({long.stat().st_size / 1e6:.1f} MB), and on a new one", pairs, goal=2)


def main() -> None:
    # An installed package has its bytecode; an editable one may not.
    for package in ("fracas", "icepool"):
        compileall.compile_dir(Path(find_spec(package).origin).parent, quiet=1)
    print(f"Python {platform.python_version()}, icepool {version('icepool')}, median of {SAMPLES}")

    flurries = [(sample("flurry"), sample("icepool_flurry")) for _ in range(SAMPLES)]
    if any(ours["answer"] != theirs["answer"] for ours, theirs in flurries):
        sys.exit("The two flurries differ, so their times cannot be compared.")
    compare("Five-strike flurry", [(ours["seconds"], theirs["seconds"]) for ours, theirs in flurries], goal=2)

    for asked in ("crush hill-giant cat", "sap cutpurse guard"):
        command = ("-m", "fracas", "odds", *asked.split())
        starts = [(wall_time(*command), wall_time("-c", "import icepool")) for _ in range(SAMPLES)]
        compare(f"Cold start, {asked}", starts, goal=5)

    peer = flurries[0][1]["megabytes"]
    for case in ("flurry", "every_maneuver", "longest_routine", "crowd"):
        used = sample(case)
        ratio = used["megabytes"] / peer
        print(f"Memory, {case}: {used['megabytes']:.0f} MB, {ratio:.1f}x icepool's flurry, in {used['seconds']:.2f} s")

    compare_fights()


if __name__ == "__main__":
    main()
