"""The GM's page in a long fight, alone and with eight seats following it, against a real server on the loopback.

Usage: python benchmarks/seats.py LONG
"""

import json
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event, Thread
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

SEATS, SPELLS, CLICKS = 8, 4, 10
FOLLOW_EVERY = 1.0
"""As page.js does."""
FIGHT = "/fights/long.fight"


def fetch(address: str, body: bytes | None = None, **headers: str) -> str:
    with build_opener(ProxyHandler({})).open(Request(address, body, headers)) as reply:
        return reply.read().decode()


@contextmanager
def serving(fight: str) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        shutil.copyfile(fight, Path(folder, "long.fight"))
        command = [sys.executable, "-m", "fracas", "serve", "long.fight", "--port", "0", "--no-browser"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield next(found[0] for line in server.stdout if (found := re.search(r"http://[\d.:]+", line)))
            finally:
                server.terminate()


def give_seats(site: str) -> list[dict]:
    """To the heroes who are next to act, since a phone has the most to draw in its own turn."""
    order = json.loads(fetch(f"{site}/api{FIGHT}"))["combatants"]
    now = next(place for place, each in enumerate(order) if each["acting"])
    for hero in [each for each in order[now:] + order[:now] if each["side"] == "party"][:SEATS]:
        asked = json.dumps({"action": "give", "combatants": [hero["name"]]}).encode()
        reply = fetch(f"{site}/api{FIGHT}/seats", asked, **{"Content-Type": "application/json"})
    return json.loads(reply)["seats"]


def follow(site: str, seat: dict, stop: Event) -> None:
    """As a phone does: it asks for the stamp, and for the page whenever that has changed."""
    page, key, seen = f"{site}/seat/{seat['seat']}", {"Authorization": f"Bearer {seat['key']}"}, None
    pause = FOLLOW_EVERY * seat["seat"] / SEATS
    while not stop.wait(pause):
        if (stamp := fetch(f"{page}/stamp", **key)) != seen:
            fetch(page, **key)
        seen, pause = stamp, FOLLOW_EVERY


def seconds_of_clicks(site: str, seats: list[dict], spell: int) -> float:
    """Every second or so, the GM ends a turn or deals damage, and waits for the page that follows."""
    stop, pace, waited = Event(), Random(spell), 0.0
    phones = [Thread(target=follow, args=(site, each, stop)) for each in seats]
    for each in phones:
        each.start()
    try:
        for click in range(CLICKS):
            time.sleep(pace.uniform(0.5, 1.5))
            action = {"action": "next"} if click % 2 else {"action": "damage", "who": "Fighter 1", "amount": 1}
            start = time.perf_counter()
            fetch(site + FIGHT, urlencode(action).encode())
            waited += time.perf_counter() - start
    finally:
        stop.set()
        for each in phones:
            each.join()
    return waited


def main(fight: str) -> None:
    """Two servers play the same clicks on copies of the fight, and take turns so that a busy machine slows both."""
    with serving(fight) as followed, serving(fight) as alone:
        seats = give_seats(followed)
        for site in (followed, alone):
            fetch(site + FIGHT)
        spells = [(seconds_of_clicks(followed, seats, n), seconds_of_clicks(alone, [], n)) for n in range(SPELLS)]
    print(json.dumps([sum(side) / (SPELLS * CLICKS) for side in zip(*spells, strict=True)]))


if __name__ == "__main__":
    main(sys.argv[1])
