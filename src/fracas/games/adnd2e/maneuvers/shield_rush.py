"""Combat & Tactics' shield-rush."""

from collections.abc import Iterator

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import ClosesTo, Does
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.table import Table
from fracas.engine.traits.flags import Is
from fracas.engine.traits.trait import Trait
from fracas.games.adnd2e import options, rulings
from fracas.games.adnd2e.bindings.additions import STARTS_AT
from fracas.games.adnd2e.combat.actions import ONE_ATTACK
from fracas.games.adnd2e.combat.checks import check_on, faces_compared, passes
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.opposed import dexterity_of, strength_of, to_knock_down
from fracas.games.adnd2e.combat.volley import Shot, Volley, shot_objections
from fracas.games.adnd2e.combat.wielding import reach, shield_of
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.sizes import Size
from fracas.games.adnd2e.traits.conditions import (
    PRONE,
    SURPRISED,
)
from fracas.games.adnd2e.traits.flags import Gait

_RUN_UP = 10
_KNOCKDOWN = {Size.SMALL: 0, Size.MEDIUM: 1, Size.LARGE: 3}
_RUSHING = Trait("shield-rush", Gait.RUNS_IN)


def _shot(attempt: Attempt[Sheet]) -> Shot:
    return Shot(shield_of(Fighter.actor_of(attempt)), AttackOrder("shield-rush", "melee"))


def _reach(attempt: Attempt[Sheet]) -> int:
    return reach(Fighter.actor_of(attempt), _shot(attempt).weapon)


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor, start = Fighter.actor_of(attempt), attempt.options[STARTS_AT]
    if not actor.sheet.form.shield:
        yield Objection(f"A shield-rush needs a shield, which {actor.name} lacks.")
    if start is not None:
        run, most = max(start - _reach(attempt), 0), actor.feet_a_round // 2
        if not _RUN_UP <= run <= most:
            yield Objection(f"A shield-rush needs a run of {_RUN_UP} to {most} ft., and not {run}.", situational=True)
    yield from shot_objections(attempt, [_shot(attempt)])


def _plan(attempt: Attempt[Sheet]) -> Plan:
    actor, [target], shot = Fighter.actor_of(attempt), Fighter.targets_of(attempt), _shot(attempt)
    volley, unaware = Volley(attempt.lending(_RUSHING), [shot]), attempt.options[options.UNAWARE]
    push = check_on(actor, strength_of(actor), to_knock_down(actor, target, unaware=unaware or target.has(SURPRISED)))
    stand, balance = check_on(target, strength_of(target)), check_on(actor, dexterity_of(actor))

    def who_falls(ours: int, theirs: int) -> tuple[bool, bool]:
        """The target, and the actor."""
        ours += _KNOCKDOWN[shot.weapon.size] if ours else 0
        return not theirs or theirs < ours, not ours or ours < theirs

    def play(table: Table, scene: Scene) -> Scene:
        scene, landed = volley.shoot(table, scene, shot)
        if not landed.hit:
            upright = scene.interrupted(attempt.actor) or passes(table, balance)
            return scene if upright else inflict(table, scene, actor.name, PRONE, Dice())
        scene = scene.noting(SUCCESS)
        if Is.DOWN in scene[target.name].traits:
            return scene
        for name, falls in zip((target.name, actor.name), faces_compared(table, push, stand, who_falls), strict=True):
            if falls:
                scene = inflict(table, scene, name, PRONE, Dice())
        return scene

    return play


SHIELD_RUSH = Maneuver[Sheet](
    id="shield-rush",
    name="Shield-rush",
    action=ONE_ATTACK,
    summary="Run into a foe behind your shield, to knock it down.",
    rules=(
        "It needs a shield and a run of 10 feet or more, up to half a move. A hit deals a shield-punch's damage, and "
        "the shield gives no AC for the rest of the round. A set spear meets it as a charge.",
        "After a hit the two oppose Strength, and the higher roll that passes wins. The loser falls, and both do if "
        "both fail. On a tie neither does.",
        "The actor has 4 more or less for each size between them, -2 against four legs or more, and +3 against the "
        "unaware. A roll that passes gains 1 with a medium shield, and 3 with a body shield.",
        "After a miss, the actor falls unless it passes a Dexterity check.",
    ),
    options=(options.UNAWARE, STARTS_AT, options.FACING, options.HIGHER_GROUND),
    rulings=(rulings.FUMBLE,),
    objections=_objections,
    plan=_plan,
    behaviour=(Does.ATTACK, ClosesTo(_reach)),
)
