"""Dragging a foe down, by the Player's Handbook."""

from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import Maneuver, Plan
from fracas.engine.modifiers import Modifier, Modifiers
from fracas.engine.scene import SUCCESS, Duration, Scene
from fracas.engine.settings import Setting, one_of, whole
from fracas.engine.table import Table
from fracas.games.adnd2e.combat import brawling
from fracas.games.adnd2e.combat.actions import ONE_ATTACK
from fracas.games.adnd2e.combat.brawling import GRIP, bare_handed
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.opposed import by_size
from fracas.games.adnd2e.combat.volley import Shot, Volley, shot_objections
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.sizes import SIZES
from fracas.games.adnd2e.traits.conditions import PINNED, PRONE

HELPERS = Setting("helpers", whole("N", 0, 20), 0, "How many more join in. The actor is the one with the worst THAC0.")
LARGEST: Setting[str | None] = Setting("largest", one_of(*SIZES), None, "The size of the largest who joins in.")

_BARE = AttackOrder("overbearing", "melee", damage=Dice())
_AGAINST_THE_PRONE = 4


def _modifiers(attempt: Attempt[Sheet], actor: Fighter, target: Fighter) -> Modifiers:
    return (
        by_size(max(actor.size, SIZES[attempt.options[LARGEST] or "tiny"]), target),
        Modifier(attempt.options[HELPERS], "helpers"),
        Modifier(-2 * max(target.legs - 2, 0), f"{target.legs} legs"),
        Modifier(-_AGAINST_THE_PRONE if target.has(PRONE) else 0, "a pin has no bonus against the prone"),
    )


def _plan(attempt: Attempt[Sheet]) -> Plan:
    actor, [target] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    shot = Shot(GRIP, replace(_BARE, modifiers=_modifiers(attempt, actor, target)))
    volley = Volley(attempt, [shot])

    def play(table: Table, scene: Scene) -> Scene:
        scene, landed = volley.shoot(table, scene, shot)
        if not landed.hit:
            return scene.losing(target.name, PINNED)
        if not target.has(PRONE):
            return inflict(table, scene.noting(SUCCESS), target.name, PRONE, Dice())
        table.tell(f"{target.name} is pinned, until {actor.name}'s next turn ends.")
        return scene.noting(SUCCESS).gaining_for(target.name, Duration(PINNED, 2, "turns"))

    return play


OVERBEAR = Maneuver[Sheet](
    id="overbear",
    name="Overbear",
    action=ONE_ATTACK,
    summary="Drag a foe to the ground by weight or numbers, and then pin it.",
    rules=(
        "It is one attack roll, at +4 for each size that the attacker is larger and -4 for each that it is smaller, "
        "and -2 for each of the target's legs beyond two. A hit leaves the target prone and unhurt.",
        "Several make one roll together, at the worst THAC0 among them, with +1 for each after the first and the "
        "size of the largest.",
        "A hit on one who is prone pins it, with no bonus for its being prone. It takes a fresh hit each round.",
        brawling.ARMED_FOE,
    ),
    options=(HELPERS, LARGEST, *brawling.OPTIONS),
    rulings=brawling.RULINGS,
    objections=lambda attempt: shot_objections(attempt, [Shot(GRIP, _BARE)]),
    plan=lambda attempt: bare_handed(attempt, _plan),
    behaviour=(Does.ATTACK,),
)
