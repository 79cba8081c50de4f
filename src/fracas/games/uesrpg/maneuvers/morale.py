"""What works on the mind: a frenzy and its end, fear, and a rousing word."""

from collections.abc import Iterator

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import OnceARound
from fracas.engine.maneuver import MOST_TARGETS, Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import Setting, whole
from fracas.engine.table import Table
from fracas.games.uesrpg.combat.actions import FREE, PRIMARY, SECONDARY
from fracas.games.uesrpg.combat.d100 import best, prepared, resisting
from fracas.games.uesrpg.combat.fear import frighten
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.target_numbers import by_another_skill, in_its_state
from fracas.games.uesrpg.combat.wounds import drained
from fracas.games.uesrpg.rulings import IN_ANY_TEST
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.skills import Skill
from fracas.games.uesrpg.traits.book import FRENZY_COST, FRENZY_STAMINA, HORROR, PANIC
from fracas.games.uesrpg.traits.flags import Edge
from fracas.games.uesrpg.traits.parts import Frightens
from fracas.games.uesrpg.traits.stances import FRENZIED, INSPIRED

_LEAST_STAMINA_ALIVE = -4
_FEAR_TESTS: dict[str, Setting[int | None]] = {
    kind: Setting(kind, whole("N", -100, 100), None, f"The modifier of a {kind.title()} test that the GM calls for.")
    for kind in (PANIC, HORROR)
}


def _cannot_frenzy(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if Edge.FRENZIES_AT_WILL not in attempt.actor.traits:
        yield Objection(f"This needs Berserker, which {attempt.actor.name} lacks.")
    if attempt.actor.has(FRENZIED):
        yield Objection(f"{attempt.actor.name} is frenzied already.", situational=True)


def _frenzy(attempt: Attempt[Sheet]) -> Plan:
    name, gained = attempt.actor.name, 1 + Fighter.actor_of(attempt).change_to(FRENZY_STAMINA)
    return lambda table, scene: inflict(table, scene.spending(name, "stamina", -gained), name, FRENZIED, Dice()).noting(
        SUCCESS
    )


def _calming_talent(attempt: Attempt[Sheet]) -> str | None:
    talent = attempt.actor.traits.why(Edge.CALMS_AT_WILL)
    return None if talent is None or attempt.actor.uses_spent(talent) else talent


def _is_calm(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if not attempt.actor.has(FRENZIED):
        yield Objection(f"{attempt.actor.name} is not frenzied.", situational=True)


def _calm_down(attempt: Attempt[Sheet]) -> Plan:
    actor, talent = Fighter.actor_of(attempt), _calming_talent(attempt)
    test, stamina = resisting(actor, ("willpower",), modifier=-20), actor.combatant.left("stamina")
    cost = max(2 + actor.change_to(FRENZY_COST), stamina - actor.sheet.resources["stamina"], 0)

    def play(table: Table, scene: Scene) -> Scene:
        if not (talent or test.passes(table)):
            return scene
        table.tell(f"{actor.name}'s frenzy ends.")
        scene = (actor.using_up(scene, talent) if talent else scene).losing(actor.name, FRENZIED)
        return drained(table, scene, actor.name, max(min(cost, stamina - _LEAST_STAMINA_ALIVE), 0)).noting(SUCCESS)

    return play


def _fear_tests(attempt: Attempt[Sheet]) -> list[Frightens]:
    """One that the GM calls for comes first."""
    called = [
        Frightens(kind, modifier)
        for kind, option in _FEAR_TESTS.items()
        if (modifier := attempt.options[option]) is not None
    ]
    return called + [part for _, part in attempt.actor.traits.parts(Frightens)]


def _is_not_frightening(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if not _fear_tests(attempt):
        yield Objection(f"{attempt.actor.name} is neither Frightening nor Terrifying; set panic= or horror=.")


def _frighten(attempt: Attempt[Sheet]) -> Plan:
    fear, victims = next(iter(_fear_tests(attempt)), Frightens(PANIC, 0)), Fighter.targets_of(attempt)

    def scare(table: Table, scene: Scene, place: int) -> Scene:
        with table.during(victims[place].name):
            return frighten(table, scene, victims[place], fear.test, fear.modifier)

    return lambda table, scene: table.in_turn(scare, scene, range(len(victims)))


def _cannot_inspire(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if Edge.INSPIRES not in attempt.actor.traits:
        yield Objection(f"This needs Inspire Heroism, which {attempt.actor.name} lacks.")


def _inspire(attempt: Attempt[Sheet]) -> Plan:
    actor, ally = Fighter.actor_of(attempt), attempt.targets[0].name
    ways = by_another_skill(actor, "personality", "Command", "command", Skill(("str", "int", "prs"), "social"))
    test = prepared(actor, in_its_state(actor, best(ways)))
    return lambda table, scene: (
        inflict(table, scene, ally, INSPIRED, Dice()).noting(SUCCESS) if test.passes(table) else scene
    )


FRENZY = Maneuver(
    "frenzy",
    "Frenzy",
    PRIMARY,
    "Work yourself into a frenzy.",
    (
        "With Berserker, the actor is frenzied: +3 Wound Threshold, +1 Strength bonus and 1 SP more, and it ignores "
        "stuns, fear and the penalties of wounds. Its melee attacks are All Out, and must go to the nearest foe.",
    ),
    (),
    (),
    _cannot_frenzy,
    _frenzy,
    range(2),
)
CALM_DOWN = Maneuver(
    "calm-down",
    "Calm down",
    SECONDARY,
    "End a frenzy.",
    (
        "A Willpower test at -20 ends the frenzy, which costs 2 SP, or 1 for a Berserker. With Controlled Anger it "
        "costs none, and once between rests it is free and needs no test.",
    ),
    (),
    IN_ANY_TEST,
    _is_calm,
    _calm_down,
    range(2),
    takes=lambda attempt: FREE if _calming_talent(attempt) else SECONDARY,
)
FRIGHTEN = Maneuver(
    "frighten",
    "Frighten",
    FREE,
    "Call for a Panic or a Horror test from those who meet the actor.",
    (
        "Each target tests Willpower, with the figure of the actor's Frightening or Terrifying, or one that the GM "
        "gives. One that fails rolls on the table. It is for the start of an encounter.",
    ),
    tuple(_FEAR_TESTS.values()),
    IN_ANY_TEST,
    _is_not_frightening,
    _frighten,
    range(1, MOST_TARGETS + 1),
    targets_are_independent=lambda _: True,
)
INSPIRE = Maneuver(
    "inspire",
    "Inspire",
    FREE,
    "Give an ally +10 to its next combat test.",
    ("With Inspire Heroism, once a round, by a Command test. The bonus lasts until the ally attacks or is attacked.",),
    (),
    IN_ANY_TEST,
    _cannot_inspire,
    _inspire,
    behaviour=(OnceARound("inspires", "has inspired an ally in this round already"),),
)
