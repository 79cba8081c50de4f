"""Combat & Tactics' disarm, as an attack."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import NO_SETTINGS
from fracas.engine.table import Table
from fracas.games.adnd2e import options, rulings
from fracas.games.adnd2e.combat.actions import ONE_ATTACK, OnInitiative
from fracas.games.adnd2e.combat.disarming import disarm, why_no_disarm
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.volley import Shot, shot_objections, use_in
from fracas.games.adnd2e.combat.wielding import Use, chosen_weapon, use_of
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.flags import Lasts


def _shot(attempt: Attempt[Sheet]) -> Shot:
    return Shot(chosen_weapon(Fighter.actor_of(attempt), attempt.options), AttackOrder(mode="melee"))


def _held_by(holder: Fighter) -> Use:
    return use_of(holder, holder.usual_weapon, NO_SETTINGS, None)


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    shot = _shot(attempt)
    if shot.weapon.has("launcher", "missile-only", "natural", "fist"):
        yield Objection(f"A disarm needs a melee weapon; {attempt.actor.name} has the {shot.weapon}.")
    for holder in Fighter.targets_of(attempt):
        for reason in why_no_disarm(use_in(attempt, shot), holder, _held_by(holder)):
            yield Objection(reason, situational=True)
    yield from shot_objections(attempt, [shot])


def _plan(attempt: Attempt[Sheet]) -> Plan:
    actor, [holder] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    contest = disarm(actor, use_in(attempt, _shot(attempt)), holder, _held_by(holder), (attempt.one_off,))
    ended = attempt.actor.book.conditions_that(Lasts.UNTIL_AN_ATTACK)

    def play(table: Table, scene: Scene) -> Scene:
        scene, won = contest(table, scene.losing(actor.name, *ended))
        return scene.noting(SUCCESS) if won else scene

    return play


DISARM = Maneuver[Sheet](
    id="disarm",
    name="Disarm",
    action=ONE_ATTACK,
    summary="Knock the weapon from a foe's hand, by an opposed attack roll.",
    rules=(
        "The actor rolls to hit AC 0, and the holder to hit AC 4. Whoever has its weapon in two hands rolls against "
        "an AC 4 easier. The actor wins with a hit, if the holder misses or its die shows more. A tie wins nothing.",
        "A weapon that is two sizes larger than the actor's cannot be knocked away.",
        "It comes one phase later, or +1 on the d10. The weapon lands up to 10 feet off, and half a move picks it up.",
        "To disarm a foe as it attacks, use block.",
    ),
    options=(options.WEAPON, options.HANDS, options.DISTANCE),
    rulings=(rulings.ARCHERY,),
    objections=_objections,
    plan=_plan,
    behaviour=(Does.ATTACK, OnInitiative(+1)),
)
