"""The check of each nonweapon proficiency that a rule here rolls."""

from typing import NamedTuple


class Skill(NamedTuple):
    ability: str
    modifier: int
    invented: bool = False
    """No book that was checked gives its figures."""


SKILLS = {
    "anatomy": Skill("int", 0),
    "first aid": Skill("wis", 0, invented=True),
    "gaming": Skill("cha", 0),
    "healing": Skill("wis", -2),
    "jousting": Skill("dex", 2),
    "riding": Skill("wis", 3),
    "airborne riding": Skill("wis", -2),
    "sap": Skill("dex", 0, invented=True),
}
