"""Sheets that the UESRPG tests share."""

from fracas import odds, roll
from tests.support import creature

PROFESSIONS = ("combat", "physical", "evade", "observe", "social")


def npc(name="Actor", **fields):
    """Its professions are keywords, each 10 if left out. It has 200 hit points, and no blow wounds it."""
    skills = {each: fields.pop(each, 10) for each in PROFESSIONS} | fields.pop("skills", {})
    return creature(name, rules="uesrpg", npc=True, skills=skills, **fields)


def foe(**fields):
    return npc(**{"name": "Target"} | fields)


def hero(name="Actor", *, equipment=("broadsword",), special_advantages=("bash",), **fields):
    """Athletics 60 and Combat Style 70, with a Strength bonus of 4, 3 stamina and 3 Luck Points."""
    style = {"name": "Legionary", "rank": "adept", "equipment": equipment, "special_advantages": special_advantages}
    sheet = {
        "characteristics": {"str": 40, "end": 35, "ag": 30, "lck": 30},
        "skills": {"athletics": "journeyman"},
        "combat_styles": [style],
        "lucky": [],
        "weapons": ["broadsword"],
    }
    return creature(name, rules="uesrpg", **sheet | fields)


def swing(actor, target, dice, **options):
    """An attack that nobody defends against, with an Advantage that does not bear on it."""
    return roll("attack", actor, target, dice=dice, **{"defense": "none"} | options)


def aimed(actor, target=None, **options):
    return odds("attack", actor, target or foe(), **options).attacks[0]


def described(text, name="Knack", **fields):
    """An NPC with Combat 60, a Strength bonus of 4 and 3 stamina, and one ability in its own words."""
    usual = {"combat": 60, "characteristics": {"str": 40, "prc": 30}, "stamina": 3, "weapons": ["broadsword"]}
    return npc(traits=[name], descriptions={name: text}, **usual | fields)


def told(outcome):
    """The account's sentences and the notes, as one text."""
    return " ".join([*(line for line in outcome.account if isinstance(line, str)), *outcome.notes])
