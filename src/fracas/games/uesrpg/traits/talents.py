"""The core book's talents of awareness, mobility and resilience, and the others that bear on a fight."""

from collections.abc import Callable

from fracas.engine.afflictions import inflict
from fracas.engine.scene import Scene, Tie
from fracas.engine.table import Table
from fracas.engine.traits.trait import Bonus, Grant, Outweighs
from fracas.games.uesrpg.combat.target_numbers import rank_in
from fracas.games.uesrpg.skills import COMBAT_TESTS, TESTS, Skill
from fracas.games.uesrpg.traits.book import (
    ARMOR_ON_ACROBATICS,
    ARMOR_RATING,
    BOOK,
    DEATH_TEST,
    HORROR,
    INITIATIVE,
    MIND,
    PANIC,
    SHOCK_TEST,
    WOUND_THRESHOLD,
)
from fracas.games.uesrpg.traits.conditions import WOUNDED, feels_wounds
from fracas.games.uesrpg.traits.flags import Edge
from fracas.games.uesrpg.traits.parts import Moment, Rerolls, StandsIn
from fracas.games.uesrpg.traits.shapes import ONE, on_damage, rank_as_degrees
from fracas.games.uesrpg.traits.stances import ELUSIVE

talent = BOOK.talent


def _another_rating(rating: Callable[[Callable[[str], int]], int]) -> Bonus:
    """It is given the characteristics' bonuses. A stated Initiative Rating is the better one already."""

    def gained(now: Moment) -> int:
        return max(rating(now.actor.bonus) - sum(map(now.actor.bonus, ("ag", "int", "prc"))), 0)

    return Bonus(INITIATIVE, gained, "rating", when=lambda now: now.actor.sheet.form.initiative is None)


talent("Combat Senses", _another_rating(lambda bonus: 2 * bonus("prc") + 2))
talent("Prediction", _another_rating(lambda bonus: 2 * bonus("int") + bonus("prc")))
talent("Honed Senses", Edge.HALVES_A_LOST_SENSE)
talent("One with All", Edge.NEEDS_NO_ONE_SENSE)
talent("Observant", StandsIn(("evade",), "evade", Skill(("prc",), "evade")))
talent("Hyper Awareness", rank_as_degrees(COMBAT_TESTS, "observe", melee=False))
talent("Keen Intuition", rank_as_degrees(("observe",), None, melee=False))
talent("Inspire Heroism", Edge.INSPIRES)


def _slips_away(table: Table, scene: Scene, now: Moment) -> Scene:
    scene = inflict(table, scene, now.actor.name, ELUSIVE, ONE, "turns")
    return scene.tying(now.actor.name, Tie(ELUSIVE, now.target.name), beside=True)


talent("Assassin Strike", on_damage(_slips_away))
talent(
    "Armored Agility", Bonus(ARMOR_ON_ACROBATICS, lambda now: 10 * max((rank_in(now.actor, "acrobatics") or 0) - 1, 0))
)
talent("Ghost", Edge.MOVES_FREELY_WHILE_HIDDEN)
talent("Hard Target", Edge.HARD_TO_HIT_AFTER_A_DASH)
talent("Leap Up", Edge.STANDS_FREELY)
talent("Step Aside", Grant(Edge.EVADES_FOR_FREE, lambda now: now.weapon.opening))


def _is_wounded(now: Moment) -> bool:
    return now.actor.has(WOUNDED) and feels_wounds(now)


def _luckier_threshold(now: Moment) -> int:
    return max(3 * now.actor.bonus("lck") - (now.actor.sheet.wound_threshold or 0), 0)


talent("Die-Hard", Rerolls((SHOCK_TEST, DEATH_TEST)))
talent(
    "Unstoppable",
    Outweighs(WOUNDED),
    Bonus(TESTS, -10, when=_is_wounded, source="wounded, halved by Unstoppable"),
    Bonus(INITIATIVE, -1, when=_is_wounded),
)
talent("Enduring", Edge.HALVES_FATIGUE)
talent("Iron Jaw", Edge.RESISTS_STUNNING, Edge.KEEPS_ITS_FOOTING)
talent("Iron Will", Rerolls((MIND,)))
talent("Stubborn", Rerolls((PANIC,)))
talent("Fearless", Rerolls((HORROR,)))
talent("Untouchable", Bonus(WOUND_THRESHOLD, _luckier_threshold))
talent("Wall of Steel", Bonus(ARMOR_RATING, +1), Edge.UNSLOWED_BY_ARMOR)
