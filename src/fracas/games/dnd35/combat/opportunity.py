"""Who is armed, who threatens, and the attack of opportunity."""

from dataclasses import dataclass, replace

from fracas.engine.scene import Scene
from fracas.engine.settings import NO_SETTINGS
from fracas.engine.table import Table, offer
from fracas.games.dnd35.combat.aiming import aim
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.position import Position
from fracas.games.dnd35.combat.printed import in_keeping
from fracas.games.dnd35.combat.routines import single_attack
from fracas.games.dnd35.combat.strike import Strike, land
from fracas.games.dnd35.combat.swing import Swing, trained_fist
from fracas.games.dnd35.combat.wielding import swing_with
from fracas.games.dnd35.conditions import HOLDING_SPELL
from fracas.games.dnd35.weapons import TOUCH, Weapon


def is_armed_with(fighter: Fighter, weapon: Weapon) -> bool:
    """A fist is no weapon, unless it is trained."""
    return not weapon.has("fist") or trained_fist(fighter, weapon)


def threatening_swing(fighter: Fighter) -> Swing | None:
    """What it threatens with. A creature with nothing to threaten with is unarmed."""
    sheet = fighter.sheet
    swings = single_attack(fighter, NO_SETTINGS)
    if sheet.natural_weapons:
        swings.append(swing_with(fighter, fighter.best_natural_weapon))
    swings += [Swing(sheet.unarmed), *[Swing(TOUCH)] * fighter.has(HOLDING_SPELL)]
    for swing in swings:
        weapon = swing.weapon
        if is_armed_with(fighter, weapon) and not (swing.ranged or weapon.has("automatic") or weapon.name == "whip"):
            return in_keeping(sheet, swing)
    return None


@dataclass(frozen=True, eq=False)
class Opportunity:
    strike: Strike
    each_round: int
    taken_by_default: bool


def opportunity(defender: Fighter, provoker: Fighter, taken_by_default: bool) -> Opportunity | None:
    """What a defender can do about an opening, wherever the provoker stands."""
    swing = threatening_swing(defender)
    if excuse := _why_no_opportunity(defender, provoker, swing):
        defender.fine_print.note(f"{defender.name} gets no attack of opportunity: it is {excuse}.")
    if excuse or swing is None:
        return None
    strike = aim(defender, swing, provoker, Position(), label=f"attack of opportunity with {swing.weapon}")
    reflexes = defender.has_feat("Combat Reflexes") and swing.weapon is not TOUCH
    return Opportunity(strike, 1 + max(defender.dexterity, 0) if reflexes else 1, taken_by_default)


def provoke(table: Table, scene: Scene, opening: Opportunity) -> Scene:
    strike = opening.strike
    defender = scene[strike.attacker.name]
    if defender.reactions >= opening.each_round or defender.has("unconscious", "dead"):
        return scene
    label = f"take an attack of opportunity on {strike.target.name}"
    if not offer(table, defender.name, label, default=opening.taken_by_default):
        return scene
    scene, landed = land(table, scene.updating(replace(defender, reactions=defender.reactions + 1)), strike)
    if landed.hit and strike.swing.weapon is TOUCH:
        table.tell(f"{defender.name} delivers its spell.")
        return scene.losing(defender.name, HOLDING_SPELL)
    return scene


def _why_no_opportunity(defender: Fighter, provoker: Fighter, swing: Swing | None) -> str | None:
    excuses = {
        str(defender.stopped_by): defender.stopped_by is not None,
        "a swarm": defender.sheet.swarm is not None,
        "not armed for melee": swing is None,
        "flat-footed": defender.has("flat-footed") and not defender.has_feat("Combat Reflexes"),
        "grappling": defender.has("grappling", "pinned"),
        f"unable to see {provoker.name}": defender.has("blinded") or provoker.has("invisible"),
    }
    return next((excuse for excuse, holds in excuses.items() if holds), None)
