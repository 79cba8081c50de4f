"""How the facts that games have in common are said. A game's `phrases` add to these, and win over them.

`{who}` is the creature and `{it}` the argument. Of `[this|that]`, the second is for when the fact is false.
"""

import re

PHRASES = {
    "*": "{who}",
    "*.knows": "{who} [has|does not have] {it}",
    "*.level_in": "{who}'s {it} level",
    "*.ac": "{who}'s AC",
    "*.shield": "{who} [has a|has no] shield",
    "*.down": "{who} [is|is not] down",
    "weapon": "the weapon",
    "weapon.melee": "the weapon [is|is not] made for melee",
    "weapon.two_hands": "the weapon [is|is not] in both hands",
    "weapon.plus": "the weapon's magical bonus",
    "weapon.damage": "the weapon's dice",
    "weapon.proficient": "you [are|are not] proficient with the weapon",
    "distance": "the distance",
    "maneuver": "the maneuver",
    "hit": "you [have|have not] hit",
    "won": "you [have|have not] won the contest",
    "passed": "you [have|have not] passed the {it} check",
    "damage": "the damage dealt",
    "given": "{it} [has|has not] been declared",
    "on_a_grid": "the fight [is|is not] on a grid",
    "same_foe": "it [is|is not] the foe against whom you gained this",
}

_ABILITY = re.compile(
    r"\b(strength|dexterity|constitution|intelligence|wisdom|charisma|endurance|agility|willpower|perception"
    r"|personality|luck|evade|fortitude|reflex|will)\b"
)
_INITIALS = re.compile(r"\b(ac|ap|dc)\b")
_AFTER_YOU = {"is": "are", "has": "have", "does": "do"}
_A_KIND_OF_WEAPON = re.compile(
    r"(?:.*(?:bow|sword|axe|sling|missile)|knife|lance|shield|rock|fist|stiletto|blackjack|launcher|artifact|flail)"
)


def named(word: str) -> str:
    """A pack's name for something, as a rule book prints it."""
    spaced = word.replace("_", " ")
    return _INITIALS.sub(lambda match: match[0].upper(), _ABILITY.sub(lambda match: match[0].title(), spaced))


def filled(phrase: str, *, who: str = "", it: str = "", holds: bool = True) -> str:
    chosen = re.sub(r"\[(.*?)\|(.*?)\]", r"\1" if holds else r"\2", phrase)
    if who == "you":
        chosen = chosen.replace("{who}'s", "your")
        chosen = re.sub(r"(?<=\{who\} )(is|has|does)\b", lambda verb: _AFTER_YOU[verb[0]], chosen)
    return chosen.replace("{who}", who).replace("{it}", it)


def is_a_kind_of_weapon(quality: str) -> bool:
    """`axe` is, and `slashing` is not."""
    return _A_KIND_OF_WEAPON.fullmatch(quality) is not None
