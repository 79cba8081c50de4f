"""The halfling's stone that skips from foe to foe."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import MOST_TARGETS, Maneuver, Objection, Plan
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import FLAG, Setting, whole
from fracas.engine.table import Table, blow_name
from fracas.games.adnd2e import options, rulings
from fracas.games.adnd2e.combat.actions import THE_ROUND
from fracas.games.adnd2e.combat.checks import best_check, passes
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.volley import Shot, Volley, note_a_called_shot, shot_objections
from fracas.games.adnd2e.combat.wielding import chosen_weapon, weapon_named
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.flags import Knack
from fracas.games.adnd2e.weapons import Weapon

ATTACKS: Setting[int | None] = Setting(
    "attacks", whole("N", 1, 12), None, "How many, with the return. If not given, one for each target and the return."
)
CATCH = Setting("catch", FLAG, False, "The last attack is the stone's return to the hand.")


def _stone(attempt: Attempt[Sheet]) -> Weapon:
    """A stone is always to be had, whatever is in hand."""
    thrower = Fighter.actor_of(attempt)
    weapon = chosen_weapon(thrower, attempt.options)
    return weapon if options.WEAPON in attempt.options or weapon.has("rock") else weapon_named(thrower, "thrown rock")


def _attacks(attempt: Attempt[Sheet]) -> int:
    return attempt.options[ATTACKS] or max(len(attempt.targets), 1) + attempt.options[CATCH]


def _is_plain(attempt: Attempt[Sheet]) -> bool:
    """One hit, with or without a catch, takes no penalty."""
    return _attacks(attempt) - attempt.options[CATCH] <= 1


def _skips(attempt: Attempt[Sheet]) -> list[Shot]:
    stone, called = _stone(attempt), Modifier(-4 if attempt.options[options.CALLED] else 0, "called shot")
    shots = []
    for number in range(1, max(_attacks(attempt) - attempt.options[CATCH], 1) + 1):
        penalty = Modifier(0 if _is_plain(attempt) else -number, f"attack {number} of the skip")
        target = (number - 1) % max(len(attempt.targets), 1)
        shots.append(Shot(stone, AttackOrder(mode="missile", modifiers=(penalty, called)), target))
    return shots


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    thrower, stone, skips = Fighter.actor_of(attempt), _stone(attempt), _skips(attempt)
    if Knack.SKIPS_STONES not in thrower.traits:
        yield Objection(f"A skiprock needs a halfling, or one raised by halflings; {thrower.name} is neither.")
    if not stone.has("rock"):
        yield Objection(f"A skiprock needs a stone; {thrower.name} holds the {stone}.")
        return
    if not thrower.rank(stone):
        yield Objection(f"A skiprock needs proficiency in throwing rocks, which {thrower.name} lacks.")
    if stone.skips and _attacks(attempt) > stone.skips:
        yield Objection(f"This stone makes {stone.skips} attacks at most, not {_attacks(attempt)}.", situational=True)
    if attempt.options[CATCH] and _attacks(attempt) == 1:
        yield Objection("The return counts as an attack, so a hit and a catch are two.", situational=True)
    if len(skips) > 1 and len(attempt.targets) == 1:
        yield Objection("The stone cannot hit one target twice running; name another.", situational=True)
    if len(skips) < len(attempt.targets):
        yield Objection(f"{len(attempt.targets)} targets need as many attacks, besides any return.", situational=True)
    if attempt.options[options.CALLED] and not _is_plain(attempt):
        yield Objection("Only a single hit, with or without a catch, may be a called shot.", situational=True)
    yield from shot_objections(attempt, skips)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    thrower, volley = Fighter.actor_of(attempt), Volley(attempt, _skips(attempt))
    note_a_called_shot(attempt)
    penalty = () if _is_plain(attempt) else (Modifier(-_attacks(attempt), f"{_attacks(attempt)} attacks"),)
    catch = best_check(thrower, ["dexterity"], penalty) if attempt.options[CATCH] else None

    def skip(table: Table, state: tuple[Scene, bool], number: int) -> tuple[Scene, bool]:
        scene, flying = state
        if not flying:
            return state
        with table.during(blow_name(number + 1)):
            scene, landed = volley.shoot(table, scene, volley.shots[number])
        return scene.noting(SUCCESS) if landed.hit else scene, landed.hit

    def play(table: Table, scene: Scene) -> Scene:
        scene, flying = table.in_turn(skip, (scene, True), range(len(volley.shots)))
        scene = volley.finish(table, scene)
        if flying and catch and passes(table, catch):
            table.tell(f"{thrower.name} catches the stone.")
            return scene.noting("stone.caught")
        table.tell("The stone falls to the ground.")
        return scene

    return play


SKIPROCK = Maneuver[Sheet](
    id="skiprock",
    name="Halfling skiprock",
    action=THE_ROUND,
    summary="Skip a stone from foe to foe, and perhaps back to the hand.",
    rules=(
        "It needs a halfling, or one raised by halflings, who is proficient in throwing rocks.",
        "The thrower names the number of attacks, up to the stone's own if it has one. The first takes -1, the "
        "second -2, and so on. They go round the targets in order, never to one twice running, and a miss ends them.",
        "The return is the last attack and needs no attack roll. Catching it is a Dexterity check, less the "
        "number of attacks.",
        "One hit and a catch take no penalty at all. Only that, or a plain throw, may be a called shot.",
        "A called shot still costs -4. The stone is a thrown rock, for 1d3 with a halfling's +1 to hit, and a failed "
        "catch drops it.",
    ),
    options=(ATTACKS, CATCH, options.CALLED, options.WEAPON, options.PACE, options.OPPORTUNITY, *options.IN_ANY_ATTACK),
    rulings=(rulings.FUMBLE, rulings.ARCHERY),
    objections=_objections,
    plan=_plan,
    targets=range(1, MOST_TARGETS + 1),
    variants=({"catch": "true"}, {"attacks": "4"}),
    mentions=("thrown rock",),
    behaviour=(Does.ATTACK,),
)
