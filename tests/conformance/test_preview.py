"""The preview against the play: what is shown beforehand is what is then rolled."""

from fracas.engine.preview import Attack
from fracas.engine.rolling.rolling_table import RollingTable, Thrown
from fracas.engine.rolling.sources import Seeded
from fracas.engine.table import TO_HIT
from tests.brute_force import checked_attempt
from tests.conformance.cases import every_maneuver, pairs

PAIRS, SEEDS = 4, 25


class Watched(RollingTable):
    """It keeps each attack and check that a rule announces."""

    def __init__(self, seed):
        super().__init__(Seeded(seed))
        self.announced = []
        self.foreseeable = []
        """Not a check that comes after a wound, since the preview takes each blow for a scratch."""

    def foretell(self, coming):
        shown = coming.preview()
        self.announced.append(shown)
        if isinstance(shown, Attack) or not self.dealt:
            self.foreseeable.append(shown)

    @property
    def rolls(self):
        return [each.roll for each in self.account if isinstance(each, Thrown)]


def owner(shown):
    return shown.attacker if isinstance(shown, Attack) else shown.owner


def numbers(shown):
    return owner(shown), shown.modifiers, shown.needs


def is_listed(shown, preview):
    """With its numbers, or in a remark on the attack that it takes the place of."""
    listed = [*preview.attacks, *preview.reactions, *preview.checks]
    remarks = " ".join(remark for each in preview.attacks for remark in each.remarks)
    return numbers(shown) in map(numbers, listed) or f"{shown.bonus:+d} to hit, needing {shown.needs}" in remarks


@every_maneuver
def test_the_preview_lists_what_the_play_rolls_with_the_same_modifiers(maneuver):
    for pair in pairs(maneuver)[:PAIRS]:
        checked = checked_attempt(maneuver.id, pair, {})
        preview, tables = checked.preview(), [Watched(seed) for seed in range(SEEDS)]
        for table in tables:
            checked.plan(table, checked.attempt.scene)
        rolls = [roll for table in tables for roll in table.rolls]
        announced = {shown for table in tables for shown in table.announced}

        assert [shown for table in tables for shown in table.foreseeable if not is_listed(shown, preview)] == []
        attacks = {(roll.owner, roll.modifiers, roll.needs) for roll in rolls if roll.purpose == TO_HIT}
        assert attacks <= set(map(numbers, announced)), "an attack is rolled with numbers that were not shown"
        if not preview.reactions:
            announced.update(preview.attacks[:1])  # Nothing can come between the actor and its first attack.
        shown = {(owner(each), each.modifiers) for each in announced}
        assert shown <= {(roll.owner, roll.modifiers) for roll in rolls}, "something is shown, and never rolled"
