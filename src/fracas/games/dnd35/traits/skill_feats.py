"""The feats that add to skills. A skill's stated bonus holds them already."""

from fracas.engine.traits.trait import Bonus
from fracas.games.dnd35.sheet.feat_list import names_the_weapon
from fracas.games.dnd35.traits.book import feat
from fracas.games.dnd35.traits.conditions import GRAPPLING, PINNED
from fracas.games.dnd35.traits.figures import ABILITIES, CHECKED_ON

_SKILLS = [name for name in CHECKED_ON if name.title() not in ABILITIES.values()]
_TWO_MORE = {
    "Acrobatic": ("jump", "tumble"),
    "Agile": ("balance", "escape artist"),
    "Alertness": ("listen", "spot"),
    "Animal Affinity": ("handle animal", "ride"),
    "Athletic": ("climb", "swim"),
    "Deft Hands": ("sleight of hand", "use rope"),
    "Investigator": ("search",),
    "Magical Aptitude": ("spellcraft",),
    "Negotiator": ("diplomacy", "sense motive"),
    "Persuasive": ("bluff", "intimidate"),
    "Self-Sufficient": ("heal", "survival"),
    "Stealthy": ("hide", "move silently"),
}
"""Less the skills that no fight calls for."""


def _focused_on(skill: str) -> Bonus:
    return Bonus(skill, +3, when=lambda now: names_the_weapon(now.trait, skill))


for _name, _skills in _TWO_MORE.items():
    feat(_name, Bonus(_skills, +2))
feat("Skill Focus", *map(_focused_on, _SKILLS))
feat("Combat Casting", Bonus("concentration", +4, when=lambda now: now.actor.has(GRAPPLING, PINNED)))
