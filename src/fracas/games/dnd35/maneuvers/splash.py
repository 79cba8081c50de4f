"""Throwing a flask of acid or alchemist's fire."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does, Provokes
from fracas.engine.maneuver import MOST_TARGETS, Maneuver, Objection, Plan
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import FLAG, Setting, one_of
from fracas.engine.table import Roll, Table
from fracas.games.dnd35 import options, rulings
from fracas.games.dnd35.combat import clash
from fracas.games.dnd35.combat.actions import STANDARD
from fracas.games.dnd35.combat.aiming import aim, unaimed
from fracas.games.dnd35.combat.damage import hurt
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.opportunity import opportunity, provoking
from fracas.games.dnd35.combat.position import positions_of, range_increment
from fracas.games.dnd35.combat.strike import attack_roll, land
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.combat.threat import threatens
from fracas.games.dnd35.combat.usable import volley_objections
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.over_time import BURNING
from fracas.games.dnd35.weapons import Weapon

FLASK = Setting("flask", one_of("acid", "alchemists-fire"), "acid", "What is thrown.")
CORNER = Setting("corner", FLAG, False, "Aim at a corner of the grid beside the targets: AC 5, and only the splash.")

_INCREMENT = 10
_DIRECTIONS = ("short", "short and left", "left", "long and left", "long", "long and right", "right", "short and right")


def _flask(attempt: Attempt[Sheet], dice: Dice) -> Swing:
    name, energy = ("acid", "acid") if attempt.options[FLASK] == "acid" else ("alchemist's fire", "fire")
    qualities = frozenset({"touch", "splash"})
    return Swing(
        Weapon(name, dice, handling="ranged", increment=_INCREMENT, traits=frozenset({energy}), qualities=qualities)
    )


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    if actor.sheet.swarm is not None or (actor.sheet.abilities["int"] or 0) <= 2:
        yield Objection(f"{actor.name} is not a creature to throw a flask.")
    yield from volley_objections(attempt, [_flask(attempt, Dice.of(1, 6))])


def _plan(attempt: Attempt[Sheet]) -> Plan:
    if FLASK not in attempt.options:
        attempt.fine_print.assume("The flask is taken to hold acid.")
    foes = zip(Fighter.targets_of(attempt), positions_of(attempt), strict=True)
    near = [foe for foe, position in foes if position.distance is not None and threatens(foe, position.distance)]
    return provoking(attempt, [opportunity(attempt, foe.name) for foe in near], _throw)


def _throw(attempt: Attempt[Sheet]) -> Plan:
    actor, (target, *beside) = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    position, at_a_corner = clash.position_of(attempt), attempt.options[CORNER]
    position = replace(position, in_melee=False) if at_a_corner else position
    strike = aim(actor, _flask(attempt, Dice.of(1, 6)).adding(attempt.one_off), target, position)
    if at_a_corner:
        drops = unaimed(actor, _flask(attempt, Dice(flat=1)), target)
        strike = replace(strike, armor_class=(Modifier(5, "AC"),), threat=None, miss_chance=0, damage=drops)
        strike = replace(strike, label=f"{strike.swing.weapon} at a corner", remarks=("at a corner beside it",))
    squares = max(ceil((position.distance or 0) / range_increment(actor, strike.swing.weapon)), 1)
    if position.distance is None:
        attempt.fine_print.assume(
            f"{target.name} is taken to be within {_INCREMENT} ft., and not to threaten {actor.name}."
        )

    def splashing(table: Table, scene: Scene, victim: Fighter) -> Scene:
        drops = unaimed(actor, _flask(attempt, Dice(flat=1)), victim)
        return hurt(table, scene, victim, replace(drops, modifiers=(), label=f"splash on {victim.name}"))[0]

    def play(table: Table, scene: Scene) -> Scene:
        if at_a_corner:
            hit = attack_roll(table, strike).hit
        else:
            scene, (hit, *_) = land(table, scene, strike)
        if not hit:
            table.aside(Roll(actor.name, "where it falls", Dice.of(1, 8), remark=lambda face: _DIRECTIONS[face - 1]))
            table.tell(f"It lands {5 * squares} ft. off, and splashes everyone next to that spot for 1.")
            return splashing(table, scene, target) if squares == 1 and not at_a_corner else scene
        if attempt.options[FLASK] != "acid" and not at_a_corner:
            scene = inflict(table, scene, target.name, BURNING, Dice())
        return table.in_turn(splashing, scene.noting(SUCCESS), [target, *beside] if at_a_corner else beside)

    return play


SPLASH = Maneuver[Sheet](
    id="splash",
    name="Throw a splash weapon",
    action=STANDARD,
    summary="Throw acid or alchemist's fire.",
    rules=(
        "It is a ranged touch attack with an increment of 10 ft., and needs no proficiency. It provokes as any missile "
        "does.",
        "A hit deals 1d6, and 1 to everyone within 5 ft.; name those after the target. A swarm takes half as much "
        "again. Alchemist's fire leaves the target burning, for 1d6 more in the next round.",
        "A corner of the grid has AC 5. A hit there deals only the splash, to everyone named.",
        "A miss lands one square off for each range increment, in the direction of a d8. One square off, it still "
        "splashes the target. Whom else it splashes is for the GM to see.",
    ),
    options=(
        FLASK,
        CORNER,
        options.OPPORTUNITY,
        options.DISTANCE,
        options.COVER,
        options.CONCEALMENT,
        options.INTO_MELEE,
    ),
    rulings=(rulings.OPPOSED_TIES,),
    objections=_objections,
    plan=_plan,
    targets=range(1, MOST_TARGETS + 1),
    behaviour=(
        Does.ATTACK,
        Provokes(),
    ),
)
