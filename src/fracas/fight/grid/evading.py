"""A move that slips past foes, or through their spaces, with a check for each."""

from collections.abc import Sequence

from fracas.engine.game.grid_rules import Evasion
from fracas.fight.state import Member
from fracas.fight.transaction import Transaction
from fracas.reading.squares import Square


class Evading:
    def __init__(self, transaction: Transaction, mover: Member, path: Sequence[Square], evasion: Evasion) -> None:
        self._transaction, self._mover, self._evasion = transaction, mover, evasion
        self._crossed = {foe.name for square in path for foe in self.foes_at(square)}
        self._passed: dict[str, bool] = {}

    def foes_at(self, square: Square) -> list[Member]:
        return [
            each for each in self._transaction.grid.in_the_way(self._mover, square) if each.side != self._mover.side
        ]

    def slips(self, foe: str) -> bool:
        """One check for each foe, however many of its squares the move goes by."""
        if foe not in self._passed:
            through = foe in self._crossed
            self._transaction.tell(f"{self._mover.name} tries to get {'through' if through else 'past'} {foe}.")
            self._passed[foe] = self._evasion.succeeds(self._transaction.table, len(self._passed), through)
        return self._passed[foe]
