"""A monster's breath."""

from collections.abc import Iterator

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.areas import AIM, Area, Covers, read_area
from fracas.engine.attempt import Attempt
from fracas.engine.effect import MOST_CAUGHT
from fracas.engine.maneuver import Maneuver, Objection, Plan, nothing
from fracas.engine.scene import SUCCESS, Duration, Scene
from fracas.engine.table import DAMAGE, Roll, Table
from fracas.games.adnd2e.combat.actions import THE_ROUND, OnInitiative
from fracas.games.adnd2e.combat.checks import passes, saving_throw
from fracas.games.adnd2e.combat.damage import hurt, typed_damage
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.sheet.sheet import BREATHS, Sheet
from fracas.games.adnd2e.traits.conditions import (
    OUT_OF_BREATH,
)


def _area(attempt: Attempt[Sheet]) -> Area | None:
    breath = attempt.actor.sheet.specials.breath_weapon
    return read_area(breath.area) if breath and breath.area else None


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor, breath = attempt.actor, attempt.actor.sheet.specials.breath_weapon
    if breath is None:
        named = "breath_weapon" in actor.sheet.lacking
        yield Objection(f"{actor.name}'s sheet gives {'no figures for its' if named else 'it no'} breath weapon.")
    elif breath.per_day and actor.uses_spent(BREATHS) >= breath.per_day:
        yield Objection(f"{actor.name} has no breath left today.", situational=True)
    elif actor.has(OUT_OF_BREATH):
        yield Objection(f"{actor.name} cannot breathe again yet.", situational=True)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    name, breath = attempt.actor.name, attempt.actor.sheet.specials.breath_weapon
    if breath is None:
        return nothing
    targets = {each.name: each for each in Fighter.targets_of(attempt)}
    saves = {each: saving_throw(target, breath.save, against=breath.damage_type) for each, target in targets.items()}
    dice = Dice.parse(breath.damage or "0")

    def play(table: Table, scene: Scene) -> Scene:
        amount = table.roll(Roll(name, "breath damage", dice, purpose=DAMAGE), int) if dice.groups else dice.flat

        def catch(table: Table, scene: Scene, victim: str) -> Scene:
            saved = passes(table, saves[victim])
            if (share := amount // 2 * (breath.on_save == "half") if saved else amount) > 0:
                damage = typed_damage(name, targets[victim], Dice(flat=share), breath.damage_type)
                scene, _ = hurt(table, scene, targets[victim], damage)
            if breath.condition and not saved:
                scene = inflict(table, scene, victim, breath.condition, Dice.parse(breath.rounds or "0"))
            return scene if saved else scene.noting(SUCCESS)

        scene = table.in_turn(catch, scene.using(name, BREATHS) if breath.per_day else scene, list(targets))
        return scene.gaining_for(name, Duration(OUT_OF_BREATH, breath.every, "whole rounds")) if breath.every else scene

    return play


BREATH_WEAPON = Maneuver[Sheet](
    id="breath-weapon",
    name="Breath weapon",
    action=THE_ROUND,
    summary="Breathe on all who are in the area, each of whom saves.",
    rules=(
        "There is no attack roll. The damage is rolled once, and each target saves for half, or for none if the "
        "sheet says so. Magic resistance is no help.",
        "It takes the round, and adds 1 to initiative if it is declared. A sheet may limit it to so many a day, and "
        "to once in so many rounds.",
        "On a grid, one with an area catches all who stand in it. Otherwise the targets are taken to be in it.",
    ),
    options=(AIM,),
    rulings=(),
    objections=_objections,
    plan=_plan,
    targets=range(1, MOST_CAUGHT + 1),
    targets_are_independent=lambda _: True,
    behaviour=(Covers(_area), OnInitiative(+1, with_the_weapon=False)),
)
