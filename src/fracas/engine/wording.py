"""Conditions and resources as a GM says them. Each game has one table of wordings, by the condition's id."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

_READS_AS_AN_ADJECTIVE = re.compile(r"(?!blessing|lightning)\S{3,}((?<!e)ed|ing)|shaken|frozen|broken|hidden")
_RESOURCES = {
    "ap": ("AP", "AP"),
    "attacks_left": ("attack left", "attacks left"),
    "luck_points": ("Luck point", "Luck points"),
}


class Wording(NamedTuple):
    tag: str
    """For a list: `blade in`."""
    phrase: str
    """It follows a name: `has the blade in`."""
    ending: str = ""
    """All that follows a name when it ends, where "no longer" would not read well: `'s flurry ends`."""
    only_awake: bool = False
    """It says nothing of one who is unconscious."""
    grip: bool = False
    """One who has it has hold of a foe."""

    @property
    def left(self) -> str:
        """It follows a name, for how an action leaves it: `is left prone`, `has the blade in`."""
        return f"is left {self.tag}" if self.phrase == f"is {self.tag}" else self.phrase

    def gained(self, name: str) -> str:
        """The start of a sentence."""
        return f"{name} is now {self.tag}" if self.phrase == f"is {self.tag}" else f"{name} {self.phrase}"

    def lost(self, name: str) -> str:
        if self.ending:
            return name + self.ending
        if self.phrase.startswith("is "):
            return f"{name} is no longer {self.phrase.removeprefix('is ')}"
        return f"{name} no longer {self.phrase}"


Wordings = Mapping[str, Wording]


def adjective(word: str, *, only_awake: bool = False) -> Wording:
    return Wording(word, f"is {word}", only_awake=only_awake)


def adjectives(*words: str, only_awake: bool = False) -> dict[str, Wording]:
    """For conditions whose ids can be said as they are."""
    return {word: adjective(word, only_awake=only_awake) for word in words}


def wording_of(condition: str, wordings: Wordings) -> Wording:
    """A word that no rule knows is taken for the name of a spell, unless it is like `blessed` or `raging`."""
    if condition in wordings:
        return wordings[condition]
    if _READS_AS_AN_ADJECTIVE.fullmatch(condition):
        return adjective(condition)
    return Wording(condition, f"is under {condition}")


def tags(conditions: Collection[str], wordings: Wordings) -> dict[str, str]:
    """By id, those that are worth listing. The dead are only dead, and the unconscious are not also charging."""
    if "dead" in conditions:
        return {"dead": wording_of("dead", wordings).tag}
    worded = {condition: wording_of(condition, wordings) for condition in sorted(conditions)}
    awake = "unconscious" not in conditions
    return {condition: each.tag for condition, each in worded.items() if awake or not each.only_awake}


def amount_of(resource: str, amount: float) -> str:
    """`2 AP`, `1 attack left`."""
    one, several = _RESOURCES.get(resource, (resource.replace("_", " "),) * 2)
    return f"{round(amount, 2):g} {one if amount == 1 else several}"
