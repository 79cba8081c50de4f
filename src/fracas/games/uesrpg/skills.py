"""Characteristics, ranks, and the skills that combat calls on."""

from typing import NamedTuple

CHARACTERISTICS = {
    "str": "Strength",
    "end": "Endurance",
    "ag": "Agility",
    "int": "Intelligence",
    "wp": "Willpower",
    "prc": "Perception",
    "prs": "Personality",
    "lck": "Luck",
}
RANKS = {"untrained": -20, "novice": 0, "apprentice": 10, "journeyman": 20, "adept": 30, "expert": 40, "master": 50}


class Skill(NamedTuple):
    governed_by: tuple[str, ...]
    profession: str
    """What an NPC rolls when its stat block does not name the skill."""


SKILLS = {
    "acrobatics": Skill(("str", "ag"), "physical"),
    "athletics": Skill(("str", "end"), "physical"),
    "deceive": Skill(("int", "prs"), "social"),
    "evade": Skill(("ag",), "evade"),
    "observe": Skill(("prc",), "observe"),
    "stealth": Skill(("ag", "prc"), "stealth"),
}

COMBAT_STYLE, UNARMED_STYLE, SHIELD_STYLE = STYLES = ("combat style", "unarmed style", "shield style")
CHARACTERISTIC_NAMED = {name.lower(): short for short, name in CHARACTERISTICS.items()}
TESTS = (*SKILLS, *STYLES, *CHARACTERISTIC_NAMED)
COMBAT_TESTS = (*STYLES, "evade")
