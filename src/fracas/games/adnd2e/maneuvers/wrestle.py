"""Wrestling, by the Player's Handbook's table, and keeping a hold."""

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import Maneuver, Plan
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import SUCCESS, Scene, Tie
from fracas.engine.settings import FLAG, Setting
from fracas.engine.table import Table
from fracas.engine.traits.flags import Is
from fracas.games.adnd2e.catalogue import Brawl
from fracas.games.adnd2e.combat import brawling
from fracas.games.adnd2e.combat.actions import ONE_ATTACK, THE_ROUND
from fracas.games.adnd2e.combat.brawling import GRIP, bare_handed, tabled_strike
from fracas.games.adnd2e.combat.damage import hurt
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.strike import Result, land
from fracas.games.adnd2e.combat.volley import Shot, shot_objections
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.conditions import GRAPPLED, HOLDING

GENTLY = Setting("gently", FLAG, False, "Add no Strength to the damage.")


def _shot(attempt: Attempt[Sheet], damage: int = 1) -> Shot:
    armor = attempt.actor.sheet.armor
    hampered = (Modifier(armor.wrestling, armor.name),) if armor else ()
    without = frozenset({"strength"} if attempt.options[GENTLY] else ())
    return Shot(
        GRIP, AttackOrder("wrestling", "melee", modifiers=hampered, damage=Dice(flat=damage), damage_without=without)
    )


def _keeps_a_hold(attempt: Attempt[Sheet]) -> bool:
    return any(Fighter.actor_of(attempt).has_against(HOLDING, target) for target in Fighter.targets_of(attempt))


def _holding(scene: Scene, holder: str, held: str, rounds: int) -> Scene:
    return scene.tying(holder, Tie(HOLDING, held, amount=rounds)).tying(held, Tie(GRAPPLED, holder), beside=True)


def _keep(attempt: Attempt[Sheet]) -> Plan:
    rounds = max(Fighter.actor_of(attempt).amount(HOLDING), 1) + 1
    strike = tabled_strike(attempt, _shot(attempt, rounds))
    holder, held = strike.attacker.name, strike.target.name

    def play(table: Table, scene: Scene) -> Scene:
        table.tell(f"{holder} keeps the hold on {held}.")
        scene, _ = hurt(table, scene, strike.target, strike.damage)
        return _holding(scene, holder, held, rounds).noting(SUCCESS)

    return play


def _named(row: Brawl) -> str:
    return f"{row.wrestling}, a hold" if row.result == "hold" else row.wrestling


def _wrestle(attempt: Attempt[Sheet]) -> Plan:
    strike = tabled_strike(attempt, _shot(attempt))
    actor, target = strike.attacker, strike.target
    in_its_grip = actor.has_against(GRAPPLED, target)

    def play(table: Table, scene: Scene) -> Scene:
        if (row := strike.looked_up(table, _named)) is None:
            return land(table, scene, strike, Result.MISS)[0]
        scene = land(table, scene, strike, Result.HIT)[0].noting(SUCCESS)
        if row.result == "frees" if in_its_grip else target.has(HOLDING):
            table.tell(f"That breaks {target.name}'s hold.")
            scene = scene.losing(target.name, HOLDING)
            scene = scene.untying(actor.name, GRAPPLED, target.name) if in_its_grip else scene
        if row.result != "hold" or Is.DEAD in scene[target.name].traits:
            return scene
        table.tell(f"{actor.name} has a hold on {target.name}.")
        return _holding(scene, actor.name, target.name, 1)

    return play


WRESTLE = Maneuver[Sheet](
    id="wrestle",
    name="Wrestle",
    action=ONE_ATTACK,
    summary="Grapple with both hands, for 1 damage and perhaps a hold that hurts more each round.",
    rules=(
        "It is an attack on the target's usual AC, and even a natural 1 may hit. The modified roll picks the move "
        "from the table. Each deals 1, plus Strength if the wrestler likes.",
        "The wrestler's own armor hampers it: -1 in studded leather, -2 in chain, ring or scale, -5 in banded, "
        "splint or plate mail, -8 in field plate and -10 in full plate. Brigandine and hide are taken as scale.",
        "Some moves are holds. To wrestle the same foe again keeps the hold, with no roll. That takes the round, "
        "and deals 2, then 3, and so on.",
        "One who is held cannot move away, and may use only Small weapons. A throw or a gouge of its own frees it. "
        "So does a weapon's hit on the holder, anyone else's wrestling hit, or the holder's making another attack.",
        brawling.ARMED_FOE,
    ),
    options=(GENTLY, *brawling.OPTIONS),
    rulings=brawling.RULINGS,
    objections=lambda attempt: shot_objections(attempt, [_shot(attempt)]),
    plan=lambda attempt: _keep(attempt) if _keeps_a_hold(attempt) else bare_handed(attempt, _wrestle),
    takes=lambda attempt: THE_ROUND if _keeps_a_hold(attempt) else ONE_ATTACK,
    behaviour=(Does.ATTACK,),
)
