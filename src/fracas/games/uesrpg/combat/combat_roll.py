"""An attack's test against a defense's: who hits, and who gains Advantages."""

from typing import NamedTuple

from fracas.games.uesrpg.combat.d100 import Grade, Result
from fracas.games.uesrpg.combat.defenses import BLOCK, COUNTER, PARRY


class Decision(NamedTuple):
    lands: str | None
    """`attack`, `counter` or `block`; None if no blow does."""
    location: str | None = None
    advantages: int = 0
    """The attacker's; or the defender's, as a negative number."""


def decide(attack: Result, defense: Result, kind: str, *, buckler: bool = False, flail: bool = False) -> Decision:
    both_critical = attack.critical and attack.grade == defense.grade
    if both_critical or not (attack.passed or defense.passed):
        return Decision(None)
    lead = _lead(attack, defense)
    advantages = 0
    if lead:
        advantages = advantages_gained(attack, defense) if lead > 0 else -advantages_gained(defense, attack)
    if kind == BLOCK and attack.passed and defense.passed and not (flail and lead > 0):
        return Decision("block", "left arm", advantages)
    if lead > 0:
        return Decision("attack", attack.location, advantages)
    if lead < 0 and kind == COUNTER:
        return Decision("counter", defense.location, advantages)
    return Decision(None, None, min(advantages, -1) if buckler and kind == PARRY and lead < 0 else advantages)


def _lead(attack: Result, defense: Result) -> int:
    """A critical success counts as more degrees than any pass."""
    return attack.grade - defense.grade or attack.degrees - defense.degrees


def advantages_gained(winner: Result, loser: Result) -> int:
    if loser.passed or not winner.passed:
        return int(winner.grade is Grade.CRITICAL_SUCCESS)
    return 2 if winner.critical or loser.critical else 1
