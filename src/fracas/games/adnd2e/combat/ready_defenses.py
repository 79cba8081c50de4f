"""What a target that is ready for a blow does before it lands: a set spear's thrust, or a disarm."""

from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.scene import Scene
from fracas.engine.settings import NO_SETTINGS
from fracas.engine.table import REACTION, Table
from fracas.games.adnd2e.combat.defense import meets_guard
from fracas.games.adnd2e.combat.disarming import disarm, why_no_disarm
from fracas.games.adnd2e.combat.situation import Situation
from fracas.games.adnd2e.combat.strike import Strike, strike_back
from fracas.games.adnd2e.combat.wielding import Use, use_of
from fracas.games.adnd2e.traits.conditions import DISARMING, SET_FOR_A_CHARGE
from fracas.games.adnd2e.traits.flags import Gait

_SET_WEAPON = AttackOrder(mode="melee", multiplier=Dice(flat=2))


def forestall(table: Table, scene: Scene, blow: Strike) -> tuple[Scene, bool]:
    """Also says whether the blow is still struck."""
    attacker, target = blow.attacker, blow.target
    if not (target.has(SET_FOR_A_CHARGE, DISARMING) and meets_guard(target, blow.use, blow.situation.facing)):
        return scene, True
    with table.during(REACTION):
        if target.has(SET_FOR_A_CHARGE) and Gait.RUNS_IN in attacker.traits:
            use = _ready_with(blow, SET_FOR_A_CHARGE)
            order = replace(_SET_WEAPON, label=f"set {use.weapon}")
            scene, _ = strike_back(table, scene, Strike(target, use, attacker, Situation(), order))
            return scene, not scene.interrupted(attacker.combatant)
        if target.has(DISARMING) and not any(why_no_disarm(use := _ready_with(blow, DISARMING), attacker, blow.use)):
            scene, disarmed = disarm(target, use, attacker, blow.use)(table, scene.losing(target.name, DISARMING))
            return scene, not disarmed
    return scene, True


def _ready_with(blow: Strike, condition: str) -> Use:
    return use_of(blow.target, blow.target.weapon_for(condition), NO_SETTINGS, None, "melee")
