"""What this game's traits may say of their owner, and its maneuvers of themselves."""

from enum import auto

from fracas.engine.traits.flags import Flag


class Edge(Flag):
    STANDS_FREELY = auto()
    """To stand up takes no movement, and provokes nothing."""
    RESISTS_STUNNING = auto()
    """An Endurance test spares it the stun of a wound to the head."""
    GRAPPLES_BY_RANK = auto()
    """In a grapple it may take its style's rank as its degrees."""


class Acts(Flag):
    """Of a maneuver."""

    WORKS_WHILE_RESTRAINED = auto()
    STANDS_UP = auto()
    """It takes half of base Speed."""
    USES_STAMINA = auto()
    """It is the turn's one use."""
