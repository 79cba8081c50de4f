"""What this game's traits may say of their owner, and its maneuvers of themselves."""

from enum import auto

from fracas.engine.traits.flags import Flag


class Hindrance(Flag):
    BOUND = auto()
    """It threatens nobody, has no reactions, and may only try to get free."""
    OFF_GUARD = auto()
    """It has no reactions."""
    AT_A_FOES_MERCY = auto()
    """A coup de grace kills it."""
    ON_THE_GROUND = auto()
    """Its full armor counts as partial."""
    CANNOT_SEE = auto()
    """Poor light and an invisible foe hinder it no further."""
    CANNOT_ATTACK = auto()
    CANNOT_TAKE_OPENINGS = auto()
    CANNOT_MOVE = auto()
    CANNOT_DASH = auto()
    HALF_SPEED = auto()
    CREEPS = auto()
    """Each metre costs two."""
    NO_ACTION_POINTS = auto()


class Edge(Flag):
    CANNOT_BE_OPPOSED = auto()
    CANNOT_BE_DEFENDED_AGAINST = auto()
    STANDS_FREELY = auto()
    """To stand up takes no movement, and provokes nothing."""
    RESISTS_STUNNING = auto()
    """An Endurance test spares it the stun of a wound to the head."""
    GRAPPLES_BY_RANK = auto()
    """In a grapple it may take its style's rank as its degrees."""


class Ends(Flag):
    """Of a condition."""

    WITH_AN_ATTACK = auto()
    WITH_A_MELEE_ATTACK = auto()
    """One on the foe that it was won against."""
    BY_RESISTING = auto()
    """It remembers who caused it, since only that one may oppose."""
    AS_A_TURN_STARTS = auto()
    """Its last round does not run to the end of the turn."""
    AS_A_ROUND_STARTS = auto()


class Acts(Flag):
    """Of a maneuver."""

    WORKS_WHILE_RESTRAINED = auto()
    STANDS_UP = auto()
    """It takes half of base Speed."""
    USES_STAMINA = auto()
    """It is the turn's one use."""
