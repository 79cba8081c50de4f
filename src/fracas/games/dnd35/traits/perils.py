"""What a saving throw is against. Some creatures save better against such a thing, and some are immune."""

from enum import StrEnum, auto

from fracas.engine.traits.flags import Flag


class Against(StrEnum):
    """Each is a figure, which a bonus may be added to."""

    POISON = "saves against poison"
    DISEASE = "saves against disease"
    FEAR = "saves against fear"
    SPELLS = "saves against spells"
    ENCHANTMENT = "saves against enchantment"
    CHARM = "saves against charm"
    SLEEP = "saves against sleep"
    ILLUSION = "saves against illusion"

    @property
    def word(self) -> str:
        return self.name.lower()


class ImmuneTo(Flag):
    """One that shares its name with a member of `Against` spares its owner that save."""

    POISON = auto()
    DISEASE = auto()
    FEAR = auto()
    SLEEP = auto()
