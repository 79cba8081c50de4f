"""Combat & Tactics' pull or trip."""

from collections.abc import Iterator

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import FLAG, Setting
from fracas.engine.table import Table
from fracas.games.adnd2e import options, rulings
from fracas.games.adnd2e.combat.actions import ONE_ATTACK
from fracas.games.adnd2e.combat.checks import check_on, face_that_passes
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.opposed import dexterity_of, strength_of, to_knock_down
from fracas.games.adnd2e.combat.volley import Shot, Volley, shot_objections
from fracas.games.adnd2e.combat.wielding import chosen_weapon
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.conditions import (
    PRONE,
    SURPRISED,
)

STATIONARY = Setting("stationary", FLAG, False, "The target is standing still, which is -6 on the Strength check.")

_SNARE = AttackOrder("pull or trip", "melee", damage=Dice(), damage_without=frozenset({"effect"}))


def _shot(attempt: Attempt[Sheet]) -> Shot:
    return Shot(chosen_weapon(Fighter.actor_of(attempt), attempt.options), _SNARE)


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    shot = _shot(attempt)
    if not shot.weapon.has("tripping"):
        yield Objection(f"This needs a pole, a hook or a lash; {attempt.actor.name} holds the {shot.weapon}.")
    for target in attempt.targets:
        if target.has(PRONE) or target.sheet.form.legs == 0:
            yield Objection(f"{target.name} is not on its feet.", situational=True)
    yield from shot_objections(attempt, [shot])


def _plan(attempt: Attempt[Sheet]) -> Plan:
    actor, [target], shot = Fighter.actor_of(attempt), Fighter.targets_of(attempt), _shot(attempt)
    volley, unaware = Volley(attempt, [shot]), attempt.options[options.UNAWARE] or target.has(SURPRISED)
    still = Modifier(-6 if attempt.options[STATIONARY] else 0, "stationary")
    if STATIONARY not in attempt.options:
        attempt.fine_print.assume(f"{target.name} is taken to be on the move; if not, stationary=true.")
    pull = check_on(actor, strength_of(actor), (*to_knock_down(actor, target, unaware=unaware), still))
    footing = check_on(target, max(strength_of(target), dexterity_of(target), key=lambda score: score.value))

    def play(table: Table, scene: Scene) -> Scene:
        scene, landed = volley.shoot(table, scene, shot)
        if not landed.hit:
            return scene
        ours = face_that_passes(table, pull)
        theirs = face_that_passes(table, footing) if ours else 0
        if not ours or ours < theirs:
            table.tell(f"{target.name} stays on its feet.")
            return scene
        scene = inflict(table, scene.noting(SUCCESS), target.name, PRONE, Dice())
        return inflict(table, scene, actor.name, PRONE, Dice()) if ours == theirs else scene

    return play


PULL_TRIP = Maneuver[Sheet](
    id="pull-trip",
    name="Pull or trip",
    action=ONE_ATTACK,
    summary="Snare a foe's legs with a polearm, a staff or a whip.",
    rules=(
        "It needs a polearm, a spear, a staff, a bow, a pick, a whip or the like, and a hit, which deals no damage.",
        "The actor's Strength then opposes the better of the target's Strength and Dexterity, and the higher roll "
        "that passes wins. If the actor wins, the target falls. On a tie both do.",
        "The actor has 4 more or less for each size between them, -2 against four legs or more, +3 against the "
        "unaware and -6 against one who stands still.",
        "A monster's Strength is 3 1/2 for each size plus its Hit Dice, and its Dexterity is its movement.",
    ),
    options=(STATIONARY, options.UNAWARE, options.WEAPON, *options.of_an_attack("melee")),
    rulings=(rulings.FUMBLE, rulings.ARCHERY),
    objections=_objections,
    plan=_plan,
    behaviour=(Does.ATTACK,),
)
