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
    COMPULSION = "saves against compulsion"
    MIND_AFFECTING = "saves against mind-affecting"
    PARALYSIS = "saves against paralysis"
    PETRIFICATION = "saves against petrification"
    STUNNING = "saves against stunning"
    DEATH = "saves against death"
    ENERGY_DRAIN = "saves against energy drain"
    POLYMORPH = "saves against polymorph"
    SONIC = "saves against sonic"
    SIGHT = "saves against sight"
    BLEEDING = "saves against bleeding"

    @property
    def word(self) -> str:
        return self.removeprefix("saves against ")

    @classmethod
    def named(cls, *words: str) -> tuple["Against", ...]:
        """With what follows: a charm or a compulsion is an enchantment, and that or fear affects the mind."""
        perils = {cls(f"saves against {word}") for word in words}
        if perils & {cls.CHARM, cls.COMPULSION}:
            perils.add(cls.ENCHANTMENT)
        if perils & {cls.ENCHANTMENT, cls.FEAR}:
            perils.add(cls.MIND_AFFECTING)
        return tuple(each for each in cls if each in perils)


class ImmuneTo(Flag):
    """One that shares its name with a member of `Against` spares its owner that save."""

    POISON = auto()
    DISEASE = auto()
    FEAR = auto()
    SLEEP = auto()
    CHARM = auto()
    COMPULSION = auto()
    MIND_AFFECTING = auto()
    PARALYSIS = auto()
    PETRIFICATION = auto()
    STUNNING = auto()
    DEATH = auto()
    ENERGY_DRAIN = auto()
    POLYMORPH = auto()
    SIGHT = auto()
    BLEEDING = auto()
    FATIGUE = auto()
    ABILITY_DAMAGE = auto()
    ABILITY_DRAIN = auto()
    FORTITUDE_EFFECTS = auto()
    """Whatever calls for a Fortitude save and does not work on objects."""

    @property
    def noun(self) -> str:
        return self.word if self is ImmuneTo.MIND_AFFECTING else self.word.replace("-", " ")
