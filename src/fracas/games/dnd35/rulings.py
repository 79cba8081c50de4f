"""The places where a table may read the rules another way."""

from fracas.dice import Dice
from fracas.engine.settings import FLAG, Kind, Setting, one_of, several
from fracas.games.dnd35.sizes import SIZES, Size
from fracas.reading import names


def _chart_row(text: str) -> tuple[Size, Dice]:
    size, colon, dice = text.partition(":")
    if not colon:
        raise ValueError(f"'{text}' needs a size and its dice, like large:2d6")
    return SIZES[names.pick("size", size.strip(), SIZES)], Dice.parse(dice)


TWO_WEAPON = Setting(
    "two-weapon",
    one_of("article", "table"),
    "article",
    "An off-hand unarmed strike. By the Rules of the Game article it takes no penalty for a monk, and -4 "
    "beside natural weapons. By the two-weapon table it takes the off hand's penalty like any light weapon.",
)
TWO_HANDED_OFF_HAND = Setting(
    "two-handed-off-hand",
    FLAG,
    True,
    "A two-handed weapon may be the off-hand weapon beside unarmed strikes, and adds half of Strength.",
)
FLURRY_TWO_WEAPON = Setting(
    "flurry-two-weapon", FLAG, False, "A flurry may add an off-hand attack, with both sets of penalties."
)
TOUCH_SPELL_PROVOKES = Setting(
    "touch-spell-provokes",
    FLAG,
    False,
    "An unarmed strike provokes as usual while it delivers a touch spell. The SRD says so; the article does not.",
)
OPPOSED_TIES = Setting(
    "opposed-ties",
    one_of("higher-modifier", "defender"),
    "higher-modifier",
    "Who wins a tied grapple, trip or overrun. Between equal modifiers, higher-modifier rolls again.",
)
BEATING_TIES = Setting(
    "beating-ties",
    one_of("defender", "higher-modifier"),
    "defender",
    "Who wins a tied bull rush, disarm, feint or sunder, whose rules say that the attacker must beat the defender.",
)
SUNDER_ACTION = Setting(
    "sunder-action",
    one_of("attack", "standard"),
    "attack",
    "A sunder stands in for any melee attack, as its rule says; or is a standard action, as the table of actions does.",
)
MAGIC_WEAPON_HARDNESS = Setting(
    "magic-weapon-hardness",
    one_of("objects", "weapons"),
    "objects",
    "Each plus gives a weapon 2 hardness and 10 hit points, as the rules for objects say; or 1 of each, as those for "
    "magic weapons do.",
)
CRUSH_DAMAGE: Setting[tuple[tuple[Size, Dice], ...]] = Setting(
    "crush-damage",
    several(Kind("SIZE:DICE", _chart_row)),
    (),
    "Rows of the crush damage chart. Only Medium's 1d10 is published; any other size that is not given here "
    "is assumed to scale as a weapon does.",
)
CRUSH_PROVOKES = Setting("crush-provokes", FLAG, False, "A crush provokes from its target, as a fist does.")
CRUSH_AC = Setting("crush-ac", one_of("normal", "touch"), "normal", "The AC that a crush must hit.")
CRUSH_CRITICAL = Setting("crush-critical", FLAG, True, "A crush threatens on a 20, for double damage.")
CRUSH_LETHAL = Setting("crush-lethal", FLAG, True, "A crush deals lethal damage.")
CRUSH_DR = Setting("crush-dr", FLAG, True, "Damage reduction applies to a crush.")

OF_STAND_INS = (OPPOSED_TIES, BEATING_TIES, SUNDER_ACTION)
RULINGS = (
    *(TWO_WEAPON, TWO_HANDED_OFF_HAND, FLURRY_TWO_WEAPON, TOUCH_SPELL_PROVOKES),
    *OF_STAND_INS,
    MAGIC_WEAPON_HARDNESS,
    *(CRUSH_DAMAGE, CRUSH_PROVOKES, CRUSH_AC, CRUSH_CRITICAL, CRUSH_LETHAL, CRUSH_DR),
)
