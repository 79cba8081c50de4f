"""The book of this game's traits, and the figures that they may change."""

from fracas.engine.traits.book import TraitBook

ATTACK, DAMAGE, AC = "attack", "damage", "ac"

BOOK = TraitBook([ATTACK, DAMAGE, AC])
