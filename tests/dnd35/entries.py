"""Invented entries in the SRD's layout, and what is read from them."""

from fracas import loads

ATTACKS = "Bite +7 melee (1d6+1) and 2 claws +2 melee (1d4) and tail slap +2 melee (1d6 plus 1d4 fire)"


def block(specials, name="Marsh Horror", attacks=ATTACKS, qualities="-", dice="6d10 (30 hp)", con=14):
    return (
        f"{name}\nLarge Magical Beast\nHit Dice:\t{dice}\nBase Attack/Grapple:\t+6/+11\nFull Attack:\t{attacks}\n"
        f"Special Attacks:\t{specials}\nSpecial Qualities:\t{qualities}\n"
        f"Abilities:\tStr 12, Dex 10, Con {con}, Int 4, Wis 10, Cha 10\n\n"
    )


def table(specials, *columns):
    """Each column is a name, a size, Hit Dice and Constitution."""
    rows = {
        "": "{0}",
        " ": "{1} Vermin",
        "Hit Dice:": "{2}d8 (9 hp)",
        "Base Attack/Grapple:": "+1/+1",
        "Full Attack:": "Bite +2 melee (1d4)",
        "Special Attacks:": specials,
        "Abilities:": "Str 10, Dex 10, Con {3}, Int 4, Wis 10, Cha 10",
    }
    lines = ("\t".join([label.strip(), *(cell.format(*each) for each in columns)]) for label, cell in rows.items())
    return "\n".join(lines) + "\n\n"


def abilities(creature):
    return {each.pop("name"): each for each in creature.sheet.get("special_abilities", ())}


def read(write_up, **changes):
    name = write_up.partition(" (")[0]
    return abilities(loads(block(name, **changes) + write_up))[name.lower()]


def holds(ability, **expected):
    assert {name: ability.get(name) for name in expected} == expected
