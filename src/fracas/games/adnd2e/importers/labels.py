"""The labels of a stat block, and the ways in which books and modules write them."""

THAC0, ATTACKS, DAMAGE = "THAC0", "No. of Attacks", "Damage/Attack"
CLASS = "Class"
"""It has no label in print: a module's `F4` stands alone."""

_HABITS = (
    "Climate/Terrain",
    "Frequency",
    "Organization",
    "Activity Cycle",
    "Diet",
    "Intelligence",
    "Treasure",
    "Alignment",
    "No. Appearing",
    "% in Lair",
)
_FIGURES = ("Armor Class", "Movement", "Hit Dice", "Hit Points", THAC0, ATTACKS, DAMAGE)
_POWERS = ("Magic Resistance", "Psionic Ability")

LABELS = (*_HABITS, *_FIGURES, "Special Attacks", "Special Defenses", *_POWERS, "Size", "Morale", "XP Value")
"""In the order of the Monstrous Manual."""
DETAILS = (*_HABITS, *_POWERS, "Morale", "XP Value", "Notes")
"""Lines that are kept as text. A sheet reads its alignment, magic resistance and morale from them."""

SPELLINGS = {
    "Armour Class": "Armor Class",
    "Move": "Movement",
    "THACO": THAC0,
    "Number of Attacks": ATTACKS,
    "No. Attacks": ATTACKS,
    "Damage/Attacks": DAMAGE,
    "Damage per Attack": DAMAGE,
    "Special Attack": "Special Attacks",
    "Special Defense": "Special Defenses",
    "Special Defences": "Special Defenses",
    "Organisation": "Organization",
    "Active Time": "Activity Cycle",
    "Treasure Type": "Treasure",
    "Number Appearing": "No. Appearing",
    "Level/XP Value": "XP Value",
}

ABBREVIATIONS = {
    "AC": "Armor Class",
    "MV": "Movement",
    "Move": "Movement",
    "HD": "Hit Dice",
    "hp": "Hit Points",
    "THAC0": THAC0,
    "THACO": THAC0,
    "#AT": ATTACKS,
    "# AT": ATTACKS,
    "#ATT": ATTACKS,
    "AT": ATTACKS,
    "Dmg": DAMAGE,
    "Dam": DAMAGE,
    "Damage": DAMAGE,
    "D": DAMAGE,
    "SA": "Special Attacks",
    "SD": "Special Defenses",
    "SZ": "Size",
    "Size": "Size",
    "Int": "Intelligence",
    "AL": "Alignment",
    "MR": "Magic Resistance",
    "ML": "Morale",
    "Morale": "Morale",
    "XP": "XP Value",
}
"""In the one-line style."""

COLUMNS = {
    "#AP": "No. Appearing",
    "# App": "No. Appearing",
    "No. App": "No. Appearing",
    "# Appearing": "No. Appearing",
    "# of Att": ATTACKS,
    "# of Attacks": ATTACKS,
    "No. of Att": ATTACKS,
    "Attacks": ATTACKS,
    "Atk": ATTACKS,
    "Dmg/AT": DAMAGE,
    "Dmg/Att": DAMAGE,
    "Dmg/Attack": DAMAGE,
    "Damage/Att": DAMAGE,
    "Special": "Special Attacks",
    "Notes": "Notes",
}
"""The further headings of a table with a row for each creature."""
