"""To import this fills the book. Triggers that share a moment fire in the order of their entries."""

from fracas.games.dnd35.combat.scores import ABILITY_SCORES
from fracas.games.dnd35.traits import (
    afflictions,
    archery,
    awesome_blow,
    classes,
    cleave,
    conditions,
    creature_types,
    deflection,
    dodge,
    feats,
    features,
    left_to_the_gm,
    natural_attacks,
    over_time,
    races,
    skill_feats,
    snatch,
    spell_resistance,
    spells,
    stunning_fist,
    touch_spell,
    trade_offs,
)
from fracas.games.dnd35.traits.book import BOOK
from fracas.games.dnd35.traits.gear import armor_properties, burdens, items, net, weapon_properties

BOOK.scores = ABILITY_SCORES

__all__ = [
    "BOOK",
    "afflictions",
    "archery",
    "armor_properties",
    "awesome_blow",
    "burdens",
    "classes",
    "cleave",
    "conditions",
    "creature_types",
    "deflection",
    "dodge",
    "feats",
    "features",
    "items",
    "left_to_the_gm",
    "natural_attacks",
    "net",
    "over_time",
    "races",
    "skill_feats",
    "snatch",
    "spell_resistance",
    "spells",
    "stunning_fist",
    "touch_spell",
    "trade_offs",
    "weapon_properties",
]
