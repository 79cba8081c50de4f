"""Who is armed, and who threatens."""

from fracas.engine.settings import NO_SETTINGS
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.position import in_reach
from fracas.games.dnd35.combat.printed import in_keeping
from fracas.games.dnd35.combat.routines import single_attack
from fracas.games.dnd35.combat.swing import Swing, trained_fist
from fracas.games.dnd35.combat.wielding import swing_with
from fracas.games.dnd35.conditions import HOLDING_SPELL
from fracas.games.dnd35.weapons import TOUCH, Weapon


def is_armed_with(fighter: Fighter, weapon: Weapon) -> bool:
    """A fist is no weapon, unless it is trained."""
    return not weapon.has("fist") or trained_fist(fighter, weapon)


def provokes_as_a_missile(swing: Swing) -> bool:
    """Nor does such a weapon threaten."""
    return swing.ranged or swing.weapon.name == "whip"


def threatening_swing(fighter: Fighter) -> Swing | None:
    """What it threatens with. A creature with nothing to threaten with is unarmed."""
    sheet = fighter.sheet
    swings = single_attack(fighter, NO_SETTINGS)
    if sheet.natural_weapons:
        swings.append(swing_with(fighter, fighter.best_natural_weapon))
    swings += [Swing(sheet.unarmed), *[Swing(TOUCH)] * fighter.has(HOLDING_SPELL)]
    for swing in swings:
        weapon = swing.weapon
        if is_armed_with(fighter, weapon) and not (provokes_as_a_missile(swing) or weapon.has("automatic")):
            return in_keeping(sheet, swing)
    return None


def threatens(foe: Fighter, distance: int) -> bool:
    swing = threatening_swing(foe)
    return swing is not None and foe.reach + (swing.weapon.reach or 0) > 0 and in_reach(foe, swing, distance)
