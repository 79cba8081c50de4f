"""One case, once. Each function does its imports and loading, and returns the part that is timed."""

import json
import resource
import sys
import time
from fractions import Fraction


def _sheet(name, **fields):
    import fracas

    return fracas.loads(json.dumps({"rules": "dnd35", "name": name} | fields))


def flurry():
    """+17/+17/+17/+12/+7 for 2d8+4 against AC 24, with criticals and damage reduction 5."""
    import fracas

    monk = _sheet("Monk", classes={"monk": 18}, abilities={"str": 18})
    target = _sheet("Target", ac=24, dr="5/-", hp=900)
    return lambda: fracas.odds("flurry", monk, target).damage.distribution


def icepool_flurry():
    import icepool

    def model():
        normal, critical = ((times @ (2 @ icepool.d8 + 4)).map(lambda dealt: max(dealt - 5, 0)) for times in (1, 2))

        def strike(bonus):
            hits = 21 - min(max(24 - bonus, 2), 20)
            confirmed, unconfirmed = hits, 20 - hits
            ways = [(20 - hits) * 20, (hits - 1) * 20 + unconfirmed, confirmed]
            return icepool.Die([0, normal, critical], times=ways)

        total = 3 @ strike(17) + strike(12) + strike(7)
        return {amount: Fraction(ways, total.denominator()) for amount, ways in total.items()}

    return model


def every_maneuver():
    """On every pair of the examples."""
    import fracas

    cast = [fracas.load(name) for name in fracas.examples()]
    asked = [
        (maneuver.id, actor, target)
        for maneuver in fracas.maneuvers()
        for actor in cast
        for target in cast
        if actor.rules == target.rules == maneuver.rules
    ]
    return lambda: {len(asked): sum(fracas.odds(*each, force=True).chance["success"] for each in asked)}


def longest_routine():
    """Ten attacks with sneak attack, on a target that may drop or die of massive damage."""
    import fracas

    feats = [f"{rank}Two-Weapon Fighting" for rank in ("", "Improved ", "Greater ")]
    natural = [{"name": "bite", "damage": "2d6"}, {"name": "wing", "count": 2, "damage": "1d8"}]
    rogue = _sheet("Rogue", classes={"rogue": 20}, bab=16, feats=feats, weapons=["rapier"], natural_weapons=natural)
    target = _sheet("Target", ac=18, hp=300)
    options = {"off_hand": "dagger", "natural": True, "flanking": True}
    return lambda: fracas.odds("full-attack", rogue, target, **options).damage.distribution


def crowd():
    """Four fists through four armed foes, each of whom may strike back and drop."""
    import fracas

    brawler = _sheet("Brawler", bab=16, abilities={"str": 18}, hp=30, ac=15)
    orc = _sheet("Orc", bab=1, abilities={"str": 17}, hp=5, ac=13, weapons=["falchion"])
    return lambda: fracas.odds("full-attack", brawler, *[orc] * 4).damage.distribution


if __name__ == "__main__":
    work = globals()[sys.argv[1]]()
    start = time.perf_counter()
    answer = work()
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(json.dumps({"seconds": seconds, "megabytes": peak, "answer": {n: str(p) for n, p in answer.items()}}))
