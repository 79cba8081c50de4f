"""What a player's choices add to each swing: Power Attack, and the spells that enhance a weapon."""

from collections.abc import Callable

from fracas.engine.modifiers import Modifier
from fracas.engine.settings import Settings
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.swing import ENHANCEMENT, MAGIC, Grip, Swing
from fracas.games.dnd35.options import MAGIC_FANG, MAGIC_WEAPON, POWER_ATTACK
from fracas.games.dnd35.traits.conditions import POWER_ATTACKING
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.weapons import Weapon


def styled(fighter: Fighter, swings: list[Swing], options: Settings) -> list[Swing]:
    def takes_magic_weapon(weapon: Weapon) -> bool:
        return weapon.manufactured or (weapon.unarmed and Can.FIGHT_AS_A_MONK in fighter.traits)

    def takes_magic_fang(weapon: Weapon) -> bool:
        return weapon.natural or weapon.unarmed

    swings = _enhanced(swings, "magic weapon", options[MAGIC_WEAPON], takes_magic_weapon)
    swings = _enhanced(swings, "magic fang", options[MAGIC_FANG], takes_magic_fang)
    points = options[POWER_ATTACK] if POWER_ATTACK in options else fighter.amount(POWER_ATTACKING)
    return [_power_attack(swing, points) for swing in swings] if points else swings


def out_of_turn(fighter: Fighter, swing: Swing) -> Swing:
    """Power Attack lasts until the next turn."""
    return _power_attack(swing, fighter.amount(POWER_ATTACKING)) if fighter.has(POWER_ATTACKING) else swing


def _enhanced(swings: list[Swing], spell: str, bonus: int, takes: Callable[[Weapon], bool]) -> list[Swing]:
    """A casting enhances one weapon: the first in the routine that can take it, and of two claws only one."""
    if not bonus:
        return swings
    chosen = next((swing for swing in swings if takes(swing.weapon)), None)
    enhanced, used = [], False
    for swing in swings:
        if chosen is None or not takes(swing.weapon):
            reason = f"it does not work on the {swing.weapon}"
        elif swing.weapon != chosen.weapon or (used and swing.weapon.natural):
            reason = f"it is on {'another' if swing.weapon.name == chosen.weapon.name else 'the'} {chosen.weapon}"
        else:
            reason, used = None, True
        modifier = Modifier(bonus, spell, ENHANCEMENT, reason, MAGIC)
        enhanced.append(swing.adding(modifier, damage=(modifier,)))
    return enhanced


def _power_attack(swing: Swing, points: int) -> Swing:
    if swing.ranged:
        return swing.adding(Modifier(-points, "Power Attack", reason="it is for melee attacks"))
    reason = "a light weapon gains nothing" if swing.weapon.light and swing.weapon.manufactured else None
    gain = Modifier(points * (2 if swing.grip is Grip.TWO_HANDS else 1), "Power Attack", reason=reason)
    return swing.adding(Modifier(-points, "Power Attack"), damage=(gain,))
