"""Sheets that the 2e tests share."""

from tests.support import creature


def fighter(weapon, slots=1, *, strength=17, dexterity=16, also=(), skills=(), **fields):
    """Level 7, so THAC0 14. Strength gives +1 to hit and damage, and Dexterity +1 with missiles.

    `weapon` is a name or a sheet's entry. `also` maps other weapon proficiencies to their slots.
    """
    name = weapon["name"] if isinstance(weapon, dict) else weapon
    sheet = {
        "abilities": {"str": strength, "dex": dexterity, "cha": 15},
        "weapons": [weapon],
        "weapon_proficiencies": ({name: slots} if slots else {}) | dict(also),
        "nonweapon_proficiencies": skills if isinstance(skills, dict) else list(skills),
    }
    career = {} if "classes" in fields else {"class": "fighter", "level": 7}
    return creature(rules="adnd2e", **career | sheet | fields)


def foe(name="Target", **fields):
    """Unarmed, with Constitution 12, and AC 0 unless it wears armor."""
    ac = {} if "armor" in fields else {"ac": 0}
    return creature(name, rules="adnd2e", **ac | {"abilities": {"con": 12}} | fields)
