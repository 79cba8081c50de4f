"""Seeded random play of whole fights, by the rules and to the end.

`tests/fight/test_state_machines.py` throws a few of any orders at a fight, legal or not. Here each one is an order
that the fight has offered, so none may be refused, and play goes on until things wear off and a side wins.
"""

from collections import Counter
from random import Random

import pytest

from fracas import Entrant, Fight
from tests.conformance.cases import GAMES, every_game, examples

MOST_TURNS = 300
TURNS_OF_VARIETY = 10
"""After these, the GM deals damage in each turn, so that the fight ends."""


class RandomPlay:
    def __init__(self, game, seed, file):
        self.random, self.cast, self.file = Random(f"{game} {seed}"), examples(game), file
        self.on_a_grid = seed % 2 == 1 and GAMES[game].turns().grid_rules is not None
        self.tried = Counter()
        sides = ("party", "party", "foes", "foes")
        self.fight = Fight.new(file, *map(self.entrant, sides), turns_by="individual", seed=self.seed())

    def seed(self):
        return self.random.randrange(10_000)

    def entrant(self, side):
        square = self.random.choice(["C3", "D4", "F3"]) if self.on_a_grid else None
        return Entrant(self.random.choice(self.cast), side, at=square)

    def to_the_end(self):
        for turn in range(MOST_TURNS):
            if len(self.fight.status().sides_standing) < 2:
                return
            if turn < TURNS_OF_VARIETY:
                self.act()
                self.act()
                self.random.choice([self.join, self.leave, self.reopen, self.reopen])()
            else:
                self.press_on()
            self.fight.next(seed=self.seed())
        pytest.fail(f"nobody has won:\n{self.fight.status()}")

    def opponents(self):
        """The one whose turn it is and a foe who stands, if there are such."""
        status = self.fight.status()
        if status.turn is None:
            return None
        foes = [each.name for each in status.combatants if each.side != status[status.turn].side and not each.down]
        return (status.turn, self.random.choice(foes)) if foes else None

    def act(self):
        """Of the maneuvers on offer, one that has been tried the least."""
        pair = self.opponents()
        if pair and self.random.random() < 0.25:
            # Some maneuvers are for a friend, or for the fallen.
            others = [each.name for each in self.fight.status().combatants if each.name != pair[0]]
            pair = pair[0], self.random.choice(others)
        offered = [each for each in self.fight.can(*pair) if each.verdict != "no"] if pair else []
        if not offered:
            return
        self.random.shuffle(offered)
        chosen, before = min(offered, key=lambda each: self.tried[each.id]), self.standing()
        self.tried[chosen.id] += 1
        entry = self.fight.do(chosen.id, *pair, options=chosen.options, seed=self.seed())
        assert entry.verdict == chosen.verdict, (chosen, entry.reasons)
        self.random.choice([self.undo_and_redo, self.amend_and_undo])(before)

    def undo_and_redo(self, before):
        after = self.standing()
        self.fight.undo()
        assert self.standing() == before
        self.fight.redo()
        assert self.standing() == after

    def amend_and_undo(self, _before):
        after = self.standing()
        assert self.fight.amend(mod=self.random.choice([-5, 5]), seed=self.seed()).amended
        if self.random.random() < 0.5:
            self.fight.undo()
            assert self.standing() == after

    def press_on(self):
        """The GM lends a hand, since two may be unable to reach or hurt each other."""
        if pair := self.opponents():
            self.fight.damage(pair[1], "4d6", seed=self.seed())

    def join(self):
        if len(self.fight.status().combatants) < 6:
            self.fight.join(self.entrant(self.random.choice(["party", "foes"])), seed=self.seed())

    def leave(self):
        everyone = self.fight.status().combatants
        leaver = self.random.choice(everyone)
        if sum(each.side == leaver.side and not each.down for each in everyone) > 1:
            self.fight.leave(leaver.name, seed=self.seed())
            assert all(leaver.name not in each.engaged_with for each in self.fight.status().combatants)

    def reopen(self):
        before, self.fight = self.fight, Fight.open(self.file)
        assert (self.fight.status(), self.fight.log()) == (before.status(), before.log())

    def standing(self):
        status = self.fight.status()
        return status.round, status.turn, status.combatants


@every_game
@pytest.mark.parametrize("seed", range(2))
def test_a_fight_takes_every_maneuver_that_it_offers_and_comes_to_an_end(game, seed, tmp_path):
    play = RandomPlay(game, seed, tmp_path / "random.fight")
    play.to_the_end()
    play.reopen()
    assert play.tried
