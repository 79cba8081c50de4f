"""Fighting with two weapons, and with natural weapons beside another."""

from dataclasses import replace

from fracas.engine.modifiers import Modifier
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.swing import Grip, Swing
from fracas.games.dnd35.rulings import TWO_WEAPON
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.weapons import Weapon

_CLAWS = ("claw", "slam", "pincer")


def usual_pair(fighter: Fighter) -> tuple[Weapon, Weapon] | None:
    """The first two of its melee weapons that go together, with a light one in the off hand if it has any."""
    melee = [each for each in fighter.sheet.weapons if each.hands and not (each.ranged or fighter.has_lost(each))]
    shielded = fighter.sheet.holds_a_shield
    for place, main in enumerate(melee):
        if main.other_end and not shielded:
            return main, main.other_end
        others = [each for each in melee[place + (main.count == 1) :] if each.hands == 1]
        if main.hands == 1 and (others := [each for each in others if each.has("shield") == shielded]):
            return main, min(others, key=lambda each: not each.light)
    return None


def with_off_hand(fighter: Fighter, primary: list[Swing], second: Weapon) -> list[Swing]:
    primary_penalty, off_hand_penalty = _penalties(fighter, second)
    monk_fist = second.unarmed and Can.FIGHT_AS_A_MONK in fighter.traits
    penalty = Modifier(off_hand_penalty, "two weapons, off hand")
    beside_natural = second.unarmed and primary[0].weapon.natural
    if (monk_fist or beside_natural) and fighter.fine_print.ruling(TWO_WEAPON) == "article":
        if monk_fist:
            penalty = replace(penalty, reason="a monk has no off hand")
        else:
            penalty = Modifier(primary_penalty, "two weapons")
    off_hand = Swing(second, Grip.ONE_HAND if monk_fist else Grip.OFF_HAND, (penalty,))
    extra = [
        off_hand.adding(Modifier(lower, feat))
        for flag, lower in ((Can.STRIKE_TWICE_OFF_HAND, -5), (Can.STRIKE_THRICE_OFF_HAND, -10))
        if (feat := fighter.traits.why(flag))
    ]
    swings = [
        *(swing.adding(Modifier(primary_penalty, "two weapons")) for swing in primary),
        *[off_hand] * _off_hands(fighter, primary[0].weapon, second),
        *extra,
    ]
    return [replace(swing, paired=True) for swing in swings] if second.hands and not second.has("shield") else swings


def _off_hands(fighter: Fighter, main: Weapon, second: Weapon) -> int:
    """A creature of many arms has one for each such weapon that it carries."""
    if Can.FIGHT_WITH_EVERY_HAND not in fighter.traits or not second.hands:
        return 1
    carried = sum(each.count for each in fighter.sheet.weapons if each.name == second.name)
    return max(carried - (main.name == second.name), 1)


def _penalties(fighter: Fighter, second: Weapon) -> tuple[int, int]:
    primary, off_hand = -6, -10
    if second.light or second.has("ammunition"):
        primary, off_hand = primary + 2, off_hand + 2
    if Can.PAIR_WEAPONS in fighter.traits:
        primary, off_hand = primary + 2, off_hand + 6
    return primary, off_hand


def secondary(fighter: Fighter, weapon: Weapon) -> Swing:
    if feat := fighter.traits.why(Can.EASE_SECONDARY_ATTACKS):
        return Swing(weapon, Grip.SECONDARY, (Modifier(-2, f"secondary, with {feat}"),))
    return Swing(weapon, Grip.SECONDARY, (Modifier(-5, "secondary"),))


def secondaries(fighter: Fighter, weapons: list[Weapon], busy_hands: int) -> list[Swing]:
    """Natural weapons as secondary attacks. A hand that is busy loses its claw."""
    swings = []
    for weapon in (weapon for weapon in weapons if not weapon.ranged):
        lost = min(busy_hands, weapon.count) if weapon.name in _CLAWS else 0
        if lost:
            fighter.fine_print.note(f"{fighter.name} gives up {lost} of its {weapon} attacks to a busy hand.")
        busy_hands -= lost
        swings += [secondary(fighter, weapon)] * (weapon.count - lost)
    return swings
