"""Makes the two fights that `run.py` times, in a process of its own so that it adds to no other's memory.

Usage: python benchmarks/fights.py LONG NEW [HOW MANY IN EACH BAND]
"""

import sys

from fracas import Entrant, Fight

ACTIONS = 2000


def make_a_long_fight(file: str, of_each: int = 10) -> None:
    """Four bands on a grid, each member with a turn of its own. Every blow is healed, so that the fight goes on."""
    bands = {"fighter": "party", "monk": "party", "ogre": "foes", "troll": "foes"}
    entrants = [Entrant(who, side, count=of_each, at="M13") for who, side in bands.items()]
    fight = Fight.new(file, *entrants, turns_by="individual", seed=0)
    while (status := fight.status()).version <= ACTIONS:
        actor, seed = status[status.turn], status.version
        foes = [each.name for each in status.combatants if each.side != actor.side]
        target = foes[seed % len(foes)]
        if damage := fight.do("attack", actor.name, target, distance=5, force=True, seed=seed).damage:
            fight.heal(target, damage)
        fight.next(seed=seed)


if __name__ == "__main__":
    long, new, *of_each = sys.argv[1:]
    make_a_long_fight(long, *map(int, of_each))
    Fight.new(new, Entrant("fighter", at="A1"), Entrant("ogre", at="B1"), in_order=True)
