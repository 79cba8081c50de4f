"""The places where a table may read the rules another way."""

from fracas.engine.settings import Setting, one_of

BEHEADING = Setting(
    "beheading",
    one_of("damage", "kills", "save"),
    "damage",
    "What a beheading blow does. damage: it kills only if its damage drops the target. kills: any hit kills. "
    "save: the target saves against death.",
)
CLEAVE = Setting(
    "cleave",
    one_of("kills", "save", "gm"),
    "kills",
    "What a cleave that is followed through does: it kills, allows a save against death, or is left to the GM.",
)
ARCHERY = Setting(
    "archery",
    one_of("mixed", "phb", "combat-and-tactics", "stacked"),
    "stacked",
    "A specialist with a bow or crossbow. stacked: +1 to hit, and +2 more at point-blank. mixed: +2 in all at "
    "point-blank. combat-and-tactics: +1 to hit, and +2 damage at point-blank. phb: a bow takes three slots, and gives "
    "only the +2 at point-blank, with no extra shots and no mastery.",
)
TWIST_MULTIPLIES = Setting(
    "twist-multiplies",
    one_of("dice", "total"),
    "dice",
    "What a twist multiplies: the dice, or the total.",
)
SAP_DAMAGE = Setting(
    "sap-damage",
    one_of("weapon", "pommel", "all-bonuses"),
    "weapon",
    "A sap rolls the weapon's dice plus Strength; or a pommel's 1d3 plus Strength; or the weapon's dice with magic "
    "and specialization too.",
)
SAP_HALVING = Setting(
    "sap-halving",
    one_of("penalty", "base", "after-bonus"),
    "penalty",
    "What a passed sap check halves: the whole -4 or -8; only the base -4; or what is left after a blackjack's or "
    "a basket hilt's +2.",
)
SPECIALIST_ARROWS = Setting(
    "specialist-arrows",
    one_of("hit-and-damage", "hit"),
    "hit-and-damage",
    "What a specialist's penalty for multiple arrows applies to.",
)
BOW_WOOD = Setting(
    "bow-wood", one_of("thin", "thick"), "thin", "The wood that a magical bow saves as: thin needs 13, and thick 10."
)
FUMBLE = Setting("fumble", one_of("1", "1-2", "none"), "1", "The natural attack rolls that are fumbles.")

RULINGS = (
    BEHEADING,
    CLEAVE,
    ARCHERY,
    TWIST_MULTIPLIES,
    SAP_DAMAGE,
    SAP_HALVING,
    SPECIALIST_ARROWS,
    BOW_WOOD,
    FUMBLE,
)
