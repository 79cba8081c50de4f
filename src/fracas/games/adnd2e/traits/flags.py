"""What a trait may say of its owner, in this game alone."""

from enum import auto

from fracas.engine.traits.flags import Flag


class Loses(Flag):
    DEXTERITY_BONUS = auto()
    """To AC. The helpless lose it too."""
    HELD_SHOT = auto()


class Ends(Flag):
    """What ends a condition."""

    WITH_AN_ATTACK = auto()
    """Its owner's next."""
    OUT_OF_REACH = auto()
    """Of the foe to whom it is tied."""
    AFTER_THE_NEXT_ROUND = auto()


class Can(Flag):
    JOUST = auto()
    """A weapon in which it is not proficient counts as a related one."""
    RIDE = auto()
    RIDE_ALOFT = auto()
    SKIP_STONES = auto()
    THROW_WITH_EITHER_HAND = auto()
