"""The monk's class table."""

from fracas.dice import Dice


def unarmed_dice(level: int) -> Dice:
    """For a Medium monk."""
    return Dice.parse(("1d6", "1d8", "1d10", "2d6", "2d8", "2d10")[min(level, 20) // 4])


def flurry_penalty(level: int) -> int:
    return -2 if level < 5 else -1 if level < 9 else 0


def extra_flurry_attacks(level: int) -> int:
    return 1 if level < 11 else 2


def ki_strike(level: int) -> frozenset[str]:
    """What a monk's fists count as against damage reduction."""
    return frozenset(trait for trait, least in (("magic", 4), ("lawful", 10), ("adamantine", 16)) if level >= least)


def ac_bonus(level: int, wisdom_modifier: int) -> int:
    return max(wisdom_modifier, 0) + level // 5
