"""What comes with a class. To import this fills the book with it."""

from fracas.games.dnd35.traits.classes import barbarian, bard, druid, monk, paladin, prestige, ranger, rogue, smite

__all__ = ["barbarian", "bard", "druid", "monk", "paladin", "prestige", "ranger", "rogue", "smite"]
