"""Awesome Blow, whose save is against the very damage that it deals."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Objection, Plan
from fracas.engine.scene import SUCCESS, Scene, Shove
from fracas.engine.table import Table
from fracas.engine.traits.trait import Bonus, Option
from fracas.games.dnd35.combat import riding, routines
from fracas.games.dnd35.combat.checks import rolls_high_enough, saving_throw
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.position import leaves_the_hand
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.combat.volley import one_attack
from fracas.games.dnd35.options import AWESOME_BLOW, DISTANCE, EARLIER_ATTACKS
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.book import feat
from fracas.games.dnd35.traits.conditions import DEAD, PRONE, Moment
from fracas.games.dnd35.traits.figures import ATTACK, REFLEX

_KNOCKED_BACK = 10


def _objections(now: Moment) -> Iterator[Objection]:
    actor, target = now.actor, now.any_target
    [swing] = routines.single_attack(actor, now.options)
    if leaves_the_hand(actor, swing, now.options[DISTANCE][0], now.options):
        yield Objection(f"An awesome blow is a melee attack; {actor.name} would loose the {swing.weapon}.")
    if now.options[EARLIER_ATTACKS]:
        yield Objection("An awesome blow is a standard action of its own.", situational=True)
    if target and (target.size >= actor.size or target.sheet.has_subtype("incorporeal")):
        yield Objection(
            f"An awesome blow moves only a corporeal foe smaller than {actor.name}, which {target.name} is not.",
            situational=True,
        )


def awesome_blow(attempt: Attempt[Sheet], swing: Swing) -> Plan:
    actor, target = Fighter.actor_of(attempt), Fighter.targets_of(attempt)[0]
    blow = one_attack(attempt, replace(swing, order=replace(swing.order, measured=True)))
    shove = Shove(target.name, _KNOCKED_BACK, (actor.name, target.name))
    actor.fine_print.note(
        f"{target.name} makes a Reflex save against the damage dealt, or flies {_KNOCKED_BACK} ft. and falls prone. "
        "If something stops it short, the GM deals 1d6 to each."
    )

    def play(table: Table, scene: Scene) -> Scene:
        scene, landed = blow(table, scene)
        scene = scene.noting(SUCCESS) if landed.hit else scene
        if not landed.damage or scene[target.name].has(DEAD):
            return scene
        if rolls_high_enough(table, saving_throw(target.as_in(scene), REFLEX, landed.damage)):
            return scene
        if not scene.carries_out(shove):
            table.tell(f"{target.name} is knocked {_KNOCKED_BACK} ft. away.")
        return inflict(table, scene.shoving(shove), target.name, PRONE, Dice())

    return riding.in_control(attempt, [swing], play)


feat(
    "Awesome Blow",
    Option(AWESOME_BLOW, needs="Sending a foe flying needs the Awesome Blow feat", objections=_objections),
    Bonus(ATTACK, -4, when=lambda now: now.options[AWESOME_BLOW]),
)
