"""What a trait may say of its owner, in this game alone."""

from enum import auto

from fracas.engine.traits.flags import Flag


class Hindrance(Flag):
    NO_DEXTERITY_BONUS = auto()
    """To AC. The helpless have none either."""
    HOLDS_NO_SHOT = auto()
    NO_SHIELD = auto()
    SMALL_WEAPONS_ONLY = auto()
    ROOTED = auto()
    """It cannot leave its square."""
    FLEES = auto()
    """It makes no attack."""


class Lasts(Flag):
    """How long a condition does, at most."""

    UNTIL_AN_ATTACK = auto()
    """Its owner's next."""
    WHILE_IN_REACH = auto()
    """Of the foe to whom it is tied."""
    THIS_ROUND = auto()
    THROUGH_THE_NEXT_ROUND = auto()


class Knack(Flag):
    AMBIDEXTROUS = auto()
    """A volley's off hand takes no penalty."""
    JOUSTS = auto()
    """A weapon in which it is not proficient counts as a related one."""
    RIDES = auto()
    RIDES_ALOFT = auto()
    SKIPS_STONES = auto()


class Immune(Flag):
    TO_POISON = auto()
    TO_A_GHOULS_TOUCH = auto()
    TO_ENERGY_DRAIN = auto()


class Gait(Flag):
    RUNS_IN = auto()
    """A weapon that is set against a charge strikes it first."""
